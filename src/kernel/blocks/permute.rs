//! A block that fits one, two or four AVX-512 registers, permuted whole.
//!
//! ```text
//!   matrix        two registers          sequence
//!   a b c d  ──→  a b c d e f g h  ──╲╱──→  a b e i f c d g     Any byte of the output may come
//!   e f g h                          ╱╲                         from either register, so the
//!   i j k l  ──→  i j k l m n o p  ─╱──╲─→  j m n k h l o p     table itself is the shuffle.
//!   m n o p
//! ```

use core::array;

use fearless_simd::prelude::*;
use fearless_simd::{i8x64, u8x16, u8x32, u8x64, u64x2};

use super::cursor::Cursor;
use crate::kernel::simd::{load, store, with_simd};

pub(super) const VECTOR: usize = 64;
pub(super) const MAX_BYTES: usize = 4 * VECTOR;

/// Narrower units take so many instructions for a permute that shuffles are faster.
#[inline(always)]
pub(super) fn is_fast<S: Simd>(_: S) -> bool {
    size_of::<S::u8s>() == VECTOR
}

#[derive(Clone, Debug)]
#[repr(C, align(64))]
pub(super) struct Permute {
    /// For each byte of the target, its source. A block's rows count as packed.
    sources: [u8; MAX_BYTES],
}

impl Permute {
    /// Whether a block of this size can be permuted, and quickly on the current unit.
    pub(super) fn serves(bytes: usize, row_bytes: usize) -> bool {
        matches!((bytes, row_bytes), (64 | 128 | 256, 8 | 16 | 32 | 64))
            && with_simd!(|simd| is_fast(simd), false)
    }

    /// Takes the source of each element of the target, which have a power of two of bytes.
    pub(super) fn new(size: usize, elements: &[u8; MAX_BYTES]) -> Self {
        let shift = size.trailing_zeros();
        Self {
            sources: array::from_fn(|byte| {
                (elements[byte >> shift] << shift) | (byte & (size - 1)) as u8
            }),
        }
    }

    /// Moves `count` blocks of `VECTORS` registers. In the sequence, these lie at `slots` bytes
    /// from each block's start.
    ///
    /// # Safety
    /// The blocks have rows of `row_bytes`, a size that [`Permute::serves`]. Both cursors are
    /// valid for that many, and the target is writable.
    #[inline(always)]
    pub(super) unsafe fn run<S: Simd, const VECTORS: usize, const GATHER: bool>(
        &self,
        simd: S,
        row_bytes: usize,
        [matrix, sequence]: [Cursor; 2],
        slots: [usize; VECTORS],
        count: usize,
    ) {
        let is_packed = matrix.stride == row_bytes;
        let matrix = if is_packed { Cursor { stride: VECTOR, ..matrix } } else { matrix };
        let sides = [matrix, sequence];
        // SAFETY: the caller's promise. Packed rows may be taken for longer ones.
        unsafe {
            match if is_packed { VECTOR } else { row_bytes } {
                8 => self.run_rows::<S, VECTORS, GATHER, 8>(simd, sides, slots, count),
                16 => self.run_rows::<S, VECTORS, GATHER, 16>(simd, sides, slots, count),
                32 => self.run_rows::<S, VECTORS, GATHER, 32>(simd, sides, slots, count),
                _ => self.run_rows::<S, VECTORS, GATHER, VECTOR>(simd, sides, slots, count),
            }
        }
    }

    /// # Safety
    /// The blocks have rows of `ROW` bytes. Both cursors are valid for that many blocks, and the
    /// target is writable.
    #[inline(always)]
    unsafe fn run_rows<S: Simd, const VECTORS: usize, const GATHER: bool, const ROW: usize>(
        &self,
        simd: S,
        [mut matrix, mut sequence]: [Cursor; 2],
        slots: [usize; VECTORS],
        count: usize,
    ) {
        let mut sources = [u8x64::splat(simd, 0); VECTORS];
        for (vector, bytes) in sources.iter_mut().zip(self.sources.as_chunks().0) {
            *vector = u8x64::load_array_ref(simd, bytes);
        }
        for _ in 0..count {
            let rows = |index| matrix.start.wrapping_add(index * (VECTOR / ROW) * matrix.stride);
            let slot = |index: usize| sequence.start.wrapping_add(slots[index]);
            let mut block = sources;
            // SAFETY: each vector is whole rows of the block, or 64 of its bytes in the sequence.
            unsafe {
                for (index, vector) in block.iter_mut().enumerate() {
                    *vector = match GATHER {
                        true => load_rows::<S, ROW>(simd, rows(index), matrix.stride),
                        false => load(simd, slot(index)),
                    };
                }
                for (index, &sources) in sources.iter().enumerate() {
                    match GATHER {
                        true => store(slot(index), pick(&block, sources)),
                        false => {
                            store_rows::<S, ROW>(rows(index), matrix.stride, pick(&block, sources))
                        }
                    }
                }
            }
            (matrix, sequence) = (matrix.skip(1), sequence.skip(1));
        }
    }
}

#[inline(always)]
fn pick<S: Simd>(block: &[u8x64<S>], sources: u8x64<S>) -> u8x64<S> {
    match *block {
        [a, b, c, d] => {
            let (is_late, sources) = (sources.bitcast::<i8x64<S>>().simd_lt(0), sources & 127);
            is_late.select(c.concat_swizzle_dyn(d, sources), a.concat_swizzle_dyn(b, sources))
        }
        [a, b] => a.concat_swizzle_dyn(b, sources),
        _ => block[0].swizzle_dyn(sources),
    }
}

/// # Safety
/// 64 / `ROW` rows of `ROW` bytes are readable, `stride` apart.
#[inline(always)]
unsafe fn load_rows<S: Simd, const ROW: usize>(simd: S, from: *mut u8, stride: usize) -> u8x64<S> {
    let row = |index: usize| from.wrapping_add(index * stride);
    // SAFETY: the caller's promise.
    unsafe {
        match ROW {
            VECTOR => load(simd, from),
            32 => load::<S, u8x32<S>>(simd, row(0)).combine(load::<S, u8x32<S>>(simd, row(1))),
            _ => {
                let mut quarters = [u8x16::splat(simd, 0); 4];
                for (index, quarter) in quarters.iter_mut().enumerate() {
                    *quarter = if ROW == 16 {
                        load(simd, row(index))
                    } else {
                        let word = |index| row(index).cast::<u64>().read_unaligned();
                        u64x2::load_array(simd, [word(2 * index), word(2 * index + 1)]).bitcast()
                    };
                }
                let [a, b, c, d] = quarters;
                a.combine(b).combine(c.combine(d))
            }
        }
    }
}

/// # Safety
/// 64 / `ROW` rows of `ROW` bytes are writable, `stride` apart.
#[inline(always)]
unsafe fn store_rows<S: Simd, const ROW: usize>(to: *mut u8, stride: usize, vector: u8x64<S>) {
    for (index, row) in vector.to_array().as_chunks::<ROW>().0.iter().enumerate() {
        // SAFETY: the caller's promise.
        unsafe { to.add(index * stride).cast::<[u8; ROW]>().write(*row) };
    }
}
