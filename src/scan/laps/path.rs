//! What a scan says about itself, and how that becomes its maps and its segments.

use std::ops::ControlFlow;

use crate::kernel::segment::{Course, Heading, Segment};
use crate::orientation::Pair;

/// A scan of a non-empty grid, as a series of laps of `SIDES` straight segments each.
///
/// A lap is a row, a diagonal or a ring. Some of a ring's sides may be empty.
pub(crate) trait Path<const SIDES: usize>: Copy {
    fn last_lap(self) -> u64;
    /// A lap's segments, in visiting order.
    fn lap(self, lap: u64) -> [Segment; SIDES];
    fn lap_of_step(self, step: u64) -> u64;
    fn lap_of_cell(self, cell: Pair) -> u64;
    /// The same path, as the kernel walks it through a small matrix.
    fn course(self) -> Course;

    fn cell(self, step: u64) -> Pair {
        let sides = self.lap(self.lap_of_step(step));
        let side = sides.iter().find(|side| step - side.first_step < side.len);
        side.map(|side| side.cell(step - side.first_step)).expect("the step is in its lap")
    }

    fn step(self, cell: Pair) -> u64 {
        let step_on = |side: Segment| {
            let along = side.start.0.abs_diff(cell.0).max(side.start.1.abs_diff(cell.1));
            (along < side.len && side.cell(along) == cell).then(|| side.first_step + along)
        };
        let sides = self.lap(self.lap_of_cell(cell));
        sides.into_iter().find_map(step_on).expect("the cell is in its lap")
    }

    /// Visits the segments of one lap after another, from `first` to the last or to lap 0.
    #[inline(always)]
    fn visit_laps(
        self,
        first: u64,
        backwards: bool,
        mut visit: impl FnMut(Segment) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let count = if backwards { first } else { self.last_lap() - first } + 1;
        for index in 0..count {
            let mut sides = self.lap(if backwards { first - index } else { first + index });
            if backwards {
                sides.reverse();
            }
            for side in sides {
                if side.len > 0 {
                    visit(side)?;
                }
            }
        }
        ControlFlow::Continue(())
    }
}

/// Numbers the sides of a lap, each a start, a heading and a length, from `first_step` on.
#[inline(always)]
pub(super) fn lap<const SIDES: usize>(
    mut first_step: u64,
    sides: [(Pair, Heading, u64); SIDES],
) -> [Segment; SIDES] {
    sides.map(|(start, heading, len)| {
        let side = Segment { first_step, start, heading, len };
        first_step += len;
        side
    })
}

pub(super) const RIGHT: Heading = (0, 1);
pub(super) const DOWN: Heading = (1, 0);
pub(super) const LEFT: Heading = (0, -1);
pub(super) const UP: Heading = (-1, 0);
pub(super) const UP_RIGHT: Heading = (-1, 1);
pub(super) const DOWN_LEFT: Heading = (1, -1);
