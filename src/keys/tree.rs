//! The keys as a binary tree, seen against a box.
//!
//! A node is the keys that start with the same bits. Each further bit halves one axis, so a node's
//! points are a box too. It lies outside the one that is asked for, inside it, or on its edge.

use super::frame::Frame;
use super::{KeySpace, low_bits};

/// For the box's low faces and its high ones, the axes on which that face cuts through a node.
type Cuts = [u16; 2];
const UNCUT: Cuts = [0; 2];

/// A node that isn't outside the box. It keeps the path from the root, so nothing recurses.
pub(super) struct Cursor<'a> {
    space: KeySpace,
    low: &'a [u32],
    high: &'a [u32],
    /// The bits that the node's keys share, and how many they are.
    prefix: u64,
    depth: usize,
    /// For each depth on the path.
    cuts: [Cuts; 65],
    /// For each level on the path.
    frames: [Frame; 33],
}

impl<'a> Cursor<'a> {
    /// At the root. The corners are points of the space, and in order.
    #[inline(always)]
    pub(super) fn new(space: KeySpace, low: &'a [u32], high: &'a [u32]) -> Self {
        let (mut cuts, frame) = (UNCUT, Frame::whole(space));
        for axis in 0..space.dims {
            cuts[0] |= u16::from(low[axis] > 0) << axis;
            cuts[1] |= u16::from(high[axis] < low_bits(space.bits)) << axis;
        }
        Self { space, low, high, prefix: 0, depth: 0, cuts: [cuts; 65], frames: [frame; 33] }
    }

    pub(super) fn depth(&self) -> usize {
        self.depth
    }

    /// A single key always is.
    pub(super) fn is_inside(&self) -> bool {
        self.cuts[self.depth] == UNCUT
    }

    /// Visits the nodes that meet the box in the order of their keys, from the root and back to it.
    /// A node on the edge is entered if its visit returns true.
    pub(super) fn walk(&mut self, mut visit: impl FnMut(&mut Self) -> bool) {
        loop {
            if visit(self) && !self.is_inside() {
                self.enter_either(0);
                continue;
            }
            // On to the next sibling of this node, or of one above it.
            loop {
                if self.depth == 0 {
                    return;
                }
                let was_first = self.prefix & 1 == 0;
                (self.prefix, self.depth) = (self.prefix >> 1, self.depth - 1);
                if was_first && self.enter(1) {
                    break;
                }
            }
        }
    }

    /// The first and the last of the node's keys that lie in the box.
    pub(super) fn ends(&mut self) -> [u64; 2] {
        let node = (self.prefix, self.depth);
        [0, 1].map(|side| {
            while !self.is_inside() {
                self.enter_either(side);
            }
            let free_bits = self.space.key_bits() - self.depth as u32;
            let first = self.prefix.unbounded_shl(free_bits);
            (self.prefix, self.depth) = node;
            first | (side * !u64::MAX.unbounded_shl(free_bits))
        })
    }

    /// Goes to the child on that side, or else to the other. One of them meets the box.
    fn enter_either(&mut self, side: u64) {
        _ = self.enter(side) || self.enter(1 - side);
    }

    /// Goes to a child, unless it is outside the box.
    fn enter(&mut self, key_bit: u64) -> bool {
        let KeySpace { is_hilbert, dims, bits } = self.space;
        let prefix = (self.prefix << 1) | key_bit;
        let (level, place) = (self.depth / dims, self.depth % dims);
        let code = if is_hilbert { prefix ^ (prefix >> 1) } else { prefix };
        let (axis, mirror) = self.frames[level].axis(place);
        let is_upper_half = (code & 1) as u32 != mirror;

        // The child's extent along the axis, and the box's faces, within the node.
        let extent = low_bits(bits - level as u32);
        let (first, last) = if is_upper_half { (extent / 2 + 1, extent) } else { (0, extent / 2) };
        let [low_cuts, high_cuts] = self.cuts[self.depth];
        let low = if low_cuts >> axis & 1 == 1 { self.low[axis] & extent } else { 0 };
        let high = if high_cuts >> axis & 1 == 1 { self.high[axis] & extent } else { extent };
        if low > last || high < first {
            return false;
        }
        (self.prefix, self.depth) = (prefix, self.depth + 1);
        self.cuts[self.depth] = [
            low_cuts & !(u16::from(low <= first) << axis),
            high_cuts & !(u16::from(high >= last) << axis),
        ];
        if is_hilbert && place == dims - 1 {
            self.frames[level + 1] = self.frames[level];
            self.frames[level + 1].turn(dims, code);
        }
        true
    }
}
