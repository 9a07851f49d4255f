//! The one search: over a range of counters, hash `prefix ‖ counter ‖ suffix` and keep the best digest.
//!
//! The prefix is hashed once, whatever its length. Candidates are scored inside the vectors.
//! A tie goes to the lowest counter, so the result does not depend on how a range is split.

use alloc::vec::Vec;

use bytemuck::{Pod, Zeroable};

use crate::hash::{Hasher, MAX_PUSH, Word};
use crate::lanes::{EMPTY, IOTA, LANES, MAX_N, V, ZERO, all, get_lane, splat};

/// What makes a digest good. The fields are plain numbers, so that a job is plain data.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Goal {
    pub digest_bytes: u32,
    pub digit_bits: u32,
    /// The digits to add up, read from the low end of the digest as a little-endian integer.
    pub digits: u32,
    /// The sum that passes, with a score of 1; or `HIGHEST`, to score by the sum itself.
    pub sum: u32,
    /// The bits that must be zero to pass.
    pub zeros: [u8; MAX_N],
}

impl Goal {
    pub const HIGHEST: u32 = u32::MAX;

    /// The digest that leaves a verifier the fewest steps on the message's chains.
    pub fn highest_sum(digest_bytes: usize, digit_bits: u32) -> Self {
        let digest_bytes = digest_bytes as u32;
        Self {
            digest_bytes,
            digit_bits,
            digits: 8 * digest_bytes / digit_bits,
            sum: Self::HIGHEST,
            zeros: [0; MAX_N],
        }
    }

    #[inline(always)]
    fn digit_sum(&self, digest: &[V]) -> V {
        let bits = self.digit_bits;
        if self.digits * bits == 8 * self.digest_bytes && 8 % bits == 0 {
            // Adds neighbouring fields, doubling their width each time. From 16 bits on, no sum can overflow.
            let fold = |x: V, width: u32, mask: u32| (x & all(mask)) + (x >> width & all(mask));
            let mut sum = ZERO;
            for mut word in digest.iter().copied() {
                if bits < 4 {
                    word = fold(if bits < 2 { fold(word, 1, 0x5555_5555) } else { word }, 2, 0x3333_3333);
                }
                sum += fold(if bits < 8 { fold(word, 4, 0x0f0f_0f0f) } else { word }, 8, 0x00ff_00ff);
            }
            return fold(sum, 16, 0xffff);
        }
        (0..self.digits).fold(ZERO, |sum, digit| {
            let (word, shift) = ((digit * bits / 32) as usize, digit * bits % 32);
            let mut field = digest[word].swap_bytes() >> shift;
            if shift + bits > 32 {
                field |= digest[word + 1].swap_bytes() << (32 - shift);
            }
            sum + (field & all((1 << bits) - 1))
        })
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Search {
    /// The prefix, in every lane.
    pub hasher: Hasher,
    pub goal: Goal,
    /// Is XORed into the counter.
    pub mask: u64,
    /// 4 or 8, big-endian.
    pub counter_bytes: u64,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Best {
    pub score: u32,
    pub counter: u64,
}

impl Search {
    /// Takes the prefix from lane 0 of `hasher`.
    pub fn new(mut hasher: Hasher, goal: Goal, counter_bytes: u64, mask: u64) -> Self {
        hasher.broadcast();
        Self { hasher, goal, mask, counter_bytes }
    }

    /// The best of `count` counters from `start`. An exact goal stops at the first that passes.
    pub fn run(&self, suffix: &[u8], start: u64, count: u64) -> Best {
        let mut best = Best { score: 0, counter: start };
        let mut done = 0;
        while done < count && !(self.goal.sum != Goal::HIGHEST && best.score > 0) {
            // Short runs, since V8 optimises a function only between calls. None crosses 2^32.
            let first = start + done;
            let length = (count - done).min(0x4000 - first % 0x4000);
            let found = self.run_low_word(suffix, first, length as u32);
            if found.score > best.score {
                best = found;
            }
            done += length;
        }
        best
    }

    #[inline(never)]
    fn run_low_word(&self, suffix: &[u8], first: u64, count: u32) -> Best {
        let (goal, mut prefix) = (&self.goal, self.hasher);
        if self.counter_bytes == 8 {
            prefix.push(&[all(((first ^ self.mask) >> 32) as u32)]);
        }
        prefix.commit();
        prefix.mark();
        let (mut digest, zeros) = (EMPTY, splat(&goal.zeros));
        let digest = &mut digest[..goal.digest_bytes as usize / 4];
        let mut best = Best { score: 0, counter: first };
        for offset in (0..count).step_by(LANES) {
            let counter = (all(first as u32 + offset) + IOTA) ^ all(self.mask as u32);
            if suffix.len() + 4 <= MAX_PUSH {
                prefix.push(&[counter]);
                if !suffix.is_empty() {
                    prefix.push_all(suffix);
                }
                prefix.digest(digest);
            } else {
                let mut hasher = prefix;
                hasher.push(&[counter]);
                hasher.absorb(suffix);
                hasher.digest(digest);
            }
            let mut scores = goal.digit_sum(digest);
            if goal.sum != Goal::HIGHEST {
                let stray =
                    digest.iter().zip(&zeros).fold(ZERO, |stray, (word, zeros)| stray | *word & *zeros);
                scores = (stray | scores ^ all(goal.sum)).simd_eq(ZERO) & all(1);
            }
            if scores.simd_gt(all(best.score)).any() {
                for (lane, score) in (offset..count).zip(scores.to_array()) {
                    if score > best.score {
                        best = Best { score, counter: first + u64::from(lane) };
                    }
                }
                if goal.sum != Goal::HIGHEST {
                    break;
                }
            }
        }
        best
    }

    /// A SHA-256 search, laid out for a GPU: the counter's offset in the blocks (4 bytes), the chaining value,
    /// then the remaining padded blocks with `mask` in the counter's place. All are big-endian.
    pub fn blocks(&self, suffix: &[u8]) -> Vec<u8> {
        let mut hasher = self.hasher;
        hasher.commit();
        let length = hasher.length() + 8 + suffix.len() as u64;
        let (state, pending, offset) = hasher.unfinished();
        let mut out = alloc::vec![0; 4 + 32 + 64];
        out[..4].copy_from_slice(&(offset as u32).to_be_bytes());
        get_lane(state, 0, &mut out[4..36]);
        get_lane(pending, 0, &mut out[36..]);
        out.truncate(36 + offset);
        out.extend([&self.mask.to_be_bytes(), suffix, &[0x80]].concat());
        out.resize(36 + (out.len() - 36 + 8).next_multiple_of(64) - 8, 0);
        out.extend((8 * length).to_be_bytes());
        out
    }
}
