//! An element's size as a type, so that moving one is a move or two and not a call.

use core::ptr;

pub(super) trait Cell: Copy {
    /// The size, where it is known when compiling, and otherwise 0.
    const EXACT_SIZE: usize = 0;
    /// Whether a copy is so short that a loop of them is worth unrolling.
    const IS_SHORT: bool = Self::EXACT_SIZE > 0;
    /// Whether a vector can have such cells as its lanes. Those of 3 bytes are widened for it.
    const IS_LANE: bool = matches!(Self::EXACT_SIZE, 1..=4 | 8);

    fn size(self) -> usize;

    /// # Safety
    /// `from` is readable and `to` writable for the size, and they are apart.
    #[inline(always)]
    unsafe fn copy(self, from: *const u8, to: *mut u8) {
        // SAFETY: the caller's promise.
        unsafe {
            match self.size() {
                _ if Self::EXACT_SIZE == 3 => copy_halves::<2>(from, to, 3),
                size if Self::IS_LANE => ptr::copy_nonoverlapping(from, to, size),
                size @ 8..=16 => copy_halves::<8>(from, to, size),
                size @ 4..8 => copy_halves::<4>(from, to, size),
                size @ 17..=32 => copy_halves::<16>(from, to, size),
                size @ 33..=64 => copy_halves::<32>(from, to, size),
                size => ptr::copy_nonoverlapping(from, to, size),
            }
        }
    }
}

/// Moves a cell of `N` to `2 * N` bytes as its first `N` and its last `N`, which overlap.
///
/// # Safety
/// As for [`Cell::copy`], and the cell has such a size.
#[inline(always)]
unsafe fn copy_halves<const N: usize>(from: *const u8, to: *mut u8, size: usize) {
    // SAFETY: both halves lie within the cell.
    unsafe {
        ptr::copy_nonoverlapping(from, to, N);
        ptr::copy_nonoverlapping(from.add(size - N), to.add(size - N), N);
    }
}

/// Cells of `N` bytes.
#[derive(Clone, Copy)]
pub(super) struct Exact<const N: usize>;

impl<const N: usize> Cell for Exact<N> {
    const EXACT_SIZE: usize = N;

    #[inline(always)]
    fn size(self) -> usize {
        N
    }
}

/// Cells of a size that is known only at run time. The rare sizes share this one copy of each loop.
#[derive(Clone, Copy)]
pub(super) struct AnySize(pub(super) usize);

impl Cell for AnySize {
    #[inline(always)]
    fn size(self) -> usize {
        self.0
    }
}

/// Cells of 4 to 8 bytes, whose copy needs no choice by their size.
#[derive(Clone, Copy)]
pub(super) struct TwoWords(pub(super) usize);

impl Cell for TwoWords {
    const IS_SHORT: bool = true;

    #[inline(always)]
    fn size(self) -> usize {
        self.0
    }

    #[inline(always)]
    unsafe fn copy(self, from: *const u8, to: *mut u8) {
        // SAFETY: the caller's promise.
        unsafe { copy_halves::<4>(from, to, self.0) }
    }
}

/// Evaluates `$body` with the [`Cell`] of a size.
macro_rules! with_cell {
    ($size:expr, |$cell:ident| $body:expr) => {{
        macro_rules! serve {
            ($chosen:expr) => {{
                let $cell = $chosen;
                $body
            }};
        }
        use $crate::kernel::cell::{AnySize, Exact};
        match $size {
            1 => serve!(Exact::<1>),
            2 => serve!(Exact::<2>),
            3 => serve!(Exact::<3>),
            4 => serve!(Exact::<4>),
            8 => serve!(Exact::<8>),
            size => serve!(AnySize(size)),
        }
    }};
}
pub(super) use with_cell;
