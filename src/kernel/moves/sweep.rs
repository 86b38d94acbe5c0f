//! The way for a large matrix. Segments along a row move as they come. *Steep* ones, which cross
//! the rows, wait in bands.
//!
//! A band is cut into *stacks*, each as many columns as a tile is wide. The rows that all of a
//! stack's columns cross move as tiles, a row of tiles at a time, and the ragged ends move cell by
//! cell:
//!
//! ```text
//!    1 1 1 1 2 2 2 2       The digits give the order of the tiles. A stack's last
//!    1 1 1 1 2 2 2 2       tile moves up over the one before, to end with the stack's
//!    1 1 1 1 2 2 2 2       shortest column, as 3 does here.
//!    3 3 3 3 2 2 2 2
//!    3 3 3 3 4 4 4 4       A slanted band is drawn upright.
//!    3 3 3 3 4 4 4 4
//!    3 3 3 3 4 4 4 4
//!      · · · 4 4 4 4
//!        · · …
//! ```

use super::band::{Band, Bands, Column};
use super::lookahead::Lookahead;
use super::run::Run;
use super::segments::SegmentMover;
use super::tile::{self, BandTile};
use crate::kernel::cell::{Cell, with_cell};
use crate::kernel::segment::Segments;
use crate::kernel::simd::{Unit, opaque_index, with_simd};
use crate::kernel::transfer::Transfer;
use crate::kernel::tuning::{
    ALIASED_STRIDE_BYTES, BAND_WIDTH, LEAST_TILE_WIDTH, PLAIN_TILE_HEIGHT, do_bands_pay,
    does_lookahead_pay, tile_width,
};
use crate::{Error, Result};

#[inline(always)]
pub(super) fn has_bands<C: Cell>(transfer: &Transfer<'_>, cell: C) -> bool {
    let has_vectors = || C::IS_LANE && !matches!(Unit::current(), Unit::Portable);
    do_bands_pay(transfer.rows.min(transfer.cols), transfer.stride_bytes, cell.size(), has_vectors)
}

/// Moves every cell.
#[inline(never)]
pub(super) fn sweep(mover: SegmentMover<'_, impl Cell>, segments: impl Segments) -> Result<()> {
    // SAFETY: only checked segments join a band.
    let flush = |band: &Band| unsafe { move_band(mover, band) };
    let mut room = [Band::new(), Band::new()];
    let mut bands = Bands::new(&mut room);
    mover.visit_checked(
        segments,
        #[inline(always)]
        |segment| {
            if segment.heading.0 != 0 {
                return bands.add(segment, &flush);
            }
            // SAFETY: the segment has been checked.
            unsafe { mover.move_segment(segment) };
            Ok(())
        },
    )?;
    bands.finish(&flush)
}

/// # Safety
/// The band's columns lie within the matrix and the sequence.
#[inline(never)]
unsafe fn move_band(mover: SegmentMover<'_, impl Cell>, band: &Band) -> Result<()> {
    let (transfer, size) = (mover.transfer, mover.cell.size());
    // SAFETY: the caller's promise.
    let plainly = |tile: BandTile<'_>, height| unsafe {
        with_cell!(size, |cell| tile::move_plainly(cell, transfer.is_gather, tile, height));
    };
    // SAFETY: the caller's promise, and the cell is made from the size.
    let by_vectors = unsafe { with_cell!(size, |cell| try_by_vectors(cell, transfer, band)) };
    let stacks = by_vectors.unwrap_or_else(|| {
        let height = PLAIN_TILE_HEIGHT;
        visit_tiles(transfer, band, (height, size), |tile| plainly(tile, height as isize))
    })?;

    // What lies above each stack, and below it.
    let (mut edge, sequence, width) =
        (band.left_edge(transfer), transfer.sequence, tile_width(size));
    for (columns, stack) in band.columns().chunks(width).zip(&stacks.each) {
        for (top, bottom) in [(0, stack.rows.0), (stack.rows.1, transfer.rows as isize)] {
            plainly(BandTile { rows: edge.skip(top), top, columns, sequence }, bottom - top);
        }
        edge.start = edge.start.wrapping_add(width * size);
    }
    Ok(())
}

/// Moves a band's tiles, if there are vectors of such cells.
///
/// # Safety
/// As for [`move_band`], and the cell is the transfer's.
#[inline(always)]
unsafe fn try_by_vectors<C: Cell>(
    cell: C,
    transfer: &Transfer<'_>,
    band: &Band,
) -> Option<Result<Stacks>> {
    if !C::IS_LANE {
        return None;
    }
    // A tile of 16 rows that all fall in one set of the L1 cache overfills it. And tiles of small
    // cells use no wider vectors anyway.
    let is_aliased = transfer.stride_bytes.is_multiple_of(ALIASED_STRIDE_BYTES);
    // SAFETY: the caller's promise, and the tile lies within the band.
    unsafe {
        with_simd!(
            on if is_aliased || cell.size() < 4 { Unit::narrow() } else { Unit::current() },
            |simd| Some(visit_tiles(
                transfer,
                band,
                (tile::height::<_, C>(simd), cell.size()),
                #[inline(always)]
                |tile| {
                    match transfer.is_gather {
                        true => tile::move_by_vectors::<_, C, true>(simd, tile),
                        false => tile::move_by_vectors::<_, C, false>(simd, tile),
                    }
                },
            )),
            None,
        )
    }
}

/// Visits the tiles of so many rows that lie within a band, for cells of `size` bytes, and returns
/// their stacks.
#[inline(always)]
fn visit_tiles(
    transfer: &Transfer<'_>,
    band: &Band,
    (height, size): (usize, usize),
    visit: impl Fn(BandTile<'_>),
) -> Result<Stacks> {
    let (sequence, rows, width) = (transfer.sequence, band.left_edge(transfer), tile_width(size));
    let stacks = Stacks::new(band.columns(), width, height as isize);
    let does_pay = does_lookahead_pay(transfer.rows * transfer.cols * size, transfer.stride_bytes);
    let mut lookahead = does_pay.then(|| Lookahead::new(band, size));
    for nominal_top in band.rows().step_by(height) {
        for &Stack { first, rows: (start, end) } in stacks.each.iter().take(stacks.len) {
            if nominal_top + height as isize <= start || nominal_top >= end {
                continue;
            }
            let top = nominal_top.max(start).min(end - height as isize);
            let rows = Run { start: rows.at(top).wrapping_add(first * size), ..rows };
            let columns = band.columns().get(first..first + width).ok_or(Error::Internal)?;
            let tile = BandTile { rows, top, columns, sequence };
            if let Some(lookahead) = &mut lookahead {
                lookahead.pass(tile, height, first * size, size);
            }
            visit(tile);
        }
    }
    Ok(stacks)
}

/// As many neighbouring columns as a tile is wide.
#[derive(Clone, Copy, Default)]
struct Stack {
    first: usize,
    /// The first row that they all cross, and the row after the last. Both are 0 without a tile.
    rows: (isize, isize),
}

/// A band's stacks, from the left.
struct Stacks {
    each: [Stack; BAND_WIDTH / LEAST_TILE_WIDTH],
    len: usize,
}

impl Stacks {
    /// The last stack overlaps the one before, where the columns don't divide evenly.
    #[inline(never)]
    fn new(columns: &[Column], width: usize, height: isize) -> Self {
        let mut stacks =
            Self { each: Default::default(), len: columns.len().div_ceil(width.max(1)) };
        for nth in (0..stacks.len).map(opaque_index) {
            let first = columns.len().saturating_sub(width).min(nth * width);
            if let Some(stack) = stacks.each.get_mut(nth)
                && let Some([left, .., right]) = columns.get(first..first + width)
                && let (start, end) = (left.top.max(right.top), left.bottom.min(right.bottom))
                && end - start >= height
            {
                *stack = Stack { first, rows: (start, end) };
            }
        }
        stacks
    }
}
