//! Scans that are curves: a rule cuts the grid into parts, and those again, down to small tiles.

mod batch;
mod descent;
mod region;
mod rule;
mod tables;
mod tiles;

use super::laps::{Path, RIGHT, Steps};
use crate::kernel::segment::Segment;
use crate::keys::Plane;
use crate::orientation::Pair;
pub(super) use rule::{Rule, even_half};

/// A curve on a grid of at least 2×2, before it is oriented.
#[derive(Clone, Copy)]
pub(super) struct Curve {
    pub(super) rule: Rule,
    pub(super) shape: Pair,
}

impl Curve {
    /// On a square whose side is a power of two, the steps are the keys of the cells.
    #[inline(always)]
    fn plane(self) -> Option<Plane> {
        let ((rows, cols), is_hilbert) = (self.shape, self.rule == Rule::Hilbert);
        (rows == cols && rows.is_power_of_two()).then(|| Plane { is_hilbert, bits: rows.ilog2() })
    }

    pub(super) fn cell(self, mut step: u64) -> Pair {
        if let Some(plane) = self.plane() {
            let [col, row] = plane.one_point(step);
            return (row.into(), col.into());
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
        if let Some(plane) = self.plane() {
            return plane.one_key([cell.1 as u32, cell.0 as u32]);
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
