//! Counts solutions without listing them.

mod order5;
mod walker;
mod workers;

use std::num::NonZero;
use std::sync::Arc;
use std::thread::available_parallelism;

use order5::{Partitioner, Tables};
use walker::Walker;
use workers::{Tally, Workers};

use super::model::Model;
use super::reason::{Outcome, Reason, Stop, Verdict};
use super::symmetry::Symmetries;
use super::task::{Meter, TURNS_PER_CALL, Task};
use super::{Problem, Scope, unlisted};
use crate::Result;
use crate::memory::try_with_capacity;

/// Counts the solutions of a problem. The [module](super) has an example.
pub struct Counter {
    is_whole: bool,
    workers: Task<Verdict<Workers>>,
}

impl Counter {
    /// Sets out to count the solutions in `scope`, on at most `threads` threads and at most one for
    /// each processor. 0 sets no limit of its own. The threads live only inside [`Self::step`].
    ///
    /// # Errors
    /// [`Error::NoSum`](crate::Error::NoSum) for a pool without a sum.
    pub fn new(problem: &Problem, scope: Scope, threads: usize) -> Result<Self> {
        let problem = problem.checked()?;
        let processors = || available_parallelism().map_or(1, NonZero::get);
        let threads = match threads {
            0 => processors(),
            1 => 1,
            _ => threads.min(processors()),
        };
        let workers = Task::new(async move { Stop::sort(prepare(&problem, scope, threads).await) });
        Ok(Self { is_whole: scope.shards == 1, workers })
    }

    /// Does a slice of work, and tells whether the count is complete.
    ///
    /// # Errors
    /// [`Error::NoMemory`](crate::Error::NoMemory), and [`Error::Overflow`](crate::Error::Overflow)
    /// if the count passes 2⁶⁴ − 1. Where the numbers aren't listed, also:
    /// - [`Error::Endless`](crate::Error::Endless) if any numbers have more than one solution.
    /// - [`Error::OpenSum`](crate::Error::OpenSum) if the sum of positive numbers is neither set
    ///   nor follows from the givens, and [`Error::TooManyNumbers`](crate::Error::TooManyNumbers)
    ///   if it allows more numbers than a list may hold.
    /// - [`Error::NumberRange`](crate::Error::NumberRange), as in
    ///   [`Solver::step`](super::Solver::step).
    pub fn step(&mut self) -> Result<bool> {
        match self.workers.advance(TURNS_PER_CALL)? {
            None => Ok(false),
            Some(Ok(workers)) => workers.step(),
            Some(Err(_)) => Ok(true),
        }
    }

    /// The solutions that have been counted so far.
    pub fn count(&self) -> u64 {
        match self.workers.result() {
            Some(Ok(workers)) => workers.count,
            _ => 0,
        }
    }

    /// An estimate of the work that is done, which rises from 0 to 1.
    pub fn progress(&self) -> f64 {
        match self.workers.result() {
            None => 0.0,
            Some(Ok(workers)) => workers.progress,
            Some(Err(_)) => 1.0,
        }
    }

    /// Why the problem has no solution, once that is proved. One empty shard proves nothing.
    pub fn reason(&self) -> Option<Reason> {
        match self.workers.result()? {
            Ok(workers) => {
                (workers.done && workers.count == 0 && self.is_whole).then_some(Reason::Exhausted)
            }
            Err(reason) => Some(*reason),
        }
    }
}

/// Picks the method, and makes a tally for each thread.
async fn prepare(problem: &Problem, scope: Scope, threads: usize) -> Outcome<Workers> {
    let meter = &mut Meter::new();
    let (problem, _) = unlisted::listed(problem, meter).await?;
    let model = Model::new(&problem, meter).await?;
    let group = Symmetries::of(&model, meter).await?;
    let mut tallies: Vec<Box<dyn Tally>> = try_with_capacity(threads)?;
    if Tables::suits(&model) {
        let tables = Arc::new(Tables::new(&model, &group, scope, meter).await?);
        for _ in 0..threads {
            tallies.push(Box::new(Partitioner::new(&tables)?));
        }
        return Ok(Workers::new(tallies, tables.pieces())?);
    }

    let mut first = Walker::new(&model, &group, scope, meter).await?;
    if let Some(count) = first.try_at_once(meter).await? {
        return Ok(Workers::finished(count)?);
    }
    tallies.push(Box::new(first));
    for _ in 1..threads {
        tallies.push(Box::new(Walker::new(&model, &group, scope, meter).await?));
    }
    Ok(Workers::new(tallies, Walker::PIECES)?)
}
