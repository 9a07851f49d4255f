//! The tweakable hashes F, H, T and PRF, and their addresses (FIPS 205, sections 4.2 and 11).

use bytemuck::Zeroable;

use super::params::Params;
use super::wots_c;
use crate::THIN;
use crate::hash::Hasher;
use crate::lanes::{EMPTY, LANES, V, Value, ZERO, all, spread, with_words, xor};
use crate::ots::MAX_BYTES;
use crate::ots::encoding::{self, Digits};
use crate::scheme::{Link, Nodes, Place, Scheme, Winternitz};
use crate::tree::NO_CHILDREN;
use crate::tree::path::absorb_rows;
use crate::verify::BATCH;

#[derive(Clone, Copy)]
#[repr(u32)]
pub enum Kind {
    WotsHash = 0,
    WotsKey = 1,
    Tree = 2,
    ForsTree = 3,
    ForsRoots = 4,
    #[cfg(feature = "sign")]
    WotsPrf = 5,
    #[cfg(feature = "sign")]
    ForsPrf = 6,
    WotsDigest = 7,
}

/// An address's type and its last three words.
#[derive(Clone, Copy)]
pub struct Address(pub Kind, pub [V; 3]);

/// Where F and H are one function, one hasher serves both.
const HASHERS: usize =
    if cfg!(any(feature = "sha512", feature = "haraka", feature = "sign")) { 2 } else { 1 };

pub struct Hashing {
    pub params: Params,
    /// While set, `parents` makes the nodes of this FORS key pair.
    pub fors: Option<u32>,
    seed: Value,
    /// The address's layer and tree words.
    tree: [V; 3],
    /// For one value (F), and for more (H and T), with the seed committed.
    seeded: [Hasher; HASHERS],
    /// For the robust sets' masks, with the bare seed committed.
    masker: [Hasher; cfg!(feature = "sphincs-plus") as usize],
}

impl Hashing {
    #[inline(always)]
    pub fn new(params: Params) -> Self {
        Self {
            params,
            fors: None,
            seed: EMPTY,
            tree: Zeroable::zeroed(),
            seeded: Zeroable::zeroed(),
            masker: Zeroable::zeroed(),
        }
    }

    /// The hasher of F, or of H and T if `wide`.
    #[inline(always)]
    pub fn seeded(&mut self, wide: bool) -> &mut Hasher {
        &mut self.seeded[usize::from(wide) & (HASHERS - 1)]
    }

    /// That hasher, with the seed and all but two bytes of the address marked.
    #[cfg_attr(feature = "sign", inline(always))]
    pub fn begin(&mut self, wide: bool, live: usize, at: &Address) -> &mut Hasher {
        let hasher = &mut self.seeded[usize::from(wide) & (HASHERS - 1)];
        hasher.set_live(live);
        begin(self.params.is_sha2(), &self.tree, hasher, at);
        hasher
    }

    /// The robust variant's bitmask for an address (SPHINCS+ r3.1, section 7.2).
    pub fn mask(&mut self, wide: bool, live: usize, at: &Address, out: &mut [V]) {
        if self.params.is_haraka() {
            // The seed is in the round constants, so the mask is the plain hash of the address.
            let hasher = self.begin(wide, live, at);
            hasher.push_bytes(at.1[2], 2);
            return hasher.digest(out);
        }
        let function = self.seeded(wide).function();
        let hasher = self.masker.first_mut().unwrap();
        if THIN || hasher.length() == 0 || hasher.function() != function {
            hasher.reset(function);
            hasher.push(&self.seed[..self.params.ots().n / 4]);
            hasher.commit();
        }
        hasher.set_live(live);
        begin(self.params.is_sha2(), &self.tree, hasher, at);
        hasher.push_bytes(at.1[2], 2);
        hasher.mark();
        expand(hasher, out);
    }

    /// Masks one or two values, if the set is robust.
    #[inline(always)]
    pub fn apply_mask(&mut self, live: usize, at: &Address, input: &mut [V]) {
        if self.params.is_robust() {
            // Room for two values, since n is at most 32.
            let mut mask = EMPTY;
            self.mask(4 * input.len() > self.params.ots().n, live, at, &mut mask[..input.len()]);
            xor(input, &mask);
        }
    }

    /// F or PRF of one value, or H of two, without a mask.
    pub fn hash(&mut self, live: usize, at: &Address, input: &[V], out: &mut [V]) {
        let hasher = self.begin(input.len() > out.len(), live, at);
        hasher.push_bytes(at.1[2], 2);
        with_words!(words = input.len(), { hasher.push(&input[..words]) });
        hasher.digest(out);
    }

    /// T of each live lane's share of `rows`.
    pub fn compress(&mut self, live: usize, at: &Address, rows: &[u8], out: &mut [V]) {
        let mut hasher = *self.begin(true, live, at);
        hasher.push_bytes(at.1[2], 2);
        if self.params.is_robust() {
            let mut mask = [ZERO; MAX_BYTES / 4];
            self.mask(true, live, at, &mut mask[..rows.len() / live / 4]);
            absorb_rows(&mut hasher, rows, &mask);
        } else {
            absorb_rows(&mut hasher, rows, &[]);
        }
        hasher.digest(out);
    }
}

/// Marks all but the last two bytes of an address. SHA-2 takes the 22-byte form (section 11.2).
#[cfg_attr(feature = "sign", inline(always))]
fn begin(sha2: bool, &[layer, high, low]: &[V; 3], hasher: &mut Hasher, at: &Address) {
    let (kind, [first, second, third]) = (all(at.0 as u32), at.1);
    if sha2 && THIN {
        // A field at a time: less code than packing them.
        hasher.clear();
        hasher.push_bytes(layer, 1);
        hasher.push_bytes(high, 4);
        hasher.push_bytes(low, 4);
        hasher.push_bytes(kind, 1);
        hasher.push(&at.1);
        hasher.retract(2);
        hasher.mark();
    } else if sha2 {
        hasher.begin(&[
            layer << 24u32 | high >> 8u32,
            high << 24u32 | low >> 8u32,
            low << 24u32 | kind << 16u32 | first >> 16u32,
            first << 16u32 | second >> 16u32,
            second << 16u32 | third >> 16u32,
        ]);
    } else {
        hasher.begin(&[layer, ZERO, high, low, kind, first, second]);
        hasher.push_bytes(third >> 16u32, 2);
        hasher.mark();
    }
}

/// Output of any length, for an input that is all committed or marked: MGF1 (RFC 8017, appendix B.2.1) for SHA-2,
/// and otherwise the sponge's own.
pub fn expand(hasher: &mut Hasher, out: &mut [V]) {
    if hasher.function().is_sponge() {
        return hasher.digest(out);
    }
    let words = hasher.function().block_words() / 2;
    for (counter, out) in out.chunks_mut(words).enumerate() {
        hasher.push(&[all(counter as u32)]);
        hasher.digest(out);
    }
}

impl Scheme for Hashing {
    fn winternitz(&self) -> Winternitz {
        self.params.ots()
    }

    fn select(&mut self, places: &[Place]) {
        self.tree = [
            spread(places, |place| place.layer),
            spread(places, |place| (place.tree >> 32) as u32),
            spread(places, |place| place.tree as u32),
        ];
        if BATCH > 1 || self.params.is_robust() {
            let seed = Place::seeds(places);
            if self.seed != seed {
                self.seed = seed;
                for hasher in self.seeded[..1].iter_mut().chain(&mut self.masker) {
                    hasher.reset(self.params.functions()[0]);
                }
            }
        }
        if self.seeded[0].length() > 0 {
            return;
        }
        for (hasher, function) in self.seeded.iter_mut().zip(self.params.functions()) {
            hasher.reset(function);
            #[cfg(feature = "haraka")]
            if self.params.is_haraka() {
                hasher.absorb(&crate::hash::haraka::key_block(&places[0].seed[..self.params.ots().n]));
                continue;
            }
            Place::commit_seeds(places, hasher);
            if self.params.is_sha2() {
                // SHA-2 pads the seed with zeros to a whole block.
                let zeros = NO_CHILDREN;
                hasher.push(&zeros[self.params.ots().n / 4..function.block_words()]);
                hasher.commit();
            }
        }
    }

    fn encode(&mut self, leaf: u32, message: &[u8], counter: u32, digits: &mut Digits) -> bool {
        if self.params.is_compressed() {
            return wots_c::encode(self, leaf, message, counter, digits);
        }
        encoding::with_checksum(self.params.ots(), message, digits);
        true
    }

    #[cfg(feature = "sign")]
    fn find_counter(&mut self, leaf: u32, message: &[u8]) -> u32 {
        if self.params.is_compressed() { wots_c::find_counter(self, leaf, message) } else { 0 }
    }

    #[cfg(feature = "sign")]
    fn starts(&mut self, secret: &[u8], leaf: u32, out: &mut [u8]) {
        let secret = &crate::lanes::splat(secret)[..secret.len() / 4];
        crate::lanes::generate(self.params.ots().n, out, |chain, live, value| {
            // PRF has the input of a chain's first step.
            value.iter_mut().zip(secret).for_each(|(word, secret)| *word = *secret);
            self.begin(false, live, &Address(Kind::WotsPrf, [all(leaf), chain, ZERO]))
                .chain(ZERO, 2, 1, value);
        });
    }

    /// Algorithm 5.
    fn steps(&mut self, from: Link, count: u32, value: &mut [V]) {
        let address = |position| Address(Kind::WotsHash, [from.leaf, from.chain, position]);
        if !self.params.is_robust() {
            return self.begin(false, LANES, &address(ZERO)).chain(from.position, 2, count, value);
        }
        for step in 0..count {
            let at = address(from.position + all(step));
            self.apply_mask(LANES, &at, value);
            self.begin(false, LANES, &at).chain(at.1[2], 2, 1, value);
        }
    }

    #[cfg(feature = "sign")]
    fn walk_in_lockstep(&mut self, leaf: u32, span: crate::ots::chains::Span, values: &mut [u8]) -> bool {
        super::lockstep::walk(self, leaf, span, values)
    }

    fn leaves(&mut self, at: Nodes, ends: &mut [u8], out: &mut [V]) {
        self.compress(at.live, &Address(Kind::WotsKey, [at.index, ZERO, ZERO]), ends, out);
    }

    fn parents(&mut self, at: Nodes, children: &mut [V], out: &mut [V]) {
        let kind = if self.fors.is_some() { Kind::ForsTree } else { Kind::Tree };
        let address = Address(kind, [all(self.fors.unwrap_or(0)), all(at.height), at.index]);
        self.apply_mask(at.live, &address, children);
        if cfg!(feature = "sign") && self.params.is_sha2() && children.len() == 8 {
            // In SHA-256, this is a chain's step on a value of twice the length.
            self.begin(true, at.live, &address).chain(at.index, 2, 1, children);
            return out[..4].copy_from_slice(&children[..4]);
        }
        self.hash(at.live, &address, children, out);
    }
}
