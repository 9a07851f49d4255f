//! What a family tells the shared chain and tree code: how it hashes.

use crate::hash::Hasher;
use crate::lanes::{EMPTY, LANES, V, Value, set_lanes};
#[cfg(feature = "sign")]
use crate::ots::chains::Span;
use crate::ots::encoding::{self, Digits};
use crate::verify::BATCH;

/// The dimensions of a Winternitz one-time signature.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Winternitz {
    /// Bytes in a hash value.
    pub n: usize,
    /// Values on a chain, at most 256.
    pub w: u32,
    pub chains: usize,
}

impl Winternitz {
    /// Chains for `n` bytes in digits of `bits` bits, and for their checksum (RFC 8391, section 3.1.1).
    pub const fn with_checksum(n: usize, bits: u32) -> Self {
        let digits = 8 * n as u32 / bits;
        let checksum_digits = (digits * ((1 << bits) - 1)).ilog2() / bits + 1;
        Self { n, w: 1 << bits, chains: (digits + checksum_digits) as usize }
    }

    pub const fn bytes(self) -> usize {
        self.n * self.chains
    }
}

/// One Merkle tree of one key.
#[derive(Clone, Copy, Default)]
pub struct Place<'a> {
    /// The public value that makes the key's hashes its own: `SEED`, `I` or `PK.seed`.
    pub seed: &'a [u8],
    pub layer: u32,
    pub tree: u64,
}

impl Place<'_> {
    /// Each lane's seed.
    pub fn seeds(places: &[Self]) -> Value {
        let mut seeds = EMPTY;
        set_lanes(&mut seeds[..places[0].seed.len() / 4], LANES, |lane| places[lane % places.len()].seed);
        seeds
    }

    /// Appends each lane's seed to `hasher`, for good.
    #[inline(always)]
    pub fn commit_seeds(places: &[Self], hasher: &mut Hasher) {
        if BATCH == 1 {
            return hasher.absorb(places[0].seed);
        }
        hasher.push(&Self::seeds(places)[..places[0].seed.len() / 4]);
        hasher.commit();
    }
}

/// A point on a chain in each lane.
#[derive(Clone, Copy)]
pub struct Link {
    pub leaf: V,
    pub chain: V,
    pub position: V,
}

/// A node in each of `live` lanes.
#[derive(Clone, Copy)]
pub struct Nodes {
    /// Leaves are at 0.
    pub height: u32,
    pub index: V,
    pub live: usize,
}

/// The type of a scheme parameter. Families share one copy of the code, unless the build has only one.
#[cfg(any(feature = "standard", feature = "sign"))]
macro_rules! any_scheme {
    () => { dyn Scheme };
}
#[cfg(not(any(feature = "standard", feature = "sign")))]
macro_rules! any_scheme {
    () => { impl Scheme };
}
pub(crate) use any_scheme;

/// Values are `n / 4` words long, and hold four lanes.
pub trait Scheme {
    fn winternitz(&self) -> Winternitz;

    /// Puts every lane in one tree, or each of the four in its own.
    fn select(&mut self, places: &[Place]);

    /// Finds where each chain stops to sign `message`. False if this `counter` cannot sign it.
    fn encode(&mut self, _leaf: u32, message: &[u8], _counter: u32, digits: &mut Digits) -> bool {
        encoding::with_checksum(self.winternitz(), message, digits);
        true
    }

    /// The counter that `encode` wants for `message`.
    #[cfg(feature = "sign")]
    fn find_counter(&mut self, _leaf: u32, _message: &[u8]) -> u32 {
        0
    }

    /// Derives the secret starts of one leaf's chains.
    #[cfg(feature = "sign")]
    fn starts(&mut self, secret: &[u8], leaf: u32, out: &mut [u8]);

    /// Moves `value` forward by `count` steps.
    fn steps(&mut self, from: Link, count: u32, value: &mut [V]);

    /// Walks a leaf's chains by a [`crate::ots::lockstep::Plan`]. False, with nothing done, if none suits them.
    #[cfg(feature = "sign")]
    fn walk_in_lockstep(&mut self, _leaf: u32, _span: Span, _values: &mut [u8]) -> bool {
        false
    }

    /// Compresses the chain ends of each of the leaves, which follow one another in `ends` and may be overwritten.
    fn leaves(&mut self, at: Nodes, ends: &mut [u8], out: &mut [V]);

    /// Hashes two children, which may be overwritten, into the node `at`.
    fn parents(&mut self, at: Nodes, children: &mut [V], out: &mut [V]);
}
