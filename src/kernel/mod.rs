//! The loops that do the work, each written once for every vector unit, with plain loops as the
//! baseline. Nothing here knows about magic.
//!
//! | kernel | executes |
//! |---|---|
//! | [`fill`] | runs of polynomials: squares, the spiral queue and offsets |
//! | [`moves`] | straight segments: scans of laps |
//! | [`blocks`] | small tiles with a table each: block scans and curves |
//! | [`sums`] | the lines of a square |
//!
//! A kernel trusts no description. One that would leave its buffers, or skip a step or part of a
//! row, fails with [`Error::Internal`](crate::Error::Internal).

pub(crate) mod blocks;
mod cell;
pub(crate) mod fill;
mod guard;
pub(crate) mod moves;
mod scratch;
pub(crate) mod segment;
pub(crate) mod simd;
pub(crate) mod sums;
#[cfg(test)]
mod tests;
pub(crate) mod transfer;
pub(crate) mod tuning;

pub(crate) use guard::ensure;
pub(crate) use simd::{dispatch, prefetch};

/// The vector unit that this library runs on: `"avx512"`, `"avx2"`, `"neon"`, `"simd128"` or
/// `"portable"`. Results are the same on all.
///
/// It is the widest that the processor has, unless the environment variable `MAGICSQ_KERNEL`
/// names another that it has. The choice is made once.
pub fn kernel() -> &'static str {
    simd::Unit::current().name().to_str().unwrap_or_default()
}
