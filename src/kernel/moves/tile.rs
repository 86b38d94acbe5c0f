//! Moves a tile: a few rows of a few strands of a band.
//!
//! In the matrix, each of the tile's rows is a run of adjacent cells, however slanted the band
//! is. In the sequence, each of its strands is. So it moves by a transposition in registers, with
//! the strands that run up reversed:
//!
//! ```text
//! matrix            registers    transposed    sequence
//! . . . a b c d     a b c d      a e i m       … a e i m …
//! . . e f g h .     e f g h      b f j n       … n j f b …
//! . i j k l . .     i j k l      c g k o       … c g k o …
//! m n o p . . .     m n o p      d h l p       … p l h d …
//! ```

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u16x16};

use super::band::Strand;
use super::cell::Cell;
use super::run::{self, Run};
use crate::kernel::simd::{MAX_SQUARE, load, store, transpose};
use crate::kernel::transfer::from_and_to;

/// The rows of a tile that moves plainly. Each strand's setup is shared among them.
pub(super) const PLAIN_HEIGHT: usize = 32;
/// A tile that moves by vectors has few rows, or they could overfill one set of the L1 cache.
const LEAST_HEIGHT: usize = 8;

/// The strands of a tile. They fill a cache line, unless that would leave much of a band ragged.
pub(super) const fn width<C: Cell>() -> usize {
    match C::EXACT_SIZE {
        1 | 2 | 4 => 16,
        _ => 8,
    }
}

/// The rows of a tile that moves by vectors.
pub(super) const fn height<S: Simd, C: Cell>() -> usize {
    match S::u8s::LEN.checked_div(C::EXACT_SIZE) {
        Some(lanes) if lanes > width::<C>() => width::<C>(),
        Some(lanes) if lanes > LEAST_HEIGHT => lanes,
        _ => LEAST_HEIGHT,
    }
}

#[derive(Clone, Copy)]
pub(super) struct BandTile<'a> {
    /// The first cell of each row.
    pub(super) rows: Run,
    pub(super) top: isize,
    pub(super) strands: &'a [Strand],
    pub(super) sequence: *mut u8,
}

/// # Safety
/// The tile has [`width`] strands, and each crosses [`PLAIN_HEIGHT`] rows from its top. Those
/// cells and their steps lie within a transfer of this direction and cell.
#[inline(never)]
pub(super) unsafe fn move_plainly<C: Cell, const GATHER: bool>(cell: C, tile: BandTile<'_>) {
    for (index, strand) in tile.strands.iter().enumerate() {
        let cells = Run { start: tile.rows.start.wrapping_add(index * cell.size()), ..tile.rows };
        let steps = strand.steps(tile.sequence, cell.size()).skip(tile.top);
        // SAFETY: the caller vouches for these rows of the strand.
        unsafe { run::move_plainly(cell, from_and_to(GATHER, cells, steps), PLAIN_HEIGHT) };
    }
}

/// # Safety
/// The tile has [`width`] strands that cross [`height`] rows from its top, all within a
/// transfer of this direction. Its cells are `C`, which is a lane.
#[inline(always)]
pub(super) unsafe fn move_by_vectors<S: Simd, C: Cell, const GATHER: bool>(
    simd: S,
    tile: BandTile<'_>,
) {
    let shape = (height::<S, C>(), width::<C>());
    // SAFETY: the caller's promise. The vectors' lanes are cells, and divide both sides.
    unsafe {
        if const { C::EXACT_SIZE == 1 } {
            move_squares::<S, u8x16<S>, GATHER>(simd, tile, shape);
        } else if const { C::EXACT_SIZE == 2 && S::u8s::LEN > 32 } {
            move_squares::<S, u16x16<S>, GATHER>(simd, tile, shape);
        } else {
            match C::EXACT_SIZE {
                2 => move_squares::<S, S::u16s, GATHER>(simd, tile, shape),
                4 => move_squares::<S, S::u32s, GATHER>(simd, tile, shape),
                _ => move_squares::<S, S::u64s, GATHER>(simd, tile, shape),
            }
        }
    }
}

/// Moves a tile as squares of one vector's length.
///
/// # Safety
/// The tile has `width` strands that cross `height` rows from its top, all within a
/// transfer of this direction. The lanes of `V` are cells, and their number divides both sides.
#[inline(always)]
unsafe fn move_squares<S: Simd, V: SimdBase<S>, const GATHER: bool>(
    simd: S,
    tile: BandTile<'_>,
    (height, width): (usize, usize),
) {
    for down in (0..height / V::LEN).map(|nth| (nth * V::LEN) as isize) {
        for across in (0..width / V::LEN).map(|nth| nth * V::LEN) {
            let start = tile.rows.at(down).wrapping_add(across * size_of::<V::Element>());
            let square = BandTile {
                rows: Run { start, ..tile.rows },
                top: tile.top + down,
                strands: &tile.strands[across..][..V::LEN],
                ..tile
            };
            // SAFETY: the square lies within the tile.
            unsafe { move_square::<S, V, GATHER>(simd, square) };
        }
    }
}

/// # Safety
/// The tile has `V::LEN` strands that cross so many rows from its top, all within a
/// transfer of this direction. The lanes of `V` are cells.
#[inline(always)]
unsafe fn move_square<S: Simd, V: SimdBase<S>, const GATHER: bool>(simd: S, square: BandTile<'_>) {
    let size = size_of::<V::Element>() as isize;
    // Where a vector of a strand starts, less that strand's origin: if it runs down, and if up.
    let falling = square.sequence.wrapping_offset(square.top * size);
    let rising = square.sequence.wrapping_offset((1 - square.top - V::LEN as isize) * size);
    let mut vectors = [V::splat(simd, Default::default()); MAX_SQUARE];
    // SAFETY: each load and store covers one row or one strand of the square.
    unsafe {
        for (index, strand) in square.strands[..V::LEN].iter().enumerate() {
            vectors[index] = match (GATHER, strand.runs_up) {
                (true, _) => load(simd, square.rows.at(index as isize)),
                (false, false) => load(simd, falling.wrapping_offset(strand.origin * size)),
                (false, true) => {
                    load::<S, V>(simd, rising.wrapping_offset(strand.origin * size)).reverse()
                }
            };
        }
        transpose(&mut vectors);
        for (index, strand) in square.strands[..V::LEN].iter().enumerate() {
            let vector = vectors[index];
            match (GATHER, strand.runs_up) {
                (false, _) => store(square.rows.at(index as isize), vector),
                (true, false) => store(falling.wrapping_offset(strand.origin * size), vector),
                (true, true) => {
                    store(rising.wrapping_offset(strand.origin * size), vector.reverse())
                }
            }
        }
    }
}
