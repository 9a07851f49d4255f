//! Four values side by side. A value is a run of [`V`]s: its big-endian words, one value to a lane.

use crate::hash::Word;

/// One 32-bit word of each of four values.
pub type V = wide::u32x4;

pub const LANES: usize = 4;
/// The longest hash value, in bytes.
pub const MAX_N: usize = 64;
pub const ZERO: V = all(0);
/// Each lane's own number.
pub const IOTA: V = V::from_array([0, 1, 2, 3]);

/// `V::splat`, which is a loop through memory in a build for size.
#[inline(always)]
pub const fn all(word: u32) -> V {
    V::from_array([word, word, word, word])
}

/// The lanes that one or more jobs fill. A verifier is smaller if the compiler sees that this is never 0.
#[inline(always)]
pub fn live_lanes(jobs: usize) -> usize {
    if cfg!(feature = "sign") { jobs.min(LANES) } else { (jobs - 1).min(LANES - 1) + 1 }
}

/// Room for a hash value in each lane.
pub type Value = [V; MAX_N / 4];
pub const EMPTY: Value = [ZERO; MAX_N / 4];

/// Runs a block with `$words` as a constant if it is a value's usual length, or one of those listed, so that the short
/// loops over a value unroll. Only a signer has room for the copies.
macro_rules! with_words {
    ($words:ident = $count:expr, $body:block) => {
        with_words!($words = $count, [4 8], $body)
    };
    ($words:ident = $count:expr, [$($length:literal)*], $body:block) => {
        match $count {
            $($length if cfg!(feature = "sign") => {
                let $words: usize = $length;
                $body
            })*
            $words => $body,
        }
    };
}
pub(crate) use with_words;

/// Fills one lane of `words` from `bytes`.
#[cfg_attr(feature = "sign", inline(always))]
#[cfg_attr(not(feature = "sign"), inline(never))]
pub fn set_lane(words: &mut [V], lane: usize, bytes: &[u8]) {
    if cfg!(feature = "sign") && words.len().is_multiple_of(4) && bytes.len() >= 4 * words.len() {
        for (words, bytes) in words.as_chunks_mut::<4>().0.iter_mut().zip(bytes.as_chunks::<16>().0) {
            for (word, swapped) in
                words.iter_mut().zip(bytemuck::cast::<_, V>(*bytes).swap_bytes().to_array())
            {
                word.as_mut_array()[lane % LANES] = swapped;
            }
        }
        return;
    }
    for (word, bytes) in words.iter_mut().zip(bytes.as_chunks().0) {
        word.as_mut_array()[lane % LANES] = u32::from_be_bytes(*bytes);
    }
}

/// Fills `bytes` from one lane of `words`.
#[cfg_attr(feature = "sign", inline(always))]
#[cfg_attr(not(feature = "sign"), inline(never))]
pub fn get_lane(words: &[V], lane: usize, bytes: &mut [u8]) {
    if cfg!(feature = "sign") && words.len().is_multiple_of(4) && bytes.len() == 4 * words.len() {
        for (words, bytes) in words.as_chunks::<4>().0.iter().zip(bytes.as_chunks_mut::<16>().0) {
            *bytes =
                bytemuck::cast(V::from_array(words.map(|word| word.as_array()[lane % LANES])).swap_bytes());
        }
        return;
    }
    for (word, bytes) in words.iter().zip(bytes.as_chunks_mut().0) {
        *bytes = word.as_array()[lane % LANES].to_be_bytes();
    }
}

/// `V::transpose` goes through memory on WASM, a word at a time.
#[inline(always)]
fn transpose(rows: [V; 4]) -> [V; 4] {
    let riffle = |[a, b, c, d]: [V; 4]| {
        [a.interleave_low(c), a.interleave_high(c), b.interleave_low(d), b.interleave_high(d)]
    };
    riffle(riffle(rows))
}

/// Fills the first `live` lanes of four or more `words`, each from its `row`. A signer moves whole vectors, since a load
/// has to wait for the stores of single lanes before it to finish.
#[inline(always)]
pub fn set_lanes<'a>(words: &mut [V], live: usize, row: impl Fn(usize) -> &'a [u8]) {
    if !cfg!(feature = "sign") {
        return (0..live).for_each(|lane| set_lane(words, lane, row(lane)));
    }
    // The last four words of six overlap the first four.
    let rows = [0, 1, 2, 3].map(|lane: usize| &row(lane.min(live - 1))[..4 * words.len()]);
    for at in (0..words.len()).step_by(4) {
        let at = at.min(words.len() - 4);
        let four = rows.map(|row| bytemuck::pod_read_unaligned::<V>(&row[4 * at..][..16]).swap_bytes());
        words[at..][..4].copy_from_slice(&transpose(four));
    }
}

/// Hands `put` the bytes of every lane of four or more `words`, sixteen at a time, with their lane and their offset.
#[inline(always)]
pub fn get_lanes(words: &[V], mut put: impl FnMut(usize, usize, &[u8])) {
    for at in (0..words.len()).step_by(4) {
        let at = at.min(words.len() - 4);
        for (lane, four) in transpose(*words[at..].first_chunk().unwrap()).iter().enumerate() {
            put(lane, 4 * at, bytemuck::bytes_of(&four.swap_bytes()));
        }
    }
}

/// The same value in every lane.
pub fn splat(bytes: &[u8]) -> Value {
    let mut value = EMPTY;
    for (word, bytes) in value.iter_mut().zip(bytes.as_chunks().0) {
        *word = all(u32::from_be_bytes(*bytes));
    }
    value
}

/// A word from each of four items, or from a lone item in every lane.
#[inline(always)]
pub fn spread<T>(items: &[T], word: impl Fn(&T) -> u32) -> V {
    match items {
        [a, b, c, d] if cfg!(feature = "sign") => V::from_array([word(a), word(b), word(c), word(d)]),
        _ => all(word(&items[0])),
    }
}

pub fn xor(value: &mut [V], mask: &[V]) {
    for (word, mask) in value.iter_mut().zip(mask) {
        *word ^= *mask;
    }
}

/// Fills `out` with `n`-byte values, four at a time: `make(numbers, live, value)` computes the values so numbered.
pub fn generate(n: usize, out: &mut [u8], mut make: impl FnMut(V, usize, &mut [V])) {
    let mut value = EMPTY;
    with_words!(words = n / 4, {
        let (n, value) = (4 * words, &mut value[..words]);
        for (group, out) in out.chunks_mut(LANES * n).enumerate() {
            make(IOTA + all((group * LANES) as u32), out.len() / n, value);
            if out.len() == LANES * n {
                get_lanes(value, |lane, at, bytes| out[lane * n + at..][..16].copy_from_slice(bytes));
                continue;
            }
            for (lane, out) in out.chunks_exact_mut(n).enumerate() {
                get_lane(value, lane, out);
            }
        }
    });
}
