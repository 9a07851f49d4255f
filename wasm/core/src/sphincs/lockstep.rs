//! Chains and FORS paths by a [`Plan`], for the sets in which F and H are one SHA-256 block each.

use super::digest::Selection;
use super::hashing::{Address, Hashing, Kind};
use super::params::Params;
use crate::hash::Stepper;
use crate::lanes::{LANES, V, ZERO, all};
use crate::ots::chains::Span;
use crate::ots::lockstep::{Plan, unpack};
use crate::tree::path::pair;

const N: usize = 16;

fn fits(params: &Params, chains: usize, longest: u32) -> bool {
    params.is_sha2() && !params.is_robust() && Plan::<N>::fits(params.ots().n, chains, longest)
}

/// Hashes `input` at an address that differs from the stepper's first only in its last two words.
#[inline(always)]
fn step(stepper: &mut Stepper, [second, third]: [V; 2], input: &mut [V]) {
    stepper.set_word_four(second << 16u32 | third >> 16u32);
    stepper.step(third << 16u32, input);
}

/// See [`crate::scheme::Scheme::walk_in_lockstep`].
#[inline(always)]
pub fn walk(hashing: &mut Hashing, leaf: u32, span: Span, values: &mut [u8]) -> bool {
    let ots = hashing.params.ots();
    if !fits(&hashing.params, ots.chains, ots.w - 1) {
        return false;
    }
    let mut plan = Plan::<N>::new(values);
    plan.start_leaf(hashing, leaf, span);
    let mut stepper = Stepper::new(hashing.seeded(false), 16);
    plan.finish(
        #[inline(always)]
        |link, value| step(&mut stepper, unpack(link), value),
    );
    true
}

pub fn fits_fors(params: &Params) -> bool {
    fits(params, params.k, params.a)
}

/// Lifts each FORS leaf in `nodes` to its root. A path is planned as a chain, so that no lane idles in a last group.
#[inline(never)]
pub fn climb_fors(hashing: &mut Hashing, selection: &Selection, signature: &[u8], nodes: &mut [u8]) {
    let (a, parts) = (hashing.params.a, signature.as_chunks::<N>().0);
    // The height and the index of the node above, and its children.
    let parent = |link: V, node: &[V]| {
        let [tree, height] = unpack(link);
        let at = |lane: usize| (tree.as_array()[lane] as usize, height.as_array()[lane] as usize);
        let index =
            V::from_array([0, 1, 2, 3].map(at).map(|(tree, height)| selection.indices[tree] >> height));
        let mut children = [ZERO; N / 2];
        pair(index, node, &mut children, LANES, |lane| {
            &parts[at(lane).0 * (1 + a as usize) + 1 + at(lane).1]
        });
        ([height + all(1), index >> 1u32], children)
    };
    let mut plan = Plan::<N>::new(nodes);
    plan.start(
        |_| (0, a),
        |link, node| {
            let ([height, index], children) = parent(link, node);
            let address = Address(Kind::ForsTree, [all(selection.leaf), height, index]);
            hashing.hash(LANES, &address, &children, node);
        },
    );
    let mut stepper = Stepper::new(hashing.seeded(true), 16);
    plan.finish(
        #[inline(always)]
        |link, node| {
            let (at, mut children) = parent(link, node);
            step(&mut stepper, at, &mut children);
            node.copy_from_slice(&children[..N / 4]);
        },
    );
}
