//! Blanks that take positive whole numbers, unlike each other and the givens.
//!
//! A known sum bounds the numbers, so the usual search can work on a pool, and prove that there is
//! no solution. Where the pool would be large there is room to spare, and a random solution of the
//! line equations is likely to do.

use super::equations::Family;
use super::estimate::{Aim, average};
use super::pool::Pool;
use crate::memory::try_collect;
use crate::search::multiset::in_order;
use crate::search::problem::{BLANK, Problem};
use crate::search::race;
use crate::search::random::Rng;
use crate::search::reason::{Outcome, Reason, Verdict};
use crate::search::task::Meter;
use crate::{Error, Result};

/// A pool up to this number is searched straight away.
const SMALL_POOL: i64 = 256;
/// Up to this many blanks can be compared pair by pair, and suit exact search.
const FEW_BLANKS: usize = 64;
/// How many of the small sums are tried where the sum is open.
const SUMS_TRIED: i128 = 20;
/// How many random solutions are drawn before a search, and in place of one.
const FEW_DRAWS: usize = 16;
const MANY_DRAWS: usize = 400;

pub(super) struct Positive<'a> {
    problem: &'a Problem,
    pool: Pool<'a>,
    family: Family,
    blanks: Vec<usize>,
}

impl<'a> Positive<'a> {
    pub(super) async fn new(problem: &'a Problem, meter: &mut Meter) -> Outcome<Self> {
        let aim = Aim { centre: average(problem), spread: 0.0, floors: f64::MIN..f64::MIN };
        let family = Family::near(problem, aim, &mut Rng::with_seed(0), meter).await?;
        if !family.is_whole() {
            return Err(Reason::NotWhole.into());
        }
        let blanks =
            try_collect((0..problem.cells.len()).filter(|&at| problem.cells[at] == BLANK))?;
        let positive = Self { problem, pool: Pool::new(problem)?, family, blanks };
        positive.check_forced(meter).await?;
        Ok(positive)
    }

    /// Looks for a blank, or a pair of them, that the equations leave no numbers for.
    async fn check_forced(&self, meter: &mut Meter) -> Outcome<()> {
        let place = |cell| (cell / self.problem.order, cell % self.problem.order);
        let pair = |a, b| Err(Reason::ForcedPair { first: place(a), second: place(b) }.into());
        let mut forced = try_collect(self.blanks.iter().map(|&cell| (None, cell)))?;
        for (value, cell) in &mut forced {
            *value = self.family.fixed(*cell, 0, *cell);
            if let Some(value) = value.filter(|&value| !self.pool.allows(value)) {
                let (row, col) = place(*cell);
                let value = value.try_into().map_err(|_| Error::NumberRange)?;
                return Err(Reason::ForcedValue { row, col, value }.into());
            }
            meter.spend(self.family.lookup_work()).await;
        }
        let forced = in_order(forced);
        let (free, forced) = forced.split_at(forced.partition_point(|it| it.0.is_none()));
        if let Some(twins) = forced.windows(2).find(|twins| twins[0].0 == twins[1].0) {
            return pair(twins[0].1, twins[1].1);
        }
        let can_split = |total: i128| {
            let mut lesser = self.pool.numbers().map(i128::from).take_while(|it| 2 * it < total);
            lesser.any(|lesser| self.pool.allows(total - lesser))
        };
        for (at, &(_, b)) in free.iter().enumerate().filter(|_| free.len() <= FEW_BLANKS) {
            for &(_, a) in &free[..at] {
                if self.family.fixed(a, -1, b) == Some(0)
                    || self.family.fixed(a, 1, b).is_some_and(|total| !can_split(total))
                {
                    return pair(a, b);
                }
            }
            meter.spend(at * self.family.lookup_work()).await;
        }
        Ok(())
    }

    /// The sum, if it is stated or follows from the givens.
    fn sum(&self) -> Result<Option<i64>> {
        let (sum, step) = self.family.sums();
        if step == 0 { self.narrow(sum).map(Some) } else { Ok(None) }
    }

    fn narrow(&self, sum: i128) -> Result<i64> {
        let limit = i128::from(Problem::MAX_NUMBER) * self.problem.order as i128;
        if sum.abs() <= limit { Ok(sum as i64) } else { Err(Error::NumberRange) }
    }

    /// The same problem, with every number listed that a solution can have.
    pub(super) fn listed(&self) -> Result<Problem> {
        if self.family.is_single() {
            return Ok(self.problem.filled(self.family.numerators()?));
        }
        let sum = self.sum()?.ok_or(Error::OpenSum)?;
        self.pool.listed(sum, self.pool.greatest(sum))
    }

    pub(super) async fn solve(&self, rng: &mut Rng, meter: &mut Meter) -> Outcome<Vec<i64>> {
        if self.family.is_single() {
            return Ok(self.family.numerators()?);
        }
        let Some(sum) = self.sum()? else { return self.choose_sum(rng, meter).await };
        let greatest = self.pool.greatest(sum);
        if greatest > SMALL_POOL {
            // A draw has no repeats once in about e^(blanks² / 4 average) times. Long odds are worth
            // taking for a pandiagonal square, which search is poor at.
            let average = (sum / self.problem.order as i64).max(1);
            let draws = match self.blanks.len().pow(2) as i64 / average {
                ..=24 if self.problem.rules().have_broken_diagonals() => MANY_DRAWS,
                ..=8 => FEW_DRAWS,
                _ => 0,
            };
            if let Some(square) = self.draw(draws, rng, meter).await? {
                return Ok(square);
            }
            if let Some(square) = self.attempt(sum, 40, rng, meter).await? {
                return Ok(square);
            }
        }
        match self.pool.listed(sum, greatest) {
            Err(error @ Error::TooManyNumbers) => {
                Ok(self.draw(MANY_DRAWS, rng, meter).await?.ok_or(error)?)
            }
            listed => race::solve(&listed?, rng, meter).await,
        }
    }

    /// Tries some of the least sums, and then lets chance pick a larger one.
    async fn choose_sum(&self, rng: &mut Rng, meter: &mut Meter) -> Outcome<Vec<i64>> {
        let ((some_sum, step), least) = (self.family.sums(), self.pool.least_sum());
        let first = least + (some_sum - least).rem_euclid(step);
        for tried in 0..SUMS_TRIED {
            let Ok(sum) = self.narrow(first + step * (tried + tried.pow(3) / 32)) else { break };
            if self.pool.ample(sum) > SMALL_POOL + 4 * self.problem.cells.len() as i64 {
                break;
            }
            if let Some(square) = self.attempt(sum, 4, rng, meter).await? {
                return Ok(square);
            }
        }
        Ok(self.draw(MANY_DRAWS, rng, meter).await?.ok_or(Error::OpenSum)?)
    }

    /// Searches the likely numbers for a while. `None` proves nothing.
    async fn attempt(
        &self,
        sum: i64,
        turns_per_cell: usize,
        rng: &mut Rng,
        meter: &mut Meter,
    ) -> Result<Option<Vec<i64>>> {
        let turns = (turns_per_cell * self.problem.cells.len()) as u64;
        if self.blanks.len() > FEW_BLANKS
            && let Some(listed) = self.pool.stretched(sum)?
            && let Some(Ok(square)) = race::for_a_while(listed, turns, rng.fork(), meter).await?
        {
            return Ok(Some(square));
        }
        match self.pool.listed(sum, self.pool.ample(sum)) {
            Err(Error::TooManyNumbers) => Ok(None),
            listed => Ok(race::for_a_while(listed?, turns, rng.fork(), meter)
                .await?
                .and_then(Verdict::ok)),
        }
    }

    /// Draws solutions of the equations until one is positive and has no repeats.
    async fn draw(
        &self,
        draws: usize,
        rng: &mut Rng,
        meter: &mut Meter,
    ) -> Outcome<Option<Vec<i64>>> {
        let (n, area) = (self.problem.order as f64, self.problem.cells.len() as f64);
        let sum = self.sum()?;
        for drawn in 0..draws {
            // Random numbers are unlikely to repeat once their range is the square of their count.
            let room = (area * (1u64 << (drawn / 2).min(30)) as f64).min(16.0 * area * area);
            let centre = sum.map_or(average(self.problem).abs() + room, |sum| sum as f64 / n);
            let centre = centre.max(1.0);
            // Givens may press blanks far below the centre, so the floors are of every scale.
            let scale = 1u64 << rng.below((centre as u64).ilog2() as usize + 1);
            let aim = Aim { centre, spread: 0.9 * centre, floors: 1.0..1.0 + scale as f64 };
            let square = match Family::near(self.problem, aim, rng, meter).await?.numerators() {
                Err(Error::NumberRange) => continue,
                square => square?,
            };
            let mut numbers = try_collect(self.blanks.iter().map(|&cell| square[cell]))?;
            numbers.sort_unstable();
            if numbers.iter().all(|&number| self.pool.allows(number.into()))
                && numbers.windows(2).all(|pair| pair[0] != pair[1])
            {
                return Ok(Some(square));
            }
        }
        Ok(None)
    }
}
