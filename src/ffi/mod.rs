//! The C interface: pointers become views, errors become status codes, and panics stop here.
//!
//! The doc comments in this module become `include/magic.h`, so they speak C. The contract of
//! every function is the one at the top of that header: pointers are valid for their lengths.
//! `packaging/header/topics.rs` says which files make up which topic of the header.

#![allow(non_camel_case_types, clippy::missing_safety_doc)]

mod about;
/// cbindgen:ignore
#[cfg(target_os = "none")]
mod bare_metal;
mod batch;
mod blocks;
mod blocks_maps;
mod boundary;
mod check;
mod keys;
mod layout;
/// cbindgen:ignore
#[cfg(all(magicsq_no_backtrace, target_os = "linux"))]
mod no_backtrace;
mod one_call;
mod orientation;
mod permutation;
mod positions;
mod properties;
mod scan;
mod scan_maps;
mod scan_volume;
#[cfg(not(target_os = "none"))]
mod search;
mod spiral;
mod square;
mod status;
mod transfer;
mod types;
