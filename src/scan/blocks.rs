//! One scan applied to every small block of a matrix.

use bytemuck::Pod;

use crate::kernel::blocks::BlockMover;
use crate::kernel::transfer::Transfer;
use crate::memory::try_vec;
use crate::permutation::require_permutation;
use crate::{Error, Grid, GridMut, Result, Scan};

/// A scan of a small block, checked and turned into shuffles once. Threads can share it.
///
/// A plan cuts a matrix into blocks and scans each in turn, in row-major order. A batch of K
/// packed 8×8 blocks is a matrix of 8K rows and 8 columns.
///
/// ```
/// use magicsq::{BlockPlan, Grid, Scan, ScanKind};
///
/// let plan = BlockPlan::from_scan(&Scan::new(ScanKind::Clockwise, 2, 2)?, 1)?;
/// let mut sequence = [0u8; 8];
/// plan.gather(Grid::new(b"abcdefgh", 2, 4)?, &mut sequence)?;
/// assert_eq!(&sequence, b"abfecdhg");
/// # Ok::<(), magicsq::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct BlockPlan {
    mover: BlockMover,
}

impl BlockPlan {
    /// A plan for elements of `elem_size` bytes. `offsets` lists the block's cells in visiting
    /// order, each as `row * block_cols + col`.
    ///
    /// Fails with [`Error::BlockShape`] for an empty block, with [`Error::NotPermutation`] unless
    /// `offsets` holds each cell once, with [`Error::Overflow`] for a block of 4 GiB or more, and
    /// with [`Error::ElementSize`] or [`Error::NoMemory`].
    pub fn new(
        block_rows: usize,
        block_cols: usize,
        elem_size: usize,
        offsets: &[u32],
    ) -> Result<Self> {
        if offsets.len() != Self::cells(block_rows, block_cols, elem_size)? {
            return Err(Error::NotPermutation);
        }
        require_permutation(offsets.iter().map(|&offset| offset as usize))?;
        Ok(Self { mover: BlockMover::new(block_rows, block_cols, elem_size, offsets)? })
    }

    /// A plan whose blocks have the scan's shape and order. Fails as [`BlockPlan::new`] does.
    pub fn from_scan(scan: &Scan, elem_size: usize) -> Result<Self> {
        let size = |extent: u64| usize::try_from(extent).map_err(|_| Error::Overflow);
        let (rows, cols) = (size(scan.shape.0)?, size(scan.shape.1)?);
        let mut offsets = try_vec(0, Self::cells(rows, cols, elem_size)?)?;
        scan.offsets(0, &mut offsets)?;
        Self::new(rows, cols, elem_size, &offsets)
    }

    /// The number of cells in a block, if a plan can serve it.
    pub(crate) fn cells(rows: usize, cols: usize, elem_size: usize) -> Result<usize> {
        if elem_size == 0 {
            return Err(Error::ElementSize);
        }
        let cells = rows.checked_mul(cols).ok_or(Error::Overflow)?;
        let bytes = cells.checked_mul(elem_size).and_then(|bytes| u32::try_from(bytes).ok());
        if bytes.ok_or(Error::Overflow)? == 0 { Err(Error::BlockShape) } else { Ok(cells) }
    }

    /// Copies block after block of `matrix`, each in scan order, to the start of `sequence`.
    ///
    /// Fails with [`Error::BlockShape`] unless the blocks divide the matrix, with
    /// [`Error::ElementSize`] unless `T` has the plan's size, and with [`Error::ShortBuffer`].
    pub fn gather<T: Pod>(&self, matrix: Grid<'_, T>, sequence: &mut [T]) -> Result<()> {
        self.run(Transfer::gather_typed(matrix, sequence)?)
    }

    /// The inverse of [`BlockPlan::gather`]. It fails in the same ways.
    pub fn scatter<T: Pod>(&self, sequence: &[T], matrix: GridMut<'_, T>) -> Result<()> {
        self.run(Transfer::scatter_typed(sequence, matrix)?)
    }

    pub(crate) fn elem_size(&self) -> usize {
        self.mover.elem_size()
    }

    #[inline(always)]
    pub(crate) fn run(&self, transfer: Transfer<'_>) -> Result<()> {
        self.mover.run(transfer)
    }
}
