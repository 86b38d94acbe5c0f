//! The order in which `magicsq scan` visits a matrix, as a stream of offsets.

use std::ops::Range;

use magicsq::{BlockPlan, Error, Grid, GridMut, Scan};

use crate::args::Shape;
use crate::failure::{Result, refused};
use crate::output::{RUN, runs};

/// Blocks are streamed one row of blocks at a time, which may have this many cells.
const MAX_BAND: u64 = 1 << 26;

pub type Visitor<'a> = &'a mut dyn FnMut(&[u64]) -> Result<()>;

pub enum Itinerary {
    Whole(Scan),
    Blocks { plan: Box<BlockPlan>, block: Shape, shape: Shape },
}

impl Itinerary {
    /// Cuts `shape` into blocks. `plan` is called, with the element size, once they are known to fit.
    pub fn blocks(
        shape: Shape,
        block: Shape,
        plan: impl FnOnce(usize) -> Result<BlockPlan>,
    ) -> Result<Self> {
        shape.rows.checked_mul(shape.cols).ok_or(Error::Overflow)?;
        if shape.rows.checked_rem(block.rows) != Some(0)
            || shape.cols.checked_rem(block.cols) != Some(0)
        {
            return Err(refused!("blocks of {block} do not divide a matrix of {shape}"));
        }
        if block.rows.saturating_mul(shape.cols.max(block.cols)) > MAX_BAND {
            return Err(refused!("a row of blocks may have at most {MAX_BAND} cells"));
        }
        Ok(Self::Blocks { plan: Box::new(plan(size_of::<u64>())?), block, shape })
    }

    /// The offset `row * cols + col` of each of these steps.
    pub fn offsets(&self, steps: Range<u64>, visit: Visitor) -> Result<()> {
        let Self::Whole(scan) = self else { return self.bands(steps, false, visit) };
        let mut offsets = [0; RUN];
        for (start, len) in runs(steps.end - steps.start) {
            scan.offsets(steps.start + start, &mut offsets[..len])?;
            visit(&offsets[..len])?;
        }
        Ok(())
    }

    /// The step of each of these offsets.
    pub fn steps(&self, offsets: Range<u64>, visit: Visitor) -> Result<()> {
        let Self::Whole(scan) = self else { return self.bands(offsets, true, visit) };
        let (cols, mut steps) = (scan.shape().1, [0; RUN]);
        for (start, len) in runs(offsets.end - offsets.start) {
            let (mut row, mut col) =
                ((offsets.start + start) / cols, (offsets.start + start) % cols);
            for step in &mut steps[..len] {
                *step = scan.step(row, col)?;
                (row, col) = if col + 1 == cols { (row + 1, 0) } else { (row, col + 1) };
            }
            visit(&steps[..len])?;
        }
        Ok(())
    }

    /// A row of blocks has the same range of steps as of offsets, so it can be moved on its own.
    fn bands(&self, window: Range<u64>, is_inverse: bool, visit: Visitor) -> Result<()> {
        let Self::Blocks { plan, block, shape } = self else { return Ok(()) };
        if window.is_empty() {
            return Ok(());
        }
        let (rows, cols, len) = (block.rows as usize, shape.cols as usize, block.rows * shape.cols);
        let mut moved = vec![0; rows * cols];
        for first in (window.start / len * len..window.end).step_by(rows * cols) {
            let indices: Vec<u64> = (first..first + len).collect();
            if is_inverse {
                plan.scatter(&indices, GridMut::new(&mut moved, rows, cols)?)?;
            } else {
                plan.gather(Grid::new(&indices, rows, cols)?, &mut moved)?;
            }
            let wanted =
                window.start.saturating_sub(first) as usize..(window.end - first).min(len) as usize;
            visit(&moved[wanted])?;
        }
        Ok(())
    }
}
