//! Why a problem has no solution.

use std::fmt;

use super::rules::Rules;
use crate::{Error, Line, Properties};

/// Why there is no solution. Rows and columns count from 0, in the text too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Reason {
    /// The `value` in a given cell isn't one of the numbers.
    NotAmongNumbers { row: usize, col: usize, value: i64 },
    /// The `value` in a given cell is used more often than the numbers allow.
    UsedTooOften { row: usize, col: usize, value: i64 },
    /// A full `line` adds up to `actual`, and not to `sum`.
    WrongSum { line: Line, actual: i64, sum: i64 },
    /// The numbers that are left are too small or too large to bring `line` to `sum`.
    OutOfReach { line: Line, sum: i64 },
    /// The `order` doesn't divide the `total` of the n² numbers.
    IndivisibleTotal { total: i128, order: usize },
    /// The n² numbers make every line add up to `actual`, and not to the `sum` that was set.
    SumMismatch { actual: i64, sum: i64 },
    /// No choice of as many numbers as a line holds adds up to `sum`.
    ImpossibleSum { sum: i64 },
    /// An `order` of the form 4k + 2 has no pandiagonal or associative square over these numbers.
    SinglyEven { order: usize },
    /// Opposite cells must add up to `pair_sum`, and this cell and its opposite can't.
    NoOpposite { row: usize, col: usize, pair_sum: i64 },
    /// Opposite cells must all have one sum, and the numbers don't pair off in that way.
    Unpaired,
    /// The search ruled out every way to fill the grid.
    Exhausted,
    /// Whatever the blanks hold, these `lines` can't all have the sum. Without any one of them, the
    /// others can.
    Clash { lines: LineSet },
    /// The lines can have their sum only with fractions.
    NotWhole,
    /// The lines force `value` into a blank, and it isn't positive, or is a given.
    ForcedValue { row: usize, col: usize, value: i64 },
    /// The lines leave two blanks, each as its row and column, no two different positive numbers
    /// that aren't givens.
    ForcedPair { first: (usize, usize), second: (usize, usize) },
    /// Opposite cells must add up to `pair_sum`, so the centre must be half of that, and can't.
    NoCentre { pair_sum: i64 },
    /// 4 doesn't divide the `order`, so no square of it is most-perfect or Franklin.
    NotDoublyEven { order: usize },
    /// The rules want so many `cells` to have their share of `sum`, which isn't a whole number.
    FractionalShare { cells: usize, sum: i64 },
    /// Two cells, each as its row and column, must add up to `pair_sum` and can't.
    NoPair { first: (usize, usize), second: (usize, usize), pair_sum: i64 },
}

impl Reason {
    /// A `cell` of a square of `order` doesn't fit `pair_sum`. The centre is its own opposite.
    pub(super) fn unpaired(cell: usize, order: usize, pair_sum: i64) -> Self {
        if 2 * cell + 1 == order * order {
            Self::NoCentre { pair_sum }
        } else {
            Self::NoOpposite { row: cell / order, col: cell % order, pair_sum }
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NotAmongNumbers { row, col, value } => {
                write!(f, "the {value} at row {row}, column {col} is not one of the numbers")
            }
            Self::UsedTooOften { row, col, value } => write!(
                f,
                "the {value} at row {row}, column {col} is used more often than the numbers allow"
            ),
            Self::WrongSum { line, actual, sum } => {
                write!(f, "{} adds up to {actual}, not {sum}", describe(line))
            }
            Self::OutOfReach { line, sum } => {
                let line = describe(line);
                write!(f, "{line} cannot add up to {sum} with the numbers that are left")
            }
            Self::IndivisibleTotal { total, order } => {
                write!(f, "the numbers total {total}, which {order} rows cannot share equally")
            }
            Self::SumMismatch { actual, sum } => {
                write!(f, "these numbers make every line add up to {actual}, not {sum}")
            }
            Self::ImpossibleSum { sum } => write!(f, "no line of these numbers adds up to {sum}"),
            Self::SinglyEven { order } => write!(
                f,
                "order {order} is of the form 4k+2, \
                 so no square of these numbers is pandiagonal or associative"
            ),
            Self::NoOpposite { row, col, pair_sum } => write!(
                f,
                "the cell at row {row}, column {col} and the one opposite it through the centre \
                 must add up to {pair_sum}, and cannot"
            ),
            Self::NoCentre { pair_sum } => write!(
                f,
                "the centre must be half of {pair_sum}, which is the sum of the cells on either \
                 side of it, and cannot"
            ),
            Self::NotDoublyEven { order } => write!(
                f,
                "4 does not divide the order {order}, so no square is most-perfect or Franklin"
            ),
            Self::FractionalShare { cells, sum } => write!(
                f,
                "groups of {cells} cells must have their share of the sum {sum}, \
                 which is not a whole number"
            ),
            Self::NoPair { first: (row, col), second: (other_row, other_col), pair_sum } => write!(
                f,
                "the cells at row {row}, column {col} and row {other_row}, column {other_col} \
                 must add up to {pair_sum}, and cannot"
            ),
            Self::Unpaired => f.write_str(
                "cells opposite each other through the centre must all have one sum, \
                 and the numbers do not pair off in that way",
            ),
            Self::Exhausted => f.write_str("the search ruled out every way to fill the grid"),
            Self::Clash { lines } => {
                f.write_str("these lines cannot all have the sum")?;
                let marks = std::iter::once(':').chain(std::iter::repeat(';'));
                marks
                    .zip(lines.iter())
                    .try_for_each(|(mark, it)| write!(f, "{mark} {}", describe(it)))
            }
            Self::NotWhole => f.write_str("the lines can have their sum only with fractions"),
            Self::ForcedValue { row, col, value } => {
                let fault = if value > 0 { "is already given" } else { "is not positive" };
                write!(f, "the cell at row {row}, column {col} must be {value}, which {fault}")
            }
            Self::ForcedPair { first: (row, col), second: (other_row, other_col) } => write!(
                f,
                "the lines leave no two new and different positive numbers for the cells at \
                 row {row}, column {col} and row {other_row}, column {other_col}"
            ),
        }
    }
}

fn describe(line: Line) -> String {
    match line {
        Line::Row(row) => format!("row {row}"),
        Line::Column(col) => format!("column {col}"),
        Line::Diagonal(0) => "the diagonal from the top left".into(),
        Line::Antidiagonal(0) => "the diagonal from the top right".into(),
        Line::Diagonal(col) => format!("the diagonal down and right from row 0, column {col}"),
        Line::Antidiagonal(shift) => {
            format!("the diagonal down and left from row 0, column {}", shift - 1)
        }
        Line::HalfRow(at) => format!("the {} half of row {}", ["left", "right"][at % 2], at / 2),
        Line::HalfColumn(at) => {
            format!("the {} half of column {}", ["upper", "lower"][at % 2], at / 2)
        }
        Line::BentDiagonal(at) => format!(
            "the bent diagonal that points {} from the ends of {} {}",
            ["right", "left", "down", "up"][at % 4],
            ["column", "row"][at % 4 / 2],
            at / 4
        ),
        Line::Block(at) => format!("the 2×2 block that starts at cell {at} in reading order"),
    }
}

/// Some lines of a square.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct LineSet {
    order: u8,
    /// A bit for each line's number.
    bits: [u64; 8],
}

impl LineSet {
    /// The largest order whose lines all fit.
    pub(super) const MAX_ORDER: usize = 128;

    pub(super) fn of(rules: Rules, members: impl Iterator<Item = usize>) -> Self {
        let mut bits = [0; _];
        members.for_each(|line| bits[line / 64] |= 1 << (line % 64));
        Self { order: rules.order as u8, bits }
    }

    /// The rows, then the columns, then the diagonals.
    pub fn iter(&self) -> impl Iterator<Item = Line> + use<> {
        let (rules, bits) = (Rules::new(self.order.into(), Properties::PANDIAGONAL), self.bits);
        let members = rules.groups().filter(move |line| bits[line / 64] >> (line % 64) & 1 == 1);
        members.map(move |line| rules.line_name(line))
    }
}

impl fmt::Debug for LineSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

/// A result, or the proof that there is none.
pub(super) type Verdict<T> = Result<T, Reason>;

/// A result, a proof that there is none, or a failure.
pub(super) type Outcome<T> = Result<T, Stop>;

/// What ends a procedure early: a proof, or a failure.
pub(super) enum Stop {
    Hopeless(Reason),
    Failed(Error),
}

impl Stop {
    /// Tells the two apart, since a proof is an answer and not an error.
    pub(super) fn sort<T>(outcome: Result<T, Self>) -> crate::Result<Verdict<T>> {
        match outcome {
            Ok(value) => Ok(Ok(value)),
            Err(Self::Hopeless(reason)) => Ok(Err(reason)),
            Err(Self::Failed(error)) => Err(error),
        }
    }
}

impl From<Reason> for Stop {
    fn from(reason: Reason) -> Self {
        Self::Hopeless(reason)
    }
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}
