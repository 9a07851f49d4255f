//! The batch hasher against the `sha2` and `sha3` crates.

mod common;

use common::{noise, oracle};
use merklesig_core::hash::{Function, Hasher, MAX_PUSH};
use merklesig_core::lanes::{IOTA, LANES, V, ZERO, all, get_lane, set_lane};

/// One function for each kernel, and for each of SHAKE's rates.
const SCHEME_FUNCTIONS: [Function; 4] =
    [Function::SHA256, Function::SHA512, Function::SHAKE128, Function::SHAKE256];

/// A hasher, and the input that each of its lanes should stand for.
#[derive(Clone)]
struct Checked {
    hasher: Hasher,
    inputs: [Vec<u8>; LANES],
}

impl Checked {
    fn new(function: Function, live: usize) -> Self {
        let mut hasher = Hasher::new(function);
        hasher.live = live as u32;
        Self { hasher, inputs: Default::default() }
    }

    /// Pushes different bytes to each lane: the odd ones first, so that whole words land at every alignment.
    fn push(&mut self, label: usize, length: usize) {
        let bytes: [Vec<u8>; LANES] = std::array::from_fn(|lane| noise(LANES * label + lane, length));
        let word =
            |range: std::ops::Range<usize>| {
                V::from_array(bytes.each_ref().map(|lane| {
                    lane[range.clone()].iter().fold(!0, |word, byte| word << 8 | u32::from(*byte))
                }))
            };
        let odd = length % 4;
        if odd > 0 {
            self.hasher.push_bytes(word(0..odd), odd as u32);
        }
        self.hasher.push(&(odd..length).step_by(4).map(|at| word(at..at + 4)).collect::<Vec<_>>());
        self.inputs.iter_mut().zip(bytes).for_each(|(input, bytes)| input.extend(bytes));
    }

    /// Checks a digest, after which the hasher should be back at `kept` bytes.
    #[track_caller]
    fn digest(&mut self, length: usize, kept: usize) {
        let (function, mut out, mut bytes) =
            (self.hasher.function(), vec![ZERO; length / 4], vec![0; length]);
        self.hasher.digest(&mut out);
        for (lane, input) in self.inputs[..self.hasher.live as usize].iter().enumerate() {
            get_lane(&out, lane, &mut bytes);
            assert!(
                bytes == oracle(function, input, length),
                "{function:?}, lane {lane}, {kept} of {} bytes",
                input.len()
            );
        }
        self.inputs.iter_mut().for_each(|input| input.truncate(kept));
    }
}

#[test]
fn every_function_hashes_every_length_in_any_pieces() {
    let input = noise(0, 520);
    for function in (1..=12).map(Function) {
        for length in 0..=input.len() {
            for piece in [1, 7, 64, 96, 520] {
                let (mut hasher, mut out) =
                    (Hasher::new(function), vec![0; function.digest_bytes().next_multiple_of(8)]);
                hasher.live = 1;
                input[..length].chunks(piece).for_each(|piece| hasher.absorb(piece));
                assert_eq!(hasher.length(), length as u64);
                hasher.digest_bytes(&mut out);
                out.truncate(function.digest_bytes());
                assert_eq!(
                    out,
                    oracle(function, &input[..length], out.len()),
                    "{function:?}, {length} bytes"
                );
            }
        }
    }
}

#[test]
fn lanes_keep_apart_at_every_split_between_commit_and_push() {
    for function in SCHEME_FUNCTIONS {
        for committed in 0..=MAX_PUSH {
            for live in 1..=LANES {
                let mut checked = Checked::new(function, live);
                checked.push(0, committed);
                checked.hasher.commit();
                // Long inputs first, so that the short ones meet what those left behind.
                for pushed in
                    (0..=MAX_PUSH).rev().filter(|pushed| (pushed + committed / 4) % LANES == live - 1)
                {
                    checked.push(1, pushed);
                    checked.digest(32, committed);
                }
            }
        }
    }
}

#[test]
fn a_mark_lasts_until_it_is_cleared() {
    for function in SCHEME_FUNCTIONS {
        for committed in [0, 1, 18, 32, 63, 64, 127, 128, 135] {
            for live in 1..=LANES {
                let mut checked = Checked::new(function, live);
                checked.push(0, committed);
                checked.hasher.commit();
                for marked in 0..=140 {
                    checked.push(marked, marked);
                    checked.hasher.mark();
                    for pushed in [MAX_PUSH - marked, 33, 2, 0] {
                        checked.push(pushed, pushed);
                        checked.digest(32, committed + marked);
                    }
                    checked.hasher.clear();
                    checked.inputs.iter_mut().for_each(|input| input.truncate(committed));
                }
            }
        }
    }
}

#[test]
fn a_mark_can_be_extended_and_committed() {
    for function in SCHEME_FUNCTIONS {
        for first in 0..=70 {
            let mut checked = Checked::new(function, LANES);
            for label in 0..2 {
                checked.push(label, first);
                checked.hasher.mark();
                checked.digest(32, (label + 1) * first);
            }
            checked.push(2, 50);
            checked.hasher.commit();
            checked.digest(32, 2 * first + 50);
        }
    }
}

#[test]
fn output_has_any_length_that_the_function_gives() {
    for (function, most) in SCHEME_FUNCTIONS.into_iter().zip([32, 64, 128, 1024]) {
        for length in (8..=most).step_by(8) {
            for live in 1..=LANES {
                let mut checked = Checked::new(function, live);
                checked.push(length, 77);
                checked.digest(length, 0);
            }
        }
    }
}

#[test]
fn a_broadcast_gives_every_lane_the_first_ones_input() {
    for function in SCHEME_FUNCTIONS {
        for length in 0..=MAX_PUSH {
            let mut checked = Checked::new(function, 1);
            checked.push(0, length);
            checked.hasher.commit();
            checked.hasher.broadcast();
            checked.inputs = std::array::from_fn(|_| checked.inputs[0].clone());
            checked.push(1, 8);
            checked.digest(32, length);
        }
    }
}

/// A digest reuses rounds and schedule words from the one before, so every order of calls is a case of its own.
#[test]
fn no_order_of_calls_leaves_stale_work() {
    for function in SCHEME_FUNCTIONS {
        let mut dice = noise(7, 1 << 19).into_iter().map(usize::from);
        let mut pick = |choices: &[usize]| choices[dice.next().unwrap() % choices.len()];
        let (mut checked, mut committed) = (Checked::new(function, LANES), 0);
        let mut marked = 0;
        for turn in 0..40_000 {
            checked.hasher.live = pick(&[4, 4, 4, 4, 4, 3, 2, 1, 1]) as u32;
            match pick(&[0, 1, 1, 1, 1, 2, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4]) {
                0 => {
                    // Lanes that sit out a commit are lost.
                    checked.hasher.live = LANES as u32;
                    checked.hasher.reset(function);
                    checked.inputs = Default::default();
                    committed = pick(&[0, 0, 12, 16, 32, 64]);
                    checked.push(turn, committed);
                    checked.hasher.commit();
                    marked = committed;
                }
                1 => {
                    let mut prefix = vec![ZERO; pick(&[5, 5, 5, 4, 6])];
                    let label = pick(&[0, 0, 0, 1]);
                    for (lane, input) in checked.inputs.iter_mut().enumerate() {
                        let mut bytes = noise(lane, 4 * prefix.len());
                        bytes[pick(&[0, 13, 15, 4 * prefix.len() - 1])] ^= label as u8;
                        set_lane(&mut prefix, lane, &bytes);
                        input.splice(committed.., bytes);
                    }
                    checked.hasher.begin(&prefix);
                    marked = committed + 4 * prefix.len();
                }
                2 if marked - committed < 40 => {
                    let more = pick(&[2, 2, 8]);
                    checked.push(turn, more);
                    checked.hasher.mark();
                    marked += more;
                }
                3 => {
                    checked.push(turn, pick(&[18, 18, 18, 17, 33, 34, 70]));
                    checked.digest(32, marked);
                }
                _ => {
                    let (n, bytes, count) =
                        (pick(&[16, 16, 8, 24, 32, 32]), pick(&[2, 2, 2, 1, 3]), pick(&[1, 2, 3]));
                    let (mut value, mut found) = (vec![ZERO; n / 4], vec![0; n]);
                    (0..LANES).for_each(|lane| set_lane(&mut value, lane, &noise(turn + lane, n)));
                    let live = checked.hasher.live as usize;
                    checked.hasher.chain(IOTA + all(250), bytes as u32, count as u32, &mut value);
                    for (lane, input) in checked.inputs[..live].iter().enumerate() {
                        let expected = (0..count).fold(noise(turn + lane, n), |value, step| {
                            let position = &(250 + lane + step).to_be_bytes()[size_of::<usize>() - bytes..];
                            oracle(function, &[input, position, &value].concat(), n)
                        });
                        get_lane(&value, lane, &mut found);
                        assert_eq!(found, expected, "{function:?}, turn {turn}, lane {lane}");
                    }
                }
            }
        }
    }
}

/// A SHA-256 hasher after one digest of `marked + pushed` bytes, of which it has kept all that it can.
fn primed(marked: usize, pushed: usize) -> Checked {
    let mut checked = Checked::new(Function::SHA256, LANES);
    checked.push(0, marked);
    checked.hasher.mark();
    checked.push(1, pushed);
    checked.digest(32, marked);
    checked
}

#[test]
fn kept_padding_does_not_outlast_a_broadcast_or_serve_a_lone_lane() {
    let mut checked = primed(16, 20);
    checked.hasher.broadcast();
    checked.inputs = std::array::from_fn(|_| checked.inputs[0].clone());
    checked.push(2, 20);
    checked.digest(32, 16);

    let mut checked = primed(16, 20);
    checked.hasher.live = 1;
    checked.push(2, 20);
    checked.hasher.push(&[all(7); 4]);
    checked.hasher.retract(16);
    checked.digest(32, 16);
}

#[test]
fn a_chain_starts_from_all_of_a_mark_that_has_grown() {
    let mut checked = primed(8, 30);
    checked.push(2, 12);
    checked.hasher.mark();
    let (mut value, mut found) = ([ZERO; 4], [0; 16]);
    checked.hasher.chain(ZERO, 2, 1, &mut value);
    get_lane(&value, 0, &mut found);
    assert_eq!(found[..], oracle(Function::SHA256, &[&checked.inputs[0][..], &[0; 18]].concat(), 16));
}

#[test]
fn a_prefix_is_not_mistaken_for_the_committed_words_before_it() {
    let (mut hasher, mut out, mut found) = (Hasher::new(Function::SHA256), [ZERO; 8], [0; 32]);
    hasher.push(&[all(1)]);
    hasher.commit();
    hasher.begin(&[2, 3, 4, 5].map(all));
    hasher.digest(&mut out);
    hasher.begin(&[1, 2, 3, 4].map(all));
    hasher.digest(&mut out);
    get_lane(&out, 0, &mut found);
    assert_eq!(found[..], oracle(Function::SHA256, &[1u32, 1, 2, 3, 4].map(u32::to_be_bytes).concat(), 32));
}
