//! What every C function does first: stop panics, and check the caller's pointers.

use core::ffi::c_void;
use core::ptr::NonNull;
use core::slice;

use super::status::{MAGICSQ_OK, magicsq_status, status_of};
use crate::view::{Slot, Strided};
use crate::{Error, Grid, GridMut, Result};

/// Runs the body of a C function.
#[inline(always)]
pub(super) fn guard(body: impl FnOnce() -> Result<()>) -> magicsq_status {
    #[cfg(not(target_os = "none"))]
    let body = || {
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(body)).unwrap_or(Err(Error::Internal))
    };
    body().map_or_else(status_of, |()| MAGICSQ_OK)
}

/// A caller's pointer to one result. It is no reference, so it may be uninitialised.
pub(super) struct Out<T>(NonNull<T>);

impl<T> Out<T> {
    /// # Safety
    /// `pointer` is NULL, misaligned or valid for a write until `set` is called.
    pub(super) unsafe fn new(pointer: *mut T) -> Result<Self> {
        checked(pointer).map(Self)
    }

    /// Refuses a result that lies in `buffer`.
    pub(super) fn apart_from<U: Copy>(self, buffer: Buffer<U>) -> Result<Self>
    where
        T: Copy,
    {
        self.buffer().apart_from(buffer).map(|_| self)
    }

    pub(super) fn buffer(&self) -> Buffer<T> {
        Buffer { start: self.0, len: 1 }
    }

    /// Writes both results or neither.
    ///
    /// # Safety
    /// As for `new`.
    pub(super) unsafe fn set_pair(pointers: [*mut T; 2], (first, second): (T, T)) -> Result<()> {
        // SAFETY: the caller's promise.
        let outs = unsafe { (Self::new(pointers[0])?, Self::new(pointers[1])?) };
        // On 32-bit x86, two aligned 64-bit numbers can half overlap.
        if pointers[0].addr().abs_diff(pointers[1].addr()) < size_of::<T>() {
            return Err(Error::Overlap);
        }
        outs.0.set(first);
        outs.1.set(second);
        Ok(())
    }

    pub(super) fn set(self, value: T) {
        // SAFETY: `new` checked the pointer, and its caller vouched for the memory.
        unsafe { self.0.write(value) }
    }
}

/// The part of a caller's buffer that a call uses. It becomes a slice only after the overlap
/// check, because two overlapping slices are undefined behaviour even if neither is used.
#[derive(Clone, Copy)]
pub(super) struct Buffer<T> {
    start: NonNull<T>,
    len: usize,
}

impl<T: Copy> Buffer<T> {
    /// The first `needed` of the `len` elements at `pointer`.
    pub(super) fn new(pointer: *const T, len: usize, needed: usize) -> Result<Self> {
        if needed > isize::MAX as usize / size_of::<T>() {
            return Err(Error::Overflow);
        }
        let start = if len == 0 { NonNull::dangling() } else { checked(pointer)? };
        if len < needed {
            return Err(Error::ShortBuffer);
        }
        Ok(Self { start, len: needed })
    }

    /// Refuses a buffer that shares memory with this one.
    pub(super) fn apart_from<U: Copy>(self, other: Buffer<U>) -> Result<Self> {
        let (this, that) = (self.addresses(), other.addresses());
        if this.0.max(that.0) < this.1.min(that.1) { Err(Error::Overlap) } else { Ok(self) }
    }

    pub(super) fn bytes(self) -> Buffer<u8> {
        Buffer { start: self.start.cast(), len: self.len * size_of::<T>() }
    }

    fn addresses(self) -> (usize, usize) {
        let start = self.start.addr().get();
        (start, start.saturating_add(self.len * size_of::<T>()))
    }

    /// # Safety
    /// The memory is initialised, and nothing writes to it during `'a`.
    pub(super) unsafe fn input<'a>(self) -> &'a [T] {
        // SAFETY: `new` checked the alignment and size, and the caller vouches for the rest.
        unsafe { slice::from_raw_parts(self.start.as_ptr(), self.len) }
    }

    /// # Safety
    /// The memory is writable, and nothing else uses it during `'a`.
    pub(super) unsafe fn output<'a>(self) -> &'a mut [Slot<T>] {
        // SAFETY: as for `input`.
        unsafe { slice::from_raw_parts_mut(self.start.as_ptr().cast(), self.len) }
    }

    /// # Safety
    /// The memory is initialised and writable, and nothing else uses it during `'a`.
    pub(super) unsafe fn in_place<'a>(self) -> &'a mut [T] {
        // SAFETY: as for `input`.
        unsafe { slice::from_raw_parts_mut(self.start.as_ptr(), self.len) }
    }
}

/// A caller's matrix. Its buffer runs from the first cell to the last.
#[derive(Clone, Copy)]
pub(super) struct Matrix<T> {
    pub(super) buffer: Buffer<T>,
    layout: Strided,
}

impl<T: Copy> Matrix<T> {
    /// The length and the stride count elements.
    #[inline(always)]
    pub(super) fn new(
        pointer: *const T,
        len: usize,
        (rows, cols): (usize, usize),
        stride: usize,
    ) -> Result<Self> {
        let layout = Strided::new(rows, cols, stride)?;
        Ok(Self { buffer: Buffer::new(pointer, len, layout.span())?, layout })
    }

    /// The length and the stride count bytes.
    pub(super) fn from_bytes(
        pointer: *const c_void,
        bytes: usize,
        (rows, cols): (usize, usize),
        stride_bytes: usize,
    ) -> Result<Self> {
        let size = size_of::<T>();
        Strided::new(rows, product(cols, size)?, stride_bytes)?;
        if !stride_bytes.is_multiple_of(size) {
            return Err(Error::Misaligned);
        }
        Self::new(pointer.cast(), bytes / size, (rows, cols), stride_bytes / size)
    }

    /// # Safety
    /// The rows are initialised, and nothing writes to them during `'a`.
    pub(super) unsafe fn input<'a>(self) -> Grid<'a, T> {
        // SAFETY: `new` checked the layout against the buffer, and the caller vouches for the rest.
        unsafe { Grid::from_raw(self.buffer.start, self.layout) }
    }

    /// # Safety
    /// The rows are writable, and nothing else uses them during `'a`.
    pub(super) unsafe fn output<'a>(self) -> GridMut<'a, T> {
        // SAFETY: as for `input`.
        unsafe { GridMut::from_raw(self.buffer.start, self.layout) }
    }
}

/// Refuses a NULL or misaligned pointer.
pub(super) fn checked<T>(pointer: *const T) -> Result<NonNull<T>> {
    let pointer = NonNull::new(pointer.cast_mut()).ok_or(Error::Null)?;
    if pointer.is_aligned() { Ok(pointer) } else { Err(Error::Misaligned) }
}

/// `a * b`, for sizes.
pub(super) fn product(a: usize, b: usize) -> Result<usize> {
    a.checked_mul(b).ok_or(Error::Overflow)
}
