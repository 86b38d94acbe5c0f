//! Moves a tile: a few rows of a few columns of a band.
//!
//! In the matrix, each of the tile's rows is a run of adjacent cells, however slanted the band
//! is. In the sequence, each of its columns is. So it moves by a transposition in registers, with
//! the columns that run up reversed:
//!
//! ```text
//! matrix            registers    transposed    sequence
//! . . . a b c d     a b c d      a e i m       … a e i m …
//! . . e f g h .     e f g h      b f j n       … n j f b …
//! . i j k l . .     i j k l      c g k o       … c g k o …
//! m n o p . . .     m n o p      d h l p       … p l h d …
//! ```

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u16x16, u32x8};

use super::band::Column;
use super::lanes::{load_cells, store_cells};
use super::run::{self, Run};
use crate::kernel::cell::Cell;
use crate::kernel::simd::{MAX_SQUARE, transpose};
use crate::kernel::transfer::from_and_to;
use crate::kernel::tuning::{LEAST_TILE_HEIGHT, PLAIN_TILE_HEIGHT, tile_width as width};

/// The rows of a tile that moves by vectors.
#[inline(always)]
pub(super) const fn height<S: Simd, C: Cell>(_: S) -> usize {
    match S::u8s::LEN.checked_div(C::EXACT_SIZE.next_power_of_two()) {
        Some(lanes) if lanes > width(C::EXACT_SIZE) => width(C::EXACT_SIZE),
        Some(lanes) if lanes > LEAST_TILE_HEIGHT => lanes,
        _ => LEAST_TILE_HEIGHT,
    }
}

#[derive(Clone, Copy)]
pub(super) struct BandTile<'a> {
    /// The first cell of each row.
    pub(super) rows: Run,
    pub(super) top: isize,
    pub(super) columns: &'a [Column],
    pub(super) sequence: *mut u8,
}

/// Moves what each column has of the `height` rows from the tile's top. So the tile may be ragged.
///
/// # Safety
/// The columns' cells and their steps lie within a transfer of this direction and cell.
#[inline(never)]
pub(super) unsafe fn move_plainly(
    cell: impl Cell,
    is_gather: bool,
    tile: BandTile<'_>,
    height: isize,
) {
    for (index, column) in tile.columns.iter().enumerate() {
        let (top, bottom) = (column.top.max(tile.top), column.bottom.min(tile.top + height));
        if top >= bottom {
            continue;
        }
        let start = tile.rows.at(top - tile.top).wrapping_add(index * cell.size());
        let steps = column.steps(tile.sequence, cell.size()).skip(top);
        let runs = from_and_to(is_gather, Run { start, ..tile.rows }, steps);
        // SAFETY: the column crosses these rows.
        unsafe {
            match (bottom - top) as usize {
                // Unrolled in full, it is up to twice as fast where rows alias.
                PLAIN_TILE_HEIGHT => run::move_plainly(cell, runs, PLAIN_TILE_HEIGHT),
                len => run::move_plainly(cell, runs, len),
            };
        }
    }
}

/// # Safety
/// The tile has [`width`] columns that cross [`height`] rows from its top, all within a
/// transfer of this direction. Its cells are `C`, which is a lane.
#[inline(always)]
pub(super) unsafe fn move_by_vectors<S: Simd, C: Cell, const GATHER: bool>(
    simd: S,
    tile: BandTile<'_>,
) {
    let shape = (height::<S, C>(simd), width(C::EXACT_SIZE));
    // SAFETY: the caller's promise. The vectors' lanes are cells, and divide both sides.
    unsafe {
        if const { C::EXACT_SIZE == 1 } {
            move_squares::<S, u8x16<S>, C, GATHER>(simd, tile, shape);
        } else if const { C::EXACT_SIZE == 2 && S::u8s::LEN > 32 } {
            move_squares::<S, u16x16<S>, C, GATHER>(simd, tile, shape);
        } else {
            match C::EXACT_SIZE {
                2 => move_squares::<S, S::u16s, C, GATHER>(simd, tile, shape),
                3 => move_squares::<S, u32x8<S>, C, GATHER>(simd, tile, shape),
                4 => move_squares::<S, S::u32s, C, GATHER>(simd, tile, shape),
                _ => move_squares::<S, S::u64s, C, GATHER>(simd, tile, shape),
            }
        }
    }
}

/// Moves a tile as squares of one vector's length.
///
/// # Safety
/// The tile has `width` columns that cross `height` rows from its top, all within a
/// transfer of this direction. The lanes of `V` are cells, and their number divides both sides.
#[inline(always)]
unsafe fn move_squares<S: Simd, V: SimdBase<S>, C: Cell, const GATHER: bool>(
    simd: S,
    tile: BandTile<'_>,
    (height, width): (usize, usize),
) {
    for down in (0..height / V::LEN).map(|nth| (nth * V::LEN) as isize) {
        for across in (0..width / V::LEN).map(|nth| nth * V::LEN) {
            let start = tile.rows.at(down).wrapping_add(across * C::EXACT_SIZE);
            let square = BandTile {
                rows: Run { start, ..tile.rows },
                top: tile.top + down,
                columns: &tile.columns[across..][..V::LEN],
                ..tile
            };
            // SAFETY: the square lies within the tile.
            unsafe { move_square::<S, V, C, GATHER>(simd, square) };
        }
    }
}

/// # Safety
/// The tile has `V::LEN` columns that cross so many rows from its top, all within a
/// transfer of this direction. The lanes of `V` are cells.
#[inline(always)]
unsafe fn move_square<S: Simd, V: SimdBase<S>, C: Cell, const GATHER: bool>(
    simd: S,
    square: BandTile<'_>,
) {
    let size = C::EXACT_SIZE as isize;
    // Where a vector of a column starts, less that column's origin: if it runs down, and if up.
    let falling = square.sequence.wrapping_offset(square.top * size);
    let rising = square.sequence.wrapping_offset((1 - square.top - V::LEN as isize) * size);
    // Each gives a vector's lowest address, and whether it lies backwards.
    let row = |index: usize| (square.rows.at(index as isize), false);
    let steps = |&Column { origin, runs_up, .. }: &Column| match runs_up {
        true => (rising.wrapping_offset(origin * size), true),
        false => (falling.wrapping_offset(origin * size), false),
    };
    let mut vectors = [V::splat(simd, Default::default()); MAX_SQUARE];
    // SAFETY: each load and store covers one row or one column of the square.
    unsafe {
        for (index, column) in square.columns[..V::LEN].iter().enumerate() {
            let (start, is_reversed) = if GATHER { row(index) } else { steps(column) };
            let vector = load_cells::<S, V, C>(simd, start);
            vectors[index] = if is_reversed { vector.reverse() } else { vector };
        }
        transpose(&mut vectors);
        for (index, column) in square.columns[..V::LEN].iter().enumerate() {
            match if GATHER { steps(column) } else { row(index) } {
                (start, false) => store_cells::<S, V, C>(start, vectors[index]),
                (start, true) => store_cells::<S, V, C>(start, vectors[index].reverse()),
            }
        }
    }
}
