//! Line sums, and the line to blame when they differ.

use super::cells::Cells;
use crate::kernel::sums::{self, Room, Sum, Totals};
use crate::kernel::tuning::{IS_TUNED, MAX_ORDER_LINE_BY_LINE};
use crate::memory::try_with_capacity;
use crate::{Element, Error, Grid, Properties, Result};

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
    /// Half of a row: twice the row, and 1 more for the right half.
    HalfRow(usize),
    /// Half of a column: twice the column, and 1 more for the lower half.
    HalfColumn(usize),
    /// A diagonal that turns back halfway, with wrapping. 4k and 4k + 1 have both ends in column
    /// k, and point right and left. 4k + 2 and 4k + 3 have them in row k, and point down and up.
    BentDiagonal(usize),
    /// A 2×2 block, with wrapping. Its top left cell is at this offset: row × n + column.
    Block(usize),
}

impl Line {
    pub(super) fn is_diagonal(self) -> bool {
        matches!(self, Self::Diagonal(_) | Self::Antidiagonal(_))
    }

    /// How many cells it has in a square of order `n`.
    pub(crate) fn len(self, n: usize) -> usize {
        match self {
            Self::HalfRow(_) | Self::HalfColumn(_) => n / 2,
            Self::Block(_) => 4,
            _ => n,
        }
    }

    pub(super) fn values(self, square: &dyn Cells) -> impl ExactSizeIterator<Item = i128> {
        (0..self.len(square.order())).map(move |along| self.value(square, along))
    }

    #[inline(never)]
    fn value(self, square: &dyn Cells, along: usize) -> i128 {
        let (row, col) = self.cell(square.order(), along);
        square.exact(row, col)
    }

    /// The row and column of its cell number `along`, in a square of order `n`.
    #[inline]
    pub(crate) fn cell(self, n: usize, along: usize) -> (usize, usize) {
        let (row, col) = match self {
            Self::Row(row) => (row, along),
            Self::Column(col) => (along, col),
            Self::Diagonal(shift) => (along, shift + along),
            Self::Antidiagonal(shift) => (along, shift + n - 1 - along),
            Self::HalfRow(index) => (index / 2, index % 2 * n / 2 + along),
            Self::HalfColumn(index) => (index % 2 * n / 2 + along, index / 2),
            Self::BentDiagonal(index) => {
                let depth = along.min(n - 1 - along);
                let across = index / 4 + if index % 2 == 0 { depth } else { n - depth };
                if index % 4 < 2 { (along, across) } else { (across, along) }
            }
            Self::Block(offset) => (offset / n + along / 2, offset % n + along % 2),
        };
        let wrapped = |at: usize| if at < n { at } else { at - n };
        (wrapped(row), wrapped(col))
    }
}

/// A line that keeps a square from having a property.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LineFault {
    /// Which line.
    pub line: Line,
    /// The sum of its cells.
    pub sum: i128,
    /// Empty where that sum should be the square's line sum. Otherwise the property whose own test
    /// it fails: `BIMAGIC` for its squares, `TRIMAGIC` for its cubes, `MULTIPLICATIVE` or `FRANKLIN`.
    pub property: Properties,
}

/// Whether the rows, the columns and the two main diagonals have one sum.
#[inline(always)]
pub(super) fn all_agree<T: Element>(square: Grid<'_, T>) -> Result<bool> {
    let order = square.shape().0;
    let [diagonal, antidiagonal] = diagonals(square);
    let expected = diagonal.exact();
    if IS_TUNED && antidiagonal.exact() == expected && order > MAX_ORDER_LINE_BY_LINE {
        return totals_agree(square, diagonal);
    }
    if T::IS_FLOAT && !(0..order).all(|row| sums::are_whole(square.row(row))) {
        return Err(Error::NotInteger);
    }
    if antidiagonal.exact() != expected {
        return Ok(false);
    }
    for line in 0..order {
        let (mut row, mut column) = (Sum::default(), Sum::default());
        for along in 0..order {
            row += square.row(line)[along];
            column += square.row(along)[line];
        }
        if row.exact() != expected || column.exact() != expected {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Out of line, so that tiny squares don't pay for its stack.
#[inline(never)]
fn totals_agree<T: Element>(square: Grid<'_, T>, expected: Sum) -> Result<bool> {
    let mut room = Room::new();
    let [rows, columns] = sums::rows_and_columns(square, &mut room)?;
    Ok(rows.all_equal::<T>(expected) && columns.all_equal::<T>(expected))
}

#[inline(always)]
fn diagonals<T: Element>(square: Grid<'_, T>) -> [Sum; 2] {
    let (order, mut sums) = (square.shape().0, [Sum::default(); 2]);
    for row in 0..order {
        sums[0] += square.row(row)[row];
        sums[1] += square.row(row)[order - 1 - row];
    }
    sums
}

/// The sums of the rows, the columns and the two main diagonals.
pub(super) struct LineSums<'a> {
    order: usize,
    rows: Totals<'a>,
    columns: Totals<'a>,
    diagonals: [i128; 2],
}

impl<'a> LineSums<'a> {
    pub(super) fn new<T: Element>(square: Grid<'_, T>, room: &'a mut Room) -> Result<Self> {
        let [rows, columns] = sums::rows_and_columns(square, room)?;
        Ok(Self {
            order: square.shape().0,
            rows,
            columns,
            diagonals: diagonals(square).map(Sum::exact),
        })
    }

    /// The sum that most rows and columns have, so that one wrong cell is blamed on its own row.
    /// The diagonals break a tie.
    #[inline(never)]
    pub(super) fn commonest(&self) -> Result<i128> {
        if self.first_fault(self.diagonals[0]).is_none() {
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

    #[inline(never)]
    pub(super) fn first_fault(&self, expected: i128) -> Option<LineFault> {
        first_fault(self.rows.iter(), expected, Line::Row)
            .or_else(|| first_fault(self.columns.iter(), expected, Line::Column))
            .or_else(|| first_fault([self.diagonals[0]], expected, Line::Diagonal))
            .or_else(|| first_fault([self.diagonals[1]], expected, Line::Antidiagonal))
    }
}

/// The first wrapping diagonal whose sum isn't `expected`.
pub(super) fn first_wrapped_fault(
    [diagonals, antidiagonals]: [Totals<'_>; 2],
    expected: i128,
) -> Option<LineFault> {
    first_fault(diagonals.iter(), expected, Line::Diagonal)
        .or_else(|| first_fault(antidiagonals.iter(), expected, Line::Antidiagonal))
}

#[inline(never)]
fn first_fault(
    sums: impl IntoIterator<Item = i128>,
    expected: i128,
    line: fn(usize) -> Line,
) -> Option<LineFault> {
    let (index, sum) = sums.into_iter().enumerate().find(|&(_, sum)| sum != expected)?;
    Some(LineFault { line: line(index), sum, property: Properties::empty() })
}
