//! Strided grids that lend one row at a time.
//!
//! They hold a pointer and not a slice, because no reference may span the padding between rows:
//! another thread may be filling the tile next door.

use core::marker::PhantomData;
use core::mem::MaybeUninit;
use core::ptr::NonNull;
use core::slice;

use super::slot::Slot;
use crate::{Error, Result};

/// The shape of a grid, checked so that every offset in it fits `isize`. Counts elements.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Strided {
    rows: usize,
    cols: usize,
    stride: usize,
    span: usize,
}

impl Strided {
    /// A stride of 0 means packed.
    #[inline]
    pub(crate) fn new(rows: usize, cols: usize, stride: usize) -> Result<Self> {
        if rows == 0 || cols == 0 {
            return Ok(Self { rows, cols, stride: 0, span: 0 });
        }
        if stride != 0 && stride < cols {
            return Err(Error::ShortStride);
        }
        let stride = if stride == 0 || rows == 1 { cols } else { stride };
        let span = (rows - 1).checked_mul(stride).and_then(|above| above.checked_add(cols));
        let span = span.filter(|&span| span <= isize::MAX as usize).ok_or(Error::Overflow)?;
        Ok(Self { rows, cols, stride, span })
    }

    /// The number of elements from the first cell to the last.
    pub(crate) fn span(self) -> usize {
        self.span
    }

    fn within(self, len: usize) -> Result<Self> {
        if len < self.span { Err(Error::ShortBuffer) } else { Ok(self) }
    }

    fn in_bytes<T>(self) -> Self {
        // Only a grid without rows can be too wide.
        let [cols, stride, span] =
            [self.cols, self.stride, self.span].map(|n| n.saturating_mul(size_of::<T>()));
        Self { rows: self.rows, cols, stride, span }
    }
}

/// A row-major matrix to read, whose rows may have padding between them.
#[derive(Clone, Copy, Debug)]
pub struct Grid<'a, T> {
    start: NonNull<T>,
    layout: Strided,
    cells: PhantomData<&'a [T]>,
}

/// A row-major matrix to write, whose rows may have padding between them.
#[derive(Debug)]
pub struct GridMut<'a, T> {
    start: NonNull<T>,
    layout: Strided,
    cells: PhantomData<&'a mut [T]>,
}

// SAFETY: a `Grid` is a shared borrow of its rows.
unsafe impl<T: Sync> Send for Grid<'_, T> {}
// SAFETY: as above.
unsafe impl<T: Sync> Sync for Grid<'_, T> {}
// SAFETY: a `GridMut` is an exclusive borrow of its rows.
unsafe impl<T: Send> Send for GridMut<'_, T> {}
// SAFETY: a shared `GridMut` gives no access to its cells.
unsafe impl<T: Sync> Sync for GridMut<'_, T> {}

impl<'a, T> Grid<'a, T> {
    /// Views the start of `cells` as `rows` packed rows of `cols`.
    pub fn new(cells: &'a [T], rows: usize, cols: usize) -> Result<Self> {
        Self::with_stride(cells, rows, cols, 0)
    }

    /// Views rows that start `stride` elements apart. The last row needs no padding.
    pub fn with_stride(cells: &'a [T], rows: usize, cols: usize, stride: usize) -> Result<Self> {
        let layout = Strided::new(rows, cols, stride)?.within(cells.len())?;
        Ok(Self { start: NonNull::from(cells).cast(), layout, cells: PhantomData })
    }

    /// # Safety
    /// Every row is aligned, initialised and not written during `'a`.
    pub(crate) unsafe fn from_raw(start: NonNull<T>, layout: Strided) -> Self {
        Self { start, layout, cells: PhantomData }
    }

    /// The number of rows and of columns.
    pub fn shape(&self) -> (usize, usize) {
        (self.layout.rows, self.layout.cols)
    }

    #[inline(always)]
    pub(crate) fn row(&self, row: usize) -> &'a [T] {
        let Strided { rows, cols, stride, .. } = self.layout;
        assert!(row < rows);
        // SAFETY: the row exists, and the constructors vouch for every row.
        unsafe { slice::from_raw_parts(self.start.as_ptr().add(row * stride), cols) }
    }

    /// The first cell and the stride, for kernels that cross rows.
    pub(crate) fn raw_parts(&self) -> (*const T, usize) {
        (self.start.as_ptr(), self.layout.stride)
    }

    pub(crate) fn into_bytes(self) -> Grid<'a, u8>
    where
        T: bytemuck::Pod,
    {
        Grid { start: self.start.cast(), layout: self.layout.in_bytes::<T>(), cells: PhantomData }
    }
}

impl<'a, T> GridMut<'a, T> {
    /// Views the start of `cells` as `rows` packed rows of `cols`.
    pub fn new(cells: &'a mut [T], rows: usize, cols: usize) -> Result<Self> {
        Self::with_stride(cells, rows, cols, 0)
    }

    /// Views rows that start `stride` elements apart. The last row needs no padding.
    pub fn with_stride(
        cells: &'a mut [T],
        rows: usize,
        cols: usize,
        stride: usize,
    ) -> Result<Self> {
        let layout = Strided::new(rows, cols, stride)?.within(cells.len())?;
        Ok(Self { start: NonNull::from(cells).cast(), layout, cells: PhantomData })
    }

    /// Views uninitialised memory. A call that fills the grid initialises all but the padding.
    /// A stride of 0 means packed.
    pub fn uninit(
        cells: &'a mut [MaybeUninit<T>],
        rows: usize,
        cols: usize,
        stride: usize,
    ) -> Result<Self> {
        let layout = Strided::new(rows, cols, stride)?.within(cells.len())?;
        Ok(Self { start: NonNull::from(cells).cast(), layout, cells: PhantomData })
    }

    pub(crate) fn of_one_row(slots: &'a mut [Slot<T>]) -> Result<Self> {
        let layout = Strided::new(1, slots.len(), 0)?;
        Ok(Self { start: NonNull::from(slots).cast(), layout, cells: PhantomData })
    }

    /// # Safety
    /// Every row is aligned, writable and used by nothing else during `'a`.
    pub(crate) unsafe fn from_raw(start: NonNull<T>, layout: Strided) -> Self {
        Self { start, layout, cells: PhantomData }
    }

    /// The number of rows and of columns.
    pub fn shape(&self) -> (usize, usize) {
        (self.layout.rows, self.layout.cols)
    }

    /// Splits the grid into the columns before `col` and the rest, so that two threads can fill
    /// them side by side.
    pub fn split_at_col(self, col: usize) -> Result<(Self, Self)> {
        let Strided { rows, cols, stride, span } = self.layout;
        let right_cols = cols.checked_sub(col).ok_or(Error::CellRange)?;
        let left = Strided::new(rows, col, stride)?;
        let right = Strided::new(rows, right_cols, stride)?;
        // SAFETY: the offset is at most the span, and the halves share no cell.
        unsafe {
            let right_start = self.start.add(col.min(span));
            Ok((Self::from_raw(self.start, left), Self::from_raw(right_start, right)))
        }
    }

    #[inline(always)]
    pub(crate) fn row(&mut self, row: usize) -> &mut [Slot<T>] {
        let Strided { rows, cols, stride, .. } = self.layout;
        assert!(row < rows);
        // SAFETY: the row exists, and `self` borrows it exclusively.
        unsafe { slice::from_raw_parts_mut(self.start.as_ptr().add(row * stride).cast(), cols) }
    }

    /// The first cell and the stride, for kernels that cross rows.
    pub(crate) fn raw_parts(&mut self) -> (*mut T, usize) {
        (self.start.as_ptr(), self.layout.stride)
    }

    pub(crate) fn into_bytes(self) -> GridMut<'a, u8>
    where
        T: bytemuck::Pod,
    {
        let layout = self.layout.in_bytes::<T>();
        GridMut { start: self.start.cast(), layout, cells: PhantomData }
    }
}
