//! Finds one solution, by racing methods that suit different problems.

use std::sync::Arc;

use fastrand::Rng;

use super::Problem;
use super::exact::{self, Event, Share};
use super::local::{anneal, balance, construct};
use super::model::Model;
use super::reason::{Reason, Stop, Verdict};
use super::task::{Meter, TURN, TURNS_PER_CALL, Task};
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

/// A method's answer: a solution, or `None` as the proof that there is none.
type Answer = Option<Vec<i64>>;

pub(super) async fn solve(
    problem: &Problem,
    rng: &mut Rng,
    meter: &mut Meter,
) -> std::result::Result<Vec<i64>, Stop> {
    let model = Model::new(problem, meter).await?;
    let mut methods = methods(&model, rng);
    loop {
        for (turns, method) in &mut methods {
            if let Some(answer) = method.advance(*turns)? {
                return Ok(answer.take().ok_or(Reason::Exhausted)?);
            }
            meter.spend((*turns * TURN) as usize).await;
        }
    }
}

/// The methods that have a chance, each with its number of turns in a round.
fn methods(model: &Arc<Model>, rng: &mut Rng) -> Vec<(i64, Task<Answer>)> {
    let mut methods = Vec::new();
    let mut enter = |turns, method: &dyn Fn(Arc<Model>, Rng) -> Task<Answer>| {
        methods.push((turns, method(Arc::clone(model), rng.fork())));
    };
    let can_exchange = model.stock.values.len() > 1 && model.blanks > 1 && model.order() > 4;
    if can_exchange
        && model.lines.is_pandiagonal()
        && model.order() % 4 != 2
        && model.numbers.step != 0
    {
        enter(2, &|model, rng| Task::new(async move { construct(&model, rng).await.map(Some) }));
    }
    if can_exchange && !model.lines.is_pandiagonal() {
        enter(2, &|model, rng| Task::new(async move { balance(&model, rng).await.map(Some) }));
    }
    if can_exchange && model.blanks + model.stock.values.len() < 1 << 17 {
        enter(2, &|model, rng| Task::new(async move { anneal(&model, rng).await.map(Some) }));
    }
    enter(2, &|model, rng| Task::new(probe(model, rng)));
    enter(1, &|model, rng| Task::new(exhaust(model, rng)));
    methods
}

/// Exact search from start to end. It is the quickest way to a proof.
async fn exhaust(model: Arc<Model>, rng: Rng) -> Result<Answer> {
    let meter = &mut Meter::new();
    let mut walk = exact::walk(&model, &[], Some(rng), meter).await?;
    match walk.next_square(meter).await? {
        Some(square) => meter.copy(square).await.map(Some),
        None => Ok(None),
    }
}

/// Exact search that keeps starting again, so that an early mistake doesn't hold it for long.
async fn probe(model: Arc<Model>, rng: Rng) -> Result<Answer> {
    let meter = &mut Meter::new();
    let mut walk = exact::walk(&model, &[], Some(rng), meter).await?;
    let mut attempt = 0u64;
    loop {
        attempt += 1;
        for _ in 0..4u64 << (attempt.trailing_zeros() / 2) {
            match walk.run(&mut meter.left)? {
                Event::Solution => return meter.copy(walk.square()).await.map(Some),
                Event::Paused => meter.settle().await,
                Event::Finished => return Ok(None),
            }
        }
        walk.restart(Share::WHOLE);
    }
}
