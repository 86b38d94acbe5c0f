//! Diagonal after diagonal from the top left corner: always up and right, or zigzag.

use super::path::{DOWN_LEFT, Path, UP_RIGHT, lap};
use crate::kernel::segment::{Course, Segment};
use crate::orientation::Pair;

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
fn triangle_root(cells: u64) -> u64 {
    ((8 * u128::from(cells) + 1).isqrt() as u64 - 1) / 2
}

impl Path<1> for Diagonal {
    fn course(self) -> Course {
        if self.zigzag { Course::Zigzag } else { Course::Diagonals }
    }

    fn last_lap(self) -> u64 {
        (self.rows - 1) + (self.cols - 1)
    }

    #[inline(always)]
    fn lap(self, diagonal: u64) -> [Segment; 1] {
        let (short, long) = (self.rows.min(self.cols), self.rows.max(self.cols));
        let first_step = if diagonal <= short {
            triangle(diagonal)
        } else if diagonal <= long {
            triangle(short) + (diagonal - short) * short
        } else {
            self.rows * self.cols - triangle(self.last_lap() - diagonal + 1)
        };
        let (top, bottom) = (diagonal.saturating_sub(self.cols - 1), diagonal.min(self.rows - 1));
        let (row, heading) =
            if self.zigzag && diagonal % 2 == 1 { (top, DOWN_LEFT) } else { (bottom, UP_RIGHT) };
        lap(first_step, [((row, diagonal - row), heading, bottom - top + 1)])
    }

    fn lap_of_step(self, step: u64) -> u64 {
        let short = self.rows.min(self.cols);
        let (corner, later) = (triangle(short), self.rows * self.cols - 1 - step);
        if step < corner {
            triangle_root(step)
        } else if later < corner {
            self.last_lap() - triangle_root(later)
        } else {
            short + (step - corner) / short
        }
    }

    fn lap_of_cell(self, (row, col): Pair) -> u64 {
        row + col
    }
}
