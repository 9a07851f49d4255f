//! The seeds and the tree of a forward-secure key.

use alloc::vec;
use alloc::vec::Vec;

use merklesig_core::forward::Spent;
use merklesig_core::tree::build::Level;
use merklesig_core::tree::traversal::Source;
use wasm_bindgen::prelude::*;

use crate::stateful::scheme;
use crate::traversal::keyed;

/// The part of a seed that the generator changes.
#[wasm_bindgen]
pub fn forward_state_bytes(spec: &[u8], seed: &[u8]) -> usize {
    scheme(spec).tree(seed, &[]).secret.len()
}

/// Moves `seed` on by so many leaves.
#[wasm_bindgen]
pub fn forward_skip(spec: &[u8], seed: &mut [u8], leaves: u32) {
    let bytes = forward_state_bytes(spec, seed);
    scheme(spec).generator(seed).skip(&mut seed[..bytes], leaves);
}

/// Moves `seed` on by one leaf, and returns the seed that this leaf signs with.
#[wasm_bindgen]
pub fn forward_spend(spec: &[u8], seed: &mut [u8]) -> Vec<u8> {
    let (bytes, mut signing) = (forward_state_bytes(spec, seed), seed.to_vec());
    scheme(spec).generator(seed).advance(&mut seed[..bytes], Some(&mut signing[..bytes]));
    signing
}

/// As `nodes`, when the leaves before `next` are spent. `seed` stands at the first unspent leaf of these.
#[wasm_bindgen]
pub fn forward_nodes(
    spec: &[u8],
    seed: &[u8],
    next: u32,
    path: &[u8],
    first: u32,
    count: u32,
    height: u32,
) -> Vec<u8> {
    let mut source = keyed(spec, seed, &[], true);
    let spent = next.saturating_sub(first);
    let mut nodes = vec![0; spent as usize * source.tree.scheme.winternitz().n];
    nodes.extend(source.run(&source.tree.secret.clone(), first + spent, count - spent));
    let level = Level { height: 0, first, nodes };
    Spent { next, path }.levels(&mut *source.tree.scheme, level, height).pop().unwrap()
}

/// As `pyramid`, when the leaves before `next` are spent.
#[wasm_bindgen]
pub fn forward_pyramid(
    spec: &[u8],
    seed: &[u8],
    next: u32,
    path: &[u8],
    height: u32,
    first: u32,
    nodes: Vec<u8>,
) -> Vec<u8> {
    let mut tree = scheme(spec).tree(seed, &[]);
    let top = height + (nodes.len() / tree.scheme.winternitz().n).ilog2();
    Spent { next, path }.levels(&mut *tree.scheme, Level { height, first, nodes }, top).concat()
}
