//! One tree's traversal, as bytes. `merklesig_core::tree::traversal` says what each step does.
//! A forward-secure `seed` stands at the first leaf that the call computes.

use alloc::vec::Vec;

use merklesig_core::tree::traversal::{Keyed, Shape, Source, Traversal, tally};
use wasm_bindgen::prelude::*;

use crate::stateful::scheme;

pub fn keyed(spec: &[u8], seed: &[u8], above: &[u32], forward: bool) -> Keyed {
    let scheme = scheme(spec);
    Keyed { tree: scheme.tree(seed, above), generator: forward.then(|| scheme.generator(seed)) }
}

/// Gives `change` the traversal, its tree and the secret in `seed`, and returns the new state.
fn changed(
    (spec, seed, above, state): (&[u8], &[u8], &[u32], &[u8]),
    change: impl FnOnce(&mut Traversal, &mut Keyed, &[u8]),
) -> Vec<u8> {
    let mut traversal = Traversal::from_bytes(state).unwrap();
    let mut source = keyed(spec, seed, above, traversal.is_forward());
    let secret = source.tree.secret.clone();
    change(&mut traversal, &mut source, &secret);
    traversal.to_bytes()
}

/// The paper's K is the least that the height allows.
#[wasm_bindgen]
pub fn traversal_new(n: u8, height: u8, balanced: bool, seed_bytes: u8) -> Vec<u8> {
    Traversal::new(Shape { n, height, k: 2 + height % 2, balanced, seed_bytes }).to_bytes()
}

#[wasm_bindgen]
pub fn traversal_path_and_root(state: &[u8]) -> Option<Vec<u8>> {
    Traversal::from_bytes(state)?.path_and_root()
}

/// `seed` is the one that the spent leaf signs with.
#[wasm_bindgen]
pub fn traversal_step(spec: &[u8], seed: &[u8], above: &[u32], state: &[u8]) -> Vec<u8> {
    changed((spec, seed, above, state), |traversal, source, secret| traversal.step(source, secret))
}

#[wasm_bindgen]
pub fn traversal_aim(state: &[u8], index: u32) -> Vec<u8> {
    let mut traversal = Traversal::from_bytes(state).unwrap();
    traversal.aim(index);
    traversal.to_bytes()
}

/// Each subtree's first leaf, and the one after its last.
#[wasm_bindgen]
pub fn traversal_missing(state: &[u8]) -> Vec<u32> {
    let missing = Traversal::from_bytes(state).unwrap().missing();
    missing.into_iter().flat_map(|leaves| [leaves.start, leaves.end]).collect()
}

#[wasm_bindgen]
pub fn traversal_gather(
    spec: &[u8],
    seed: &[u8],
    above: &[u32],
    state: &[u8],
    first: u32,
    count: u32,
) -> Vec<u8> {
    let traversal = Traversal::from_bytes(state).unwrap();
    let mut source = keyed(spec, seed, above, traversal.is_forward());
    let leaves = source.run(&source.tree.secret.clone(), first, count);
    traversal.gather(&mut source, first, leaves)
}

#[wasm_bindgen]
pub fn traversal_absorb(spec: &[u8], seed: &[u8], above: &[u32], state: &[u8], gathered: &[u8]) -> Vec<u8> {
    changed((spec, seed, above, state), |traversal, source, _| traversal.absorb(source, gathered))
}

#[wasm_bindgen]
pub fn traversal_settle(spec: &[u8], seed: &[u8], above: &[u32], state: &[u8]) -> Vec<u8> {
    changed((spec, seed, above, state), |traversal, source, secret| traversal.settle(source, secret))
}

#[wasm_bindgen]
pub fn traversal_tally(height: u8, k: u8, balanced: bool) -> Vec<u32> {
    tally::numbers(height, k, balanced)
}
