//! One representative for a square's eight rotations and reflections.

use super::order_of;
use crate::kernel::sums::are_whole;
use crate::{Element, Error, Grid, GridMut, Orientation, Result};

/// Writes a square in Frénicle's standard form, and returns the orientation that gave it.
///
/// That is the least of its eight rotations and reflections, read row by row. With distinct
/// values the smallest corner is at the top left, and its right neighbour is smaller than the
/// one below it. Two squares are equal up to symmetry just when their standard forms are equal.
///
/// Fails with [`Error::Shape`] unless both grids are squares of one order, and with
/// [`Error::NotInteger`].
pub fn standard_form<T: Element>(
    square: Grid<'_, T>,
    mut out: GridMut<'_, T>,
) -> Result<Orientation> {
    let n = order_of(square)?;
    if out.shape() != (n, n) {
        return Err(Error::Shape);
    }
    if T::IS_FLOAT && !(0..n).all(|row| are_whole(square.row(row))) {
        return Err(Error::NotInteger);
    }
    let cell = |orientation, row, col| oriented_cell(square, orientation, row, col);
    let least = least_orientation(n, &|orientation, row, col| cell(orientation, row, col).exact());

    // Tile by tile, so that a transposed read stays in cache.
    const TILE: usize = 64;
    for top in (0..n).step_by(TILE) {
        for left in (0..n).step_by(TILE) {
            for row in top..n.min(top + TILE) {
                for (col, slot) in out.row(row).iter_mut().enumerate().skip(left).take(TILE) {
                    slot.write(cell(least, row, col));
                }
            }
        }
    }
    Ok(least)
}

#[inline(never)]
fn least_orientation(n: usize, cell: &dyn Fn(Orientation, usize, usize) -> i128) -> Orientation {
    let cells = |orientation| (0..n * n).map(move |index| cell(orientation, index / n, index % n));
    Orientation::each().min_by(|&this, &that| cells(this).cmp(cells(that))).unwrap_or_default()
}

/// Out of line, or the copy above is compiled for every orientation of every type.
#[inline(never)]
fn oriented_cell<T: Copy>(
    square: Grid<'_, T>,
    orientation: Orientation,
    row: usize,
    col: usize,
) -> T {
    let n = square.shape().0 as u64;
    let (row, col) = orientation.source((row as u64, col as u64), (n, n));
    square.row(row as usize)[col as usize]
}
