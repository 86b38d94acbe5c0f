//! Where blocks lie in the caller's memory.

/// A byte of a block. In the sequence a block is a single row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Position {
    pub(super) row: u32,
    pub(super) byte: u32,
}

impl Position {
    pub(super) fn of(offset: usize, row_bytes: usize) -> Self {
        Self { row: (offset / row_bytes) as u32, byte: (offset % row_bytes) as u32 }
    }
}

/// Evenly spaced blocks.
#[derive(Clone, Copy)]
pub(super) struct Cursor {
    pub(super) start: *mut u8,
    /// Bytes from one row to the next.
    pub(super) stride: usize,
    /// Bytes from one block to the next.
    pub(super) pitch: usize,
}

impl Cursor {
    #[inline(always)]
    pub(super) fn skip(self, blocks: usize) -> Self {
        Self { start: self.start.wrapping_add(blocks * self.pitch), ..self }
    }

    #[inline(always)]
    pub(super) fn at(self, position: Position) -> *mut u8 {
        self.start.wrapping_add(position.row as usize * self.stride + position.byte as usize)
    }
}
