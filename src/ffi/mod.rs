//! The C interface: pointers become views, errors become status codes, and panics stop here.
//!
//! The doc comments in this module become `include/magic.h`, so they speak C. The contract of
//! every function is the one at the top of that header: pointers are valid for their lengths.

#![allow(non_camel_case_types, clippy::missing_safety_doc)]

// The header lists the topics in this order.
mod status;

mod square;

mod check;

mod scan;

mod blocks;

mod spiral;

mod permutation;

mod search;
mod search_jobs;

mod boundary;
/// cbindgen:ignore
#[cfg(all(magicsq_no_backtrace, target_os = "linux"))]
mod no_backtrace;
mod orientation;
mod properties;
mod transfer;
mod types;
