//! Words of bits, alone or in the lanes of a vector. Code without branches serves both.

use core::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use fearless_simd::prelude::*;
use fearless_simd::u32x16;

/// Where in memory the low half of 64 bits lies, and the high one.
pub(super) const HALVES: [usize; 2] = if cfg!(target_endian = "little") { [0, 1] } else { [1, 0] };

pub(crate) trait Bits:
    Copy
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
}

impl<T> Bits for T where
    T: Copy
        + Not<Output = Self>
        + BitAnd<Output = Self>
        + BitOr<Output = Self>
        + BitXor<Output = Self>
        + Shl<u32, Output = Self>
        + Shr<u32, Output = Self>
{
}

/// A coordinate or half a key, of one point or of sixteen.
pub(crate) trait Word: Bits {
    /// These bits, in each lane of a word like this one.
    fn constant(self, bits: u32) -> Self;
}

impl Word for u32 {
    #[inline(always)]
    fn constant(self, bits: u32) -> Self {
        bits
    }
}

impl<S: Simd> Word for u32x16<S> {
    #[inline(always)]
    fn constant(self, bits: u32) -> Self {
        Self::splat(self.simd, bits)
    }
}

/// The low halves and the high ones. Every vector unit is little-endian, so these are also the
/// firsts and the seconds of pairs.
#[inline(always)]
pub(crate) fn halves<S: Simd>(simd: S, numbers: [u64; 16]) -> [u32x16<S>; 2] {
    let [first, second]: [[u32; 16]; 2] = bytemuck::cast(numbers);
    u32x16::load_array(simd, first).deinterleave(u32x16::load_array(simd, second)).into()
}

#[inline(always)]
pub(crate) fn wholes<S: Simd>([low, high]: [u32x16<S>; 2]) -> [u64; 16] {
    let (first, second) = low.interleave(high);
    bytemuck::cast([first.to_array(), second.to_array()])
}
