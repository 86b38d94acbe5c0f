//! The two sides of a gather or a scatter, checked once for every kernel that moves cells.

use core::marker::PhantomData;
use core::ptr;

use bytemuck::Pod;

use crate::view::{Slot, as_output};
use crate::{Error, Grid, GridMut, Result};

/// A matrix and a sequence with room for all its cells, one to read and the other to write.
pub(crate) struct Transfer<'a, const HAS_ROOM: bool = true> {
    pub(super) is_gather: bool,
    pub(super) matrix: *mut u8,
    pub(super) sequence: *mut u8,
    pub(super) sequence_bytes: usize,
    pub(super) rows: usize,
    pub(super) cols: usize,
    pub(super) stride_bytes: usize,
    pub(super) elem_size: usize,
    buffers: PhantomData<&'a mut [u8]>,
}

/// A transfer whose sequence may have any length, which the block kernel checks for itself.
pub(crate) type BlockTransfer<'a> = Transfer<'a, false>;

impl BlockTransfer<'_> {
    #[inline(always)]
    pub(crate) fn shape(&self) -> (usize, usize) {
        (self.rows, self.cols)
    }

    #[inline(always)]
    pub(crate) fn elem_size(&self) -> usize {
        self.elem_size
    }

    /// How many elements the sequence has room for.
    pub(crate) fn slots(&self) -> usize {
        self.sequence_bytes / self.elem_size
    }
}

impl<'a, const HAS_ROOM: bool> Transfer<'a, HAS_ROOM> {
    /// From a matrix of bytes, whose rows hold `cols` elements, to a sequence.
    #[inline(always)]
    pub(crate) fn gather(
        (cols, elem_size): (usize, usize),
        matrix: Grid<'a, u8>,
        sequence: &'a mut [Slot<u8>],
    ) -> Result<Self> {
        let (start, stride) = matrix.raw_parts();
        let sequence = ptr::from_mut(sequence) as *mut [u8];
        Self::new(true, (cols, elem_size), (start.cast_mut(), stride), matrix.shape(), sequence)
    }

    /// From a sequence to a matrix of bytes, whose rows hold `cols` elements.
    #[inline(always)]
    pub(crate) fn scatter(
        (cols, elem_size): (usize, usize),
        sequence: &'a [u8],
        mut matrix: GridMut<'a, u8>,
    ) -> Result<Self> {
        let sequence = ptr::from_ref(sequence).cast_mut();
        Self::new(false, (cols, elem_size), matrix.raw_parts(), matrix.shape(), sequence)
    }

    #[cfg(feature = "capi")]
    #[inline(always)]
    pub(crate) fn gather_into<T: Pod>(
        matrix: Grid<'a, T>,
        sequence: &'a mut [Slot<T>],
    ) -> Result<Self> {
        let ((rows, cols), (start, stride), size) =
            (matrix.shape(), matrix.raw_parts(), size_of::<T>());
        let sequence =
            ptr::slice_from_raw_parts_mut(sequence.as_mut_ptr().cast(), size_of_val(sequence));
        Self::new(
            true,
            (cols, size),
            (start.cast_mut().cast(), stride * size),
            (rows, cols.saturating_mul(size)),
            sequence,
        )
    }

    pub(crate) fn gather_typed<T: Pod>(matrix: Grid<'a, T>, sequence: &'a mut [T]) -> Result<Self> {
        let row = (matrix.shape().1, size_of::<T>());
        let bytes = bytemuck::try_cast_slice_mut(sequence).map_err(|_| Error::ElementSize)?;
        Self::gather(row, matrix.into_bytes(), as_output(bytes))
    }

    pub(crate) fn scatter_typed<T: Pod>(sequence: &'a [T], matrix: GridMut<'a, T>) -> Result<Self> {
        let row = (matrix.shape().1, size_of::<T>());
        let bytes = bytemuck::try_cast_slice(sequence).map_err(|_| Error::ElementSize)?;
        Self::scatter(row, bytes, matrix.into_bytes())
    }

    #[inline(always)]
    fn new(
        is_gather: bool,
        (cols, elem_size): (usize, usize),
        (matrix, stride_bytes): (*mut u8, usize),
        (rows, row_bytes): (usize, usize),
        sequence: *mut [u8],
    ) -> Result<Self> {
        if elem_size == 0 {
            return Err(Error::ElementSize);
        }
        if cols.checked_mul(elem_size) != Some(row_bytes) {
            return Err(Error::Overflow);
        }
        if HAS_ROOM && sequence.len() < rows * row_bytes {
            return Err(Error::ShortBuffer);
        }
        let (sequence, sequence_bytes, buffers) = (sequence.cast(), sequence.len(), PhantomData);
        Ok(Self {
            is_gather,
            matrix,
            sequence,
            sequence_bytes,
            rows,
            cols,
            stride_bytes,
            elem_size,
            buffers,
        })
    }
}

/// The source and the target, of something in the matrix and something in the sequence.
#[inline(always)]
pub(super) fn from_and_to<T>(is_gather: bool, in_matrix: T, in_sequence: T) -> (T, T) {
    if is_gather { (in_matrix, in_sequence) } else { (in_sequence, in_matrix) }
}
