//! Verification in two steps, so that the caller can hash a long message by itself, in any way:
//! [`plan`] checks the sizes and says what to hash, and [`check`] takes the digest.

use crate::hash::Function;
use crate::lanes::{LANES, MAX_N};
use crate::set::{HSS, LMS, SPHINCS, Spec, XMSS, XMSSMT};
use crate::{THIN, lms, sphincs, xmss};

/// The signatures that one [`check`] can take.
pub const BATCH: usize = if cfg!(feature = "sign") { LANES } else { 1 };

/// The digest is `function(prefix ‖ message ‖ suffix)`, cut to `digest_bytes`. JavaScript reads these fields.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Plan {
    pub function: Function,
    pub digest_bytes: u32,
    pub prefix_bytes: u32,
    pub suffix_bytes: u32,
    /// The set that the key, and for HSS's lower levels the signature, turned out to be.
    pub spec: Spec,
    /// The prefix, then the suffix.
    pub bytes: [u8; 4 * MAX_N],
}

impl Plan {
    pub fn start(&mut self, function: Function, digest_bytes: usize) {
        (self.function, self.digest_bytes, self.prefix_bytes, self.suffix_bytes) =
            (function, digest_bytes as u32, 0, 0);
    }

    /// Extends the prefix.
    #[cfg_attr(any(feature = "xmss", feature = "lms"), inline(never))]
    pub fn put(&mut self, bytes: &[u8]) {
        self.bytes[self.prefix_bytes as usize..][..bytes.len()].copy_from_slice(bytes);
        self.prefix_bytes += bytes.len() as u32;
    }

    pub fn prefix(&self) -> &[u8] {
        &self.bytes[..self.prefix_bytes as usize]
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Refusal {
    MalformedSignature = 1,
    MalformedKey = 2,
    /// The set exists, but not in this build.
    NotBuilt = 3,
}

/// A key and signature that [`plan`] accepted, and the digest that it asked for.
#[derive(Clone, Copy)]
pub struct Claim<'a> {
    pub key: &'a [u8],
    pub signature: &'a [u8],
    /// At least [`MAX_N`] bytes, of which the plan's `digest_bytes` count.
    pub digest: &'a [u8],
}

const SPHINCS_BUILT: bool = cfg!(any(feature = "slh-dsa", feature = "sphincs-plus"));

/// A constant in a thin verifier with one family.
#[inline(always)]
fn family(spec: &Spec) -> u8 {
    if THIN && !cfg!(any(feature = "xmss", feature = "lms")) { SPHINCS } else { spec[0] }
}

/// Of a stateful `spec`, only the family counts: the key gives the rest.
pub fn plan(spec: &Spec, key: &[u8], signature: &[u8], plan: &mut Plan) -> Result<(), Refusal> {
    match family(spec) {
        XMSS | XMSSMT if cfg!(feature = "xmss") => xmss::verify::plan(spec[0], key, signature, plan),
        LMS | HSS if cfg!(feature = "lms") => lms::verify::plan(spec[0], key, signature, plan),
        SPHINCS if SPHINCS_BUILT => sphincs::verify::plan(spec, key, signature, plan),
        #[cfg(feature = "research")]
        5.. => crate::research::plan(spec, key, signature, plan),
        _ => Err(Refusal::NotBuilt),
    }
}

/// Whether all of one or four claims hold. Their plans must have given the same `spec`.
pub fn check(spec: &Spec, claims: &[Claim]) -> bool {
    let claims = if BATCH > 1 { claims } else { &claims[..1] };
    let verdict = match family(spec) {
        XMSS | XMSSMT if cfg!(feature = "xmss") => xmss::verify::check(spec[0], claims),
        LMS | HSS if cfg!(feature = "lms") => lms::verify::check(spec[0], claims),
        SPHINCS if SPHINCS_BUILT => sphincs::verify::check(spec, claims),
        #[cfg(feature = "research")]
        5.. => crate::research::scheme(spec).map(|scheme| scheme.check(claims)),
        _ => None,
    };
    verdict == Some(true)
}

/// The big-endian integer in up to eight bytes.
#[cfg_attr(not(feature = "sign"), inline(never))]
pub fn to_int(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0, |value, byte| value << 8 | u64::from(*byte))
}

/// Whether a root that was found starts with the key's.
pub fn is_root(found: &[u8; MAX_N], root: &[u8]) -> bool {
    root.iter().zip(found).fold(0, |difference, (a, b)| difference | (a ^ b)) == 0
}
