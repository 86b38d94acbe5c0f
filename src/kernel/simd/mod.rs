//! The vector layer: which unit runs a kernel, and the operations that `fearless_simd` lacks.

mod compress;
mod memory;
mod transpose;
mod unit;
#[cfg(target_arch = "x86_64")]
mod x86;

pub(crate) use compress::compress;
pub(crate) use memory::{
    CACHE_LINE, finish_streaming, load, opaque, opaque_index, prefetch, prefetch_far, store, stream,
};
pub(crate) use transpose::{MAX_SQUARE, transpose};
#[cfg(test)]
pub(crate) use unit::for_each_unit;
pub(crate) use unit::{Unit, dispatch, with_simd};
