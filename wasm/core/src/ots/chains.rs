//! The chain scheduler. Chains have unequal lengths, so a lane takes the next one as soon as its own ends,
//! longest first. The lengths come from a public digest: no branch here depends on a secret.

use super::MAX_CHAINS;
use super::encoding::Digits;
use crate::THIN;
use crate::count::{self, Tally};
use crate::lanes::{EMPTY, LANES, ZERO, all, get_lane, set_lane, with_words};
use crate::scheme::{Link, Scheme, Winternitz, any_scheme};

/// More steps than any chain has.
const IDLE: u32 = 256;

/// The part of each chain to walk.
#[derive(Clone, Copy)]
pub enum Span<'a> {
    /// Signing.
    #[cfg(feature = "sign")]
    UpTo(&'a Digits),
    /// Verification.
    From(&'a Digits),
}

impl Span<'_> {
    /// The first position and the number of steps.
    #[inline(always)]
    pub(super) fn of(self, chain: usize, last: u32) -> (u32, u32) {
        match self {
            #[cfg(feature = "sign")]
            Span::UpTo(digits) => (0, digits[chain]),
            Span::From(digits) => (digits[chain], last - digits[chain]),
        }
    }
}

/// The chains that no lane has taken yet. A thin verifier takes them as they come, which idles 4% of its lanes.
struct Queue {
    /// The chains, shortest first.
    order: [u16; if THIN { 0 } else { MAX_CHAINS }],
    /// Those that are left are `done..left`. Those below have no steps.
    done: usize,
    left: usize,
}

impl Queue {
    /// A counting sort, which has no branch for the processor to guess wrong.
    #[inline(always)]
    fn new(chains: usize, w: u32, length: impl Fn(usize) -> u32) -> Self {
        let mut queue = Self { order: [0; _], done: 0, left: chains };
        if THIN {
            return queue;
        }
        let mut starts = [0u16; 257];
        (0..chains).for_each(|chain| starts[length(chain) as usize + 1] += 1);
        (1..w as usize).for_each(|length| starts[length + 1] += starts[length]);
        queue.done = starts[1].into();
        for chain in 0..chains {
            let start = &mut starts[length(chain) as usize];
            queue.order[usize::from(*start)] = chain as u16;
            *start += 1;
        }
        queue
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<usize> {
        (self.left > self.done).then(|| {
            self.left -= 1;
            if THIN { self.left } else { self.order[self.left].into() }
        })
    }
}

/// Walks one leaf's chains. `values` holds their values, and is updated in place.
pub fn walk(scheme: &mut any_scheme!(), leaf: u32, span: Span, values: &mut [u8]) {
    #[cfg(feature = "sign")]
    if scheme.walk_in_lockstep(leaf, span, values) {
        return;
    }
    with_words!(words = scheme.winternitz().n / 4, { walk_values(scheme, 4 * words, leaf, span, values) })
}

#[inline(always)]
fn walk_values(scheme: &mut any_scheme!(), n: usize, leaf: u32, span: Span, values: &mut [u8]) {
    let ots = Winternitz { n, ..scheme.winternitz() };
    let mut queue = Queue::new(ots.chains, ots.w, |chain| span.of(chain, ots.w - 1).1);

    let mut value = EMPTY;
    let value = &mut value[..ots.n / 4];
    let mut at = Link { leaf: all(leaf), chain: ZERO, position: ZERO };
    // The steps that each lane has left. An idle lane's are negative.
    let mut left = all(u32::MAX);
    loop {
        let mut steps = IDLE;
        for (lane, left) in left.as_mut_array().iter_mut().enumerate() {
            if *left == 0 {
                let chain = at.chain.as_array()[lane] as usize;
                get_lane(value, lane, &mut values[chain * ots.n..][..ots.n]);
                *left = u32::MAX;
            }
            while *left >= IDLE {
                let Some(chain) = queue.pop() else { break };
                let (position, length) = span.of(chain, ots.w - 1);
                (*left, at.chain.as_mut_array()[lane], at.position.as_mut_array()[lane]) =
                    (length, chain as u32, position);
                set_lane(value, lane, &values[chain * ots.n..][..ots.n]);
            }
            steps = steps.min(*left);
        }
        if steps == IDLE {
            return;
        }
        if cfg!(feature = "count") {
            let busy = left.as_array().iter().filter(|left| **left < IDLE).count();
            count::add(Tally::ChainSteps, busy * steps as usize);
            count::add(Tally::IdleSteps, (LANES - busy) * steps as usize);
        }
        scheme.steps(at, steps, value);
        at.position += all(steps);
        left -= all(steps);
    }
}

/// Walks the whole chains of some leaves, four at a time. `values` holds their values, leaf after leaf.
#[cfg(feature = "sign")]
pub fn walk_whole(scheme: &mut dyn Scheme, leaves: &[u32], values: &mut [u8]) {
    use crate::lanes::{get_lanes, set_lanes};

    let (ots, mut value) = (scheme.winternitz(), EMPTY);
    let (jobs, steps) = (leaves.len() * ots.chains, ots.w as usize - 1);
    count::add(Tally::ChainSteps, jobs * steps);
    count::add(Tally::IdleSteps, (jobs.next_multiple_of(LANES) - jobs) * steps);
    with_words!(words = ots.n / 4, {
        let (n, value) = (4 * words, &mut value[..words]);
        // Chain by chain, so that with four leaves each lane keeps to its own.
        let (mut row, mut chain) = (0, 0);
        while chain < ots.chains {
            let (mut rows, mut chains) = ([row; LANES], [chain; LANES]);
            // A lane past the end repeats the first one's work.
            for lane in 0..LANES {
                if chain < ots.chains {
                    (rows[lane], chains[lane]) = (row, chain);
                    (row, chain) = if row + 1 < leaves.len() { (row + 1, chain) } else { (0, chain + 1) };
                }
            }
            let place = |lane: usize| (rows[lane] * ots.chains + chains[lane]) * n;
            let (leaf, chain) = (rows.map(|row| leaves[row]).into(), chains.map(|chain| chain as u32).into());
            set_lanes(value, LANES, |lane| &values[place(lane)..]);
            scheme.steps(Link { leaf, chain, position: ZERO }, steps as u32, value);
            get_lanes(value, |lane, at, bytes| values[place(lane) + at..][..16].copy_from_slice(bytes));
        }
    });
}
