//! A problem with listed numbers, taken sum by sum. Only a pool without a sum has several.
//!
//! The group with the fewest blanks bounds the sums: each total that those blanks can have gives
//! one. The middling totals come first, since the most ways lead to them.

use std::sync::Arc;

use super::Problem;
use super::model::Model;
use super::multiset::Multiset;
use super::problem::BLANK;
use super::reason::{Outcome, Reason, Stop};
use super::task::Meter;
use crate::Result;
use crate::memory::{try_collect, try_push, try_vec};

/// Up to this many choices of numbers are added up, to find the totals of a sparse pool.
const MAX_CHOICES: u64 = 1 << 19;

/// The cases, and how far a job has got with them. Cloning is cheap.
#[derive(Clone)]
pub(super) struct Cases {
    problem: Problem,
    totals: Option<Arc<Totals>>,
    taken: u64,
}

impl Cases {
    pub(super) async fn new(problem: Problem, meter: &mut Meter) -> Outcome<Self> {
        let is_open = problem.has_open_sum();
        let totals = if is_open { Some(Totals::new(&problem, meter).await?) } else { None };
        Ok(Self { problem, totals: totals.map(Arc::new), taken: 0 })
    }

    fn len(&self) -> u64 {
        self.totals.as_ref().map_or(1, |totals| totals.len)
    }

    pub(super) fn are_over(&self) -> bool {
        self.taken == self.len()
    }

    /// The part of all work that is done, if `part` is that of the case that was taken last.
    pub(super) fn progress(&self, part: f64) -> f64 {
        ((self.taken - 1) as f64 + part) / self.len() as f64
    }

    pub(super) async fn next(&mut self, meter: &mut Meter) -> Option<Problem> {
        while !self.are_over() {
            self.taken += 1;
            let Some(totals) = &self.totals else { return Some(self.problem.clone()) };
            meter.spend(1000).await;
            if let Some(sum) = totals.sum(self.taken - 1, self.problem.order) {
                return Some(self.problem.clone().with_sum(sum));
            }
        }
        None
    }

    /// The next case that isn't plainly hopeless. A reason says that none is left.
    pub(super) async fn next_model(&mut self, meter: &mut Meter) -> Outcome<Arc<Model>> {
        while let Some(problem) = self.next(meter).await {
            match Model::new(&problem, meter).await {
                Err(Stop::Hopeless(_)) if self.totals.is_some() => {}
                outcome => return outcome,
            }
        }
        Err(Reason::Exhausted.into())
    }
}

/// What some cells can add up to: `least`, and then so many steps more.
struct Totals {
    cells: usize,
    least: i64,
    step: i64,
    len: u64,
    /// Each number of steps, in ascending order. If it is empty, they are all of `0..len`.
    steps: Vec<i64>,
}

impl Totals {
    async fn new(problem: &Problem, meter: &mut Meter) -> Outcome<Self> {
        problem.check_order()?;
        let (mut unused, summary) = Multiset::new(problem, meter).await?;
        for (cell, value) in problem.givens() {
            if !unused.take(value) {
                return Err(unused.lack(value, cell, problem.order).into());
            }
            meter.spend(unused.lookup_work()).await;
        }

        let cells = fullest_group(problem, meter).await?;
        let known = || cells.iter().map(|&cell| problem.cells[cell]).filter(|&it| it != BLANK);
        let (gaps, step) = (cells.len() - known().count(), summary.step.max(1));
        let low: i64 = unused.numbers().take(gaps).sum();
        let high: i64 = unused.numbers().rev().take(gaps).sum();
        let (mut len, mut steps) = (((high - low) / step) as u64 + 1, Vec::new());

        let numbers = unused.len() as u64;
        let choices = (0..gaps as u64).try_fold(1, |choices, at| {
            Some(choices * (numbers - at) / (at + 1)).filter(|&it| it <= MAX_CHOICES)
        });
        if choices.is_some_and(|choices| choices < len) {
            steps = subset_sums(&unused, gaps, meter).await?;
            steps.iter_mut().for_each(|total| *total = (*total - low) / step);
            len = steps.len() as u64;
        }
        Ok(Self { cells: cells.len(), least: known().sum::<i64>() + low, step, len, steps })
    }

    /// The line sum of a case, if it is whole. They go outwards from the middle total.
    fn sum(&self, case: u64, order: usize) -> Option<i64> {
        let (middle, distance) = (self.len / 2, case.div_ceil(2));
        let index = if case % 2 == 1 { middle - distance } else { middle + distance };
        let steps = if self.steps.is_empty() { index as i64 } else { self.steps[index as usize] };
        let scaled = i128::from(self.least + steps * self.step) * order as i128;
        let cells = self.cells as i128;
        (scaled % cells == 0).then_some((scaled / cells) as i64)
    }
}

/// The cells of the group with the fewest blanks. A centre that the rules fix counts as a group.
async fn fullest_group(problem: &Problem, meter: &mut Meter) -> Result<Vec<usize>> {
    let rules = problem.rules();
    if let Some(centre) = rules.centre() {
        return Ok(vec![centre]);
    }
    let mut fullest = (usize::MAX, 0);
    for group in rules.groups().filter(|&group| rules.cells(group).len() > 0) {
        let gaps = rules.cells(group).filter(|&cell| problem.cells[cell] == BLANK).count();
        fullest = fullest.min((gaps, group));
        meter.spend(20 + 8 * rules.cells(group).len()).await;
    }
    try_collect(rules.cells(fullest.1))
}

/// Each total of `len` of the numbers once, in ascending order.
async fn subset_sums(numbers: &Multiset, len: usize, meter: &mut Meter) -> Result<Vec<i64>> {
    let mut by_len = try_vec(Vec::new(), len + 1)?;
    by_len[0].push(0);
    for number in numbers.numbers() {
        for shorter in (0..len).rev() {
            for at in 0..by_len[shorter].len() {
                let total = by_len[shorter][at] + number;
                try_push(&mut by_len[shorter + 1], total)?;
            }
            meter.spend(10 + 5 * by_len[shorter].len()).await;
        }
    }
    let mut totals = by_len.swap_remove(len);
    totals.sort_unstable();
    meter.spend(25 * totals.len()).await;
    totals.dedup();
    Ok(totals)
}
