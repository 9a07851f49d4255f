//! The steps of a SPHINCS signature. `merklesig_core::sphincs::sign` says what each one does.

use alloc::vec::Vec;

use merklesig_core::set;
use merklesig_core::sphincs::params::Params;
use merklesig_core::sphincs::sign::Job;
use wasm_bindgen::prelude::*;

use crate::planned;

pub fn params(spec: &[u8]) -> Params {
    Params::from_spec(&set::spec(spec)).unwrap()
}

#[wasm_bindgen]
pub fn stateless_plan_randomizer(spec: &[u8], seed: &[u8], opt_rand: &[u8]) -> Vec<u8> {
    planned(|plan| params(spec).plan_randomizer(seed, opt_rand, plan))
}

#[wasm_bindgen]
pub fn stateless_randomizer(spec: &[u8], seed: &[u8], hash: &[u8]) -> Vec<u8> {
    params(spec).randomizer(seed, hash)
}

#[wasm_bindgen]
pub fn stateless_plan(spec: &[u8], key: &[u8], r: &[u8]) -> Vec<u8> {
    planned(|plan| params(spec).plan_digest(key, r, plan))
}

#[wasm_bindgen]
pub fn stateless_parts(
    spec: &[u8],
    seed: &[u8],
    key: &[u8],
    head: &[u8],
    hash: &[u8],
    first: usize,
    end: usize,
) -> Option<Vec<u8>> {
    params(spec).parts(&Job { seed, key, head, hash }, first, end)
}

#[wasm_bindgen]
pub fn stateless_assemble(
    spec: &[u8],
    seed: &[u8],
    key: &[u8],
    head: &[u8],
    hash: &[u8],
    parts: &[u8],
) -> Option<Vec<u8>> {
    params(spec).assemble(&Job { seed, key, head, hash }, parts)
}
