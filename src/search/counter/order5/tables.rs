//! What all threads share in an order-5 count: the lines, the pieces and the weights.
//!
//! Two more symmetries each halve the work. Rows and columns can trade roles, and evenly spaced
//! numbers can be reversed. Both are broken on the row and the column of the middle number.

use super::set::{EVERY_NUMBER, Set, least};
use crate::memory::{try_collect, try_push, try_vec};
use crate::search::Scope;
use crate::search::model::Model;
use crate::search::problem::BLANK;
use crate::search::random::Rng;
use crate::search::symmetry::Symmetries;
use crate::search::task::Meter;
use crate::{Properties, Result};

/// The middle number, which reversal leaves alone. The first row and the first column hold it.
pub(super) const MIDDLE: Set = 1 << 12;
/// With more givens, exact search is faster.
const MAX_GIVENS: usize = 2;

pub(crate) struct Tables {
    /// Every five numbers that have the sum.
    pub(super) lines: Vec<Set>,
    /// The first two rows of each piece of the shard.
    pub(super) pieces: Vec<[Set; 2]>,
    pub(super) has_diagonals: bool,
    is_reversible: bool,
    /// The given numbers.
    pub(super) givens: Vec<Set>,
    /// How many solutions a class yields, by where one of its squares has the given numbers.
    weights: Vec<u16>,
}

impl Tables {
    pub(crate) fn suits(model: &Model) -> bool {
        model.order() == 5
            && model.numbers.distinct
            && !model.has_pool
            && model.rules.are_within(Properties::MAGIC)
            && model.blanks + MAX_GIVENS >= 25
    }

    /// `group` holds the symmetries that leave the givens alone.
    pub(crate) async fn new(
        model: &Model,
        group: &Symmetries,
        scope: Scope,
        meter: &mut Meter,
    ) -> Result<Self> {
        let cells: Vec<_> = (0..25).filter(|&cell| model.grid[cell] != BLANK).collect();
        let mut values = model.unused.values.clone();
        for &cell in &cells {
            values.insert(
                values.partition_point(|&value| value < model.grid[cell]),
                model.grid[cell],
            );
        }
        let set_of = |cell: &usize| 1 << values.partition_point(|&value| value < model.grid[*cell]);
        let mut tables = Self {
            lines: Vec::new(),
            pieces: Vec::new(),
            has_diagonals: model.rules.have(Properties::MAGIC),
            is_reversible: (0..12).all(|at| values[at] + values[24 - at] == 2 * values[12]),
            givens: cells.iter().map(set_of).collect(),
            weights: try_vec(0, 25usize.pow(cells.len() as u32))?,
        };
        gather_lines(&values, 5, model.sum, 0, &mut tables.lines)?;
        tables.choose_pieces(scope)?;
        meter.spend(2_000_000).await;

        // The shuffles that bring the given numbers home are as many as those that leave them there.
        let weight = group.class_size(scope.up_to_symmetry) as u16;
        tables.weights[index_of_cells(cells.iter().copied())] = weight;
        for map in Symmetries::fixing(model, &[], meter).await?.maps {
            tables.weights[index_of_cells(cells.iter().map(|&cell| map[cell].into()))] = weight;
        }
        Ok(tables)
    }

    pub(crate) fn pieces(&self) -> u64 {
        self.pieces.len() as u64
    }

    fn choose_pieces(&mut self, scope: Scope) -> Result<()> {
        let through =
            |number: Set| self.lines.iter().copied().filter(move |line| line & number != 0);
        let mut pieces = Vec::new();
        for first in through(MIDDLE) {
            if through(MIDDLE)
                .any(|column| first & column == MIDDLE && self.role(first, column) > 0)
            {
                through(least(EVERY_NUMBER - first))
                    .filter(|line| line & first == 0)
                    .try_for_each(|second| try_push(&mut pieces, [first, second]))?;
            }
        }
        // In random order, any part is typical of the whole: shards are even, and progress is steady.
        Rng::with_seed(0).shuffle(&mut pieces);
        let numbered = (0..).zip(pieces);
        let own = numbered.filter(|(at, _)| at % scope.shards == scope.shard);
        self.pieces = try_collect(own.map(|(_, piece)| piece))?;
        Ok(())
    }

    /// How many classes a square stands for, given its first row and column: none, only its own,
    /// or that of its reversal too.
    #[inline(always)]
    pub(super) fn role(&self, row: Set, column: Set) -> u64 {
        let (a, b) = (reversed(row), reversed(column));
        match (row, column).cmp(&(a.min(b), a.max(b))) {
            _ if row > column => 0,
            _ if !self.is_reversible => 1,
            order => (1 - order as i64) as u64,
        }
    }

    /// The solutions in a class, and with `role` 2 in its reversal. `cell_of` tells where one of
    /// its squares has a number.
    #[inline(always)]
    pub(super) fn weigh(&self, role: u64, cell_of: impl Fn(Set) -> usize) -> u64 {
        let own = index_of_cells(self.givens.iter().map(|&number| cell_of(number)));
        let twin = index_of_cells(self.givens.iter().map(|&number| cell_of(reversed(number))));
        u64::from(self.weights[own]) + (role - 1) * u64::from(self.weights[twin])
    }
}

#[inline(always)]
fn reversed(set: Set) -> Set {
    set.reverse_bits() >> 7
}

#[inline(always)]
fn index_of_cells(cells: impl Iterator<Item = usize>) -> usize {
    cells.fold(0, |index, cell| 25 * index + cell)
}

/// Adds to `lines` each way to extend `chosen` by `len` of the `values` that add up to `sum`.
fn gather_lines(
    values: &[i64],
    len: usize,
    sum: i64,
    chosen: Set,
    lines: &mut Vec<Set>,
) -> Result<()> {
    if len == 0 {
        return if sum == 0 { try_push(lines, chosen) } else { Ok(()) };
    }
    for (rank, value) in values.iter().enumerate() {
        gather_lines(&values[..rank], len - 1, sum - value, chosen | 1 << rank, lines)?;
    }
    Ok(())
}
