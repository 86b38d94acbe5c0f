//! Scans that are curves: a rule cuts the grid into parts, and those again, down to small tiles.

mod batch;
mod bits;
mod descent;
mod region;
mod rule;
mod tables;

use core::ops::Range;

use crate::Orientation;
use crate::batch::Placement;
use crate::kernel::blocks::Tile;
use crate::orientation::Pair;
use region::Region;
pub(super) use rule::Rule;

/// Tiles are handed over so many at a time.
const BATCH: usize = 16;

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

    /// Visits in order the tiles that hold any of `steps`. Both are those of the oriented scan.
    pub(super) fn visit_tiles(
        self,
        (orientation, is_reversed): (Orientation, bool),
        steps: Range<u64>,
        visit: &mut dyn FnMut(&[Tile]),
    ) {
        let (root, shape) = (self.rule.root(self.shape), orientation.transpose(self.shape));
        let placement = Placement { shape, orientation, is_reversed };
        match tile(self.rule, placement, &root, 0) {
            _ if steps.is_empty() => {}
            Some(tile) => visit(&[tile]),
            None => {
                let batch = [Tile::default(); BATCH];
                let mut walk = Walk { rule: self.rule, placement, steps, batch, len: 0, visit };
                walk.cut(&root, 0);
                (walk.visit)(&walk.batch[..walk.len]);
            }
        }
    }
}

/// The region as a tile of the oriented scan, if it is small enough.
#[inline(always)]
fn tile(rule: Rule, placement: Placement, region: &Region, first_step: u64) -> Option<Tile> {
    let Placement { shape, orientation, is_reversed } = placement;
    let sign = |flip| if orientation.contains(flip) == region.is_backward { 1 } else { -1 };
    Some(Tile {
        cells: tables::table(rule, region)?,
        first_step,
        corner: orientation.place(region.corner, shape),
        extent: (region.length as u8, region.breadth as u8),
        signs: (sign(Orientation::FLIP_ROWS), sign(Orientation::FLIP_COLS)),
        is_turned: region.is_turned != orientation.contains(Orientation::TRANSPOSE),
        is_reversed,
    })
}

struct Walk<'a> {
    rule: Rule,
    placement: Placement,
    steps: Range<u64>,
    /// The first `len` wait for the visitor.
    batch: [Tile; BATCH],
    len: usize,
    visit: &'a mut dyn FnMut(&[Tile]),
}

impl Walk<'_> {
    #[inline(always)]
    fn enter(&mut self, region: &Region, first_step: u64) {
        if first_step.max(self.steps.start) >= (first_step + region.cells()).min(self.steps.end) {
            return;
        }
        let Some(tile) = tile(self.rule, self.placement, region, first_step) else {
            return self.cut(region, first_step);
        };
        if self.len == BATCH {
            (self.visit)(&self.batch);
            self.len = 0;
        }
        self.batch[self.len] = tile;
        self.len += 1;
    }

    /// Each cut about halves a region, so the calls are at most about 60 deep.
    fn cut(&mut self, region: &Region, first_step: u64) {
        let [first, middle, last] = &self.rule.parts(region);
        let (first, last) = if self.placement.is_reversed { (last, first) } else { (first, last) };
        self.enter(first, first_step);
        self.enter(middle, first_step + first.cells());
        self.enter(last, first_step + first.cells() + middle.cells());
    }
}
