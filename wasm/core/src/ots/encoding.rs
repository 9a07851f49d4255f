//! From a digest to the position on each chain.

use super::MAX_CHAINS;
use crate::THIN;
use crate::scheme::Winternitz;

pub type Digits = [u32; MAX_CHAINS];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BitOrder {
    /// Most significant bit first, as all the standards read.
    Big,
    /// The bytes as one little-endian integer, from its low end.
    Little,
}

/// The big-endian integer in `count` bits, up to 64, from bit `start`.
#[inline(never)]
pub fn read_bits(bytes: &[u8], start: usize, count: u32) -> u64 {
    let (mut value, mut at) = (0, start);
    while at != start + count as usize {
        value = value << 1 | u64::from(bytes[at / 8] << (at % 8) >> 7);
        at += 1;
    }
    value
}

/// Cuts `bytes` into digits of up to 24 bits (FIPS 205, Algorithm 4).
pub fn base_2b(bytes: &[u8], bits: u32, order: BitOrder, digits: &mut [u32]) {
    let little = cfg!(feature = "sphincs-plus") && order == BitOrder::Little;
    if THIN && !little {
        // A bit at a time: less code.
        for (i, digit) in digits.iter_mut().enumerate() {
            *digit = read_bits(bytes, i * bits as usize, bits) as u32;
        }
        return;
    }
    let (mut next, mut pool, mut held) = (0, 0u32, 0);
    for digit in digits {
        while held < bits {
            let byte = u32::from(bytes[next]);
            pool = if little { pool | byte << held } else { pool << 8 | byte };
            (next, held) = (next + 1, held + 8);
        }
        held -= bits;
        *digit = if little { pool } else { pool >> held } & ((1 << bits) - 1);
        if little {
            pool >>= bits;
        }
    }
}

/// The message's digits, then their checksum's (RFC 8391, Algorithm 5; RFC 8554, Algorithm 2).
pub fn with_checksum(ots: Winternitz, message: &[u8], digits: &mut Digits) {
    let bits = ots.w.trailing_zeros();
    let (head, tail) = digits[..ots.chains].split_at_mut(8 * message.len() / bits as usize);
    base_2b(message, bits, BitOrder::Big, head);
    let mut checksum: u32 = head.iter().map(|digit| ots.w - 1 - digit).sum();
    for digit in tail.iter_mut().rev() {
        *digit = checksum & (ots.w - 1);
        checksum >>= bits;
    }
}
