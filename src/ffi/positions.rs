//! The tables that whole scans and block plans both write.
//!
//! These are generic, and don't take a `Traversal`, so that a program that makes no plan links none.

use core::ffi::c_void;

use super::boundary::{Buffer, Matrix};
use super::types::{magicsq_type, with_type};
use crate::view::Slot;
use crate::{BlockScan, Element, GridMut, Result, Scan};

pub(super) trait Positions: Copy {
    fn offsets<T: Element>(self, first_step: u64, out: &mut [Slot<T>]) -> Result<()>;
    fn step_matrix<T: Element>(self, out: GridMut<'_, T>) -> Result<()>;
}

impl Positions for &Scan {
    fn offsets<T: Element>(self, first_step: u64, out: &mut [Slot<T>]) -> Result<()> {
        self.write_offsets(first_step, out)
    }

    fn step_matrix<T: Element>(self, out: GridMut<'_, T>) -> Result<()> {
        self.fill_steps(0, 0, out)
    }
}

impl Positions for &BlockScan<'_> {
    fn offsets<T: Element>(self, first_step: u64, out: &mut [Slot<T>]) -> Result<()> {
        self.write_offsets(first_step, out)
    }

    fn step_matrix<T: Element>(self, out: GridMut<'_, T>) -> Result<()> {
        self.fill_steps(0, 0, out)
    }
}

/// A caller's buffer for a table of any element type.
#[derive(Clone, Copy)]
pub(super) struct TypedBuffer {
    pub(super) r#type: magicsq_type,
    pub(super) out: *mut c_void,
    pub(super) out_bytes: usize,
}

impl TypedBuffer {
    /// # Safety
    /// The buffer is writable.
    pub(super) unsafe fn write_offsets(
        self,
        scan: impl Positions,
        first_step: u64,
        steps: usize,
    ) -> Result<()> {
        // SAFETY: the caller's promise.
        unsafe { with_type!(self.r#type, offsets_as(self, scan, first_step, steps)) }
    }

    /// # Safety
    /// The buffer is writable.
    pub(super) unsafe fn write_step_matrix(
        self,
        scan: impl Positions,
        shape: (usize, usize),
        stride_bytes: usize,
    ) -> Result<()> {
        // SAFETY: the caller's promise.
        unsafe { with_type!(self.r#type, step_matrix_as(self, scan, shape, stride_bytes)) }
    }
}

/// # Safety
/// The buffer is writable.
unsafe fn offsets_as<T: Element>(
    TypedBuffer { out, out_bytes, .. }: TypedBuffer,
    scan: impl Positions,
    first_step: u64,
    steps: usize,
) -> Result<()> {
    let out = Buffer::new(out.cast::<T>(), out_bytes / size_of::<T>(), steps)?;
    // SAFETY: the caller's promise.
    scan.offsets(first_step, unsafe { out.output() })
}

/// # Safety
/// The buffer is writable.
unsafe fn step_matrix_as<T: Element>(
    TypedBuffer { out, out_bytes, .. }: TypedBuffer,
    scan: impl Positions,
    shape: (usize, usize),
    stride_bytes: usize,
) -> Result<()> {
    let out = Matrix::<T>::from_bytes(out, out_bytes, shape, stride_bytes)?;
    // SAFETY: the caller's promise.
    scan.step_matrix(unsafe { out.output() })
}
