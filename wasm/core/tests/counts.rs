//! How many compressions each operation takes, against the fewest that its standard allows, and how full the lanes are.
//! Run with `cargo test --features count`. The tallies are global, so this file has one test.
#![cfg(feature = "count")]

mod common;

use common::signed::{Key, verify};
use merklesig_core::count::{Tally, take};
use merklesig_core::hash::{Function, Hasher};
use merklesig_core::search::{Goal, Search};
use merklesig_core::set::{LMS, SPHINCS, XMSS};

/// `fixed` is the least that the work takes beside its chains, and `per_step` the same for one step of a chain.
/// All told it may take `percent` of that: idle lanes count as work.
#[track_caller]
fn within<T>(what: &str, percent: u64, (fixed, per_step): (u64, u64), work: impl FnOnce() -> T) -> T {
    let tallies = || [Tally::Compressions, Tally::ChainSteps, Tally::IdleSteps].map(take);
    tallies();
    let result = work();
    let [compressions, steps, idle] = tallies();
    let least = fixed + per_step * steps;
    println!("{what}: {compressions} compressions for {least}; {steps} chain steps, {idle} idle");
    assert!((100 * least..=percent * least).contains(&(100 * compressions)), "{what}");
    assert!(25 * idle <= steps, "{what}: its chains leave lanes idle");
    result
}

#[test]
fn operations_stay_near_their_floors() {
    // XMSS-SHA2_10_256: F is two PRFs and two blocks, H three PRFs and three blocks, and a secret two blocks.
    let (f, h, starts) = (4, 6, 2 * 67);
    let key = within("XMSS keygen", 101, (1024 * (starts + 66 * h) + 1023 * h, f), || {
        Key::new(&[XMSS, 0, 32, 10, 1], 0)
    });
    let path = key.path(&[5]);
    let signature = within("XMSS sign", 104, (starts, f), || key.sign_at(&[5], &path, b"message"));
    assert!(within("XMSS verify", 106, (76 * h, f), || verify(
        &key.spec,
        &key.public,
        b"message",
        &signature
    )
    .unwrap()));

    // LMS H10 W4: a step is one block, the one-time key 35, a leaf one and a node two.
    let key = within("LMS keygen", 101, (1024 * (67 + 35 + 1) + 1023 * 2, 1), || {
        Key::new(&[LMS, 1, 0, 32, 10, 4], 0)
    });
    let path = key.path(&[5]);
    let signature = within("LMS sign", 104, (67, 1), || key.sign_at(&[5], &path, b"message"));
    assert!(within("LMS verify", 104, (35 + 1 + 10 * 2, 1), || verify(
        &key.spec,
        &key.public,
        b"message",
        &signature
    )
    .unwrap()));

    // SLH-DSA-128s: F, PRF and H are one block each; a WOTS key is ten in SHA-256 and five in SHAKE256.
    for (hash, name, wots_key) in [(0, "SLH-DSA-SHA2-128s", 10), (1, "SLH-DSA-SHAKE-128s", 5)] {
        let tree = 512 * (35 + wots_key) + 511;
        let key =
            within(&format!("{name} keygen"), 101, (tree, 1), || Key::new(&[SPHINCS, 0, hash, 0, 16, 0], 0));
        let least = (14 * (3 * 4096 - 1) + 7 * tree, 1);
        let signature = within(&format!("{name} sign"), 101, least, || key.sign_stateless(b"message"));
        // Keccak has no scalar kernel here, so a lone hash takes two lanes.
        let least = (14 * 13 + 7 * (wots_key + 9) * u64::from(1 + hash), 1);
        assert!(within(&format!("{name} verify"), 102 + 2 * u64::from(hash), least, || verify(
            &key.spec,
            &key.public,
            b"message",
            &signature
        )
        .unwrap()));
    }

    // A try is one block, whatever came before it.
    for length in [160, 100_000] {
        let mut hasher = Hasher::new(Function::SHA256);
        hasher.absorb(&vec![0; length]);
        let search = Search::new(hasher, Goal::highest_sum(32, 4), 8, 0);
        within("search", 100, (1 << 16, 0), || search.run(&[], 0, 1 << 16));
    }
}
