//! Signing (FIPS 205, Algorithms 12, 18 and 19).
//!
//! Nearly all the work is in the FORS trees and the layers' authentication paths, which depend on the digest alone:
//! those are the *parts*, to be made in any order on any thread. [`Params::assemble`] then signs up the layers.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use super::hashing::Hashing;
use super::params::Params;
use super::verify::{open_fors, read_layer};
use super::{digest, fors};
use crate::hash::Hasher;
use crate::lanes::MAX_N;
use crate::ots::{self, MAX_CHAINS};
use crate::scheme::{Place, Scheme};
use crate::search::Goal;
use crate::sign::{Description, Family, Tree, flatten};
use crate::tree::{build, path};
use crate::verify::Plan;

/// A signature whose digest is known.
pub struct Job<'a> {
    pub seed: &'a [u8],
    pub key: &'a [u8],
    /// The signature's start: `R`, and SPHINCS+C's counter.
    pub head: &'a [u8],
    pub hash: &'a [u8],
}

impl Params {
    /// `SK.prf` as an HMAC key block (RFC 2104).
    fn hmac_block(&self, seed: &[u8], pad: u8) -> Vec<u8> {
        let mut block = seed[self.ots.n..2 * self.ots.n].to_vec();
        block.resize(4 * self.functions()[1].block_words(), 0);
        block.iter().map(|byte| byte ^ pad).collect()
    }

    /// The first pass over the message: `PRF_msg`, or for SHA-2 its inner hash.
    pub fn plan_randomizer(&self, seed: &[u8], opt_rand: &[u8], plan: &mut Plan) {
        let (n, function) = (self.ots.n, self.functions()[1]);
        if self.is_sha2() {
            plan.start(function, function.digest_bytes());
            plan.put(&self.hmac_block(seed, 0x36));
        } else {
            plan.start(function, n);
            #[cfg(feature = "haraka")]
            if self.is_haraka() {
                plan.put(&crate::hash::haraka::key_block(&seed[2 * n..]));
            }
            plan.put(&seed[n..2 * n]);
        }
        plan.put(opt_rand);
    }

    /// `R`, from the first pass's result.
    pub fn randomizer(&self, seed: &[u8], hash: &[u8]) -> Vec<u8> {
        let mut r = hash[..self.ots.n].to_vec();
        if self.is_sha2() {
            let mut outer = Hasher::new(self.functions()[1]);
            outer.live = 1;
            outer.absorb(&self.hmac_block(seed, 0x5c));
            outer.absorb(hash);
            outer.digest_bytes(&mut r);
        }
        r
    }

    /// The second pass.
    pub fn plan_digest(&self, key: &[u8], r: &[u8], plan: &mut Plan) {
        digest::plan(self, key, r, plan);
    }

    /// What FORS+C's counter must achieve.
    pub fn fors_goal(&self) -> Goal {
        let zeros = core::array::from_fn(|i| digest::zero_mask(self, i));
        Goal { digest_bytes: 8, digit_bits: 1, digits: 0, sum: 0, zeros }
    }

    fn hashing(&self, seed: &[u8], layer: u32, tree: u64) -> Hashing {
        let mut hashing = Hashing::new(*self);
        hashing.select(&[Place { seed: &seed[2 * self.ots.n..], layer, tree }]);
        hashing
    }

    /// The parts `first..end`, of the k FORS trees followed by the h nodes of the layers' paths.
    pub fn parts(&self, job: &Job, first: usize, end: usize) -> Option<Vec<u8>> {
        let secret = &job.seed[..self.ots.n];
        let selection = digest::select(self, job.key, &job.head[..self.ots.n], job.hash)?;
        let mut out = Vec::new();
        // Small trees go together, to fill the lanes near their roots.
        for indices in selection.indices[first.min(self.k)..end.min(self.k)].chunks((4096 >> self.a).max(1)) {
            out.extend(fors::sign(
                &mut self.hashing(job.seed, 0, selection.tree),
                secret,
                selection.leaf,
                indices,
            ));
        }
        let [mut node, end] = [first, end].map(|part| part.saturating_sub(self.k) as u32);
        while node < end {
            let (layer, level) = (node / self.height, node % self.height);
            let (tree, leaf) = selection.on_layer(self, layer);
            let hashing = &mut self.hashing(job.seed, layer, tree);
            // The lowest nodes go together, to fill the lanes.
            let nodes = match level {
                0 => build::path(hashing, secret, self.height.min(end - node), leaf),
                _ => build::sibling(hashing, secret, level, leaf),
            };
            node += (nodes.len() / self.ots.n) as u32;
            out.extend(nodes);
        }
        Some(out)
    }

    /// Signs each layer's root, which it gets by verifying the bytes written so far. So the leaves that sign are
    /// computed once, and the result has passed the verifier's own code. `None` if it does not end at `PK.root`.
    pub fn assemble(&self, job: &Job, parts: &[u8]) -> Option<Vec<u8>> {
        let n = self.ots.n;
        let (fors, paths) = parts.split_at(self.fors_bytes());
        let (mut signature, mut hashing) = ([job.head, fors].concat(), Hashing::new(*self));
        let (mut values, mut chains) = ([[0; MAX_N]], vec![0; self.ots.bytes()]);
        let selection = open_fors(&mut hashing, job.key, &signature, job.hash, &mut values[0])?;
        for (layer, path) in (0..).zip(paths.chunks(self.height as usize * n)) {
            let (tree, leaf) = selection.on_layer(self, layer);
            hashing.select(&[Place { seed: &job.key[..n], layer, tree }]);
            let counter = ots::sign(&mut hashing, &job.seed[..n], leaf, &values[0][..n], &mut chains);
            signature.extend([&chains, path, &counter.to_be_bytes()[..self.counter_bytes()]].concat());
            let (place, witness) = read_layer(self, job.key, &signature, &selection, layer);
            path::roots(&mut hashing, &[place], &[witness], &mut values).then_some(())?;
        }
        (signature.len() == self.signature_bytes() && values[0][..n] == job.key[n..]).then_some(signature)
    }
}

impl Family for Params {
    fn describe(&self) -> Description {
        Description {
            function: self.functions()[0],
            seed_bytes: 3 * self.ots.n,
            key_bytes: 2 * self.ots.n,
            signature_bytes: self.signature_bytes(),
            levels: vec![(self.height, self.ots); self.d as usize],
            fors: [self.k as u32, self.a, self.fors_zeros],
        }
    }

    fn tree(&self, seed: &[u8], above: &[u32]) -> Tree {
        let hashing = self.hashing(seed, self.d - 1 - above.len() as u32, flatten(above, self.height));
        Tree { scheme: Box::new(hashing), secret: seed[..self.ots.n].to_vec() }
    }

    fn public_key(&self, seed: &[u8], root: &[u8]) -> Vec<u8> {
        [&seed[2 * self.ots.n..], root].concat()
    }

    fn inspect(&self, key: &[u8], signature: &[u8], digest: &[u8]) -> (Vec<u32>, Vec<u32>) {
        let (mut hashing, mut digits, mut value) = (Hashing::new(*self), [0; MAX_CHAINS], [0; MAX_N]);
        let Some(selection) = open_fors(&mut hashing, key, signature, digest, &mut value) else {
            return Default::default();
        };
        let (_, witness) = read_layer(self, key, signature, &selection, 0);
        hashing.encode(witness.leaf, &value[..self.ots.n], witness.counter, &mut digits);
        (Vec::new(), digits[..self.ots.chains].to_vec())
    }
}
