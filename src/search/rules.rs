//! The rules of a problem, as one numbered list of groups of cells, each with its target.
//!
//! Every rule says the same of its cells: their average is that of a line. So the target of a group
//! of k cells is k/n of the line sum. The rows come first, then the columns, then the diagonals,
//! which alternate between falling and rising. Other properties add these groups:
//!
//! | property | groups |
//! |---|---|
//! | associative | pairs of cells opposite each other through the centre |
//! | bordered | pairs that face each other across a ring of order 5 or more |
//! | most-perfect | pairs n/2 apart on a diagonal, and 2×2 blocks |
//! | Franklin | 2×2 blocks, half lines and bent diagonals |
//!
//! A ring of such pairs takes the same from every line that crosses it, so what it holds is magic.
//!
//! The list is worked out and not stored, because it can hold millions of groups. An engine that
//! reads only part of it says so with [`Rules::are_within`], and gets no other problems.

use std::ops::Range;

use super::multiset::gcd;
use super::working::Group;
use crate::{Line, Properties};

/// The rules that consist of whole lines and opposite pairs.
pub(super) const LINES_AND_OPPOSITES: Properties =
    Properties::MAGIC.union(Properties::PANDIAGONAL).union(Properties::ASSOCIATIVE);
/// The rules with 2×2 blocks, which need an order that 4 divides.
pub(super) const WITH_BLOCKS: Properties = Properties::MOST_PERFECT.union(Properties::FRANKLIN);
/// Every property that the rules can hold.
pub(super) const SEARCHABLE: Properties =
    LINES_AND_OPPOSITES.union(WITH_BLOCKS).union(Properties::BORDERED);

#[derive(Clone, Copy, Debug)]
pub(super) struct Rules {
    pub(super) order: usize,
    /// How many of the groups are whole lines. It is also the number that stands for no line.
    pub(super) lines: usize,
    /// The properties that add groups to the rows and columns.
    properties: Properties,
}

/// What a group's number stands for.
#[derive(Clone, Copy)]
pub(super) enum Shape {
    Line(Line),
    Pair([usize; 2]),
    /// Pairs are numbered by their first cell, and some cells start none.
    Empty,
}

impl Rules {
    #[inline(never)]
    pub(super) fn new(order: usize, wanted: Properties) -> Self {
        let mut properties = wanted - Properties::SEMIMAGIC;
        if wanted.contains(Properties::MOST_PERFECT) {
            properties |= Properties::PANDIAGONAL;
        }
        if wanted.is_empty() || !Properties::FRANKLIN.contains(properties) {
            properties |= Properties::MAGIC;
        }
        match order {
            0 => properties = Properties::empty(),
            1..5 => properties -= Properties::BORDERED,
            _ => {}
        }
        let diagonals = match properties {
            it if it.contains(Properties::PANDIAGONAL) => order,
            it => it.contains(Properties::MAGIC).into(),
        };
        Self { order, lines: 2 * (order + diagonals), properties }
    }

    pub(super) fn and(self, more: Properties) -> Self {
        Self::new(self.order, self.properties | more)
    }

    /// Whether they include any of `properties`.
    pub(super) fn have(self, properties: Properties) -> bool {
        self.properties.intersects(properties)
    }

    /// Whether they ask no more than the rows, the columns and `properties` do.
    pub(super) fn are_within(self, properties: Properties) -> bool {
        properties.contains(self.properties)
    }

    pub(super) fn are_associative(self) -> bool {
        self.have(Properties::ASSOCIATIVE)
    }

    /// In how many different ways they pair the cells off.
    pub(super) fn pairings(self) -> u32 {
        let pairing = Properties::ASSOCIATIVE | Properties::BORDERED | Properties::MOST_PERFECT;
        (self.properties & pairing).bits().count_ones()
    }

    pub(super) fn have_broken_diagonals(self) -> bool {
        self.lines > 2 * self.order + 2
    }

    /// The cell that must hold one n-th of the sum, if there is one.
    pub(super) fn centre(self) -> Option<usize> {
        let n = self.order;
        let fixing = Properties::ASSOCIATIVE | Properties::BORDERED;
        let is_fixed = self.have(if n == 3 { Properties::MAGIC } else { fixing });
        (is_fixed && n % 2 == 1).then_some(n * n / 2)
    }

    /// How many numbers each kind of group takes after the lines, in the order of [`Self::shape`].
    #[inline]
    fn runs(self) -> [usize; 7] {
        let (n, area) = (self.order, self.order * self.order);
        let run = |properties, len| if self.have(properties) { len } else { 0 };
        [
            run(Properties::ASSOCIATIVE, area / 2),
            run(Properties::BORDERED, area),
            run(Properties::MOST_PERFECT, area / 2),
            run(WITH_BLOCKS, area),
            run(Properties::FRANKLIN, 2 * n),
            run(Properties::FRANKLIN, 2 * n),
            run(Properties::FRANKLIN, 4 * n),
        ]
    }

    #[inline(never)]
    pub(super) fn groups(self) -> Range<usize> {
        0..self.lines + self.runs().iter().sum::<usize>()
    }

    /// The groups past the lines and the opposite pairs.
    #[inline(never)]
    pub(super) fn further_groups(self) -> Range<usize> {
        self.lines + self.runs()[0]..self.groups().end
    }

    #[inline(never)]
    pub(super) fn shape(self, group: usize) -> Shape {
        let Some(mut index) = group.checked_sub(self.lines) else {
            return Shape::Line(self.line_name(group));
        };
        let (n, runs, mut run) = (self.order, self.runs(), 0);
        while index >= runs[run] {
            (index, run) = (index - runs[run], run + 1);
        }
        let pair = |mate| if mate > index { Shape::Pair([index, mate]) } else { Shape::Empty };
        match run {
            0 => pair(self.opposite(index)),
            1 => self.across_ring(index).map_or(Shape::Empty, pair),
            2 => pair((index / n + n / 2) * n + (index + n / 2) % n),
            3 => Shape::Line(Line::Block(index)),
            4 => Shape::Line(Line::HalfRow(index)),
            5 => Shape::Line(Line::HalfColumn(index)),
            _ => Shape::Line(Line::BentDiagonal(index)),
        }
    }

    #[inline(never)]
    pub(super) fn cells(self, group: usize) -> Cells {
        let shape = self.shape(group);
        let len = match shape {
            Shape::Line(line) => line.len(self.order),
            Shape::Pair(_) => 2,
            Shape::Empty => 0,
        };
        Cells { shape, order: self.order, indices: 0..len }
    }

    /// What a group adds up to where the lines have `sum`, rounded towards 0.
    #[inline(never)]
    pub(super) fn target(self, group: usize, sum: i64) -> i64 {
        if group < self.lines { sum } else { self.share(self.cells(group).len(), sum) }
    }

    /// What `len` cells of the average size add up to, rounded towards 0.
    #[inline(never)]
    pub(super) fn share(self, len: usize, sum: i64) -> i64 {
        (len as i128 * i128::from(sum) / self.order as i128) as i64
    }

    /// In whole numbers, so many times a group's cells are so many times the sum.
    #[inline(never)]
    pub(super) fn weights(self, group: usize) -> (i64, i64) {
        let (n, len) = (self.order as i64, self.cells(group).len() as i64);
        let common = gcd(n, len);
        (n / common, len / common)
    }

    /// A whole line's cell number `index`, from the left in a row and otherwise from the top.
    #[inline]
    pub(super) fn cell(self, line: usize, index: usize) -> usize {
        let n = self.order;
        match line.checked_sub(2 * n) {
            None if line < n => line * n + index,
            None => index * n + line - n,
            Some(_) => self.cells(line).at(index),
        }
    }

    /// The cell opposite `cell` through the centre.
    pub(super) fn opposite(self, cell: usize) -> usize {
        self.order * self.order - 1 - cell
    }

    /// How many rings lie outside a cell.
    #[inline(never)]
    pub(super) fn depth(self, cell: usize) -> usize {
        let (last, row, col) = (self.order - 1, cell / self.order, cell % self.order);
        row.min(last - row).min(col).min(last - col)
    }

    /// The cell that faces `cell` in a bordered square, unless that lies in the core.
    #[inline(never)]
    pub(super) fn across_ring(self, cell: usize) -> Option<usize> {
        let (n, depth) = (self.order, self.depth(cell));
        let across = |at: usize| if at.min(n - 1 - at) == depth { n - 1 - at } else { at };
        (self.have(Properties::BORDERED) && n - 2 * depth > 4)
            .then(|| across(cell / n) * n + across(cell % n))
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

    #[inline]
    pub(super) fn line_name(self, line: usize) -> Line {
        let n = self.order;
        match line.checked_sub(2 * n) {
            None if line < n => Line::Row(line),
            None => Line::Column(line - n),
            Some(diagonal) if diagonal % 2 == 0 => Line::Diagonal(diagonal / 2),
            Some(diagonal) => Line::Antidiagonal(diagonal / 2),
        }
    }

    /// The name of a line or an opposite pair.
    pub(super) fn name(self, group: usize) -> Group {
        match group.checked_sub(self.lines) {
            Some(first) => Group::Pair(first / self.order, first % self.order),
            None => Group::Line(self.line_name(group)),
        }
    }
}

/// The cells of a group.
#[derive(Clone)]
pub(super) struct Cells {
    shape: Shape,
    order: usize,
    indices: Range<usize>,
}

impl Cells {
    #[inline(never)]
    fn at(&self, index: usize) -> usize {
        match self.shape {
            Shape::Line(line) => {
                let (row, col) = line.cell(self.order, index);
                row * self.order + col
            }
            Shape::Pair(cells) => cells[index],
            Shape::Empty => 0,
        }
    }
}

impl Iterator for Cells {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        self.indices.next().map(|index| self.at(index))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.indices.size_hint()
    }
}

impl ExactSizeIterator for Cells {}
