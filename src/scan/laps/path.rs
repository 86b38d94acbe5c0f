//! What a scan says about itself, and how that becomes its maps and its segments.

use core::hint::select_unpredictable;
use core::ops::ControlFlow;

use crate::kernel::segment::{Heading, Segment, Walk};
use crate::orientation::Pair;

/// A scan of a non-empty grid, as a series of laps of `SIDES` straight segments each.
///
/// A lap is a row, a diagonal or a ring. Some of a ring's sides may be empty.
pub(crate) trait Path<const SIDES: usize>: Copy {
    fn last_lap(self) -> u64;
    /// A lap's segments, in visiting order. On a microcontroller keep a long one out of line, so
    /// that its stack is free again before they are moved.
    fn lap(self, lap: u64) -> [Segment; SIDES];
    fn lap_of_step(self, step: u64) -> u64;
    fn lap_of_cell(self, cell: Pair) -> u64;

    /// The kernel's loop for this path, if it has one. It only speeds up small matrices.
    fn walk(self) -> Option<Walk> {
        None
    }

    #[inline(always)]
    fn cell(self, step: u64) -> Pair {
        self.cell_in(self.lap_of_step(step), step)
    }

    /// Neither map branches on the side, which in a batch can't be foreseen.
    #[inline(always)]
    fn cell_in(self, lap: u64, step: u64) -> Pair {
        let mut cell = (0, 0);
        for side in &self.lap(lap) {
            let (row, col) = side.cell(step.wrapping_sub(side.first_step));
            let is_reached = SIDES == 1 || side.first_step <= step;
            cell = (
                select_unpredictable(is_reached, row, cell.0),
                select_unpredictable(is_reached, col, cell.1),
            );
        }
        cell
    }

    #[inline(always)]
    fn step(self, cell: Pair) -> u64 {
        let mut step = 0;
        for side in &self.lap(self.lap_of_cell(cell)) {
            let along = side.start.0.abs_diff(cell.0).max(side.start.1.abs_diff(cell.1));
            let (row, col) = side.cell(along);
            let holds = SIDES == 1 || (along < side.len) & (row == cell.0) & (col == cell.1);
            step = select_unpredictable(holds, side.first_step.wrapping_add(along), step);
        }
        step
    }

    /// Visits the segments of one lap after another, from `first` to the last or to lap 0.
    #[inline(always)]
    fn visit_laps(
        self,
        first: u64,
        backwards: bool,
        mut visit: impl FnMut(&Segment) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let count = if backwards { first } else { self.last_lap() - first } + 1;
        for index in 0..count {
            let mut sides = self.lap(if backwards { first - index } else { first + index });
            if backwards {
                sides.reverse();
            }
            for side in &sides {
                if side.len > 0 {
                    visit(side)?;
                }
            }
        }
        ControlFlow::Continue(())
    }
}

/// Numbers the sides of a lap in turn. It holds the first step of the next.
pub(crate) struct Steps(pub(crate) u64);

impl Steps {
    #[inline(always)]
    pub(crate) fn side(&mut self, start: Pair, heading: Heading, len: u64) -> Segment {
        self.0 += len;
        Segment { first_step: self.0 - len, start, heading, len }
    }
}

pub(crate) const RIGHT: Heading = (0, 1);
pub(super) const DOWN: Heading = (1, 0);
pub(super) const LEFT: Heading = (0, -1);
pub(super) const UP: Heading = (-1, 0);
