//! The chain scheduler. Chains have unequal lengths, so a lane takes the next one as soon as its own ends,
//! longest first. The lengths come from a public digest: no branch here depends on a secret.

use super::MAX_CHAINS;
use super::encoding::Digits;
use crate::THIN;
use crate::count::{self, Tally};
use crate::lanes::{EMPTY, LANES, ZERO, all, get_lane, set_lane, with_words};
use crate::scheme::{Link, Scheme, Winternitz, any_scheme};
use crate::verify::BATCH;

/// More steps than any chain has.
const IDLE: u32 = 256;

/// The part of each chain to walk.
#[derive(Clone, Copy)]
pub enum Span<'a> {
    /// Key generation.
    #[cfg(feature = "sign")]
    Whole,
    /// Signing.
    #[cfg(feature = "sign")]
    UpTo(&'a Digits),
    /// Verification.
    From(&'a Digits),
}

impl Span<'_> {
    /// The first position and the number of steps.
    #[inline(always)]
    fn of(self, chain: usize, last: u32) -> (u32, u32) {
        match self {
            #[cfg(feature = "sign")]
            Span::Whole => (0, last),
            #[cfg(feature = "sign")]
            Span::UpTo(digits) => (0, digits[chain]),
            Span::From(digits) => (digits[chain], last - digits[chain]),
        }
    }
}

/// The chains that no lane has taken yet. A thin verifier takes them as they come, which idles 4% of its lanes.
struct Queue {
    sorted: bool,
    /// If so, the jobs, shortest first.
    order: [u16; if THIN { 0 } else { BATCH * MAX_CHAINS }],
    /// The jobs that are left are `done..left`. Those below have no steps.
    done: usize,
    left: usize,
}

impl Queue {
    /// A counting sort, which has no branch for the processor to guess wrong.
    #[inline(always)]
    fn new(jobs: usize, w: u32, equal: bool, length: impl Fn(usize) -> u32) -> Self {
        let mut queue = Self { sorted: !THIN && !equal, order: [0; _], done: 0, left: jobs };
        if !queue.sorted {
            return queue;
        }
        let mut starts = [0u16; 257];
        (0..jobs).for_each(|job| starts[length(job) as usize + 1] += 1);
        (1..w as usize).for_each(|length| starts[length + 1] += starts[length]);
        queue.done = starts[1].into();
        for job in 0..jobs {
            let start = &mut starts[length(job) as usize];
            queue.order[usize::from(*start)] = job as u16;
            *start += 1;
        }
        queue
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<usize> {
        (self.left > self.done).then(|| {
            self.left -= 1;
            if self.sorted { self.order[self.left].into() } else { self.left }
        })
    }
}

/// Walks the chains of up to four leaves. `values` holds their values, leaf after leaf, and is updated in place.
pub fn walk(scheme: &mut any_scheme!(), leaves: &[u32], span: Span, values: &mut [u8]) {
    with_words!(words = scheme.winternitz().n / 4, { walk_values(scheme, 4 * words, leaves, span, values) })
}

#[inline(always)]
fn walk_values(scheme: &mut any_scheme!(), n: usize, leaves: &[u32], span: Span, values: &mut [u8]) {
    let ots = Winternitz { n, ..scheme.winternitz() };
    let split = |job: usize| {
        if BATCH > 1 && leaves.len() > 1 { (job / ots.chains, job % ots.chains) } else { (0, job) }
    };
    let equal = cfg_select! { feature = "sign" => matches!(span, Span::Whole), _ => false };
    let mut queue =
        Queue::new(leaves.len() * ots.chains, ots.w, equal, |job| span.of(split(job).1, ots.w - 1).1);

    let mut value = EMPTY;
    let value = &mut value[..ots.n / 4];
    let mut at = Link { leaf: all(leaves[0]), chain: ZERO, position: ZERO };
    // Each lane's job, and the steps that it has left. An idle lane's are negative.
    let (mut jobs, mut left) = ([0; LANES], all(u32::MAX));
    loop {
        let mut steps = IDLE;
        for (lane, left) in left.as_mut_array().iter_mut().enumerate() {
            if *left == 0 {
                let job = if BATCH > 1 { jobs[lane] } else { at.chain.as_array()[lane] as usize };
                get_lane(value, lane, &mut values[job * ots.n..][..ots.n]);
                *left = u32::MAX;
            }
            while *left >= IDLE {
                let Some(job) = queue.pop() else { break };
                let (leaf, chain) = split(job);
                let (position, length) = span.of(chain, ots.w - 1);
                if THIN && length == 0 {
                    continue;
                }
                if BATCH > 1 {
                    (jobs[lane], at.leaf.as_mut_array()[lane]) = (job, leaves[leaf]);
                }
                (*left, at.chain.as_mut_array()[lane], at.position.as_mut_array()[lane]) =
                    (length, chain as u32, position);
                set_lane(value, lane, &values[job * ots.n..][..ots.n]);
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
