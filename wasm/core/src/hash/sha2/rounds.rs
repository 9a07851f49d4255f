//! The message schedule and the rounds (FIPS 180-4, sections 6.2.2 and 6.4.2).
//!
//! WASM SIMD has no rotation, so each takes three instructions and the vector units are the limit. A rotation by
//! whole bytes is one shuffle, though, and the four-lane SHA-256 gets two of its rotations from others that way.

use core::ops::Range;

use crate::THIN;
use crate::hash::constants::{K256, K512};
use crate::hash::word::{Word, unroll};
use crate::hash::{SIMD, roots};
use crate::lanes::{LANES, V};

/// One block's working memory is a run of words: the schedule, then these.
const STATE: usize = 80;
const VARIABLES: usize = STATE + 8;
/// For four lanes: σ0 of each schedule word. That of a word that stays the same serves for the next block too.
const MIXED: usize = VARIABLES + 8;
/// Stores that only hold instructions in their order.
const PINS: usize = MIXED + 50;
/// For four lanes: σ1 of the block's last two words, which are often the padding's length.
const LENGTH: usize = MIXED + 56;
pub const SCRATCH: usize = MIXED + 64;

pub struct Work<'a, W> {
    pub w: &'a mut [W; 80],
    /// The chaining value.
    pub state: &'a mut [W; 8],
    /// The working variables, a to h.
    pub v: &'a mut [W; 8],
}

impl<'a, W: Word> Work<'a, W> {
    #[inline(always)]
    pub fn within(scratch: &'a mut [V; SCRATCH]) -> Self {
        let (w, rest) = W::within::<SCRATCH>(scratch).split_first_chunk_mut().unwrap();
        let (state, rest) = rest.split_first_chunk_mut().unwrap();
        Self { w, state, v: rest.first_chunk_mut().unwrap() }
    }
}

#[inline(always)]
pub const fn count<W: Word>() -> usize {
    if W::SPAN == 1 { 64 } else { 80 }
}

/// Whether one copy of the round serves for all: a tenth slower, and a kilobyte less to download.
#[inline(always)]
pub const fn is_compact<W: Word>() -> bool {
    SIMD && (THIN || (W::SPAN == 2 && !cfg!(feature = "sign")))
}

#[inline(always)]
const fn shares_rotations<W: Word>() -> bool {
    W::WIDTH == LANES && !THIN
}

#[inline(always)]
fn constant<W: Word>(t: usize, i: usize) -> W {
    W::splat(match W::SPAN {
        1 if THIN => roots::constant(t + i).into(),
        1 => K256[t..][i].into(),
        _ => K512[t..][i],
    })
}

/// Σ0 or Σ1.
#[inline(always)]
fn big_sigma<W: Word>(x: W, which: usize) -> W {
    let [p, q, r] = [[[2, 13, 22], [6, 11, 25]], [[28, 34, 39], [14, 18, 41]]][W::SPAN - 1][which];
    if shares_rotations::<W>() && which == 1 {
        // 25 = 6 + 8 + 11.
        let turned = x.rotr(6);
        let both = x ^ turned.rotr_byte();
        return turned ^ (both >> 11) ^ (both << 21);
    }
    match W::WIDTH {
        // A scalar rotation overwrites its operand, so nesting them saves copies.
        1 => (x ^ (x ^ x.rotr(r - q)).rotr(q - p)).rotr(p),
        _ => x.rotr(p) ^ x.rotr(q) ^ x.rotr(r),
    }
}

/// σ0 or σ1.
#[inline(always)]
fn small_sigma<W: Word>(x: W, which: usize) -> W {
    let [p, q, shift] = [[[7, 18, 3], [17, 19, 10]], [[1, 8, 7], [19, 61, 6]]][W::SPAN - 1][which];
    match W::WIDTH {
        1 => (x ^ x.rotr(q - p)).rotr(p) ^ (x >> shift),
        _ => x.rotr(p) ^ x.rotr(q) ^ (x >> shift),
    }
}

/// SHA-256's σ0 and σ1 of one word, from its rotation by 11: 18 = 11 + 7, and 19 = 11 + 8.
#[inline(always)]
fn small_sigmas<W: Word>(x: W) -> [W; 2] {
    let turned = x.rotr(11);
    [(x ^ turned).rotr(7) ^ (x >> 3), turned.rotr_byte() ^ x.rotr(17) ^ (x >> 10)]
}

/// `input` is h + K + W. The two rounds of a pair share the OR and the AND in their majorities.
/// A thin verifier has no pairs, so it takes the form that is one bit selection.
#[inline(always)]
fn round<W: Word>([a, b, c, d, e, f, g, _]: [W; 8], input: W, second: bool) -> [W; 8] {
    let t1 = input.plus(g ^ (e & (f ^ g))).plus(big_sigma(e, 1));
    let [x, y, z] = if second { [b, c, a] } else { [a, b, c] };
    let majority = if THIN { y ^ ((x ^ y) & (y ^ z)) } else { (x & y) | (z & (x | y)) };
    let t2 = big_sigma(a, 0).plus(majority);
    [t1.plus(t2), a, b, c, d.plus(t1), e, f, g]
}

/// Makes schedule word 16, given σ0 of word 1 and σ1 of word 14.
#[inline(always)]
fn expand<W: Word>(w: &mut [W], [sigma0, sigma1]: [W; 2]) -> W {
    w[16] = w[0].plus(sigma0).plus(w[9]).plus(sigma1);
    w[16]
}

/// Schedule word `t`, made just before its use, plus its round's constant.
#[inline(always)]
fn scheduled<W: Word>(w: &mut [W], t: usize) -> W {
    if t >= 16 {
        let w = &mut w[t - 16..];
        expand(w, [small_sigma(w[1], 0), small_sigma(w[14], 1)]);
    }
    w[t].plus(constant(t, 0))
}

/// Compresses the block into the chaining value, a round at a time.
#[inline(always)]
pub fn rolled<W: Word>(scratch: &mut [V; SCRATCH]) {
    if THIN && W::SPAN == 1 {
        return sliding::<W>(W::within(scratch));
    }
    let work = Work::<W>::within(scratch);
    let mut v = *work.state;
    for t in 0..count::<W>() {
        // Stored, this sum stays one term. Otherwise LLVM adds its parts last, on the critical path: 3% slower.
        work.v[t % 8] = v[7].plus(scheduled(work.w, t));
        v = round(v, work.v[t % 8], false);
    }
    unroll!(i in [0 1 2 3 4 5 6 7] { work.state[i] = work.state[i].plus(v[i]) });
}

/// The same for SHA-256 in the least code. The working variables are a window that slides down through memory,
/// so a round stores the two that change, and moves nothing.
#[inline(always)]
fn sliding<W: Word>(memory: &mut [W; SCRATCH]) {
    for i in 0..8 {
        memory[VARIABLES + 64 + i] = memory[STATE + i];
    }
    // The next round needs these at once. Reading them back from memory is 5% slower.
    let (mut a, mut e) = (memory[STATE], memory[STATE + 4]);
    for t in 0..64 {
        let word = scheduled(memory, t);
        let window = &mut memory[VARIABLES + 63 - t..];
        let [_, _, b, c, d, _, f, g, h] = *window.first_chunk().unwrap();
        [a, _, _, _, e, ..] = round([a, b, c, d, e, f, g, h], h.plus(word), false);
        (window[0], window[4]) = (a, e);
    }
    for i in 0..8 {
        memory[STATE + i] = memory[STATE + i].plus(memory[VARIABLES + i]);
    }
}

/// Where a round's schedule word comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    /// The block.
    Input,
    /// Earlier words. The one whose σ1 it takes also gives its σ0, for later.
    Sharing,
    /// Earlier words.
    Rest,
}

/// Round `t + i`, or `16 + t + i` if it makes its word. With `i` a constant, a group's rounds share one address.
#[inline(always)]
fn step<W: Word>(phase: Phase, memory: &mut [W; SCRATCH], v: [W; 8], t: usize, i: usize) -> [W; 8] {
    let word = if phase == Phase::Input {
        memory[t..][i]
    } else {
        let w = &mut memory[t..][i..];
        let mut sigma1 = small_sigma(w[14], 1);
        if phase == Phase::Sharing {
            [w[MIXED + 14], sigma1] = small_sigmas(w[14]);
        }
        expand(w, [if shares_rotations::<W>() { w[MIXED + 1] } else { small_sigma(w[1], 0) }, sigma1])
    };
    let constant = constant(t, if phase == Phase::Input { i } else { 16 + i });
    let v = round(v, v[7].plus(word.plus(constant)), i % 2 == 1);
    // A store pins each round beside its schedule word. Otherwise all sink to the end of their group, where they
    // wait on one another: 15% slower in V8. Scalar code has no register to spare for a second address.
    *(if shares_rotations::<W>() { &mut memory[PINS + i] } else { &mut memory[t..][MIXED + i] }) = v[0];
    v
}

/// The given rounds of a phase, unrolled in groups of up to eight.
#[inline(always)]
fn steps<W: Word>(
    phase: Phase,
    group: usize,
    memory: &mut [W; SCRATCH],
    v: &mut [W; 8],
    rounds: Range<usize>,
) {
    // Pairs are 2% slower on four lanes and 8% on one, and are all that a verifier has room for.
    let group = if cfg!(feature = "sign") { group } else { 2 };
    for t in (rounds.start / group..rounds.end / group).map(|number| group * number + rounds.start % group) {
        unroll!(i in [0 1 2 3 4 5 6 7] {
            if i < group {
                *v = step(phase, memory, *v, t, i);
            }
        });
    }
}

/// Rounds 4 and 5 of four lanes.
#[inline(always)]
pub fn fifth_and_sixth(scratch: &mut [V; SCRATCH], mut v: [V; 8]) -> [V; 8] {
    steps(Phase::Input, 2, scratch, &mut v, 4..6);
    v
}

/// Takes the working variables through `rounds`, from an even one to an even one up to 16, or to the last.
/// Of the block's words, those outside `fresh` must be the same as in the last block that ran to its end.
#[inline(never)]
pub fn unrolled<W: Word>(scratch: &mut [V; SCRATCH], rounds: Range<usize>, fresh: Range<usize>) {
    let memory = W::within::<SCRATCH>(scratch);
    let mut v: [W; 8] = *memory[VARIABLES..].first_chunk().unwrap();
    let mut input = (rounds.start & !1)..rounds.end.min(16);
    if rounds.end > 16 && shares_rotations::<W>() {
        for t in fresh.start.max(1)..fresh.end.min(14) {
            memory[MIXED + t] = small_sigma(memory[t], 0);
        }
        unroll!(i in [0 1] {
            if fresh.end > 14 {
                memory[MIXED + 14 + i] = small_sigma(memory[14 + i], 0);
                memory[LENGTH + i] = small_sigma(memory[14 + i], 1);
            }
            let sigmas = [memory[MIXED + 1 + i], memory[LENGTH + i]];
            expand(&mut memory[i..], sigmas);
        });
        input.end = 18;
    }
    steps(Phase::Input, 2, memory, &mut v, input);
    if rounds.end > 16 && shares_rotations::<W>() {
        steps(Phase::Sharing, 4, memory, &mut v, 2..34);
        memory[MIXED + 48] = small_sigma(memory[48], 0);
        steps(Phase::Rest, 2, memory, &mut v, 34..48);
    } else if rounds.end > 16 {
        steps(Phase::Rest, 8, memory, &mut v, 0..count::<W>() - 16);
    }
    *memory[VARIABLES..].first_chunk_mut().unwrap() = v;
}
