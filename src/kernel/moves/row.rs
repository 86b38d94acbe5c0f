//! Moves a run of adjacent cells, forwards or reversed, and says whether it was long enough.

use core::ptr;

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u16x8, u32x4, u32x8, u64x2};

use super::lanes::{load_cells, store_cells};
use super::run::{Run, Runs};
use crate::kernel::cell::{Cell, Exact};
use crate::kernel::simd::opaque;
use crate::kernel::tuning::SHORTEST_COPIED_ROW_BYTES;

/// The lowest address of the source and of the target, and whether they run opposite ways.
#[inline(always)]
fn lowest((from, to): Runs, len: usize) -> (*mut u8, *mut u8, bool) {
    let lowest = |run: Run| run.flipped(run.pitch < 0, len).start;
    (lowest(from), lowest(to), from.pitch != to.pitch)
}

/// # Safety
/// Both runs have `len` cells, and each pitch is plus or minus a cell. The first is readable, the
/// second writable, and they are apart.
#[inline(always)]
pub(super) unsafe fn move_plainly(cell: impl Cell, runs: Runs, len: usize) -> bool {
    let (from, to, is_reversed) = lowest(runs, len);
    let is_long_copy = !is_reversed && len * cell.size() >= SHORTEST_COPIED_ROW_BYTES;
    if is_long_copy {
        // SAFETY: the bytes from the lowest addresses are the runs' cells.
        unsafe { ptr::copy_nonoverlapping(from, to, len * cell.size()) };
    }
    is_long_copy
}

/// Long rows don't go to `memcpy`, whose string instruction can be several times slower.
///
/// # Safety
/// Both runs have `len` cells. The first is readable, the second writable, and they are apart.
/// Each pitch is plus or minus a cell, and a cell is a lane.
#[inline(always)]
pub(super) unsafe fn move_by_vectors<S: Simd, C: Cell>(simd: S, runs: Runs, len: usize) -> bool {
    // SAFETY: the caller's promise, and the vectors' lanes are cells.
    unsafe {
        match C::EXACT_SIZE {
            1 => move_lanes::<S, S::u8s, u8x16<S>, C>(simd, runs, len),
            2 => move_lanes::<S, S::u16s, u16x8<S>, C>(simd, runs, len),
            3 if runs.0.pitch == runs.1.pitch => {
                let (from, to, _) = lowest(runs, len);
                let bytes = (Run { start: from, pitch: 1 }, Run { start: to, pitch: 1 });
                move_lanes::<S, S::u8s, u8x16<S>, Exact<1>>(simd, bytes, 3 * len)
            }
            3 => move_lanes::<S, u32x8<S>, u32x8<S>, C>(simd, runs, len),
            4 => move_lanes::<S, S::u32s, u32x4<S>, C>(simd, runs, len),
            _ => move_lanes::<S, S::u64s, u64x2<S>, C>(simd, runs, len),
        }
    }
}

/// Takes the widest vector that the row fills.
///
/// # Safety
/// Both runs have `len` cells. The first is readable, the second writable, and they are apart.
/// Each pitch is plus or minus a cell, and the lanes of both vectors are cells.
#[inline(always)]
unsafe fn move_lanes<S: Simd, Wide: SimdBase<S>, Narrow: SimdBase<S>, C: Cell>(
    simd: S,
    runs: Runs,
    len: usize,
) -> bool {
    let ((from, to, is_reversed), bytes) = (lowest(runs, len), len * C::EXACT_SIZE);
    // SAFETY: the bytes from the lowest addresses are the runs' cells, and they fill the vector.
    unsafe {
        match (len >= Wide::LEN, is_reversed) {
            (true, false) => copy::<S, Wide, C, false>(simd, from, to, bytes),
            (true, true) => copy::<S, Wide, C, true>(simd, from, to, bytes),
            (false, false) if len >= Narrow::LEN => {
                copy::<S, Narrow, C, false>(simd, from, to, bytes)
            }
            (false, true) if len >= Narrow::LEN => {
                copy::<S, Narrow, C, true>(simd, from, to, bytes)
            }
            _ => return false,
        }
    }
    true
}

/// The first and the last vector overlap their neighbours, so that the rest can be aligned.
///
/// # Safety
/// `from` is readable and `to` writable for `bytes`, whole lanes that fill `V`. They are apart.
#[inline(always)]
unsafe fn copy<S: Simd, V: SimdBase<S>, C: Cell, const REVERSED: bool>(
    simd: S,
    from: *mut u8,
    to: *mut u8,
    bytes: usize,
) {
    let (width, lane) = (V::LEN * C::EXACT_SIZE, C::EXACT_SIZE);
    let last = bytes - width;
    let source = Run {
        start: from.wrapping_add(if REVERSED { last } else { 0 }),
        pitch: if REVERSED { -1 } else { 1 },
    };
    // SAFETY: no offset passes `last`.
    unsafe {
        copy_vector::<S, V, C, REVERSED>(simd, source, to, 0);
        if last > width {
            let mut at = width - to.addr() % width / lane * lane;
            while at + width < last {
                copy_vector::<S, V, C, REVERSED>(simd, source, to, at);
                copy_vector::<S, V, C, REVERSED>(simd, source, to, at + width);
                at += 2 * width;
            }
            copy_vector::<S, V, C, REVERSED>(simd, source, to, at.min(last));
        }
        copy_vector::<S, V, C, REVERSED>(simd, source, to, last);
    }
}

/// # Safety
/// One vector is readable at byte `at` of `from`, and writable at that of `to`.
#[inline(always)]
unsafe fn copy_vector<S: Simd, V: SimdBase<S>, C: Cell, const REVERSED: bool>(
    simd: S,
    from: Run,
    to: *mut u8,
    at: usize,
) {
    // SAFETY: the caller's promise.
    unsafe {
        let vector = load_cells::<S, V, C>(simd, opaque(from.at(at as isize)));
        store_cells::<S, V, C>(to.add(at), if REVERSED { vector.reverse() } else { vector });
    }
}
