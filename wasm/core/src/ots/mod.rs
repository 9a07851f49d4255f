//! Winternitz one-time signatures: a digit encoding, and hash chains.

pub mod chains;
pub mod encoding;
#[cfg(feature = "sign")]
pub mod lockstep;

/// The most chains in a one-time signature: LMS with W1 has 265.
pub const MAX_CHAINS: usize = 272;
/// The longest one-time signature, in bytes.
pub const MAX_BYTES: usize = 32 * MAX_CHAINS;

/// Signs `message` into `out`, and returns the counter that its encoding took.
#[cfg(feature = "sign")]
pub fn sign(
    scheme: &mut dyn crate::scheme::Scheme,
    secret: &[u8],
    leaf: u32,
    message: &[u8],
    out: &mut [u8],
) -> u32 {
    let mut digits = [0; MAX_CHAINS];
    let counter = scheme.find_counter(leaf, message);
    assert!(scheme.encode(leaf, message, counter, &mut digits));
    scheme.starts(secret, leaf, out);
    chains::walk(scheme, leaf, chains::Span::UpTo(&digits), out);
    counter
}
