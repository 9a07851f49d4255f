//! A plan for short chains whose step is one SHA-256 block. Handing a lane its next chain costs a fifth of such a
//! step, in calls and in branches that cannot be guessed. Here all steps are alike instead: load, hash, store.

use super::MAX_CHAINS;
use super::chains::Span;
use crate::count::{self, Tally};
use crate::lanes::{LANES, V, ZERO, all, get_lanes, set_lanes};
use crate::scheme::{Link, Scheme};

const LONGEST: usize = 16;
const MAX_STEPS: usize = 1024;

/// A link's chain, from its high 16 bits, and its position.
#[inline(always)]
pub fn unpack(link: V) -> [V; 2] {
    [link >> 16u32, link & all(0xffff)]
}

/// The steps of all chains lie end to end, and are cut into four equal shares (McNaughton's rule).
/// A chain that a cut divides takes its first steps at the start of one lane, and the rest at the end of another.
pub struct Plan<'a, const N: usize> {
    values: &'a mut [[u8; N]],
    /// Each step's chain.
    chains: [u16; MAX_STEPS],
    share: usize,
    /// Where each chain stands: see [`unpack`].
    links: [u32; MAX_CHAINS],
}

impl<'a, const N: usize> Plan<'a, N> {
    /// Whether a plan can hold so many chains of `n`-byte values, none of more steps than `longest`.
    pub fn fits(n: usize, chains: usize, longest: u32) -> bool {
        n == N && longest as usize <= LONGEST && chains * longest as usize + LONGEST <= MAX_STEPS
    }

    #[inline(always)]
    pub fn new(values: &'a mut [u8]) -> Self {
        Self { values: values.as_chunks_mut().0, chains: [0; _], share: 0, links: [0; _] }
    }

    /// Lays the steps out, given each chain's first position and its length. Then it has `step` take the first, which
    /// leaves in a hasher all that they have in common. Returns how many there are.
    #[inline(always)]
    pub fn start(&mut self, span: impl Fn(usize) -> (u32, u32), step: impl FnMut(V, &mut [V])) -> usize {
        let (mut total, mut longest) = (0, 0);
        for (chain, link) in self.links[..self.values.len()].iter_mut().enumerate() {
            let (position, length) = span(chain);
            *link = (chain as u32) << 16 | position;
            // The next chain overwrites what is too many.
            self.chains[total..][..LONGEST].copy_from_slice(&[chain as u16; LONGEST]);
            (total, longest) = (total + length as usize, longest.max(length as usize));
        }
        // No chain may be a step ahead of itself in another lane.
        self.share = total.div_ceil(LANES).max(longest);
        // An idle lane repeats its neighbour's work.
        (total..LANES * self.share).for_each(|step| self.chains[step] = self.chains[step - self.share]);
        self.take(0..self.share.min(1), step);
        total
    }

    /// [`Self::start`], for the chains of a one-time signature.
    #[inline(always)]
    pub fn start_leaf(&mut self, scheme: &mut dyn Scheme, leaf: u32, span: Span) {
        let last = scheme.winternitz().w - 1;
        let steps = self.start(
            |chain| span.of(chain, last),
            |link, value| {
                let [chain, position] = unpack(link);
                scheme.steps(Link { leaf: all(leaf), chain, position }, 1, value);
            },
        );
        count::add(Tally::ChainSteps, steps);
        count::add(Tally::IdleSteps, LANES * self.share - steps);
    }

    /// Has `step` take the others, given each lane's link.
    #[inline(always)]
    pub fn finish(&mut self, step: impl FnMut(V, &mut [V])) {
        self.take(1..self.share, step);
    }

    #[inline(always)]
    fn take(&mut self, times: core::ops::Range<usize>, mut step: impl FnMut(V, &mut [V])) {
        let (count, share) = (self.values.len(), self.share);
        let links = &mut self.links[..count];
        let shares = [0, 1, 2, 3].map(|lane| &self.chains[lane * share..][..times.end]);
        let values = &mut *self.values;
        for time in times {
            let chains = shares.map(|share| usize::from(share[time]));
            let (link, value) = (chains.map(|chain| links[chain]), &mut [ZERO; 8][..N / 4]);
            set_lanes(value, LANES, |lane| &values[chains[lane]]);
            (0..LANES).for_each(|lane| links[chains[lane]] = link[lane] + 1);
            step(link.into(), value);
            get_lanes(value, |lane, at, bytes| values[chains[lane]][at..][..16].copy_from_slice(bytes));
        }
    }
}
