//! Some engines have run SIMD and got wrong answers. A wrong subtree root would be signed, and still verify.

use merklesig_core::hash::{Function, Hasher};
use merklesig_core::lanes::{IOTA, V, ZERO};
use wasm_bindgen::prelude::*;

/// The first word of the hash of `"abc" ‖ lane`.
const KNOWN: [(Function, [u32; 4]); 3] = [
    (Function::SHA256, [0xdc1114cd, 0x9ec4bc6e, 0x8313e7ff, 0xe6bbd2f4]),
    (Function::SHA512, [0x7ce05eda, 0x318968ca, 0xc6976814, 0x4a8b1a1d]),
    (Function::SHAKE256, [0x3bcc6ae5, 0x5bbbc1e4, 0xa466349d, 0x543b8de9]),
];

#[wasm_bindgen]
pub fn self_test() -> bool {
    merklesig_core::hash::haraka_works()
        && KNOWN.iter().filter(|(function, _)| function.is_built()).all(|(function, known)| {
            let (mut hasher, mut digest) = (Hasher::new(core::hint::black_box(*function)), [ZERO; 2]);
            hasher.push_all(b"abc");
            hasher.push_bytes(IOTA, 1);
            hasher.digest(&mut digest);
            digest[0] == V::from_array(*known)
        })
}
