//! A pointer that steps through a matrix, and moves the cells that it passes.
//!
//! A scan's flags only change which corner it starts in, and how far away a cell's neighbours are.
//! So whoever leads a walker sees the upright scan alone.

use super::mover::Mover;
use super::run::Run;
use crate::Orientation;
use crate::kernel::transfer::{Transfer, from_and_to};

pub(super) struct Walker<M> {
    mover: M,
    is_gather: bool,
    is_transposed: bool,
    /// The matrix as the upright scan sees it: its shape, and the bytes to a cell's neighbours.
    pub(super) rows: usize,
    pub(super) cols: usize,
    pub(super) down: isize,
    pub(super) right: isize,
    /// The next cell.
    pub(super) at: *mut u8,
    /// The steps that are left.
    steps: Run,
}

impl<M: Mover> Walker<M> {
    /// A walker at the top left corner.
    ///
    /// # Safety
    /// The matrix has cells, and the mover's cell and `is_gather` are the transfer's. They are
    /// given apart so that they can be constants.
    #[inline(always)]
    pub(super) unsafe fn new(
        transfer: &Transfer<'_>,
        mover: M,
        is_gather: bool,
        orientation: Orientation,
        is_reversed: bool,
    ) -> Self {
        let (rows, cols, size) = (transfer.rows, transfer.cols, mover.size());
        let down = Run { start: transfer.matrix, pitch: transfer.stride_bytes as isize }
            .flipped(orientation.contains(Orientation::FLIP_ROWS), rows);
        let right = Run { start: down.start, pitch: size as isize }
            .flipped(orientation.contains(Orientation::FLIP_COLS), cols);
        let steps = Run { start: transfer.sequence, pitch: size as isize }
            .flipped(is_reversed, rows * cols);

        let (at, is_transposed) = (right.start, orientation.contains(Orientation::TRANSPOSE));
        let (rows, cols) = orientation.transpose((rows, cols));
        let (down, right) = orientation.transpose((down.pitch, right.pitch));
        Self { mover, is_gather, is_transposed, rows, cols, down, right, at, steps }
    }

    /// Moves part of a row, if `is_level`, or else of a column, and ends one past its last cell.
    ///
    /// # Safety
    /// The matrix has `len` cells at this pitch, and the sequence as many steps left.
    #[inline(always)]
    pub(super) unsafe fn straight(&mut self, is_level: bool, pitch: isize, len: usize) {
        // SAFETY: the caller's promise. The scan's rows are the matrix's, unless it is transposed.
        unsafe {
            let cells = Run { start: self.at, pitch };
            let runs = from_and_to(self.is_gather, cells, self.steps);
            if is_level != self.is_transposed && self.mover.try_move_row(runs, len) {
                (self.at, self.steps) = (cells.at(len as isize), self.steps.skip(len as isize));
            } else {
                self.slanted(pitch, len);
            }
        }
    }

    /// Moves cells one by one, and ends one past the last.
    ///
    /// # Safety
    /// The matrix has `len` cells at this pitch, and the sequence as many steps left.
    #[inline(always)]
    pub(super) unsafe fn slanted(&mut self, pitch: isize, len: usize) {
        let runs = from_and_to(self.is_gather, Run { start: self.at, pitch }, self.steps);
        // SAFETY: the caller's promise.
        let (from, to) = unsafe { self.mover.move_run(runs, len) };
        let (cells, steps) = from_and_to(self.is_gather, from, to);
        (self.at, self.steps.start) = (cells.start, steps.start);
    }

    #[inline(always)]
    pub(super) fn shift(&mut self, bytes: isize) {
        self.at = self.at.wrapping_offset(bytes);
    }
}
