//! LMS and HSS verification (RFC 8554, Algorithms 4b, 6a and 8).

use bytemuck::Zeroable;

use super::hashing::{D_MESG, Hashing};
use super::params::{ID_BYTES, MAX_LEVELS, Params};
use crate::hash::Hasher;
use crate::lanes::MAX_N;
use crate::scheme::Place;
use crate::set::{self, HSS};
use crate::tree::path::{self, Witness};
use crate::verify::{BATCH, Claim, Plan, Refusal, is_root, to_int};

fn word(bytes: &[u8], at: usize) -> u32 {
    to_int(&bytes[at..][..4]) as u32
}

/// The types of the LMS public key that `bytes` start with, if it is whole and they are a pair.
#[cfg_attr(not(feature = "sign"), inline(never))]
fn key_params(bytes: &[u8]) -> Option<Params> {
    let types = bytes.get(..8)?;
    Params::from_types(word(types, 0), word(types, 4)).filter(|params| params.key_bytes() <= bytes.len())
}

/// An LMS public key and a signature by it, each with whatever follows. Only [`plan`] takes one that may be malformed.
#[derive(Clone, Copy, Default)]
pub struct Level<'a> {
    key: &'a [u8],
    signature: &'a [u8],
}

impl<'a> Level<'a> {
    /// The number of levels, and the top one. Bare LMS is one level with no counts in front.
    pub fn top(family: u8, key: &'a [u8], signature: &'a [u8]) -> (usize, Self) {
        let (levels, skip) = if family == HSS { (word(key, 0), 4) } else { (1, 0) };
        (levels as usize, Self { key: &key[skip..], signature: &signature[skip.min(signature.len())..] })
    }

    /// The level of the key that this one signs.
    #[cfg_attr(not(feature = "sign"), inline(always))]
    pub fn below(self) -> Self {
        let mut below = Self { key: &self.signature[self.params().signature_bytes()..], ..self };
        below.signature = &below.key[below.params().key_bytes()..];
        below
    }

    #[cfg_attr(not(feature = "sign"), inline(always))]
    fn params(self) -> Params {
        Params { lms_type: word(self.key, 0), ots_type: word(self.key, 4) }
    }

    fn id(self) -> &'a [u8] {
        &self.key[8..][..ID_BYTES]
    }

    #[cfg_attr(not(feature = "sign"), inline(always))]
    pub fn witness(self) -> Witness<'a> {
        let params = self.params();
        let (chains, rest) = self.signature[8 + params.n()..].split_at(params.winternitz().bytes());
        let path = &rest[4..][..params.h() as usize * params.n()];
        Witness { leaf: word(self.signature, 0), counter: 0, chains, path }
    }

    #[cfg_attr(not(feature = "sign"), inline(always))]
    fn plan(self, params: Params, plan: &mut Plan) {
        plan_digest(params, self.id(), &self.signature[..4], &self.signature[8..][..params.n()], plan);
    }
}

/// `Q`'s input before the message.
#[cfg_attr(not(feature = "sign"), inline(never))]
pub fn plan_digest(params: Params, id: &[u8], leaf: &[u8], randomizer: &[u8], plan: &mut Plan) {
    plan.start(params.function(), params.n());
    plan.put(id);
    plan.put(leaf);
    plan.put(&D_MESG);
    plan.put(randomizer);
}

/// `Q` for a child's public key.
pub fn key_digest(plan: &mut Plan, child_key: &[u8], out: &mut [u8]) {
    plan.put(child_key);
    let mut hasher = Hasher::new(plan.function);
    hasher.set_live(1);
    hasher.absorb(plan.prefix());
    hasher.digest_bytes(out);
}

pub fn plan(family: u8, key: &[u8], signature: &[u8], plan: &mut Plan) -> Result<(), Refusal> {
    if key.len() < 4 {
        return Err(Refusal::MalformedKey);
    }
    let (levels, mut level) = Level::top(family, key, signature);
    let mut params = key_params(level.key)
        .filter(|params| params.key_bytes() == level.key.len() && (1..=MAX_LEVELS).contains(&levels))
        .ok_or(Refusal::MalformedKey)?;
    plan.spec = set::spec(&[family, levels as u8]);
    let mut number = 0;
    loop {
        plan.spec[2 + 4 * number..][..4].copy_from_slice(&params.numbers());
        if !params.function().is_built() {
            return Err(if number == 0 { Refusal::NotBuilt } else { Refusal::MalformedSignature });
        }
        let (own, rest) =
            level.signature.split_at_checked(params.signature_bytes()).ok_or(Refusal::MalformedSignature)?;
        if word(own, 0) >> params.h() != 0
            || word(own, 4) != params.ots_type
            || word(own, own.len() - params.h() as usize * params.n() - 4) != params.lms_type
        {
            return Err(Refusal::MalformedSignature);
        }
        number += 1;
        if number == levels {
            level.plan(params, plan);
            let counted = family != HSS || word(signature, 0) as usize == levels - 1;
            return if counted && rest.is_empty() { Ok(()) } else { Err(Refusal::MalformedSignature) };
        }
        params = key_params(rest).ok_or(Refusal::MalformedSignature)?;
        level = Level { key: rest, signature: &rest[params.key_bytes()..] };
    }
}

pub fn check(family: u8, claims: &[Claim]) -> Option<bool> {
    let (mut left, mut levels) = (0, [Level::default(); BATCH]);
    for (level, claim) in levels.iter_mut().zip(claims) {
        (left, *level) = Level::top(family, claim.key, claim.signature);
    }
    let (mut places, mut witnesses) = ([Place::default(); BATCH], [Witness::default(); BATCH]);
    let (mut values, mut roots, mut plan) = ([[0; MAX_N]; BATCH], [&[][..]; BATCH], Plan::zeroed());
    loop {
        let params = levels[0].params();
        left -= 1;
        for (i, claim) in claims.iter().enumerate() {
            let level = levels[i];
            (places[i].seed, witnesses[i]) = (level.id(), level.witness());
            (values[i], roots[i]) = (*claim.digest.first_chunk()?, &level.key[8 + ID_BYTES..][..params.n()]);
            if left > 0 {
                levels[i] = level.below();
                let child = &levels[i].key[..levels[i].params().key_bytes()];
                level.plan(params, &mut plan);
                key_digest(&mut plan, child, &mut values[i][..params.n()]);
            }
        }
        let (places, witnesses) = (&places[..claims.len()], &witnesses[..claims.len()]);
        path::roots(&mut Hashing::new(params), places, witnesses, &mut values);
        let holds = (0..claims.len()).all(|i| is_root(&values[i], roots[i]));
        if !holds || left == 0 {
            return Some(holds);
        }
    }
}
