//! A scan's maps for many points at once.

use super::Scan;
use crate::batch::{Placement, ToCells, ToNumbers, all_within};
use crate::element::require_room;
use crate::kernel::tuning::STEPS_AT_ONCE as RUN;
use crate::orientation::Pair;
use crate::view::{Slot, as_output};
use crate::{Element, Error, GridMut, Result};

type RunVisitor<'a> = &'a mut dyn FnMut((usize, usize), &[u64]);

impl Scan {
    /// Writes the row and the column of each step, at the start of `rows` and of `cols`.
    ///
    /// Fails with [`Error::StepRange`] if any step is out of range, or [`Error::ShortBuffer`].
    pub fn cells_of(&self, steps: &[u64], rows: &mut [u64], cols: &mut [u64]) -> Result<()> {
        self.write_cells(steps, [as_output(rows), as_output(cols)])
    }

    pub(crate) fn write_cells(&self, steps: &[u64], cells: [&mut [Slot<u64>]; 2]) -> Result<()> {
        let batch = ToCells::new(self.placement(), steps, cells)?;
        if !all_within(steps, 0..self.steps()) {
            return Err(Error::StepRange);
        }
        match self.curve() {
            _ if steps.is_empty() => {}
            Some(curve) => curve.cells(batch),
            None => self.lap_cells(batch),
        }
        Ok(())
    }

    /// Writes the step of each cell, given as its row and its column, at the start of `steps`.
    ///
    /// Fails with [`Error::CellRange`] if any cell is outside the grid, with [`Error::Shape`]
    /// unless there are as many rows as columns, or with [`Error::ShortBuffer`].
    pub fn steps_of(&self, rows: &[u64], cols: &[u64], steps: &mut [u64]) -> Result<()> {
        self.write_steps([rows, cols], as_output(steps))
    }

    pub(crate) fn write_steps(&self, cells: [&[u64]; 2], steps: &mut [Slot<u64>]) -> Result<()> {
        let batch = ToNumbers::new(self.placement(), cells, steps)?;
        match self.curve() {
            _ if cells[0].is_empty() => {}
            Some(curve) => curve.steps(batch),
            None => self.lap_steps(batch),
        }
        Ok(())
    }

    /// Writes each cell's step, for the part of the grid that has the shape of `out`, and its top
    /// left cell at `row` and `col`. For the whole grid, that is the table behind an LED sketch's
    /// `XY()`.
    ///
    /// Fails with [`Error::TileRange`], or with [`Error::TypeTooSmall`] unless `T` holds the last
    /// step exactly, whatever the part.
    pub fn fill_steps<T: Element>(
        &self,
        row: u64,
        col: u64,
        mut out: GridMut<'_, T>,
    ) -> Result<()> {
        let tile = require_tile((row, col), out.shape(), self.shape)?;
        require_room::<T>(self.steps().saturating_sub(1))?;
        self.visit_steps((row, col), tile, &mut |(row, col), steps| {
            for (slot, &step) in out.row(row)[col..].iter_mut().zip(steps) {
                slot.write(T::from_wide_word(step));
            }
        })
    }

    /// Visits a tile's steps in runs, each with its row and column in the tile.
    #[inline(never)]
    fn visit_steps(
        &self,
        corner: Pair,
        (height, width): Pair,
        visit: RunVisitor<'_>,
    ) -> Result<()> {
        let (mut cols, mut steps) = ([0; RUN], [0; RUN]);
        for row in (0..height).take_while(|_| width > 0) {
            let rows = [corner.0 + row; RUN];
            for first in (0..width).step_by(RUN) {
                let len = (width - first).min(RUN as u64) as usize;
                for (index, col) in cols[..len].iter_mut().enumerate() {
                    *col = corner.1 + first + index as u64;
                }
                self.steps_of(&rows[..len], &cols[..len], &mut steps)?;
                visit((row as usize, first as usize), &steps[..len]);
            }
        }
        Ok(())
    }

    pub(super) fn placement(&self) -> Placement {
        Placement {
            shape: self.shape,
            orientation: self.orientation,
            is_reversed: self.is_reversed,
        }
    }
}

/// The shape of a tile that lies within a grid.
pub(super) fn require_tile(corner: Pair, (rows, cols): (usize, usize), grid: Pair) -> Result<Pair> {
    let fits = |start: u64, len: usize, bound| {
        start.checked_add(len as u64).is_some_and(|end| end <= bound)
    };
    let is_inside = fits(corner.0, rows, grid.0) && fits(corner.1, cols, grid.1);
    if is_inside { Ok((rows as u64, cols as u64)) } else { Err(Error::TileRange) }
}
