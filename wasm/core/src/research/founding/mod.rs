//! The two schemes that predate the standards: XMSS as first published, and the bounded-leakage Merkle engine.
//! `docs/founding-schemes.md` gives their bytes, and says where a paper left a choice.
//!
//! ```text
//! spec        family, function, H, w - 1, forward-secure
//! seed        the secret ‖ the bitmasks
//! public key  root ‖ the bitmasks
//! signature   index (three bytes) ‖ chains ‖ path
//! ```
//! Both sign a 256-bit message, which here is `SHA-256(root ‖ index ‖ message)`.

mod leakage;
mod prf;
mod xmss;

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use self::prf::Prf;
use super::Research;
use crate::forward::Generator;
use crate::hash::Function;
use crate::lanes::{EMPTY, V, get_lane};
use crate::ots::MAX_CHAINS;
use crate::ots::chains::{self, Span};
use crate::scheme::{Nodes, Scheme, Winternitz};
use crate::set::Spec;
use crate::sign::{Description, Family, Parts, Stateful, Tree};
use crate::tree::path::climb;
use crate::verify::{Claim, Plan, Refusal, to_int};

pub const XMSS_2011: u8 = 6;
pub const BOUNDED_LEAKAGE: u8 = 7;

const INDEX_BYTES: usize = 3;
const MESSAGE_BYTES: usize = 32;

#[derive(Clone, Copy)]
pub struct Set {
    family: u8,
    /// Whether the pseudorandom function is AES-128, or is built from SHA-256.
    aes: bool,
    height: u32,
    /// Its `n` is the size of a node. A shorter chain value is padded with zeros.
    ots: Winternitz,
    forward: bool,
}

impl Set {
    pub fn from_spec(spec: &Spec) -> Option<Self> {
        let [family, function, height, last, forward] = *spec.first_chunk()?;
        let w = u32::from(last) + 1;
        let (aes, ots) = match (family, function) {
            (XMSS_2011, 0) => (false, xmss::winternitz(32, w)),
            (XMSS_2011, 1) => (true, xmss::winternitz(16, w)),
            (_, 0) => (true, leakage::winternitz(32, w)),
            _ => (true, leakage::winternitz(20, w)),
        };
        (ots.chains <= MAX_CHAINS).then_some(Self {
            family,
            aes,
            height: height.into(),
            ots,
            forward: forward == 1,
        })
    }

    /// The bytes in the secret, and in a value on a chain.
    fn secret_bytes(&self) -> usize {
        if self.aes { 16 } else { 32 }
    }

    fn mask_bytes(&self) -> usize {
        let levels = self.height + xmss::l_tree_height(self.ots);
        if self.family == XMSS_2011 { 2 * self.ots.n * levels as usize } else { 0 }
    }

    fn scheme(&self, masks: &[u8]) -> Box<dyn Scheme> {
        match self.family {
            XMSS_2011 => Box::new(xmss::Hashing::new(self, masks)),
            _ => Box::new(leakage::Engine::new(self.ots)),
        }
    }

    fn plan_digest(&self, key: &[u8], index: &[u8], plan: &mut Plan) {
        plan.start(Function::SHA256, MESSAGE_BYTES);
        plan.put(&key[..self.ots.n]);
        plan.put(index);
    }

    fn digits(&self, scheme: &mut dyn Scheme, digest: &[u8]) -> [u32; MAX_CHAINS] {
        let mut digits = [0; MAX_CHAINS];
        scheme.encode(0, &digest[..MESSAGE_BYTES], 0, &mut digits);
        digits
    }

    fn holds(&self, Claim { key, signature, digest }: &Claim) -> bool {
        let (n, leaf) = (self.ots.n, to_int(&signature[..INDEX_BYTES]) as u32);
        let (root, masks) = key.split_at(n);
        let (values, path) = signature[INDEX_BYTES..].split_at(self.ots.chains * self.secret_bytes());
        let scheme = &mut *self.scheme(masks);
        let mut ends = vec![0; self.ots.bytes()];
        for (end, value) in ends.chunks_mut(n).zip(values.chunks(self.secret_bytes())) {
            end[..value.len()].copy_from_slice(value);
        }
        let digits = self.digits(scheme, digest);
        chains::walk(scheme, leaf, Span::From(&digits), &mut ends);

        let (at, mut node, mut found) =
            (Nodes { height: 0, index: V::splat(leaf), live: 1 }, EMPTY, vec![0; n]);
        scheme.leaves(at, &mut ends, &mut node[..n / 4]);
        climb(scheme, at.index, &[path], &mut node[..n / 4]);
        get_lane(&node, 0, &mut found);
        found == root
    }
}

/// Writes `value`'s last digits in base `w`, the most significant first.
fn base_w(value: &[u8], w: u32, digits: &mut [u32]) {
    let mut value = value.to_vec();
    for digit in digits.iter_mut().rev() {
        *digit = value.iter_mut().fold(0, |rest, byte| {
            let dividend = rest << 8 | u32::from(*byte);
            *byte = (dividend / w) as u8;
            dividend % w
        });
    }
}

/// The digits of `message` in `digits[..count]`, then those of the sum of `top - digit`.
fn with_checksum(message: &[u8], w: u32, count: usize, top: u32, digits: &mut [u32]) {
    let (head, tail) = digits.split_at_mut(count);
    base_w(message, w, head);
    base_w(&head.iter().map(|digit| top - digit).sum::<u32>().to_be_bytes(), w, tail);
}

impl Family for Set {
    fn describe(&self) -> Description {
        Description {
            function: Function::SHA256,
            seed_bytes: self.secret_bytes() + self.mask_bytes(),
            key_bytes: self.ots.n + self.mask_bytes(),
            signature_bytes: INDEX_BYTES
                + self.ots.chains * self.secret_bytes()
                + self.height as usize * self.ots.n,
            levels: vec![(self.height, self.ots)],
            fors: [0; 3],
        }
    }

    fn tree(&self, seed: &[u8], _above: &[u32]) -> Tree {
        let (secret, masks) = seed.split_at(self.secret_bytes());
        Tree { scheme: self.scheme(masks), secret: secret.to_vec() }
    }

    fn public_key(&self, seed: &[u8], root: &[u8]) -> Vec<u8> {
        [root, &seed[self.secret_bytes()..]].concat()
    }

    fn inspect(&self, key: &[u8], signature: &[u8], digest: &[u8]) -> (Vec<u32>, Vec<u32>) {
        let digits = self.digits(&mut *self.scheme(&key[self.ots.n..]), digest);
        (vec![to_int(&signature[..INDEX_BYTES]) as u32], digits[..self.ots.chains].to_vec())
    }
}

impl Stateful for Set {
    fn randomizer(&self, _seed: &[u8], _position: &[u32]) -> Vec<u8> {
        Vec::new()
    }

    fn plan(&self, _seed: &[u8], key: &[u8], position: &[u32], _randomizer: &[u8], plan: &mut Plan) -> usize {
        self.plan_digest(key, &position[0].to_be_bytes()[4 - INDEX_BYTES..], plan);
        0
    }

    fn certificate(&self, _seed: &[u8], _position: &[u32], _path: &[u8], _child_root: &[u8]) -> Vec<u8> {
        unreachable!("there is one level")
    }

    fn sign(&self, seed: &[u8], position: &[u32], parts: Parts) -> Vec<u8> {
        let mut signature = position[0].to_be_bytes()[4 - INDEX_BYTES..].to_vec();
        for value in self.tree(seed, &[]).sign(position[0], parts.digest).0.chunks(self.ots.n) {
            signature.extend(&value[..self.secret_bytes()]);
        }
        [&signature, parts.path].concat()
    }

    fn generator(&self, _seed: &[u8]) -> Box<dyn Generator> {
        Box::new(Prf::new(self.aes))
    }
}

impl Research for Set {
    fn admit(&self, key: &[u8], signature: &[u8], plan: &mut Plan) -> Result<(), Refusal> {
        let sizes = self.describe();
        if key.len() != sizes.key_bytes {
            return Err(Refusal::MalformedKey);
        }
        if signature.len() != sizes.signature_bytes || to_int(&signature[..INDEX_BYTES]) >> self.height != 0 {
            return Err(Refusal::MalformedSignature);
        }
        self.plan_digest(key, &signature[..INDEX_BYTES], plan);
        Ok(())
    }

    fn check(&self, claims: &[Claim]) -> bool {
        claims.iter().all(|claim| self.holds(claim))
    }
}
