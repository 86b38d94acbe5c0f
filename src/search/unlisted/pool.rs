//! The positive numbers that the blanks may take, as a pool for a given sum.

use std::iter::zip;
use std::sync::Arc;

use crate::memory::{try_collect, try_vec, try_with_capacity};
use crate::search::ledger::Ledger;
use crate::search::problem::{BLANK, Problem};
use crate::{Error, Result};

pub(super) struct Pool<'a> {
    problem: &'a Problem,
    /// In ascending order, with their repeats.
    givens: Vec<i64>,
    ledger: Ledger,
    /// The least sum of so many blanks.
    least: Vec<i64>,
}

impl<'a> Pool<'a> {
    pub(super) fn new(problem: &'a Problem) -> Result<Self> {
        let mut givens = try_collect(problem.givens().map(|(_, given)| given))?;
        givens.sort_unstable();
        let ledger = Ledger::of_givens(problem)?;
        let mut least = try_vec(0, problem.cells.len() - givens.len() + 1)?;
        let mut pool = Self { problem, givens, ledger, least: Vec::new() };
        for (len, number) in (1..least.len()).zip(pool.numbers()) {
            least[len] = least[len - 1] + number;
        }
        pool.least = least;
        Ok(pool)
    }

    pub(super) fn allows(&self, number: i128) -> bool {
        number > 0 && self.givens.binary_search_by_key(&number, |&given| given.into()).is_err()
    }

    /// The numbers that it allows, in ascending order.
    pub(super) fn numbers(&self) -> impl Iterator<Item = i64> {
        let mut givens = self.givens.iter().peekable();
        (1..).filter(move |number| {
            while givens.next_if(|&given| given < number).is_some() {}
            givens.peek() != Some(&number)
        })
    }

    /// No square has a smaller sum, going by each line and by the grid as a whole.
    pub(super) fn least_sum(&self) -> i128 {
        let total: i128 =
            self.givens.iter().chain(self.least.last()).map(|&it| i128::from(it)).sum();
        let by_line = zip(&self.ledger.gaps, &self.ledger.needs)
            .map(|(&gaps, need)| i128::from(self.least[gaps as usize] - need));
        by_line.fold(-(-total).div_euclid(self.problem.order as i128), i128::max)
    }

    /// No blank of a square with this sum is greater.
    pub(super) fn greatest(&self, sum: i64) -> i64 {
        let Ledger { needs, gaps, .. } = &self.ledger;
        let room = |line: usize| sum + needs[line] - self.least[gaps[line] as usize - 1];
        let blanks = (0..self.problem.cells.len()).filter(|&at| self.problem.cells[at] == BLANK);
        let limits = blanks.filter_map(|cell| self.ledger.groups_through(cell).map(room).min());
        limits.max().unwrap_or(0)
    }

    /// A greatest number that is likely to be enough. A pool that is far too large slows a search.
    pub(super) fn ample(&self, sum: i64) -> i64 {
        let open = zip(&self.ledger.gaps, &self.ledger.needs).filter(|line| *line.0 > 0);
        let average = open.map(|(&gaps, need)| (sum + need) / i64::from(gaps)).max().unwrap_or(0);
        self.greatest(sum).min(2 * average + self.problem.cells.len() as i64)
    }

    /// The problem with this sum, whose blanks may be up to `greatest`.
    pub(super) fn listed(&self, sum: i64, greatest: i64) -> Result<Problem> {
        // A number to spare makes sure that the list counts as a pool.
        let greatest = greatest.max(self.problem.cells.len() as i64 + 1);
        if greatest > (Problem::MAX_NUMBERS - self.givens.len()) as i64 {
            return Err(Error::TooManyNumbers);
        }
        let mut numbers = try_with_capacity(self.givens.len() + greatest as usize)?;
        numbers.extend(&self.givens);
        numbers.extend(self.numbers().take_while(|&number| number <= greatest));
        Ok(self.with(sum, numbers))
    }

    /// The problem with one number for each blank: the least ones, stretched to the total that the
    /// rows need. Local search does far better on such a list than on a pool with little to spare.
    pub(super) fn stretched(&self, sum: i64) -> Result<Option<Problem>> {
        let (area, blanks) = (self.problem.cells.len(), self.least.len() - 1);
        let mut numbers = try_with_capacity(area)?;
        numbers.extend(self.numbers().take(blanks).chain(self.givens.iter().copied()));
        let total: i128 = numbers.iter().map(|&number| i128::from(number)).sum();
        let mut lack = i128::from(sum) * self.problem.order as i128 - total;
        let mut ceiling = i128::from(Problem::MAX_NUMBER);
        for at in (0..blanks).rev() {
            let (number, below) = (i128::from(numbers[at]), at as i128);
            let share = lack.min((2 * lack + below) / (below + 1));
            let raised = (number..=ceiling.min(number + share)).rfind(|&it| self.allows(it));
            let raised = raised.unwrap_or(number);
            (numbers[at], lack, ceiling) = (raised as i64, lack - (raised - number), raised - 1);
        }
        Ok((lack == 0).then(|| self.with(sum, numbers)))
    }

    fn with(&self, sum: i64, numbers: Vec<i64>) -> Problem {
        let numbers = Some(Arc::new(numbers));
        Problem { numbers, unlisted: None, sum: Some(sum), ..self.problem.clone() }
    }
}
