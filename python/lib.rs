//! The C interface, linked again for the Python package.
//!
//! maturin writes cffi's declarations by running cbindgen over a whole crate, and cffi can't read
//! all that it makes of the Rust API. In this crate cbindgen finds the C interface alone.

use magicsq as _;

// cbindgen follows this path, and rustc doesn't.
#[cfg(any())]
#[path = "../src/ffi/mod.rs"]
mod ffi;
