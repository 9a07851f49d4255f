//! The keyed hashes and addresses of XMSS (RFC 8391, sections 2.5, 3.1.2, 4.1.4 and 5.1).

use bytemuck::Zeroable;

use super::params::Params;
use crate::THIN;
use crate::hash::Hasher;
use crate::lanes::{EMPTY, IOTA, LANES, V, Value, ZERO, all, set_lane, spread, xor};
use crate::scheme::{Link, Nodes, Place, Scheme, Winternitz};
use crate::tree::Rows;
use crate::verify::BATCH;

#[derive(Clone, Copy)]
pub enum Domain {
    F = 0,
    H = 1,
    Message = 2,
    Prf = 3,
    #[cfg(feature = "sign")]
    PrfKeygen = 4,
}

const OTS: V = all(0);
const L_TREE: V = all(1);
const HASH_TREE: V = all(2);

/// Starts `hasher` on `toByte(domain, n)`.
#[cfg_attr(not(feature = "sign"), inline(never))]
pub fn start(hasher: &mut Hasher, params: &Params, domain: Domain) {
    hasher.reset(params.function);
    let (mut number, last) = (EMPTY, params.domain_bytes() / 4 - 1);
    number[last] = all(domain as u32);
    hasher.push(&number[..last + 1]);
}

pub struct Hashing {
    params: Params,
    ots: Winternitz,
    #[cfg(feature = "sign")]
    seed: Value,
    /// The address's layer and tree words.
    tree: [V; 3],
    prf: Hasher,
    /// F and H.
    keyed: [Hasher; 2],
    /// The PRF's last output.
    draw: Value,
}

impl Hashing {
    #[inline(always)]
    pub fn new(params: Params, ots: Winternitz) -> Self {
        Self {
            params,
            ots,
            #[cfg(feature = "sign")]
            seed: EMPTY,
            tree: Zeroable::zeroed(),
            prf: Hasher::zeroed(),
            keyed: Zeroable::zeroed(),
            draw: EMPTY,
        }
    }

    /// Marks the first six words of an address in the PRF.
    #[cfg_attr(not(feature = "sign"), inline(never))]
    fn locate(&mut self, kind: V, first: V, second: V) {
        let [layer, high, low] = self.tree;
        self.prf.begin(&[layer, high, low, kind, first, second]);
    }

    /// Readies F for one value or H for two: draws a key and masks for the address that ends in `last`.
    #[cfg_attr(not(feature = "sign"), inline(never))]
    fn masked(&mut self, last: V, live: usize, input: &[V]) -> &mut Hasher {
        let words = self.params.n / 4;
        let (hasher, draw) = (&mut self.keyed[usize::from(input.len() > words)], &mut self.draw[..words]);
        hasher.set_live(live);
        if live == 1 && !THIN {
            // A lone node's key and masks fill the lanes instead.
            self.prf.push(&[all(last.as_array()[0]), IOTA]);
            self.prf.digest(draw);
            hasher.push(draw);
            for (i, word) in input.iter().enumerate() {
                hasher.push(&[*word ^ all(draw[i % words].as_array()[(1 + i / words) % LANES])]);
            }
            return hasher;
        }
        let mut key_and_mask = 0;
        while key_and_mask * words <= input.len() {
            self.prf.push(&[last, all(key_and_mask as u32)]);
            self.prf.digest(draw);
            if key_and_mask > 0 {
                xor(draw, &input[(key_and_mask - 1) * words..][..words]);
            }
            hasher.push(draw);
            key_and_mask += 1;
        }
        hasher
    }
}

impl Scheme for Hashing {
    fn winternitz(&self) -> Winternitz {
        // Spelled out, its w is a constant.
        if THIN { self.params.winternitz() } else { self.ots }
    }

    fn select(&mut self, places: &[Place]) {
        self.tree = [
            spread(places, |place| place.layer),
            spread(places, |place| (place.tree >> 32) as u32),
            spread(places, |place| place.tree as u32),
        ];
        #[cfg(feature = "sign")]
        {
            let seed = Place::seeds(places);
            if self.seed == seed && self.prf.length() > 0 {
                return;
            }
            self.seed = seed;
        }
        start(&mut self.prf, &self.params, Domain::Prf);
        Place::commit_seeds(places, &mut self.prf);
        let [f, h] = &mut self.keyed;
        start(f, &self.params, Domain::F);
        start(h, &self.params, Domain::H);
        f.mark();
        h.mark();
    }

    /// SP 800-208, section 7.2.1.
    #[cfg(feature = "sign")]
    fn starts(&mut self, secret: &[u8], leaf: u32, out: &mut [u8]) {
        let (n, [layer, high, low]) = (self.params.n, self.tree);
        let mut hasher = Hasher::zeroed();
        start(&mut hasher, &self.params, Domain::PrfKeygen);
        hasher.push_all(secret);
        hasher.push(&self.seed[..n / 4]);
        hasher.push(&[layer, high, low, OTS, all(leaf)]);
        hasher.commit();
        hasher.mark();
        crate::lanes::generate(n, out, |chain, _, value| {
            hasher.push(&[chain, ZERO, ZERO]);
            hasher.digest(value);
        });
    }

    /// Algorithm 2.
    fn steps(&mut self, from: Link, count: u32, value: &mut [V]) {
        self.locate(OTS, from.leaf, from.chain);
        for step in 0..count {
            self.masked(from.position + all(step), LANES, value).digest(value);
        }
    }

    /// Algorithm 8.
    fn leaves(&mut self, at: Nodes, ends: &mut [u8], out: &mut [V]) {
        let count = if BATCH > 1 { at.live } else { 1 };
        let ots = self.winternitz();
        let mut rows = Rows { n: ots.n, count, width: ots.chains, stride: ots.bytes() };
        let mut height = 0;
        while rows.width > 1 {
            rows.halve(ends, |row, index, live, children, out| {
                let leaf = match live {
                    _ if BATCH == 1 => at.index,
                    1 => all(at.index.as_array()[row.as_array()[0] as usize]),
                    _ => at.index.shuffle(row),
                };
                self.locate(L_TREE, leaf, all(height));
                self.masked(index, live, children).digest(out);
            });
            height += 1;
        }
        for lane in 0..count {
            set_lane(out, lane, &ends[lane * rows.stride..]);
        }
    }

    /// Algorithm 7.
    fn parents(&mut self, at: Nodes, children: &mut [V], out: &mut [V]) {
        self.locate(HASH_TREE, ZERO, all(at.height - 1));
        self.masked(at.index, at.live, children).digest(out);
    }
}
