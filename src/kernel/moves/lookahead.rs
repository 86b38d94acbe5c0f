//! Prefetches what later tiles will move.
//!
//! A band works at 64 places of the sequence, and on a new row of the matrix every few cells. The
//! hardware foresees neither.

use core::ops::Range;

use super::band::Band;
use super::run::Run;
use super::tile::BandTile;
use crate::kernel::simd::{CACHE_LINE, prefetch_far};
use crate::kernel::tuning::{BYTES_AHEAD, ROWS_AHEAD};

pub(super) struct Lookahead {
    /// Diagonals lie together in the sequence, and the next band's follow them. Those bytes are
    /// fetched in order, which memory does best. A spiral's sides lie apart, so it has none.
    next_band: Option<Range<usize>>,
    /// Otherwise, how many rows ahead each column's steps are fetched.
    steps_ahead: isize,
}

impl Lookahead {
    /// For cells of `size` bytes.
    #[inline(always)]
    pub(super) fn new(band: &Band, size: usize) -> Self {
        let next = |steps: Range<usize>| steps.end * size..(steps.end + steps.len()) * size;
        Self {
            next_band: band.adjacent_steps().map(next),
            steps_ahead: (BYTES_AHEAD / size.max(1)) as isize,
        }
    }

    /// Asks for as much as a tile of `height` rows moves. It starts `offset` bytes into the band.
    #[inline(always)]
    pub(super) fn pass(&mut self, tile: BandTile<'_>, height: usize, offset: usize, size: usize) {
        let width = tile.columns.len() * size;
        fetch_rows(tile.rows.skip(ROWS_AHEAD), height, offset, width);
        match &mut self.next_band {
            Some(bytes) => {
                for line in 0..(height * width).div_ceil(CACHE_LINE) {
                    prefetch_far(tile.sequence.wrapping_add(bytes.start + line * CACHE_LINE));
                }
                bytes.start = bytes.end.min(bytes.start + height * width);
            }
            // Once for each cache line of a column.
            None if tile.top as usize * size % CACHE_LINE < height * size => {
                for column in tile.columns {
                    let steps = column.steps(tile.sequence, size);
                    prefetch_far(steps.at(tile.top + self.steps_ahead));
                }
            }
            None => {}
        }
    }
}

/// Asks for the cache lines that a tile adds to those of the tiles on its left.
#[inline(always)]
fn fetch_rows(rows: Run, height: usize, offset: usize, width: usize) {
    let mut byte = if offset == 0 { 0 } else { CACHE_LINE - offset % CACHE_LINE };
    while byte <= width {
        for row in 0..height as isize {
            prefetch_far(rows.at(row).wrapping_add(byte));
        }
        byte += CACHE_LINE;
    }
}
