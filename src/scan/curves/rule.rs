//! The definitions of the curves: how each cuts a region into the parts that it visits in turn.

use super::region::Region;
use crate::orientation::Pair;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::scan) enum Rule {
    /// Jakub Červený's generalisation of Hilbert's curve to any rectangle.
    Hilbert,
    /// By interleaved bits, skipping the cells outside.
    Morton,
}

impl Rule {
    /// Hilbert's curve sets out along the longer side.
    #[inline(always)]
    pub(super) fn root(self, shape: Pair) -> Region {
        Region::whole(shape, self == Self::Hilbert && shape.0 > shape.1)
    }

    /// The parts of a region whose length is above 1, in visiting order. The second may be empty.
    #[inline(always)]
    pub(super) const fn parts(self, region: &Region) -> [Region; 3] {
        match self {
            Self::Hilbert => hilbert(region),
            Self::Morton => morton(region),
        }
    }
}

/// A long region is cut in two. Any other is crossed by a U:
///
/// ```text
///   ●─────────┬─────────┐  → i
///   │ first ↓ │ last  ↑ ●
///   ●─────────┴─────────┤  ← the depth
///   │      middle →     │
///   └───────────────────┘
/// ```
#[inline(always)]
const fn hilbert(region: &Region) -> [Region; 3] {
    let Region { length, breadth, is_turned, is_backward, .. } = *region;
    if length > breadth + breadth / 2 {
        return region.cut_length(even_half(length, is_backward));
    }
    let (half, depth) = (half(length, is_backward), even_half(breadth, is_backward));
    let first = Region { length: depth, breadth: half, is_turned: !is_turned, ..*region };
    let corner = region.cell(length - 1, depth - 1);
    let last = Region { corner, breadth: length - half, is_backward: !is_backward, ..first };
    [first, region.part((0, depth), length, breadth - depth), last]
}

/// Rounds towards the top left corner of the grid.
#[inline(always)]
const fn half(extent: u64, is_backward: bool) -> u64 {
    extent / 2 + (extent & is_backward as u64)
}

/// A part of even length can be crossed without a diagonal step.
#[inline(always)]
pub(in crate::scan) const fn even_half(extent: u64, is_backward: bool) -> u64 {
    let half = half(extent, is_backward);
    half + (half & (extent > 2) as u64)
}

/// Cuts at the highest bit that varies. A row's bit ranks above the same bit of a column.
#[inline(always)]
const fn morton(region: &Region) -> [Region; 3] {
    let bit = 1 << ((region.length - 1) | (region.breadth - 1) | 1).ilog2();
    if region.breadth > bit { region.cut_breadth(bit) } else { region.cut_length(bit) }
}
