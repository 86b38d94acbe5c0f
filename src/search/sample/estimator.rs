//! The handle that estimates the number of solutions.

use super::census::Census;
use super::magnitude::Magnitude;
use super::source::Source;
use super::trials::ENOUGH_RUNS;
use super::weights::Weights;
use crate::search::random::Rng;
use crate::search::{Problem, Reason, Scope};
use crate::{Error, Result};

/// A number of solutions, and how well it is known.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The number's logarithm to base 10. It is −∞ only if there is proof of no solution.
    pub log10_count: f64,
    /// The standard error, as a fraction of the number. It is 0 only for an exact count.
    pub relative_error: f64,
    /// The number itself, if the solutions were few enough to count.
    pub exact: Option<u64>,
}

/// Estimates the number of solutions, for the problems that a [`Sampler`](super::Sampler) serves.
///
/// A seed and a target always give the same estimate, whatever the threads. Those from different
/// seeds are independent.
///
/// ```
/// use magicsq::search::{Estimator, Problem, Scope};
///
/// let mut estimator = Estimator::new(&Problem::new(6)?, Scope::UP_TO_SYMMETRY, 0, 1)?;
/// while !estimator.step(0.05)? {}
/// let estimate = estimator.estimate().unwrap();
/// assert!((estimate.log10_count - 19.25).abs() < 0.1 && estimate.relative_error <= 0.05);
/// # Ok::<(), magicsq::Error>(())
/// ```
pub struct Estimator {
    source: Source,
    weights: Weights,
    progress: f64,
}

impl Estimator {
    /// Sets out to estimate the number of solutions in `scope`, on `threads` as for a
    /// [`Counter`](crate::search::Counter).
    ///
    /// # Errors
    /// As for [`Sampler::new`](super::Sampler::new), and [`Error::SampleKind`] for a shard.
    pub fn new(problem: &Problem, scope: Scope, seed: u64, threads: usize) -> Result<Self> {
        let source = Source::new(problem, scope, Rng::with_seed(seed).fork(), threads, false)?;
        Ok(Self { source, weights: Weights::default(), progress: 0.0 })
    }

    /// Does a slice of work, and tells whether the relative error is now at most `target`, which is
    /// 0.01 for 1%. A smaller target in a later call refines the same estimate.
    ///
    /// # Errors
    /// [`Error::TargetError`] unless the target is above 0, and [`Error::NoMemory`].
    pub fn step(&mut self, target: f64) -> Result<bool> {
        if target.is_nan() || target <= 0.0 {
            return Err(Error::TargetError);
        }
        if !self.reaches(target) {
            self.source.work()?;
        }
        let is_done = self.reaches(target);
        let reached = self.progress.max(self.share_of(target)).min(0.999);
        self.progress = if is_done { 1.0 } else { reached };
        Ok(is_done)
    }

    /// Takes finished runs until the target is met, so that the result doesn't depend on slices.
    fn reaches(&mut self, target: f64) -> bool {
        while self.source.listed().is_none() && self.share_of(target) < 1.0 {
            let Some(found) = self.source.take() else { return false };
            self.weights.add(found.map(|(weight, _)| weight));
        }
        true
    }

    /// How much of the work for `target` is done. The error falls with the root of the runs.
    fn share_of(&self, target: f64) -> f64 {
        let trusted = self.weights.effective_runs() / (2.0 * ENOUGH_RUNS);
        if trusted < 1.0 {
            return 0.0;
        }
        let ratio = target / error_of(&self.weights);
        ratio * ratio
    }

    /// The best that is known so far. `None` while too few solutions have been met to tell. Until
    /// a target is reached, the error is itself only rough.
    pub fn estimate(&self) -> Option<Estimate> {
        if let Some(&Census { count, .. }) = self.source.listed() {
            let log10 = || Magnitude::ONE.times(count as f64).log10();
            let log10_count = if count == 0 { f64::NEG_INFINITY } else { log10() };
            return Some(Estimate { log10_count, relative_error: 0.0, exact: Some(count) });
        }
        let is_trusted = self.weights.effective_runs() >= ENOUGH_RUNS;
        let weights = if is_trusted { &self.weights } else { &self.source.trials.latest };
        let (log10_count, relative_error) = (weights.mean()?.log10(), error_of(weights));
        Some(Estimate { log10_count, relative_error, exact: None })
    }

    /// An estimate of the work that is done for the last target, which rises from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.progress
    }

    /// Why the problem has no solution, once that is proved.
    pub fn reason(&self) -> Option<Reason> {
        self.source.reason()
    }
}

/// Runs that happen to agree prove nothing, so the error is never put below 1 / runs.
fn error_of(weights: &Weights) -> f64 {
    weights.relative_error().max(1.0 / weights.runs as f64)
}
