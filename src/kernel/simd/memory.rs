//! Vectors to and from memory that no reference covers: unaligned, or not yet initialised.

use fearless_simd::{Simd, SimdBase};

/// # Safety
/// `from` is readable for the size of `V`. It needs no alignment.
#[inline(always)]
pub(crate) unsafe fn load<S: Simd, V: SimdBase<S>>(_proof: S, from: *const u8) -> V {
    // SAFETY: a vector is plain bytes and a token without size, and the caller holds that token.
    unsafe { from.cast::<V>().read_unaligned() }
}

/// # Safety
/// `to` is writable for the size of `V`. It needs no alignment.
#[inline(always)]
pub(crate) unsafe fn store<S: Simd, V: SimdBase<S>>(to: *mut u8, vector: V) {
    // SAFETY: the caller's promise.
    unsafe { to.cast::<V>().write_unaligned(vector) }
}

/// Asks for a cache line. It is a hint only, so the address may be any.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
pub(crate) fn prefetch<T>(address: *const T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has it, and it never faults.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(address.cast());
    }
}
