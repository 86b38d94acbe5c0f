//! The order of a block's cells, and the plain loop that follows it.

use alloc::vec::Vec;

use super::cursor::Cursor;
use crate::kernel::cell::{Cell, with_cell};
use crate::kernel::transfer::from_and_to;
use crate::memory::{try_vec, try_with_capacity};
use crate::{Edge, Error, Result};

/// Stands in a table of offsets for a step that has no cell.
pub(crate) const GAP: u32 = u32::MAX;

/// What a step of a block does.
#[derive(Clone, Copy)]
pub(crate) enum Entry {
    /// It pairs with the cell at this row and column of the block.
    Cell(u32, u32),
    /// It pads the block with a copy of this cell.
    Repeat(u32, u32),
    /// It is a gap, or pads the block with zeros.
    Zero,
}

/// A block's shape and its steps. They name only cells of the block, and none twice.
#[derive(Clone, Debug)]
pub(crate) struct Table {
    pub(super) rows: usize,
    pub(super) cols: usize,
    /// Rows and columns. The row of a gap is [`GAP`].
    cells: Vec<(u32, u32)>,
    gaps: usize,
}

impl Table {
    /// The block isn't empty, and has fewer than 2³² cells.
    pub(crate) fn new(rows: usize, cols: usize, offsets: &[u32]) -> Result<Self> {
        let mut is_seen = try_vec(false, rows * cols)?;
        let mut table = Self { rows, cols, cells: try_with_capacity(offsets.len())?, gaps: 0 };
        for &offset in offsets {
            let cell = match is_seen.get_mut(offset as usize) {
                Some(is_seen @ false) => {
                    *is_seen = true;
                    (offset / cols as u32, offset % cols as u32)
                }
                None if offset == GAP => {
                    table.gaps += 1;
                    (GAP, 0)
                }
                _ => return Err(Error::NotPermutation),
            };
            table.cells.push(cell);
        }
        Ok(table)
    }

    #[inline(always)]
    pub(crate) fn shape(&self) -> (usize, usize) {
        (self.rows, self.cols)
    }

    #[inline(always)]
    pub(crate) fn steps(&self) -> usize {
        self.cells.len()
    }

    pub(crate) fn has_gaps(&self) -> bool {
        self.gaps > 0
    }

    pub(crate) fn has_every_cell(&self) -> bool {
        self.cells.len() - self.gaps == self.rows * self.cols
    }

    /// The steps of a block that has only so many of its rows and columns inside the matrix,
    /// without the table's first `skipped`.
    #[inline(always)]
    pub(crate) fn entries(
        &self,
        (rows, cols): (usize, usize),
        edge: Edge,
        skipped: usize,
    ) -> impl Iterator<Item = Entry> {
        let (last_row, last_col) = (rows as u32 - 1, cols as u32 - 1);
        self.cells[skipped..].iter().filter_map(move |&(row, col)| match edge {
            _ if row <= last_row && col <= last_col => Some(Entry::Cell(row, col)),
            _ if row == GAP => Some(Entry::Zero),
            Edge::Repeat => Some(Entry::Repeat(row.min(last_row), col.min(last_col))),
            Edge::Zero => Some(Entry::Zero),
            Edge::Skip => None,
        })
    }

    /// Moves `count` whole blocks, of elements of `size` bytes.
    ///
    /// # Safety
    /// Both cursors are valid for that many blocks, and the target is writable.
    #[inline(never)]
    pub(super) unsafe fn run<const GATHER: bool>(
        &self,
        size: usize,
        [matrix, sequence]: [Cursor; 2],
        count: usize,
    ) {
        for block in 0..count {
            let (matrix, first_slot) = (matrix.skip(block), sequence.skip(block).start);
            if self.has_gaps() {
                let entries = self.entries(self.shape(), Edge::Zero, 0);
                // SAFETY: the entries are this block's.
                unsafe { run_entries(entries, GATHER, size, matrix, first_slot) };
                continue;
            }
            // SAFETY: a table holds only cells of the block.
            unsafe {
                with_cell!(size, |cell| {
                    for (step, &(row, col)) in self.cells.iter().enumerate() {
                        let offset = row as usize * matrix.stride + col as usize * cell.size();
                        let slot = first_slot.add(step * cell.size());
                        let (from, to) = from_and_to(GATHER, matrix.start.add(offset), slot);
                        cell.copy(from, to);
                    }
                });
            }
        }
    }
}

/// Moves one block, which may have gaps and padding.
///
/// # Safety
/// Every cell that is named lies in the matrix, the sequence has a slot for each entry from
/// `slot` on, and the target is writable.
#[inline(never)]
pub(super) unsafe fn run_entries(
    entries: impl Iterator<Item = Entry>,
    is_gather: bool,
    size: usize,
    matrix: Cursor,
    mut slot: *mut u8,
) {
    // SAFETY: the caller's promise.
    unsafe {
        with_cell!(size, |cell| {
            let size = cell.size();
            for entry in entries {
                let at = |row, col| matrix.start.wrapping_add(row * matrix.stride + col * size);
                match (entry, is_gather) {
                    (Entry::Cell(row, col) | Entry::Repeat(row, col), true) => {
                        cell.copy(at(row as usize, col as usize), slot);
                    }
                    (Entry::Zero, true) => slot.write_bytes(0, size),
                    (Entry::Cell(row, col), false) => {
                        cell.copy(slot, at(row as usize, col as usize));
                    }
                    (Entry::Repeat(..) | Entry::Zero, false) => {}
                }
                slot = slot.wrapping_add(size);
            }
        });
    }
}
