//! Moves small rectangles of cells, each in the order of a table.
//!
//! | file | job |
//! |---|---|
//! | `mover` | A plan's blocks: one table for all of them |
//! | `overhang` | Those of its blocks that stick out of the matrix |
//! | `tile`, `tile_orders` | A curve's tiles, and a table for each of their extents |
//! | `tile_mover`, `tile_offsets` | The cells of those tiles, and their offsets |
//! | `tile_place`, `tile_plans`, `tile_parts` | Where a tile lies, and two ways to move it |
//! | `permute` | A block of up to 256 bytes, whole in AVX-512 registers |
//! | `shuffle` | A block of up to 4 KiB, by byte shuffles on any vector unit |
//! | `table` | Any block, cell by cell |
//! | `cursor` | Addresses, for all of them |

mod cursor;
mod mover;
mod overhang;
mod permute;
mod shuffle;
mod table;
#[cfg(test)]
mod tests;
mod tile;
mod tile_mover;
mod tile_offsets;
mod tile_orders;
mod tile_parts;
mod tile_place;
mod tile_plans;

pub(crate) use mover::BlockMover;
pub(crate) use overhang::Strip;
pub(crate) use table::{Entry, GAP, Table};
pub(crate) use tile::{Tile, Tiles};
pub(crate) use tile_mover::move_tiles;
pub(crate) use tile_offsets::write_tile_offsets;
pub(crate) use tile_orders::{TILE_SIDE, TileOrders};
