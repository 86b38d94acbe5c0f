//! The rectangles that panels cover.

use super::mask;
use crate::orientation::Pair;
use crate::{Error, Result};

/// The cells from `top` and `left` up to, and without, `bottom` and `right`.
#[derive(Clone, Copy)]
pub(crate) struct Area {
    pub(super) top: u32,
    pub(super) left: u32,
    bottom: u32,
    right: u32,
}

impl Area {
    /// It meets no area, and adds nothing to a `union`.
    const NONE: Self = Self { top: u32::MAX, left: u32::MAX, bottom: 0, right: 0 };

    /// Refuses one that no matrix can hold.
    #[inline]
    pub(crate) fn new((row, col): Pair, (rows, cols): Pair) -> Result<Self> {
        let end = |start: u64, len| u32::try_from(start.saturating_add(len));
        match (end(row, rows), end(col, cols)) {
            (Ok(bottom), Ok(right)) => {
                Ok(Self { top: row as u32, left: col as u32, bottom, right })
            }
            _ => Err(Error::PanelRange),
        }
    }

    #[inline]
    pub(super) fn cols(self) -> u32 {
        self.right - self.left
    }

    /// The number of its cells, in a matrix that holds it.
    #[inline]
    pub(super) fn cells(self) -> u32 {
        (self.bottom - self.top) * self.cols()
    }

    /// How many of its cells a mask keeps, in a matrix of `cols` columns that holds it.
    pub(super) fn count(self, cols: usize, mask: Option<&[u8]>) -> Result<usize> {
        let Some(mask) = mask.filter(|_| self.cells() > 0) else {
            return Ok(self.cells() as usize);
        };
        let mut count = 0;
        for start in (self.top..self.bottom).map(|row| row as usize * cols) {
            let row = mask.get(start + self.left as usize..start + self.right as usize);
            count += mask::count(row.ok_or(Error::Internal)?);
        }
        Ok(count)
    }

    #[inline]
    fn meets(self, other: Self) -> bool {
        self.top.max(other.top) < self.bottom.min(other.bottom)
            && self.left.max(other.left) < self.right.min(other.right)
    }

    /// The smallest area round both.
    #[inline]
    fn union(self, other: Self) -> Self {
        Self {
            top: self.top.min(other.top),
            left: self.left.min(other.left),
            bottom: self.bottom.max(other.bottom),
            right: self.right.max(other.right),
        }
    }

    /// Whether the two have the same rows, or the same columns.
    #[inline]
    fn lines_up_with(self, other: Self) -> bool {
        (self.top, self.bottom) == (other.top, other.bottom)
            || (self.left, self.right) == (other.left, other.right)
    }
}

/// How many cells the panels cover. Refuses those that reach outside a matrix of this shape, or
/// that share a cell.
///
/// Without memory, each panel would have to be held against every earlier one. But chains run in
/// rows or in columns. So one box is kept round the line of panels that is being laid, and one
/// round all before it, and a panel that meets neither box needs no more checks.
///
/// ```text
///   ┌───────────────┐
///   │    earlier    │
///   └───┬───┬───────┤
///       │new│ line  │
///       └───┴───────┘
/// ```
pub(super) fn covered_cells<P>(
    (rows, cols): (usize, usize),
    panels: &[P],
    area_of: impl Fn(&P) -> Result<Area>,
) -> Result<usize> {
    let (mut earlier, mut line, mut cells) = (Area::NONE, Area::NONE, 0);
    for (index, panel) in panels.iter().enumerate() {
        let area = area_of(panel)?;
        if area.bottom as usize > rows || area.right as usize > cols {
            return Err(Error::PanelRange);
        }
        if area.meets(earlier) || area.meets(line) {
            for other in panels.iter().take(index) {
                if area.meets(area_of(other)?) {
                    return Err(Error::PanelOverlap);
                }
            }
        }
        if area.lines_up_with(line) {
            line = line.union(area);
        } else {
            (earlier, line) = (earlier.union(line), area);
        }
        cells += area.cells() as usize;
    }
    Ok(cells)
}
