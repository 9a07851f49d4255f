//! XMSS and XMSS^MT verification (RFC 8391, Algorithms 14 and 17).

use super::hashing::{Domain, Hashing};
use super::params::Params;
use crate::lanes::MAX_N;
use crate::scheme::Place;
use crate::tree::path::{self, Witness};
use crate::verify::{BATCH, Claim, Plan, Refusal, is_root, to_int};

fn params_of(family: u8, key: &[u8]) -> Option<Params> {
    Params::from_oid(family, to_int(key.get(..4)?) as u32)
}

/// `H_msg`'s input before the message (section 5.1).
pub fn plan_digest(params: &Params, key: &[u8], index: &[u8], r: &[u8], plan: &mut Plan) {
    let zeros = [0; MAX_N];
    plan.start(params.function, params.n);
    plan.put(&zeros[1..params.domain_bytes()]);
    plan.put(&[Domain::Message as u8]);
    plan.put(r);
    plan.put(&key[4..][..params.n]);
    plan.put(&zeros[index.len()..params.n]);
    plan.put(index);
}

pub fn plan(family: u8, key: &[u8], signature: &[u8], plan: &mut Plan) -> Result<(), Refusal> {
    let params = params_of(family, key)
        .filter(|params| params.key_bytes() == key.len())
        .ok_or(Refusal::MalformedKey)?;
    plan.spec = params.spec();
    if !params.function.is_built() {
        return Err(Refusal::NotBuilt);
    }
    if signature.len() != params.signature_bytes() {
        return Err(Refusal::MalformedSignature);
    }
    let (index, rest) = signature.split_at(params.index_bytes());
    if to_int(index) >> params.h != 0 {
        return Err(Refusal::MalformedSignature);
    }
    plan_digest(&params, key, index, &rest[..params.n], plan);
    Ok(())
}

pub fn check(family: u8, claims: &[Claim]) -> Option<bool> {
    let params = params_of(family, claims[0].key).unwrap();
    let (n, height, ots) = (params.n, params.tree_height(), params.winternitz());
    let mut hashing = Hashing::new(params, ots);
    let (mut places, mut witnesses) = ([Place::default(); BATCH], [Witness::default(); BATCH]);
    let mut values = [[0; MAX_N]; BATCH];
    for (value, claim) in values.iter_mut().zip(claims) {
        *value = *claim.digest.first_chunk().unwrap();
    }
    for layer in 0..params.d {
        for (i, claim) in claims.iter().enumerate() {
            let (index, rest) = claim.signature.split_at(params.index_bytes());
            let index = to_int(index) >> (layer * height);
            let part = &rest[n + layer as usize * params.layer_bytes()..][..params.layer_bytes()];
            let (chains, path) = part.split_at(ots.bytes());
            places[i] = Place { seed: &claim.key[4 + n..][..n], layer, tree: index >> height };
            witnesses[i] = Witness { leaf: index as u32 & ((1 << height) - 1), counter: 0, chains, path };
        }
        path::roots(&mut hashing, &places[..claims.len()], &witnesses[..claims.len()], &mut values);
    }
    Some((0..claims.len()).all(|i| is_root(&values[i], &claims[i].key[4..][..n])))
}
