//! A scan's offsets and steps, a run at a time, so that any size prints in little memory.

use std::ops::Range;

use magicsq::{BlockScan, GridMut, Scan};
use magicsq_text::Shape;
use magicsq_text::print::{RUN, runs};

use super::scan_order::{MAX_BLOCK_CELLS, Order};
use crate::failure::Result;

/// The offset of a step with no cell, and the step of a cell that is left out.
pub const NONE: u64 = u64::MAX;

pub type Visitor<'a> = &'a mut dyn FnMut(&[u64]) -> Result<()>;

pub enum Stream<'a> {
    Whole(Scan),
    Blocks { scan: BlockScan<'a>, block_rows: u64 },
}

impl<'a> Stream<'a> {
    pub fn new(order: &'a Order, Shape { rows, cols }: Shape) -> Result<Self> {
        Ok(match order {
            Order::Whole(scan) => Self::Whole(*scan),
            Order::Blocks { plan, block } => {
                Self::Blocks { scan: plan.on(rows, cols)?, block_rows: block.rows }
            }
        })
    }

    pub fn shape(&self) -> Shape {
        let (rows, cols) = match self {
            Self::Whole(scan) => scan.shape(),
            Self::Blocks { scan, .. } => scan.shape(),
        };
        Shape { rows, cols }
    }

    /// The length of the sequence.
    pub fn len(&self) -> u64 {
        match self {
            Self::Whole(scan) => scan.steps(),
            Self::Blocks { scan, .. } => scan.steps(),
        }
    }

    /// The offset `row * cols + col` of each of these steps.
    pub fn offsets(&self, steps: Range<u64>, visit: Visitor) -> Result<()> {
        let mut offsets = [0; RUN];
        for (start, len) in runs(steps.end - steps.start) {
            match self {
                Self::Whole(scan) => scan.offsets(steps.start + start, &mut offsets[..len])?,
                Self::Blocks { scan, .. } => {
                    scan.offsets(steps.start + start, &mut offsets[..len])?
                }
            }
            visit(&offsets[..len])?;
        }
        Ok(())
    }

    /// The step of every cell, in reading order.
    pub fn steps(&self, visit: Visitor) -> Result<()> {
        let Shape { rows, cols } = self.shape();
        if rows == 0 || cols == 0 {
            return Ok(());
        }
        // Whole rows of blocks where they fit, because part of a block costs as much as all of it.
        let height = match *self {
            Self::Blocks { block_rows, .. }
                if block_rows.saturating_mul(cols) <= MAX_BLOCK_CELLS =>
            {
                block_rows
            }
            _ => 1,
        };
        let width = if height > 1 { cols } else { cols.min(1 << 20) };
        let mut steps = vec![0; (height * width) as usize];
        for row in (0..rows).step_by(height as usize) {
            for col in (0..cols).step_by(width as usize) {
                let (height, width) =
                    (height.min(rows - row) as usize, width.min(cols - col) as usize);
                self.fill_steps(row, col, GridMut::new(&mut steps, height, width)?)?;
                steps[..height * width].chunks(RUN).try_for_each(&mut *visit)?;
            }
        }
        Ok(())
    }

    pub fn step(&self, row: u64, col: u64) -> Result<Option<u64>> {
        Ok(match self {
            Self::Whole(scan) => Some(scan.step(row, col)?),
            Self::Blocks { scan, .. } => scan.step(row, col)?,
        })
    }

    pub fn cell(&self, step: u64) -> Result<Option<(u64, u64)>> {
        Ok(match self {
            Self::Whole(scan) => Some(scan.cell(step)?),
            Self::Blocks { scan, .. } => scan.cell(step)?,
        })
    }

    fn fill_steps(&self, row: u64, col: u64, out: GridMut<'_, u64>) -> magicsq::Result<()> {
        match self {
            Self::Whole(scan) => scan.fill_steps(row, col, out),
            Self::Blocks { scan, .. } => scan.fill_steps(row, col, out),
        }
    }
}
