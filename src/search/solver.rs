//! The handle that finds one solution.

use super::Problem;
use super::race::solve;
use super::random::Rng;
use super::reason::{Reason, Stop, Verdict};
use super::task::{Meter, TURNS_PER_CALL, Task};
use crate::Result;

/// Finds one solution, or proves that there is none. The [module](super) has an example.
///
/// A seed always gives the same square, and other seeds usually give others. The squares are not
/// drawn uniformly. Completion is a hard problem, so some searches never end in practice.
pub struct Solver(Task<Verdict<Vec<i64>>>);

impl Solver {
    /// Sets out to solve `problem`.
    ///
    /// # Errors
    /// [`Error::NoSum`](crate::Error::NoSum) for a pool without a sum.
    pub fn new(problem: &Problem, seed: u64) -> Result<Self> {
        let problem = problem.checked()?;
        Ok(Self(Task::new(async move {
            Stop::sort(solve(&problem, &mut Rng::with_seed(seed), &mut Meter::new()).await)
        })))
    }

    /// Does a slice of work, and tells whether the search is over.
    ///
    /// # Errors
    /// [`Error::NoMemory`](crate::Error::NoMemory).
    pub fn step(&mut self) -> Result<bool> {
        Ok(self.0.advance(TURNS_PER_CALL)?.is_some())
    }

    /// The solution, row-major, once it is found.
    pub fn solution(&self) -> Option<&[i64]> {
        self.0.result()?.as_deref().ok()
    }

    /// Why the problem has no solution, once that is proved.
    pub fn reason(&self) -> Option<Reason> {
        self.0.result()?.as_ref().err().copied()
    }
}
