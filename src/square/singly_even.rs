//! Orders 4m + 2, after Strachey: four odd squares, with some columns swapped between the upper
//! and lower halves. The legacy square and MATLAB's differ only in which.

use core::mem;
use core::ops::Range;

use super::pattern::{Pattern, Span, wrap};
use super::siamese::Siamese;
use super::sliding::{self, KeptLine, Sliding};
use super::tiny::{self, tiny_squares};
use crate::kernel::fill::{CellType, Output};
use crate::orientation::Pair;
use crate::{Orientation, Result};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct SinglyEven {
    quarter: Siamese,
    /// The first of the m columns swapped in the left half's middle row. Other rows start at 0.
    middle_start: u64,
    /// The first of the m − 1 columns swapped in the right half.
    right_start: u64,
}

impl SinglyEven {
    pub(super) const fn classic(n: u64) -> Self {
        Self { quarter: Siamese { n: n / 2 }, middle_start: n / 4, right_start: n / 2 + 2 }
    }

    pub(super) const fn matlab(n: u64) -> Self {
        Self { quarter: Siamese { n: n / 2 }, middle_start: 1, right_start: n - n / 4 + 1 }
    }

    /// The swapped columns, as a start and an end, in the half of the row that holds `col`.
    #[inline(always)]
    const fn swapped(self, row: u64, col: u64) -> [u64; 2] {
        let (half, m) = (self.quarter.n, self.quarter.n / 2);
        let left_start = if wrap(row, half) == m { self.middle_start } else { 0 };
        if col < half {
            [left_start, left_start + m]
        } else {
            [self.right_start, self.right_start + m - 1]
        }
    }

    #[inline(always)]
    const fn is_swapped(self, row: u64, col: u64) -> bool {
        let [start, end] = self.swapped(row, col);
        (start <= col) & (col < end)
    }

    /// What a cell adds to the odd square. The quarters come in the order 0 2 / 3 1.
    #[inline(always)]
    const fn base(self, row: u64, col: u64) -> u64 {
        let half = self.quarter.n;
        let is_lower = (row >= half) != self.is_swapped(row, col);
        ((3 * is_lower as u64) ^ (2 * (col >= half) as u64)) * half * half
    }

    #[inline(always)]
    const fn at(self, row: u64, col: u64) -> u64 {
        let half = self.quarter.n;
        self.base(row, col) + self.quarter.at(wrap(row, half), wrap(col, half))
    }

    /// The rows, or the columns, that cut the square into rectangles with one base each. Ascending.
    #[inline(always)]
    fn base_borders(self, of_columns: bool) -> [u64; 8] {
        let (half, m) = (self.quarter.n, self.quarter.n / 2);
        let (middle, right, n) = (self.middle_start, self.right_start, 2 * half);
        if of_columns {
            [0, middle, m, middle + m, half, right, right + m - 1, n]
        } else {
            [0, m, m + 1, half, half + m, half + m + 1, n, n]
        }
    }
}

impl Pattern<1> for SinglyEven {
    const HAS_SHORT_PIECES: bool = true;
    const IS_INLINED: bool = true;

    #[inline(always)]
    fn value(self, row: u64, col: u64) -> u64 {
        self.at(row, col)
    }

    fn cell(self, value: u64) -> Pair {
        let half = self.quarter.n;
        let quarter = (value - 1) / (half * half);
        let (row, col) = self.quarter.cell(value - quarter * half * half);
        let col = if matches!(quarter, 1 | 2) { col + half } else { col };
        let is_lower = (quarter % 2 == 1) != self.is_swapped(row, col);
        (if is_lower { row + half } else { row }, col)
    }

    #[inline(always)]
    fn row_span(self, row: u64, col: u64) -> Span {
        let half = self.quarter.n;
        let inner = self.quarter.row_span(wrap(row, half), wrap(col, half));
        inner.cut(col, [half]).cut(col, self.swapped(row, col))
    }

    #[inline(always)]
    fn column_span(self, row: u64, col: u64) -> Span {
        let (half, m) = (self.quarter.n, self.quarter.n / 2);
        let inner = self.quarter.column_span(wrap(row, half), wrap(col, half));
        inner.cut(row, [half]).cut(wrap(row, half), [m, m + 1])
    }

    #[inline(always)]
    fn fill_whole(
        self,
        orientation: Orientation,
        output: &mut Output<'_, impl CellType>,
    ) -> Option<Result<()>> {
        tiny_squares!(static TINY = |n in 6.., 4| SinglyEven::classic(n));
        if self == Self::classic(2 * self.quarter.n)
            && let Some(filled) = TINY.fill(orientation, output)
        {
            return Some(filled);
        }
        sliding::fill(Lines { square: self, bases: [0; 7], same_bases: 0..0 }, orientation, output)
    }
}

/// A line is the odd square's twice over, plus a base for each of its stretches.
struct Lines {
    square: SinglyEven,
    /// The bases that the kept line has, and the lines that share them.
    bases: [u64; 7],
    same_bases: Range<u64>,
}

impl Lines {
    #[inline(always)]
    fn add_to_both_halves(
        &self,
        kept: &mut KeptLine<'_>,
        position: u64,
        amount: u64,
    ) -> Result<()> {
        kept.add(position, amount)?;
        kept.add(position + self.square.quarter.n, amount)
    }

    /// It runs six or seven times a square.
    #[inline(never)]
    fn rebase<const TRANSPOSED: bool>(&mut self, line: u64, kept: &mut KeptLine<'_>) -> Result<()> {
        let (along, across) =
            (self.square.base_borders(!TRANSPOSED), self.square.base_borders(TRANSPOSED));
        for stretch in 0..self.bases.len() {
            let (row, col) =
                if TRANSPOSED { (along[stretch], line) } else { (line, along[stretch]) };
            let base = self.square.base(row, col);
            let rise = base.wrapping_sub(mem::replace(&mut self.bases[stretch], base));
            if rise != 0 {
                kept.add_to_all(along[stretch]..along[stretch + 1], rise)?;
            }
            if across[stretch] <= line {
                self.same_bases = across[stretch]..across[stretch + 1];
            }
        }
        Ok(())
    }
}

impl Sliding for Lines {
    #[inline(always)]
    fn slope(&self, is_transposed: bool) -> u64 {
        self.square.quarter.slope(is_transposed)
    }

    #[inline(always)]
    fn start<const TRANSPOSED: bool>(&self, kept: &mut KeptLine<'_>) -> Result<()> {
        for position in KeptLine::positions(self.square.quarter.n) {
            let (row, col) = if TRANSPOSED { (position, 0) } else { (0, position) };
            self.add_to_both_halves(kept, position, self.square.quarter.at(row, col))?;
        }
        Ok(())
    }

    #[inline(always)]
    fn mend<const TRANSPOSED: bool>(
        &self,
        line: u64,
        sign: u64,
        kept: &mut KeptLine<'_>,
    ) -> Result<()> {
        let quarter = self.square.quarter;
        quarter.for_each_wrap::<TRANSPOSED>(
            wrap(line, quarter.n),
            #[inline(always)]
            |position, loss| {
                self.add_to_both_halves(kept, position, loss.wrapping_mul(sign).wrapping_neg())
            },
        )
    }

    #[inline(always)]
    fn finish<const TRANSPOSED: bool>(&mut self, line: u64, kept: &mut KeptLine<'_>) -> Result<()> {
        if self.same_bases.contains(&line) { Ok(()) } else { self.rebase::<TRANSPOSED>(line, kept) }
    }
}
