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
use crate::memory::{try_collect, try_push};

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

/// What the blanks of some cells can add up to.
struct Totals {
    cells: usize,
    /// The total of the givens among them.
    known: i64,
    least: i64,
    step: i64,
    len: u64,
    /// The totals in ascending order. If it is empty, they are `len` steps from the least.
    listed: Vec<i64>,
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
        let totals = Self::of(problem, &cells, &unused.to_vec()?, summary.step.max(1))?;
        meter.spend(5 * unused.values.len() + 30 * totals.listed.len()).await;
        Ok(totals)
    }

    /// The `unused` numbers are in ascending order, and differ by multiples of `step`.
    fn of(problem: &Problem, cells: &[usize], unused: &[i64], step: i64) -> Result<Self> {
        let (mut known, mut gaps, mut least, mut most) = (0, 0, 0, 0);
        let mut choices = 1u64;
        for &cell in cells {
            if problem.cells[cell] != BLANK {
                known += problem.cells[cell];
                continue;
            }
            (least, most) = (least + unused[gaps], most + unused[unused.len() - 1 - gaps]);
            if choices <= MAX_CHOICES {
                choices = choices * (unused.len() - gaps) as u64 / (gaps as u64 + 1);
            }
            gaps += 1;
        }
        let (mut len, mut listed) = (((most - least) / step) as u64 + 1, Vec::new());
        if choices < len.min(MAX_CHOICES) {
            gather(unused, gaps, 0, &mut listed)?;
            listed.sort_unstable();
            listed.dedup();
            len = listed.len() as u64;
        }
        Ok(Self { cells: cells.len(), known, least, step, len, listed })
    }

    /// The line sum of a case, if it is whole. They go outwards from the middle total.
    fn sum(&self, case: u64, order: usize) -> Option<i64> {
        let (middle, distance) = (self.len / 2, case.div_ceil(2));
        let index = if case % 2 == 1 { middle - distance } else { middle + distance };
        let listed = self.listed.get(index as usize).copied();
        let total = self.known + listed.unwrap_or(self.least + index as i64 * self.step);
        let scaled = i128::from(total) * order as i128;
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

/// Adds to `totals` what `chosen` and each choice of `len` of the `numbers` add up to.
#[inline(never)]
fn gather(numbers: &[i64], len: usize, chosen: i64, totals: &mut Vec<i64>) -> Result<()> {
    if len == 0 {
        return try_push(totals, chosen);
    }
    let mut lasts = numbers.iter().enumerate().skip(len - 1);
    lasts.try_for_each(|(at, last)| gather(&numbers[..at], len - 1, chosen + last, totals))
}
