//! The machine words that the kernels are generic over: `u32` and `u64` for one lane, vectors for several.

use core::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr};

use bytemuck::cast;
use wide::{i16x8, u8x16, u64x2};

use crate::THIN;
use crate::lanes::{LANES, V, all};

pub trait Word:
    bytemuck::Pod
    + Add<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// The 32-bit words that make one of these.
    const SPAN: usize;
    /// The lanes that one of these holds.
    const WIDTH: usize;
    const ZERO: Self;

    /// Each lane gets `value`, cut to the word's size.
    fn splat(value: u64) -> Self;
    /// Reads `SPAN` words, most significant first, from the lanes that start at `lane`.
    fn read(words: &[V], lane: usize) -> Self;
    fn write(self, words: &mut [V], lane: usize);

    /// The start of `scratch`, as words of this kind.
    #[inline(always)]
    fn within<const N: usize>(scratch: &mut [V]) -> &mut [Self; N] {
        bytemuck::must_cast_slice_mut(scratch).first_chunk_mut().unwrap()
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self + other
    }

    #[inline(always)]
    fn rotr(self, by: u32) -> Self {
        (self >> by) | (self << (32 * Self::SPAN as u32 - by))
    }

    /// Moves byte `from(i)` of each word to byte `i`, counting from the low end: one shuffle in a vector.
    #[inline(always)]
    fn pick_bytes(self, from: impl Fn(usize) -> usize) -> Self {
        let size = 4 * Self::SPAN;
        if Self::WIDTH == 1 || !cfg!(target_feature = "simd128") {
            let byte = |i: usize| (self >> (8 * from(i)) as u32 & Self::splat(0xff)) << (8 * i) as u32;
            return (0..size).fold(Self::ZERO, |word, i| word | byte(i));
        }
        let mut order = [0; 16];
        unroll!(i in [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15] { order[i] = (i - i % size + from(i % size)) as u8 });
        if THIN {
            return cast(cast::<_, u8x16>(self).shuffle(u8x16::from_array(order)));
        }
        // V8 builds the operand of an `i8x16.shuffle` anew at each use, but keeps a swizzle's constant in a register.
        // LLVM would turn the one into the other if it saw the constant. This product by one hides it until wasm-opt.
        cast(cast::<_, u8x16>(self).shuffle(cast(cast::<_, i16x8>(order).mul_scale_round_n(i16::MAX))))
    }

    #[inline(always)]
    fn rotr_byte(self) -> Self {
        self.pick_bytes(|i| (i + 1) % (4 * Self::SPAN))
    }

    #[inline(always)]
    fn swap_bytes(self) -> Self {
        self.pick_bytes(|i| 4 * Self::SPAN - 1 - i)
    }
}

impl Word for u32 {
    const SPAN: usize = 1;
    const WIDTH: usize = 1;
    const ZERO: Self = 0;

    #[inline(always)]
    fn splat(value: u64) -> Self {
        value as u32
    }
    #[inline(always)]
    fn read(words: &[V], lane: usize) -> Self {
        words[0].as_array()[lane % LANES]
    }
    #[inline(always)]
    fn write(self, words: &mut [V], lane: usize) {
        // Beside vector code, this is the only live lane, and a store of it alone would stall the next load.
        if super::SIMD { words[0] = all(self) } else { words[0].as_mut_array()[lane % LANES] = self }
    }
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self.wrapping_add(other)
    }
}

impl Word for V {
    const SPAN: usize = 1;
    const WIDTH: usize = LANES;
    const ZERO: Self = V::splat(0);

    #[inline(always)]
    fn splat(value: u64) -> Self {
        all(value as u32)
    }
    #[inline(always)]
    fn read(words: &[V], _: usize) -> Self {
        words[0]
    }
    #[inline(always)]
    fn write(self, words: &mut [V], _: usize) {
        words[0] = self;
    }
}

impl Word for u64 {
    const SPAN: usize = 2;
    const WIDTH: usize = 1;
    const ZERO: Self = 0;

    #[inline(always)]
    fn splat(value: u64) -> Self {
        value
    }
    #[inline(always)]
    fn read(words: &[V], lane: usize) -> Self {
        u64::from(u32::read(words, lane)) << 32 | u64::from(u32::read(&words[1..], lane))
    }
    #[inline(always)]
    fn write(self, words: &mut [V], lane: usize) {
        words[0].as_mut_array()[lane % LANES] = (self >> 32) as u32;
        words[1].as_mut_array()[lane % LANES] = self as u32;
    }
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self.wrapping_add(other)
    }
}

/// Lanes `lane` and `lane + 1` of a word, as they lie in memory.
#[inline(always)]
fn pair(word: &V, lane: usize) -> V {
    cast(u64x2::from_array([bytemuck::cast_ref::<V, [u64; 2]>(word)[lane / 2 % 2], 0]))
}

impl Word for u64x2 {
    const SPAN: usize = 2;
    const WIDTH: usize = 2;
    const ZERO: Self = u64x2::splat(0);

    #[inline(always)]
    fn splat(value: u64) -> Self {
        u64x2::from_array([value, value])
    }
    #[inline(always)]
    fn read(words: &[V], lane: usize) -> Self {
        cast(pair(&words[1], lane).interleave_low(pair(&words[0], lane)))
    }
    #[inline(always)]
    fn write(self, words: &mut [V], lane: usize) {
        let halves: [u64; 2] = cast(cast::<_, V>(self).shuffle_consts::<1, 3, 0, 2>());
        unroll!(i in [0 1] { bytemuck::cast_mut::<V, [u64; 2]>(&mut words[i])[lane / 2 % 2] = halves[i] });
    }
}

/// Repeats a block with `$i` bound to each constant, whatever the optimiser thinks of unrolling.
macro_rules! unroll {
    ($i:ident in [$($n:literal)*] $body:block) => { $({ let $i: usize = $n; $body })* };
}
pub(crate) use unroll;
