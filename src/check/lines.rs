//! Line sums, and the line to blame when they differ.

use crate::kernel::sums::{self, Totals};
use crate::memory::try_with_capacity;
use crate::{Element, Grid, Result};

/// A line of a square. All count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Line {
    /// A row.
    Row(usize),
    /// A column.
    Column(usize),
    /// The diagonal from the top left corner, shifted right by this many columns, with wrapping.
    Diagonal(usize),
    /// The diagonal from the top right corner, shifted right by this many columns, with wrapping.
    Antidiagonal(usize),
}

impl Line {
    pub(super) fn is_diagonal(self) -> bool {
        matches!(self, Self::Diagonal(_) | Self::Antidiagonal(_))
    }
}

/// A line whose sum isn't the square's line sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LineFault {
    /// Which line.
    pub line: Line,
    /// Its sum.
    pub sum: i128,
}

/// The sums of the rows, the columns and the two main diagonals.
pub(super) struct LineSums {
    order: usize,
    rows: Totals,
    columns: Totals,
    diagonals: [i128; 2],
}

impl LineSums {
    pub(super) fn new<T: Element>(square: Grid<'_, T>) -> Result<Self> {
        let order = square.shape().0;
        let [rows, columns] = sums::rows_and_columns(square)?;
        let mut diagonals = [0; 2];
        for row in 0..order {
            diagonals[0] += square.row(row)[row].exact();
            diagonals[1] += square.row(row)[order - 1 - row].exact();
        }
        Ok(Self { order, rows, columns, diagonals })
    }

    pub(super) fn all_agree(&self) -> bool {
        self.first_fault(self.diagonals[0]).is_none()
    }

    /// The sum that most rows and columns have, so that one wrong cell is blamed on its own row.
    /// The diagonals break a tie.
    pub(super) fn commonest(&self) -> Result<i128> {
        if self.all_agree() {
            return Ok(self.diagonals[0]);
        }
        let mut sums = try_with_capacity(2 * self.order)?;
        sums.extend(self.rows.iter().chain(self.columns.iter()));
        sums.sort_unstable();
        let votes = |run: &&[i128]| {
            (run.len(), self.diagonals.iter().filter(|&&diagonal| diagonal == run[0]).count())
        };
        Ok(sums.chunk_by(i128::eq).max_by_key(votes).map_or(0, |run| run[0]))
    }

    pub(super) fn first_fault(&self, expected: i128) -> Option<LineFault> {
        first_fault(self.rows.iter(), expected, Line::Row)
            .or_else(|| first_fault(self.columns.iter(), expected, Line::Column))
            .or_else(|| first_fault([self.diagonals[0]], expected, Line::Diagonal))
            .or_else(|| first_fault([self.diagonals[1]], expected, Line::Antidiagonal))
    }
}

/// The first wrapping diagonal whose sum isn't `expected`.
pub(super) fn first_wrapped_fault<T: Element>(
    square: Grid<'_, T>,
    expected: i128,
) -> Result<Option<LineFault>> {
    let [diagonals, antidiagonals] = sums::wrapped_diagonals(square)?;
    Ok(first_fault(diagonals.iter(), expected, Line::Diagonal)
        .or_else(|| first_fault(antidiagonals.iter(), expected, Line::Antidiagonal)))
}

fn first_fault(
    sums: impl IntoIterator<Item = i128>,
    expected: i128,
    line: fn(usize) -> Line,
) -> Option<LineFault> {
    let (index, sum) = sums.into_iter().enumerate().find(|&(_, sum)| sum != expected)?;
    Some(LineFault { line: line(index), sum })
}
