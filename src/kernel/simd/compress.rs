//! Dropping the offsets that a mask leaves out, sixteen at a time. Only AVX-512 gains by that.

use fearless_simd::Simd;

use crate::view::Slot;

/// Writes `base` plus each offset whose byte in `mask` isn't 0. It stops where a whole vector can't
/// be read or written, which on other units is at once. Returns how many offsets it has read, and
/// how many kept. The slots after those may have been written too.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
pub(crate) fn compress<S: Simd>(
    simd: S,
    offsets: &[u32],
    base: u32,
    mask: &[u8],
    out: &mut [Slot<u32>],
) -> (usize, usize) {
    #[cfg(target_arch = "x86_64")]
    if simd.level().as_avx512().is_some() {
        use core::arch::x86_64::*;
        // A gather reads four bytes at each offset, and takes that to be signed.
        let end = mask.len().saturating_sub(3).min(i32::MAX as usize) as i32;
        let (mut read, mut kept) = (0, 0);
        for run in offsets.as_chunks::<16>().0 {
            let Some(room) = out.get_mut(kept..kept + 16) else { break };
            // SAFETY: the token proves the instructions. `run` and `room` are one vector each, and
            // the gather runs only if all that it reads lies in `mask`.
            unsafe {
                let run = _mm512_loadu_si512(run.as_ptr().cast());
                if _mm512_cmpge_epu32_mask(run, _mm512_set1_epi32(end)) != 0 {
                    break;
                }
                let words = _mm512_i32gather_epi32::<1>(run, mask.as_ptr().cast());
                let lanes = _mm512_test_epi32_mask(words, _mm512_set1_epi32(0xff));
                let run = _mm512_add_epi32(run, _mm512_set1_epi32(base as i32));
                _mm512_storeu_si512(
                    room.as_mut_ptr().cast(),
                    _mm512_maskz_compress_epi32(lanes, run),
                );
                (read, kept) = (read + 16, kept + lanes.count_ones() as usize);
            }
        }
        return (read, kept);
    }
    (0, 0)
}
