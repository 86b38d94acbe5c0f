//! Scans that run in laps of straight segments: rings, diagonals and rows.

mod clockwise;
mod diagonal;
mod offsets;
mod oriented;
mod outward;
mod path;
mod snake;
#[cfg(test)]
mod tests;

pub(crate) use clockwise::Clockwise;
pub(crate) use diagonal::Diagonal;
pub(crate) use offsets::Offsets;
pub(crate) use oriented::Laps;
pub(crate) use outward::Outward;
pub(crate) use path::{Path, RIGHT, Steps};
pub(crate) use snake::Snake;
