//! Transposes a square of cells in registers.

use fearless_simd::prelude::*;

/// The most vectors that a square has.
pub(crate) const MAX_SQUARE: usize = 16;

/// Transposes the first `V::LEN` vectors.
#[inline(always)]
pub(crate) fn transpose<S: Simd, V: SimdBase<S>>(vectors: &mut [V; MAX_SQUARE]) {
    #[cfg(target_arch = "x86_64")]
    if const { size_of::<V>() == 32 } && vectors[0].token().level().as_avx2().is_some() {
        // SAFETY: the processor has AVX2, and `V` is one of its vectors.
        return unsafe { avx2::transpose(vectors) };
    }
    shuffle(vectors, 0, V::LEN, V::interleave);
}

/// Transposes the `count` vectors from `first` on. A perfect shuffle of their cells rotates the
/// bits of each one's index by one place, and after half a turn its row and column have swapped.
#[inline(always)]
fn shuffle<V: Copy>(
    vectors: &mut [V; MAX_SQUARE],
    first: usize,
    count: usize,
    interleave: impl Fn(V, V) -> (V, V),
) {
    macro_rules! rounds {
        ($($least:literal)*) => {$(
            if count >= $least {
                let old = *vectors;
                for index in 0..count / 2 {
                    let (upper, lower) = (old[first + index], old[first + index + count / 2]);
                    (vectors[first + 2 * index], vectors[first + 2 * index + 1]) = interleave(upper, lower);
                }
            }
        )*};
    }
    // As a loop, the larger squares wouldn't be unrolled, and would stay in memory.
    rounds!(2 4 8 16);
}

/// AVX2 interleaves quickly only within each half of a vector, and `fearless_simd` pays to hide
/// that. Here the four quarters of the square are transposed where they are, and then two swap.
#[cfg(target_arch = "x86_64")]
mod avx2 {
    use core::arch::x86_64::*;

    use fearless_simd::prelude::*;

    use super::{MAX_SQUARE, shuffle};

    /// # Safety
    /// The processor has AVX2, and `V` has 32 bytes.
    #[inline(always)]
    pub(super) unsafe fn transpose<S: Simd, V: SimdBase<S>>(vectors: &mut [V; MAX_SQUARE]) {
        let half = V::LEN / 2;
        // SAFETY: the caller's promise. Such a vector is aligned as the register's type is.
        unsafe {
            let vectors = &mut *core::ptr::from_mut(vectors).cast::<[__m256i; MAX_SQUARE]>();
            shuffle(
                vectors,
                0,
                half,
                #[inline(always)]
                |a, b| interleave_halves::<V::Element>(a, b),
            );
            shuffle(
                vectors,
                half,
                half,
                #[inline(always)]
                |a, b| interleave_halves::<V::Element>(a, b),
            );
            for index in 0..half {
                let (upper, lower) = (vectors[index], vectors[half + index]);
                vectors[index] = _mm256_permute2x128_si256::<0x20>(upper, lower);
                vectors[half + index] = _mm256_permute2x128_si256::<0x31>(upper, lower);
            }
        }
    }

    /// # Safety
    /// The processor has AVX2.
    #[inline(always)]
    unsafe fn interleave_halves<Cell>(a: __m256i, b: __m256i) -> (__m256i, __m256i) {
        // SAFETY: the caller's promise.
        unsafe {
            match size_of::<Cell>() {
                1 => (_mm256_unpacklo_epi8(a, b), _mm256_unpackhi_epi8(a, b)),
                2 => (_mm256_unpacklo_epi16(a, b), _mm256_unpackhi_epi16(a, b)),
                4 => (_mm256_unpacklo_epi32(a, b), _mm256_unpackhi_epi32(a, b)),
                _ => (_mm256_unpacklo_epi64(a, b), _mm256_unpackhi_epi64(a, b)),
            }
        }
    }
}
