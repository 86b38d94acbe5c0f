//! Scans that are curves: a rule cuts the grid into parts, and those again, down to small tiles.

mod batch;
mod bits;
mod descent;
mod region;
mod rule;
mod tables;

use std::ops::Range;

use crate::Orientation;
use crate::kernel::blocks::Tile;
use crate::orientation::Pair;
use region::Region;
pub(super) use rule::Rule;

/// A curve on a grid that isn't empty, before it is oriented.
#[derive(Clone, Copy)]
pub(super) struct Curve {
    pub(super) rule: Rule,
    pub(super) shape: Pair,
}

impl Curve {
    pub(super) fn cell(self, mut step: u64) -> Pair {
        let mut region = self.rule.root(self.shape);
        while !region.is_line() {
            for part in self.rule.parts(&region) {
                region = part;
                let Some(later) = step.checked_sub(part.cells()) else { break };
                step = later;
            }
        }
        if region.length == 1 { region.cell(0, step) } else { region.cell(step, 0) }
    }

    pub(super) fn step(self, cell: Pair) -> u64 {
        let (mut region, mut step) = (self.rule.root(self.shape), 0);
        while !region.is_line() {
            for part in self.rule.parts(&region) {
                region = part;
                if part.holds(cell) {
                    break;
                }
                step += part.cells();
            }
        }
        step + cell.0.abs_diff(region.corner.0) + cell.1.abs_diff(region.corner.1)
    }

    /// Visits in order the tiles that hold any of `steps`. Both are those of the oriented scan.
    pub(super) fn visit_tiles(
        self,
        (orientation, is_reversed): (Orientation, bool),
        steps: Range<u64>,
        visit: &mut dyn FnMut(&Tile),
    ) {
        let shape = orientation.transpose(self.shape);
        let mut walk = Walk { rule: self.rule, shape, orientation, is_reversed, steps, visit };
        walk.enter(&self.rule.root(self.shape), 0);
    }
}

struct Walk<'a> {
    rule: Rule,
    shape: Pair,
    orientation: Orientation,
    is_reversed: bool,
    steps: Range<u64>,
    visit: &'a mut dyn FnMut(&Tile),
}

impl Walk<'_> {
    #[inline(always)]
    fn enter(&mut self, region: &Region, first_step: u64) {
        if first_step.max(self.steps.start) >= (first_step + region.cells()).min(self.steps.end) {
            return;
        }
        let Some(cells) = tables::table(self.rule, region) else {
            return self.cut(region, first_step);
        };
        let sign =
            |flip| if self.orientation.contains(flip) == region.is_backward { 1 } else { -1 };
        (self.visit)(&Tile {
            first_step,
            corner: self.orientation.place(region.corner, self.shape),
            extent: (region.length, region.breadth),
            signs: (sign(Orientation::FLIP_ROWS), sign(Orientation::FLIP_COLS)),
            is_turned: region.is_turned != self.orientation.contains(Orientation::TRANSPOSE),
            is_reversed: self.is_reversed,
            cells,
        });
    }

    /// Each cut about halves a region, so the calls are at most about 60 deep.
    fn cut(&mut self, region: &Region, first_step: u64) {
        let [first, middle, last] = &self.rule.parts(region);
        let (first, last) = if self.is_reversed { (last, first) } else { (first, last) };
        self.enter(first, first_step);
        self.enter(middle, first_step + first.cells());
        self.enter(last, first_step + first.cells() + middle.cells());
    }
}
