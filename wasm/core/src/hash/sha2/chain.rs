//! The steps of a SHA-256 chain, whose values go from one result to the next schedule without passing through the
//! hasher's input. LMS and SLH-DSA lay a step out alike: four words that stay, one more, a position, then the value.

use super::work::Work;
use super::{read, rounds};
use crate::THIN;
use crate::count::{self, Tally};
use crate::hash::{Function, Hasher, Word};
use crate::lanes::{LANES, V, all, with_words};

/// A signer has a copy of the steps for each of these lengths, and for no other.
#[inline(always)]
fn is_usual(words: usize) -> bool {
    !cfg!(feature = "sign") || matches!(words, 4 | 6 | 8)
}

/// Whether the input up to the position has that layout, and with `value` will repeat the last digest's.
#[inline(always)]
pub fn fits(hasher: &Hasher, value: &[V]) -> bool {
    !THIN
        && hasher.rounds_done == 4
        && matches!(hasher.fill, 22 | 23)
        && is_usual(value.len())
        && hasher.fill + 4 * value.len() as u32 == u32::from(hasher.last_fill)
}

/// Writes `value` into `w`, after the `bits` bits of `head`, but for its own last `bits` bits.
#[inline(always)]
fn place<W: Word>(w: &mut [W], head: W, bits: u32, value: &[W]) {
    let mut carry = head;
    for (word, value) in w.iter_mut().zip(value) {
        (*word, carry) = (carry | *value >> bits, *value << (32 - bits));
    }
}

/// The word after those: the end of `value`, and the padding's first bit.
#[inline(always)]
fn tail<W: Word>(bits: u32, value: &[W]) -> W {
    value[value.len() - 1] << (32 - bits) | W::splat(0x8000_0000 >> bits)
}

/// Steps that share their first four words, and their length, with the hasher's last digest.
pub struct Stepper<'a> {
    hasher: &'a mut Hasher,
    /// Where the value starts in word 5.
    bits: u32,
    /// The working variables after round 4, had its word been zero.
    after_five: [V; 8],
    /// The same after round 5.
    after_six: [V; 8],
}

/// What a round gives with its word, from what it gives without: the word is only added to the new a and e.
#[inline(always)]
fn with_word(mut v: [V; 8], word: V) -> [V; 8] {
    (v[0], v[4]) = (v[0] + word, v[4] + word);
    v
}

impl<'a> Stepper<'a> {
    /// The last digest must have been of four lanes, with `bits` bits of word 5 before its value.
    #[inline(always)]
    pub fn new(hasher: &'a mut Hasher, bits: u32) -> Self {
        let (after_five, word) =
            (rounds::without_word(*hasher.resume.first_chunk().unwrap(), 4), hasher.words[4]);
        let mut stepper = Self { hasher, bits, after_five, after_six: after_five };
        stepper.set_word_four(word);
        stepper
    }

    #[inline(always)]
    pub fn set_word_four(&mut self, word: V) {
        rounds::set_word(&mut self.hasher.scratch, 4, word);
        self.after_six = rounds::without_word(with_word(self.after_five, word), 5);
    }

    /// Replaces `value` with its hash. `head` is what comes before it in word 5.
    #[inline(always)]
    pub fn step(&mut self, head: V, value: &mut [V]) {
        let (bits, words) = (self.bits, value.len());
        let w = &mut self.hasher.scratch[5..][..words + 1];
        // With a constant shift, this is a third of the instructions.
        if bits == 16 {
            place(w, head, 16, value)
        } else {
            place(w, head, 24, value)
        };
        w[words] = tail(bits, value);
        let v = with_word(self.after_six, w[0]);
        let v = rounds::of_step(&mut self.hasher.scratch, v, 5..6 + words);
        for ((value, v), state) in value.iter_mut().zip(&v).zip(&self.hasher.state) {
            *value = *v + *state;
        }
        count::add(Tally::Compressions, LANES);
    }
}

/// Takes `value` through `count` steps.
#[inline(never)]
pub fn run(hasher: &mut Hasher, count: u32, value: &mut [V]) {
    let (bits, mut head) = (hasher.fill % 4 * 8, hasher.words[5]);
    let mut stepper = Stepper::new(hasher, bits);
    with_words!(words = value.len(), [4 6 8], {
        assert!(is_usual(words));
        for _ in 0..count {
            stepper.step(head, &mut value[..words]);
            head += all(1 << (32 - bits));
        }
    });
}

/// One step of a lone lane, on eight words: a node of an SLH-DSA path. False, with nothing done, for any other input.
#[inline(always)]
pub fn run_lone(hasher: &mut Hasher, value: &mut [V]) -> bool {
    let shape = (hasher.function, hasher.live, hasher.fill, value.len());
    if !cfg!(feature = "sign") || shape != (Function::SHA256, 1, 22, 8) {
        return false;
    }
    let (length, mut input) = (8 * (hasher.length() + 32), [0; 8]);
    let work = Work::<u32>::within(&mut hasher.scratch);
    read(&mut input, value, 0);
    read(&mut work.w[..6], &hasher.words, 0);
    read(work.v, &hasher.state, 0);
    let head = work.w[5];
    place(&mut work.w[5..], head, 16, &input);
    work.w[13..16].copy_from_slice(&[tail(16, &input), (length >> 32) as u32, length as u32]);
    rounds::unrolled::<u32>(&mut hasher.scratch, 0..64, 0..16);
    for ((value, v), state) in value.iter_mut().zip(Work::within(&mut hasher.scratch).v).zip(&hasher.state) {
        *value = all(*v) + *state;
    }
    count::add(Tally::Compressions, 1);
    true
}
