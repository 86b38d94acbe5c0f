//! Odd orders: start in the middle of the top row, go up and right, and drop down when blocked.

use super::pattern::{Pattern, Polynomial, Span, wrap};
use super::sliding::{self, KeptLine, Sliding};
use super::tiny::{self, tiny_squares};
use crate::kernel::fill::{CellType, Output};
use crate::kernel::tuning::MAX_SLIDING_ODD_ORDER;
use crate::orientation::Pair;
use crate::{Orientation, Result};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Siamese {
    pub(super) n: u64,
}

impl Siamese {
    /// The two digits, in base n, of a cell's value less 1.
    #[inline(always)]
    const fn digits(self, row: u64, col: u64) -> Pair {
        let n = self.n;
        let diagonal = wrap(row + col, n);
        (wrap(diagonal + n.div_ceil(2), n), wrap(diagonal + col + 1, n))
    }

    #[inline(always)]
    pub(super) const fn at(self, row: u64, col: u64) -> u64 {
        let (high, low) = self.digits(row, col);
        self.n * high + low + 1
    }

    /// The cells of a line where a digit has wrapped since the line before, and what each lost.
    #[inline(always)]
    pub(super) fn for_each_wrap<const TRANSPOSED: bool>(
        self,
        line: u64,
        mut visit: impl FnMut(u64, u64) -> Result<()>,
    ) -> Result<()> {
        let n = self.n;
        visit(wrap(n / 2 + n - line, n), n * n)?;
        if TRANSPOSED {
            // From column to column the low digit steps by 2, so it wraps to 0 and to 1.
            let zero = n - 1 - wrap(2 * line, n);
            visit(zero, n)?;
            visit(wrap(zero + 1, n), n)
        } else {
            visit((n - 1 - line + line % 2 * n) / 2, n)
        }
    }
}

impl Pattern<1> for Siamese {
    const IS_INLINED: bool = true;

    #[inline(always)]
    fn value(self, row: u64, col: u64) -> u64 {
        self.at(row, col)
    }

    fn cell(self, value: u64) -> Pair {
        let n = self.n;
        let (high, low) = ((value - 1) / n, (value - 1) % n);
        let diagonal = wrap(high + n / 2, n);
        let col = wrap(low + n - 1 - diagonal, n);
        (wrap(diagonal + n - col, n), col)
    }

    #[inline(always)]
    fn row_span(self, row: u64, col: u64) -> Span {
        let (high, low) = self.digits(row, col);
        Span::within(high, self.n)
            .and(Span::within(low, self.n).at_slope(2))
            .of(Polynomial::Slope(self.n + 2))
    }

    #[inline(always)]
    fn column_span(self, row: u64, col: u64) -> Span {
        let (high, low) = self.digits(row, col);
        Span::within(high, self.n).and(Span::within(low, self.n)).of(Polynomial::Slope(self.n + 1))
    }

    #[inline(always)]
    fn fill_whole(
        self,
        orientation: Orientation,
        output: &mut Output<'_, impl CellType>,
    ) -> Option<Result<()>> {
        tiny_squares!(static TINY = |n in 1.., 2| Siamese { n });
        match TINY.fill(orientation, output) {
            None if self.n <= MAX_SLIDING_ODD_ORDER => sliding::fill(self, orientation, output),
            filled => filled,
        }
    }
}

impl Sliding for Siamese {
    #[inline(always)]
    fn slope(&self, is_transposed: bool) -> u64 {
        self.n + 1 + u64::from(is_transposed)
    }

    #[inline(always)]
    fn start<const TRANSPOSED: bool>(&self, kept: &mut KeptLine<'_>) -> Result<()> {
        for position in KeptLine::positions(self.n) {
            kept.add(
                position,
                if TRANSPOSED { self.at(position, 0) } else { self.at(0, position) },
            )?;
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
        self.for_each_wrap::<TRANSPOSED>(
            line,
            #[inline(always)]
            |position, loss| kept.add(position, loss.wrapping_mul(sign).wrapping_neg()),
        )
    }
}
