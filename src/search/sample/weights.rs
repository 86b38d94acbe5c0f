//! The mean and the spread of the runs' weights.

use super::magnitude::Magnitude;

#[derive(Clone, Copy, Default)]
pub(super) struct Weights {
    pub(super) runs: u64,
    /// The first weight above 0. The sums are in units of it.
    unit: Option<Magnitude>,
    sum: f64,
    squares: f64,
}

impl Weights {
    /// `None` is the weight of a run that died out.
    pub(super) fn add(&mut self, weight: Option<Magnitude>) {
        self.runs += 1;
        if let Some(weight) = weight {
            let size = weight.over(*self.unit.get_or_insert(weight));
            self.sum += size;
            self.squares += size * size;
        }
    }

    pub(super) fn mean(&self) -> Option<Magnitude> {
        Some(self.unit?.times(self.sum / self.runs as f64))
    }

    /// The mean in which each weight counts as often as its square should be drawn.
    pub(super) fn typical(&self) -> Option<Magnitude> {
        Some(self.unit?.times(self.squares / self.sum))
    }

    /// How many runs of equal weight would be as good.
    pub(super) fn effective_runs(&self) -> f64 {
        self.unit.map_or(0.0, |_| self.sum * self.sum / self.squares)
    }

    /// The variance of one weight, over the square of the mean. It takes two runs, and a solution.
    pub(super) fn spread(&self) -> f64 {
        let runs = self.runs as f64;
        (runs / self.effective_runs() - 1.0).max(0.0) * runs / (runs - 1.0)
    }

    /// The standard error of the mean, over the mean.
    pub(super) fn relative_error(&self) -> f64 {
        (self.spread() / self.runs as f64).sqrt()
    }
}
