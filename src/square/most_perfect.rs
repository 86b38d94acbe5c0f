//! Most-perfect squares of order 4k, which are pandiagonal.
//!
//! In base n, a value less 1 has a digit from its row and a digit from its column. Each is
//! complemented in every other cell, which evens out the 2×2 blocks.

use super::pattern::{Pattern, Span};
use crate::orientation::Pair;

#[derive(Clone, Copy)]
pub(super) struct MostPerfect {
    pub(super) n: u64,
}

impl MostPerfect {
    /// Reverses the second half of `0..n`, so that digits n/2 apart are complements.
    #[inline(always)]
    fn fold(self, index: u64) -> u64 {
        if index < self.n / 2 { index } else { self.n / 2 + self.n - 1 - index }
    }

    #[inline(always)]
    fn complement_if_odd(self, digit: u64, other: u64) -> u64 {
        if other % 2 == 1 { self.n - 1 - digit } else { digit }
    }
}

impl Pattern<2> for MostPerfect {
    /// Its rows are two long pieces, so it would lose most by a call for each.
    const IS_INLINED: bool = true;

    #[inline(always)]
    fn value(self, row: u64, col: u64) -> u64 {
        let high = self.complement_if_odd(self.fold(row), col);
        let low = self.complement_if_odd(self.fold(col), row);
        self.n * high + low + 1
    }

    fn cell(self, value: u64) -> Pair {
        let (high, low) = ((value - 1) / self.n, (value - 1) % self.n);
        // Complementing a digit moves its index by n/2, which is even, so the parity shows.
        let row = self.fold(self.complement_if_odd(high, self.fold(low)));
        (row, self.fold(self.complement_if_odd(low, row)))
    }

    #[inline(always)]
    fn row_span(self, _: u64, col: u64) -> Span {
        Span::UNBROKEN.cut(col, [self.n / 2])
    }

    #[inline(always)]
    fn column_span(self, row: u64, col: u64) -> Span {
        self.row_span(col, row)
    }
}
