//! Adjacent cells as the lanes of a vector.

use core::marker::PhantomData;

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x32, u32x8};

use crate::kernel::simd::{load, store};

pub(super) trait Lanes<S: Simd> {
    type Vector: SimdBase<S>;
    const LEN: usize = Self::Vector::LEN;
    /// The bytes of a cell in memory.
    const SIZE: usize;

    /// # Safety
    /// `LEN` cells are readable.
    unsafe fn load(simd: S, from: *const u8) -> Self::Vector;

    /// # Safety
    /// `LEN` cells are writable.
    unsafe fn store(to: *mut u8, vector: Self::Vector);
}

/// Cells that fill the lanes of `V`.
pub(super) struct Whole<V>(PhantomData<V>);

impl<S: Simd, V: SimdBase<S>> Lanes<S> for Whole<V> {
    type Vector = V;
    const SIZE: usize = size_of::<V::Element>();

    #[inline(always)]
    unsafe fn load(simd: S, from: *const u8) -> V {
        // SAFETY: the caller's promise.
        unsafe { load(simd, from) }
    }

    #[inline(always)]
    unsafe fn store(to: *mut u8, vector: V) {
        // SAFETY: the caller's promise.
        unsafe { store(to, vector) }
    }
}

/// Eight cells of 3 bytes, widened to lanes of 4. Their 24 bytes move as the first 16 and the last
/// 16, so that nothing beside them is touched.
pub(super) struct Widened;

impl<S: Simd> Lanes<S> for Widened {
    type Vector = u32x8<S>;
    const SIZE: usize = 3;

    #[inline(always)]
    unsafe fn load(simd: S, from: *const u8) -> u32x8<S> {
        // SAFETY: the caller's promise.
        let [first, last]: [u8x16<S>; 2] = unsafe { [load(simd, from), load(simd, from.add(8))] };
        let sources = [
            0, 1, 2, 2, 3, 4, 5, 5, 6, 7, 8, 8, 9, 10, 11, 11, //
            4, 5, 6, 6, 7, 8, 9, 9, 10, 11, 12, 12, 13, 14, 15, 15,
        ];
        first.combine(last).swizzle_dyn_within_blocks(u8x32::load_array(simd, sources)).bitcast()
    }

    #[inline(always)]
    unsafe fn store(to: *mut u8, vector: u32x8<S>) {
        // Each half closes up towards the middle.
        let sources = [
            0, 0, 0, 0, 0, 1, 2, 4, 5, 6, 8, 9, 10, 12, 13, 14, //
            0, 1, 2, 4, 5, 6, 8, 9, 10, 12, 13, 14, 0, 0, 0, 0,
        ];
        let (low, high) =
            vector.swizzle_dyn_within_blocks(u8x32::load_array(vector.simd, sources)).split();
        // SAFETY: the caller's promise.
        unsafe {
            store(to, low.slide::<1>(high));
            store(to.add(8), low.slide::<3>(high));
        }
    }
}
