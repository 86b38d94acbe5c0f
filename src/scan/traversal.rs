//! A whole scan, blocks or a table, behind one set of methods.

use alloc::boxed::Box;

use bytemuck::Pod;

use super::{BlockPlan, BlockScan, Scan};
use crate::batch::{common_len, room};
use crate::memory::try_box;
use crate::{Element, Error, Grid, GridMut, Result};

/// Stands in a batch of results for a step with no cell, or a cell with no step.
const NONE: u64 = u64::MAX;

/// Any order through a matrix of one shape, for a program that learns which only as it runs.
///
/// It is made from a [`Scan`], or by [`Traversal::blocks`] from a [`BlockPlan`]. A table for the
/// whole matrix, such as a [layout's](crate::layout_offsets), is a plan of one block. Each method
/// works and fails as the one that it is named after.
///
/// ```
/// use magicsq::{BlockPlan, Scan, ScanKind, Traversal};
///
/// let snake = Traversal::from(Scan::new(ScanKind::Snake, 2, 2)?);
/// let table = Traversal::blocks(BlockPlan::partial(2, 2, 1, &[3, 0])?, 2, 2)?;
/// assert_eq!((snake.steps(), snake.step(1, 0)?), (4, Some(3)));
/// assert_eq!((table.steps(), table.step(1, 0)?), (2, None));
/// # Ok::<(), magicsq::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Traversal {
    shape: (u64, u64),
    steps: u64,
    order: Order,
}

#[derive(Clone, Debug)]
enum Order {
    Whole(Scan),
    Blocks(Box<[BlockPlan; 1]>),
}

impl From<Scan> for Traversal {
    fn from(scan: Scan) -> Self {
        Self { shape: scan.shape(), steps: scan.steps(), order: Order::Whole(scan) }
    }
}

impl Traversal {
    /// A plan laid on a matrix. Fails as [`BlockPlan::on`] does, or with [`Error::NoMemory`].
    pub fn blocks(plan: BlockPlan, rows: u64, cols: u64) -> Result<Self> {
        let steps = plan.on(rows, cols)?.steps();
        Ok(Self { shape: (rows, cols), steps, order: Order::Blocks(try_box(plan)?) })
    }

    /// The matrix's number of rows and of columns.
    pub fn shape(&self) -> (u64, u64) {
        self.shape
    }

    /// The shape of a block or a table, if there is one. [`Traversal::fill_steps`] is fastest on
    /// whole blocks.
    pub fn block_shape(&self) -> Option<(u64, u64)> {
        let Order::Blocks(plan) = &self.order else { return None };
        let (rows, cols) = plan[0].block_shape();
        Some((rows as u64, cols as u64))
    }

    /// The length of the sequence, with its gaps and padding.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// As [`BlockScan::cell`].
    pub fn cell(&self, step: u64) -> Result<Option<(u64, u64)>> {
        match &self.order {
            Order::Whole(scan) => scan.cell(step).map(Some),
            Order::Blocks(plan) => self.lay(plan)?.cell(step),
        }
    }

    /// As [`BlockScan::step`].
    pub fn step(&self, row: u64, col: u64) -> Result<Option<u64>> {
        match &self.order {
            Order::Whole(scan) => scan.step(row, col).map(Some),
            Order::Blocks(plan) => self.lay(plan)?.step(row, col),
        }
    }

    /// As [`Scan::cells_of`]. A step with no cell gives `u64::MAX` for both.
    pub fn cells_of(&self, steps: &[u64], rows: &mut [u64], cols: &mut [u64]) -> Result<()> {
        let blocks = match &self.order {
            Order::Whole(scan) => return scan.cells_of(steps, rows, cols),
            Order::Blocks(plan) => self.lay(plan)?,
        };
        let cells = room(rows, steps.len())?.iter_mut().zip(room(cols, steps.len())?);
        if steps.iter().any(|&step| step >= self.steps) {
            return Err(Error::StepRange);
        }
        for ((row, col), &step) in cells.zip(steps) {
            (*row, *col) = blocks.cell(step)?.unwrap_or((NONE, NONE));
        }
        Ok(())
    }

    /// As [`Scan::steps_of`]. A cell with no step gives `u64::MAX`.
    pub fn steps_of(&self, rows: &[u64], cols: &[u64], steps: &mut [u64]) -> Result<()> {
        let blocks = match &self.order {
            Order::Whole(scan) => return scan.steps_of(rows, cols, steps),
            Order::Blocks(plan) => self.lay(plan)?,
        };
        let (steps, cells) = (room(steps, common_len(rows, cols)?)?, rows.iter().zip(cols));
        if cells.clone().any(|(&row, &col)| row >= self.shape.0 || col >= self.shape.1) {
            return Err(Error::CellRange);
        }
        for (step, (&row, &col)) in steps.iter_mut().zip(cells) {
            *step = blocks.step(row, col)?.unwrap_or(NONE);
        }
        Ok(())
    }

    /// As [`BlockScan::offsets`].
    pub fn offsets<T: Element>(&self, first_step: u64, out: &mut [T]) -> Result<()> {
        match &self.order {
            Order::Whole(scan) => scan.offsets(first_step, out),
            Order::Blocks(plan) => self.lay(plan)?.offsets(first_step, out),
        }
    }

    /// As [`BlockScan::fill_steps`].
    pub fn fill_steps<T: Element>(&self, row: u64, col: u64, out: GridMut<'_, T>) -> Result<()> {
        match &self.order {
            Order::Whole(scan) => scan.fill_steps(row, col, out),
            Order::Blocks(plan) => self.lay(plan)?.fill_steps(row, col, out),
        }
    }

    /// As [`Scan::gather`]. A plan moves only elements of the size that it was made for.
    pub fn gather<T: Pod>(&self, matrix: Grid<'_, T>, sequence: &mut [T]) -> Result<()> {
        self.require_shape(matrix.shape())?;
        match &self.order {
            Order::Whole(scan) => scan.gather(matrix, sequence),
            Order::Blocks(plan) => plan[0].gather(matrix, sequence),
        }
    }

    /// The inverse of [`Traversal::gather`]. It fails in the same ways.
    pub fn scatter<T: Pod>(&self, sequence: &[T], matrix: GridMut<'_, T>) -> Result<()> {
        self.require_shape(matrix.shape())?;
        match &self.order {
            Order::Whole(scan) => scan.scatter(sequence, matrix),
            Order::Blocks(plan) => plan[0].scatter(sequence, matrix),
        }
    }

    fn lay<'a>(&self, [plan]: &'a [BlockPlan; 1]) -> Result<BlockScan<'a>> {
        plan.on(self.shape.0, self.shape.1)
    }

    fn require_shape(&self, (rows, cols): (usize, usize)) -> Result<()> {
        if (rows as u64, cols as u64) == self.shape { Ok(()) } else { Err(Error::Shape) }
    }
}
