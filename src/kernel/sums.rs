//! Exact sums of the lines of a matrix, in one pass over it.

use std::array;

use super::dispatch;
use crate::memory::try_vec;
use crate::{Element, Error, Grid, Result};

/// Rows added at once. Column totals are loaded and stored once for them all.
const ROWS_AT_ONCE: usize = 4;

/// A running total for each of some lines, kept as limbs so that it can't wrap.
pub(crate) struct Totals {
    /// The low limbs, then the high limbs.
    limbs: Vec<i64>,
}

impl Totals {
    fn new(lines: usize) -> Result<Self> {
        Ok(Self { limbs: try_vec(0, 2 * lines)? })
    }

    fn halves(&mut self) -> (&mut [i64], &mut [i64]) {
        let lines = self.limbs.len() / 2;
        self.limbs.split_at_mut(lines)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = i128> + Clone {
        let (low, high) = self.limbs.split_at(self.limbs.len() / 2);
        low.iter().zip(high).map(|(&low, &high)| i128::from(low) + (i128::from(high) << 32))
    }

    /// Adds `rows` to the lines from `first_line` on. Returns each row's own sum, as limbs.
    /// Fails with [`Error::NotInteger`].
    #[inline(never)]
    fn add<T: Element, const ROWS: usize>(
        &mut self,
        first_line: usize,
        rows: [&[T]; ROWS],
    ) -> Result<[[i64; ROWS]; 2]> {
        let (low, high) = self.halves();
        let lines = first_line..first_line + rows[0].len();
        let (low, high) = (&mut low[lines.clone()], &mut high[lines]);
        dispatch(
            #[inline(always)]
            move || {
                for row in rows {
                    if !are_whole(row) {
                        return Err(Error::NotInteger);
                    }
                }
                let high = if T::IS_WIDE { add_limb::<T, ROWS, 1>(high, rows) } else { [0; ROWS] };
                Ok([add_limb::<T, ROWS, 0>(low, rows), high])
            },
        )
    }

    fn set<const LINES: usize>(&mut self, first_line: usize, [low, high]: [[i64; LINES]; 2]) {
        self.halves().0[first_line..][..LINES].copy_from_slice(&low);
        self.halves().1[first_line..][..LINES].copy_from_slice(&high);
    }
}

#[inline(always)]
fn add_limb<T: Element, const ROWS: usize, const LIMB: usize>(
    totals: &mut [i64],
    rows: [&[T]; ROWS],
) -> [i64; ROWS] {
    let len = totals.len();
    let rows: [&[T]; ROWS] = array::from_fn(|row| &rows[row][..len]);
    let mut row_sums = [0i64; ROWS];
    for col in 0..len {
        let mut column = 0;
        for (sum, row) in row_sums.iter_mut().zip(rows) {
            let limb = row[col].limbs()[LIMB];
            *sum += limb;
            column += limb;
        }
        totals[col] += column;
    }
    row_sums
}

/// The sums of the rows and of the columns. Fails with [`Error::NotInteger`].
pub(crate) fn rows_and_columns<T: Element>(grid: Grid<'_, T>) -> Result<[Totals; 2]> {
    let (rows, cols) = grid.shape();
    let (mut row_totals, mut column_totals) = (Totals::new(rows)?, Totals::new(cols)?);
    let grouped = rows - rows % ROWS_AT_ONCE;
    for first in (0..grouped).step_by(ROWS_AT_ONCE) {
        let group: [_; ROWS_AT_ONCE] = array::from_fn(|row| grid.row(first + row));
        row_totals.set(first, column_totals.add(0, group)?);
    }
    for row in grouped..rows {
        row_totals.set(row, column_totals.add(0, [grid.row(row)])?);
    }
    Ok([row_totals, column_totals])
}

/// Has no early exit, so that it vectorises.
#[inline(always)]
pub(crate) fn are_whole<T: Element>(cells: &[T]) -> bool {
    let mut all = true;
    for cell in cells {
        all &= cell.is_whole();
    }
    all
}

/// The sums of a square's wrapping diagonals: those that run down and right, then down and left.
/// Diagonal k lies k columns to the right of the main one.
pub(crate) fn wrapped_diagonals<T: Element>(grid: Grid<'_, T>) -> Result<[Totals; 2]> {
    let n = grid.shape().0;
    let mut families = [Totals::new(n)?, Totals::new(n)?];
    for row in 0..n {
        for (totals, main_col) in families.iter_mut().zip([row, n - 1 - row]) {
            let (wrapped, ahead) = grid.row(row).split_at(main_col);
            totals.add(0, [ahead])?;
            totals.add(ahead.len(), [wrapped])?;
        }
    }
    Ok(families)
}
