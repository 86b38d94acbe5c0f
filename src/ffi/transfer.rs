//! The two buffers of a gather or a scatter.

use core::ffi::c_void;

use super::boundary::{Buffer, Matrix, product};
use crate::kernel::transfer::Transfer;
use crate::{Error, Result};

/// A matrix and a sequence that are large enough, and apart.
pub(super) struct Buffers {
    matrix: Matrix<u8>,
    sequence: Buffer<u8>,
    cols_and_size: (usize, usize),
}

impl Buffers {
    /// The lengths and the stride count bytes.
    #[inline(always)]
    pub(super) fn new(
        (rows, cols): (usize, usize),
        elem_size: usize,
        matrix: (*const c_void, usize, usize),
        sequence: (*const c_void, usize),
    ) -> Result<Self> {
        // A product that wraps is refused with the matrix.
        Self::with_steps((rows, cols), rows.wrapping_mul(cols), elem_size, matrix, sequence)
    }

    /// As `new`, for a sequence of so many steps.
    #[inline(always)]
    pub(super) fn with_steps(
        (rows, cols): (usize, usize),
        steps: usize,
        elem_size: usize,
        (matrix, matrix_bytes, stride_bytes): (*const c_void, usize, usize),
        (sequence, sequence_bytes): (*const c_void, usize),
    ) -> Result<Self> {
        if elem_size == 0 {
            return Err(Error::ElementSize);
        }
        let row_bytes = product(cols, elem_size)?;
        let matrix = Matrix::new(matrix.cast(), matrix_bytes, (rows, row_bytes), stride_bytes)?;
        let sequence = Buffer::new(sequence.cast(), sequence_bytes, product(steps, elem_size)?)?;
        let sequence = sequence.apart_from(matrix.buffer)?;
        Ok(Self { matrix, sequence, cols_and_size: (cols, elem_size) })
    }

    /// # Safety
    /// The matrix is readable and the sequence writable, during `'a`.
    #[inline(always)]
    pub(super) unsafe fn gather<'a, const HAS_ROOM: bool>(self) -> Result<Transfer<'a, HAS_ROOM>> {
        // SAFETY: the caller's promise, and `new` found the two apart.
        unsafe { Transfer::gather(self.cols_and_size, self.matrix.input(), self.sequence.output()) }
    }

    /// # Safety
    /// The sequence is readable and the matrix writable, during `'a`.
    #[inline(always)]
    pub(super) unsafe fn scatter<'a, const HAS_ROOM: bool>(self) -> Result<Transfer<'a, HAS_ROOM>> {
        // SAFETY: as for `gather`.
        unsafe {
            Transfer::scatter(self.cols_and_size, self.sequence.input(), self.matrix.output())
        }
    }
}
