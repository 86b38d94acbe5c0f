//! The Rust API against naive oracles. One binary, because each one costs a link.

mod blocks;
mod classify;
mod oracle;
mod permutations;
mod public_data;
mod scans;
mod spiral;
mod squares;
mod threads;
