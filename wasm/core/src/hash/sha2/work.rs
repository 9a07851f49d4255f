//! The memory in which one block is compressed.

use crate::hash::word::{Word, unroll};
use crate::lanes::V;

/// One block's working memory is a run of words: the schedule, then these.
pub const STATE: usize = 80;
pub const VARIABLES: usize = STATE + 8;
/// For four lanes: σ0 of each schedule word. That of a word that stays the same serves for the next block too.
/// For one lane: each word plus its round's constant.
pub const MIXED: usize = VARIABLES + 8;
/// Stores that only hold instructions in their order.
pub const PINS: usize = MIXED + 50;
/// For four lanes: σ1 of the block's last two words, which are often the padding's length.
pub const LENGTH: usize = MIXED + 56;
pub const SCRATCH: usize = MIXED + 64;

pub struct Work<'a, W> {
    pub w: &'a mut [W; 80],
    /// The chaining value.
    pub state: &'a mut [W; 8],
    /// The working variables, a to h.
    pub v: &'a mut [W; 8],
}

impl<'a, W: Word> Work<'a, W> {
    #[inline(always)]
    pub fn within(scratch: &'a mut [V; SCRATCH]) -> Self {
        let (w, rest) = W::within::<SCRATCH>(scratch).split_first_chunk_mut().unwrap();
        let (state, rest) = rest.split_first_chunk_mut().unwrap();
        Self { w, state, v: rest.first_chunk_mut().unwrap() }
    }

    /// Ends a block: adds the working variables to the chaining value, which the next block's then start from.
    #[inline(always)]
    pub fn feed_forward(&mut self) {
        unroll!(i in [0 1 2 3 4 5 6 7] {
            self.v[i] = self.state[i].plus(self.v[i]);
            self.state[i] = self.v[i];
        });
    }
}

#[inline(always)]
pub const fn count<W: Word>() -> usize {
    if W::SPAN == 1 { 64 } else { 80 }
}
