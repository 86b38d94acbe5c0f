//! A problem made ready for search, unless it is plainly hopeless.

use std::sync::Arc;

use super::ledger::Ledger;
use super::multiset::{Multiset, Summary};
use super::problem::{BLANK, Problem};
use super::reason::{Outcome, Reason, Verdict};
use super::rules::{Rules, Shape};
use super::task::Meter;
use crate::memory::{try_collect, try_vec};
use crate::{Error, Properties};

/// What every engine starts from.
pub(super) struct Model {
    /// Where they are associative, the blanks lie opposite each other, and the unused values are
    /// symmetric: the first pairs with the last, and so on inwards.
    pub(super) rules: Rules,
    pub(super) sum: i64,
    /// The givens and the cells that they plainly force. The others are `BLANK`.
    pub(super) grid: Vec<i64>,
    pub(super) blanks: usize,
    /// The numbers that `grid` doesn't use, less those of a pool that plainly fit nowhere.
    pub(super) unused: Multiset,
    /// All of the problem's numbers, the givens too.
    pub(super) numbers: Summary,
    pub(super) has_pool: bool,
    /// What the lines lack.
    pub(super) ledger: Ledger,
}

impl Model {
    pub(super) async fn new(problem: &Problem, meter: &mut Meter) -> Outcome<Arc<Self>> {
        let n = problem.order;
        let rules = problem.rules();
        if problem.has_open_sum() {
            return Err(Error::NoSum.into());
        }
        problem.check_order()?;
        let (unused, numbers) = Multiset::new(problem, meter).await?;
        let sum = line_sum(problem, numbers)?;
        let mut model = Self {
            rules,
            sum,
            grid: meter.copy(&problem.cells).await?,
            blanks: n * n,
            unused,
            numbers,
            has_pool: problem.has_pool(),
            ledger: Ledger::new(rules, rules.lines, sum)?,
        };
        model.enter_givens(meter).await?;
        model.check_lines()?;
        // A cell that is paired with two others makes those equal.
        if numbers.distinct && rules.pairings() > 1 {
            return Err(Reason::Exhausted.into());
        }

        if rules.are_associative() || rules.have_broken_diagonals() {
            model.check_parity()?;
        }
        // Every magic square of order 3 is associative, which spares the search a free cell.
        if rules.are_associative() || (n == 3 && rules.have(Properties::MAGIC)) {
            model.pair_off(meter).await?;
            model.check_lines()?;
        } else if model.has_pool && model.blanks > 0 {
            model.trim_pool()?;
        }
        if !rules.further_groups().is_empty() {
            model.follow_groups(problem, meter).await?;
            model.check_lines()?;
        }
        model.unused.compact(meter).await;
        meter.spend(30 * rules.lines).await;
        Ok(Arc::new(model))
    }

    pub(super) async fn duplicate(&self, meter: &mut Meter) -> crate::Result<Self> {
        let Multiset { values, counts } = &self.unused;
        meter.spend(12 * (self.rules.lines + 1)).await;
        Ok(Self {
            grid: meter.copy(&self.grid).await?,
            unused: Multiset {
                values: meter.copy(values).await?,
                counts: meter.copy(counts).await?,
            },
            ledger: self.ledger.duplicate()?,
            ..*self
        })
    }

    pub(super) fn order(&self) -> usize {
        self.rules.order
    }

    pub(super) fn is_associative(&self) -> bool {
        self.rules.are_associative()
    }

    /// The cells of the blanks, in reading order.
    #[inline(never)]
    pub(super) fn blank_cells(&self) -> crate::Result<Vec<usize>> {
        try_collect((0..self.grid.len()).filter(|&cell| self.grid[cell] == BLANK))
    }

    /// Puts `value` in `cell`, if one is still unused.
    #[inline(never)]
    pub(super) fn enter(&mut self, cell: usize, value: i64) -> bool {
        if !self.unused.take(value) {
            return false;
        }
        self.grid[cell] = value;
        self.blanks -= 1;
        self.ledger.change(cell, value, 1);
        true
    }

    async fn enter_givens(&mut self, meter: &mut Meter) -> Verdict<()> {
        let work = 15 + self.unused.lookup_work();
        for cell in 0..self.grid.len() {
            let value = self.grid[cell];
            if value != BLANK && !self.enter(cell, value) {
                return Err(self.unused.lack(value, cell, self.order()));
            }
            meter.spend(if value == BLANK { 2 } else { work }).await;
        }
        Ok(())
    }

    /// Each line must lie between what the least and the greatest numbers would make of it.
    fn check_lines(&self) -> Outcome<()> {
        let (rules, sum, Ledger { needs, gaps, .. }) = (self.rules, self.sum, &self.ledger);
        if let Some(line) = (0..rules.lines).find(|&at| gaps[at] == 0 && needs[at] != 0) {
            let actual = sum - needs[line];
            return Err(Reason::WrongSum { line: rules.line_name(line), actual, sum }.into());
        }
        let mut reach = try_vec((0, 0), self.order() + 1)?;
        let extremes = self.unused.numbers().zip(self.unused.numbers().rev());
        for (gaps, (low, high)) in extremes.take(self.order()).enumerate() {
            reach[gaps + 1] = (reach[gaps].0 + low, reach[gaps].1 + high);
        }
        let out_of_reach = (0..rules.lines).find(|&line| {
            let (least, most) = reach[gaps[line] as usize];
            !(least..=most).contains(&needs[line])
        });
        let reason =
            out_of_reach.map(|line| Reason::OutOfReach { line: rules.line_name(line), sum });
        reason.map_or(Ok(()), |reason| Err(reason.into()))
    }

    /// At an even order, a quarter of the cells hold exactly a quarter of the total: a quadrant of
    /// an associative square, or the even rows' even columns of a pandiagonal one. With the numbers
    /// scaled to start at 0 and have no common factor, that quarter must still be whole.
    #[inline(never)]
    fn check_parity(&self) -> Verdict<()> {
        let (order, Summary { least, step, .. }) = (self.order(), self.numbers);
        if order % 4 == 2 && step != 0 && (self.sum - order as i64 * least) / step % 2 != 0 {
            return Err(Reason::SinglyEven { order });
        }
        Ok(())
    }

    /// The blanks together must make up what all rows lack, which no single line shows.
    fn trim_pool(&mut self) -> Verdict<()> {
        let total = self.ledger.needs[..self.order()].iter().map(|&need| i128::from(need)).sum();
        self.unused.keep_addends(self.blanks, total);
        if self.unused.len() < self.blanks { Err(Reason::Exhausted) } else { Ok(()) }
    }

    /// Fills the centre and the cells opposite the givens, and drops numbers that have no partner.
    async fn pair_off(&mut self, meter: &mut Meter) -> Verdict<()> {
        let n = self.order();
        if 2 * self.sum % n as i64 != 0 {
            return Err(Reason::Unpaired);
        }
        let pair_sum = 2 * self.sum / n as i64;
        let work = 15 + self.unused.lookup_work();
        for cell in 0..self.grid.len() {
            let opposite = self.rules.opposite(cell);
            let fits = match (self.grid[cell], self.grid[opposite]) {
                (BLANK, _) if cell == opposite => {
                    pair_sum % 2 == 0 && self.enter(cell, pair_sum / 2)
                }
                (BLANK, _) => true,
                (value, BLANK) => self.enter(opposite, pair_sum - value),
                (value, other) => value + other == pair_sum,
            };
            if !fits {
                return Err(Reason::unpaired(cell, n, pair_sum));
            }
            meter.spend(if self.grid[cell] == BLANK { 3 } else { work }).await;
        }
        if self.unused.keep_pairs(pair_sum, meter).await < self.blanks {
            return Err(Reason::Unpaired);
        }
        self.rules = self.rules.and(Properties::ASSOCIATIVE);
        Ok(())
    }

    /// Checks the groups that are full, and fills each last blank of a group, until none is left.
    async fn follow_groups(&mut self, problem: &Problem, meter: &mut Meter) -> Verdict<()> {
        let (rules, sum) = (self.rules, self.sum);
        // The first pass fills nothing, so that it blames a fault among the givens on them.
        let (mut may_fill, mut blanks_before) = (false, usize::MAX);
        while self.blanks != blanks_before {
            if may_fill || self.blanks == self.grid.len() {
                blanks_before = self.blanks;
            }
            for group in rules.groups() {
                let (cells, target) = (rules.cells(group).len(), rules.target(group, sum));
                if i128::from(target) * self.order() as i128 != i128::from(sum) * cells as i128 {
                    return Err(Reason::FractionalShare { cells, sum });
                }
                let (mut gaps, mut last, mut need) = (0, 0, target);
                for cell in rules.cells(group) {
                    match self.grid[cell] {
                        BLANK => (gaps, last) = (gaps + 1, cell),
                        value => need -= value,
                    }
                }
                if (gaps == 0 && need != 0) || (gaps == 1 && may_fill && !self.enter(last, need)) {
                    return Err(blame(problem, group, target, need));
                }
                meter.spend(60 + 15 * cells).await;
            }
            may_fill = true;
        }
        let is_all_pairs = rules.have(Properties::MOST_PERFECT);
        if is_all_pairs && self.unused.keep_pairs(rules.share(2, sum), meter).await < self.blanks {
            return Err(Reason::Exhausted);
        }
        Ok(())
    }
}

/// Why a group that lacks `need` can't reach its target.
fn blame(problem: &Problem, group: usize, target: i64, need: i64) -> Reason {
    let rules = problem.rules();
    let is_given = rules.cells(group).all(|cell| problem.cells[cell] != BLANK);
    match rules.shape(group) {
        Shape::Line(line) if is_given => {
            Reason::WrongSum { line, actual: target - need, sum: target }
        }
        Shape::Line(line) => Reason::OutOfReach { line, sum: target },
        Shape::Pair(cells) => {
            let [first, second] = cells.map(|cell| (cell / rules.order, cell % rules.order));
            Reason::NoPair { first, second, pair_sum: target }
        }
        Shape::Empty => Reason::Exhausted,
    }
}

/// The sum of every line. It lies within n times the least and the greatest number.
fn line_sum(problem: &Problem, numbers: Summary) -> Verdict<i64> {
    let Summary { total, least, greatest, step, .. } = numbers;
    let (order, n) = (problem.order, problem.order as i64);
    match problem.sum {
        _ if order == 0 => Ok(0),
        Some(sum) if problem.has_pool() => {
            let possible = (n * least..=n * greatest).contains(&sum)
                && (step == 0 || (sum - n * least) % step == 0);
            if possible { Ok(sum) } else { Err(Reason::ImpossibleSum { sum }) }
        }
        _ if total % i128::from(n) != 0 => Err(Reason::IndivisibleTotal { total, order }),
        wanted => match (wanted, (total / i128::from(n)) as i64) {
            (Some(sum), actual) if sum != actual => Err(Reason::SumMismatch { actual, sum }),
            (_, sum) if step != 0 && (sum - n * least) % step != 0 => {
                Err(Reason::ImpossibleSum { sum })
            }
            (_, sum) => Ok(sum),
        },
    }
}
