//! SHA-256 and SHA-512 (FIPS 180-4), as one kernel: how blocks get to the rounds, and what is kept between them.

pub mod chain;
mod compact;
mod functions;
mod rounds;
mod work;

pub use self::rounds::MOST_KEPT;
pub use self::work::SCRATCH;
use self::work::Work;
use super::constants::*;
use super::function::{Function, Kernel};
use super::word::{Word, unroll};
use super::{Hasher, roots};
use crate::THIN;
use crate::count::{self, Tally};
use crate::lanes::{LANES, V, all, with_words};

pub fn initialize(function: Function, state: &mut [V]) {
    let pre_hash = cfg!(feature = "pre-hash");
    if THIN && function.kernel() == Kernel::Sha256 {
        roots::prepare();
        state.iter_mut().zip(0..8).for_each(|(word, i)| *word = all(roots::initial(i)));
        return;
    }
    if function.kernel() == Kernel::Sha256 {
        let iv = if pre_hash && function == Function::SHA224 { &IV224 } else { &IV256 };
        state.iter_mut().zip(iv).for_each(|(word, iv)| *word = all(*iv));
        return;
    }
    let iv = match function {
        Function::SHA384 if pre_hash => &IV384,
        Function::SHA512_224 if pre_hash => &IV512_224,
        Function::SHA512_256 if pre_hash => &IV512_256,
        _ => &IV512,
    };
    for (words, iv) in state.as_chunks_mut().0.iter_mut().zip(iv) {
        *words = [all((iv >> 32) as u32), all(*iv as u32)];
    }
}

#[inline(always)]
fn read<W: Word>(to: &mut [W], from: &[V], lane: usize) {
    for i in 0..to.len() {
        to[i] = W::read(&from[i * W::SPAN..], lane);
    }
}

#[inline(always)]
fn read_eight<W: Word>(to: &mut [W; 8], from: &[V], lane: usize) {
    unroll!(i in [0 1 2 3 4 5 6 7] { to[i] = W::read(&from[i * W::SPAN..], lane) });
}

/// Compresses the first `words` pending words into `out`, or else into the hasher's state.
/// On the way it saves the rounds that only marked words feed, for later calls to resume from.
#[inline(never)]
pub fn run<W: Word>(hasher: &mut Hasher, lane: usize, words: usize, out: Option<&mut [V]>) {
    let (last, mut marked) = (work::count::<W>(), hasher.marked_rounds());
    let mut first = usize::from(hasher.rounds_done);
    let repeats = W::WIDTH == LANES && hasher.repeats();
    let fresh = if repeats { first..hasher.fill as usize / 4 + 1 } else { 0..16 };
    let mut work = Work::<W>::within(&mut hasher.scratch);
    read(work.state, &hasher.state, lane);
    let mut at = 0;
    loop {
        let block = &hasher.words[at..][..16 * W::SPAN];
        if compact::is_compact::<W>() {
            compact::rolled::<W>(&mut hasher.scratch, block, lane);
            work = Work::within(&mut hasher.scratch);
        } else {
            if repeats {
                read(&mut work.w[fresh.clone()], &block[fresh.start..], lane);
            } else {
                unroll!(i in [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15] {
                    work.w[i] = W::read(&block[i * W::SPAN..], lane);
                });
            }
            if first > 0 {
                read_eight(work.v, &hasher.resume, lane);
            } else if at == 0 {
                read_eight(work.v, &hasher.state, lane);
            }
            if first < marked && W::WIDTH > 1 {
                rounds::unrolled::<W>(&mut hasher.scratch, first..marked, 0..0);
                for (i, v) in Work::<W>::within(&mut hasher.scratch).v.iter().enumerate() {
                    v.write(&mut hasher.resume[i * W::SPAN..], lane);
                }
                first = marked;
            }
            rounds::unrolled::<W>(&mut hasher.scratch, first..last, fresh.clone());
            work = Work::within(&mut hasher.scratch);
            work.feed_forward();
        }
        at += 16 * W::SPAN;
        if at >= words {
            break;
        }
        (first, marked) = (0, 0);
    }
    let out = out.unwrap_or(&mut hasher.state[..8 * W::SPAN]);
    with_words!(words = out.len(), {
        for i in 0..words / W::SPAN {
            work.state[i].write(&mut out[i * W::SPAN..], lane);
        }
    });
}

/// Compresses the whole blocks of `bytes` into the SHA-256 state of a lone lane that has nothing pending.
/// Returns the rest.
#[inline(never)]
pub fn run_bytes<'a>(hasher: &mut Hasher, bytes: &'a [u8]) -> &'a [u8] {
    let (blocks, rest) = bytes.as_chunks::<64>();
    let mut work = Work::<u32>::within(&mut hasher.scratch);
    read_eight(work.state, &hasher.state, 0);
    *work.v = *work.state;
    for block in blocks {
        let words = bytemuck::cast::<_, [V; 4]>(*block).map(V::swap_bytes);
        work.w[..16].copy_from_slice(bytemuck::must_cast_slice(&words));
        rounds::unrolled::<u32>(&mut hasher.scratch, 0..64, 0..16);
        work = Work::within(&mut hasher.scratch);
        work.feed_forward();
    }
    unroll!(i in [0 1 2 3 4 5 6 7] { work.state[i].write(&mut hasher.state[i..], 0) });
    hasher.folded += 64 * blocks.len() as u64;
    count::add(Tally::Compressions, blocks.len());
    rest
}
