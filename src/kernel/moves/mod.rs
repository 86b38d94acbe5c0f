//! Moves cells between a matrix and a sequence, along straight segments.
//!
//! A small or thin matrix is walked segment by segment. In a large one, a column or a diagonal
//! would touch a new cache line at every cell, so neighbouring ones move together, as a band.

mod band;
mod cell;
mod lookahead;
mod mover;
mod row;
mod run;
mod sweep;
mod tile;
mod walk;
mod walker;

use super::segment::Route;
use super::simd::Unit;
use super::transfer::Transfer;
use cell::{Cell, with_cell};
use mover::with_mover;
use sweep::sweep;
use walker::Walker;

/// Below this side, choosing a vector unit costs more than it gains.
#[cfg(feature = "capi")]
const SHORTEST_VECTOR_SIDE: usize = 16;
/// A band is ragged at both ends, so it gains nothing on shorter segments than this.
const SHORTEST_BANDED_SIDE: usize = 64;
/// Larger cells fill cache lines by themselves.
const LARGEST_BANDED_CELL: usize = 32;

impl Transfer<'_> {
    /// Moves every cell along a route of this transfer's shape, which isn't empty.
    #[inline(always)]
    pub(crate) fn along(&self, route: &Route<'_>) {
        with_cell!(self.elem_size, |cell| self.along_as(cell, route));
    }

    #[inline(never)]
    fn along_as<C: Cell>(&self, cell: C, route: &Route<'_>) {
        if !(route.is_steep() && self.has_bands(cell)) {
            with_mover!(Unit::narrow(), cell: C, |mover| {
                let walker = Walker::new(self, mover, self.is_gather, route.orientation, route.is_reversed);
                walk::along(walker, route.course);
            });
        } else if self.is_gather {
            sweep::<C, true>(self, cell, route.segments);
        } else {
            sweep::<C, false>(self, cell, route.segments);
        }
    }

    /// As [`Transfer::along`], for a gather of 4-byte cells by one of the two legacy scans: upright
    /// clockwise or zigzag. It reaches no code for any other.
    #[cfg(feature = "capi")]
    #[inline(always)]
    pub(crate) fn gather_as_legacy<const IS_ZIGZAG: bool>(
        &self,
        segments: super::segment::Segments<'_>,
    ) {
        #[inline(always)]
        fn walk<const IS_ZIGZAG: bool>(transfer: &Transfer<'_>, mover: impl mover::Mover) {
            let walker = Walker::new(transfer, mover, true, crate::Orientation::empty(), false);
            if IS_ZIGZAG { walk::zigzag(walker) } else { walk::inward(walker) }
        }
        let cell = cell::Exact::<4>;
        if self.rows.max(self.cols) < SHORTEST_VECTOR_SIDE {
            walk::<IS_ZIGZAG>(self, mover::Plainly(cell));
        } else if self.has_bands(cell) {
            sweep::<_, true>(self, cell, segments);
        } else {
            with_mover!(Unit::narrow(), cell: cell::Exact<4>, |mover| walk::<IS_ZIGZAG>(self, mover));
        }
    }

    /// Whether bands beat a walk along steep segments. The figures are measured.
    #[inline(always)]
    fn has_bands<C: Cell>(&self, cell: C) -> bool {
        let side = self.rows.min(self.cols);
        if side < SHORTEST_BANDED_SIDE || cell.size() > LARGEST_BANDED_CELL {
            return false;
        }
        // A walk is quick while one segment's cache lines stay for the next. L1 has 64 sets, and
        // rows that are a power of two apart fall in few of them.
        let sets = 64 >> self.stride_bytes.trailing_zeros().min(12).saturating_sub(6);
        if C::IS_LANE && !matches!(Unit::current(), Unit::Portable) {
            side > 16 * sets || side >= 160 * cell.size().clamp(2, 3)
        } else {
            side > 32 * sets
        }
    }
}
