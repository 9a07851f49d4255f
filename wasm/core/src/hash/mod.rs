//! The one batch hash interface: four inputs of equal length, with a prefix that is hashed only once.

mod constants;
mod function;
#[cfg(feature = "haraka")]
pub mod haraka;
mod interleaved;
mod keccak;
mod roots;
mod sha2;
mod word;

use bytemuck::{Pod, Zeroable};
use wide::u64x2;

pub use self::function::{Function, Kernel};
#[cfg(feature = "sign")]
pub(crate) use self::sha2::chain::Stepper;
pub(crate) use self::word::Word;
use crate::THIN;
use crate::count::{self, Tally};
use crate::lanes::{EMPTY, LANES, MAX_N, V, ZERO, all, get_lane};

/// Without SIMD, vectors would be emulated, idle lanes included.
const SIMD: bool = cfg!(any(target_feature = "simd128", not(target_arch = "wasm32")));
/// A thin verifier with only SHA-256 always runs four lanes of it, so its hashers keep no function and no count of lanes.
pub const ONLY_SHA256: bool =
    THIN && SIMD && !cfg!(any(feature = "sha512", feature = "keccak", feature = "haraka"));
/// A thin SHA-2 verifier gives long messages to the platform, and has room for only one way to append.
const THIN_SHA2: bool = THIN && !cfg!(any(feature = "keccak", feature = "haraka"));
/// The most bytes that may be pushed between a commit and a digest.
pub const MAX_PUSH: usize = 192;

/// Haraka's known-answer test, in a build that has it.
#[cfg(feature = "sign")]
pub fn haraka_works() -> bool {
    cfg_select! { feature = "haraka" => haraka::self_test(), _ => true }
}

/// An input in three parts. What is *committed* stays for good; what is *marked* stays until [`Hasher::clear`];
/// what is pushed after that lasts for one [`Hasher::digest`]. So a seed is compressed once, and the SHA-2 rounds
/// over an address run once for a whole chain. A digest of the same length as the last also reuses its padding.
///
/// It is plain data, so that a message's hash state can be parked, or sent to a worker.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Hasher {
    function: Function,
    /// The lanes that hold work, from lane 0. The others may come out as anything.
    pub live: u32,
    /// Three ends within `words`, in bytes.
    committed: u32,
    marked: u32,
    fill: u32,
    /// The rounds of the first pending block that `resume` already holds.
    rounds_done: u16,
    /// The `fill` of the last digest, if that was one block which the four-lane SHA-256 has left in `scratch`.
    last_fill: u16,
    /// The bytes that `state` stands for.
    folded: u64,
    state: [V; 50],
    resume: [V; 16],
    /// Input that is not yet in `state`.
    words: [V; 128],
    /// For the kernels: on the stack it would be zeroed at every call.
    scratch: [V; sha2::SCRATCH],
}

impl Hasher {
    pub fn new(function: Function) -> Self {
        let mut hasher = Self::zeroed();
        hasher.reset(function);
        hasher
    }

    /// Starts an empty input, with every lane live.
    #[cfg_attr(not(feature = "sign"), inline(never))]
    pub fn reset(&mut self, function: Function) {
        (self.folded, self.committed) = (0, 0);
        if !ONLY_SHA256 {
            (self.function, self.live) = (function, LANES as u32);
        }
        self.clear();
        if !function.is_sponge() {
            sha2::initialize(function, &mut self.state);
        }
    }

    pub fn function(&self) -> Function {
        self.function
    }

    /// Says how many lanes hold work.
    #[inline(always)]
    pub fn set_live(&mut self, lanes: usize) {
        if !ONLY_SHA256 {
            self.live = lanes as u32;
        }
    }

    /// Goes back to what is committed.
    pub fn clear(&mut self) {
        (self.marked, self.fill) = (self.committed, self.committed);
        if !THIN {
            (self.rounds_done, self.last_fill) = (0, 0);
        }
    }

    /// Goes back to what is committed, which must be whole words, and marks `prefix`, which must be public.
    /// If the rounds done so far saw the same words, they are kept.
    #[cfg_attr(feature = "sign", inline(always))]
    pub fn begin(&mut self, prefix: &[V]) {
        let (at, done) = (self.committed as usize / 4, usize::from(self.rounds_done));
        let marked = (at + prefix.len()).min(sha2::MOST_KEPT) & !1;
        let same = !THIN && done == marked && self.function.kernel() == Kernel::Sha256 && {
            let pairs = self.words[at..].iter().zip(prefix).take(done.saturating_sub(at));
            pairs.fold(ZERO, |differences, (old, new)| differences | *old ^ *new) == ZERO
        };
        if !same {
            self.clear();
        }
        self.fill = self.committed;
        self.push(prefix);
        self.mark();
    }

    /// Appends whole words, at any byte position.
    #[cfg_attr(feature = "sign", inline(always))]
    #[cfg_attr(not(feature = "sign"), inline(never))]
    pub fn push(&mut self, input: &[V]) {
        if THIN_SHA2 {
            return input.iter().for_each(|word| self.push_bytes(*word, 4));
        }
        self.append(input);
    }

    #[inline(always)]
    fn append(&mut self, input: &[V]) {
        let shift = self.fill % 4 * 8;
        let words = &mut self.words[self.fill as usize / 4..][..input.len() + 1];
        self.fill += 4 * input.len() as u32;
        if cfg!(feature = "sign") && shift == 0 {
            words.iter_mut().zip(input).for_each(|(word, input)| *word = *input);
            return;
        }
        let mut carry = words[0] & all(!(u32::MAX >> shift));
        for (word, input) in words.iter_mut().zip(input) {
            *word = carry | *input >> shift;
            // In two steps, since a shift by 32 is a shift by 0.
            carry = (*input + *input) << (31 - shift);
        }
        words[input.len()] = carry;
    }

    /// Appends the low one to four bytes of a word.
    #[cfg_attr(feature = "sign", inline)]
    #[cfg_attr(not(feature = "sign"), inline(never))]
    pub fn push_bytes(&mut self, word: V, count: u32) {
        let word = [word << (32 - 8 * count)];
        // A thin verifier sends addresses and messages through here, so a second call would show.
        if THIN {
            self.append(&word)
        } else {
            self.push(&word)
        }
        self.retract(4 - count);
    }

    /// Takes back the last bytes that were pushed.
    #[inline]
    pub fn retract(&mut self, count: u32) {
        self.fill -= count;
    }

    /// Appends the same bytes, at most [`MAX_PUSH`], to every lane.
    pub fn push_all(&mut self, bytes: &[u8]) {
        let (words, rest) = bytes.as_chunks();
        if !THIN && self.fill.is_multiple_of(4) {
            for (to, word) in self.words[self.fill as usize / 4..][..words.len()].iter_mut().zip(words) {
                *to = all(u32::from_le_bytes(*word)).swap_bytes();
            }
            self.fill += 4 * words.len() as u32;
        } else {
            for word in words {
                self.push(&[all(u32::from_be_bytes(*word))]);
            }
        }
        for byte in rest {
            self.push_bytes(all((*byte).into()), 1);
        }
    }

    /// Appends the same bytes, of any length, to every lane, and commits them.
    #[cfg_attr(not(feature = "sign"), inline(never))]
    pub fn absorb(&mut self, mut bytes: &[u8]) {
        if THIN_SHA2 {
            // The least code: one loop for whole words and the rest.
            while let Some(byte) = bytes.first() {
                let word = bytes.first_chunk().map(|word| (u32::from_be_bytes(*word), 4));
                let (word, count) = word.unwrap_or(((*byte).into(), 1));
                self.push_bytes(all(word), count);
                bytes = &bytes[count as usize..];
                if self.fill >= 128 {
                    self.commit();
                }
            }
            return self.commit();
        }
        while !bytes.is_empty() {
            let lone = cfg!(feature = "sign") && self.live == 1 && self.function.kernel() == Kernel::Sha256;
            if lone && self.fill == 0 {
                bytes = sha2::run_bytes(self, bytes);
            }
            // Whole words go in several times faster, and whole blocks faster again, so a part is filled up first.
            let most = match self.fill as usize {
                fill if !THIN && fill % 4 > 0 => 4 - fill % 4,
                fill if lone => 64 - fill % 64,
                _ => MAX_PUSH,
            };
            let (chunk, rest) = bytes.split_at(bytes.len().min(most));
            self.push_all(chunk);
            self.commit();
            bytes = rest;
        }
    }

    /// Keeps all that was pushed, and compresses its whole blocks.
    #[inline(never)]
    pub fn commit(&mut self) {
        let words = self.fill as usize / 4;
        let rest = words % self.function.block_words();
        let whole = words - rest;
        if whole > 0 {
            self.run(whole, None);
            // A constant count takes less code.
            for i in 0..if ONLY_SHA256 { 16 } else { rest + 1 } {
                self.words[i] = self.words[whole + i];
            }
            self.folded += 4 * whole as u64;
            self.fill -= 4 * whole as u32;
        }
        self.committed = self.fill;
        self.clear();
    }

    /// Keeps all that was pushed until the next `clear`.
    pub fn mark(&mut self) {
        self.marked = self.fill;
    }

    /// The SHA-2 rounds of the first pending block that depend on marked words alone.
    #[inline(always)]
    fn marked_rounds(&self) -> usize {
        let word_bytes = if self.function.kernel() == Kernel::Sha256 { 4 } else { 8 };
        (self.marked as usize / word_bytes).min(sha2::MOST_KEPT) & !1
    }

    /// Whether the input differs from the last digest's only in the words pushed since the rounds done.
    #[inline(always)]
    fn repeats(&self) -> bool {
        !THIN && self.fill == u32::from(self.last_fill) && self.fill > 0 && self.live > 1
    }

    /// Fills `out` with the hash, and goes back to the mark. The 64-bit functions fill it in pairs of words.
    #[inline(never)]
    pub fn digest(&mut self, out: &mut [V]) {
        let words = self.pad();
        self.run(words, Some(out));
        if !THIN {
            let four = SIMD && self.live > 1 && self.function.kernel() == Kernel::Sha256;
            let marked = self.marked_rounds() as u16;
            let saved = four || (SIMD && self.live as usize == LANES) || self.rounds_done == marked;
            self.rounds_done = if saved { marked } else { 0 };
            self.last_fill = if four && words == 16 { self.fill as u16 } else { 0 };
        }
        self.fill = self.marked;
    }

    /// Replaces `value`, `count` times, with the digest of a position and the value. The position takes the given
    /// number of bytes, and counts up within the last of them.
    #[inline]
    pub fn chain(&mut self, position: V, position_bytes: u32, count: u32, value: &mut [V]) {
        for step in 0..count {
            self.push_bytes(position + all(step), position_bytes);
            if SIMD && sha2::chain::fits(self, value) {
                sha2::chain::run(self, count - step, value);
                self.fill = self.marked;
                return;
            }
            if sha2::chain::run_lone(self, value) {
                (self.fill, self.last_fill) = (self.marked, 0);
                continue;
            }
            self.push(value);
            self.digest(value);
        }
    }

    /// Fills `out` with lane 0's hash: at most 128 bytes, in whole words.
    pub fn digest_bytes(&mut self, out: &mut [u8]) {
        let mut words = <[V; MAX_N / 2]>::zeroed();
        let words = &mut words[..out.len().div_ceil(8) * 2];
        self.digest(words);
        get_lane(words, 0, out);
    }

    /// Copies lane 0's input to the others, and makes them live.
    pub fn broadcast(&mut self) {
        for word in self.state.iter_mut().chain(&mut self.resume).chain(&mut self.words) {
            *word = all(word.as_array()[0]);
        }
        (self.live, self.last_fill) = (LANES as u32, 0);
    }

    /// The state, the input that is not yet in it, and that input's length in bytes.
    pub fn unfinished(&self) -> (&[V], &[V], usize) {
        (&self.state, &self.words, self.fill as usize)
    }

    /// The bytes of input so far.
    pub fn length(&self) -> u64 {
        self.folded + u64::from(self.fill)
    }

    /// Pads the pending input, and returns its length in words.
    #[inline(always)]
    fn pad(&mut self) -> usize {
        let (block, bits) = (self.function.block_words(), 8 * self.length());
        let sponge = self.function.is_sponge();
        let first: u32 = match sponge {
            true if self.function.is_shake() => 0x1f,
            true => 0x06,
            false => 0x80,
        };
        let (at, shift) = (self.fill as usize / 4, self.fill % 4 * 8);
        if THIN_SHA2 {
            self.push_bytes(all(first), 1);
        } else {
            self.words[at] = self.words[at] & all(!(u32::MAX >> shift)) | all(first << (24 - shift));
        }
        if self.repeats() {
            return 16;
        }
        if self.function.kernel() == Kernel::Keccak {
            // Its kernel takes pairs of words, and does the rest.
            self.words[at + 1] = ZERO;
            return (at + 2) & !1;
        }
        let needed = at + 1 + if sponge { 0 } else { block / 8 };
        let end = if sponge { needed.next_multiple_of(block) } else { (needed + block - 1) & !(block - 1) };
        self.words[at + 1..end].iter_mut().for_each(|word| *word = ZERO);
        if sponge {
            self.words[end - 1] |= all(0x80);
        } else {
            self.words[end - 2] = all((bits >> 32) as u32);
            self.words[end - 1] = all(bits as u32);
        }
        end
    }

    /// Runs the kernel over every live lane: a lone lane is faster in scalar code.
    #[cfg_attr(feature = "sign", inline(always))]
    fn run(&mut self, words: usize, mut out: Option<&mut [V]>) {
        let mut lane = 0;
        loop {
            let out = out.as_deref_mut();
            let vector = SIMD && (THIN || lane + 1 < self.live as usize);
            macro_rules! with {
                ($kernel:ident, $word:ty) => {{
                    $kernel::run::<$word>(self, lane, words, out);
                    <$word>::WIDTH
                }};
            }
            let width = match self.function.kernel() {
                Kernel::Sha256 if vector => with!(sha2, V),
                Kernel::Sha256 => with!(sha2, u32),
                Kernel::Sha512 if vector => with!(sha2, u64x2),
                Kernel::Sha512 => with!(sha2, u64),
                // Two lanes of Keccak take less time than one in scalar code.
                Kernel::Keccak if SIMD => with!(keccak, u64x2),
                Kernel::Keccak => with!(keccak, u64),
                #[cfg(feature = "haraka")]
                Kernel::Haraka => {
                    haraka::run(self, lane, words, out);
                    1
                }
            };
            let blocks = words.div_ceil(self.function.block_words());
            count::add(Tally::Compressions, width * blocks);
            lane += width;
            if width == LANES || lane >= self.live as usize {
                return;
            }
        }
    }

    /// Runs `count` bare compressions, each on the result of the last: the benchmark's floor.
    pub fn spin(&mut self, count: u32) {
        let mut out = EMPTY;
        for _ in 0..count {
            self.run(self.function.block_words(), Some(&mut out[..4]));
            self.words[8] = out[0];
        }
    }
}
