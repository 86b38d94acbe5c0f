//! Orders 4k: count along the rows, but backwards on the diagonals of every 4×4 block.

use super::pattern::{Pattern, Span};
use super::tiny::{self, tiny_squares};
use crate::kernel::fill::{CellType, Output};
use crate::orientation::Pair;
use crate::{Orientation, Result};

#[derive(Clone, Copy)]
pub(super) struct DoublyEven {
    pub(super) n: u64,
}

#[inline(always)]
const fn is_on_block_diagonal(row: u64, col: u64) -> bool {
    (row + 1) & 2 == (col + 1) & 2
}

impl DoublyEven {
    #[inline(always)]
    pub(super) const fn at(self, row: u64, col: u64) -> u64 {
        let offset = row * self.n + col;
        if is_on_block_diagonal(row, col) { self.n * self.n - offset } else { offset + 1 }
    }
}

impl Pattern<4> for DoublyEven {
    const IS_INLINED: bool = true;

    #[inline(always)]
    fn value(self, row: u64, col: u64) -> u64 {
        self.at(row, col)
    }

    fn cell(self, value: u64) -> Pair {
        let n = self.n;
        let (row, col) = ((value - 1) / n, (value - 1) % n);
        if is_on_block_diagonal(row, col) { (n - 1 - row, n - 1 - col) } else { (row, col) }
    }

    fn row_span(self, _: u64, _: u64) -> Span {
        Span::UNBROKEN
    }

    fn column_span(self, _: u64, _: u64) -> Span {
        Span::UNBROKEN
    }

    #[inline(always)]
    fn fill_whole(
        self,
        orientation: Orientation,
        output: &mut Output<'_, impl CellType>,
    ) -> Option<Result<()>> {
        tiny_squares!(static TINY = |n in 0.., 4| DoublyEven { n });
        TINY.fill(orientation, output)
    }
}
