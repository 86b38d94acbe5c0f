//! Pandiagonal squares of odd order, by knight's moves.
//!
//! In base n, a value less 1 has the digits 2r + c and 2r − c, modulo n. Along a diagonal one of
//! them steps by 3. Where n = 3m it then meets only every third digit, and those from 0 add up to
//! m too little, those from 2 to m too much. Swapping a few digits about m apart evens that out.

use super::pattern::{Pattern, Polynomial, Span, wrap};
use crate::orientation::Pair;

#[derive(Clone, Copy)]
pub(super) struct Knight {
    n: u64,
    /// The first `swapped` digits trade places with those `distance` later.
    swapped: u64,
    distance: u64,
    /// Where the distance is 1 too large, 2 and 3 trade places to make up for it.
    swaps_two_and_three: bool,
}

impl Knight {
    #[inline]
    pub(super) fn new(n: u64) -> Self {
        let (swapped, distance) = match n % 9 {
            6 => (1, n / 3),
            3 => (2, n / 3),
            0 => (2, n / 3 + 1),
            _ => (0, 0),
        };
        Self { n, swapped, distance, swaps_two_and_three: n.is_multiple_of(9) }
    }

    #[inline(always)]
    fn digits(self, row: u64, col: u64) -> Pair {
        let (n, twice_row) = (self.n, wrap(2 * row, self.n));
        (wrap(twice_row + col, n), wrap(twice_row + n - col, n))
    }

    /// Its own inverse.
    #[inline(always)]
    fn balance(self, digit: u64) -> u64 {
        if digit < self.swapped {
            digit + self.distance
        } else if digit.wrapping_sub(self.distance) < self.swapped {
            digit - self.distance
        } else {
            digit ^ u64::from(self.swaps_two_and_three && digit / 2 == 1)
        }
    }

    #[inline(always)]
    fn span(self, digit: u64, slope: i64) -> Span {
        let borders = [self.swapped, self.distance, self.distance + self.swapped];
        let span = Span::within(digit, self.n).cut(digit, borders);
        if self.swaps_two_and_three { span.cut(digit, [3, 4]) } else { span }.at_slope(slope)
    }
}

impl Pattern<1> for Knight {
    #[inline(always)]
    fn value(self, row: u64, col: u64) -> u64 {
        let (high, low) = self.digits(row, col);
        self.n * self.balance(high) + self.balance(low) + 1
    }

    fn cell(self, value: u64) -> Pair {
        let n = self.n;
        let halve = |twice: u64| (twice + twice % 2 * n) / 2;
        let (high, low) = (self.balance((value - 1) / n), self.balance((value - 1) % n));
        (halve(halve(wrap(high + low, n))), halve(wrap(high + n - low, n)))
    }

    #[inline(always)]
    fn row_span(self, row: u64, col: u64) -> Span {
        let (high, low) = self.digits(row, col);
        self.span(high, 1).and(self.span(low, -1)).of(Polynomial::Slope(self.n - 1))
    }

    #[inline(always)]
    fn column_span(self, row: u64, col: u64) -> Span {
        let (high, low) = self.digits(row, col);
        self.span(high, 2).and(self.span(low, 2)).of(Polynomial::Slope(2 * self.n + 2))
    }
}
