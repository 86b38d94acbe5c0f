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
//! Below them are the loops for one size of cell: `run`, `row` and `tile`.

mod band;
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

use super::cell::{AnySize, Cell, with_cell};
use super::segment::LapScan;
use super::simd::Unit;
use super::transfer::Transfer;
use super::tuning::IS_TUNED;
use crate::Result;
use mover::with_mover;
use segments::SegmentMover;
use sweep::{has_bands, sweep};
use walker::Walker;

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
            with_cell!(self.elem_size, |cell| self.along_as(cell, scan))
        }
    }

    /// # Safety
    /// The matrix has cells, and `cell` is their size.
    #[inline(never)]
    unsafe fn along_as<C: Cell>(&self, cell: C, scan: &LapScan<'_>) -> Result<()> {
        let LapScan { walk, orientation, is_reversed, segments } = *scan;
        // SAFETY: the caller's promise, and the direction is the transfer's.
        unsafe {
            let general = SegmentMover::new(self, AnySize(cell.size()));
            if scan.is_steep() && has_bands(self, cell) {
                sweep(general, segments)
            } else if let Some(walk) = walk {
                with_mover!(Unit::narrow(), cell: C, |mover| {
                    let walker = Walker::new(self, mover, self.is_gather, orientation, is_reversed);
                    walk::along(walker, walk)
                })
            } else {
                general.move_all(segments)
            }
        }
    }
}
