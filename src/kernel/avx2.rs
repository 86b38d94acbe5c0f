//! The few AVX2 operations that the compiler doesn't find by itself.

use std::arch::x86_64::*;
use std::array;

/// Proof that the processor has AVX2.
#[derive(Clone, Copy)]
pub(super) struct Avx2(());

/// 32 bytes in a register, or eight 32-bit words to its arithmetic. It too proves AVX2.
#[derive(Clone, Copy)]
pub(super) struct Vector(__m256i);

impl Avx2 {
    #[inline(always)]
    pub(super) fn detect() -> Option<Self> {
        let is_supported = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        is_supported.then_some(Self(()))
    }

    /// Runs `body`, and whatever is inlined into it, with the features on.
    #[inline(always)]
    pub(super) fn run<R>(self, body: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn enabled<R>(body: impl FnOnce() -> R) -> R {
            body()
        }
        // SAFETY: `self` proves the features.
        unsafe { enabled(body) }
    }

    /// # Safety
    /// Both runs are valid for `bytes`, which is at least 32.
    #[inline(always)]
    pub(super) unsafe fn copy(self, from: *const u8, to: *mut u8, bytes: usize) {
        // SAFETY: every vector lies within the runs.
        for_each_vector(
            bytes,
            #[inline(always)]
            |at| unsafe { store(to.add(at), load(from.add(at))) },
        );
    }

    /// Copies cells of `SIZE` bytes, a power of two up to 16, in reverse order.
    ///
    /// # Safety
    /// As for [`Avx2::copy`].
    #[inline(always)]
    pub(super) unsafe fn copy_reversed<const SIZE: usize>(
        self,
        from: *const u8,
        to: *mut u8,
        bytes: usize,
    ) {
        let mask: [u8; 32] = array::from_fn(|byte| ((byte % 16) ^ (16 - SIZE)) as u8);
        // SAFETY: every vector lies within the runs.
        for_each_vector(
            bytes,
            #[inline(always)]
            |at| unsafe {
                let halves =
                    _mm256_shuffle_epi8(load(from.add(bytes - 32 - at)), load(mask.as_ptr()));
                store(to.add(at), _mm256_permute4x64_epi64::<0b01_00_11_10>(halves));
            },
        );
    }

    /// Transposes `rows` × `cols` cells of `SIZE` bytes. Each side is a start and a row pitch.
    ///
    /// # Safety
    /// Both sides are valid with the rows rounded up to fill 32 bytes, and the columns 16.
    #[inline(always)]
    pub(super) unsafe fn transpose<const SIZE: usize>(
        self,
        (from, from_pitch): (*mut u8, isize),
        (to, to_pitch): (*mut u8, isize),
        (rows, cols): (usize, usize),
    ) {
        let lanes = 16 / SIZE;
        for top in (0..rows).step_by(2 * lanes) {
            for left in (0..cols).step_by(lanes) {
                // SAFETY: the caller vouches for these cells.
                unsafe {
                    let source = |row: usize| {
                        from.offset((top + row) as isize * from_pitch).add(left * SIZE)
                    };
                    // Each half of the registers holds one square of lanes × lanes cells.
                    let mut vectors = [_mm256_setzero_si256(); 16];
                    for (row, vector) in vectors[..lanes].iter_mut().enumerate() {
                        *vector =
                            _mm256_loadu2_m128i(source(row + lanes).cast(), source(row).cast());
                    }
                    // A perfect shuffle of the rows rotates the bits of a cell's index by one.
                    for _ in 0..lanes.ilog2() {
                        let old = vectors;
                        for index in 0..lanes / 2 {
                            [vectors[2 * index], vectors[2 * index + 1]] =
                                interleave::<SIZE>(old[index], old[index + lanes / 2]);
                        }
                    }
                    for (col, &vector) in vectors[..lanes].iter().enumerate() {
                        store(to.offset((left + col) as isize * to_pitch).add(top * SIZE), vector);
                    }
                }
            }
        }
    }

    #[inline(always)]
    pub(super) fn zero(self) -> Vector {
        // SAFETY: `self` proves the feature.
        Vector(unsafe { _mm256_setzero_si256() })
    }

    /// Adds to `vector` the bytes that `mask` picks from the `UNIT` bytes at `from`. A mask byte
    /// with its top bit set picks nothing.
    ///
    /// # Safety
    /// `from` is valid for `UNIT` bytes, which is 4, 8 or 16.
    #[inline(always)]
    pub(super) unsafe fn pick<const UNIT: usize>(
        self,
        vector: Vector,
        from: *const u8,
        mask: &[u8; 32],
    ) -> Vector {
        // SAFETY: the caller vouches for the unit.
        unsafe {
            let unit = match UNIT {
                4 => _mm256_set1_epi32(from.cast::<i32>().read_unaligned()),
                8 => _mm256_set1_epi64x(from.cast::<i64>().read_unaligned()),
                _ => _mm256_broadcastsi128_si256(_mm_loadu_si128(from.cast())),
            };
            Vector(_mm256_or_si256(vector.0, _mm256_shuffle_epi8(unit, load(mask.as_ptr()))))
        }
    }

    /// Stores the `index`th `UNIT` bytes of `vector`.
    ///
    /// # Safety
    /// `to` is valid for `UNIT` bytes, and `index` is below `32 / UNIT`.
    #[inline(always)]
    pub(super) unsafe fn put<const UNIT: usize>(self, vector: Vector, index: usize, to: *mut u8) {
        // SAFETY: the caller vouches for the unit.
        unsafe {
            let unit = (&raw const vector).cast::<[u8; UNIT]>().add(index);
            to.cast::<[u8; UNIT]>().write(unit.read());
        }
    }
}

/// Visits offsets that cover `bytes`, at least 32. The last vector overlaps the one before.
#[inline(always)]
fn for_each_vector(bytes: usize, visit: impl Fn(usize)) {
    let last = bytes - 32;
    let mut at = 0;
    while at + 32 < last {
        visit(at);
        visit(at + 32);
        at += 64;
    }
    visit(at.min(last));
    visit(last);
}

#[inline(always)]
unsafe fn load(from: *const u8) -> __m256i {
    // SAFETY: the caller vouches for the memory and the feature.
    unsafe { _mm256_loadu_si256(from.cast()) }
}

#[inline(always)]
unsafe fn store(to: *mut u8, vector: __m256i) {
    // SAFETY: the caller vouches for the memory and the feature.
    unsafe { _mm256_storeu_si256(to.cast(), vector) }
}

#[inline(always)]
unsafe fn interleave<const SIZE: usize>(a: __m256i, b: __m256i) -> [__m256i; 2] {
    // SAFETY: the caller vouches for the feature.
    unsafe {
        match SIZE {
            1 => [_mm256_unpacklo_epi8(a, b), _mm256_unpackhi_epi8(a, b)],
            2 => [_mm256_unpacklo_epi16(a, b), _mm256_unpackhi_epi16(a, b)],
            4 => [_mm256_unpacklo_epi32(a, b), _mm256_unpackhi_epi32(a, b)],
            _ => [_mm256_unpacklo_epi64(a, b), _mm256_unpackhi_epi64(a, b)],
        }
    }
}
