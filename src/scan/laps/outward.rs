//! Clockwise rings round a start cell, skipping what falls outside the grid.

use super::path::{DOWN, LEFT, Path, RIGHT, Steps, UP};
use crate::kernel::segment::{Segment, Walk};
use crate::orientation::Pair;
use crate::root::root;

#[derive(Clone, Copy)]
pub(crate) struct Outward {
    start: Pair,
    /// The cells above and below the start, then those to its left and right.
    room: [[u64; 2]; 2],
}

impl Outward {
    pub(crate) fn new((rows, cols): Pair, start: Pair) -> Self {
        Self { start, room: [[start.0, rows - 1 - start.0], [start.1, cols - 1 - start.1]] }
    }

    /// The height and width of the rings up to `radius`.
    #[inline(always)]
    fn extent(self, radius: u64) -> [u64; 2] {
        self.room.map(|[before, after]| before.min(radius) + after.min(radius) + 1)
    }

    #[inline(always)]
    fn area(self, radius: u64) -> u64 {
        self.extent(radius).iter().product()
    }

    /// The first and last row, then the first and last column, of the rings up to `radius`.
    #[inline(always)]
    fn bounds(self, radius: u64) -> [u64; 4] {
        let ([[up, down], [left, right]], (row, col)) = (self.room, self.start);
        [
            row - up.min(radius),
            row + down.min(radius),
            col - left.min(radius),
            col + right.min(radius),
        ]
    }
}

impl Path<4> for Outward {
    fn walk(self) -> Option<Walk> {
        Some(Walk::Outward { start: self.start })
    }

    fn last_lap(self) -> u64 {
        self.room.as_flattened().iter().copied().fold(0, u64::max)
    }

    #[cfg_attr(target_os = "none", inline(never))]
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn lap(self, radius: u64) -> [Segment; 4] {
        let [old_top, old_bottom, old_left, old_right] = self.bounds(radius.saturating_sub(1));
        let [top, bottom, left, right] = self.bounds(radius);
        // A side exists where the bounds grew, which is by 1. Ring 0 is the start alone.
        let start = u64::from(radius == 0);
        let mut steps = Steps((old_bottom - old_top + 1) * (old_right - old_left + 1) - start);
        [
            steps.side(
                (old_top, right),
                DOWN,
                (right - old_right + start) * (old_bottom - old_top + 1),
            ),
            steps.side((bottom, right), LEFT, (bottom - old_bottom) * (right - old_left + 1)),
            steps.side((bottom, left), UP, (old_left - left) * (bottom - old_top + 1)),
            steps.side((top, left), RIGHT, (old_top - top) * (right - left + 1)),
        ]
    }

    #[inline(always)]
    fn lap_of_step(self, step: u64) -> u64 {
        if step == 0 {
            return 0;
        }
        // From the last edge reached before the step, the height and width grow at steady rates.
        let edges = self.room.as_flattened().iter().copied();
        let base = edges.filter(|&radius| self.area(radius) <= step).fold(0, u64::max);
        let [height, width] = self.extent(base);
        let [taller, wider] = self.room.map(|[a, b]| u64::from(a > base) + u64::from(b > base));

        // The largest u with (height + taller · u)(width + wider · u) ≤ step. The rates are 1 or 2,
        // so a shift divides by them.
        let rings = match (taller, wider) {
            (0, _) => (step / height - width) >> (wider - 1),
            (_, 0) => (step / width - height) >> (taller - 1),
            _ => {
                let (p, q, a) = (wider * height, taller * width, taller * wider);
                let square =
                    u128::from(4 * a) * u128::from(step) + u128::from(p.abs_diff(q)).pow(2);
                (root(square) - p - q) >> (taller + wider - 1)
            }
        };
        base + rings + 1
    }

    #[inline(always)]
    fn lap_of_cell(self, (row, col): Pair) -> u64 {
        row.abs_diff(self.start.0).max(col.abs_diff(self.start.1))
    }
}
