//! Scans: each describes a path, and this module serves it in every orientation.

mod blocks;
mod curves;
mod kind;
pub(crate) mod laps;
pub(crate) mod layout;
mod maps;
mod transfer;
mod traversal;
mod volume;

use crate::batch::{ToCells, ToNumbers};
use crate::kernel::fill::Output;
use crate::kernel::transfer::Transfer;
use crate::kernel::tuning::IS_TUNED;
use crate::orientation::Pair;
use crate::{Error, Orientation, Result};
pub use blocks::{BlockPlan, BlockScan};
use curves::{Curve, Rule};
pub use kind::ScanKind;
use laps::{Laps, Offsets, Path};
pub use layout::{Panel, layout_offsets};
pub use traversal::Traversal;

/// Evaluates `$body` with the path of a scan that isn't empty.
macro_rules! with_path {
    ($scan:expr, |$path:ident| $body:expr) => {{
        macro_rules! serve {
            ($chosen:expr) => {{
                let $path = $chosen;
                $body
            }};
        }
        let (rows, cols) = $scan.orientation.transpose($scan.shape);
        let is_line = rows == 1 || cols == 1;
        match $scan.kind {
            ScanKind::Outward => serve!(laps::Outward::new((rows, cols), $scan.start())),
            kind @ (ScanKind::Snake | ScanKind::Raster) if !is_line => {
                serve!(laps::Snake { rows, cols, turns: kind == ScanKind::Snake })
            }
            kind @ (ScanKind::Zigzag | ScanKind::Diagonal) if !is_line => {
                serve!(laps::Diagonal { rows, cols, zigzag: kind == ScanKind::Zigzag })
            }
            // On a single line the rest agree, and clockwise needs no segment for each cell.
            _ => serve!(laps::Clockwise { rows, cols }),
        }
    }};
}

/// A scan of a grid of some shape. It is only a description, and holds no table.
///
/// ```
/// use magicsq::{Grid, Scan, ScanKind};
///
/// let scan = Scan::new(ScanKind::Zigzag, 3, 3)?;
/// let mut sequence = [0u8; 9];
/// scan.gather(Grid::new(b"abcdefghi", 3, 3)?, &mut sequence)?;
/// assert_eq!(&sequence, b"abdgecfhi");
/// assert_eq!((scan.cell(3)?, scan.step(2, 0)?), ((2, 0), 3));
/// # Ok::<(), magicsq::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scan {
    kind: ScanKind,
    shape: Pair,
    orientation: Orientation,
    is_reversed: bool,
    chosen_start: Option<Pair>,
}

impl Scan {
    /// Fails with [`Error::Overflow`] unless the number of cells fits `u64`.
    pub fn new(kind: ScanKind, rows: u64, cols: u64) -> Result<Self> {
        rows.checked_mul(cols).ok_or(Error::Overflow)?;
        let orientation = Orientation::empty();
        Ok(Self { kind, shape: (rows, cols), orientation, is_reversed: false, chosen_start: None })
    }

    /// The outward scan from any cell. It starts there in every orientation.
    ///
    /// Fails with [`Error::Overflow`] or [`Error::CellRange`].
    pub fn outward_from(rows: u64, cols: u64, row: u64, col: u64) -> Result<Self> {
        let scan = Self::new(ScanKind::Outward, rows, cols)?;
        scan.require_cell(row, col)?;
        Ok(Self { chosen_start: Some((row, col)), ..scan })
    }

    /// The scan in `orientation`, on a grid of the same shape. It replaces any earlier one.
    #[must_use]
    pub fn oriented(self, orientation: Orientation) -> Self {
        Self { orientation, ..self }
    }

    /// The scan with its steps run backwards.
    #[must_use]
    pub fn reversed(self) -> Self {
        Self { is_reversed: !self.is_reversed, ..self }
    }

    /// The number of rows and of columns.
    pub fn shape(&self) -> (u64, u64) {
        self.shape
    }

    /// The number of steps, which is the number of cells.
    pub fn steps(&self) -> u64 {
        self.shape.0 * self.shape.1
    }

    /// The row and column visited at a step, in O(1), or on a curve in O(log n).
    ///
    /// Fails with [`Error::StepRange`].
    pub fn cell(&self, step: u64) -> Result<(u64, u64)> {
        if step >= self.steps() {
            return Err(Error::StepRange);
        }
        let cell = match self.curve() {
            Some(curve) => curve.cell(self.turn(step)),
            None => with_path!(self, |path| path.cell(self.turn(step))),
        };
        Ok(self.orientation.place(cell, self.shape))
    }

    /// The step at which a cell is visited, in O(1), or on a curve in O(log n).
    ///
    /// Fails with [`Error::CellRange`].
    pub fn step(&self, row: u64, col: u64) -> Result<u64> {
        self.require_cell(row, col)?;
        let cell = self.orientation.source((row, col), self.shape);
        Ok(self.turn(match self.curve() {
            Some(curve) => curve.step(cell),
            None => with_path!(self, |path| path.step(cell)),
        }))
    }

    fn lap_cells(&self, batch: ToCells<'_>) {
        with_path!(self, |path| batch
            .map_in_two_stages(|step| path.lap_of_step(step), |lap, step| path.cell_in(lap, step)));
    }

    fn lap_steps(&self, batch: ToNumbers<'_>) {
        with_path!(self, |path| batch.map(|row, col| path.step((row, col))));
    }

    /// The scan as a curve, unless it runs in laps, as every scan of a single line does.
    #[inline(always)]
    fn curve(&self) -> Option<Curve> {
        let rule = match self.kind {
            ScanKind::Hilbert => Rule::Hilbert,
            ScanKind::Morton => Rule::Morton,
            _ => return None,
        };
        let shape = self.orientation.transpose(self.shape);
        (shape.0.min(shape.1) > 1).then_some(Curve { rule, shape })
    }

    #[inline(always)]
    fn is_reading_order(&self) -> bool {
        self.kind == ScanKind::Raster && self.orientation.is_empty() && !self.is_reversed
    }

    fn require_cell(&self, row: u64, col: u64) -> Result<()> {
        if row < self.shape.0 && col < self.shape.1 { Ok(()) } else { Err(Error::CellRange) }
    }

    /// Where the outward scan starts, before it is oriented.
    fn start(&self) -> Pair {
        let (rows, cols) = self.orientation.transpose(self.shape);
        let middle = ((rows - 1) / 2, (cols - 1) / 2);
        self.chosen_start.map_or(middle, |cell| self.orientation.source(cell, self.shape))
    }

    /// Between this scan's steps and its path's.
    #[inline(always)]
    fn turn(&self, step: u64) -> u64 {
        if self.is_reversed { self.steps() - 1 - step } else { step }
    }

    /// Writes offsets, as many as the output's one row has cells.
    fn write_laps(&self, first_step: u64, mut output: Output<'_>) -> Result<()> {
        match self.curve() {
            Some(curve) if !IS_TUNED => output.fill(Offsets { laps: self.laps(curve), first_step }),
            _ => {
                with_path!(self, |path| output.fill(Offsets { laps: self.laps(path), first_step }))
            }
        }
    }

    #[inline(always)]
    fn move_laps(&self, transfer: &Transfer<'_>) -> Result<()> {
        match self.curve() {
            Some(curve) if !IS_TUNED => self.laps(curve).run(transfer),
            _ => with_path!(self, |path| self.laps(path).run(transfer)),
        }
    }

    /// One of this scan's paths, with its flags.
    #[inline(always)]
    fn laps<P, const SIDES: usize>(&self, path: P) -> Laps<P, SIDES> {
        let Self { shape, orientation, is_reversed, .. } = *self;
        Laps { path, shape, orientation, is_reversed }
    }
}
