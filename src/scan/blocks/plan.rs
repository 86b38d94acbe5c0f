//! One scan applied to every small block of a matrix.

use bytemuck::Pod;

use super::positions::BlockScan;
use super::tiling::Tiling;
use crate::kernel::blocks::{self, BlockMover, Table};
use crate::kernel::transfer::BlockTransfer;
use crate::memory::try_vec;
use crate::{Edge, Error, Grid, GridMut, Orientation, Result, Scan, ScanKind};

/// A scan of a small block, checked and turned into shuffles once. Threads can share it.
///
/// A plan cuts a matrix into blocks and scans each in turn, in row-major order unless it is given
/// another. A batch of K packed 8×8 blocks is a matrix of 8K rows and 8 columns.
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
    /// The kind and the flags of the blocks' order. Its shape means nothing.
    order: Scan,
    edge: Option<Edge>,
}

impl BlockPlan {
    /// Stands in a [partial](BlockPlan::partial) table for a step that has no cell.
    pub const GAP: u32 = blocks::GAP;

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
        let cells = Self::cells(block_rows, block_cols, elem_size)?;
        if offsets.len() != cells || offsets.contains(&Self::GAP) {
            return Err(Error::NotPermutation);
        }
        Self::partial(block_rows, block_cols, elem_size, offsets)
    }

    /// As [`BlockPlan::new`], for a table of any length. It may leave cells out, which a scatter
    /// then leaves alone. It may hold [`BlockPlan::GAP`], for which a gather writes zero bytes.
    ///
    /// It still fails with [`Error::NotPermutation`] if a cell is outside the block or comes twice.
    pub fn partial(
        block_rows: usize,
        block_cols: usize,
        elem_size: usize,
        offsets: &[u32],
    ) -> Result<Self> {
        Self::cells(block_rows, block_cols, elem_size)?;
        Self::cells(1, offsets.len().max(1), elem_size)?;
        let mover = BlockMover::new(Table::new(block_rows, block_cols, offsets)?, elem_size)?;
        Ok(Self { mover, order: Scan::new(ScanKind::Raster, 0, 0)?, edge: None })
    }

    /// A plan whose blocks have the scan's shape and order. Fails as [`BlockPlan::new`] does.
    pub fn from_scan(scan: &Scan, elem_size: usize) -> Result<Self> {
        let size = |extent: u64| usize::try_from(extent).map_err(|_| Error::Overflow);
        let (rows, cols) = (size(scan.shape.0)?, size(scan.shape.1)?);
        let mut offsets = try_vec(0, Self::cells(rows, cols, elem_size)?)?;
        scan.offsets(0, &mut offsets)?;
        Self::new(rows, cols, elem_size, &offsets)
    }

    /// The plan with its blocks in the order of a scan, whose cells they are.
    #[must_use]
    pub fn with_order(self, kind: ScanKind, orientation: Orientation, is_reversed: bool) -> Self {
        Self { order: Scan { kind, orientation, is_reversed, ..self.order }, ..self }
    }

    /// As `with_order`, with the kind and the flags of a scan of any shape.
    #[cfg(feature = "capi")]
    pub(crate) fn with_order_of(self, scan: Scan) -> Self {
        self.with_order(scan.kind, scan.orientation, scan.is_reversed)
    }

    /// The plan with a rule for blocks that overhang the matrix. Without one they are refused.
    #[must_use]
    pub fn with_edge(self, edge: Edge) -> Self {
        Self { edge: Some(edge), ..self }
    }

    /// The plan laid on a matrix: the length of its sequence, and its positions.
    ///
    /// Fails with [`Error::BlockShape`] if blocks overhang without a rule, and with
    /// [`Error::Overflow`] unless the numbers of cells and of steps fit `u64`.
    pub fn on(&self, rows: u64, cols: u64) -> Result<BlockScan<'_>> {
        Tiling::new(self.mover.table(), self.order, self.edge, (rows, cols)).map(BlockScan)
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
    /// Fails as [`BlockPlan::on`] does, with [`Error::ElementSize`] unless `T` has the plan's size,
    /// and with [`Error::ShortBuffer`] unless `sequence` holds [`BlockScan::steps`] elements.
    pub fn gather<T: Pod>(&self, matrix: Grid<'_, T>, sequence: &mut [T]) -> Result<()> {
        self.run(BlockTransfer::gather_typed(matrix, sequence)?)
    }

    /// The inverse of [`BlockPlan::gather`]. It fails in the same ways.
    pub fn scatter<T: Pod>(&self, sequence: &[T], matrix: GridMut<'_, T>) -> Result<()> {
        self.run(BlockTransfer::scatter_typed(sequence, matrix)?)
    }

    pub(crate) fn block_shape(&self) -> (usize, usize) {
        self.mover.table().shape()
    }

    pub(crate) fn elem_size(&self) -> usize {
        self.mover.elem_size()
    }

    /// The number of blocks, if the matrix is a batch of them, one below another. That is the
    /// small work, which can't afford a [`Tiling`], or for a lone block even a division.
    #[inline(always)]
    fn stacked_blocks(&self, (rows, cols): (usize, usize)) -> Option<usize> {
        let block = self.mover.table().shape();
        if (rows, cols) == block {
            return Some(1);
        }
        let is_stack = cols == block.1 && self.order.is_reading_order() && rows % block.0 == 0;
        is_stack.then(|| rows / block.0)
    }

    /// The length of a matrix's sequence.
    #[cfg(feature = "capi")]
    #[inline(always)]
    pub(crate) fn steps(&self, (rows, cols): (usize, usize)) -> Result<usize> {
        match self.stacked_blocks((rows, cols)) {
            Some(count) => count.checked_mul(self.mover.table().steps()),
            None => self.on(rows as u64, cols as u64)?.steps().try_into().ok(),
        }
        .ok_or(Error::Overflow)
    }

    #[inline(always)]
    pub(crate) fn run(&self, transfer: BlockTransfer<'_>) -> Result<()> {
        if transfer.elem_size() != self.elem_size() {
            return Err(Error::ElementSize);
        }
        let (rows, cols) = transfer.shape();
        match self.stacked_blocks((rows, cols)) {
            Some(count) => self.mover.run_batch(&transfer, count),
            None => self.on(rows as u64, cols as u64)?.0.run(&self.mover, &transfer),
        }
    }
}
