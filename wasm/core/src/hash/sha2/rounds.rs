//! The order in which a block's rounds and schedule words are made, in the builds that must be fast.

use core::ops::Range;

use super::functions::{
    constant, expand, expand_four, four, round, shares_rotations, small_sigma, small_sigmas,
};
use super::work::{LENGTH, MIXED, PINS, SCRATCH, Work, count};
use crate::hash::SIMD;
use crate::hash::constants::K256;
use crate::hash::word::{Word, unroll};
use crate::lanes::{LANES, V};

/// The most rounds that can be kept from one block to the next.
pub const MOST_KEPT: usize = 12;

#[inline(always)]
const fn expands_four<W: Word>() -> bool {
    W::WIDTH == 1 && lead::<W>() > 0
}

/// How many rounds before its use a schedule word is made, so that no round waits for one.
#[inline(always)]
const fn lead<W: Word>() -> usize {
    match W::WIDTH {
        _ if W::SPAN == 2 || !SIMD || !cfg!(feature = "sign") => 0,
        1 => 4,
        _ => 2,
    }
}

/// Which schedule word is made beside a round.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Known,
    /// The next. The word whose σ1 it takes also gives its σ0, for later.
    Sharing,
    /// The next.
    Rest,
}

/// For one lane: adds their constants to the four words from `t + i`, all at once.
#[inline(always)]
fn add_constants<W: Word>(memory: &mut [W; SCRATCH], t: usize, i: usize) {
    let w: &mut [u32] = bytemuck::must_cast_slice_mut(&mut memory[t..][i..]);
    *w[MIXED..].first_chunk_mut().unwrap() = (four(w) + four(&K256[t..][i..])).to_array();
}

/// Round `t + i`, or the one that goes with word `16 + t + i`. With `i` a constant, a group shares one address.
#[inline(always)]
fn step<W: Word>(phase: Phase, memory: &mut [W; SCRATCH], v: [W; 8], t: usize, i: usize) -> [W; 8] {
    if phase != Phase::Known && expands_four::<W>() {
        if i.is_multiple_of(4) {
            expand_four(bytemuck::must_cast_slice_mut(&mut memory[t..][i..]));
            add_constants(memory, t, 16 + i);
        }
    } else if phase != Phase::Known {
        let w = &mut memory[t..][i..];
        let mut sigma1 = small_sigma(w[14], 1);
        if phase == Phase::Sharing {
            [w[MIXED + 14], sigma1] = small_sigmas(w[14]);
        }
        expand(w, [if shares_rotations::<W>() { w[MIXED + 1] } else { small_sigma(w[1], 0) }, sigma1]);
    }
    let i = if phase == Phase::Known { i } else { 16 - lead::<W>() + i };
    let added = expands_four::<W>() && phase == Phase::Rest;
    let input = if added { memory[t..][MIXED + i] } else { memory[t..][i].plus(constant(t, i)) };
    let v = round(v, v[7].plus(input), i % 2 == 1);
    // A store pins each round beside its schedule word. Otherwise all sink to the end of their group, where they
    // wait on one another: 15% slower in V8. Scalar code has no register to spare for a second address.
    let spent = MIXED + if added { i } else { i % 8 };
    *(if shares_rotations::<W>() { &mut memory[PINS + i % 4] } else { &mut memory[t..][spent] }) = v[0];
    v
}

/// The given rounds of a phase, from an even one, unrolled in groups.
#[inline(always)]
fn steps<W: Word>(phase: Phase, memory: &mut [W; SCRATCH], v: &mut [W; 8], rounds: Range<usize>) {
    // Four lanes gain nothing from more than pairs. One lane gains 8%, which only a signer has room for.
    let group = if cfg!(feature = "sign") && W::WIDTH < LANES && phase == Phase::Rest { 8 } else { 2 };
    for t in (rounds.start / group..rounds.end / group).map(|number| group * number) {
        unroll!(i in [0 1 2 3 4 5 6 7] {
            if i < group {
                *v = step(phase, memory, *v, t, i);
            }
        });
    }
}

/// Round `t` of four lanes, as if its schedule word were zero.
#[inline(always)]
pub fn without_word(v: [V; 8], t: usize) -> [V; 8] {
    round(v, v[7] + constant::<V>(t, 0), t % 2 == 1)
}

/// Changes a word of four lanes' block that [`of_step`] will not take as fresh.
#[inline(always)]
pub fn set_word(scratch: &mut [V; SCRATCH], t: usize, word: V) {
    (scratch[t], scratch[MIXED + t]) = (word, small_sigma(word, 0));
}

/// The other rounds of a chain's step. A signer has room for a copy of them, which keeps `v` in registers.
#[inline(always)]
pub fn of_step(scratch: &mut [V; SCRATCH], v: [V; 8], fresh: Range<usize>) -> [V; 8] {
    if cfg!(feature = "sign") {
        return run(scratch, v, 6..64, fresh);
    }
    *Work::within(scratch).v = v;
    unrolled::<V>(scratch, 6..64, fresh);
    *Work::within(scratch).v
}

/// [`run`], on the working variables in memory.
#[inline(never)]
pub fn unrolled<W: Word>(scratch: &mut [V; SCRATCH], rounds: Range<usize>, fresh: Range<usize>) {
    let v = *Work::<W>::within(scratch).v;
    *Work::within(scratch).v = run(W::within(scratch), v, rounds, fresh);
}

/// Takes `v` through `rounds`, which start at an even one up to [`MOST_KEPT`], and end at another or at the last.
/// Of the block's words, those outside `fresh` must be as in the last block that ran to its end.
#[inline(always)]
fn run<W: Word>(
    memory: &mut [W; SCRATCH],
    mut v: [W; 8],
    rounds: Range<usize>,
    fresh: Range<usize>,
) -> [W; 8] {
    let whole = rounds.end > MOST_KEPT;
    let mut input_end = if whole { 16 - lead::<W>() } else { rounds.end };
    if whole && shares_rotations::<W>() {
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
        input_end += 2;
    }
    steps(Phase::Known, memory, &mut v, rounds.start..input_end);
    if whole {
        if shares_rotations::<W>() {
            steps(Phase::Sharing, memory, &mut v, 2..34);
            memory[MIXED + 48] = small_sigma(memory[48], 0);
            steps(Phase::Rest, memory, &mut v, 34..48);
        } else {
            if expands_four::<W>() {
                add_constants(memory, 0, 12);
            }
            steps(Phase::Rest, memory, &mut v, 0..count::<W>() - 16);
        }
        steps(Phase::Known, memory, &mut v, 64 - lead::<W>()..64);
    }
    v
}
