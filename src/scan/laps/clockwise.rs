//! Round the edge from the top left corner, then round what is left.

use super::path::{DOWN, LEFT, Path, RIGHT, Steps, UP};
use crate::kernel::segment::{Segment, Walk};
use crate::orientation::Pair;
use crate::root::root;

#[derive(Clone, Copy)]
pub(crate) struct Clockwise {
    pub(crate) rows: u64,
    pub(crate) cols: u64,
}

impl Path<4> for Clockwise {
    fn walk(self) -> Option<Walk> {
        Some(Walk::Inward)
    }

    fn last_lap(self) -> u64 {
        (self.rows.min(self.cols) - 1) / 2
    }

    #[cfg_attr(target_os = "none", inline(never))]
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn lap(self, depth: u64) -> [Segment; 4] {
        let (height, width) = (self.rows - 2 * depth, self.cols - 2 * depth);
        let (bottom, right) = (depth + height - 1, depth + width - 1);
        // A ring that is a single line has no way back.
        let [back, up] = if height.min(width) > 1 { [width - 1, height - 2] } else { [0, 0] };
        let mut steps = Steps(self.rows * self.cols - height * width);
        [
            steps.side((depth, depth), RIGHT, width),
            steps.side((depth + 1, right), DOWN, height - 1),
            steps.side((bottom, right.saturating_sub(1)), LEFT, back),
            steps.side((bottom.saturating_sub(1), depth), UP, up),
        ]
    }

    #[inline(always)]
    fn lap_of_step(self, step: u64) -> u64 {
        // The cells after the step fill an s × (s + excess) rectangle, but not the next larger.
        let later = u128::from(self.rows * self.cols - 1 - step);
        let excess = self.rows.abs_diff(self.cols);
        let s = (root(u128::from(excess).pow(2) + 4 * later) - excess) / 2;
        (self.rows.min(self.cols) - 1 - s) / 2
    }

    #[inline(always)]
    fn lap_of_cell(self, (row, col): Pair) -> u64 {
        row.min(col).min(self.rows - 1 - row).min(self.cols - 1 - col)
    }
}
