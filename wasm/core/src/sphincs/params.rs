//! The sets of FIPS 205 (Table 2), which are those of SPHINCS+ r3.1, and of SPHINCS+C (the paper's Table II).

use crate::THIN;
use crate::hash::Function;
use crate::scheme::Winternitz;
use crate::set::{self, SPHINCS, Spec};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Variant {
    SlhDsa,
    Round3,
    Compressed,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hash {
    Sha2,
    Shake,
    Haraka,
}

/// For 128s, 128f, 192s, 192f, 256s and 256f: a tree's height, d, a and k.
const PLAIN: [[u8; 4]; 6] =
    [[9, 7, 12, 14], [3, 22, 6, 33], [9, 7, 14, 17], [3, 22, 8, 33], [8, 8, 14, 22], [4, 17, 9, 35]];
/// The same, then FORS+C's zero bits and lg w.
const COMPRESSED: [[u8; 6]; 6] = [
    [6, 11, 13, 9, 18, 7],
    [3, 21, 9, 19, 8, 4],
    [6, 11, 15, 13, 12, 7],
    [3, 21, 9, 30, 13, 4],
    [6, 11, 14, 19, 19, 6],
    [4, 16, 10, 34, 10, 4],
];

/// Without SHA-512 and Keccak, only the 128-bit SHA-2 sets remain, and n is a constant.
const ONLY_128: bool = !cfg!(any(feature = "sha512", feature = "keccak", feature = "haraka"));

/// A thin SLH-DSA verifier's JavaScript can spell no other variant, so the spec is not asked.
pub const ONLY_SLH_DSA: bool = THIN && !cfg!(feature = "sphincs-plus");

/// The most FORS trees.
pub const MAX_K: usize = if cfg!(feature = "research") { 128 } else { 64 };

#[derive(Clone, Copy)]
pub struct Params {
    variant: Variant,
    hash: Hash,
    robust: bool,
    pub ots: Winternitz,
    /// The height of one hypertree layer.
    pub height: u32,
    pub d: u32,
    pub a: u32,
    pub k: usize,
    /// FORS+C: the digest bits that must be zero, in place of one more tree.
    pub fors_zeros: u32,
    /// WOTS+C: the top bits of its digest that must be zero, and the sum of its digits.
    pub wots_zeros: u32,
    pub wots_sum: u32,
}

const fn plain_ots(n: usize) -> Winternitz {
    Winternitz { n, w: 16, chains: 2 * n + 3 }
}

impl Params {
    #[inline(always)]
    pub fn from_spec(spec: &Spec) -> Option<Self> {
        #[cfg(feature = "research")]
        if spec[6] != 0 {
            return crate::research::sphincs::params(spec);
        }
        let [_, variant, hash, robust, n, fast, ..] = *spec;
        let (variant, robust, fast) = if ONLY_SLH_DSA { (0, 0, fast & 1) } else { (variant, robust, fast) };
        let variant = match variant {
            0 => Variant::SlhDsa,
            1 => Variant::Round3,
            2 => Variant::Compressed,
            _ => return None,
        };
        let hash = match hash {
            0 => Hash::Sha2,
            1 => Hash::Shake,
            2 => Hash::Haraka,
            _ => return None,
        };
        let (n, robust) = (usize::from(n), robust != 0);
        if ONLY_128 && (n != 16 || hash != Hash::Sha2) {
            return None;
        }
        let row = (n / 4 + usize::from(fast)).wrapping_sub(4);
        let [height, d, a, k] = *PLAIN.get(row).filter(|_| n % 8 == 0 && fast < 2)?;
        let ots = plain_ots(n);
        let plain = Self {
            variant,
            hash,
            robust,
            ots,
            height: height.into(),
            d: d.into(),
            a: a.into(),
            k: k.into(),
            fors_zeros: 0,
            wots_zeros: 0,
            wots_sum: 0,
        };
        match variant {
            // As constants, these two fields take less code to store.
            Variant::SlhDsa => (hash != Hash::Haraka && !robust).then_some(Self {
                variant: Variant::SlhDsa,
                robust: false,
                ..plain
            }),
            _ if !cfg!(feature = "sphincs-plus") => None,
            Variant::Round3 => Some(plain),
            _ if plain.is_haraka() => None,
            Variant::Compressed => (hash == Hash::Shake || (hash == Hash::Sha2 && !robust))
                .then(|| plain.compressed_as(COMPRESSED[row])),
        }
    }

    fn compressed_as(self, row: [u8; 6]) -> Self {
        let [height, d, a, k, fors_zeros, bits] = row.map(u32::from);
        let (n, w) = (self.ots.n, 1 << bits);
        let chains = 8 * n as u32 / bits;
        let spare = 8 * n as u32 % bits;
        // The authors' reference, which fixes the SHAKE sets, checks at most two of the spare bits.
        let wots_zeros = if self.hash == Hash::Shake { spare.min(2) } else { spare };
        let wots_sum = (chains * (w - 1)).div_ceil(2);
        let ots = Winternitz { n, w, chains: chains as usize };
        Self { ots, height, d, a, k: k as usize, fors_zeros, wots_zeros, wots_sum, ..self }
    }

    // These are constants in a build with one choice, so that the code for the others falls away.

    #[inline(always)]
    pub fn ots(&self) -> Winternitz {
        let n = if ONLY_128 { 16 } else { self.ots.n };
        if cfg!(feature = "sphincs-plus") { Winternitz { n, ..self.ots } } else { plain_ots(n) }
    }

    #[inline(always)]
    pub fn variant(&self) -> Variant {
        if cfg!(feature = "sphincs-plus") { self.variant } else { Variant::SlhDsa }
    }

    #[inline(always)]
    pub fn is_compressed(&self) -> bool {
        !self.is_haraka() && self.variant() == Variant::Compressed
    }

    #[inline(always)]
    pub fn is_haraka(&self) -> bool {
        cfg!(feature = "haraka")
            && (!cfg!(any(feature = "sha256", feature = "keccak")) || self.hash == Hash::Haraka)
    }

    #[inline(always)]
    pub fn is_robust(&self) -> bool {
        cfg!(feature = "sphincs-plus") && self.robust
    }

    #[inline(always)]
    pub fn is_sha2(&self) -> bool {
        cfg!(feature = "sha256") && (!cfg!(feature = "keccak") || self.hash == Hash::Sha2)
    }

    /// The function of F and PRF, and that of H, T and the message (FIPS 205, section 11).
    #[inline(always)]
    pub fn functions(&self) -> [Function; 2] {
        match self.hash {
            _ if ONLY_128 => [Function::SHA256; 2],
            Hash::Sha2 if self.ots.n == 16 => [Function::SHA256; 2],
            Hash::Sha2 => [Function::SHA256, Function::SHA512],
            Hash::Shake => [Function::SHAKE256; 2],
            Hash::Haraka => [Function::HARAKA, Function::HARAKA_SPONGE],
        }
    }

    pub fn counter_bytes(&self) -> usize {
        if self.is_compressed() { 4 } else { 0 }
    }

    pub fn fors_bytes(&self) -> usize {
        self.k * (1 + self.a as usize) * self.ots().n
    }

    pub fn layer_bytes(&self) -> usize {
        self.ots().bytes() + self.height as usize * self.ots().n + self.counter_bytes()
    }

    /// Where a layer's part of the signature starts.
    pub fn layer_start(&self, layer: u32) -> usize {
        self.ots().n + self.counter_bytes() + self.fors_bytes() + layer as usize * self.layer_bytes()
    }

    pub fn signature_bytes(&self) -> usize {
        self.layer_start(self.d)
    }
}

/// Every named set.
pub fn specs() -> impl Iterator<Item = Spec> {
    (0..3 * 3 * 6 * 2u8)
        .map(|i| set::spec(&[SPHINCS, i / 36, i / 12 % 3, i % 2, 16 + 8 * (i / 4 % 3), i / 2 % 2]))
        .filter(|spec| Params::from_spec(spec).is_some())
}
