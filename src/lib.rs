//! Magic squares and matrix traversals, written into buffers that the caller owns.
//!
//! | to | use |
//! |---|---|
//! | write a magic square, or any tile of one | [`Square`] |
//! | test a square, and learn what is wrong with it | [`is_magic`], [`classify`], [`standard_form`] |
//! | reorder data along a zigzag, spiral, snake or curve | [`Scan`], [`BlockPlan`], [`Traversal`] |
//! | sort points along a curve, and query boxes of them | [`KeySpace`] |
//! | map LED panels, or a shape with holes | [`layout_offsets`] |
//! | number the plane in a spiral | [`spiral`] |
//! | step through, rank and list permutations | [`permutation`] |
//! | complete, list, count and draw magic squares, and make puzzles | [`search`] |
//!
//! Matrices are row-major. Rows, columns, steps and ranks count from 0, and only the values of
//! squares and of the spiral start at 1. A call that fails has written nothing.
//!
//! Every method's square and every scan's order are promised for good. Not promised between
//! versions: seeded results, listing order, which squares fall in which shard, message text, and
//! which of two errors wins.

#![cfg_attr(target_os = "none", no_std)]
// Some private helpers serve the C interface alone.
#![cfg_attr(any(test, not(feature = "capi")), allow(dead_code, unused_imports))]
// Where there is no vector unit, the vector code goes unused.
#![cfg_attr(
    not(any(target_arch = "x86_64", target_feature = "neon", target_feature = "simd128")),
    allow(unused)
)]

extern crate alloc;

mod batch;
mod check;
mod edge;
mod element;
mod error;
// The unit tests link the finished library too, which already exports these names.
#[cfg(all(feature = "capi", not(test)))]
#[allow(unsafe_code)]
mod ffi;
#[allow(unsafe_code)]
mod kernel;
mod keys;
mod memory;
mod names;
mod orientation;
pub mod permutation;
mod properties;
mod root;
mod scan;
#[cfg(not(target_os = "none"))]
pub mod search;
pub mod spiral;
mod square;
#[allow(unsafe_code)]
mod view;

// The kernels' tests share the oracles in `tests/`, which call the crate by its name.
#[cfg(test)]
extern crate self as magicsq;

pub use check::{
    Line, LineFault, Report, ValueFault, ValueProblem, classify, is_magic, standard_form,
};
pub use edge::Edge;
pub use element::Element;
pub use error::{Error, Result};
pub use kernel::kernel;
pub use keys::KeySpace;
pub use orientation::Orientation;
pub use properties::Properties;
pub use scan::{BlockPlan, BlockScan, Panel, Scan, ScanKind, Traversal, layout_offsets};
pub use square::{Method, Square, magic_constant};
pub use view::{Grid, GridMut};
