//! Keccak-f[1600] and its sponge (FIPS 202, sections 3 and 4).

use bytemuck::cast;

use super::word::{Word, unroll};
use super::{Hasher, SIMD, interleaved};
use crate::THIN;
use crate::lanes::V;

/// Algorithm 5's shift register, spread as Algorithm 6 does.
const ROUND_CONSTANTS: [u64; 24] = {
    let (mut constants, mut register, mut t) = ([0; 24], 1u8, 0);
    while t < 24 * 7 {
        let bit = (register as u64 & 1) << ((1 << (t % 7)) - 1);
        constants[t / 7] |= if SIMD { bit } else { interleaved::from_plain(interleaved::halves(bit)) };
        register = (register << 1) ^ ((register >> 7) * 0x71);
        t += 1;
    }
    constants
};

/// Algorithm 2: how far ρ turns the word at `x + 5y`.
const RHO: [u32; 25] = {
    let (mut offsets, mut x, mut y, mut t) = ([0; 25], 1, 0, 0);
    while t < 24 {
        offsets[x + 5 * y] = (t + 1) * (t + 2) / 2 % 64;
        (x, y) = (y, (2 * x + 3 * y) % 5);
        t += 1;
    }
    offsets
};

/// Without SIMD, the state's words are interleaved.
#[inline(always)]
fn rotr<W: Word>(word: W, by: u32) -> W {
    if SIMD { word.rotr(by) } else { cast(interleaved::rotr(cast(word), by)) }
}

/// Keccak's words are little-endian, and the lanes' are big-endian.
#[inline(always)]
fn read<W: Word>(words: &[V; 2], lane: usize) -> W {
    if SIMD {
        return W::read(words, lane).swap_bytes();
    }
    cast(interleaved::from_plain([
        u32::read(words, lane).swap_bytes(),
        u32::read(&words[1..], lane).swap_bytes(),
    ]))
}

#[inline(always)]
fn write<W: Word>(word: W, words: &mut [V; 2], lane: usize) {
    if SIMD {
        return word.swap_bytes().write(words, lane);
    }
    let halves = interleaved::to_plain(cast(word));
    unroll!(i in [0 1] { halves[i].swap_bytes().write(&mut words[i..], lane) });
}

/// Which words are kept complemented from round to round, a bit for each. JavaScript has no AND NOT, and with these
/// χ needs about one NOT a row: the lane complementing of Keccak's designers.
const FLIPPED: u32 = if SIMD { 0 } else { 1 << 1 | 1 << 2 | 1 << 8 | 1 << 12 | 1 << 17 | 1 << 20 };

#[inline(always)]
const fn is_flipped(i: usize) -> bool {
    FLIPPED >> i & 1 == 1
}

/// θ adds two columns to the word, with their complements.
#[inline(always)]
const fn is_flipped_after_theta(i: usize) -> bool {
    const COLUMN: u32 = 0x10_8421;
    let columns = COLUMN << ((i + 4) % 5) | COLUMN << ((i + 1) % 5);
    is_flipped(i) ^ ((FLIPPED & columns).count_ones() % 2 == 1)
}

#[inline(always)]
fn flip<W: Word>(word: W, wanted: bool) -> W {
    if wanted { !word } else { word }
}

/// Row `y` of a round's result, which it adds to `parity`.
#[inline(always)]
fn row<W: Word>(
    from: &[W; 25],
    to: &mut [W; 25],
    theta: &[W; 5],
    parity: &mut [W; 5],
    y: usize,
    constant: u64,
) {
    let (mut row, mut flipped) = ([W::ZERO; 5], [false; 5]);
    unroll!(x in [0 1 2 3 4] {
        let source = (x + 3 * y) % 5 + 5 * x;
        let word = from[source] ^ theta[source % 5];
        row[x] = if source == 0 { word } else { rotr(word, 64 - RHO[source]) };
        flipped[x] = is_flipped_after_theta(source);
    });
    unroll!(x in [0 1 2 3 4] {
        let (b, c) = (flip(row[(x + 1) % 5], flipped[(x + 1) % 5]), flip(row[(x + 2) % 5], flipped[(x + 2) % 5]));
        let mut word = row[x] ^ if flipped[x] == is_flipped(x + 5 * y) { !b & c } else { b | !c };
        if x + y == 0 {
            word = word ^ W::splat(constant);
        }
        to[x + 5 * y] = word;
        parity[x] = if y == 0 { word } else { parity[x] ^ word };
    });
}

#[inline(always)]
fn theta<W: Word>(parity: &[W; 5]) -> [W; 5] {
    let mut theta = [W::ZERO; 5];
    unroll!(x in [0 1 2 3 4] { theta[x] = parity[(x + 4) % 5] ^ rotr(parity[(x + 1) % 5], 63) });
    theta
}

/// Permutes the first state; the second is scratch. If `short`, only the first row of the result is made.
/// Each round goes from one state to the other: 25 words do not fit the registers, and engines spill them badly.
#[inline(never)]
fn permute<W: Word>(states: &mut [[W; 25]; 2], short: bool) {
    let [from, to] = states;
    if !SIMD {
        return permute_variables(from, short);
    }
    let (mut from, mut to) = (from, to);
    let mut parity = [W::ZERO; 5];
    for row in from.as_chunks::<5>().0 {
        unroll!(x in [0 1 2 3 4] { parity[x] = parity[x] ^ row[x] });
    }
    for (round, constant) in ROUND_CONSTANTS.iter().enumerate() {
        let theta = theta(&parity);
        unroll!(y in [0 1 2 3 4] {
            if !THIN && y == 1 && round == 23 && short {
                return;
            }
            row(from, to, &theta, &mut parity, y, *constant);
        });
        (from, to) = (to, from);
    }
}

/// The same for JavaScript, where a spilled variable costs less than a word of memory.
#[inline(always)]
fn permute_variables<W: Word>(state: &mut [W; 25], short: bool) {
    let (mut from, mut to, mut parity) = (*state, [W::ZERO; 25], [W::ZERO; 5]);
    unroll!(i in [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24] {
        from[i] = flip(from[i], is_flipped(i));
        parity[i % 5] = parity[i % 5] ^ from[i];
    });
    for (round, constant) in ROUND_CONSTANTS.iter().enumerate() {
        let theta = theta(&parity);
        unroll!(y in [0 1 2 3 4] {
            if y == 1 && round == 23 && short {
                unroll!(i in [0 1 2 3 4] { state[i] = flip(to[i], is_flipped(i)) });
                return;
            }
            row(&from, &mut to, &theta, &mut parity, y, *constant);
        });
        from = to;
    }
    unroll!(i in [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24] {
        state[i] = flip(from[i], is_flipped(i));
    });
}

/// Absorbs the first `words` pending words. If there is an `out`, they hold the start of the padding, and it is
/// squeezed full. Otherwise they are whole blocks, and the sponge is kept as the hasher's state.
#[inline(never)]
pub fn run<W: Word>(hasher: &mut Hasher, lane: usize, words: usize, out: Option<&mut [V]>) {
    let rate = hasher.function.block_words();
    let scratch = &mut bytemuck::bytes_of_mut(&mut hasher.scratch)[..50 * size_of::<W>()];
    let states: &mut [[W; 25]; 2] = bytemuck::from_bytes_mut(scratch);
    if SIMD && !THIN && hasher.folded == 0 {
        for row in states[0].as_chunks_mut::<5>().0 {
            unroll!(x in [0 1 2 3 4] { row[x] = W::ZERO });
        }
    } else if !SIMD && hasher.folded == 0 {
        // Unrolled, these stores would become calls of `fill`.
        states[0].iter_mut().for_each(|word| *word = W::ZERO);
    } else {
        for (word, kept) in states[0].iter_mut().zip(hasher.state.as_chunks::<2>().0) {
            *word = if hasher.folded == 0 { W::ZERO } else { W::read(kept, lane) };
        }
    }
    let mut rest = &hasher.words[..words];
    while !rest.is_empty() {
        let block = rest.split_off(..rate.min(rest.len())).unwrap();
        for (word, input) in states[0].iter_mut().zip(block.as_chunks::<2>().0) {
            *word = *word ^ read(input, lane);
        }
        let last = out.as_ref().filter(|_| rest.is_empty());
        if last.is_some() {
            states[0][rate / 2 - 1] = states[0][rate / 2 - 1] ^ W::splat(1 << 63);
        }
        permute(states, last.is_some_and(|out| out.len() <= 10));
    }
    let Some(mut out) = out else {
        for (word, kept) in states[0].iter().zip(hasher.state.as_chunks_mut::<2>().0) {
            word.write(kept, lane);
        }
        return;
    };
    loop {
        let block = out.split_off_mut(..rate.min(out.len())).unwrap();
        for (word, out) in states[0].iter().zip(block.as_chunks_mut::<2>().0) {
            write(*word, out, lane);
        }
        if out.is_empty() {
            return;
        }
        permute(states, false);
    }
}
