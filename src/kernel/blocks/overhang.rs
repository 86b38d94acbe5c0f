//! A strip of blocks side by side, of which some may stick out of the matrix.
//!
//! Those that need padding go through a *stage*, where they are whole and can move as vectors:
//!
//! ```text
//!   matrix       stage, with repeated edges
//!   a b c        a b c c
//!   d e f   ──→  d e f f   ──→  sequence
//!                d e f f
//! ```

use core::mem::MaybeUninit;
use core::ptr;

use super::cursor::Cursor;
use super::mover::BlockMover;
use super::table::run_entries;
use crate::kernel::cell::{Cell, with_cell};
use crate::kernel::ensure;
use crate::kernel::transfer::BlockTransfer;
use crate::kernel::tuning::{IS_TUNED, STAGE_BYTES};
use crate::{Edge, Result};

#[repr(align(64))]
struct Stage([MaybeUninit<u8>; STAGE_BYTES]);

/// Blocks that follow one another in a row of blocks, and in the sequence.
#[derive(Clone, Copy)]
pub(crate) struct Strip {
    /// The first block's top left cell.
    pub(crate) corner: (usize, usize),
    pub(crate) count: usize,
}

impl BlockMover {
    /// Moves a strip, whose steps begin at `step`. Returns the step after them.
    pub(crate) fn run_strip(
        &self,
        transfer: &BlockTransfer<'_>,
        edge: Edge,
        Strip { corner: (row, mut col), mut count }: Strip,
        mut step: usize,
    ) -> Result<usize> {
        let (rows, cols) = self.table.shape();
        ensure(transfer.elem_size == self.size)?;
        while count > 0 {
            ensure(row < transfer.rows && col < transfer.cols)?;
            // Only the last block of a row can stick out to the right.
            let room = transfer.cols - col;
            let full = if count.saturating_mul(cols) <= room { count } else { room / cols };
            let (blocks, inside) = (full.max(1), (rows.min(transfer.rows - row), cols.min(room)));
            let steps = match edge {
                Edge::Skip if inside != (rows, cols) => self.table.entries(inside, edge, 0).count(),
                _ => self.table.steps(),
            };
            let end = blocks.saturating_mul(steps).saturating_add(step);
            ensure(end.saturating_mul(self.size) <= transfer.sequence_bytes)?;

            let stride = transfer.stride_bytes;
            let start = transfer.matrix.wrapping_add(row * stride + col * self.size);
            let matrix = Cursor { start, stride, pitch: self.row_bytes() };
            let sequence = transfer.sequence.wrapping_add(step * self.size);
            let is_gather = transfer.is_gather;
            let can_stage = IS_TUNED
                && edge != Edge::Skip
                && rows * self.row_bytes() <= STAGE_BYTES
                && (is_gather || self.table.has_every_cell());
            // SAFETY: so much of each block lies in the matrix, and the sequence has their steps.
            unsafe {
                if inside == (rows, cols) {
                    self.run(is_gather, matrix, sequence, blocks)?;
                } else if can_stage {
                    self.run_staged(is_gather, (inside, edge), matrix, sequence, blocks)?;
                } else {
                    for block in 0..blocks {
                        let entries = self.table.entries(inside, edge, 0);
                        let slot = sequence.add(block * steps * self.size);
                        run_entries(entries, is_gather, self.size, matrix.skip(block), slot);
                    }
                }
            }
            (col, count, step) = (col.wrapping_add(blocks * cols), count - blocks, end);
        }
        Ok(step)
    }

    /// # Safety
    /// The matrix holds so many rows and columns of each of `count` blocks, which lie side by
    /// side, and the sequence holds all their steps. The target is writable. A block fits the
    /// stage, and for a scatter the table has every cell.
    #[inline(never)]
    unsafe fn run_staged(
        &self,
        is_gather: bool,
        ((rows, cols), edge): ((usize, usize), Edge),
        matrix: Cursor,
        sequence: *mut u8,
        count: usize,
    ) -> Result<()> {
        let mut stage = Stage([MaybeUninit::uninit(); STAGE_BYTES]);
        let (size, pitch) = (self.size, self.row_bytes());
        let most = if count == 1 { 1 } else { STAGE_BYTES / (self.table.rows * pitch) };
        let stage = Cursor { start: stage.0.as_mut_ptr().cast(), stride: most * pitch, pitch };
        let row_of = |cursor: Cursor, row: usize| cursor.start.wrapping_add(row * cursor.stride);
        for first in (0..count).step_by(most) {
            let (matrix, count) = (matrix.skip(first), most.min(count - first));
            let sequence = sequence.wrapping_add(first * self.sequence_bytes());
            let (width, inside) = (count * pitch, (count - 1) * pitch + cols * size);
            // SAFETY: a row of the stage has `width` bytes, of which the matrix has `inside`.
            unsafe {
                if !is_gather {
                    self.run(false, stage, sequence, count)?;
                    for row in 0..rows {
                        ptr::copy_nonoverlapping(row_of(stage, row), row_of(matrix, row), inside);
                    }
                    continue;
                }
                for row in 0..self.table.rows {
                    let (from, to) = (row_of(matrix, row.min(rows - 1)), row_of(stage, row));
                    let copied = if edge == Edge::Zero && row >= rows { 0 } else { inside };
                    ptr::copy_nonoverlapping(from, to, copied);
                    if edge == Edge::Zero {
                        to.add(copied).write_bytes(0, width - copied);
                    } else if inside < width {
                        with_cell!(size, |cell| {
                            for byte in (inside..width).step_by(cell.size()) {
                                cell.copy(from.add(inside - size), to.add(byte));
                            }
                        });
                    }
                }
                self.run(true, stage, sequence, count)?;
            }
        }
        Ok(())
    }
}
