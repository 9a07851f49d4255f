//! One round and one schedule word (FIPS 180-4, sections 4.1.2, 4.1.3, 6.2.2 and 6.4.2).
//!
//! WASM SIMD has no rotation, so each takes three instructions and the vector units are the limit. A rotation by
//! whole bytes is one shuffle, though, and the four-lane SHA-256 gets two of its rotations from others that way.

use bytemuck::cast;
use wide::u64x2;

use crate::THIN;
use crate::hash::constants::{K256, K512};
use crate::hash::roots;
use crate::hash::word::Word;
use crate::lanes::{LANES, V};

#[inline(always)]
pub const fn shares_rotations<W: Word>() -> bool {
    W::WIDTH == LANES && !THIN
}

#[inline(always)]
pub fn constant<W: Word>(t: usize, i: usize) -> W {
    W::splat(match W::SPAN {
        1 if THIN => roots::constant(t + i).into(),
        1 => K256[t..][i].into(),
        _ => K512[t..][i],
    })
}

/// Σ0 or Σ1.
#[inline(always)]
fn big_sigma<W: Word>(x: W, which: usize) -> W {
    let [p, q, r] = [[[2, 13, 22], [6, 11, 25]], [[28, 34, 39], [14, 18, 41]]][W::SPAN - 1][which];
    if shares_rotations::<W>() && which == 1 {
        // 25 = 6 + 8 + 11.
        let turned = x.rotr(6);
        let both = x ^ turned.rotr_byte();
        return turned ^ (both >> 11) ^ (both << 21);
    }
    match W::WIDTH {
        // A scalar rotation overwrites its operand, so nesting them saves copies.
        1 => (x ^ (x ^ x.rotr(r - q)).rotr(q - p)).rotr(p),
        _ => x.rotr(p) ^ x.rotr(q) ^ x.rotr(r),
    }
}

/// σ0 or σ1.
#[inline(always)]
pub fn small_sigma<W: Word>(x: W, which: usize) -> W {
    let [p, q, shift] = [[[7, 18, 3], [17, 19, 10]], [[1, 8, 7], [19, 61, 6]]][W::SPAN - 1][which];
    match W::WIDTH {
        1 => (x ^ x.rotr(q - p)).rotr(p) ^ (x >> shift),
        _ => x.rotr(p) ^ x.rotr(q) ^ (x >> shift),
    }
}

/// SHA-256's σ0 and σ1 of one word, from its rotation by 11: 18 = 11 + 7, and 19 = 11 + 8.
#[inline(always)]
pub fn small_sigmas<W: Word>(x: W) -> [W; 2] {
    let turned = x.rotr(11);
    [(x ^ turned).rotr(7) ^ (x >> 3), turned.rotr_byte() ^ x.rotr(17) ^ (x >> 10)]
}

/// `input` is h + K + W. The two rounds of a pair share the OR and the AND in their majorities.
/// A thin verifier has no pairs, so it takes the form that is one bit selection.
#[inline(always)]
pub fn round<W: Word>([a, b, c, d, e, f, g, _]: [W; 8], input: W, second: bool) -> [W; 8] {
    let t1 = input.plus(g ^ (e & (f ^ g))).plus(big_sigma(e, 1));
    let [x, y, z] = if second { [b, c, a] } else { [a, b, c] };
    let majority = if THIN { y ^ ((x ^ y) & (y ^ z)) } else { (x & y) | (z & (x | y)) };
    let t2 = big_sigma(a, 0).plus(majority);
    [t1.plus(t2), a, b, c, d.plus(t1), e, f, g]
}

/// Makes schedule word 16, given σ0 of word 1 and σ1 of word 14.
#[inline(always)]
pub fn expand<W: Word>(w: &mut [W], [sigma0, sigma1]: [W; 2]) -> W {
    w[16] = w[0].plus(sigma0).plus(w[9]).plus(sigma1);
    w[16]
}

/// The first four of one lane's words, as a vector.
#[inline(always)]
pub fn four(words: &[u32]) -> V {
    V::from_array(*words.first_chunk().unwrap())
}

/// Makes one lane's schedule words 16 to 19 in a vector, since its rounds keep the scalar units busy.
#[inline(always)]
pub fn expand_four(w: &mut [u32]) {
    let partial = four(w) + small_sigma(four(&w[1..]), 0) + four(&w[9..]);
    // A word that fills both halves of 64 bits is rotated by one shift.
    let sigma1 = |doubled: V| {
        let wide = cast::<_, u64x2>(doubled);
        cast::<_, V>(wide >> 17u32 ^ wide >> 19u32) ^ doubled >> 10u32
    };
    // The last two take σ1 of the first two.
    let low = partial + sigma1(four(&w[12..]).shuffle_consts::<2, 2, 3, 3>()).shuffle_consts::<0, 2, 0, 2>();
    let high = partial + sigma1(low.shuffle_consts::<0, 0, 1, 1>()).shuffle_consts::<0, 2, 0, 2>();
    let ([a, b, ..], [.., c, d]) = (low.to_array(), high.to_array());
    *w[16..].first_chunk_mut().unwrap() = V::from_array([a, b, c, d]).to_array();
}
