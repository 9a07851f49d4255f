//! Verification (FIPS 205, Algorithms 13 and 20).

use super::digest::{self, Selection};
use super::fors;
use super::hashing::Hashing;
use super::params::{ONLY_SLH_DSA, Params, Variant};
use crate::lanes::MAX_N;
use crate::scheme::{Place, Scheme};
use crate::set::Spec;
use crate::tree::path::{self, Witness};
use crate::verify::{BATCH, Claim, Plan, Refusal, is_root, to_int};

pub fn plan(spec: &Spec, key: &[u8], signature: &[u8], plan: &mut Plan) -> Result<(), Refusal> {
    let built = |params: &Params| {
        let [short, wide] = params.functions();
        short.is_built()
            && wide.is_built()
            && (cfg!(feature = "slh-dsa") || params.variant() != Variant::SlhDsa)
    };
    let params = Params::from_spec(spec).filter(built).ok_or(Refusal::NotBuilt)?;
    let n = params.ots().n;
    // A thin SLH-DSA verifier does not read it back.
    if !ONLY_SLH_DSA {
        plan.spec = *spec;
    }
    if key.len() != 2 * n {
        return Err(Refusal::MalformedKey);
    }
    if signature.len() != params.signature_bytes() {
        return Err(Refusal::MalformedSignature);
    }
    digest::plan(&params, key, &signature[..n], plan);
    if params.is_compressed() {
        let counter = &signature[n..n + 4];
        if to_int(counter) == 0 {
            return Err(Refusal::MalformedSignature);
        }
        plan.put(counter);
        (plan.prefix_bytes, plan.suffix_bytes) = (plan.prefix_bytes - 4, 4);
    }
    Ok(())
}

/// Finds what a signature's digest selects, and leaves in `value` the FORS public key that it leads to.
/// The signature may end after its FORS part.
pub fn open_fors(
    hashing: &mut Hashing,
    key: &[u8],
    signature: &[u8],
    hash: &[u8],
    value: &mut [u8; MAX_N],
) -> Option<Selection> {
    let params = hashing.params;
    let n = params.ots().n;
    let selection = digest::select(&params, key, &signature[..n], hash)?;
    hashing.select(&[Place { seed: &key[..n], layer: 0, tree: selection.tree }]);
    fors::public_key(hashing, &selection, &signature[n + params.counter_bytes()..], value);
    Some(selection)
}

/// One layer's part of a signature, and where it stands.
pub fn read_layer<'a>(
    params: &Params,
    key: &'a [u8],
    signature: &'a [u8],
    selection: &Selection,
    layer: u32,
) -> (Place<'a>, Witness<'a>) {
    let (tree, leaf) = selection.on_layer(params, layer);
    let start = params.layer_start(layer);
    let (chains, rest) = signature[start..][..params.layer_bytes()].split_at(params.ots().bytes());
    let (path, counter) = rest.split_at(rest.len() - params.counter_bytes());
    (
        Place { seed: &key[..params.ots().n], layer, tree },
        Witness {
            leaf,
            counter: if params.is_compressed() { to_int(counter) as u32 } else { 0 },
            chains,
            path,
        },
    )
}

pub fn check(spec: &Spec, claims: &[Claim]) -> Option<bool> {
    let params = Params::from_spec(spec).unwrap();
    // Haraka's lanes share one key's round constants.
    if BATCH > 1 && params.is_haraka() && claims.len() > 1 {
        return Some(claims.iter().all(|claim| check(spec, &[*claim]) == Some(true)));
    }
    let mut hashing = Hashing::new(params);
    let (mut selections, mut values) = ([const { None }; BATCH], [[0; MAX_N]; BATCH]);
    for (i, claim) in claims.iter().enumerate() {
        selections[i] =
            Some(open_fors(&mut hashing, claim.key, claim.signature, claim.digest, &mut values[i])?);
    }
    let (mut places, mut witnesses) = ([Place::default(); BATCH], [Witness::default(); BATCH]);
    for layer in 0..params.d {
        for (i, claim) in claims.iter().enumerate() {
            (places[i], witnesses[i]) =
                read_layer(&params, claim.key, claim.signature, selections[i].as_ref()?, layer);
        }
        if !path::roots(&mut hashing, &places[..claims.len()], &witnesses[..claims.len()], &mut values) {
            return None;
        }
    }
    let n = params.ots().n;
    Some((0..claims.len()).all(|i| is_root(&values[i], &claims[i].key[n..][..n])))
}
