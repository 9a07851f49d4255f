//! Whole signatures, strung together from the core's steps as the TypeScript side does.

use bytemuck::Zeroable;
use merklesig_core::hash::Hasher;
use merklesig_core::set::{self, Spec};
use merklesig_core::sign::{self, Family, Parts};
use merklesig_core::sphincs::{params::Params, sign::Job};
use merklesig_core::tree::build::{self, leaf_level};
use merklesig_core::verify::{self, Claim, Plan, Refusal};

use super::noise;

/// The digest that a plan asks for, in the room that `check` wants.
pub fn digest(plan: &Plan, message: &[u8]) -> Vec<u8> {
    let (mut hasher, mut digest) = (Hasher::new(plan.function), vec![0; 128]);
    hasher.live = 1;
    let suffix = &plan.bytes[plan.prefix_bytes as usize..][..plan.suffix_bytes as usize];
    hasher.absorb(&[plan.prefix(), message, suffix].concat());
    hasher.digest_bytes(&mut digest[..plan.digest_bytes as usize]);
    digest
}

pub fn verify(spec: &Spec, key: &[u8], message: &[u8], signature: &[u8]) -> Result<bool, Refusal> {
    let mut plan = Plan::zeroed();
    verify::plan(spec, key, signature, &mut plan)?;
    Ok(verify::check(spec, &[Claim { key, signature, digest: &digest(&plan, message) }]))
}

pub struct Key {
    pub spec: Spec,
    pub seed: Vec<u8>,
    pub public: Vec<u8>,
    family: Box<dyn Family>,
}

fn root(family: &dyn Family, seed: &[u8], above: &[u32]) -> Vec<u8> {
    let (mut tree, (height, _)) = (family.tree(seed, above), family.describe().levels[above.len()]);
    leaf_level(&mut *tree.scheme, &tree.secret, 0, 1 << height).risen_to(&mut *tree.scheme, height)
}

impl Key {
    pub fn new(numbers: &[u8], label: usize) -> Self {
        let spec = set::spec(numbers);
        let family = sign::family(&spec).unwrap();
        let seed = noise(label, family.describe().seed_bytes);
        Self { spec, public: family.public_key(&seed, &root(&*family, &seed, &[])), seed, family }
    }

    pub fn path(&self, position: &[u32]) -> Vec<u8> {
        let (leaf, above) = position.split_last().unwrap();
        let (mut tree, (height, _)) =
            (self.family.tree(&self.seed, above), self.family.describe().levels[above.len()]);
        build::path(&mut *tree.scheme, &tree.secret, height, *leaf)
    }

    /// A stateful signature, given the lowest leaf's path.
    pub fn sign_at(&self, position: &[u32], path: &[u8], message: &[u8]) -> Vec<u8> {
        let (scheme, seed, mut plan) = (sign::stateful(&self.spec).unwrap(), &self.seed, Plan::zeroed());
        let certificate = |upper: &[u32]| {
            scheme.certificate(seed, upper, &self.path(upper), &root(&*self.family, seed, upper))
        };
        let certificates =
            &(1..position.len()).flat_map(|depth| certificate(&position[..depth])).collect::<Vec<u8>>();
        let randomizer = &scheme.randomizer(seed, position);
        scheme.plan(seed, &self.public, position, randomizer, &mut plan);
        let digest = &digest(&plan, message)[..plan.digest_bytes as usize];
        scheme.sign(seed, position, Parts { randomizer, digest, path, certificates })
    }

    /// An SLH-DSA or SPHINCS+ signature on an unframed message.
    pub fn sign_stateless(&self, message: &[u8]) -> Vec<u8> {
        let (params, mut plan) = (Params::from_spec(&self.spec).unwrap(), Plan::zeroed());
        let head = &noise(0, params.ots.n);
        params.plan_digest(&self.public, head, &mut plan);
        let job = Job { seed: &self.seed, key: &self.public, head, hash: &digest(&plan, message) };
        let parts = params.parts(&job, 0, params.k + (params.d * params.height) as usize).unwrap();
        params.assemble(&job, &parts).unwrap()
    }
}
