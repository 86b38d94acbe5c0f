//! The general way: each segment is checked, and then moved by itself.

use super::mover::{Mover, with_mover};
use super::run::{self, Run, Runs};
use crate::Result;
use crate::kernel::cell::{Cell, with_cell};
use crate::kernel::ensure;
use crate::kernel::segment::{Segment, Segments};
use crate::kernel::simd::Unit;
use crate::kernel::transfer::{Transfer, from_and_to};

/// It chooses a loop for each run of cells, so one copy of it, for `AnySize`, serves all sizes.
#[derive(Clone, Copy)]
pub(super) struct SegmentMover<'a, C> {
    pub(super) transfer: &'a Transfer<'a>,
    pub(super) cell: C,
}

impl<'a, C: Cell> SegmentMover<'a, C> {
    /// # Safety
    /// The cell has the transfer's size.
    #[inline(always)]
    pub(super) unsafe fn new(transfer: &'a Transfer<'a>, cell: C) -> Self {
        Self { transfer, cell }
    }

    /// Moves every cell.
    #[inline(never)]
    pub(super) fn move_all(&self, segments: impl Segments) -> Result<()> {
        self.visit_checked(segments, |segment| {
            // SAFETY: the segment has been checked.
            unsafe { self.move_segment(segment) };
            Ok(())
        })
    }

    /// Visits segments that lie within the matrix and the sequence. Fails unless all do, and they
    /// take every step in turn.
    #[inline(always)]
    pub(super) fn visit_checked(
        &self,
        segments: impl Segments,
        mut visit: impl FnMut(&Segment) -> Result<()>,
    ) -> Result<()> {
        let (rows, cols) = (self.transfer.rows as u64, self.transfer.cols as u64);
        // After a fault it lies past the end, where no segment fits.
        let (cells, mut next_step) = (rows * cols, 0);
        segments.for_each(
            #[inline(always)]
            |segment| {
                let is_sound = segment.first_step == next_step
                    && segment.is_within((rows, cols), cells.saturating_sub(next_step));
                let is_moved = is_sound && visit(segment).is_ok();
                next_step = if is_moved { next_step + segment.len } else { u64::MAX };
            },
        );
        ensure(next_step == cells)
    }

    /// # Safety
    /// The segment lies within the matrix and the sequence.
    #[inline(always)]
    pub(super) unsafe fn move_segment(&self, segment: &Segment) {
        let Transfer { is_gather, matrix, sequence, stride_bytes, .. } = *self.transfer;
        let (size, len) = (self.cell.size(), segment.len as usize);
        let bytes = |rows, cols| rows * stride_bytes as isize + cols * size as isize;
        let ((row, col), (down, right)) = (segment.start, segment.heading);
        let start = matrix.wrapping_offset(bytes(row as isize, col as isize));
        let cells = Run { start, pitch: bytes(down as isize, right as isize) };
        let steps = Run { start: sequence, pitch: size as isize }.skip(segment.first_step as isize);
        let runs = from_and_to(is_gather, cells, steps);
        // SAFETY: the caller's promise, and along a row the cells are adjacent.
        unsafe {
            if !(down == 0 && with_cell!(size, |cell| try_move_row(cell, runs, len))) {
                with_cell!(size, |cell| run::move_one_by_one(cell, runs.0, runs.1, len));
            }
        }
    }
}

/// # Safety
/// As for [`Mover::try_move_row`].
#[inline(never)]
unsafe fn try_move_row<C: Cell>(cell: C, runs: Runs, len: usize) -> bool {
    // SAFETY: the caller's promise.
    unsafe { with_mover!(Unit::current(), cell: C, |mover| mover.try_move_row(runs, len)) }
}
