//! The vector layer: which unit runs a kernel, and the operations that `fearless_simd` lacks.

mod memory;
mod unit;

pub(crate) use memory::{load, prefetch, store};
#[cfg(test)]
pub(crate) use unit::for_each_unit;
pub(crate) use unit::{Unit, dispatch, with_simd};
