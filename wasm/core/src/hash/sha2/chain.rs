//! The steps of a SHA-256 chain, whose values go from one result to the next schedule without passing through the
//! hasher's input. LMS and SLH-DSA lay a step out alike: four words that stay, one more, a position, then the value.

use super::rounds;
use crate::THIN;
use crate::count::{self, Tally};
use crate::hash::Hasher;
use crate::hash::word::unroll;
use crate::lanes::{LANES, V, ZERO, all, with_words};

/// Whether the input up to the position has that layout, and with `value` will repeat the last digest's.
#[inline(always)]
pub fn fits(hasher: &Hasher, value: &[V]) -> bool {
    !THIN
        && hasher.rounds_done == 4
        && matches!(hasher.fill, 22 | 23)
        && hasher.fill + 4 * value.len() as u32 == u32::from(hasher.last_fill)
}

/// Writes `value` and the padding's first bit into `w`, after the `bits` bits of `head`. Returns the next step's head.
#[inline(always)]
fn place(w: &mut [V], head: V, bits: u32, value: &[V]) -> V {
    let mut carry = head;
    for (word, value) in w.iter_mut().zip(value) {
        (*word, carry) = (carry | *value >> bits, *value << (32 - bits));
    }
    w[value.len()] = carry | all(0x8000_0000 >> bits);
    head + all(1 << (32 - bits))
}

/// Takes `value` through `count` steps.
#[inline(never)]
pub fn run(hasher: &mut Hasher, count: u32, value: &mut [V]) {
    let bits = hasher.fill % 4 * 8;
    let mut head = hasher.words[5];
    // Word 5 is only added to round 5's a and e, so the rounds up to there serve for every step.
    (hasher.scratch[4], hasher.scratch[5]) = (hasher.words[4], ZERO);
    let (after_four, after_six) = hasher.resume.split_first_chunk_mut().unwrap();
    after_six.copy_from_slice(&rounds::before_steps(&mut hasher.scratch, *after_four));
    with_words!(words = value.len(), {
        let value = &mut value[..words];
        for _ in 0..count {
            // With a constant shift, this is a third of the instructions.
            let w = &mut hasher.scratch[5..][..words + 1];
            head = if bits == 16 { place(w, head, 16, value) } else { place(w, head, 24, value) };
            let mut v = [ZERO; 8];
            unroll!(i in [0 1 2 3 4 5 6 7] {
                v[i] = if i.is_multiple_of(4) { after_six[i] + w[0] } else { after_six[i] };
            });
            let v = rounds::of_step(&mut hasher.scratch, v, 5..6 + words);
            for ((value, v), state) in value.iter_mut().zip(&v).zip(&hasher.state) {
                *value = *v + *state;
            }
        }
    });
    count::add(Tally::Compressions, LANES * count as usize);
}
