//! Merkle trees: a level at a time when building, and a path at a time when verifying.

#[cfg(feature = "sign")]
pub mod build;
pub mod path;
#[cfg(feature = "sign")]
pub mod traversal;

use crate::lanes::{EMPTY, IOTA, MAX_N, V, ZERO, all, get_lane, live_lanes, set_lanes};

/// Room for two hash values in each lane.
pub const NO_CHILDREN: [V; MAX_N / 2] = [ZERO; MAX_N / 2];

/// `count` rows of `width` nodes of `n` bytes. The rows start `stride` bytes apart.
pub struct Rows {
    pub n: usize,
    pub count: usize,
    pub width: usize,
    pub stride: usize,
}

impl Rows {
    /// Replaces each row with its parents; an odd last node moves up as it is (RFC 8391, Algorithm 8).
    /// `hash(row, index, live, children, out)` makes four of them. With four rows, each lane keeps to its own.
    #[inline(always)]
    pub fn halve(&mut self, nodes: &mut [u8], mut hash: impl FnMut(V, V, usize, &mut [V], &mut [V])) {
        let Self { n, count, width, stride } = *self;
        let (mut children, mut parents) = (NO_CHILDREN, EMPTY);
        let (children, parents) = (&mut children[..n / 2], &mut parents[..n / 4]);
        let (mut done, jobs) = (0, count * (width / 2));
        while done < jobs {
            let live = live_lanes(jobs - done);
            let job = IOTA + all(done as u32);
            let split = |job: usize| (job % count, job / count);
            set_lanes(children, live, |lane| {
                let (row, index) = split(done + lane);
                &nodes[row * stride + 2 * index * n..][..2 * n]
            });
            let (mut rows, mut indices) = (ZERO, job);
            if count > 1 {
                let jobs = job.to_array().map(|job| split(job as usize));
                rows = V::from_array(jobs.map(|(row, _)| row as u32));
                indices = V::from_array(jobs.map(|(_, index)| index as u32));
            }
            hash(rows, indices, live, children, parents);
            for lane in 0..live {
                let (row, index) = split(done + lane);
                get_lane(parents, lane, &mut nodes[row * stride + index * n..][..n]);
            }
            done += live;
        }
        if width % 2 == 1 {
            for row in (0..count).map(|row| row * stride) {
                nodes.copy_within(row + (width - 1) * n..row + width * n, row + width / 2 * n);
            }
        }
        self.width = width.div_ceil(2);
    }
}
