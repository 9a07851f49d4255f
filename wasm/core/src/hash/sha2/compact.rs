//! A block's rounds in a loop, for the builds that must be small.

use super::functions::{constant, expand, round, small_sigma};
use super::work::{SCRATCH, STATE, VARIABLES, Work, count};
use crate::THIN;
use crate::hash::SIMD;
use crate::hash::word::{Word, unroll};
use crate::lanes::V;

/// Whether a block's rounds all run in one go, which is slower with vectors, and a kilobyte less to download.
#[inline(always)]
pub const fn is_compact<W: Word>() -> bool {
    !SIMD || THIN || (W::SPAN == 2 && !cfg!(feature = "sign"))
}

/// Schedule word `t`, made just before its use, plus its round's constant.
#[inline(always)]
fn scheduled<W: Word>(w: &mut [W], t: usize, block: &[V], lane: usize) -> W {
    if t < 16 {
        w[t] = W::read(&block[t * W::SPAN..], lane);
    } else {
        let w = &mut w[t - 16..];
        expand(w, [small_sigma(w[1], 0), small_sigma(w[14], 1)]);
    }
    w[t].plus(constant(t, 0))
}

/// Compresses the block into the chaining value, a round at a time.
#[inline(always)]
pub fn rolled<W: Word>(scratch: &mut [V; SCRATCH], block: &[V], lane: usize) {
    if !SIMD {
        return in_variables(Work::<W>::within(scratch).state, block, lane);
    }
    if THIN && W::SPAN == 1 {
        return sliding::<W>(W::within(scratch), block, lane);
    }
    let work = Work::<W>::within(scratch);
    let mut v = *work.state;
    for t in 0..count::<W>() {
        // Stored, this sum stays one term. Otherwise LLVM adds its parts last, on the critical path: 3% slower.
        work.v[t % 8] = v[7].plus(scheduled(work.w, t, block, lane));
        v = round(v, work.v[t % 8], false);
    }
    unroll!(i in [0 1 2 3 4 5 6 7] { work.state[i] = work.state[i].plus(v[i]) });
}

/// The same for SHA-256 in the least code. The working variables are a window that slides down through memory,
/// so a round stores the two that change, and moves nothing.
#[inline(always)]
fn sliding<W: Word>(memory: &mut [W; SCRATCH], block: &[V], lane: usize) {
    for i in 0..8 {
        memory[VARIABLES + 64 + i] = memory[STATE + i];
    }
    // The next round needs these at once. Reading them back from memory is 5% slower.
    let (mut a, mut e) = (memory[STATE], memory[STATE + 4]);
    for t in 0..64 {
        let word = scheduled(memory, t, block, lane);
        let window = &mut memory[VARIABLES + 63 - t..];
        let [_, _, b, c, d, _, f, g, h] = *window.first_chunk().unwrap();
        [a, _, _, _, e, ..] = round([a, b, c, d, e, f, g, h], h.plus(word), false);
        (window[0], window[4]) = (a, e);
    }
    for i in 0..8 {
        memory[STATE + i] = memory[STATE + i].plus(memory[VARIABLES + i]);
    }
}

/// The same for JavaScript, where each use of memory takes six instructions: the schedule stays in variables.
#[inline(always)]
fn in_variables<W: Word>(state: &mut [W; 8], block: &[V], lane: usize) {
    // A group of sixteen moves no variable, but SHA-512's rounds are too long to download so often.
    let group = if W::SPAN == 1 { 16 } else { 4 };
    let (mut v, mut w) = (*state, [W::ZERO; 32]);
    unroll!(i in [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15] { w[i] = W::read(&block[i * W::SPAN..], lane) });
    for t in (0..count::<W>() / group).map(|number| group * number) {
        unroll!(i in [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15] {
            if i < group {
                v = round(v, v[7].plus(w[i].plus(constant(t, i))), i % 2 == 1);
            }
        });
        if t + 16 < count::<W>() {
            unroll!(i in [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15] {
                if i < group {
                    let sigmas = [small_sigma(w[i + 1], 0), small_sigma(w[i + 14], 1)];
                    expand(&mut w[i..], sigmas);
                }
            });
        }
        unroll!(i in [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15] { w[i] = w[i + group] });
    }
    unroll!(i in [0 1 2 3 4 5 6 7] { state[i] = state[i].plus(v[i]) });
}
