//! From a one-time signature and its authentication path to the root that they claim.

use super::NO_CHILDREN;
use crate::hash::{Hasher, MAX_PUSH};
use crate::lanes::{EMPTY, MAX_N, V, ZERO, all, get_lane, set_lanes, spread, with_words, xor};
use crate::ots::chains::{self, Span};
use crate::ots::{MAX_BYTES, MAX_CHAINS};
use crate::scheme::{Nodes, Place, Scheme, any_scheme};
use crate::verify::BATCH;

/// A signature by one leaf of one tree.
#[derive(Clone, Copy, Default)]
pub struct Witness<'a> {
    pub leaf: u32,
    pub counter: u32,
    pub chains: &'a [u8],
    pub path: &'a [u8],
}

/// Puts each live lane's `node` and its `sibling` into `children`, in the order that the node's `index` gives.
#[inline(always)]
pub fn pair<'a>(index: V, node: &[V], children: &mut [V], live: usize, sibling: impl Fn(usize) -> &'a [u8]) {
    let (left, right) = children.split_at_mut(node.len());
    set_lanes(right, live, sibling);
    let is_right = ZERO - (index & all(1));
    for (i, node) in node.iter().enumerate() {
        let swap = (*node ^ right[i]) & is_right;
        (left[i], right[i]) = (*node ^ swap, right[i] ^ swap);
    }
}

/// Lifts `node` from the leaves at `index` to their roots, one path to a lane (RFC 8391, Algorithm 13).
pub fn climb(scheme: &mut any_scheme!(), index: V, paths: &[&[u8]], node: &mut [V]) {
    let mut children = NO_CHILDREN;
    let mut height = 0;
    with_words!(words = node.len(), {
        let (children, node) = (&mut children[..2 * words], &mut node[..words]);
        while height as usize * 4 * words < paths[0].len() {
            let offset = height as usize * 4 * words;
            pair(index >> height, node, children, paths.len(), |lane| &paths[lane][offset..][..4 * words]);
            height += 1;
            scheme.parents(Nodes { height, index: index >> height, live: paths.len() }, children, node);
        }
    });
}

/// Replaces each of one or four signed values with the root that its witness leads to.
/// False if an encoding rejects. Chains fill the lanes within a signature, and the rest fills them across signatures.
pub fn roots(
    scheme: &mut any_scheme!(),
    places: &[Place],
    witnesses: &[Witness],
    values: &mut [[u8; MAX_N]],
) -> bool {
    let ots = scheme.winternitz();
    let live = if BATCH > 1 { witnesses.len() } else { 1 };
    let (mut digits, mut paths) = ([0; MAX_CHAINS], [&[][..]; BATCH]);
    // Zeroing the room that a batch needs would cost a short signature 1% of its time.
    let ends: &mut [u8] = match live * ots.bytes() {
        ..=2560 if BATCH > 1 => &mut [0; 2560],
        _ => &mut [0; BATCH * MAX_BYTES],
    };
    for (i, witness) in witnesses[..live].iter().enumerate() {
        scheme.select(&places[i..=i]);
        if !scheme.encode(witness.leaf, &values[i][..ots.n], witness.counter, &mut digits) {
            return false;
        }
        let ends = &mut ends[i * ots.bytes()..][..witness.chains.len()];
        ends.copy_from_slice(witness.chains);
        chains::walk(scheme, witness.leaf, Span::From(&digits), ends);
        paths[i] = witness.path;
    }
    if live > 1 {
        scheme.select(places);
    }
    let mut node = EMPTY;
    let node = &mut node[..ots.n / 4];
    let at = Nodes { height: 0, index: spread(witnesses, |witness| witness.leaf), live };
    scheme.leaves(at, &mut ends[..live * ots.bytes()], node);
    climb(scheme, at.index, &paths[..live], node);
    for (lane, value) in values[..live].iter_mut().enumerate() {
        get_lane(node, lane, value);
    }
    true
}

/// Commits each live lane's equal share of `rows` to `hasher`, after XOR with `mask` as far as that goes.
pub fn absorb_rows(hasher: &mut Hasher, rows: &[u8], mut mask: &[V]) {
    let live = if BATCH > 1 { hasher.live as usize } else { 1 };
    if live == 1 && mask.is_empty() {
        return hasher.absorb(rows);
    }
    let stride = rows.len() / live;
    let mut words = [ZERO; MAX_PUSH / 4];
    for at in (0..stride).step_by(MAX_PUSH) {
        let words = &mut words[..MAX_PUSH.min(stride - at) / 4];
        set_lanes(words, live, |lane| &rows[lane * stride + at..]);
        xor(words, mask.split_off(..words.len()).unwrap_or_default());
        hasher.push(words);
        hasher.commit();
    }
}
