//! Moves cells between a matrix and a sequence, along straight segments.
//!
//! A small or thin matrix is walked segment by segment. In a large one, a column or a diagonal
//! would touch a new cache line at every cell, so neighbouring ones move together, as a band.

mod band;
mod cell;
#[cfg(feature = "capi")]
pub(crate) mod legacy;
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
use cell::{AnySize, Cell, with_cell};
use mover::with_mover;
use sweep::{has_bands, sweep};
use walker::Walker;

impl Transfer<'_> {
    /// Moves every cell along a route of this transfer's shape.
    #[inline(always)]
    pub(crate) fn along(&self, route: &Route<'_>) {
        if self.rows > 0 && self.cols > 0 {
            // SAFETY: the cell is made from the size.
            unsafe { with_cell!(self.elem_size, |cell| self.along_as(cell, route)) }
        }
    }

    /// # Safety
    /// The matrix has cells, and `cell` is their size.
    #[inline(never)]
    unsafe fn along_as<C: Cell>(&self, cell: C, route: &Route<'_>) {
        let Route { course, orientation, is_reversed, segments } = *route;
        // SAFETY: the caller's promise, and the direction is the transfer's.
        unsafe {
            match (route.is_steep() && has_bands(self, cell), self.is_gather) {
                (true, true) if C::IS_LANE => sweep::<C, true>(self, cell, segments),
                (true, false) if C::IS_LANE => sweep::<C, false>(self, cell, segments),
                (true, true) => sweep::<_, true>(self, AnySize(cell.size()), segments),
                (true, false) => sweep::<_, false>(self, AnySize(cell.size()), segments),
                (false, is_gather) => with_mover!(Unit::narrow(), cell: C, |mover| {
                    let walker = Walker::new(self, mover, is_gather, orientation, is_reversed);
                    walk::along(walker, course);
                }),
            }
        }
    }
}
