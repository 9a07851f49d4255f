//! The hash inputs of LMS. Each starts `I ‖ u32 ‖ u16` (RFC 8554, sections 4 and 5.3).

use bytemuck::Zeroable;

use super::params::{ID_BYTES, Params};
use crate::hash::Hasher;
use crate::lanes::{LANES, V, all, set_lane};
use crate::scheme::{Link, Nodes, Place, Scheme, Winternitz};
use crate::tree::path::absorb_rows;
#[cfg(feature = "sign")]
use crate::{
    hash::Stepper,
    ots::chains::Span,
    ots::lockstep::{Plan, unpack},
};

const D_PBLC: V = all(0x8080);
pub const D_MESG: [u8; 2] = [0x81, 0x81];
const D_LEAF: V = all(0x8282);
const D_INTR: V = all(0x8383);

pub struct Hashing {
    params: Params,
    ots: Winternitz,
    /// `I`, and the number after it.
    head: [V; ID_BYTES / 4 + 1],
    hasher: Hasher,
}

impl Hashing {
    #[inline(always)]
    pub fn new(params: Params) -> Self {
        Self { params, ots: params.winternitz(), head: Zeroable::zeroed(), hasher: Hasher::zeroed() }
    }

    #[cfg_attr(not(feature = "sign"), inline(never))]
    fn begin(&mut self, live: usize, number: V) {
        self.hasher.set_live(live);
        self.head[ID_BYTES / 4] = number;
        self.hasher.begin(&self.head);
    }

    fn start(&mut self, live: usize, number: V, tag: V) {
        self.begin(live, number);
        self.hasher.push_bytes(tag, 2);
    }

    /// Starts on a node, whose number counts from the root at 1.
    fn start_node(&mut self, at: Nodes, tag: V) {
        self.start(at.live, at.index + all(1 << (self.params.h() - at.height)), tag);
    }

    /// `H(I ‖ q ‖ tag ‖ 0xff ‖ SEED)` (appendix A).
    #[cfg(feature = "sign")]
    pub fn derive(&mut self, live: usize, secret: &[V], leaf: u32, tag: V, out: &mut [V]) {
        self.begin(live, all(leaf));
        // That is a chain's step, at a position that no chain has.
        out.iter_mut().zip(secret).for_each(|(word, secret)| *word = *secret);
        self.hasher.chain(tag << 8u32 | all(0xff), 3, 1, out);
    }
}

impl Scheme for Hashing {
    fn winternitz(&self) -> Winternitz {
        self.ots
    }

    fn select(&mut self, places: &[Place]) {
        self.hasher.reset(self.params.function());
        for lane in 0..LANES {
            set_lane(&mut self.head, lane, places[lane % places.len()].seed);
        }
    }

    #[cfg(feature = "sign")]
    fn starts(&mut self, secret: &[u8], leaf: u32, out: &mut [u8]) {
        let secret = crate::lanes::splat(secret);
        crate::lanes::generate(self.ots.n, out, |chain, live, value| {
            self.derive(live, &secret, leaf, chain, value)
        });
    }

    /// Algorithm 1, step 4.
    fn steps(&mut self, from: Link, count: u32, value: &mut [V]) {
        self.begin(LANES, from.leaf);
        self.hasher.chain(from.chain << 8u32 | from.position, 3, count, value);
    }

    #[cfg(feature = "sign")]
    fn walk_in_lockstep(&mut self, leaf: u32, span: Span, values: &mut [u8]) -> bool {
        if self.params.function().is_sponge()
            || !Plan::<32>::fits(self.ots.n, self.ots.chains, self.ots.w - 1)
        {
            return false;
        }
        let mut plan = Plan::<32>::new(values);
        plan.start_leaf(self, leaf, span);
        let mut stepper = Stepper::new(&mut self.hasher, 24);
        plan.finish(
            #[inline(always)]
            |link, value| {
                let [chain, position] = unpack(link);
                stepper.step(chain << 16u32 | position << 8u32, value);
            },
        );
        true
    }

    fn leaves(&mut self, at: Nodes, ends: &mut [u8], out: &mut [V]) {
        self.start(at.live, at.index, D_PBLC);
        absorb_rows(&mut self.hasher, ends, &[]);
        self.hasher.digest(out);
        self.hasher.reset(self.params.function());
        self.start_node(at, D_LEAF);
        self.hasher.push(out);
        self.hasher.digest(out);
    }

    fn parents(&mut self, at: Nodes, children: &mut [V], out: &mut [V]) {
        self.start_node(at, D_INTR);
        self.hasher.push(children);
        self.hasher.digest(out);
    }
}
