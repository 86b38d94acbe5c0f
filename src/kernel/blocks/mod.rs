//! Applies one permutation to every block of a matrix, by shuffles or by its table.

mod shuffle;

use std::ptr;

use super::detect;
use super::transfer::Transfer;
use crate::memory::{try_vec, try_with_capacity};
use crate::{Error, Result};
use shuffle::Shuffle;

/// A byte of a block. In the sequence a block is a single row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Place {
    row: u32,
    byte: u32,
}

impl Place {
    pub(super) fn of(offset: usize, row_bytes: usize) -> Self {
        Self { row: (offset / row_bytes) as u32, byte: (offset % row_bytes) as u32 }
    }
}

/// Evenly spaced blocks in the caller's memory.
#[derive(Clone, Copy)]
pub(super) struct Cursor {
    start: *mut u8,
    stride: usize,
    /// Bytes from one block to the next.
    pitch: usize,
}

impl Cursor {
    #[inline(always)]
    pub(super) fn skip(self, blocks: usize) -> Self {
        Self { start: self.start.wrapping_add(blocks * self.pitch), ..self }
    }

    #[inline(always)]
    pub(super) fn at(self, place: Place) -> *mut u8 {
        self.start.wrapping_add(place.row as usize * self.stride + place.byte as usize)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct BlockMover {
    rows: usize,
    cols: usize,
    elem_size: usize,
    /// The cells in visiting order.
    table: Vec<Place>,
    gather: Option<Shuffle>,
    scatter: Option<Shuffle>,
}

impl BlockMover {
    /// `offsets` is a permutation of the block's cells, and the block's size fits `u32`.
    pub(crate) fn new(rows: usize, cols: usize, elem_size: usize, offsets: &[u32]) -> Result<Self> {
        let (cells, row_bytes) = (rows * cols, cols * elem_size);
        assert_eq!(offsets.len(), cells);
        let mut steps = try_vec(0, cells)?;
        let mut table = try_with_capacity(cells)?;
        for (step, &offset) in offsets.iter().enumerate() {
            steps[offset as usize] = step as u32;
            table.push(Place::of(offset as usize * elem_size, row_bytes));
        }
        let bytes = cells * elem_size;
        let shuffle = |widths: [usize; 2], source_cells: &[u32]| {
            Shuffle::new(bytes, cells, widths, |byte| {
                source_cells[byte / elem_size] as usize * elem_size + byte % elem_size
            })
        };
        let gather = shuffle([row_bytes, bytes], offsets)?;
        let scatter = shuffle([bytes, row_bytes], &steps)?;
        Ok(Self { rows, cols, elem_size, table, gather, scatter })
    }

    pub(crate) fn elem_size(&self) -> usize {
        self.elem_size
    }

    #[inline(always)]
    pub(crate) fn run(&self, transfer: Transfer<'_>) -> Result<()> {
        if transfer.elem_size != self.elem_size {
            return Err(Error::ElementSize);
        }
        let down = whole_blocks(transfer.rows, self.rows)?;
        let across = whole_blocks(transfer.cols, self.cols)?;
        if down == 0 || across == 0 {
            return Ok(());
        }
        let (row_bytes, stride) = (self.cols * self.elem_size, transfer.stride_bytes);
        let strips = Cursor { start: transfer.matrix, stride, pitch: self.rows * stride };
        let sequence = Cursor { start: transfer.sequence, stride: 0, pitch: self.rows * row_bytes };
        // SAFETY: the blocks divide the matrix, and the sequence has room for all of them.
        unsafe {
            if across == 1 {
                self.run_blocks(&transfer, strips, sequence, down);
            } else {
                for strip in 0..down {
                    let blocks = Cursor { pitch: row_bytes, ..strips.skip(strip) };
                    self.run_blocks(&transfer, blocks, sequence.skip(strip * across), across);
                }
            }
        }
        Ok(())
    }

    /// # Safety
    /// Both cursors are valid for `count` blocks.
    #[inline(always)]
    unsafe fn run_blocks(
        &self,
        transfer: &Transfer<'_>,
        matrix: Cursor,
        sequence: Cursor,
        count: usize,
    ) {
        let shuffle = if transfer.is_gather { &self.gather } else { &self.scatter };
        // SAFETY: the caller vouches for the cursors.
        unsafe {
            if let (Some(shuffle), Some(avx2)) = (shuffle, detect()) {
                let (from, to) = transfer.route(matrix, sequence);
                shuffle.run(avx2, from, to, count);
            } else if transfer.is_gather {
                self.run_table::<true>(matrix, sequence, count);
            } else {
                self.run_table::<false>(matrix, sequence, count);
            }
        }
    }

    /// The portable twin of the shuffles. The common sizes get loops of their own.
    #[inline(never)]
    unsafe fn run_table<const GATHER: bool>(&self, matrix: Cursor, sequence: Cursor, count: usize) {
        let run = |size: usize| {
            for block in 0..count {
                let (matrix, sequence) = (matrix.skip(block), sequence.skip(block).start);
                for (step, &place) in self.table.iter().enumerate() {
                    let (cell, slot) = (matrix.at(place), sequence.wrapping_add(step * size));
                    let (from, to) = if GATHER { (cell, slot) } else { (slot, cell) };
                    // SAFETY: the table holds only cells of the block.
                    unsafe { ptr::copy_nonoverlapping(from, to, size) };
                }
            }
        };
        match self.elem_size {
            1 => run(1),
            2 => run(2),
            3 => run(3),
            4 => run(4),
            8 => run(8),
            16 => run(16),
            size => run(size),
        }
    }
}

/// Spares a lone block the division, which would take a tenth of its time.
#[inline(always)]
fn whole_blocks(extent: usize, block: usize) -> Result<usize> {
    if extent == block {
        Ok(1)
    } else if extent.is_multiple_of(block) {
        Ok(extent / block)
    } else {
        Err(Error::BlockShape)
    }
}
