//! The tree builder: leaves from secrets, and levels from leaves.

use alloc::vec;
use alloc::vec::Vec;

use super::Rows;
use crate::lanes::{EMPTY, LANES, V, all, get_lane};
use crate::ots::chains;
use crate::scheme::{Nodes, Scheme};

/// Computes the numbered leaves, four at a time.
pub fn leaves(scheme: &mut dyn Scheme, secret: &[u8], numbers: &[u32]) -> Vec<u8> {
    leaves_from(scheme, &mut core::iter::repeat(secret), numbers)
}

/// The same, with a secret for each leaf.
pub fn leaves_from(
    scheme: &mut dyn Scheme,
    secrets: &mut dyn Iterator<Item = &[u8]>,
    numbers: &[u32],
) -> Vec<u8> {
    let ots = scheme.winternitz();
    let (mut out, mut values, mut leaf) =
        (vec![0; numbers.len() * ots.n], vec![0; LANES * ots.bytes()], EMPTY);
    for (numbers, out) in numbers.chunks(LANES).zip(out.chunks_mut(LANES * ots.n)) {
        let values = &mut values[..numbers.len() * ots.bytes()];
        for (number, starts) in numbers.iter().zip(values.chunks_mut(ots.bytes())) {
            scheme.starts(secrets.next().unwrap(), *number, starts);
        }
        chains::walk_whole(scheme, numbers, values);
        let index = V::from_array(core::array::from_fn(|lane| numbers[lane % numbers.len()]));
        scheme.leaves(Nodes { height: 0, index, live: numbers.len() }, values, &mut leaf[..ots.n / 4]);
        for (lane, out) in out.chunks_mut(ots.n).enumerate() {
            get_lane(&leaf, lane, out);
        }
    }
    out
}

/// Neighbouring nodes of one height.
pub struct Level {
    pub height: u32,
    /// The index of the first node.
    pub first: u32,
    pub nodes: Vec<u8>,
}

impl Level {
    /// Becomes the level above.
    pub fn rise(&mut self, scheme: &mut dyn Scheme) {
        let n = scheme.winternitz().n;
        (self.height, self.first) = (self.height + 1, self.first / 2);
        let (height, first) = (self.height, all(self.first));
        let mut row = Rows { n, count: 1, width: self.nodes.len() / n, stride: 0 };
        row.halve(&mut self.nodes, |_, index, live, children, out| {
            scheme.parents(Nodes { height, index: first + index, live }, children, out);
        });
        self.nodes.truncate(row.width * n);
    }

    /// The nodes at `height` and no others.
    pub fn risen_to(mut self, scheme: &mut dyn Scheme, height: u32) -> Vec<u8> {
        while self.height < height {
            self.rise(scheme);
        }
        self.nodes
    }

    /// This level and all above it, up to the one root, lowest first.
    pub fn pyramid(mut self, scheme: &mut dyn Scheme) -> Vec<u8> {
        let mut all = Vec::with_capacity(2 * self.nodes.len());
        all.extend(&self.nodes);
        while self.nodes.len() > scheme.winternitz().n {
            self.rise(scheme);
            all.extend(&self.nodes);
        }
        all
    }

    /// Appends the siblings above each of `leaves`, for `height` levels, to its own path.
    pub fn paths(mut self, scheme: &mut dyn Scheme, height: u32, leaves: &[u32], paths: &mut [Vec<u8>]) {
        let n = scheme.winternitz().n;
        for level in 0..height {
            if level > 0 {
                self.rise(scheme);
            }
            for (leaf, path) in leaves.iter().zip(&mut *paths) {
                path.extend(&self.nodes[((leaf >> level ^ 1) - self.first) as usize * n..][..n]);
            }
        }
    }
}

/// The `count` leaves from `first` on.
pub fn leaf_level(scheme: &mut dyn Scheme, secret: &[u8], first: u32, count: u32) -> Level {
    let numbers: Vec<u32> = (first..first + count).collect();
    Level { height: 0, first, nodes: leaves(scheme, secret, &numbers) }
}

/// The node at `height` on a leaf's authentication path, from scratch.
pub fn sibling(scheme: &mut dyn Scheme, secret: &[u8], height: u32, leaf: u32) -> Vec<u8> {
    leaf_level(scheme, secret, (leaf >> height ^ 1) << height, 1 << height).risen_to(scheme, height)
}

/// A leaf's authentication path below `height`, from scratch. The leaf itself is no part of it, and is not computed.
pub fn path(scheme: &mut dyn Scheme, secret: &[u8], height: u32, leaf: u32) -> Vec<u8> {
    let n = scheme.winternitz().n;
    let first = leaf >> height << height;
    let others: Vec<u32> = (first..first + (1 << height)).filter(|other| *other != leaf).collect();
    let mut nodes = leaves(scheme, secret, &others);
    let gap = (leaf - first) as usize * n;
    nodes.splice(gap..gap, vec![0; n]);
    let mut paths = [Vec::new()];
    Level { height: 0, first, nodes }.paths(scheme, height, &[leaf], &mut paths);
    let [path] = paths;
    path
}
