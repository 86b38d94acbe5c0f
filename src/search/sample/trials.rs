//! Trials of a few runs each, which find a population large enough to make the weights alike.
//!
//! Only then does their spread give an honest error. The trials themselves don't count, because to
//! have passed the test biases them.

use super::magnitude::Magnitude;
use super::run::MAX_SLOTS;
use super::runs::Runs;
use super::weights::Weights;

const RUNS_PER_TRIAL: u64 = 32;
/// A trial passes with a [spread](Weights::spread) up to the first. After a failure, the next one
/// aims at the second. The spread falls as the population grows.
const MAX_SPREAD: f64 = 1.0;
const AIMED_SPREAD: f64 = 0.75;
/// So few runs can overrate the spread, so the population grows with care.
const MAX_GROWTH: f64 = 1.5;
/// Each stage adds about 1 / population to the spread, even if all grids are equally promising.
const GRIDS_PER_STAGE: usize = 3;
/// A trial fails at once when so many of its runs have died out. The population then doubles.
const MAX_DEATHS: u32 = 6;
const GROWTH_IF_DYING: f64 = 2.0;
/// So many effective runs must stand behind a spread before anything rests on it.
pub(super) const ENOUGH_RUNS: f64 = 16.0;

#[derive(Default)]
pub(super) struct Trials {
    under_way: Weights,
    deaths: u32,
    /// The latest trial that has met a solution, and has runs enough for a rough error.
    pub(super) latest: Weights,
}

impl Trials {
    pub(super) fn begin(runs: &mut Runs) {
        runs.order(RUNS_PER_TRIAL, GRIDS_PER_STAGE * runs.plan.stages.len().max(8));
    }

    /// Notes a run, orders the next ones, and tells whether the trials are over.
    pub(super) fn add(&mut self, weight: Option<Magnitude>, runs: &mut Runs) -> bool {
        self.under_way.add(weight);
        self.deaths += u32::from(weight.is_none());
        let (trial, population) = (self.under_way, runs.population);
        let largest = (MAX_SLOTS / runs.plan.numbers.len().max(32)).max(population);
        let is_whole = trial.runs.is_multiple_of(RUNS_PER_TRIAL);
        let is_dying = self.deaths >= MAX_DEATHS && population < largest;
        if trial.mean().is_some() && (is_dying || trial.runs >= RUNS_PER_TRIAL / 4) {
            self.latest = trial;
        }
        if !is_whole && !is_dying {
            return false;
        }
        if population == largest && trial.effective_runs() < ENOUGH_RUNS {
            // With no room to grow, the trial goes on until it has met enough solutions.
            runs.order(RUNS_PER_TRIAL, population);
            return false;
        }
        if population == largest || !is_dying && trial.spread() <= MAX_SPREAD {
            runs.order(u64::MAX, population);
            return true;
        }
        let growth =
            if is_dying { GROWTH_IF_DYING } else { MAX_GROWTH.min(trial.spread() / AIMED_SPREAD) };
        runs.order(RUNS_PER_TRIAL, largest.min((population as f64 * growth) as usize));
        *self = Self { latest: self.latest, ..Self::default() };
        false
    }
}
