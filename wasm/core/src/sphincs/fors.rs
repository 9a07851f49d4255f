//! FORS, the few-time signature (FIPS 205, section 8). Its trees share the lanes.

use super::digest::Selection;
use super::hashing::{Address, Hashing, Kind};
use super::params::MAX_K;
use crate::hash::ONLY_SHA256;
use crate::lanes::{EMPTY, LANES, MAX_N, V, ZERO, all, get_lane, live_lanes, set_lane};
use crate::scheme::Nodes;
use crate::tree::path::climb;

/// Turns secrets into leaves.
fn to_leaves(hashing: &mut Hashing, keypair: u32, at: Nodes, secrets: &mut [V], out: &mut [V]) {
    let address = Address(Kind::ForsTree, [all(keypair), ZERO, at.index]);
    hashing.apply_mask(at.live, &address, secrets);
    hashing.hash(at.live, &address, secrets, out);
}

/// Algorithm 17. `hashing` is on the selected tree of layer 0.
pub fn public_key(hashing: &mut Hashing, selection: &Selection, signature: &[u8], out: &mut [u8; MAX_N]) {
    let (n, k) = (hashing.params.ots().n, hashing.params.k);
    let tree_bytes = (1 + hashing.params.a as usize) * n;
    let (mut secrets, mut node, mut roots) = (EMPTY, EMPTY, [0; MAX_K * 32]);
    let (secrets, node) = (&mut secrets[..n / 4], &mut node[..n / 4]);
    hashing.fors = Some(selection.leaf);
    let (mut paths, mut first) = ([signature; LANES], 0);
    let in_lockstep = cfg_select! {
        feature = "sign" => super::lockstep::fits_fors(&hashing.params),
        _ => false,
    };
    loop {
        let indices = selection.indices[first..].first_chunk().unwrap();
        // Where idle lanes run anyway, they take the bytes after the last tree, and their roots are left out.
        let live = if ONLY_SHA256 { LANES } else { live_lanes(k - first) };
        let at = Nodes { height: 0, index: V::from_array(*indices), live };
        for (lane, path) in paths[..at.live].iter_mut().enumerate() {
            let part = &signature[(first + lane) * tree_bytes..][..tree_bytes];
            set_lane(secrets, lane, part);
            *path = &part[n..];
        }
        to_leaves(hashing, selection.leaf, at, secrets, node);
        if !in_lockstep {
            climb(hashing, at.index, &paths[..at.live], node);
        }
        for lane in 0..at.live {
            get_lane(node, lane, &mut roots[(first + lane) * n..][..n]);
        }
        first += LANES;
        if first >= k {
            break;
        }
    }
    #[cfg(feature = "sign")]
    if in_lockstep {
        super::lockstep::climb_fors(hashing, selection, signature, &mut roots[..k * n]);
    }
    hashing.fors = None;
    hashing.compress(1, &Address(Kind::ForsRoots, [all(selection.leaf), ZERO, ZERO]), &roots[..k * n], node);
    get_lane(node, 0, out);
}

/// Algorithm 16, for some of the trees: each one's secret and path.
#[cfg(feature = "sign")]
pub fn sign(hashing: &mut Hashing, secret: &[u8], keypair: u32, indices: &[u32]) -> alloc::vec::Vec<u8> {
    use alloc::vec;
    use alloc::vec::Vec;

    use crate::lanes::{generate, splat};
    use crate::tree::build::Level;

    let (n, a) = (hashing.params.ots().n, hashing.params.a);
    let seed = &splat(secret)[..n / 4];
    let derive = |hashing: &mut Hashing, live, index, out: &mut [V]| {
        hashing.hash(live, &Address(Kind::ForsPrf, [all(keypair), ZERO, index]), seed, out);
    };
    let mut secrets = EMPTY;
    let secrets = &mut secrets[..n / 4];

    let mut parts: Vec<Vec<u8>> = vec![vec![0; n]; indices.len()];
    for (part, index) in parts.iter_mut().zip(indices) {
        derive(hashing, 1, all(*index), secrets);
        get_lane(secrets, 0, part);
    }
    let mut leaves = |hashing: &mut Hashing, first: u32, count: usize| {
        let mut nodes = vec![0; count * n];
        generate(n, &mut nodes, |number, live, out| {
            let at = Nodes { height: 0, index: all(first) + number, live };
            derive(hashing, live, at.index, secrets);
            to_leaves(hashing, keypair, at, secrets, out);
        });
        Level { height: 0, first, nodes }
    };
    hashing.fors = Some(keypair);
    let first = indices[0] >> a << a;
    if cfg!(feature = "research") && a > 16 {
        // So tall a tree comes alone. It is built a subtree at a time, since its leaves could take 512 MiB.
        const LOW: u32 = 12;
        let own = indices[0] >> LOW;
        leaves(hashing, own << LOW, 1 << LOW).paths(hashing, LOW, indices, &mut parts);
        let starts = (first..first + (1 << a)).step_by(1 << LOW);
        let nodes =
            starts.flat_map(|start| leaves(hashing, start, 1 << LOW).risen_to(hashing, LOW)).collect();
        Level { height: LOW, first: first >> LOW, nodes }.paths(hashing, a - LOW, &[own], &mut parts);
    } else {
        leaves(hashing, first, indices.len() << a).paths(hashing, a, indices, &mut parts);
    }
    hashing.fors = None;
    parts.concat()
}
