//! What draws and estimates both start from: a complete listing, or else runs with a population
//! large enough to make their weights alike.

use super::census::Census;
use super::magnitude::Magnitude;
use super::plan::Plan;
use super::run::Run;
use super::runs::Runs;
use super::trials::Trials;
use crate::search::model::Model;
use crate::search::random::Rng;
use crate::search::reason::{Outcome, Reason, Stop, Verdict};
use crate::search::task::{Meter, TURNS_PER_CALL, Task};
use crate::search::{Problem, Scope, threads};
use crate::{Error, Properties, Result};

/// Past it a draw takes minutes.
const MAX_ORDER: usize = 64;

pub(super) struct Source {
    /// It goes on until the trials are over.
    census: Option<Census>,
    runs: Task<Verdict<Runs>>,
    pub(super) trials: Trials,
    failure: Option<Error>,
}

/// A run's weight and its square, unless it died out.
pub(super) type Found = Option<(Magnitude, Vec<i64>)>;

impl Source {
    /// `keeps` tells whether a listing's squares are wanted, or only their number.
    pub(super) fn new(
        problem: &Problem,
        scope: Scope,
        seeds: Rng,
        threads: usize,
        keeps: bool,
    ) -> Result<Self> {
        if problem.has_pool() || problem.unlisted.is_some() {
            return Err(Error::SampleNumbers);
        }
        let is_served = problem.rules().are_within(Properties::MAGIC | Properties::ASSOCIATIVE);
        if !is_served || problem.order > MAX_ORDER || scope.shards > 1 {
            return Err(Error::SampleKind);
        }
        let census = Some(Census::new(problem, scope, keeps)?);
        let (problem, threads) = (problem.clone(), threads::usable(threads));
        let runs =
            Task::new(async move { Stop::sort(prepare(&problem, scope, seeds, threads).await) });
        Ok(Self { census, runs, trials: Trials::default(), failure: None })
    }

    /// The listing, if it is complete. Then there are no runs.
    pub(super) fn listed(&self) -> Option<&Census> {
        self.census.as_ref().filter(|census| census.lister.is_done())
    }

    pub(super) fn reason(&self) -> Option<Reason> {
        self.listed()?.lister.reason()
    }

    /// The next run that counts, if it is finished.
    pub(super) fn take(&mut self) -> Option<Found> {
        let runs = self.runs.advance(0).ok()??.as_mut().ok()?;
        self.census.is_none().then(|| runs.take())?.map(|run| run.found)
    }

    /// Does a slice of work. A failure is final, since it may have lost a square.
    pub(super) fn work(&mut self) -> Result<()> {
        if self.failure.is_none() && self.listed().is_none() {
            self.failure = self.try_work().err();
        }
        self.failure.map_or(Ok(()), Err)
    }

    fn try_work(&mut self) -> Result<()> {
        if let Some(census) = self.census.as_mut().filter(|census| census.is_due()) {
            return census.step();
        }
        let runs = match self.runs.advance(TURNS_PER_CALL)? {
            None => return Ok(()),
            Some(Ok(runs)) => runs,
            // The listing starts from the same model, and is about to give the same reason.
            Some(Err(_)) => return self.census.as_mut().map_or(Err(Error::Internal), Census::step),
        };
        let Some(census) = &mut self.census else { return runs.work() };
        let mut next = runs.take();
        if next.is_none() {
            runs.work()?;
            next = runs.take();
        }
        while let Some(Run { found, turns }) = next {
            // The larger the population must be, the fewer the solutions, and the better a
            // listing's hope. Its share of the work rises from a twentieth to a half.
            let (grids, stages) = (runs.population as u64, runs.plan.stages.len() as u64);
            census.grant(1 + turns * grids / (grids + 64 * stages));
            if self.trials.add(found.map(|(weight, _)| weight), runs) {
                self.census = None;
                break;
            }
            // The listing's turn comes after the same run, however many threads there are.
            next = if census.is_due() { None } else { runs.take() };
        }
        Ok(())
    }
}

async fn prepare(problem: &Problem, scope: Scope, seeds: Rng, threads: usize) -> Outcome<Runs> {
    let model = Model::new(problem, &mut Meter::new()).await?;
    let mut runs = Runs::new(Plan::new(model, scope.up_to_symmetry)?, seeds, threads)?;
    Trials::begin(&mut runs);
    Ok(runs)
}
