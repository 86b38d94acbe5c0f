//! Along each row, and back along the next.

use super::path::{LEFT, Path, RIGHT, lap};
use crate::kernel::segment::Segment;
use crate::orientation::Pair;

#[derive(Clone, Copy)]
pub(crate) struct Snake {
    pub(crate) rows: u64,
    pub(crate) cols: u64,
}

impl Path<1> for Snake {
    fn last_lap(self) -> u64 {
        self.rows - 1
    }

    #[inline(always)]
    fn lap(self, row: u64) -> [Segment; 1] {
        let (col, heading) = if row.is_multiple_of(2) { (0, RIGHT) } else { (self.cols - 1, LEFT) };
        lap(row * self.cols, [((row, col), heading, self.cols)])
    }

    fn lap_of_step(self, step: u64) -> u64 {
        step / self.cols
    }

    fn lap_of_cell(self, (row, _): Pair) -> u64 {
        row
    }
}
