//! Search jobs as bytes: a `Search`, then its suffix. They hold no secret.

use alloc::vec;
use alloc::vec::Vec;

use bytemuck::Zeroable;
use merklesig_core::hash::Hasher;
use merklesig_core::search::Search;
use merklesig_core::verify::{Plan, to_int};
use wasm_bindgen::prelude::*;

use crate::{family, stateful, stateless};

fn encode(search: &Search, suffix: &[u8]) -> Vec<u8> {
    [bytemuck::bytes_of(search), suffix].concat()
}

fn decode(job: &[u8]) -> (Search, &[u8]) {
    let (search, suffix) = job.split_at(size_of::<Search>());
    (bytemuck::pod_read_unaligned(search), suffix)
}

/// The search for a counter after the message that `hasher` holds: a rapid signature's.
#[wasm_bindgen]
pub fn rapid_job(spec: &[u8], hasher: &[u8]) -> Vec<u8> {
    encode(&Search::new(bytemuck::pod_read_unaligned(hasher), family(spec).goal(), 8, 0), &[])
}

/// The same for FORS+C's counter.
#[wasm_bindgen]
pub fn fors_job(spec: &[u8], hasher: &[u8]) -> Vec<u8> {
    encode(&Search::new(bytemuck::pod_read_unaligned(hasher), stateless::params(spec).fors_goal(), 4, 0), &[])
}

/// The search for a counter to XOR into the last eight bytes of the randomizer.
#[wasm_bindgen]
pub fn randomizer_job(
    spec: &[u8],
    seed: &[u8],
    key: &[u8],
    position: &[u32],
    randomizer: &[u8],
    message: &[u8],
) -> Vec<u8> {
    let mut plan = Plan::zeroed();
    let end = stateful::scheme(spec).plan(seed, key, position, randomizer, &mut plan);
    let (prefix, mut hasher) = (plan.prefix(), Hasher::new(plan.function));
    hasher.absorb(&prefix[..end - 8]);
    let search = Search::new(hasher, family(spec).goal(), 8, to_int(&prefix[end - 8..end]));
    encode(&search, &[&prefix[end..], message].concat())
}

/// The best score among `count` counters from `start`, and its counter.
#[wasm_bindgen]
pub fn search(job: &[u8], start: u64, count: u32) -> Vec<u64> {
    let (search, suffix) = decode(job);
    let best = search.run(suffix, start, count.into());
    vec![best.score.into(), best.counter]
}

/// A SHA-256 job as `Search::blocks` lays it out for a GPU.
#[wasm_bindgen]
pub fn search_blocks(job: &[u8]) -> Vec<u8> {
    let (search, suffix) = decode(job);
    search.blocks(suffix)
}
