//! What the `count` feature tallies. Without it, these calls compile to nothing.

use core::sync::atomic::{AtomicU64, Ordering::Relaxed};

#[derive(Clone, Copy)]
pub enum Tally {
    /// Compressions or permutations, one for each lane that ran.
    Compressions,
    ChainSteps,
    /// Lane-steps that the chain scheduler could not fill.
    IdleSteps,
}

static TALLIES: [AtomicU64; 3] = [const { AtomicU64::new(0) }; 3];

#[inline(always)]
pub fn add(tally: Tally, amount: usize) {
    if cfg!(feature = "count") {
        TALLIES[tally as usize].fetch_add(amount as u64, Relaxed);
    }
}

/// The tally since it was last taken.
pub fn take(tally: Tally) -> u64 {
    TALLIES[tally as usize].swap(0, Relaxed)
}
