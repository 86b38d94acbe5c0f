//! Scans in two levels: one order for the blocks of a matrix, and one for the cells of a block.

mod plan;
mod positions;
mod tiling;

pub use plan::BlockPlan;
pub use positions::BlockScan;
