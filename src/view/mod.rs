//! The caller's memory, as the rest of the library sees it.

mod grid;
mod slot;

#[cfg_attr(not(feature = "capi"), allow(unused_imports))]
pub(crate) use grid::Strided;
pub use grid::{Grid, GridMut};
pub(crate) use slot::{Filling, Slot, as_output};
