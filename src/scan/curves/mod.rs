//! Scans that are curves: a rule cuts the grid into parts, and those again, down to small tiles.

mod batch;
mod bits;
mod descent;
mod region;
mod rule;
mod tables;
mod tiles;

use super::laps::{Path, RIGHT, Steps};
use crate::kernel::segment::Segment;
use crate::orientation::Pair;
pub(super) use rule::Rule;

/// A curve on a grid that isn't empty, before it is oriented.
#[derive(Clone, Copy)]
pub(super) struct Curve {
    pub(super) rule: Rule,
    pub(super) shape: Pair,
}

impl Curve {
    /// k, if the grid is a square of side 2ᵏ.
    #[inline(always)]
    fn levels(self) -> Option<u32> {
        let (rows, cols) = self.shape;
        (rows == cols && rows.is_power_of_two()).then(|| rows.ilog2())
    }

    pub(super) fn cell(self, mut step: u64) -> Pair {
        if let Some(levels) = self.levels() {
            return bits::cell(self.rule, levels, step).into();
        }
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
        if let Some(levels) = self.levels() {
            return bits::step(self.rule, levels, cell.into());
        }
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
}

/// Where there is no room for the tiles' tables, a curve is a path whose laps are single cells.
impl Path<1> for Curve {
    fn last_lap(self) -> u64 {
        self.shape.0 * self.shape.1 - 1
    }

    fn lap(self, step: u64) -> [Segment; 1] {
        [Steps(step).side(self.cell(step), RIGHT, 1)]
    }

    fn lap_of_step(self, step: u64) -> u64 {
        step
    }

    fn lap_of_cell(self, cell: Pair) -> u64 {
        self.step(cell)
    }
}
