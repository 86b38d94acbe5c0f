//! A small rectangle of a curve, and its offsets.

use crate::Element;
use crate::kernel::simd::{Unit, with_simd};
use crate::orientation::Pair;
use crate::view::Slot;

/// The most cells along either side of a tile, so that a cell's two coordinates fit a byte.
pub(crate) const TILE_SIDE: u64 = 16;
const LANES: usize = 16;

/// Consecutive steps of a sequence that fill a rectangle of the matrix.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tile {
    pub(crate) first_step: u64,
    /// The row and column of the cell (i, j) = (0, 0), which may be any corner.
    pub(crate) corner: Pair,
    /// The bounds of i and of j.
    pub(crate) extent: (u8, u8),
    /// Which way the rows and the columns run from the corner: 1 or −1.
    pub(crate) signs: (i8, i8),
    /// Whether i counts rows. If not, it counts columns.
    pub(crate) is_turned: bool,
    /// Whether the steps run from the last of `cells` to the first.
    pub(crate) is_reversed: bool,
    /// Each cell within the extent once, as 16j + i.
    pub(crate) cells: &'static [u8],
}

impl Tile {
    /// Its number of rows and of columns.
    #[inline(always)]
    pub(super) fn shape(&self) -> Pair {
        let (length, breadth) = (self.extent.0.into(), self.extent.1.into());
        if self.is_turned { (length, breadth) } else { (breadth, length) }
    }

    /// Its least row and its least column.
    #[inline(always)]
    pub(super) fn top_left(&self) -> Pair {
        let least = |corner: u64, sign: i8, len| {
            if sign < 0 { (corner + 1).wrapping_sub(len) } else { corner }
        };
        let (rows, cols) = self.shape();
        (least(self.corner.0, self.signs.0, rows), least(self.corner.1, self.signs.1, cols))
    }

    /// What one more in i and one more in j add, given what a row and a column do.
    #[inline(always)]
    pub(super) fn pitches(&self, row: i64, col: i64) -> (i64, i64) {
        let (row, col) = (row.wrapping_mul(self.signs.0.into()), col * i64::from(self.signs.1));
        if self.is_turned { (row, col) } else { (col, row) }
    }

    /// Those of its cells that a window of steps holds, and their part of the window.
    #[inline(always)]
    fn clip<'a, T>(&self, window_start: u64, out: &'a mut [T]) -> (&'static [u8], &'a mut [T]) {
        let skipped = window_start.saturating_sub(self.first_step) as usize;
        let out = &mut out[self.first_step.saturating_sub(window_start) as usize..];
        let len = out.len().min(self.cells.len() - skipped);
        let first = if self.is_reversed { self.cells.len() - skipped - len } else { skipped };
        (&self.cells[first..][..len], &mut out[..len])
    }

    #[inline(never)]
    fn one_by_one<T: Element>(&self, cols: u64, cells: &[u8], out: &mut [Slot<T>]) {
        let (corner, (along, across)) =
            (self.corner.0 * cols + self.corner.1, self.pitches(cols as i64, 1));
        for (step, slot) in out.iter_mut().enumerate() {
            let cell =
                i64::from(cells[if self.is_reversed { cells.len() - 1 - step } else { step }]);
            let offset = along.wrapping_mul(cell % 16).wrapping_add(across.wrapping_mul(cell / 16));
            slot.write(T::from_wide_word(corner.wrapping_add_signed(offset)));
        }
    }

    #[inline(always)]
    fn by_lanes<T: Element>(&self, cols: u64, cells: &[u8], out: &mut [Slot<T>]) {
        if cells.len() < LANES {
            return self.one_by_one(cols, cells, out);
        }
        let corner = (self.corner.0 * cols + self.corner.1) as i32;
        let (along, across) = self.pitches(cols as i64, 1);
        let (along, across, last) = (along as i32, across as i32, cells.len() - LANES);
        // The last vector overlaps the one before.
        for first in (0..cells.len()).step_by(LANES) {
            let first = first.min(last);
            let source = if self.is_reversed { last - first } else { first };
            let mut lanes = [0; LANES];
            lanes.copy_from_slice(&cells[source..][..LANES]);
            if self.is_reversed {
                lanes.reverse();
            }
            for (slot, cell) in out[first..][..LANES].iter_mut().zip(lanes) {
                let offset = corner + i32::from(cell % 16) * along + i32::from(cell / 16) * across;
                slot.write(T::from_narrow_word(offset));
            }
        }
    }
}

/// Writes the offsets `row * cols + col` of those of the tiles' steps that lie in a window. `out`
/// is the whole window, which meets each tile, and `T` holds every offset of the grid.
pub(crate) fn write_tile_offsets<T: Element>(
    tiles: &[Tile],
    (rows, cols): Pair,
    window_start: u64,
    out: &mut [Slot<T>],
) {
    let plainly = |out: &mut [Slot<T>]| {
        for tile in tiles {
            let (cells, out) = tile.clip(window_start, out);
            tile.one_by_one(cols, cells, out);
        }
    };
    if rows * cols > 1 << 31 {
        return plainly(out);
    }
    with_simd!(
        on Unit::narrow(),
        |_simd| for tile in tiles {
            let (cells, out) = tile.clip(window_start, out);
            tile.by_lanes(cols, cells, out);
        },
        plainly(out),
    );
}
