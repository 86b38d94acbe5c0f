//! Where a curve's tile lies in the two buffers.

use super::tile::{Tile, Tiles};
use super::tile_orders::TILE_SIDE;
use crate::kernel::ensure;
use crate::kernel::simd::{opaque, opaque_index, prefetch};
use crate::kernel::transfer::Transfer;
use crate::{Error, Result};

/// A tile of up to 16×16 that lies within both buffers.
pub(super) struct Placed<'a> {
    pub(super) tiles: &'a Tiles<'a>,
    pub(super) tile: &'a Tile,
    pub(super) top_left: *mut u8,
    pub(super) slots: *mut u8,
    pub(super) stride: usize,
    pub(super) size: usize,
}

impl<'a> Placed<'a> {
    #[inline(always)]
    pub(super) fn new(
        transfer: &Transfer<'_>,
        tiles: &'a Tiles<'a>,
        tile: &'a Tile,
    ) -> Result<Self> {
        let ((rows, cols), [up, left]) = (tile.shape(), tiles.flips(tile));
        let least = |corner: u64, len, is_flipped| {
            if is_flipped { corner.wrapping_add(1).wrapping_sub(len) } else { corner }
        };
        let (top, left) = (least(tile.corner.0, rows, up), least(tile.corner.1, cols, left));
        let fits =
            |least: u64, len, bound: usize| least < bound as u64 && least + len <= bound as u64;
        ensure(rows.wrapping_sub(1) | cols.wrapping_sub(1) < TILE_SIDE as u64)?;
        ensure(fits(top, rows, transfer.rows) && fits(left, cols, transfer.cols))?;
        ensure(fits(tile.first_step, rows * cols, transfer.rows * transfer.cols))?;

        let (stride, size) = (transfer.stride_bytes, transfer.elem_size);
        let top_left = transfer.matrix.wrapping_add(top as usize * stride + left as usize * size);
        let slots = transfer.sequence.wrapping_add(tile.first_step as usize * size);
        Ok(Self { tiles, tile, top_left, slots, stride, size })
    }

    /// The cell of each step as 16 · row + column, from the tile's top left.
    #[inline(never)]
    pub(super) fn cells_from_top_left<'b>(&self, room: &'b mut [u8]) -> Result<&'b [u8]> {
        let (table, (rows, cols)) = (self.tiles.cells(self.tile)?, self.tile.shape());
        // Whole vectors are quicker than a ragged end.
        let cells = room.get_mut(..table.len().next_multiple_of(16)).ok_or(Error::Internal)?;
        cells[..table.len()].copy_from_slice(table);
        // Inverting a digit counts it from 15, and the rest of the way is to the tile's far side.
        let [up, left] = self.tiles.flips(self.tile).map(u8::from);
        let (inverted, beyond) =
            (0xf0 * up + 0x0f * left, 16 * up * (16 - rows as u8) + left * (16 - cols as u8));
        for first in (0..cells.len()).step_by(16).map(opaque_index) {
            for cell in &mut cells[first..][..16] {
                let code = if self.tile.is_turned { cell.rotate_left(4) } else { *cell };
                *cell = (code ^ inverted).wrapping_sub(beyond);
            }
        }
        let cells = &mut cells[..table.len()];
        if self.tiles.is_reversed {
            cells.reverse();
        }
        Ok(cells)
    }

    #[inline(always)]
    pub(super) fn prefetch(&self) {
        let (rows, cols) = self.tile.shape();
        let (mut row, mut slots, row_bytes) =
            (self.top_left, self.slots, cols as usize * self.size);
        for _ in 0..rows {
            prefetch(row);
            prefetch(row.wrapping_add(row_bytes - 1));
            prefetch(slots);
            (row, slots) = (opaque(row.wrapping_add(self.stride)), slots.wrapping_add(row_bytes));
        }
    }
}
