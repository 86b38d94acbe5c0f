//! Vector loops, chosen at run time, each with a portable twin. Nothing here knows about magic.

#[cfg_attr(target_arch = "x86_64", path = "avx2.rs")]
#[cfg_attr(not(target_arch = "x86_64"), path = "no_avx2.rs")]
mod avx2;
mod band;
pub(crate) mod blocks;
mod copy;
pub(crate) mod fill;
mod format;
pub(crate) mod moves;
pub(crate) mod piece;
mod shuffle;
pub(crate) mod sums;
mod tile;
#[cfg(test)]
mod twins;

use avx2::Avx2;
pub(crate) use avx2::prefetch;

/// Runs `body` compiled for AVX2, BMI and POPCNT if the processor has them.
///
/// Only inlined code gains, so mark the closure and what it calls `#[inline(always)]`.
#[inline(always)]
pub(crate) fn dispatch<R>(body: impl FnOnce() -> R) -> R {
    dispatch_with(
        #[inline(always)]
        |_| body(),
    )
}

/// As [`dispatch`], for a body that also picks intrinsics by hand.
#[inline(always)]
fn dispatch_with<R>(body: impl FnOnce(Option<Avx2>) -> R) -> R {
    match detect() {
        Some(avx2) => avx2.run(
            #[inline(always)]
            || body(Some(avx2)),
        ),
        None => portable(body),
    }
}

/// Out of line, so that its stack frame costs the vector path nothing.
#[inline(never)]
fn portable<R>(body: impl FnOnce(Option<Avx2>) -> R) -> R {
    body(None)
}

#[inline(always)]
fn detect() -> Option<Avx2> {
    #[cfg(test)]
    if twins::FORCE_PORTABLE.get() {
        return None;
    }
    Avx2::detect()
}
