//! One representative for a square's eight rotations and reflections.

use super::cells::Cells;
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
    let least = least_orientation(&square);
    visit_oriented(n, least, &mut |(row, col), (from_row, from_col)| {
        out.row(row)[col].write(square.row(from_row)[from_col]);
    });
    Ok(least)
}

type Cell = (usize, usize);

/// The cell that lands on a given one.
fn source(n: usize, orientation: Orientation, (row, col): Cell) -> Cell {
    let (row, col) = orientation.source((row as u64, col as u64), (n as u64, n as u64));
    (row as usize, col as usize)
}

#[inline(never)]
fn least_orientation(square: &dyn Cells) -> Orientation {
    let n = square.order();
    let cells = |orientation| {
        let sources = (0..n * n).map(move |index| source(n, orientation, (index / n, index % n)));
        sources.map(|(row, col)| square.exact(row, col))
    };
    Orientation::each().min_by(|&this, &that| cells(this).cmp(cells(that))).unwrap_or_default()
}

/// Visits each cell with its source. It goes tile by tile, so that a transposed read stays in cache.
#[inline(never)]
fn visit_oriented(n: usize, orientation: Orientation, visit: &mut dyn FnMut(Cell, Cell)) {
    const TILE: usize = 64;
    for top in (0..n).step_by(TILE) {
        for left in (0..n).step_by(TILE) {
            for row in top..n.min(top + TILE) {
                for col in left..n.min(left + TILE) {
                    visit((row, col), source(n, orientation, (row, col)));
                }
            }
        }
    }
}
