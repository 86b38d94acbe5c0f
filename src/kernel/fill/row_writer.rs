//! What stores the pieces of a row, and keeps them within it.

use super::kept_row::KeptRow;
use super::piece::Piece;
use crate::{Error, Result};

/// Stores numbers in consecutive cells, by vectors or plainly.
pub(crate) trait Writer {
    /// Goes to another place in memory.
    ///
    /// # Safety
    /// What was written before is finished, and `cell` is aligned for the writer's type.
    unsafe fn start(&mut self, cell: *mut u8);

    /// # Safety
    /// The next `piece.len` cells are writable until they are finished.
    unsafe fn write<const LANES: usize>(&mut self, piece: Piece<LANES>);

    /// # Safety
    /// The next `row.len()` cells are writable until they are finished.
    unsafe fn copy(&mut self, row: &KeptRow<'_>, addend: u32);

    /// Stores whatever has been held back.
    ///
    /// # Safety
    /// The cells written since the last `start` are still writable.
    unsafe fn finish(&mut self);
}

/// Writes one row from left to right. Anything that would pass its end is an error.
pub(crate) struct RowWriter<W> {
    pub(super) writer: W,
    /// The writer is at a row that has this many writable cells left.
    pub(super) remaining: usize,
}

impl<W: Writer> RowWriter<W> {
    /// The cells left in the row.
    #[inline(always)]
    pub(crate) fn remaining(&self) -> usize {
        self.remaining
    }

    #[inline(always)]
    pub(crate) fn write<const LANES: usize>(&mut self, piece: Piece<LANES>) -> Result<()> {
        self.remaining = self.remaining.checked_sub(piece.len).ok_or(Error::Internal)?;
        // SAFETY: the piece ends within the row.
        unsafe { self.writer.write(piece) };
        Ok(())
    }

    /// Writes the numbers of `row`, each plus `addend` modulo 2³². The results fit `i32`.
    #[inline(always)]
    pub(crate) fn copy(&mut self, row: &KeptRow<'_>, addend: u32) -> Result<()> {
        self.remaining = self.remaining.checked_sub(row.len()).ok_or(Error::Internal)?;
        // SAFETY: the numbers end within the row.
        unsafe { self.writer.copy(row, addend) };
        Ok(())
    }
}
