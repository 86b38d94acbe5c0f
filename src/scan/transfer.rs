//! Runs a scan: writes its offsets, or carries data along it.

use std::ops::ControlFlow;

use bytemuck::Pod;

use super::Scan;
use crate::element::require_room;
use crate::kernel::fill::Canvas;
use crate::kernel::fill::Piece;
use crate::kernel::transfer::Transfer;
use crate::view::{Slot, as_output};
use crate::{Element, Error, Grid, GridMut, Result};

impl Scan {
    /// Fills `out` with the offsets `row * cols + col` of the steps from `first_step` on. The cost
    /// follows the length of `out`, not the size of the grid.
    ///
    /// Fails with [`Error::StepRange`], or with [`Error::TypeTooSmall`] unless `T` holds the
    /// grid's last offset exactly, whatever the window.
    pub fn offsets<T: Element>(&self, first_step: u64, out: &mut [T]) -> Result<()> {
        self.write_offsets(first_step, as_output(out))
    }

    pub(crate) fn write_offsets<T: Element>(
        &self,
        first_step: u64,
        out: &mut [Slot<T>],
    ) -> Result<()> {
        let len = out.len();
        let end = first_step.checked_add(len as u64).filter(|&end| end <= self.steps());
        let end = end.ok_or(Error::StepRange)?;
        let largest = self.steps().saturating_sub(1);
        require_room::<T>(largest)?;
        // Segments come by callback, which can't be inlined into the kernel, so they are batched.
        let mut pieces = [Piece::straight(0, [0], [0]); 32];
        Canvas::new(GridMut::of_one_row(out)?, largest).fill(
            #[inline(always)]
            |_, pen| {
                let count = self.describe_offsets(first_step + pen.col() as u64, end, &mut pieces);
                for &piece in &pieces[..count] {
                    pen.write(piece);
                }
            },
        );
        Ok(())
    }

    /// A segment's offsets lie on a straight line, so each is one piece.
    fn describe_offsets(&self, mut step: u64, end: u64, pieces: &mut [Piece<1>]) -> usize {
        let offset = |(row, col): (u64, u64)| row.wrapping_mul(self.shape.1).wrapping_add(col);
        let mut count = 0;
        self.visit_segments(step, &mut |segment| {
            let segment_end = end.min(segment.first_step + segment.len);
            if step < segment_end {
                let first = offset(segment.cell(step - segment.first_step));
                let slope = offset((segment.heading.0 as u64, segment.heading.1 as u64));
                pieces[count] = Piece::straight((segment_end - step) as usize, [first], [slope]);
                (count, step) = (count + 1, segment_end);
            }
            let wants_more = count < pieces.len() && step < end;
            if wants_more { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        count
    }

    /// Copies the cells of `matrix`, in scan order, to the start of `sequence`.
    ///
    /// The elements are any plain data, such as `[u8; 3]` for pixels. Fails with [`Error::Shape`]
    /// unless the matrix has the scan's shape, and with [`Error::ShortBuffer`] or
    /// [`Error::ElementSize`].
    pub fn gather<T: Pod>(&self, matrix: Grid<'_, T>, sequence: &mut [T]) -> Result<()> {
        self.require_shape(matrix.shape())?;
        self.run(Transfer::gather_typed(matrix, sequence)?);
        Ok(())
    }

    /// The inverse of [`Scan::gather`]. It fails in the same ways.
    pub fn scatter<T: Pod>(&self, sequence: &[T], matrix: GridMut<'_, T>) -> Result<()> {
        self.require_shape(matrix.shape())?;
        self.run(Transfer::scatter_typed(sequence, matrix)?);
        Ok(())
    }

    fn require_shape(&self, (rows, cols): (usize, usize)) -> Result<()> {
        if (rows as u64, cols as u64) == self.shape { Ok(()) } else { Err(Error::Shape) }
    }

    /// The transfer has this scan's shape.
    pub(crate) fn run(&self, transfer: Transfer<'_>) {
        if self.steps() > 0 {
            transfer.along(&|visit| self.visit_segments(0, visit));
        }
    }
}
