//! The order of the cells in every region of up to 16×16, worked out at compile time.

use super::region::Region;
use super::rule::Rule;
use crate::kernel::blocks::TILE_SIDE;

const SIDE: usize = TILE_SIDE as usize;
/// The cells of all the regions in one frame.
const CELLS: usize = triangle(SIDE) * triangle(SIDE);

/// Hilbert's curve rounds differently in backward regions, so they have a second set of tables.
static HILBERT: [[u8; CELLS]; 2] = build(Rule::Hilbert);
static MORTON: [[u8; CELLS]; 1] = build(Rule::Morton);

/// The cells in visiting order, each as 16j + i, unless the region is too large for a table.
#[inline(always)]
pub(super) fn table(rule: Rule, region: &Region) -> Option<&'static [u8]> {
    let tables = match rule {
        Rule::Hilbert => &HILBERT[usize::from(region.is_backward)],
        Rule::Morton => &MORTON[0],
    };
    (region.length.max(region.breadth) <= TILE_SIDE)
        .then(|| &tables[start(region)..][..region.cells() as usize])
}

const fn triangle(n: usize) -> usize {
    n * (n + 1) / 2
}

/// The tables are sorted by length, then by breadth.
#[inline(always)]
const fn start(region: &Region) -> usize {
    let (length, breadth) = (region.length as usize, region.breadth as usize);
    triangle(length - 1) * triangle(SIDE) + length * triangle(breadth - 1)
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
