//! The long way: rows move as they come, and steep segments wait in bands.
//!
//! A band is cut into groups, each as wide as a tile. The rows that all of a group's strands
//! cross move as tiles, a row of tiles at a time, and its ragged ends move cell by cell:
//!
//! ```text
//!    1 1 1 1 2 2 2 2       The digits give the order of the tiles. A group's last
//!    1 1 1 1 2 2 2 2       tile moves up over the one before, to end with the group's
//!    1 1 1 1 2 2 2 2       shortest strand, as 3 does here.
//!    3 3 3 3 2 2 2 2
//!    3 3 3 3 4 4 4 4       A slanted band is drawn upright.
//!    3 3 3 3 4 4 4 4
//!    3 3 3 3 4 4 4 4
//!      · · · 4 4 4 4
//!        · · …
//! ```

use super::band::{Band, Bands, MAX_STRANDS, Strand};
use super::cell::Cell;
use super::lookahead::Lookahead;
use super::mover::{Mover, with_mover};
use super::run::Run;
use super::tile::{self, BandTile};
use crate::kernel::guard::holds;
use crate::kernel::segment::{Segment, Segments};
use crate::kernel::simd::Unit;
use crate::kernel::transfer::{Transfer, from_and_to};

/// A band is ragged at both ends, so it gains nothing on shorter segments than this.
const SHORTEST_BANDED_SIDE: usize = 64;
/// Larger cells fill cache lines by themselves.
const LARGEST_BANDED_CELL: usize = 32;
/// A smaller matrix stays in a common L2 cache with its sequence, so prefetching only costs.
const SMALLEST_PREFETCHED_BYTES: usize = 256 << 10;

/// Whether bands beat a walk along steep segments. The figures are measured.
#[inline(always)]
pub(super) fn has_bands<C: Cell>(transfer: &Transfer<'_>, cell: C) -> bool {
    let side = transfer.rows.min(transfer.cols);
    if side < SHORTEST_BANDED_SIDE || cell.size() > LARGEST_BANDED_CELL {
        return false;
    }
    // A walk is quick while one segment's cache lines stay for the next. L1 has 64 sets, and
    // rows that are a power of two apart fall in few of them.
    let sets = 64 >> transfer.stride_bytes.trailing_zeros().min(12).saturating_sub(6);
    if C::IS_LANE && !matches!(Unit::current(), Unit::Portable) {
        side > 16 * sets || side >= 160 * cell.size().clamp(2, 3)
    } else {
        side > 32 * sets
    }
}

/// Moves every cell.
///
/// # Safety
/// `cell` and `GATHER` are the transfer's size and direction.
#[inline(never)]
pub(super) unsafe fn sweep<C: Cell, const GATHER: bool>(
    transfer: &Transfer<'_>,
    cell: C,
    segments: impl Segments,
) {
    let (rows, cols) = (transfer.rows as u64, transfer.cols as u64);
    let sweeper = Sweeper::<C, GATHER> { transfer, cell };
    // SAFETY: only checked segments join a band.
    let flush = |band: &Band| unsafe { sweeper.move_band(band) };
    let mut room = [Band::new(), Band::new()];
    let mut bands = Bands::new(&mut room);
    segments.for_each(
        #[inline(always)]
        |segment| {
            let has_steps = segment.first_step.saturating_add(segment.len) <= rows * cols;
            match holds(segment.is_within((rows, cols)) && has_steps) {
                // SAFETY: the segment has just been checked.
                true if segment.heading.0 == 0 => unsafe { sweeper.move_level(segment) },
                true => bands.add(segment, &flush),
                false => {}
            }
        },
    );
    bands.finish(&flush);
}

/// The cell and the direction are the transfer's.
struct Sweeper<'a, C, const GATHER: bool> {
    transfer: &'a Transfer<'a>,
    cell: C,
}

impl<C: Cell, const GATHER: bool> Sweeper<'_, C, GATHER> {
    /// # Safety
    /// The segment runs along a row, and lies within the matrix and the sequence.
    #[inline(always)]
    unsafe fn move_level(&self, segment: &Segment) {
        let cell = self.cell;
        let (size, len) = (cell.size(), segment.len as usize);
        let (row, col) = (segment.start.0 as usize, segment.start.1 as usize);
        let start =
            self.transfer.matrix.wrapping_add(row * self.transfer.stride_bytes + col * size);
        let cells = Run { start, pitch: segment.heading.1 as isize * size as isize };
        let steps = Run { start: self.transfer.sequence, pitch: size as isize };
        let runs = from_and_to(GATHER, cells, steps.skip(segment.first_step as isize));
        // SAFETY: the caller's promise.
        unsafe {
            with_mover!(Unit::current(), cell: C, |mover| {
                if !mover.try_move_row(runs, len) {
                    mover.move_run(runs, len);
                }
            });
        }
    }

    /// # Safety
    /// The band's strands lie within the matrix and the sequence.
    #[inline(never)]
    unsafe fn move_band(&self, band: &Band) {
        let size = self.cell.size();
        let matrix = self.transfer.matrix.wrapping_offset(band.left_col() * size as isize);
        // Where the leftmost strand is, or would be, in each row.
        let rows = Run {
            start: matrix,
            pitch: self.transfer.stride_bytes as isize + band.shear * size as isize,
        };
        // A tile of 16 rows that all fall in one set of the L1 cache overfills it. And tiles of
        // small cells use no wider vectors anyway.
        let (cell, is_aliased) = (self.cell, self.transfer.stride_bytes.is_multiple_of(4096));
        let unit = if is_aliased || size < 4 { Unit::narrow() } else { Unit::current() };
        // SAFETY: the caller's promise.
        unsafe { with_mover!(unit, cell: C, |mover| self.move_groups(mover, band, rows)) }
    }

    /// # Safety
    /// The band's strands lie within the matrix and the sequence, and `rows` follows the leftmost.
    #[inline(always)]
    unsafe fn move_groups<M: Mover>(&self, mover: M, band: &Band, rows: Run) {
        let (size, sequence) = (self.cell.size(), self.transfer.sequence);
        let (height, width, strands) = (M::HEIGHT as isize, tile::width::<C>(), band.strands());
        let mut groups = [const { Group::NONE }; MAX_STRANDS / 8];
        let count = strands.len().div_ceil(width).min(groups.len());
        for (nth, group) in groups[..count].iter_mut().enumerate() {
            *group = Group::new(strands, nth, width, height);
        }

        let is_large = self.transfer.rows * self.transfer.cols * size >= SMALLEST_PREFETCHED_BYTES;
        let mut lookahead = is_large.then(|| Lookahead::new(band, size));
        for nominal_top in band.rows().step_by(M::HEIGHT) {
            for &Group { first, tiled: (start, end) } in &groups[..count] {
                if nominal_top + height <= start || nominal_top >= end {
                    continue;
                }
                let top = nominal_top.max(start).min(end - height);
                let rows = Run { start: rows.at(top).wrapping_add(first * size), ..rows };
                let Some(strands) = strands.get(first..first + width) else { continue };
                let tile = BandTile { rows, top, strands, sequence };
                if let Some(lookahead) = &mut lookahead {
                    lookahead.pass(tile, M::HEIGHT, first * size, size);
                }
                // SAFETY: every strand of the group crosses these rows.
                unsafe { mover.move_tile::<GATHER>(tile) };
            }
        }

        for (index, strand) in strands.iter().enumerate() {
            let cells = Run { start: rows.start.wrapping_add(index * size), ..rows };
            let (start, end) = groups[index / width % groups.len()].tiled;
            let ends = if start < end {
                [(strand.top, start), (end, strand.bottom)]
            } else {
                [(strand.top, strand.bottom), (0, 0)]
            };
            for &(top, bottom) in ends.iter().filter(|(top, bottom)| top < bottom) {
                let runs =
                    from_and_to(GATHER, cells.skip(top), strand.steps(sequence, size).skip(top));
                // SAFETY: the strand crosses these rows.
                unsafe { mover.move_run(runs, (bottom - top) as usize) };
            }
        }
    }
}

/// As many neighbouring strands as a tile is wide.
struct Group {
    first: usize,
    /// The first row that they all cross, and the row after the last.
    tiled: (isize, isize),
}

impl Group {
    /// A group that has no whole tile.
    const NONE: Self = Self { first: 0, tiled: (0, 0) };

    /// The last group overlaps the one before, where the strands don't divide evenly.
    #[inline(always)]
    fn new(strands: &[Strand], nth: usize, width: usize, height: isize) -> Self {
        let Some(last) = strands.len().checked_sub(width) else { return Self::NONE };
        let first = last.min(nth * width);
        let Some([left, .., right]) = strands.get(first..first + width) else { return Self::NONE };
        let (start, end) = (left.top.max(right.top), left.bottom.min(right.bottom));
        if end - start >= height { Self { first, tiled: (start, end) } } else { Self::NONE }
    }
}
