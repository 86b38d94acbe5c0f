//! Vectors to and from memory that no reference covers: unaligned, or not yet initialised.

use fearless_simd::{Simd, SimdBase};

/// The bytes of a cache line, on nearly every processor.
pub(crate) const CACHE_LINE: usize = 64;

/// `read_unaligned` and `write_unaligned` go through a copy on the stack, which in a large
/// function the compiler doesn't always remove.
#[repr(C, packed)]
struct Unaligned<V>(V);

/// # Safety
/// `from` is readable for the size of `V`. It needs no alignment.
#[inline(always)]
pub(crate) unsafe fn load<S: Simd, V: SimdBase<S>>(_proof: S, from: *const u8) -> V {
    // SAFETY: a vector is plain bytes and a token without size, and the caller holds that token.
    unsafe { (*from.cast::<Unaligned<V>>()).0 }
}

/// # Safety
/// `to` is writable for the size of `V`. It needs no alignment.
#[inline(always)]
pub(crate) unsafe fn store<S: Simd, V: SimdBase<S>>(to: *mut u8, vector: V) {
    // SAFETY: the caller's promise.
    unsafe { (*to.cast::<Unaligned<V>>()).0 = vector }
}

/// Asks for a cache line. It is a hint only, so the address may be any.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
pub(crate) fn prefetch<T>(address: *const T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has it, and it never faults.
    unsafe {
        use core::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(address.cast());
    }
}

/// As [`prefetch`], but only into the second level, where it pushes out nothing that is in use.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
pub(crate) fn prefetch_far<T>(address: *const T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has it, and it never faults.
    unsafe {
        use core::arch::x86_64::{_MM_HINT_T1, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T1>(address.cast());
    }
}

/// Returns a number unchanged, at no cost, but hides where it came from. That keeps the compiler
/// from unrolling or vectorising a short loop behind a long preamble.
#[inline(always)]
#[allow(unused_mut)]
pub(crate) fn opaque_index(mut index: usize) -> usize {
    #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
    // SAFETY: there is no instruction.
    unsafe {
        core::arch::asm!("/* {} */", inout(reg) index, options(pure, nomem, nostack, preserves_flags));
    }
    index
}

/// The same for a pointer. Left to itself, the compiler also gives a strided loop an addition for
/// every cell.
#[inline(always)]
pub(crate) fn opaque(pointer: *mut u8) -> *mut u8 {
    #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
    let pointer = core::ptr::with_exposed_provenance_mut(opaque_index(pointer.expose_provenance()));
    pointer
}

/// Stores past the caches, where the unit can. Call [`finish_streaming`] before anything reads it.
///
/// # Safety
/// `to` is writable for the size of `T`, and both it and that size are multiples of [`CACHE_LINE`].
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
pub(crate) unsafe fn stream<S: Simd, T: Copy>(simd: S, to: *mut T, value: T) {
    // SAFETY: the caller's promise, and the token proves each instruction.
    unsafe {
        #[cfg(target_arch = "x86_64")]
        {
            use core::arch::x86_64::{__m256i, __m512i, _mm256_stream_si256, _mm512_stream_si512};
            macro_rules! stream_as {
                ($vector:ty, $stream:ident) => {{
                    let from = (&raw const value).cast::<Unaligned<$vector>>();
                    for index in 0..size_of::<T>() / size_of::<$vector>() {
                        $stream(to.cast::<$vector>().add(index), (*from.add(index)).0);
                    }
                    return;
                }};
            }
            if simd.level().as_avx512().is_some() {
                stream_as!(__m512i, _mm512_stream_si512)
            } else if simd.level().as_avx2().is_some() {
                stream_as!(__m256i, _mm256_stream_si256)
            }
        }
        to.write(value);
    }
}

/// Orders what [`stream`] has stored before all that follows.
#[inline(always)]
pub(crate) fn finish_streaming() {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has it.
    unsafe {
        core::arch::x86_64::_mm_sfence();
    }
}
