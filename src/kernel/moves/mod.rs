//! Moves cells between a matrix and a sequence, along straight segments.
//!
//! There are three ways, and only the first is needed to be right:
//!
//! | way | serves | how |
//! |---|---|---|
//! | `segments` | any scan | Checks each segment, and moves its cells. |
//! | `sweep` | any scan, in a large matrix | A column or a diagonal would touch a new cache line at every cell, so neighbouring ones move together, as a `band`, `tile` by tile. |
//! | `walk` | a scan that has a loop of its own, in a small or thin matrix | Works out no segments at all. |
//!
//! Below them are the loops for one size of cell: `run`, `row` and `tile`. The last two take cells
//! as `lanes`.

mod band;
mod lanes;
mod lookahead;
mod mover;
#[cfg(feature = "capi")]
pub(crate) mod one_call;
mod row;
mod run;
mod segments;
mod sweep;
mod tile;
mod walk;
mod walker;

use super::cell::{AnySize, Cell, TwoWords, with_cell};
use super::segment::{LapScan, Walk};
use super::simd::{Unit, with_simd};
use super::transfer::Transfer;
use super::tuning::{IS_TUNED, SHORTEST_VECTOR_ROW_BYTES, SHORTEST_VECTOR_SIDE};
use crate::Result;
use mover::{ByVectors, Plainly};
use segments::SegmentMover;
use sweep::{has_bands, sweep};

impl Transfer<'_> {
    /// Moves every cell along a scan of this transfer's shape, which isn't empty.
    #[inline(always)]
    pub(crate) fn along(&self, scan: &LapScan<'_>) -> Result<()> {
        super::ensure(self.rows > 0 && self.cols > 0)?;
        // SAFETY: the cell is made from the size.
        unsafe {
            if !IS_TUNED {
                return SegmentMover::new(self, AnySize(self.elem_size)).move_all(scan.segments);
            }
            match scan.walk {
                Some(walk) if self.is_tiny(scan) => match self.elem_size {
                    size @ 5..=7 => self.walk_plainly(TwoWords(size), scan, walk),
                    size => with_cell!(size, |cell| self.walk_plainly(cell, scan, walk)),
                },
                _ => with_cell!(self.elem_size, |cell| self.along_as(cell, scan)),
            }
        }
    }

    /// Whether vectors would cost more to set up than they gain.
    #[inline(always)]
    fn is_tiny(&self, scan: &LapScan<'_>) -> bool {
        let has_short_rows = self.cols * self.elem_size < SHORTEST_VECTOR_ROW_BYTES;
        self.rows.max(self.cols) < SHORTEST_VECTOR_SIDE && (has_short_rows || scan.is_steep())
    }

    /// # Safety
    /// The matrix has cells, and `cell` is their size.
    #[inline(never)]
    unsafe fn along_as<C: Cell>(&self, cell: C, scan: &LapScan<'_>) -> Result<()> {
        let LapScan { walk, segments, .. } = *scan;
        // SAFETY: the caller's promise, and the direction is the transfer's.
        unsafe {
            let general = SegmentMover::new(self, AnySize(cell.size()));
            match walk {
                _ if scan.is_steep() && has_bands(self, cell) => sweep(general, segments),
                Some(walk) if C::IS_LANE => with_simd!(
                    on Unit::narrow(),
                    |simd| walk::along(self, ByVectors(simd, cell), self.is_gather, scan, walk),
                    self.walk_plainly(cell, scan, walk),
                ),
                Some(walk) => self.walk_plainly(cell, scan, walk),
                None => general.move_all(segments),
            }
        }
    }

    /// A short run is mostly setup, which a constant direction halves.
    ///
    /// # Safety
    /// The matrix has cells, and `cell` is their size.
    #[inline(never)]
    unsafe fn walk_plainly<C: Cell>(&self, cell: C, scan: &LapScan<'_>, walk: Walk) -> Result<()> {
        // SAFETY: the caller's promise, and the direction is the transfer's.
        unsafe {
            match self.is_gather {
                either if !C::IS_SHORT => walk::along(self, Plainly(cell), either, scan, walk),
                true => walk::along(self, Plainly(cell), true, scan, walk),
                false => walk::along(self, Plainly(cell), false, scan, walk),
            }
        }
    }
}
