//! A rectangle of cells, seen from the corner where a curve enters it.

use crate::orientation::Pair;

/// The cells (i, j) with i < `length` and j < `breadth`. Each of the four frames has its own axes:
///
/// ```text
///   plain       turned      backward    turned and backward
///   ●──→ i      ●──→ j           j           i
///   ↓           ↓                ↑           ↑
///   j           i           i ←──●      j ←──●
/// ```
#[derive(Clone, Copy)]
pub(super) struct Region {
    pub(super) corner: Pair,
    pub(super) length: u64,
    pub(super) breadth: u64,
    pub(super) is_turned: bool,
    pub(super) is_backward: bool,
}

impl Region {
    /// A whole grid, entered at its top left corner.
    #[inline(always)]
    pub(super) const fn whole((rows, cols): Pair, is_turned: bool) -> Self {
        let (length, breadth) = if is_turned { (rows, cols) } else { (cols, rows) };
        Self { corner: (0, 0), length, breadth, is_turned, is_backward: false }
    }

    #[inline(always)]
    pub(super) const fn cells(&self) -> u64 {
        self.length * self.breadth
    }

    /// Every curve walks straight along a single line.
    #[inline(always)]
    pub(super) const fn is_line(&self) -> bool {
        self.length == 1 || self.breadth == 1
    }

    /// The row and column of (i, j).
    #[inline(always)]
    pub(super) const fn cell(&self, i: u64, j: u64) -> Pair {
        let (down, right) = if self.is_turned { (i, j) } else { (j, i) };
        let (row, col) = self.corner;
        if self.is_backward { (row - down, col - right) } else { (row + down, col + right) }
    }

    #[inline(always)]
    pub(super) fn holds(&self, cell: Pair) -> bool {
        let (near, far) = if self.is_backward { (cell, self.corner) } else { (self.corner, cell) };
        let (down, right) = (far.0.wrapping_sub(near.0), far.1.wrapping_sub(near.1));
        let (i, j) = if self.is_turned { (down, right) } else { (right, down) };
        i < self.length && j < self.breadth
    }

    /// The part from (i, j) on, in the same frame.
    #[inline(always)]
    pub(super) const fn part(&self, (i, j): Pair, length: u64, breadth: u64) -> Self {
        Self { corner: self.cell(i, j), length, breadth, ..*self }
    }

    /// The first `length` of the region, no cells, and the rest.
    #[inline(always)]
    pub(super) const fn cut_length(&self, length: u64) -> [Self; 3] {
        let rest = self.part((length, 0), self.length - length, self.breadth);
        [Self { length, ..*self }, Self { length: 0, ..*self }, rest]
    }

    /// The first `breadth` of the region, no cells, and the rest.
    #[inline(always)]
    pub(super) const fn cut_breadth(&self, breadth: u64) -> [Self; 3] {
        let rest = self.part((0, breadth), self.length, self.breadth - breadth);
        [Self { breadth, ..*self }, Self { length: 0, ..*self }, rest]
    }
}
