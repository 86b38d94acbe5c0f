//! The Rust API against naive oracles. One binary, because each one costs a link.

mod batch_maps;
mod block_layouts;
mod blocks;
mod classify;
mod curve_walkers;
mod curves;
mod famous;
mod keys;
mod layouts;
mod oracle;
mod permutations;
mod public_data;
mod scans;
mod spiral;
mod squares;
mod threads;
mod traversal;
mod volumes;
