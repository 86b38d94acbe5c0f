//! The scans of the one-call C functions: upright clockwise and zigzag gathers of 4-byte cells.
//!
//! Everything but the shape is a constant here, and no code for any other scan or size is reached.
//! Nor is any call through a pointer: it might unwind, and that would link the code for panics.

use super::mover::{Mover, Plainly, with_mover};
use super::segments::SegmentMover;
use super::sweep::{has_bands, sweep};
use super::walk;
use super::walker::Walker;
use crate::kernel::cell::{Cell, Exact};
use crate::kernel::ensure;
use crate::kernel::segment::Segments;
use crate::kernel::simd::Unit;
use crate::kernel::transfer::Transfer;
use crate::kernel::tuning::{IS_TUNED, SHORTEST_VECTOR_SIDE};
use crate::{Orientation, Result};

/// `segments` are the scan's.
#[inline(always)]
pub(crate) fn gather<const IS_ZIGZAG: bool>(
    transfer: &Transfer<'_>,
    segments: impl Segments,
) -> Result<()> {
    let (rows, cols, cell) = (transfer.rows, transfer.cols, Exact::<4>);
    ensure(transfer.is_gather && transfer.elem_size == 4)?;
    if rows == 0 || cols == 0 {
        return Ok(());
    }
    // SAFETY: that has just been checked.
    unsafe {
        if !IS_TUNED || rows.max(cols) < SHORTEST_VECTOR_SIDE {
            walk::<IS_ZIGZAG>(transfer, Plainly(cell));
        } else if has_bands(transfer, cell) {
            sweep(SegmentMover::new(transfer, cell), segments)?;
        } else {
            with_mover!(Unit::narrow(), cell: Exact<4>, |mover| walk::<IS_ZIGZAG>(transfer, mover));
        }
    }
    Ok(())
}

/// # Safety
/// The transfer is a gather of a matrix that has cells, and they are the mover's.
#[inline(always)]
unsafe fn walk<const IS_ZIGZAG: bool>(transfer: &Transfer<'_>, mover: impl Mover) {
    // SAFETY: the caller's promise.
    unsafe {
        let walker = Walker::new(transfer, mover, true, Orientation::empty(), false);
        if IS_ZIGZAG { walk::zigzag(walker) } else { walk::inward::<IS_TUNED>(walker) }
    }
}
