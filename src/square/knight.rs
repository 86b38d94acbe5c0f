//! Pandiagonal squares of odd order, by knight's moves.
//!
//! In base n, a value less 1 has the digits 2r + c and 2r − c, modulo n. Along a diagonal one of
//! them steps by 3. Where 3 divides n it then meets only every third digit, so the digits are
//! shuffled in threes until each such class has the same sum. That takes three lanes.

use super::pattern::{Pattern, Span, wrap};
use crate::orientation::Pair;

/// `LANES` is 3 where 3 divides n, and otherwise 1.
#[derive(Clone, Copy)]
pub(super) struct Knight<const LANES: usize> {
    pub(super) n: u64,
}

impl<const LANES: usize> Knight<LANES> {
    #[inline(always)]
    fn digits(self, row: u64, col: u64) -> Pair {
        let (n, twice_row) = (self.n, wrap(2 * row, self.n));
        (wrap(twice_row + col, n), wrap(twice_row + n - col, n))
    }

    /// Where the two rotated triples start. Those before them stay, and those after are reversed.
    fn pivot(self) -> u64 {
        self.n / 6 * 3
    }

    /// Shuffles a digit within its triple. Doing so five times undoes it.
    #[inline(always)]
    fn balance(self, digit: u64) -> u64 {
        let pivot = self.pivot();
        if LANES == 1 || digit < pivot {
            digit
        } else if digit < pivot + 6 {
            pivot + [1, 2, 0, 5, 3, 4][(digit - pivot) as usize]
        } else {
            digit + 2 - 2 * u64::from(digit as u32 % 3)
        }
    }

    #[inline(always)]
    fn span(self, digit: u64, slope: i64) -> Span {
        let mut span = Span::within(digit, self.n);
        if LANES == 3 {
            span = span.cut(digit, [self.pivot(), self.pivot() + 3, self.pivot() + 6]);
        }
        span.at_slope(slope)
    }
}

impl<const LANES: usize> Pattern<LANES> for Knight<LANES> {
    #[inline(always)]
    fn value(self, row: u64, col: u64) -> u64 {
        let (high, low) = self.digits(row, col);
        self.n * self.balance(high) + self.balance(low) + 1
    }

    fn cell(self, value: u64) -> Pair {
        let n = self.n;
        let unbalance = |digit| (0..5).fold(digit, |digit, _| self.balance(digit));
        let halve = |twice: u64| (twice + twice % 2 * n) / 2;
        let (high, low) = (unbalance((value - 1) / n), unbalance((value - 1) % n));
        (halve(halve(wrap(high + low, n))), halve(wrap(high + n - low, n)))
    }

    #[inline(always)]
    fn row_span(self, row: u64, col: u64) -> Span {
        let (high, low) = self.digits(row, col);
        self.span(high, 1).and(self.span(low, -1))
    }

    #[inline(always)]
    fn column_span(self, row: u64, col: u64) -> Span {
        let (high, low) = self.digits(row, col);
        self.span(high, 2).and(self.span(low, 2))
    }

    #[inline(always)]
    fn slopes(self) -> Option<[u64; 2]> {
        Some([self.n - 1, 2 * self.n + 2])
    }
}
