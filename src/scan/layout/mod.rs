//! Layouts: panels in wiring order, less the cells that a mask leaves out. They make a table.
//!
//! ```text
//!   two snakes        mask        each cell's step      the table
//!   ┌─────┬─────┐
//!   │ → → │ → → │    1 1 1 0        0  1  4  .       0 1 5 4 2 7 6
//!   │ ← ← │ ← ← │    1 1 1 1        3  2  6  5
//!   └─────┴─────┘
//! ```

mod area;
mod mask;
mod table;

use super::Scan;
use crate::view::{Slot, as_output};
use crate::{Error, Result};
pub(crate) use area::Area;
use table::TableWriter;

/// A rectangle of a matrix, with a scan of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Panel {
    /// The row of its top left cell.
    pub row: u64,
    /// The column of that cell.
    pub col: u64,
    /// Its shape, and how it is wired.
    pub scan: Scan,
}

/// A panel as Rust or C describes it. Without memory, a list of one can't be turned into the other.
pub(crate) trait AnyPanel {
    fn area(&self) -> Result<Area>;
    fn scan(&self) -> Result<Scan>;
    /// Whether the two have the same shape and the same scan.
    fn is_wired_as(&self, other: &Self) -> bool;
}

impl AnyPanel for Panel {
    fn area(&self) -> Result<Area> {
        Area::new((self.row, self.col), self.scan.shape())
    }

    fn scan(&self) -> Result<Scan> {
        Ok(self.scan)
    }

    fn is_wired_as(&self, other: &Self) -> bool {
        self.scan == other.scan
    }
}

/// Writes the offsets `row * cols + col` that the panels visit, one panel after another, at the
/// start of `out`. Returns their number, which is at most `rows * cols`. It doesn't allocate.
///
/// `mask` has a byte for each cell of the matrix. The cells where it is 0 are left out, and the
/// steps close up. To mask one scan, give one panel that covers the matrix.
/// [`BlockPlan::partial`](crate::BlockPlan::partial) takes the result.
///
/// Fails with [`Error::PanelRange`], [`Error::PanelOverlap`], [`Error::MaskSize`] or
/// [`Error::ShortBuffer`], and with [`Error::Overflow`] for a matrix of 2³² cells or more.
///
/// ```
/// use magicsq::{Panel, Scan, ScanKind, layout_offsets};
///
/// let scan = Scan::new(ScanKind::Snake, 2, 2)?;
/// let panels = [Panel { row: 0, col: 0, scan }, Panel { row: 0, col: 2, scan }];
/// let mut table = [0; 8];
/// let steps = layout_offsets(2, 4, &panels, Some(&[1, 1, 1, 0, 1, 1, 1, 1]), &mut table)?;
/// assert_eq!(table[..steps], [0, 1, 5, 4, 2, 7, 6]);
/// # Ok::<(), magicsq::Error>(())
/// ```
#[inline]
pub fn layout_offsets(
    rows: usize,
    cols: usize,
    panels: &[Panel],
    mask: Option<&[u8]>,
    out: &mut [u32],
) -> Result<usize> {
    let layout = Layout::new((rows, cols), panels, mask)?;
    layout.write(as_output(out))?;
    Ok(layout.steps)
}

/// Panels that lie inside the matrix and apart, and a mask of the matrix's size.
pub(crate) struct Layout<'a, P> {
    cols: u32,
    panels: &'a [P],
    mask: Option<&'a [u8]>,
    pub(crate) steps: usize,
}

impl<'a, P: AnyPanel> Layout<'a, P> {
    pub(crate) fn new(
        (rows, cols): (usize, usize),
        panels: &'a [P],
        mask: Option<&'a [u8]>,
    ) -> Result<Self> {
        // So every offset fits 32 bits, and none is `BlockPlan::GAP`.
        let cells = rows.checked_mul(cols).filter(|&cells| u32::try_from(cells).is_ok());
        let cells = cells.ok_or(Error::Overflow)?;
        if mask.is_some_and(|mask| mask.len() != cells) {
            return Err(Error::MaskSize);
        }
        let steps = match (area::covered_cells((rows, cols), panels, P::area)?, mask) {
            (covered, None) => covered,
            (covered, Some(mask)) if covered == cells => mask::count(mask),
            _ => panels.iter().map(|it| it.area()?.count(cols, mask)).sum::<Result<_>>()?,
        };
        Ok(Self { cols: cols as u32, panels, mask, steps })
    }

    pub(crate) fn write(&self, out: &mut [Slot<u32>]) -> Result<()> {
        TableWriter::new(self).write(out.get_mut(..self.steps).ok_or(Error::ShortBuffer)?)
    }
}
