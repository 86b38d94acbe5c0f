//! Evenly spaced cells, and the loops that move them one by one.

use fearless_simd::prelude::*;
use fearless_simd::u32x4;

use crate::kernel::cell::Cell;
use crate::kernel::simd::{opaque, store};

/// The first cell's address, and the bytes from each cell to the next.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub(super) start: *mut u8,
    pub(super) pitch: isize,
}

impl Run {
    #[inline(always)]
    pub(super) fn at(self, index: isize) -> *mut u8 {
        self.start.wrapping_offset(index.wrapping_mul(self.pitch))
    }

    /// The run from its cell `index` on.
    #[inline(always)]
    pub(super) fn skip(self, index: isize) -> Self {
        Self { start: self.at(index), ..self }
    }

    /// The run of `len` cells from its other end, if `is_flipped`.
    #[inline(always)]
    pub(super) fn flipped(self, is_flipped: bool, len: usize) -> Self {
        if is_flipped {
            Self { start: self.at(len as isize - 1), pitch: -self.pitch }
        } else {
            self
        }
    }
}

/// A source and a target.
pub(super) type Runs = (Run, Run);

/// Moves `len` cells, four at a time where it can, and returns the runs past them.
///
/// # Safety
/// Both runs have `len` cells. The first is readable, the second writable, and they are apart.
#[inline(always)]
pub(super) unsafe fn move_plainly<C: Cell>(cell: C, runs: Runs, len: usize) -> Runs {
    // SAFETY: the counts add up to `len`.
    unsafe {
        if !C::IS_SHORT {
            move_one_by_one(cell, runs.0, runs.1, len);
            return (runs.0.skip(len as isize), runs.1.skip(len as isize));
        }
        let mut runs = move_odd_cells(cell, runs, len);
        for _ in 0..len / 4 {
            runs = hidden(move_cells::<4>(cell, runs));
        }
        runs
    }
}

/// Out of line, for cells whose copy is too long to repeat, or where a call doesn't matter.
///
/// # Safety
/// Both runs have `len` cells. The first is readable, the second writable, and they are apart.
#[inline(never)]
pub(super) unsafe fn move_one_by_one(cell: impl Cell, from: Run, to: Run, len: usize) {
    // SAFETY: the caller's promise.
    (0..len).fold((from, to), |runs, _| unsafe { move_cells::<1>(cell, runs) });
}

/// Where the target's cells are adjacent, four of them are collected for one store.
///
/// # Safety
/// Both runs have `len` cells. The first is readable, the second writable, and they are apart.
#[inline(always)]
pub(super) unsafe fn move_by_vectors<S: Simd, C: Cell>(
    simd: S,
    cell: C,
    runs: Runs,
    len: usize,
) -> Runs {
    // SAFETY: the counts add up to `len`, and the vector's lanes are cells.
    unsafe {
        if C::EXACT_SIZE != 4 || runs.1.pitch != 4 {
            return move_plainly(cell, runs, len);
        }
        let (mut from, mut to) = move_odd_cells(cell, runs, len);
        for _ in 0..len / 4 {
            let word = |index| u32x4::splat(simd, from.at(index).cast::<u32>().read_unaligned());
            store(to.start, word(0).zip_low(word(2)).zip_low(word(1).zip_low(word(3))));
            (from, to) = hidden((from.skip(4), to.skip(4)));
        }
        (from, to)
    }
}

#[inline(always)]
fn hidden((from, to): Runs) -> Runs {
    (Run { start: opaque(from.start), ..from }, Run { start: opaque(to.start), ..to })
}

/// Moves `len % 4` cells.
///
/// # Safety
/// Both runs have so many. The first is readable, the second writable, and they are apart.
#[inline(always)]
unsafe fn move_odd_cells(cell: impl Cell, mut runs: Runs, len: usize) -> Runs {
    // SAFETY: the caller's promise.
    unsafe {
        if len & 1 != 0 {
            runs = move_cells::<1>(cell, runs);
        }
        if len & 2 != 0 {
            runs = move_cells::<2>(cell, runs);
        }
    }
    runs
}

/// # Safety
/// Both runs have `N` cells. The first is readable, the second writable, and they are apart.
#[inline(always)]
unsafe fn move_cells<const N: usize>(cell: impl Cell, (from, to): Runs) -> Runs {
    for index in 0..N as isize {
        // SAFETY: the caller's promise.
        unsafe { cell.copy(from.at(index), to.at(index)) };
    }
    (from.skip(N as isize), to.skip(N as isize))
}
