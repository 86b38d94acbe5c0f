//! Row after row: all to the right, or along one and back along the next.

use super::path::{LEFT, Path, RIGHT, Steps};
use crate::kernel::segment::{Segment, Walk};
use crate::orientation::Pair;

#[derive(Clone, Copy)]
pub(crate) struct Snake {
    pub(crate) rows: u64,
    pub(crate) cols: u64,
    /// Whether the odd rows run to the left.
    pub(crate) turns: bool,
}

impl Path<1> for Snake {
    fn walk(self) -> Option<Walk> {
        Some(Walk::Rows { alternate: self.turns })
    }

    fn last_lap(self) -> u64 {
        self.rows - 1
    }

    #[inline(always)]
    fn lap(self, row: u64) -> [Segment; 1] {
        let (col, heading) =
            if self.turns && row % 2 == 1 { (self.cols - 1, LEFT) } else { (0, RIGHT) };
        [Steps(row * self.cols).side((row, col), heading, self.cols)]
    }

    fn lap_of_step(self, step: u64) -> u64 {
        step / self.cols
    }

    fn lap_of_cell(self, (row, _): Pair) -> u64 {
        row
    }
}
