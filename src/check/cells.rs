//! A square of any element type, behind a pointer.

use super::lines::LineSums;
use crate::Result;
use crate::kernel::sums::{Room, Totals};

/// The loops that must know the cells' type to be fast. All the rest is compiled once.
pub(super) trait Cells {
    fn order(&self) -> usize;
    fn exact(&self, row: usize, col: usize) -> i128;
    /// Equal for equal values only.
    fn key(&self, row: usize, col: usize) -> u64;

    fn line_sums<'a>(&self, room: &'a mut Room) -> Result<LineSums<'a>>;
    fn wrapped_diagonals<'a>(&self, room: &'a mut Room) -> Result<[Totals<'a>; 2]>;
    fn is_associative(&self) -> bool;
    fn is_most_perfect(&self) -> bool;
    fn is_bordered(&self) -> bool;
    /// `seen` is a clear bit for each cell.
    fn holds_every_value(&self, seen: &mut [u64]) -> bool;
}
