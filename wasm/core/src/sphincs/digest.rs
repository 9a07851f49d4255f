//! `H_msg`, and what its output selects (FIPS 205, Algorithm 19, lines 5 to 10).
//!
//! The caller hashes `R ‖ PK.seed ‖ PK.root ‖ M`. With a sponge that is the digest; with SHA-2, MGF1 expands it.

use super::hashing::expand;
use super::params::{MAX_K, Params, Variant};
use crate::THIN;
use crate::hash::{Hasher, ONLY_SHA256};
use crate::lanes::{MAX_N, get_lane};
use crate::ots::encoding::{BitOrder, base_2b, read_bits};
use crate::tree::NO_CHILDREN;
use crate::verify::Plan;

/// The FORS key pair that signs, and the leaf that it opens in each of its trees.
pub struct Selection {
    pub tree: u64,
    pub leaf: u32,
    pub indices: [u32; MAX_K],
}

/// The bytes that hold the zero bits, the FORS indices, the tree and the leaf.
#[inline(always)]
fn field_bytes(params: &Params) -> [usize; 4] {
    let fors_zeros = if params.is_compressed() { params.fors_zeros } else { 0 };
    let bytes = |bits: u32| ((bits + 7) >> 3) as usize;
    [
        bytes(fors_zeros),
        bytes(params.k as u32 * params.a),
        bytes((params.d - 1) * params.height),
        bytes(params.height),
    ]
}

fn total_bytes(params: &Params) -> usize {
    let [zeros, indices, tree, leaf] = field_bytes(params);
    zeros + indices + tree + leaf
}

fn sha2_bytes(params: &Params) -> usize {
    if params.ots().n == 16 { 32 } else { 64 }
}

pub fn plan(params: &Params, key: &[u8], r: &[u8], plan: &mut Plan) {
    let function = params.functions()[1];
    plan.start(function, if params.is_sha2() { sha2_bytes(params) } else { total_bytes(params) });
    #[cfg(feature = "haraka")]
    if params.is_haraka() {
        let (seed, root) = key.split_at(params.ots().n);
        plan.put(&crate::hash::haraka::key_block(seed));
        plan.put(r);
        return plan.put(root);
    }
    plan.put(r);
    plan.put(key);
}

/// Which bits of the hash's byte `i` FORS+C wants zero: the low ones of a big-endian integer at its start.
/// They are read before MGF1, so that a try costs one compression.
pub fn zero_mask(params: &Params, i: usize) -> u8 {
    match field_bytes(params)[0].checked_sub(i + 1) {
        Some(below) => ((1u32 << (params.fors_zeros - 8 * below as u32).min(8)) - 1) as u8,
        None => 0,
    }
}

/// `None` if FORS+C's zero bits are not zero.
pub fn select(params: &Params, key: &[u8], r: &[u8], hash: &[u8]) -> Option<Selection> {
    let [zeros, forest, tree, _] = field_bytes(params);
    if params.is_compressed() && (0..zeros).any(|i| hash[i] & zero_mask(params, i) != 0) {
        return None;
    }
    let mut expanded = [0; 2 * MAX_N];
    let digest = if params.is_sha2() {
        let (mut hasher, block) = (Hasher::new(params.functions()[1]), sha2_bytes(params));
        hasher.set_live(1);
        hasher.absorb(r);
        hasher.absorb(&key[..params.ots().n]);
        hasher.absorb(&hash[..block]);
        let mut words = NO_CHILDREN;
        // No named set takes more than 64 bytes.
        expand(&mut hasher, &mut words[..if THIN { 16 } else { total_bytes(params).div_ceil(8) * 2 }]);
        get_lane(&words, 0, &mut expanded);
        &expanded
    } else {
        hash
    };
    let low_bits = |end: usize, bits: u32| read_bits(digest, 8 * end - bits as usize, bits);
    let tree = low_bits(zeros + forest + tree, (params.d - 1) * params.height);
    let leaf = low_bits(total_bytes(params), params.height) as u32;

    let order = if params.variant() == Variant::SlhDsa { BitOrder::Big } else { BitOrder::Little };
    let mut indices = [0; MAX_K];
    // A constant count takes less code. No named set has more trees, and the expanded digest has room to spare.
    let k = if ONLY_SHA256 { 35 } else { params.k };
    base_2b(&digest[zeros..], params.a, order, &mut indices[..k]);
    // Leaves are numbered across the whole forest.
    for (i, index) in indices[..k].iter_mut().enumerate() {
        *index += (i as u32) << params.a;
    }
    Some(Selection { tree, leaf, indices })
}

impl Selection {
    /// The tree and the leaf that sign on a layer.
    pub fn on_layer(&self, params: &Params, layer: u32) -> (u64, u32) {
        let Some(below) = layer.checked_sub(1) else { return (self.tree, self.leaf) };
        let index = self.tree >> (below * params.height);
        (index >> params.height, index as u32 & ((1 << params.height) - 1))
    }
}
