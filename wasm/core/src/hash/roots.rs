//! SHA-256's constants, worked out from their definition (FIPS 180-4, sections 4.2.2 and 5.3.3).
//! The table does not compress, so this is the smaller download for a thin verifier.

use core::sync::atomic::AtomicU32;
use core::sync::atomic::Ordering::Relaxed;

use wide::f64x2;

/// The first 32 bits of the fractions of each prime's square root and cube root.
static ROOTS: [[AtomicU32; 2]; 64] = [const { [AtomicU32::new(0), AtomicU32::new(0)] }; 64];

/// Must come before [`initial`] and [`constant`].
pub fn prepare() {
    if constant(63) != 0 {
        return;
    }
    let (mut found, mut number) = (0, 1u32);
    while found < ROOTS.len() {
        number += 1;
        let mut divisor = 2;
        while number % divisor != 0 {
            divisor += 1;
        }
        if divisor == number {
            // The cube root is where x = ∜(px) settles, by two bits a step. IEEE 754 fixes every bit of it.
            let prime = f64::from(number);
            let cube = (0..32).fold(prime, |x, _| sqrt(sqrt(prime * x)));
            let fraction = |root: f64| (root * 4294967296.0) as u64 as u32;
            ROOTS[found][0].store(fraction(sqrt(prime)), Relaxed);
            ROOTS[found][1].store(fraction(cube), Relaxed);
            found += 1;
        }
    }
}

/// `core` has no square root but a vector's.
#[inline(always)]
fn sqrt(x: f64) -> f64 {
    f64x2::from_array([x, x]).sqrt().to_array()[0]
}

#[inline(always)]
pub fn initial(i: usize) -> u32 {
    ROOTS[i][0].load(Relaxed)
}

#[inline(always)]
pub fn constant(t: usize) -> u32 {
    ROOTS[t][1].load(Relaxed)
}

#[test]
fn are_the_tables() {
    prepare();
    assert_eq!(core::array::from_fn(initial), super::constants::IV256);
    assert_eq!(core::array::from_fn(constant), super::constants::K256);
}
