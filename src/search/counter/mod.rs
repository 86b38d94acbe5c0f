//! Counts solutions without listing them.

mod order5;
mod walker;
mod workers;

use std::sync::Arc;

use order5::{Partitioner, Tables};
use walker::Walker;
use workers::{Tally, Workers};

use super::cases::Cases;
use super::reason::{Outcome, Reason, Stop, Verdict};
use super::symmetry::Symmetries;
use super::task::{Meter, TURNS_PER_CALL, Task};
use super::unlisted::{self, Start};
use super::{Problem, Scope, threads};
use crate::memory::try_with_capacity;
use crate::{Error, Result};

/// Counts the solutions of a problem. The [module](super) has an example.
pub struct Counter {
    scope: Scope,
    threads: usize,
    /// The work on one sum at a time.
    case: Task<Verdict<(Cases, Workers)>>,
    /// The solutions with earlier sums, once there have been any such sums.
    earlier: Option<u64>,
    count: u64,
    progress: f64,
}

impl Counter {
    /// Sets out to count the solutions in `scope`, on at most `threads` threads and at most one for
    /// each processor. 0 sets no limit of its own. The threads live only inside [`Self::step`].
    ///
    /// # Errors
    /// None: [`Self::step`] reports them.
    pub fn new(problem: &Problem, scope: Scope, threads: usize) -> Result<Self> {
        let threads = threads::usable(threads);
        let case = task(Start::Posed(problem.settled()), scope, threads);
        Ok(Self { scope, threads, case, earlier: None, count: 0, progress: 0.0 })
    }

    /// Does a slice of work, and tells whether the count is complete.
    ///
    /// # Errors
    /// [`Error::NoMemory`], [`Error::TooManyBlanks`], and [`Error::Overflow`] if the count passes
    /// 2⁶⁴ − 1. Where the numbers aren't listed, also:
    /// - [`Error::Endless`] if any numbers have more than one solution.
    /// - [`Error::OpenSum`] if the sum of positive numbers is neither set nor follows from the
    ///   givens, and [`Error::TooManyNumbers`] if it allows more numbers than a list may hold.
    /// - [`Error::NumberRange`], as in [`Solver::step`](super::Solver::step).
    pub fn step(&mut self) -> Result<bool> {
        let Some(case) = self.case.advance(TURNS_PER_CALL)? else { return Ok(false) };
        let Ok((cases, workers)) = case else { return Ok(true) };
        workers.step()?;
        self.count = self.earlier.unwrap_or(0).checked_add(workers.count).ok_or(Error::Overflow)?;
        self.progress = cases.progress(workers.progress);
        if workers.done && !cases.are_over() {
            self.case = task(Start::Next(cases.clone()), self.scope, self.threads);
            self.earlier = Some(self.count);
        }
        Ok(self.is_done())
    }

    fn is_done(&self) -> bool {
        self.case.result().is_some_and(|case| case.as_ref().map_or(true, |it| it.1.done))
    }

    /// The solutions that have been counted so far.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// An estimate of the work that is done, which rises from 0 to 1.
    pub fn progress(&self) -> f64 {
        if self.is_done() { 1.0 } else { self.progress }
    }

    /// Why the problem has no solution, once that is proved. One empty shard proves nothing.
    pub fn reason(&self) -> Option<Reason> {
        match self.case.result()? {
            Err(reason) if self.earlier.is_none() => Some(*reason),
            _ => (self.is_done() && self.count == 0 && self.scope.shards == 1)
                .then_some(Reason::Exhausted),
        }
    }
}

#[inline(never)]
fn task(start: Start, scope: Scope, threads: usize) -> Task<Verdict<(Cases, Workers)>> {
    Task::new(async move { Stop::sort(prepare(start, scope, threads).await) })
}

/// Picks the method for the next case, and makes a tally for each thread.
async fn prepare(start: Start, scope: Scope, threads: usize) -> Outcome<(Cases, Workers)> {
    let meter = &mut Meter::new();
    let (mut cases, _) = unlisted::cases(start, meter).await?;
    let model = cases.next_model(meter).await?;
    let group = Symmetries::of(&model, meter).await?;
    let mut tallies: Vec<Box<dyn Tally>> = try_with_capacity(threads)?;
    if Tables::suits(&model) {
        let tables = Arc::new(Tables::new(&model, &group, scope, meter).await?);
        for _ in 0..threads {
            tallies.push(Box::new(Partitioner::new(&tables)?));
        }
        return Ok((cases, Workers::new(tallies, tables.pieces())?));
    }

    let mut first = Walker::new(&model, &group, scope, meter).await?;
    if let Some(count) = first.try_at_once(meter).await? {
        return Ok((cases, Workers::finished(count)?));
    }
    tallies.push(Box::new(first));
    for _ in 1..threads {
        tallies.push(Box::new(Walker::new(&model, &group, scope, meter).await?));
    }
    Ok((cases, Workers::new(tallies, Walker::PIECES)?))
}
