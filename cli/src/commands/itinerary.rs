//! The order in which `magicsq scan` visits a matrix, as a stream of offsets.

use std::ops::Range;
use std::path::PathBuf;

use clap::{ValueEnum, ValueHint};
use magicsq::{BlockPlan, Error, Grid, GridMut, Scan, ScanKind};
use magicsq_text::Shape;
use magicsq_text::print::{RUN, runs};

use crate::args::{OrientationArgs, pair};
use crate::failure::{Result, refused};
use crate::input;

/// Blocks are streamed one row of blocks at a time, which may have this many cells.
const MAX_BAND: u64 = 1 << 26;

#[derive(clap::Args)]
pub struct RouteArgs {
    /// The order in which to visit the cells
    #[arg(ignore_case = true)]
    pub kind: Kind,
    /// Cut the matrix into blocks, and scan each in turn
    #[arg(long, value_name = "ROWSxCOLS")]
    block: Option<Shape>,
    /// The custom scan's offsets, from 0, for one block or for the whole matrix
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, required_if_eq("kind", "custom"))]
    #[arg(conflicts_with_all = ["reverse", "transpose", "flip_rows", "flip_cols"])]
    table: Option<PathBuf>,
    /// Start the outward scan at this cell, counting from 0
    #[arg(long, value_name = "ROW,COL", value_parser = pair::<u64>)]
    from: Option<(u64, u64)>,
    #[command(flatten)]
    orientation: OrientationArgs,
    /// Run the steps backwards
    #[arg(long, help_heading = "Orientation")]
    reverse: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Kind {
    /// A spiral inward from the top left corner
    Clockwise,
    /// Diagonals in alternate directions, as in JPEG
    Zigzag,
    /// Diagonals that all run up and right, as in HEVC
    Diagonal,
    /// Rows in alternate directions
    Snake,
    /// A spiral outward from the centre
    Outward,
    /// The order that --table lists
    Custom,
}

impl RouteArgs {
    pub fn itinerary(&self, shape: Shape) -> Result<Itinerary> {
        if self.from.is_some() && self.kind != Kind::Outward {
            return Err(refused!("--from goes only with the outward scan"));
        }
        let block = self.block.unwrap_or(shape);
        let kind = match (self.kind, &self.table) {
            (Kind::Custom, Some(table)) => {
                return Itinerary::blocks(shape, block, |size| {
                    let offsets = input::list::<u32>(table)?;
                    BlockPlan::new(block.rows as usize, block.cols as usize, size, &offsets)
                        .map_err(|error| {
                            refused!("{}: {error}, for {block} cells", table.display())
                        })
                });
            }
            (Kind::Custom, _) | (_, Some(_)) => {
                return Err(refused!("--table and the custom scan go together"));
            }
            (Kind::Clockwise, _) => ScanKind::Clockwise,
            (Kind::Zigzag, _) => ScanKind::Zigzag,
            (Kind::Diagonal, _) => ScanKind::Diagonal,
            (Kind::Snake, _) => ScanKind::Snake,
            (Kind::Outward, _) => ScanKind::Outward,
        };
        let scan = match self.from {
            Some((row, col)) => Scan::outward_from(block.rows, block.cols, row, col)?,
            None => Scan::new(kind, block.rows, block.cols)?,
        };
        let scan = scan.oriented(self.orientation.get());
        let scan = if self.reverse { scan.reversed() } else { scan };
        if block == shape {
            return Ok(Itinerary::Whole(scan));
        }
        Itinerary::blocks(shape, block, |size| Ok(BlockPlan::from_scan(&scan, size)?))
    }
}

pub type Visitor<'a> = &'a mut dyn FnMut(&[u64]) -> Result<()>;

pub enum Itinerary {
    Whole(Scan),
    Blocks { plan: Box<BlockPlan>, block: Shape, shape: Shape },
}

impl Itinerary {
    /// Cuts `shape` into blocks. `plan` is called, with the element size, once they are known to fit.
    fn blocks(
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
