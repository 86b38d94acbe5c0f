//! The library and the text crate, as the TypeScript in `js/src` calls them.
//!
//! That side checks the types of its arguments and allocates the results. This side checks their
//! values, and copies through its own memory, so that no caller ever holds a view of it.

#![cfg(target_arch = "wasm32")]

mod arrays;
mod failure;
mod grids;
mod keys;
mod layouts;
mod moves;
mod names;
mod permutations;
mod pictures;
mod question;
mod sample;
mod scans;
mod search;
mod sheets;
mod spiral;
mod squares;
mod traversal;
mod typed;
mod values;
