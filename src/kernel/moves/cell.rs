//! An element's size as a type, so that moving one is a move or two and not a call.

use core::ptr;

pub(super) trait Cell: Copy {
    /// The size, where it is known when compiling, and otherwise 0.
    const EXACT_SIZE: usize = 0;
    /// Whether a vector can have such cells as its lanes.
    const IS_LANE: bool = matches!(Self::EXACT_SIZE, 1 | 2 | 4 | 8);
    /// Whether this is [`AnySize`].
    const IS_ANY: bool = false;

    fn size(self) -> usize;

    /// # Safety
    /// `from` is readable and `to` writable for the size, and they are apart.
    #[inline(always)]
    unsafe fn copy(self, from: *const u8, to: *mut u8) {
        // SAFETY: the caller's promise.
        unsafe { ptr::copy_nonoverlapping(from, to, self.size()) }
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

/// Cells of `N` to `2 * N` bytes. They move as their first `N` and their last `N`, which overlap.
#[derive(Clone, Copy)]
pub(super) struct Halves<const N: usize>(pub(super) usize);

impl<const N: usize> Cell for Halves<N> {
    #[inline(always)]
    fn size(self) -> usize {
        self.0
    }

    #[inline(always)]
    unsafe fn copy(self, from: *const u8, to: *mut u8) {
        // SAFETY: both halves lie within the cell.
        unsafe {
            Exact::<N>.copy(from, to);
            Exact::<N>.copy(from.add(self.0 - N), to.add(self.0 - N));
        }
    }
}

/// Cells so large that a call to `memcpy` pays.
#[derive(Clone, Copy)]
pub(super) struct Large(pub(super) usize);

impl Cell for Large {
    #[inline(always)]
    fn size(self) -> usize {
        self.0
    }
}

/// Cells of any size. Whatever moves many of them picks one of the types above first.
#[derive(Clone, Copy)]
pub(super) struct AnySize(pub(super) usize);

impl Cell for AnySize {
    const IS_ANY: bool = true;

    #[inline(always)]
    fn size(self) -> usize {
        self.0
    }
}

/// Evaluates `$body` with the [`Cell`] of a size, which isn't 0.
macro_rules! with_cell {
    ($size:expr, |$cell:ident| $body:expr) => {{
        macro_rules! serve {
            ($chosen:expr) => {{
                let $cell = $chosen;
                $body
            }};
        }
        use $crate::kernel::moves::cell::{Exact, Halves, Large};
        match $size {
            1 => serve!(Exact::<1>),
            2 => serve!(Exact::<2>),
            4 => serve!(Exact::<4>),
            8 => serve!(Exact::<8>),
            16 => serve!(Exact::<16>),
            size @ 3 => serve!(Halves::<2>(size)),
            size @ 5..8 => serve!(Halves::<4>(size)),
            size @ 9..16 => serve!(Halves::<8>(size)),
            size @ 17..=32 => serve!(Halves::<16>(size)),
            size @ 33..=64 => serve!(Halves::<32>(size)),
            size => serve!(Large(size)),
        }
    }};
}
pub(super) use with_cell;
