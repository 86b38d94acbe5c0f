//! Adjacent cells as the lanes of a vector.
//!
//! Cells of 3 bytes are widened to lanes of 4, eight at a time. Their 24 bytes move as the first 16
//! and the last 16, so that nothing beside them is touched.

use core::mem::transmute_copy;

use bytemuck::cast;
use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x32};

use crate::kernel::cell::Cell;
use crate::kernel::simd::{load, store};

/// The source of each byte, within its half of the vector.
const WIDEN: [[u8; 16]; 2] = [
    [0, 1, 2, 2, 3, 4, 5, 5, 6, 7, 8, 8, 9, 10, 11, 11],
    [4, 5, 6, 6, 7, 8, 9, 9, 10, 11, 12, 12, 13, 14, 15, 15],
];
/// Each half closes up towards the middle.
const NARROW: [[u8; 16]; 2] = [
    [0, 0, 0, 0, 0, 1, 2, 4, 5, 6, 8, 9, 10, 12, 13, 14],
    [0, 1, 2, 4, 5, 6, 8, 9, 10, 12, 13, 14, 0, 0, 0, 0],
];

/// # Safety
/// `V::LEN` cells are readable. They fill the lanes of `V`, or have 3 bytes and it is `u32x8`.
#[inline(always)]
pub(super) unsafe fn load_cells<S: Simd, V: SimdBase<S>, C: Cell>(simd: S, from: *const u8) -> V {
    // SAFETY: the caller's promise.
    unsafe {
        if C::EXACT_SIZE != 3 {
            return load(simd, from);
        }
        let halves =
            load::<S, u8x16<S>>(simd, from).combine(load::<S, u8x16<S>>(simd, from.add(8)));
        transmute_copy(&halves.swizzle_dyn_within_blocks(cast::<_, [u8; 32]>(WIDEN)))
    }
}

/// # Safety
/// As for [`load_cells`], and they are writable.
#[inline(always)]
pub(super) unsafe fn store_cells<S: Simd, V: SimdBase<S>, C: Cell>(to: *mut u8, vector: V) {
    // SAFETY: the caller's promise.
    unsafe {
        if C::EXACT_SIZE != 3 {
            return store(to, vector);
        }
        let bytes: u8x32<S> = transmute_copy(&vector);
        let (low, high) = bytes.swizzle_dyn_within_blocks(cast::<_, [u8; 32]>(NARROW)).split();
        store(to, low.slide::<4>(high));
        store(to.add(8), low.slide::<12>(high));
    }
}
