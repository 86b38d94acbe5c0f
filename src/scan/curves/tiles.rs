//! Cuts a curve into the tiles that the block kernel moves.

use core::ops::Range;

use super::region::Region;
use super::{Curve, Rule, tables};
use crate::Orientation;
use crate::batch::Placement;
use crate::kernel::blocks::{TILE_SIDE, Tile, Tiles};
use crate::kernel::tuning::TILES_AT_ONCE;

impl Curve {
    /// Lends the tiles that hold any of `steps`, which aren't empty. Both are the placed scan's.
    #[inline(always)]
    pub(in crate::scan) fn with_tiles<R>(
        &self,
        placement: &Placement,
        steps: Range<u64>,
        user: impl FnOnce(&Tiles<'_>) -> R,
    ) -> R {
        let Placement { orientation, is_reversed, .. } = *placement;
        let batches = &|visit: &mut dyn FnMut(&[Tile])| self.cut(placement, steps.clone(), visit);
        let (orders, (rows, cols)) = (tables::orders(self.rule), self.shape);
        let are_mostly_full = self.rule == Rule::Morton || (rows * cols).is_power_of_two();
        user(&Tiles { orders, orientation, is_reversed, are_mostly_full, batches })
    }

    #[inline(always)]
    fn cut(&self, placement: &Placement, steps: Range<u64>, visit: &mut dyn FnMut(&[Tile])) {
        match tile(placement, &self.rule.root(self.shape), 0) {
            Some(tile) => visit(&[tile]),
            None => self.cut_large(placement, steps, visit),
        }
    }

    #[inline(never)]
    fn cut_large(&self, placement: &Placement, steps: Range<u64>, visit: &mut dyn FnMut(&[Tile])) {
        let batch = [Tile::default(); TILES_AT_ONCE];
        let mut cutter = Cutter { rule: self.rule, placement, steps, batch, len: 0, visit };
        cutter.cut(&self.rule.root(self.shape), 0);
        cutter.hand_over();
    }
}

/// The region as a tile of the placed scan, if it is small enough.
#[inline(always)]
fn tile(placement: &Placement, region: &Region, first_step: u64) -> Option<Tile> {
    let Placement { shape, orientation, .. } = *placement;
    (region.length.max(region.breadth) <= TILE_SIDE as u64).then(|| Tile {
        first_step,
        corner: orientation.place(region.corner, shape),
        extent: (region.length as u8, region.breadth as u8),
        is_turned: region.is_turned != orientation.contains(Orientation::TRANSPOSE),
        is_backward: region.is_backward,
    })
}

struct Cutter<'a> {
    rule: Rule,
    placement: &'a Placement,
    steps: Range<u64>,
    /// The first `len` wait for the visitor. It is never left full.
    batch: [Tile; TILES_AT_ONCE],
    len: usize,
    visit: &'a mut dyn FnMut(&[Tile]),
}

impl Cutter<'_> {
    #[inline(always)]
    fn enter(&mut self, region: &Region, first_step: u64) {
        if first_step.max(self.steps.start) >= (first_step + region.cells()).min(self.steps.end) {
            return;
        }
        let Some(tile) = tile(self.placement, region, first_step) else {
            return self.cut(region, first_step);
        };
        self.batch[self.len % TILES_AT_ONCE] = tile;
        self.len += 1;
        if self.len == TILES_AT_ONCE {
            self.hand_over();
        }
    }

    fn hand_over(&mut self) {
        (self.visit)(&self.batch[..self.len.min(TILES_AT_ONCE)]);
        self.len = 0;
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
