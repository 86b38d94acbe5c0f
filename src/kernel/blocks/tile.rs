//! A curve as small rectangles, each with a table of its cells.

use core::ops::Range;

use super::tile_orders::TileOrders;
use crate::kernel::ensure;
use crate::orientation::Pair;
use crate::{Error, Orientation, Result};

/// Consecutive steps of a sequence that fill a rectangle of the matrix.
///
/// It holds no cells, and no value of it can do harm: its extent chooses its table, and a kernel
/// checks that extent against the buffers.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tile {
    pub(crate) first_step: u64,
    /// The row and column of the cell (i, j) = (0, 0), which may be any corner.
    pub(crate) corner: Pair,
    /// The bounds of i and of j.
    pub(crate) extent: (u8, u8),
    /// Whether i counts rows. If not, it counts columns.
    pub(crate) is_turned: bool,
    /// Whether rows and columns both run against the way that the scan's flips give them.
    pub(crate) is_backward: bool,
}

impl Tile {
    /// Its number of rows and of columns.
    #[inline(always)]
    pub(super) fn shape(&self) -> Pair {
        let (length, breadth) = (self.extent.0.into(), self.extent.1.into());
        if self.is_turned { (length, breadth) } else { (breadth, length) }
    }

    /// One of four. In a *frame*, i and j run the same ways, and equal extents have equal orders.
    #[inline(always)]
    pub(super) fn frame(&self) -> usize {
        2 * usize::from(self.is_turned) + usize::from(self.is_backward)
    }
}

/// Hands a visitor batches of tiles, in the order of their steps.
pub(crate) type Batches<'a> = &'a dyn Fn(&mut dyn FnMut(&[Tile]));

/// What the tiles of one scan share.
#[derive(Clone, Copy)]
pub(crate) struct Tiles<'a> {
    /// Those of forward tiles and of backward ones. A table of 16×16 finishes each aligned square
    /// of 4×4 or 8×8 before it leaves it.
    pub(crate) orders: [&'a TileOrders; 2],
    /// Only the flips matter.
    pub(crate) orientation: Orientation,
    /// Whether the steps run from the last cell of each table to the first.
    pub(crate) is_reversed: bool,
    /// Whether most tiles are 16×16. It only chooses how they move.
    pub(crate) are_mostly_full: bool,
    pub(crate) batches: Batches<'a>,
}

impl<'a> Tiles<'a> {
    /// Visits the batches. Fails unless their tiles follow one another, and cover `steps`.
    #[inline(always)]
    pub(super) fn visit(
        &self,
        steps: Range<u64>,
        mut visit: impl FnMut(&[Tile]) -> Result<()>,
    ) -> Result<()> {
        let (mut next_step, mut visited) = (None, Ok(()));
        (self.batches)(&mut |batch| {
            let mut do_follow = true;
            for tile in batch {
                do_follow &=
                    next_step.unwrap_or(tile.first_step.min(steps.start)) == tile.first_step;
                let cells = u64::from(tile.extent.0) * u64::from(tile.extent.1);
                next_step = Some(tile.first_step.saturating_add(cells));
            }
            visited = visited.and(ensure(do_follow)).and_then(|()| visit(batch));
        });
        visited.and(ensure(next_step.unwrap_or(steps.start) >= steps.end))
    }

    /// A tile's cells, each as 16j + i within its extent.
    #[inline(always)]
    pub(super) fn cells(&self, tile: &Tile) -> Result<&'a [u8]> {
        self.orders[usize::from(tile.is_backward)].get(tile.extent).ok_or(Error::Internal)
    }

    /// Whether a tile's rows run up from its corner, and whether its columns run left.
    #[inline(always)]
    pub(super) fn flips(&self, tile: &Tile) -> [bool; 2] {
        [Orientation::FLIP_ROWS, Orientation::FLIP_COLS]
            .map(|flip| self.orientation.contains(flip) != tile.is_backward)
    }

    /// What one more in i and one more in j add, given what a row and a column do.
    #[inline(always)]
    pub(super) fn pitches(&self, tile: &Tile, row: i64, col: i64) -> (i64, i64) {
        let [up, left] = self.flips(tile);
        let (row, col) = (if up { row.wrapping_neg() } else { row }, if left { -col } else { col });
        if tile.is_turned { (row, col) } else { (col, row) }
    }
}
