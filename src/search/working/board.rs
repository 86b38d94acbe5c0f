//! A grid as a pupil has it: the blanks, what each line still needs, and the unused numbers.

use crate::Result;
use crate::memory::{try_collect, try_vec};
use crate::search::ledger::Ledger;
use crate::search::multiset::{Multiset, Summary};
use crate::search::problem::{BLANK, Problem, Unlisted};
use crate::search::rules::Rules;
use crate::search::task::Meter;

/// Positive numbers are struck out only where there are at most this many to choose from.
const MAX_POSITIVE: i64 = 4096;

pub(in crate::search) struct Board {
    pub(super) rules: Rules,
    pub(super) sum: i64,
    pub(super) grid: Vec<i64>,
    /// The cells that the problem leaves blank.
    open: Vec<usize>,
    /// In ascending order, with their repeats. `None` if there are too many to list.
    pub(super) unused: Option<Vec<i64>>,
    pub(super) ledger: Ledger,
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
        let (rules, area) = (problem.rules(), problem.cells.len());
        let mut board = Self {
            rules,
            sum,
            grid: try_vec(BLANK, area)?,
            open: try_collect((0..area).filter(|&cell| problem.cells[cell] == BLANK))?,
            unused: None,
            ledger: Ledger::new(rules, rules.groups().len(), sum)?,
        };
        for (cell, given) in problem.givens() {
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
        let most = self.ledger.needs[..self.rules.order].iter().copied().max().unwrap_or(0);
        let unused = (1..=most).filter(|number| !self.grid.contains(number));
        (most <= MAX_POSITIVE).then(|| try_collect(unused)).transpose()
    }

    pub(super) fn blanks(&self) -> impl Iterator<Item = usize> {
        self.open.iter().copied().filter(|&cell| self.grid[cell] == BLANK)
    }

    /// The numbers that a group already has.
    pub(super) fn known(&self, group: usize) -> Result<Vec<i64>> {
        try_collect(
            self.rules.cells(group).map(|cell| self.grid[cell]).filter(|&value| value != BLANK),
        )
    }

    pub(super) fn position(&self, cell: usize) -> (usize, usize) {
        (cell / self.rules.order, cell % self.rules.order)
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
    #[inline(never)]
    pub(super) fn erase(&mut self, cell: usize) {
        let value = std::mem::replace(&mut self.grid[cell], BLANK);
        if let Some(unused) = &mut self.unused {
            unused.insert(unused.partition_point(|&other| other < value), value);
        }
        self.ledger.change(cell, value, -1);
    }

    /// The work of one pass over the blanks, with a fill and an erasure.
    pub(super) fn pass_work(&self) -> usize {
        50 + 10 * self.open.len() + self.unused.as_ref().map_or(0, Vec::len)
    }

    fn write(&mut self, cell: usize, value: i64) {
        self.grid[cell] = value;
        self.ledger.change(cell, value, 1);
    }
}

/// Leaves out the numbers of a pool that no line could hold, since no rule can use them.
async fn unused_of_list(problem: &Problem, sum: i64, meter: &mut Meter) -> Result<Vec<i64>> {
    let (mut numbers, Summary { least, greatest, .. }) = Multiset::new(problem, meter).await?;
    for (_, given) in problem.givens() {
        numbers.take(given);
        meter.spend(numbers.lookup_work()).await;
    }
    let others = problem.order as i64 - 1;
    let range = sum - others * greatest..=sum - others * least;
    try_collect(numbers.numbers().filter(|number| range.contains(number)))
}
