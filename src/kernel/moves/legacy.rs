//! The two legacy scans alone: upright clockwise and zigzag gathers of 4-byte cells.
//!
//! Everything but the shape is a constant here, and no code for any other scan or size is reached.

use super::cell::{Cell, Exact};
use super::mover::{Mover, Plainly, with_mover};
use super::sweep::{has_bands, sweep};
use super::walk;
use super::walker::Walker;
use crate::Orientation;
use crate::kernel::guard::holds;
use crate::kernel::segment::Segments;
use crate::kernel::simd::Unit;
use crate::kernel::transfer::Transfer;

/// Below this side, choosing a vector unit costs more than it gains.
const SHORTEST_VECTOR_SIDE: usize = 16;

/// `segments` are the scan's.
#[inline(always)]
pub(crate) fn gather<const IS_ZIGZAG: bool>(transfer: &Transfer<'_>, segments: impl Segments) {
    let (rows, cols, cell) = (transfer.rows, transfer.cols, Exact::<4>);
    if !holds(transfer.is_gather && transfer.elem_size == 4) || rows == 0 || cols == 0 {
        return;
    }
    // SAFETY: that has just been checked.
    unsafe {
        if rows.max(cols) < SHORTEST_VECTOR_SIDE {
            walk::<IS_ZIGZAG>(transfer, Plainly(cell));
        } else if has_bands(transfer, cell) {
            sweep::<_, true>(transfer, cell, segments);
        } else {
            with_mover!(Unit::narrow(), cell: Exact<4>, |mover| walk::<IS_ZIGZAG>(transfer, mover));
        }
    }
}

/// # Safety
/// The transfer is a gather of a matrix that has cells, and they are the mover's.
#[inline(always)]
unsafe fn walk<const IS_ZIGZAG: bool>(transfer: &Transfer<'_>, mover: impl Mover) {
    // SAFETY: the caller's promise.
    unsafe {
        let walker = Walker::new(transfer, mover, true, Orientation::empty(), false);
        if IS_ZIGZAG { walk::zigzag(walker) } else { walk::inward(walker) }
    }
}
