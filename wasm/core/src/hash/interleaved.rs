//! Keccak's words for a 32-bit machine, as JavaScript is: the even bits in the low half, and the odd ones in the high.
//! A rotation is then one of each half, where it would be four shifts.

use super::word::unroll;

/// One of the four steps that gather the even bits in the low sixteen. Each undoes itself.
#[inline(always)]
const fn exchange(half: u32, step: usize) -> u32 {
    let difference =
        (half ^ half >> (1 << step)) & [0x2222_2222, 0x0c0c_0c0c, 0x00f0_00f0, 0x0000_ff00][step];
    half ^ difference ^ difference << (1 << step)
}

/// Exchanges the low half's high sixteen bits with the high half's low ones.
#[inline(always)]
const fn cross([low, high]: [u32; 2]) -> [u32; 2] {
    [low & 0xffff | high << 16, low >> 16 | high & 0xffff_0000]
}

/// From the low and the high half of a plain word.
#[inline(always)]
pub const fn from_plain([mut low, mut high]: [u32; 2]) -> u64 {
    unroll!(step in [0 1 2 3] { (low, high) = (exchange(low, step), exchange(high, step)) });
    join(cross([low, high]))
}

#[inline(always)]
pub fn to_plain(word: u64) -> [u32; 2] {
    let [mut low, mut high] = cross(halves(word));
    unroll!(step in [3 2 1 0] { (low, high) = (exchange(low, step), exchange(high, step)) });
    [low, high]
}

#[inline(always)]
pub const fn halves(word: u64) -> [u32; 2] {
    [word as u32, (word >> 32) as u32]
}

#[inline(always)]
pub const fn join([low, high]: [u32; 2]) -> u64 {
    low as u64 | (high as u64) << 32
}

#[inline(always)]
pub fn rotr(word: u64, by: u32) -> u64 {
    let [even, odd] = halves(word);
    let (low, high) = if by.is_multiple_of(2) { (even, odd) } else { (odd, even) };
    join([low.rotate_right(by / 2), high.rotate_right(by.div_ceil(2))])
}

#[test]
fn rotates_as_plain_words_do() {
    for by in 0..64 {
        let word = 0x0123_4567_89ab_cdef_u64.wrapping_mul(u64::from(by) + 1);
        assert_eq!(join(to_plain(rotr(from_plain(halves(word)), by))), word.rotate_right(by));
    }
}
