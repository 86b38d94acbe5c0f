//! The order of the cells in every region of up to 16×16, worked out at compile time.

use super::region::Region;
use super::rule::Rule;
use crate::kernel::blocks::{self, TileOrders};

const TILE_SIDE: u64 = blocks::TILE_SIDE as u64;
const CELLS: usize = TileOrders::CELLS;

/// Hilbert's curve rounds differently in backward regions, so they have a second set of tables.
static HILBERT: [TileOrders; 2] = {
    let [forward, backward] = build(Rule::Hilbert);
    [TileOrders::new(forward).unwrap(), TileOrders::new(backward).unwrap()]
};
static MORTON: TileOrders = TileOrders::new(build::<1>(Rule::Morton)[0]).unwrap();

/// Those of forward regions and of backward ones.
#[inline(always)]
pub(super) fn orders(rule: Rule) -> [&'static TileOrders; 2] {
    match rule {
        Rule::Hilbert => HILBERT.each_ref(),
        Rule::Morton => [&MORTON; 2],
    }
}

const fn start(region: &Region) -> usize {
    TileOrders::start(region.length as usize, region.breadth as usize)
}

/// Goes by growing perimeter, so that a region's parts already have their tables.
const fn build<const FRAMES: usize>(rule: Rule) -> [[u8; CELLS]; FRAMES] {
    let mut tables = [[0; CELLS]; FRAMES];
    let mut sum = 2;
    while sum <= 2 * TILE_SIDE {
        let mut length = if sum > TILE_SIDE { sum - TILE_SIDE } else { 1 };
        while length < sum && length <= TILE_SIDE {
            let plain = Region::whole((sum - length, length), false);
            let region = Region { corner: (TILE_SIDE, TILE_SIDE), ..plain };
            write(&mut tables, rule, &region);
            if FRAMES == 2 {
                write(&mut tables, rule, &Region { is_backward: true, ..region });
            }
            length += 1;
        }
        sum += 1;
    }
    tables
}

/// Writes the table of a region that isn't turned.
const fn write<const FRAMES: usize>(
    tables: &mut [[u8; CELLS]; FRAMES],
    rule: Rule,
    region: &Region,
) {
    let (frame, mut next) = (region.is_backward as usize, start(region));
    if region.is_line() {
        let mut step = 0;
        while step < region.cells() as usize {
            tables[frame][next + step] = (if region.length == 1 { step << 4 } else { step }) as u8;
            step += 1;
        }
        return;
    }
    let mut parts: &[Region] = &rule.parts(region);
    while let [part, rest @ ..] = parts {
        parts = rest;
        if part.cells() == 0 {
            continue;
        }
        let (row, col) = part.corner;
        let corner = (row.abs_diff(region.corner.0) << 4 | col.abs_diff(region.corner.1)) as u8;
        let mut source = start(part);
        let end = source + part.cells() as usize;
        while source < end {
            let cell = tables[part.is_backward as usize][source];
            let cell = if part.is_turned { cell % 16 * 16 + cell / 16 } else { cell };
            tables[frame][next] =
                if part.is_backward == region.is_backward { corner + cell } else { corner - cell };
            (source, next) = (source + 1, next + 1);
        }
    }
}
