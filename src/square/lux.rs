//! Orders 4m + 2, after Conway: an odd square of 2×2 blocks, each counted along an L, U or X.

use super::pattern::{Pattern, Span};
use super::siamese::Siamese;
use crate::orientation::Pair;

/// The order in which a block's cells are counted, row by row.
type Letter = [u8; 4];

const L: Letter = [3, 0, 1, 2];
const U: Letter = [0, 3, 1, 2];
const X: Letter = [0, 3, 2, 1];

#[derive(Clone, Copy)]
pub(super) struct Lux {
    blocks: Siamese,
}

impl Lux {
    pub(super) fn new(n: u64) -> Self {
        Self { blocks: Siamese { n: n / 2 } }
    }

    fn middle(self) -> u64 {
        self.blocks.n / 2
    }

    /// Rows of L down to the middle, one of U, then X. The middle U trades with the L above it.
    #[inline(always)]
    fn letter(self, block_row: u64, block_col: u64) -> Letter {
        let middle = self.middle();
        if block_row < middle {
            L
        } else if block_row > middle + 1 {
            X
        } else if (block_row == middle) == (block_col == middle) {
            U
        } else {
            L
        }
    }
}

impl Pattern<2> for Lux {
    #[inline(always)]
    fn value(self, row: u64, col: u64) -> u64 {
        let place = self.letter(row / 2, col / 2)[(row % 2 * 2 + col % 2) as usize];
        4 * self.blocks.value(row / 2, col / 2) - 3 + u64::from(place)
    }

    fn cell(self, value: u64) -> Pair {
        let (row, col) = self.blocks.cell(value.div_ceil(4));
        let place = ((value - 1) % 4) as u8;
        let index = self.letter(row, col).iter().take_while(|&&other| other != place).count();
        (2 * row + index as u64 / 2, 2 * col + index as u64 % 2)
    }

    #[inline(always)]
    fn row_span(self, row: u64, col: u64) -> Span {
        let middle = self.middle();
        let mut blocks = self.blocks.row_span(row / 2, col / 2);
        if (middle..=middle + 1).contains(&(row / 2)) {
            blocks = blocks.cut(col / 2, [middle, middle + 1]);
        }
        blocks.doubled(col)
    }

    #[inline(always)]
    fn column_span(self, row: u64, col: u64) -> Span {
        let middle = self.middle();
        let blocks = self.blocks.column_span(row / 2, col / 2);
        blocks.cut(row / 2, [middle, middle + 1, middle + 2]).doubled(row)
    }
}
