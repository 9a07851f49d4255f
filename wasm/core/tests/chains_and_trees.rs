//! The chain scheduler and the tree builder against plain loops, on a toy scheme in which every address counts.

mod common;

use common::{noise, oracle};
use merklesig_core::hash::Function;
use merklesig_core::lanes::{EMPTY, LANES, V, get_lane, set_lane};
use merklesig_core::ots::MAX_CHAINS;
use merklesig_core::ots::chains::{self, Span};
use merklesig_core::ots::encoding::{self, BitOrder};
use merklesig_core::ots::lockstep::{Plan, unpack};
use merklesig_core::scheme::{Link, Nodes, Place, Scheme, Winternitz};
use merklesig_core::tree::build::{self, leaf_level};
use merklesig_core::tree::{Rows, path};

const N: usize = 16;
const SECRET: &[u8] = b"secret";

/// The steps that each chain should take.
type Positions<'a> = &'a dyn Fn(usize) -> std::ops::Range<u32>;

fn hash(address: &[u32], input: &[u8]) -> Vec<u8> {
    oracle(Function::SHA256, &[bytemuck::cast_slice(address), input].concat(), N)
}

fn chain(leaf: u32, chain: usize, positions: std::ops::Range<u32>, value: &[u8]) -> Vec<u8> {
    positions.fold(value.to_vec(), |value, position| hash(&[leaf, chain as u32, position], &value))
}

fn lane_of(words: &[V], lane: usize) -> Vec<u8> {
    let mut bytes = vec![0; 4 * words.len()];
    get_lane(words, lane, &mut bytes);
    bytes
}

struct Toy {
    ots: Winternitz,
    /// The steps that all four lanes took together.
    rounds: u32,
    lockstep: bool,
}

fn toy(w: u32, chains: usize) -> Toy {
    Toy { ots: Winternitz { n: N, w, chains }, rounds: 0, lockstep: false }
}

impl Toy {
    /// A node, straight from its definition.
    fn node(&self, height: u32, index: u32) -> Vec<u8> {
        let below: Vec<Vec<u8>> = match height {
            0 => (0..self.ots.chains)
                .map(|i| chain(index, i, 0..self.ots.w - 1, &hash(&[index, i as u32], SECRET)))
                .collect(),
            _ => (0..2).map(|side| self.node(height - 1, 2 * index + side)).collect(),
        };
        hash(&[height, index], &below.concat())
    }

    fn path(&self, height: u32, leaf: u32) -> Vec<u8> {
        (0..height).flat_map(|level| self.node(level, leaf >> level ^ 1)).collect()
    }
}

impl Scheme for Toy {
    fn winternitz(&self) -> Winternitz {
        self.ots
    }

    fn select(&mut self, _: &[Place]) {}

    fn starts(&mut self, secret: &[u8], leaf: u32, out: &mut [u8]) {
        for (out, chain) in out.chunks_mut(N).zip(0..) {
            out.copy_from_slice(&hash(&[leaf, chain], secret));
        }
    }

    fn steps(&mut self, from: Link, count: u32, value: &mut [V]) {
        self.rounds += count;
        for lane in 0..LANES {
            let [leaf, number, start] =
                [from.leaf, from.chain, from.position].map(|word| word.as_array()[lane]);
            set_lane(value, lane, &chain(leaf, number as usize, start..start + count, &lane_of(value, lane)));
        }
    }

    fn walk_in_lockstep(&mut self, leaf: u32, span: Span, values: &mut [u8]) -> bool {
        if !self.lockstep || !Plan::<N>::fits(self.ots.n, self.ots.chains, self.ots.w - 1) {
            return false;
        }
        let mut plan = Plan::<N>::new(values);
        plan.start_leaf(self, leaf, span);
        plan.finish(|link, value| {
            let [chain, position] = unpack(link);
            self.steps(Link { leaf: V::splat(leaf), chain, position }, 1, value);
        });
        true
    }

    fn leaves(&mut self, at: Nodes, ends: &mut [u8], out: &mut [V]) {
        for (lane, ends) in ends.chunks(self.ots.bytes()).enumerate() {
            set_lane(out, lane, &hash(&[0, at.index.as_array()[lane]], ends));
        }
    }

    fn parents(&mut self, at: Nodes, children: &mut [V], out: &mut [V]) {
        for lane in 0..at.live {
            set_lane(out, lane, &hash(&[at.height, at.index.as_array()[lane]], &lane_of(children, lane)));
        }
    }
}

#[test]
fn the_scheduler_walks_each_chain_its_own_span_and_keeps_lanes_busy() {
    let shapes = (1..=9).flat_map(|chains| [2, 4, 16, 256].map(|w| (w, chains))).chain([(16, 67), (2, 265)]);
    for (w, count) in shapes {
        let random: [u32; MAX_CHAINS] = std::array::from_fn(|i| u32::from(noise(i + count, 1)[0]) % w);
        for digits in [random, [0; MAX_CHAINS], [w - 1; MAX_CHAINS]] {
            let spans: [(Span, Positions); 2] =
                [(Span::UpTo(&digits), &|i| 0..digits[i]), (Span::From(&digits), &|i| digits[i]..w - 1)];
            for (span, positions) in spans {
                for lockstep in [false, true] {
                    let (mut scheme, starts) = (Toy { lockstep, ..toy(w, count) }, noise(0, count * N));
                    let mut values = starts.clone();
                    chains::walk(&mut scheme, 7, span, &mut values);
                    for (i, (start, end)) in starts.chunks(N).zip(values.chunks(N)).enumerate() {
                        assert_eq!(end, chain(7, i, positions(i), start), "w {w}, chain {i} of {count}");
                    }
                    let lengths = (0..count).map(|i| positions(i).len() as u32);
                    let (steps, longest) = (lengths.clone().sum::<u32>(), lengths.max().unwrap());
                    if lockstep && w <= 16 {
                        // No plan can be shorter.
                        assert_eq!(scheme.rounds, steps.div_ceil(4).max(longest));
                    } else {
                        // Graham's bound: no lane is idle while a chain waits.
                        assert!(4 * scheme.rounds <= steps + 3 * longest);
                    }
                }
            }
        }
    }
}

#[test]
fn leaves_come_out_in_order_at_every_remainder() {
    for count in 0..=9 {
        let (mut scheme, numbers) = (toy(4, 5), (0..count).map(|i| 100 - 7 * i).collect::<Vec<u32>>());
        let expected: Vec<u8> = numbers.iter().flat_map(|leaf| scheme.node(0, *leaf)).collect();
        assert_eq!(build::leaves(&mut scheme, SECRET, &numbers), expected);
        // Three steps for every four chains, whichever leaves they belong to.
        assert_eq!(scheme.rounds, 3 * (5 * count).div_ceil(4));
    }
}

#[test]
fn a_subtree_anywhere_has_the_nodes_of_the_whole_tree() {
    let mut scheme = toy(2, 3);
    for height in 0..=5 {
        for first in [0, 1 << height, 5 << height] {
            let level =
                |z: u32| (first >> z..(first + (1 << height)) >> z).flat_map(|i| scheme.node(z, i)).collect();
            let levels: Vec<Vec<u8>> = (0..=height).map(level).collect();
            assert_eq!(
                leaf_level(&mut scheme, SECRET, first, 1 << height).pyramid(&mut scheme),
                levels.concat()
            );
            for (z, nodes) in (0..).zip(&levels) {
                assert_eq!(
                    &leaf_level(&mut scheme, SECRET, first, 1 << height).risen_to(&mut scheme, z),
                    nodes
                );
            }
        }
    }
}

#[test]
fn every_path_climbs_to_the_root_in_any_lane() {
    let mut scheme = toy(2, 3);
    for height in 1..=4 {
        for leaf in 0..1 << height {
            assert_eq!(build::path(&mut scheme, SECRET, height, leaf), scheme.path(height, leaf));
            for live in 1..=LANES {
                let leaves: [u32; LANES] =
                    std::array::from_fn(|lane| (leaf + 3 * lane as u32) % (1 << height));
                let (paths, mut node) = (leaves.map(|leaf| scheme.path(height, leaf)), EMPTY);
                let node = &mut node[..N / 4];
                (0..live).for_each(|lane| set_lane(node, lane, &scheme.node(0, leaves[lane])));
                path::climb(&mut scheme, leaves.into(), &paths.each_ref().map(Vec::as_slice)[..live], node);
                (0..live).for_each(|lane| assert_eq!(lane_of(node, lane), scheme.node(height, 0)));
            }
        }
    }
}

#[test]
fn rows_of_any_width_halve_with_an_odd_node_moving_up() {
    for (count, width) in (1..=LANES).flat_map(|count| (2..=13).map(move |width| (count, width))) {
        let (before, stride) = (noise(width, count * 16 * N), 16 * N);
        let (mut nodes, mut rows) = (before.clone(), Rows { n: N, count, width, stride });
        rows.halve(&mut nodes, |row, index, live, children, out| {
            for lane in 0..live {
                set_lane(
                    out,
                    lane,
                    &hash(&[row, index].map(|word| word.as_array()[lane]), &lane_of(children, lane)),
                );
            }
        });
        assert_eq!(rows.width, width.div_ceil(2));
        for row in 0..count {
            let parent = |(pair, index): (&[u8], u32)| {
                if pair.len() == N { pair.to_vec() } else { hash(&[row as u32, index], pair) }
            };
            let expected: Vec<u8> =
                before[row * stride..][..width * N].chunks(2 * N).zip(0..).flat_map(parent).collect();
            assert_eq!(nodes[row * stride..][..expected.len()], expected, "{count} rows of {width}");
        }
    }
}

#[test]
fn digits_of_every_width_are_read_in_both_orders() {
    let bytes = noise(0, 48);
    for bits in 1..=24 {
        for order in [BitOrder::Big, BitOrder::Little] {
            let mut digits = vec![0; 8 * bytes.len() / bits];
            encoding::base_2b(&bytes, bits as u32, order, &mut digits);
            let place = |i: usize, of: usize| if order == BitOrder::Big { of - 1 - i % of } else { i % of };
            for (i, digit) in digits.iter().enumerate() {
                let bit = |j: usize| u32::from(bytes[j / 8] >> place(j, 8) & 1) << place(j, bits);
                assert_eq!(*digit, (i * bits..(i + 1) * bits).map(bit).sum(), "{bits} bits");
            }
        }
    }
}

#[test]
fn the_checksum_fits_its_chains_at_both_extremes() {
    // RFC 8554, table 1, and RFC 9858, table 1.
    for (n, counts) in [(32, [265, 133, 67, 34]), (24, [200, 101, 51, 26])] {
        for (bits, chains) in [1, 2, 4, 8].into_iter().zip(counts) {
            let ots = Winternitz::with_checksum(n, bits);
            assert_eq!(ots.chains, chains);
            for message in [vec![0; n], vec![0xff; n], noise(0, n)] {
                let mut digits = [0; MAX_CHAINS];
                encoding::with_checksum(ots, &message, &mut digits);
                let (head, tail) = digits[..chains].split_at(8 * n / bits as usize);
                let checksum = tail.iter().fold(0, |sum, digit| sum * ots.w + digit);
                assert_eq!(checksum, head.iter().map(|digit| ots.w - 1 - digit).sum());
            }
        }
    }
}
