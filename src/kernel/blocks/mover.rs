//! Applies one table to whole blocks, in the fastest way that serves it.

use alloc::boxed::Box;
use core::array;

use super::cursor::Cursor;
use super::permute::{self, Permute};
use super::shuffle::Shuffle;
use super::table::{Entry, Table};
use crate::kernel::ensure;
use crate::kernel::simd::with_simd;
use crate::kernel::transfer::BlockTransfer;
use crate::kernel::tuning::{IS_TUNED, MAX_VECTOR_STEPS};
use crate::memory::{try_box, try_vec};
use crate::{Edge, Error, Result};

#[derive(Clone, Debug)]
enum Way {
    Permute(Box<[Permute; 1]>),
    Shuffle(Shuffle),
    Table,
}

#[derive(Clone, Debug)]
pub(crate) struct BlockMover {
    pub(super) table: Table,
    pub(super) size: usize,
    gather: Way,
    scatter: Way,
}

impl BlockMover {
    /// For elements of `size` bytes. A block has under 4 GiB on either side.
    pub(crate) fn new(table: Table, size: usize) -> Result<Self> {
        let mut mover = Self { table, size, gather: Way::Table, scatter: Way::Table };
        let Self { table, .. } = &mover;
        let (cells, steps) = (table.rows * table.cols, table.steps());
        if !IS_TUNED || steps == 0 || cells.max(steps) > MAX_VECTOR_STEPS {
            return Ok(mover);
        }
        let (mut cell_of, mut step_of) = (try_vec(None, steps)?, try_vec(None, cells)?);
        for (step, entry) in table.entries(table.shape(), Edge::Zero, 0).enumerate() {
            if let Entry::Cell(row, col) = entry {
                let cell = row * table.cols as u32 + col;
                (cell_of[step], step_of[cell as usize]) = (Some(cell), Some(step as u32));
            }
        }
        let (row_bytes, sequence_bytes) = (table.cols * size, steps * size);
        mover.gather = mover.choose([row_bytes, sequence_bytes], &cell_of)?;
        // Vectors would overwrite the cells that a table leaves out.
        if mover.table.has_every_cell() {
            mover.scatter = mover.choose([sequence_bytes, row_bytes], &step_of)?;
        }
        Ok(mover)
    }

    fn choose(&self, widths: [usize; 2], sources: &[Option<u32>]) -> Result<Way> {
        let is_permutation = self.table.has_every_cell() && !self.table.has_gaps();
        if is_permutation && Permute::serves(self.sequence_bytes(), self.row_bytes()) {
            let sources =
                array::from_fn(|at| sources.get(at).copied().flatten().unwrap_or(0) as u8);
            return Ok(Way::Permute(try_box(Permute::new(self.size, &sources))?));
        }
        Ok(Shuffle::new(self.size, widths, sources)?.map_or(Way::Table, Way::Shuffle))
    }

    #[inline(always)]
    pub(crate) fn table(&self) -> &Table {
        &self.table
    }

    #[inline(always)]
    pub(crate) fn elem_size(&self) -> usize {
        self.size
    }

    #[inline(always)]
    pub(super) fn row_bytes(&self) -> usize {
        self.table.cols * self.size
    }

    #[inline(always)]
    pub(super) fn sequence_bytes(&self) -> usize {
        self.table.steps() * self.size
    }

    /// Moves the first `count` blocks of a matrix that is one block wide.
    #[inline(always)]
    pub(crate) fn run_batch(&self, transfer: &BlockTransfer<'_>, count: usize) -> Result<()> {
        let Table { rows, cols, .. } = self.table;
        ensure(transfer.elem_size == self.size && transfer.cols == cols)?;
        ensure(count.checked_mul(rows).is_some_and(|rows| rows <= transfer.rows))?;
        if count.saturating_mul(self.sequence_bytes()) > transfer.sequence_bytes {
            return Err(Error::ShortBuffer);
        }
        let stride = transfer.stride_bytes;
        let matrix = Cursor { start: transfer.matrix, stride, pitch: rows.wrapping_mul(stride) };
        // SAFETY: both sides were just found to hold the blocks.
        unsafe { self.run(transfer.is_gather, matrix, transfer.sequence, count) }
    }

    /// # Safety
    /// The matrix and the sequence are valid for `count` blocks, and the target is writable.
    #[inline(always)]
    pub(super) unsafe fn run(
        &self,
        is_gather: bool,
        matrix: Cursor,
        sequence: *mut u8,
        count: usize,
    ) -> Result<()> {
        let sequence = Cursor { start: sequence, stride: 0, pitch: self.sequence_bytes() };
        let sides = [matrix, sequence];
        // SAFETY: the caller's promise, and each way was made for this table and direction.
        unsafe {
            match (if is_gather { &self.gather } else { &self.scatter }, is_gather) {
                (Way::Permute(permute), true) => self.permute::<true>(&permute[0], sides, count)?,
                (Way::Permute(permute), false) => {
                    self.permute::<false>(&permute[0], sides, count)?
                }
                (Way::Shuffle(shuffle), true) => shuffle.run(matrix, sequence, count)?,
                (Way::Shuffle(shuffle), false) => shuffle.run(sequence, matrix, count)?,
                (Way::Table, true) => self.table.run::<true>(self.size, sides, count),
                (Way::Table, false) => self.table.run::<false>(self.size, sides, count),
            }
        }
        Ok(())
    }

    /// # Safety
    /// Both sides are valid for the blocks, the target is writable, and the permute is this
    /// mover's for that direction.
    unsafe fn permute<const GATHER: bool>(
        &self,
        permute: &Permute,
        sides: [Cursor; 2],
        count: usize,
    ) -> Result<()> {
        let row_bytes = self.row_bytes();
        // SAFETY: the caller's promise.
        unsafe {
            with_simd!(
                |simd| {
                    // This also spares the other units their copies.
                    ensure(permute::is_fast(simd))?;
                    match sides[1].pitch {
                        64 => permute.run::<_, 1, GATHER>(simd, row_bytes, sides, slots(), count),
                        128 => permute.run::<_, 2, GATHER>(simd, row_bytes, sides, slots(), count),
                        _ => permute.run::<_, 4, GATHER>(simd, row_bytes, sides, slots(), count),
                    }
                    Ok(())
                },
                Err(Error::Internal),
            )
        }
    }
}

/// A block's vectors follow one another in the sequence.
#[inline(always)]
fn slots<const VECTORS: usize>() -> [usize; VECTORS] {
    array::from_fn(|vector| vector * permute::VECTOR)
}
