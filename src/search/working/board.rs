//! A grid as a pupil has it: the blanks, what each line still needs, and the unused numbers.

use super::step::Group;
use crate::Result;
use crate::memory::{try_collect, try_vec};
use crate::search::lines::Lines;
use crate::search::multiset::{Multiset, Summary};
use crate::search::problem::{BLANK, Problem, Unlisted};
use crate::search::task::Meter;

/// Positive numbers are struck out only where there are at most this many to choose from.
const MAX_POSITIVE: i64 = 4096;

/// Groups are numbered: first the lines, then the pairs of an associative square.
pub(in crate::search) struct Board {
    pub(super) lines: Lines,
    pub(super) sum: i64,
    /// The sum of opposite cells in an associative square.
    pair_sum: Option<i64>,
    pub(super) grid: Vec<i64>,
    /// The cells that the problem leaves blank.
    open: Vec<usize>,
    /// In ascending order, with their repeats. `None` if there are too many to list.
    pub(super) unused: Option<Vec<i64>>,
    /// For each group, what its blanks must add up to.
    pub(super) needs: Vec<i64>,
    /// For each group, how many blanks it has.
    pub(super) gaps: Vec<u32>,
}

impl Board {
    /// The givens of a `problem` that has passed its [`Model`](crate::search::model::Model)'s
    /// checks, each multiplied by `scale`.
    pub(in crate::search) async fn new(
        problem: &Problem,
        scale: i64,
        sum: i64,
        meter: &mut Meter,
    ) -> Result<Self> {
        let (n, area) = (problem.order, problem.cells.len());
        let lines = problem.lines();
        let is_paired = problem.is_associative();
        let pair_sum = is_paired.then(|| 2 * sum / n as i64);
        let groups = lines.count + if is_paired { area / 2 } else { 0 };
        let mut board = Self {
            lines,
            sum,
            pair_sum,
            grid: try_vec(BLANK, area)?,
            open: try_collect((0..area).filter(|&cell| problem.cells[cell] == BLANK))?,
            unused: None,
            needs: try_vec(pair_sum.unwrap_or(0), groups)?,
            gaps: try_vec(2, groups)?,
        };
        board.needs[..lines.count].fill(sum);
        board.gaps[..lines.count].fill(n as u32);
        for (cell, &given) in problem.cells.iter().enumerate().filter(|(_, it)| **it != BLANK) {
            board.write(cell, given * scale);
            meter.spend(20).await;
        }
        board.unused = match problem.unlisted {
            None => Some(unused_of_list(problem, sum, meter).await?),
            Some(Unlisted::Positive) => board.unused_positives()?,
            Some(Unlisted::Any) => None,
        };
        Ok(board)
    }

    /// No positive number is more than what its row needs.
    fn unused_positives(&self) -> Result<Option<Vec<i64>>> {
        let most = self.needs[..self.lines.order].iter().copied().max().unwrap_or(0);
        let unused = (1..=most).filter(|number| !self.grid.contains(number));
        (most <= MAX_POSITIVE).then(|| try_collect(unused)).transpose()
    }

    pub(super) fn blanks(&self) -> impl Iterator<Item = usize> {
        self.open.iter().copied().filter(|&cell| self.grid[cell] == BLANK)
    }

    pub(super) fn groups_through(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let opposite = self.grid.len() - 1 - cell;
        let has_pair = self.pair_sum.is_some() && cell != opposite;
        let pair = has_pair.then(|| self.lines.count + cell.min(opposite));
        self.lines.real_through(cell).chain(pair)
    }

    pub(super) fn cells(&self, group: usize) -> impl Iterator<Item = usize> {
        let pair = group.checked_sub(self.lines.count);
        let len = if pair.is_some() { 2 } else { self.lines.order };
        (0..len).map(move |index| match pair {
            Some(first) => [first, self.grid.len() - 1 - first][index],
            None => self.lines.cell(group, index),
        })
    }

    /// The numbers that a group already has.
    pub(super) fn known(&self, group: usize) -> Result<Vec<i64>> {
        try_collect(self.cells(group).map(|cell| self.grid[cell]).filter(|&value| value != BLANK))
    }

    pub(super) fn sum_of(&self, group: usize) -> i64 {
        self.pair_sum.filter(|_| group >= self.lines.count).unwrap_or(self.sum)
    }

    pub(super) fn name(&self, group: usize) -> Group {
        match group.checked_sub(self.lines.count).map(|first| self.position(first)) {
            Some((row, col)) => Group::Pair(row, col),
            None => Group::Line(self.lines.name(group)),
        }
    }

    pub(super) fn position(&self, cell: usize) -> (usize, usize) {
        (cell / self.lines.order, cell % self.lines.order)
    }

    /// The cell that must hold one n-th of the sum, if there is one.
    pub(super) fn centre(&self) -> Option<usize> {
        let n = self.lines.order;
        let is_fixed = self.pair_sum.is_some() || (n == 3 && self.lines.has_diagonals());
        (is_fixed && n % 2 == 1).then_some(n * n / 2)
    }

    pub(super) fn is_available(&self, value: i64) -> bool {
        self.unused.as_ref().is_none_or(|unused| unused.binary_search(&value).is_ok())
    }

    /// Puts an available `value` in a blank.
    pub(super) fn fill(&mut self, cell: usize, value: i64) {
        if let Some(unused) = &mut self.unused {
            unused.remove(unused.partition_point(|&other| other < value));
        }
        self.write(cell, value);
    }

    /// Undoes a [`Self::fill`], so it needs no memory.
    pub(super) fn erase(&mut self, cell: usize) {
        let value = std::mem::replace(&mut self.grid[cell], BLANK);
        if let Some(unused) = &mut self.unused {
            unused.insert(unused.partition_point(|&other| other < value), value);
        }
        for group in self.groups_through(cell) {
            self.needs[group] += value;
            self.gaps[group] += 1;
        }
    }

    /// The work of one pass over the blanks, with a fill and an erasure.
    pub(super) fn pass_work(&self) -> usize {
        50 + 10 * self.open.len() + self.unused.as_ref().map_or(0, Vec::len)
    }

    fn write(&mut self, cell: usize, value: i64) {
        self.grid[cell] = value;
        for group in self.groups_through(cell) {
            self.needs[group] -= value;
            self.gaps[group] -= 1;
        }
    }
}

/// Leaves out the numbers of a pool that no line could hold, since no rule can use them.
async fn unused_of_list(problem: &Problem, sum: i64, meter: &mut Meter) -> Result<Vec<i64>> {
    let (mut numbers, Summary { least, greatest, .. }) = Multiset::new(problem, meter).await?;
    for &given in problem.cells.iter().filter(|&&given| given != BLANK) {
        numbers.take(given);
        meter.spend(numbers.lookup_work()).await;
    }
    let others = problem.order as i64 - 1;
    let range = sum - others * greatest..=sum - others * least;
    try_collect(numbers.numbers().filter(|number| range.contains(number)))
}
