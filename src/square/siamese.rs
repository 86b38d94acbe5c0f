//! Odd orders: start in the middle of the top row, go up and right, and drop down when blocked.

use super::pattern::{Form, Pattern, Span, wrap};
use crate::orientation::Pair;

#[derive(Clone, Copy)]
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

    /// Where along a row, or a column, the high digit is 0, and where the low digit is.
    #[inline(always)]
    pub(super) fn wraps(self, line: u64, is_column: bool) -> Pair {
        let n = self.n;
        let low =
            if is_column { n - 1 - wrap(2 * line, n) } else { (n - 1 - line + line % 2 * n) / 2 };
        (wrap(n / 2 + n - line, n), low)
    }
}

impl Pattern<1> for Siamese {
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
            .of(Form::Slope(self.n + 2))
    }

    #[inline(always)]
    fn column_span(self, row: u64, col: u64) -> Span {
        let (high, low) = self.digits(row, col);
        Span::within(high, self.n).and(Span::within(low, self.n)).of(Form::Slope(self.n + 1))
    }
}
