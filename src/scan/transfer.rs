//! Runs a scan: writes its offsets, or moves data along it.

use bytemuck::Pod;

use super::Scan;
use crate::element::require_room;
use crate::kernel::blocks::{move_tiles, write_tile_offsets};
use crate::kernel::fill::Output;
use crate::kernel::transfer::Transfer;
use crate::kernel::tuning::IS_TUNED;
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
        let end = first_step.checked_add(out.len() as u64);
        let end = end.filter(|&end| end <= self.steps()).ok_or(Error::StepRange)?;
        let largest = self.steps().saturating_sub(1);
        require_room::<T>(largest)?;
        match self.curve() {
            _ if out.is_empty() => Ok(()),
            Some(curve) if IS_TUNED => {
                curve.with_tiles(&self.placement(), first_step..end, |tiles| {
                    write_tile_offsets(tiles, self.shape, first_step, out)
                })
            }
            _ => self.write_laps(first_step, Output::new(GridMut::of_one_row(out)?, largest)),
        }
    }

    /// Copies the cells of `matrix`, in scan order, to the start of `sequence`.
    ///
    /// The elements are any plain data, such as `[u8; 3]` for pixels. Fails with [`Error::Shape`]
    /// unless the matrix has the scan's shape, and with [`Error::ShortBuffer`] or
    /// [`Error::ElementSize`].
    pub fn gather<T: Pod>(&self, matrix: Grid<'_, T>, sequence: &mut [T]) -> Result<()> {
        self.require_shape(matrix.shape())?;
        self.run(Transfer::gather_typed(matrix, sequence)?)
    }

    /// The inverse of [`Scan::gather`]. It fails in the same ways.
    pub fn scatter<T: Pod>(&self, sequence: &[T], matrix: GridMut<'_, T>) -> Result<()> {
        self.require_shape(matrix.shape())?;
        self.run(Transfer::scatter_typed(sequence, matrix)?)
    }

    fn require_shape(&self, (rows, cols): (usize, usize)) -> Result<()> {
        if (rows as u64, cols as u64) == self.shape { Ok(()) } else { Err(Error::Shape) }
    }

    /// The transfer has this scan's shape.
    pub(crate) fn run(&self, transfer: Transfer<'_>) -> Result<()> {
        match self.curve() {
            Some(curve) if IS_TUNED => {
                curve.with_tiles(&self.placement(), 0..self.steps(), |tiles| {
                    move_tiles(&transfer, tiles)
                })
            }
            _ if self.steps() == 0 => Ok(()),
            _ => self.move_laps(&transfer),
        }
    }
}
