//! Haraka-256, Haraka-512 and the sponge over it, with round constants drawn from `PK.seed`
//! (SPHINCS+ r3.1, section 7.2.3).
//!
//! A hasher's input starts with a [`key_block`], which must be committed whole, and is the same in every lane.
//! One state's four AES blocks keep the vector units busy, so the lanes run one after another.

mod aes;
mod constants;

use bytemuck::{cast, cast_mut, must_cast_slice_mut};

use self::aes::Block;
use super::{Function, Hasher};
use crate::THIN;
use crate::hash::Word;
use crate::lanes::{LANES, V, ZERO, with_words};

/// The sponge's rate, in words.
pub const RATE: usize = 8;

type Keys = [Block; 40];
type State = [Block; 4];

/// `PK.seed` with the sponge's padding, and then zeros if that fits one block.
pub fn key_block(seed: &[u8]) -> [u8; 64] {
    let mut block = [0; 64];
    block[..seed.len()].copy_from_slice(seed);
    block[seed.len()] = 0x1f;
    block[seed.len() | 31] = 0x80;
    block
}

const EMPTY: State = [Block::from_array([0; 16]); 4];

/// The columns of two blocks in turn.
#[inline(always)]
fn interleave(a: Block, b: Block) -> (Block, Block) {
    let (a, b): (V, V) = (cast(a), cast(b));
    (cast(a.interleave_low(b)), cast(a.interleave_high(b)))
}

/// The permutation of Haraka-256 on two `blocks`, or of Haraka-512 on four.
#[inline(always)]
fn rounds(keys: &Keys, s: &mut State, blocks: usize) {
    let tables = aes::tables();
    for round in 0..5 {
        for at in 0..2 * blocks {
            let block = &mut s[at & (blocks - 1) & 3];
            *block = tables.round(*block, keys[2 * blocks * round + at]);
        }
        (s[0], s[1]) = interleave(s[0], s[1]);
        if blocks == 4 {
            let (low, high) = interleave(s[2], s[3]);
            ((s[3], s[0]), (s[1], s[2])) = (interleave(s[1], high), interleave(low, s[0]));
        }
    }
}

/// A signer has a copy for each size, unrolled and in registers.
#[inline(never)]
fn permute(keys: &Keys, state: &mut State, blocks: usize) {
    if THIN {
        return rounds(keys, state, blocks);
    }
    let mut local = *state;
    if blocks == 4 {
        rounds(keys, &mut local, 4)
    } else {
        rounds(keys, &mut local, 2)
    }
    *state = local;
}

/// XORs one lane of `words` into the start of `state`.
#[cfg_attr(feature = "sign", inline(always))]
#[cfg_attr(not(feature = "sign"), inline(never))]
fn add(words: &[V], lane: usize, state: &mut State) {
    for (block, [a, b, c, d]) in state.iter_mut().zip(words.as_chunks().0) {
        let of = |word: &V| word.as_array()[lane % LANES];
        *block ^= aes::tables().enter(cast(V::from_array([of(a), of(b), of(c), of(d)]).swap_bytes()));
    }
}

/// Absorbs one lane of whole blocks.
#[inline(never)]
fn absorb(keys: &Keys, words: &[V], lane: usize, state: &mut State) {
    for block in words.as_chunks::<RATE>().0 {
        add(block, lane, state);
        permute(keys, state, 4);
    }
}

/// Fills one lane of `out` from the sponge. Up to a block of it is the start of `state` as it is.
#[inline(always)]
fn squeeze(keys: &Keys, state: &mut State, lane: usize, out: &mut [V]) {
    with_words!(words = out.len(), [4 6 8], {
        for (i, four) in out[..words].chunks_mut(4).enumerate() {
            if i % 2 == 0 && i > 0 {
                permute(keys, state, 4);
            }
            let columns = cast::<_, V>(aes::tables().leave(state[i % 2])).swap_bytes();
            for (word, column) in four.iter_mut().zip(columns.as_array()) {
                word.as_mut_array()[lane] = *column;
            }
        }
    });
}

/// Squeezes the round constants out of a key block.
#[inline(always)]
fn tweak(key: &[V], keys: &mut Keys) {
    let (mut state, blocks) = (EMPTY, 1 + usize::from(key[2 * RATE - 1].as_array()[0] != 0));
    absorb(&constants::STANDARD, &key[..blocks * RATE], 0, &mut state);
    for pair in keys.as_chunks_mut().0 {
        *pair = [aes::key(state[0]), aes::key(state[1])];
        permute(&constants::STANDARD, &mut state, 4);
    }
}

/// Haraka-256 of eight words, and Haraka-512 of more, with zeros after them. The hash is the first two blocks.
#[inline(always)]
fn short(keys: &Keys, words: &mut [V], length: usize, lane: usize, state: &mut State) {
    // The sponge's padding stands there. No length leaves more than two words of a block over.
    [words[length], words[length + 1]] = [ZERO; 2];
    add(&words[..length + 2], lane, state);
    let input = *state;
    // Here the state stays in registers from its input to its output: a tenth faster, if there is room for the copies.
    match (cfg!(feature = "sign"), length == RATE) {
        (true, true) => rounds(keys, state, 2),
        (true, false) => rounds(keys, state, 4),
        (false, half) => permute(keys, state, if half { 2 } else { 4 }),
    }
    state.iter_mut().zip(&input).for_each(|(block, input)| *block ^= *input);
    if length != RATE {
        let halves: &mut [u64; 8] = cast_mut(state);
        [halves[0], halves[1], halves[2], halves[3]] = [halves[1], halves[3], halves[4], halves[6]];
    }
}

/// Absorbs one lane of the first `words` pending words. Then fills `out`, or else keeps the sponge as the state.
#[inline(never)]
pub fn run(hasher: &mut Hasher, lane: usize, words: usize, out: Option<&mut [V]>) {
    let lane = lane % LANES;
    let keys: &mut Keys = must_cast_slice_mut(&mut hasher.scratch).first_chunk_mut().unwrap();
    let kept: &mut State = cast_mut(&mut hasher.state.as_chunks_mut::<4>().0[lane]);
    let mut pending = &hasher.words[..words];
    let Some(out) = out else {
        if hasher.folded == 0 {
            if lane == 0 {
                tweak(pending, keys);
            }
            (*kept, pending) = (EMPTY, &pending[2 * RATE..]);
        }
        return absorb(keys, pending, lane, kept);
    };
    let mut state = *kept;
    if hasher.function == Function::HARAKA {
        short(keys, &mut hasher.words, hasher.fill as usize / 4, lane, &mut state);
    } else {
        absorb(keys, pending, lane, &mut state);
    }
    squeeze(keys, &mut state, lane, out);
}

/// Whether the sponge, Haraka-256 and Haraka-512, one after another, give a known answer in every lane.
#[cfg(feature = "sign")]
pub fn self_test() -> bool {
    let [mut sponge, mut short] = [Function::HARAKA_SPONGE, Function::HARAKA].map(|function| {
        let mut hasher = Hasher::new(function);
        hasher.absorb(&key_block(&[0; 16]));
        hasher
    });
    let mut value = [ZERO; RATE];
    sponge.push_all(b"abc");
    sponge.push_bytes(crate::lanes::IOTA, 1);
    sponge.digest(&mut value);
    for copies in 1..=2 {
        (0..copies).for_each(|_| short.push(&value));
        short.digest(&mut value);
    }
    value[0] == V::from_array([0xa7c23f68, 0xe1408ce1, 0xe127d569, 0x39b28853])
}
