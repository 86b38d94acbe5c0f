//! A path on its grid, with a scan's flags.

use core::ops::ControlFlow;

use super::path::Path;
use crate::kernel::segment::{LapScan, Segment, Segments};
use crate::kernel::transfer::Transfer;
use crate::orientation::Pair;
use crate::{Orientation, Result};

#[derive(Clone, Copy)]
pub(crate) struct Laps<P, const SIDES: usize> {
    pub(crate) path: P,
    /// The grid's, which is the path's unless it is transposed.
    pub(crate) shape: Pair,
    pub(crate) orientation: Orientation,
    pub(crate) is_reversed: bool,
}

impl<P: Path<SIDES>, const SIDES: usize> Laps<P, SIDES> {
    #[cfg(feature = "capi")]
    #[inline(always)]
    pub(crate) fn upright(path: P, shape: Pair) -> Self {
        Self { path, shape, orientation: Orientation::empty(), is_reversed: false }
    }

    /// Between the scan's steps and its path's.
    #[inline(always)]
    fn turn(self, step: u64) -> u64 {
        if self.is_reversed { self.shape.0 * self.shape.1 - 1 - step } else { step }
    }

    #[inline(always)]
    fn orient(self, segment: &Segment) -> Segment {
        let along = if self.is_reversed { segment.len - 1 } else { 0 };
        let (down, right) = self.orientation.transpose(segment.heading);
        let sign = |flip| if self.orientation.contains(flip) == self.is_reversed { 1 } else { -1 };
        Segment {
            first_step: self.turn(segment.first_step + along),
            start: self.orientation.place(segment.cell(along), self.shape),
            heading: (down * sign(Orientation::FLIP_ROWS), right * sign(Orientation::FLIP_COLS)),
            len: segment.len,
        }
    }

    /// Moves every cell. The transfer has the grid's shape.
    #[inline(always)]
    pub(crate) fn run(self, transfer: &Transfer<'_>) -> Result<()> {
        let Self { path, orientation, is_reversed, .. } = self;
        let segments = &|visit: &mut dyn FnMut(&Segment)| self.for_each(visit);
        transfer.along(&LapScan { segments, walk: path.walk(), orientation, is_reversed })
    }

    /// The path's lap that holds one of the scan's steps.
    #[inline(always)]
    pub(super) fn lap_of(self, step: u64) -> u64 {
        self.path.lap_of_step(self.turn(step))
    }

    /// Visits the segments in order, from the start of one of the path's laps.
    #[inline(always)]
    pub(super) fn visit(self, first_lap: u64, mut visit: impl FnMut(Segment) -> ControlFlow<()>) {
        _ = self.path.visit_laps(
            first_lap,
            self.is_reversed,
            #[inline(always)]
            |segment| visit(self.orient(segment)),
        );
    }
}

impl<P: Path<SIDES>, const SIDES: usize> Segments for Laps<P, SIDES> {
    #[inline(always)]
    fn for_each(&self, mut visit: impl FnMut(&Segment)) {
        self.visit(
            if self.is_reversed { self.path.last_lap() } else { 0 },
            #[inline(always)]
            |segment| {
                visit(&segment);
                ControlFlow::Continue(())
            },
        );
    }
}
