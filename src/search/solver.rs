//! The handle that finds one solution.

use super::Problem;
use super::random::Rng;
use super::reason::{Reason, Stop, Verdict};
use super::task::{Meter, TURNS_PER_CALL, Task};
use super::unlisted::{Answer, solve};
use crate::Result;

/// Finds one solution, or proves that there is none. The [module](super) has an example.
///
/// A seed always gives the same square, and other seeds usually give others. The squares are not
/// drawn uniformly. Completion is a hard problem, so some searches never end in practice.
pub struct Solver(Task<Verdict<Answer>>);

impl Solver {
    /// Sets out to solve `problem`.
    ///
    /// # Errors
    /// None: [`Self::step`] reports them.
    pub fn new(problem: &Problem, seed: u64) -> Result<Self> {
        let problem = problem.settled();
        Ok(Self(Task::new(async move {
            Stop::sort(solve(&problem, &mut Rng::with_seed(seed), &mut Meter::new()).await)
        })))
    }

    /// Does a slice of work, and tells whether the search is over.
    ///
    /// # Errors
    /// [`Error::NoMemory`](crate::Error::NoMemory), and
    /// [`Error::TooManyBlanks`](crate::Error::TooManyBlanks) if only exact search could serve. Where
    /// the numbers aren't listed, also:
    /// - [`Error::NumberRange`](crate::Error::NumberRange) if a numerator or the denominator would
    ///   pass [`Problem::MAX_NUMBER`], and [`Error::Overflow`](crate::Error::Overflow) if the
    ///   working outgrows 128 bits.
    /// - [`Error::OpenSum`](crate::Error::OpenSum) or
    ///   [`Error::TooManyNumbers`](crate::Error::TooManyNumbers) if positive numbers have too many
    ///   sums or values to exhaust, and a bounded effort finds no square. That is no proof.
    pub fn step(&mut self) -> Result<bool> {
        Ok(self.0.advance(TURNS_PER_CALL)?.is_some())
    }

    /// The solution, row-major, once it is found. Its cells are over [`Self::denominator`].
    pub fn solution(&self) -> Option<&[i64]> {
        self.answer().map(|answer| &answer.numerators[..])
    }

    /// What the solution's cells are to be divided by. It is 1, unless
    /// [any numbers](super::Unlisted::Any) have no whole solution.
    pub fn denominator(&self) -> i64 {
        self.answer().map_or(1, |answer| answer.denominator)
    }

    /// Whether the solution is one of endlessly many, because the blanks take
    /// [any numbers](super::Unlisted::Any) and the givens don't fix them all. With other numbers it
    /// is false, and only a count tells whether there are more.
    pub fn is_one_of_many(&self) -> bool {
        self.answer().is_some_and(|answer| answer.is_one_of_many)
    }

    fn answer(&self) -> Option<&Answer> {
        self.0.result()?.as_ref().ok()
    }

    /// Why the problem has no solution, once that is proved.
    pub fn reason(&self) -> Option<Reason> {
        self.0.result()?.as_ref().err().copied()
    }
}
