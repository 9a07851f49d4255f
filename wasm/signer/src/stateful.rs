//! The steps of an XMSS or LMS signature. `merklesig_core::sign::Stateful` says what each one does.

use alloc::boxed::Box;
use alloc::vec::Vec;

use merklesig_core::set;
use merklesig_core::sign::{self, Parts, Stateful};
use wasm_bindgen::prelude::*;

use crate::planned;

pub fn scheme(spec: &[u8]) -> Box<dyn Stateful> {
    sign::stateful(&set::spec(spec)).unwrap()
}

#[wasm_bindgen]
pub fn stateful_randomizer(spec: &[u8], seed: &[u8], position: &[u32]) -> Vec<u8> {
    scheme(spec).randomizer(seed, position)
}

#[wasm_bindgen]
pub fn stateful_plan(spec: &[u8], seed: &[u8], key: &[u8], position: &[u32], randomizer: &[u8]) -> Vec<u8> {
    planned(|plan| _ = scheme(spec).plan(seed, key, position, randomizer, plan))
}

#[wasm_bindgen]
pub fn certificate(spec: &[u8], seed: &[u8], position: &[u32], path: &[u8], child_root: &[u8]) -> Vec<u8> {
    scheme(spec).certificate(seed, position, path, child_root)
}

#[wasm_bindgen]
pub fn stateful_sign(
    spec: &[u8],
    seed: &[u8],
    position: &[u32],
    randomizer: &[u8],
    digest: &[u8],
    path: &[u8],
    certificates: &[u8],
) -> Vec<u8> {
    scheme(spec).sign(seed, position, Parts { randomizer, digest, path, certificates })
}
