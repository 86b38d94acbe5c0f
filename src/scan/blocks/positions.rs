//! The positions that a plan visits, without any data.

use core::ops::ControlFlow;

use super::tiling::Tiling;
use crate::element::require_room;
use crate::kernel::blocks::Entry;
use crate::orientation::Pair;
use crate::scan::maps::require_tile;
use crate::view::{Slot, as_output};
use crate::{Edge, Element, Error, GridMut, Result};

/// A [`BlockPlan`](crate::BlockPlan) laid on a matrix of some shape.
///
/// Some steps have no cell: gaps, and padding with zeros. Some cells have no step: those that a
/// partial table leaves out. Tables show both as −1, which in an unsigned type is its largest value.
///
/// ```
/// use magicsq::{BlockPlan, GridMut, Orientation, Scan, ScanKind};
///
/// // Four LED panels of 2×2, each wired as a snake, and chained as a snake.
/// let plan = BlockPlan::from_scan(&Scan::new(ScanKind::Snake, 2, 2)?, 1)?
///     .with_order(ScanKind::Snake, Orientation::empty(), false);
/// let mut leds = [0u8; 16];
/// plan.on(4, 4)?.fill_steps(0, 0, GridMut::new(&mut leds, 4, 4)?)?;
/// assert_eq!(leds, [0, 1, 4, 5, 3, 2, 7, 6, 12, 13, 8, 9, 15, 14, 11, 10]);
/// # Ok::<(), magicsq::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct BlockScan<'a>(pub(super) Tiling<'a>);

impl BlockScan<'_> {
    /// The matrix's number of rows and of columns.
    pub fn shape(&self) -> (u64, u64) {
        self.0.shape
    }

    /// The length of the sequence, with its gaps and padding.
    pub fn steps(&self) -> u64 {
        self.0.steps
    }

    /// The row and column that a gather reads at a step. Fails with [`Error::StepRange`].
    pub fn cell(&self, step: u64) -> Result<Option<(u64, u64)>> {
        let (mut offset, cols) = ([0], self.0.shape.1);
        self.offsets(step, &mut offset)?;
        Ok((offset[0] != u64::MAX).then(|| (offset[0] / cols, offset[0] % cols)))
    }

    /// The step from which a scatter writes a cell. Fails with [`Error::CellRange`].
    pub fn step(&self, row: u64, col: u64) -> Result<Option<u64>> {
        if row >= self.0.shape.0 || col >= self.0.shape.1 {
            return Err(Error::CellRange);
        }
        let mut step = [0];
        self.fill_steps(row, col, GridMut::new(&mut step, 1, 1)?)?;
        Ok((step[0] != u64::MAX).then_some(step[0]))
    }

    /// Fills `out` with the offsets `row * cols + col` that a gather reads, from `first_step` on.
    ///
    /// Fails with [`Error::StepRange`], or with [`Error::TypeTooSmall`] unless `T` holds the
    /// matrix's last offset exactly, and apart from any −1.
    pub fn offsets<T: Element>(&self, first_step: u64, out: &mut [T]) -> Result<()> {
        self.write_offsets(first_step, as_output(out))
    }

    pub(crate) fn write_offsets<T: Element>(
        &self,
        first_step: u64,
        out: &mut [Slot<T>],
    ) -> Result<()> {
        let Tiling { table, shape: (rows, cols), edge, steps, .. } = self.0;
        if first_step.checked_add(out.len() as u64).is_none_or(|end| end > steps) {
            return Err(Error::StepRange);
        }
        let is_padded = edge == Edge::Zero && self.0.overhangs;
        let none = none::<T>(rows * cols, table.has_gaps() || is_padded)?;
        if out.is_empty() {
            return Ok(());
        }
        let first_block = self.0.blocks_before(first_step)?;
        let mut skipped = (first_step - self.0.steps_before(first_block)?) as usize;
        let mut slots = out.iter_mut();
        self.0.visit_blocks(first_block, &mut |block| {
            let (corner, inside) = (self.0.corner(block), self.0.inside(block));
            // Where every entry of the table is a step, there is no need to count them.
            let jump = if edge == Edge::Skip && inside != table.shape() { 0 } else { skipped };
            for (entry, slot) in
                table.entries(inside, edge, jump).skip(skipped - jump).zip(&mut slots)
            {
                slot.write(match entry {
                    Entry::Cell(row, col) | Entry::Repeat(row, col) => T::from_wide_word(
                        (corner.0 + u64::from(row)) * cols + corner.1 + u64::from(col),
                    ),
                    Entry::Zero => none,
                });
            }
            skipped = 0;
            if slots.len() > 0 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })
    }

    /// Writes each cell's step, for the part of the matrix that has the shape of `out`, and its
    /// top left cell at `row` and `col`.
    ///
    /// Fails with [`Error::TileRange`], or with [`Error::TypeTooSmall`] unless `T` holds the last
    /// step exactly, and apart from any −1.
    pub fn fill_steps<T: Element>(
        &self,
        row: u64,
        col: u64,
        mut out: GridMut<'_, T>,
    ) -> Result<()> {
        let Tiling { table, shape, steps, .. } = self.0;
        let (rows, cols) = require_tile((row, col), out.shape(), shape)?;
        let none = none::<T>(steps, !table.has_every_cell())?;
        if rows == 0 || cols == 0 {
            return Ok(());
        }
        if !table.has_every_cell() {
            (0..rows as usize)
                .for_each(|row| out.row(row).iter_mut().for_each(|cell| cell.write(none)));
        }
        self.visit_steps((row, col), (rows, cols), &mut |row, col, step| {
            out.row(row)[col].write(T::from_wide_word(step));
        })
    }

    /// Visits the cells of a tile that have steps, by their rows and columns in the tile.
    #[inline(never)]
    fn visit_steps(
        &self,
        (row, col): Pair,
        (rows, cols): Pair,
        visit: &mut dyn FnMut(usize, usize, u64),
    ) -> Result<()> {
        let Tiling { table, edge, order, .. } = self.0;
        let blocks = |first: u64, len: u64, side: usize| {
            first / side as u64..(first + len).div_ceil(side as u64)
        };
        for down in blocks(row, rows, table.shape().0) {
            for across in blocks(col, cols, table.shape().1) {
                let (corner, inside) =
                    (self.0.corner((down, across)), self.0.inside((down, across)));
                let first_step = self.0.steps_before(order.step(down, across)?)?;
                for (entry, step) in table.entries(inside, edge, 0).zip(first_step..) {
                    let Entry::Cell(in_row, in_col) = entry else { continue };
                    let out_row = (corner.0 + u64::from(in_row)).wrapping_sub(row);
                    let out_col = (corner.1 + u64::from(in_col)).wrapping_sub(col);
                    if out_row < rows && out_col < cols {
                        visit(out_row as usize, out_col as usize, step);
                    }
                }
            }
        }
        Ok(())
    }
}

/// −1, if `T` holds `count` numbers from 0 and, where it is needed, −1 beside them.
fn none<T: Element>(count: u64, is_needed: bool) -> Result<T> {
    let none = T::from_narrow_word(-1);
    require_room::<T>(if is_needed && none > T::zeroed() {
        count
    } else {
        count.saturating_sub(1)
    })?;
    Ok(none)
}
