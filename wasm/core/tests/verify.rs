//! The verifier's own checks, alone and four at a time. The signatures' bytes are held to the standards in `test/`.

mod common;

use bytemuck::Zeroable;
use common::noise;
use common::signed::{Key, digest, verify};
use merklesig_core::lanes::MAX_N;
use merklesig_core::ots::MAX_CHAINS;
use merklesig_core::scheme::Place;
use merklesig_core::set::{self, HSS, LMS, SPHINCS, XMSS, XMSSMT};
use merklesig_core::sign;
use merklesig_core::sphincs::{params::Params, sign::Job};
use merklesig_core::tree::path::{self, Witness};
use merklesig_core::verify::{self, Claim, Plan, Refusal};

const SETS: [&[u8]; 5] = [
    &[XMSSMT, 0, 24, 20, 4],
    &[LMS, 1, 1, 32, 5, 2],
    &[HSS, 3, 0, 24, 5, 4, 0, 24, 5, 1, 0, 24, 5, 2],
    &[SPHINCS, 0, 0, 0, 16, 1],
    &[SPHINCS, 1, 1, 1, 16, 1],
];

fn flipped(bytes: &[u8], at: usize) -> Vec<u8> {
    [&bytes[..at], &[bytes[at] ^ 1], &bytes[at + 1..]].concat()
}

/// Each label has its own key, index and message.
fn signed(set: &[u8], label: usize) -> (Key, Vec<u8>) {
    let key = Key::new(set, label);
    let position = &[31, 0, 17, 6, 1, 30, 9][label..][..if set[0] == XMSSMT { 4 } else { set[1].into() }];
    let message = &[label as u8];
    let signature = if set[0] == SPHINCS {
        key.sign_stateless(message)
    } else {
        key.sign_at(position, &key.path(position), message)
    };
    (key, signature)
}

#[test]
fn no_other_length_of_key_or_signature_is_admitted() {
    for set in SETS {
        let (Key { spec, public, .. }, signature) = signed(set, 0);
        let resized = |bytes: &[u8], length| [bytes, &[0; 40]].concat()[..length].to_vec();
        for length in 0..signature.len() + 40 {
            let expected =
                if length == signature.len() { Ok(true) } else { Err(Refusal::MalformedSignature) };
            assert_eq!(verify(&spec, &public, &[0], &resized(&signature, length)), expected, "{set:?}");
        }
        for length in (0..public.len() + 40).filter(|length| *length != public.len()) {
            assert_eq!(
                verify(&spec, &resized(&public, length), &[0], &signature),
                Err(Refusal::MalformedKey),
                "{set:?}"
            );
        }
    }
}

#[test]
fn four_claims_hold_only_if_each_does() {
    for set in SETS {
        let all: Vec<(Key, Vec<u8>)> = (0..4).map(|label| signed(set, label)).collect();
        let digests: Vec<Vec<u8>> = (all.iter().zip(0..))
            .map(|((key, signature), label)| {
                let mut plan = Plan::zeroed();
                verify::plan(&key.spec, &key.public, signature, &mut plan).unwrap();
                digest(&plan, &[label])
            })
            .collect();
        let claims: [Claim; 4] = std::array::from_fn(|i| Claim {
            key: &all[i].0.public,
            signature: &all[i].1,
            digest: &digests[i],
        });
        assert!(verify::check(&all[0].0.spec, &claims), "{set:?}");
        for (lane, claim) in claims.iter().enumerate() {
            let [key, early, late, digest] = [
                (claim.key, claim.key.len() - 1),
                (claim.signature, 70),
                (claim.signature, claim.signature.len() - 1),
                (claim.digest, 0),
            ]
            .map(|(bytes, at)| flipped(bytes, at));
            for wrong in [
                Claim { key: &key, ..*claim },
                Claim { signature: &early, ..*claim },
                Claim { signature: &late, ..*claim },
                Claim { digest: &digest, ..*claim },
            ] {
                let mut claims = claims;
                claims[lane] = wrong;
                assert!(!verify::check(&all[0].0.spec, &claims), "{set:?}, lane {lane}");
            }
        }
    }
}

#[test]
fn every_level_of_a_signature_counts() {
    for set in SETS {
        let (Key { spec, public, .. }, signature) = signed(set, 0);
        // Closer together than the shortest level is long.
        for at in (0..signature.len()).step_by(401) {
            assert_ne!(
                verify(&spec, &public, &[0], &flipped(&signature, at)),
                Ok(true),
                "{set:?}, byte {at}"
            );
        }
    }
}

/// A changed key also changes the digest, which would hide a comparison that skips some of the root.
#[test]
fn every_byte_of_the_key_counts_even_if_the_digest_stays() {
    for set in SETS {
        let (Key { spec, public, .. }, signature) = signed(set, 0);
        let (mut plan, mut other) = (Plan::zeroed(), Plan::zeroed());
        verify::plan(&spec, &public, &signature, &mut plan).unwrap();
        for at in 0..public.len() {
            let key = &flipped(&public, at);
            let claim = Claim { key, signature: &signature, digest: &digest(&plan, &[0]) };
            let planned = verify::plan(&spec, key, &signature, &mut other).is_ok();
            assert!(!(planned && verify::check(&spec, &[claim])), "{set:?}, byte {at}");
        }
    }
}

/// Whether zeros with these words in place pass for a key and a signature. Only a dishonest signer could make such
/// a signature hold, so nothing but the refusal shows that its field is checked.
fn shaped(set: &[u8], key: (usize, &[u32]), signature: (usize, &[(usize, u32)])) -> Result<(), Refusal> {
    let mut key_bytes: Vec<u8> = key.1.iter().flat_map(|word| word.to_be_bytes()).collect();
    key_bytes.resize(key.0, 0);
    let mut bytes = vec![0; signature.0];
    signature.1.iter().for_each(|(at, word)| bytes[*at..][..4].copy_from_slice(&word.to_be_bytes()));
    verify::plan(&set::spec(set), &key_bytes, &bytes, &mut Plan::zeroed())
}

#[test]
fn indices_counts_and_type_codes_are_in_range() {
    let (signature, key) = (Err(Refusal::MalformedSignature), Err(Refusal::MalformedKey));
    let xmss = |index| shaped(&[XMSS], (68, &[1]), (2500, &[(0, index)]));
    assert_eq!([1023, 1024, 1 << 31].map(xmss), [Ok(()), signature, signature]);
    // An index of three bytes, and the first of `r`.
    let multi = |index: u32| shaped(&[XMSSMT], (68, &[1]), (4963, &[(0, index << 8)]));
    assert_eq!([(1 << 20) - 1, 1 << 20].map(multi), [Ok(()), signature]);
    assert_eq!([0, 22].map(|oid| shaped(&[XMSS], (68, &[oid]), (2500, &[]))), [key, key]);

    let lms =
        |[lms, ots, q]: [u32; 3]| shaped(&[LMS], (56, &[lms, ots]), (1292, &[(0, q), (4, ots), (1128, lms)]));
    assert_eq!([[5, 4, 31], [5, 4, 32], [5, 4, 1 << 31]].map(lms), [Ok(()), signature, signature]);
    // The two types name different hashes, or lie past the registries.
    assert_eq!([[15, 4, 0], [5, 12, 0], [25, 20, 0], [0, 0, 0]].map(lms), [key; 4]);
    let typed = |[ots, lms]: [u32; 2]| shaped(&[LMS], (56, &[5, 4]), (1292, &[(4, ots), (1128, lms)]));
    assert_eq!([[12, 5], [4, 15]].map(typed), [signature; 2]);
    let hss = |[levels, above]: [u32; 2]| {
        shaped(&[HSS], (60, &[levels, 5, 4]), (1296, &[(0, above), (8, 4), (1132, 5)]))
    };
    assert_eq!([[1, 0], [1, 1], [8, 7], [9, 8], [0, !0]].map(hss), [Ok(()), signature, signature, key, key]);

    let params = Params::from_spec(&set::spec(COMPRESSED)).unwrap();
    let counted = |counter| shaped(COMPRESSED, (32, &[]), (params.signature_bytes(), &[(16, counter)]));
    assert_eq!([1, 0].map(counted), [Ok(()), signature]);
}

/// SPHINCS+C-SHAKE-128f-simple, whose digest starts with a byte that FORS+C wants zero.
const COMPRESSED: &[u8] = &[SPHINCS, 2, 1, 0, 16, 1];

#[test]
fn fors_c_wants_each_of_its_zero_bits() {
    let (key, params) = (Key::new(COMPRESSED, 0), Params::from_spec(&set::spec(COMPRESSED)).unwrap());
    let mut digest = [vec![0], noise(0, 127)].concat();
    let job = Job { seed: &key.seed, key: &key.public, head: &noise(1, 20), hash: &digest };
    let parts = params.parts(&job, 0, params.k + (params.d * params.height) as usize).unwrap();
    let signature = &params.assemble(&job, &parts).unwrap();
    for first in [0, 1, 2, 4, 8, 16, 32, 64, 128] {
        digest[0] = first;
        assert_eq!(
            verify::check(&key.spec, &[Claim { key: &key.public, signature, digest: &digest }]),
            first == 0
        );
    }
}

#[test]
fn wots_c_takes_only_the_counters_that_the_search_finds() {
    // 128f has no zero bits, and 128s has two. The first passes often enough for counter 0 to be tried.
    for (fast, messages) in [(1, 400), (0, 12)] {
        let family = sign::family(&set::spec(&[SPHINCS, 2, 1, 0, 16, fast])).unwrap();
        let (mut scheme, mut digits) = (family.tree(&noise(0, 48), &[]).scheme, [0; MAX_CHAINS]);
        for message in (0..messages).map(|label| noise(label, 16)) {
            let first = scheme.find_counter(0, &message);
            assert_eq!(
                (0..=first).find(|counter| scheme.encode(0, &message, *counter, &mut digits)),
                Some(first)
            );
        }
    }
}

/// Without the sum, whoever has seen one signature could walk its chains on to any larger digits.
#[test]
fn a_counter_that_misses_the_sum_leads_to_no_root() {
    let family = sign::family(&set::spec(COMPRESSED)).unwrap();
    let (mut tree, seed) = (family.tree(&noise(0, 48), &[]), &noise(0, 48)[32..]);
    let ((chains, counter), place) = (tree.sign(0, &[7; 16]), Place { seed, layer: 20, tree: 0 });
    for (counter, accepted) in [(counter, true), (counter - 1, false)] {
        let witness = Witness { leaf: 0, counter, chains: &chains, path: &[0; 48] };
        assert_eq!(path::roots(&mut *tree.scheme, &[place], &[witness], &mut [[7; MAX_N]]), accepted);
    }
}
