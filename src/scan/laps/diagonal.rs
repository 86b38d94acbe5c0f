//! Diagonal after diagonal from the top left corner: always up and right, or zigzag.

use core::hint::select_unpredictable;

use super::path::{Path, Steps};
use crate::kernel::segment::{Segment, Walk};
use crate::orientation::Pair;
use crate::root::root;

#[derive(Clone, Copy)]
pub(crate) struct Diagonal {
    pub(crate) rows: u64,
    pub(crate) cols: u64,
    /// Whether the odd diagonals run down and left instead.
    pub(crate) zigzag: bool,
}

/// The cells in a corner's first `diagonals` diagonals.
#[inline(always)]
fn triangle(diagonals: u64) -> u64 {
    diagonals * (diagonals + 1) / 2
}

/// The whole diagonals that `cells` fill, from a corner.
#[inline(always)]
fn triangle_root(cells: u64) -> u64 {
    (root(8 * u128::from(cells) + 1) - 1) / 2
}

impl Path<1> for Diagonal {
    fn walk(self) -> Option<Walk> {
        Some(if self.zigzag { Walk::Zigzag } else { Walk::Diagonals })
    }

    fn last_lap(self) -> u64 {
        (self.rows - 1) + (self.cols - 1)
    }

    #[inline(always)]
    fn lap(self, diagonal: u64) -> [Segment; 1] {
        let short = self.rows.min(self.cols);
        let first_step = if short < diagonal.min(self.last_lap() + 1 - diagonal) {
            triangle(short) + (diagonal - short) * short
        } else {
            // In a batch, neither the corner nor the way along a diagonal can be foreseen.
            let is_early = diagonal <= short;
            let corner =
                triangle(select_unpredictable(is_early, diagonal, self.last_lap() + 1 - diagonal));
            select_unpredictable(is_early, corner, self.rows * self.cols - corner)
        };
        let (top, bottom) = (diagonal.saturating_sub(self.cols - 1), diagonal.min(self.rows - 1));
        let runs_down = self.zigzag & (diagonal % 2 == 1);
        let (row, down) =
            (select_unpredictable(runs_down, top, bottom), 2 * i64::from(runs_down) - 1);
        [Steps(first_step).side((row, diagonal - row), (down, -down), bottom - top + 1)]
    }

    #[inline(always)]
    fn lap_of_step(self, step: u64) -> u64 {
        let short = self.rows.min(self.cols);
        let (corner, later) = (triangle(short), self.rows * self.cols - 1 - step);
        let nearest = step.min(later);
        if nearest >= corner {
            return short + (step - corner) / short;
        }
        let from_corner = triangle_root(nearest);
        select_unpredictable(step == nearest, from_corner, self.last_lap() - from_corner)
    }

    #[inline(always)]
    fn lap_of_cell(self, (row, col): Pair) -> u64 {
        row + col
    }
}
