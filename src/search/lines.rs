//! The lines that must reach the sum, numbered: rows, columns, then diagonals.

use std::fmt;

use crate::{Line, Properties};

/// Marks a cell that has no number yet. It is outside the range of the numbers.
pub(super) const BLANK: i64 = i64::MIN;

/// The geometry of a problem. Diagonals alternate, falling then rising, and the main ones are first.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lines {
    pub(super) order: usize,
    /// How many lines there are. It is also the number that stands for no line.
    pub(super) count: usize,
}

impl Lines {
    pub(super) fn new(order: usize, properties: Properties) -> Self {
        let diagonals = match properties {
            Properties::SEMIMAGIC => 0,
            _ if properties.contains(Properties::PANDIAGONAL) => order,
            _ => order.min(1),
        };
        Self { order, count: 2 * (order + diagonals) }
    }

    pub(super) fn has_diagonals(self) -> bool {
        self.count > 2 * self.order
    }

    pub(super) fn is_pandiagonal(self) -> bool {
        self.count > 2 * self.order + 2
    }

    /// The four lines through a cell, with `count` in place of a diagonal that is free.
    #[inline]
    pub(super) fn through(self, cell: usize) -> [usize; 4] {
        let n = self.order;
        let (row, col) = ((cell as u32 / n as u32) as usize, (cell as u32 % n as u32) as usize);
        let wrap = |index: usize| if index < n { index } else { index - n };
        let falling = 2 * (n + wrap(n + col - row));
        let rising = 2 * (n + wrap(row + col + 1)) + 1;
        [row, n + col, falling.min(self.count), rising.min(self.count)]
    }

    /// The lines through a cell.
    #[inline]
    pub(super) fn real_through(self, cell: usize) -> impl Iterator<Item = usize> {
        self.through(cell).into_iter().filter(move |&line| line < self.count)
    }

    /// In the line with the fewest blanks, the blank whose other lines are nearest to their end.
    pub(super) fn most_pressing_blank(self, gaps: &[u32], grid: &[i64]) -> Option<usize> {
        let line = (0..self.count).filter(|&line| gaps[line] > 0).min_by_key(|&line| gaps[line])?;
        let nearness =
            |&cell: &usize| self.real_through(cell).map(|at| (1 << 16) / gaps[at]).sum::<u32>();
        self.cells(line).filter(|&cell| grid[cell] == BLANK).max_by_key(nearness)
    }

    /// A line's cell number `index`, from the left in a row and otherwise from the top.
    #[inline]
    pub(super) fn cell(self, line: usize, index: usize) -> usize {
        let n = self.order;
        match line.checked_sub(2 * n) {
            None if line < n => line * n + index,
            None => index * n + line - n,
            Some(diagonal) if diagonal % 2 == 0 => index * n + (diagonal / 2 + index) % n,
            Some(diagonal) => index * n + (diagonal / 2 + n - 1 - index) % n,
        }
    }

    pub(super) fn cells(self, line: usize) -> impl Iterator<Item = usize> {
        (0..self.order).map(move |index| self.cell(line, index))
    }

    pub(super) fn name(self, line: usize) -> Line {
        let n = self.order;
        match line.checked_sub(2 * n) {
            None if line < n => Line::Row(line),
            None => Line::Column(line - n),
            Some(diagonal) if diagonal % 2 == 0 => Line::Diagonal(diagonal / 2),
            Some(diagonal) => Line::Antidiagonal(diagonal / 2),
        }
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

    pub(super) fn of(lines: Lines, members: impl Iterator<Item = usize>) -> Self {
        let mut bits = [0; _];
        members.for_each(|line| bits[line / 64] |= 1 << (line % 64));
        Self { order: lines.order as u8, bits }
    }

    /// The rows, then the columns, then the diagonals.
    pub fn iter(&self) -> impl Iterator<Item = Line> + use<> {
        let (lines, bits) = (Lines::new(self.order.into(), Properties::PANDIAGONAL), self.bits);
        let members = (0..lines.count).filter(move |line| bits[line / 64] >> (line % 64) & 1 == 1);
        members.map(move |line| lines.name(line))
    }
}

impl fmt::Debug for LineSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
