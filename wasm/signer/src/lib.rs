//! The signer's wasm-bindgen surface: pure functions from bytes to bytes, so that any thread can run any of them.
//! The TypeScript side has checked every argument, with `describe`.
// With the standard library, each bounds check would bring along the code that formats a message.
#![cfg_attr(target_arch = "wasm32", no_std)]

extern crate alloc;

mod batch;
mod forward;
mod search;
mod self_test;
mod stateful;
mod stateless;
mod traversal;
mod wipe;

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use bytemuck::Zeroable;
use merklesig_core::hash::{Function, Hasher};
use merklesig_core::set;
use merklesig_core::sign::{self, Family};
use merklesig_core::tree::build::{Level, leaf_level};
use merklesig_core::verify::Plan;
// Its plain exports come along: a signer checks what it signs.
use merklesig_verifier as _;
use wasm_bindgen::prelude::*;

fn family(spec: &[u8]) -> Box<dyn Family> {
    sign::family(&set::spec(spec)).unwrap()
}

/// The bytes of the `Plan` that `fill` makes.
fn planned(fill: impl FnOnce(&mut Plan)) -> Vec<u8> {
    let mut plan = Plan::zeroed();
    fill(&mut plan);
    bytemuck::bytes_of(&plan).to_vec()
}

/// The spec of every named set, one after another.
#[wasm_bindgen]
pub fn sets() -> Vec<u8> {
    sign::sets().concat()
}

/// The function, n, the seed, key and signature sizes, FORS's three numbers, then each level's height, w and chains.
#[wasm_bindgen]
pub fn describe(spec: &[u8]) -> Option<Vec<u32>> {
    let set = sign::family(&set::spec(spec))?.describe();
    let sizes =
        [set.levels[0].1.n, set.seed_bytes, set.key_bytes, set.signature_bytes].map(|size| size as u32);
    let levels = set.levels.iter().flat_map(|(height, ots)| [*height, ots.w, ots.chains as u32]);
    Some([set.function.0].into_iter().chain(sizes).chain(set.fors).chain(levels).collect())
}

/// The nodes at `height` over `count` leaves from `first`, in the tree below `above`.
#[wasm_bindgen]
pub fn nodes(spec: &[u8], seed: &[u8], above: &[u32], first: u32, count: u32, height: u32) -> Vec<u8> {
    let mut tree = family(spec).tree(seed, above);
    leaf_level(&mut *tree.scheme, &tree.secret, first, count).risen_to(&mut *tree.scheme, height)
}

/// `nodes`, which stand at `height` from the index `first`, and every level above them up to their one root.
#[wasm_bindgen]
pub fn pyramid(spec: &[u8], seed: &[u8], above: &[u32], height: u32, first: u32, nodes: Vec<u8>) -> Vec<u8> {
    Level { height, first, nodes }.pyramid(&mut *family(spec).tree(seed, above).scheme)
}

#[wasm_bindgen]
pub fn public_key(spec: &[u8], seed: &[u8], root: &[u8]) -> Vec<u8> {
    family(spec).public_key(seed, root)
}

/// The length of the signature's position, the position, then the lowest one-time signature's digits.
#[wasm_bindgen]
pub fn inspect(spec: &[u8], key: &[u8], signature: &[u8], digest: &[u8]) -> Vec<u32> {
    let (position, digits) = family(spec).inspect(key, signature, digest);
    [vec![position.len() as u32], position, digits].concat()
}

/// Runs `count` bare compressions on `live` lanes, for the benchmark's floor. Functions go by their OID's last arc.
#[wasm_bindgen]
pub fn kernel(function: u32, live: u32, count: u32) {
    let mut hasher = Hasher::new(Function(function));
    hasher.live = live;
    hasher.spin(count);
    core::hint::black_box(&hasher);
}
