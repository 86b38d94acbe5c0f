//! The rules of a problem, as one numbered list of groups of cells, each with its target.
//!
//! Every rule says the same of its cells: their average is that of a line. So the target of a group
//! of k cells is k/n of the line sum. The rows come first, then the columns, then the diagonals,
//! which alternate between falling and rising. The pairs of an associative square follow.
//!
//! The list is worked out and not stored, because it can hold millions of groups. An engine that
//! reads only part of it says so with [`Rules::are_within`], and gets no other problems.

use std::ops::Range;

use super::working::Group;
use crate::{Line, Properties};

/// The rules that consist of whole lines and opposite pairs.
pub(super) const LINES_AND_OPPOSITES: Properties =
    Properties::MAGIC.union(Properties::PANDIAGONAL).union(Properties::ASSOCIATIVE);

#[derive(Clone, Copy, Debug)]
pub(super) struct Rules {
    pub(super) order: usize,
    /// How many of the groups are whole lines. It is also the number that stands for no line.
    pub(super) lines: usize,
    /// The properties that add groups to the rows and columns.
    properties: Properties,
}

impl Rules {
    pub(super) fn new(order: usize, wanted: Properties) -> Self {
        let (properties, diagonals) = match wanted {
            _ if order == 0 || wanted == Properties::SEMIMAGIC => (Properties::empty(), 0),
            _ if wanted.contains(Properties::PANDIAGONAL) => (wanted | Properties::MAGIC, order),
            _ => (wanted | Properties::MAGIC, 1),
        };
        let properties = properties - Properties::SEMIMAGIC;
        Self { order, lines: 2 * (order + diagonals), properties }
    }

    pub(super) fn and(self, more: Properties) -> Self {
        Self::new(self.order, self.properties | more)
    }

    pub(super) fn have(self, property: Properties) -> bool {
        self.properties.contains(property)
    }

    /// Whether they ask no more than the rows, the columns and `properties` do.
    pub(super) fn are_within(self, properties: Properties) -> bool {
        properties.contains(self.properties)
    }

    pub(super) fn are_associative(self) -> bool {
        self.have(Properties::ASSOCIATIVE)
    }

    pub(super) fn have_broken_diagonals(self) -> bool {
        self.lines > 2 * self.order + 2
    }

    pub(super) fn groups(self) -> Range<usize> {
        0..self.lines + if self.are_associative() { self.order * self.order / 2 } else { 0 }
    }

    pub(super) fn len(self, group: usize) -> usize {
        if group < self.lines { self.order } else { 2 }
    }

    /// What a group adds up to where the lines have `sum`.
    pub(super) fn target(self, group: usize, sum: i64) -> i64 {
        if group < self.lines { sum } else { self.len(group) as i64 * sum / self.order as i64 }
    }

    /// A group's cell number `index`, from the left in a row and otherwise from the top.
    #[inline]
    pub(super) fn cell(self, group: usize, index: usize) -> usize {
        let n = self.order;
        match group.checked_sub(2 * n) {
            None if group < n => group * n + index,
            None => index * n + group - n,
            _ if group >= self.lines && index == 0 => group - self.lines,
            _ if group >= self.lines => self.opposite(group - self.lines),
            Some(diagonal) if diagonal % 2 == 0 => index * n + (diagonal / 2 + index) % n,
            Some(diagonal) => index * n + (diagonal / 2 + n - 1 - index) % n,
        }
    }

    pub(super) fn cells(self, group: usize) -> impl Iterator<Item = usize> + Clone {
        (0..self.len(group)).map(move |index| self.cell(group, index))
    }

    /// The cell opposite `cell` through the centre.
    pub(super) fn opposite(self, cell: usize) -> usize {
        self.order * self.order - 1 - cell
    }

    /// The four lines through a cell, with `lines` in place of a diagonal that is free.
    #[inline]
    pub(super) fn four_lines(self, cell: usize) -> [usize; 4] {
        let n = self.order;
        let (row, col) = ((cell as u32 / n as u32) as usize, (cell as u32 % n as u32) as usize);
        let wrap = |index: usize| if index < n { index } else { index - n };
        let falling = 2 * (n + wrap(n + col - row));
        let rising = 2 * (n + wrap(row + col + 1)) + 1;
        [row, n + col, falling.min(self.lines), rising.min(self.lines)]
    }

    #[inline]
    pub(super) fn lines_through(self, cell: usize) -> impl Iterator<Item = usize> {
        self.four_lines(cell).into_iter().filter(move |&line| line < self.lines)
    }

    /// The group of a cell and its opposite, if they make one.
    pub(super) fn pair_of(self, cell: usize) -> Option<usize> {
        let opposite = self.opposite(cell);
        (self.are_associative() && cell != opposite).then(|| self.lines + cell.min(opposite))
    }

    pub(super) fn line_name(self, line: usize) -> Line {
        let n = self.order;
        match line.checked_sub(2 * n) {
            None if line < n => Line::Row(line),
            None => Line::Column(line - n),
            Some(diagonal) if diagonal % 2 == 0 => Line::Diagonal(diagonal / 2),
            Some(diagonal) => Line::Antidiagonal(diagonal / 2),
        }
    }

    pub(super) fn name(self, group: usize) -> Group {
        match group.checked_sub(self.lines) {
            Some(first) => Group::Pair(first / self.order, first % self.order),
            None => Group::Line(self.line_name(group)),
        }
    }
}
