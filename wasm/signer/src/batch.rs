//! Many verifications of one set, four to a pass.

use alloc::vec::Vec;

use merklesig_core::lanes::MAX_N;
use merklesig_core::set;
use merklesig_core::verify::{self, BATCH, Claim};
use wasm_bindgen::prelude::*;

/// Each item is a digest in 128 bytes, a key and a signature. Returns 1 for each that is valid.
#[wasm_bindgen]
pub fn check_batch(spec: &[u8], key_bytes: usize, signature_bytes: usize, items: &[u8]) -> Vec<u8> {
    let spec = set::spec(spec);
    let claims: Vec<Claim> = (items.chunks(2 * MAX_N + key_bytes + signature_bytes))
        .map(|item| {
            let (digest, rest) = item.split_at(2 * MAX_N);
            Claim { digest, key: &rest[..key_bytes], signature: &rest[key_bytes..] }
        })
        .collect();
    let mut verdicts = Vec::with_capacity(claims.len());
    for group in claims.chunks(BATCH) {
        // A group that fails as a whole is gone through one by one.
        let all = group.len() == BATCH && verify::check(&spec, group);
        verdicts.extend(group.iter().map(|claim| u8::from(all || verify::check(&spec, &[*claim]))));
    }
    verdicts
}
