//! Keccak-f[1600] and its sponge (FIPS 202, sections 3 and 4).

use super::Hasher;
use super::word::{Word, unroll};
use crate::THIN;
use crate::lanes::V;

/// Algorithm 5's shift register, spread as Algorithm 6 does.
const ROUND_CONSTANTS: [u64; 24] = {
    let (mut constants, mut register, mut t) = ([0; 24], 1u8, 0);
    while t < 24 * 7 {
        constants[t / 7] |= (register as u64 & 1) << ((1 << (t % 7)) - 1);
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

/// Permutes the first state; the second is scratch. If `short`, only the first row of the result is made.
/// Each round goes from one state to the other: 25 words do not fit the registers, and engines spill them badly.
#[inline(never)]
fn permute<W: Word>(states: &mut [[W; 25]; 2], short: bool) {
    let [from, to] = states;
    let (mut from, mut to) = (from, to);
    let mut parity = [W::ZERO; 5];
    for row in from.as_chunks::<5>().0 {
        unroll!(x in [0 1 2 3 4] { parity[x] = parity[x] ^ row[x] });
    }
    for (round, constant) in ROUND_CONSTANTS.iter().enumerate() {
        let mut theta = [W::ZERO; 5];
        unroll!(x in [0 1 2 3 4] { theta[x] = parity[(x + 4) % 5] ^ parity[(x + 1) % 5].rotr(63) });
        unroll!(y in [0 1 2 3 4] {
            if !THIN && y == 1 && round == 23 && short {
                return;
            }
            let mut row = [W::ZERO; 5];
            unroll!(x in [0 1 2 3 4] {
                let source = (x + 3 * y) % 5 + 5 * x;
                let word = from[source] ^ theta[source % 5];
                row[x] = if source == 0 { word } else { word.rotr(64 - RHO[source]) };
            });
            unroll!(x in [0 1 2 3 4] {
                let mut word = row[x] ^ (!row[(x + 1) % 5] & row[(x + 2) % 5]);
                if x + y == 0 {
                    word = word ^ W::splat(*constant);
                }
                to[x + 5 * y] = word;
                parity[x] = if y == 0 { word } else { parity[x] ^ word };
            });
        });
        (from, to) = (to, from);
    }
}

/// Absorbs the first `words` pending words. If there is an `out`, they hold the start of the padding, and it is
/// squeezed full. Otherwise they are whole blocks, and the sponge is kept as the hasher's state.
#[inline(never)]
pub fn run<W: Word>(hasher: &mut Hasher, lane: usize, words: usize, out: Option<&mut [V]>) {
    let rate = hasher.function.block_words();
    let scratch = &mut bytemuck::bytes_of_mut(&mut hasher.scratch)[..50 * size_of::<W>()];
    let states: &mut [[W; 25]; 2] = bytemuck::from_bytes_mut(scratch);
    if !THIN && hasher.folded == 0 {
        for row in states[0].as_chunks_mut::<5>().0 {
            unroll!(x in [0 1 2 3 4] { row[x] = W::ZERO });
        }
    } else {
        for (word, kept) in states[0].iter_mut().zip(hasher.state.as_chunks::<2>().0) {
            *word = if hasher.folded == 0 { W::ZERO } else { W::read(kept, lane) };
        }
    }
    let mut rest = &hasher.words[..words];
    while !rest.is_empty() {
        let block = rest.split_off(..rate.min(rest.len())).unwrap();
        // Keccak's words are little-endian, and the lanes' are big-endian.
        for (word, input) in states[0].iter_mut().zip(block.as_chunks::<2>().0) {
            *word = *word ^ W::read(input, lane).swap_bytes();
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
            word.swap_bytes().write(out, lane);
        }
        if out.is_empty() {
            return;
        }
        permute(states, false);
    }
}
