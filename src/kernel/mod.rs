//! Vector loops, chosen at run time, each with a portable twin. Nothing here knows about magic.

#[cfg_attr(target_arch = "x86_64", path = "avx2.rs")]
#[cfg_attr(not(target_arch = "x86_64"), path = "no_avx2.rs")]
mod avx2;
pub(crate) mod blocks;
pub(crate) mod fill;
mod moves;
pub(crate) mod segment;
#[allow(unused)]
pub(crate) mod simd;
pub(crate) mod sums;
pub(crate) mod transfer;
#[cfg(test)]
mod twins;

use avx2::Avx2;
pub(crate) use simd::{dispatch, prefetch};

/// The vector unit that this library runs on: `"avx512"`, `"avx2"`, `"neon"`, `"simd128"` or
/// `"portable"`. Results are the same on all.
///
/// It is the widest that the processor has, unless the environment variable `MAGICSQ_KERNEL`
/// names another that it has. The choice is made once.
pub fn kernel() -> &'static str {
    simd::Unit::current().name().to_str().unwrap_or_default()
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
    if matches!(simd::Unit::current(), simd::Unit::Portable) {
        return None;
    }
    Avx2::detect()
}
