//! Fair draws and estimates. Each does a slice of work in `step`, as the other searches do.

use magicsq::search::{Estimator, Sampler, Scope};
use magicsq_text::question::Question;
use wasm_bindgen::prelude::*;

use crate::arrays::zeros;
use crate::failure::Result;
use crate::question::{QuestionSpec, no_solution};
use crate::values::solution;

/// Draws come in batches of at most about this many cells.
const BATCH_CELLS: usize = 1 << 12;

#[wasm_bindgen]
pub struct Sampling {
    question: Question,
    sampler: Sampler,
    batch: Vec<i64>,
    found: usize,
    drawn: u64,
    count: Option<u64>,
}

#[wasm_bindgen]
impl Sampling {
    #[wasm_bindgen(constructor)]
    pub fn new(spec: &QuestionSpec, seed: u64, count: Option<u64>) -> Result<Self> {
        let question = spec.question()?;
        let sampler = Sampler::new(&question.problem, seed, 1)?;
        let batch = zeros(BATCH_CELLS.max(question.givens.len()))?;
        Ok(Self { question, sampler, batch, found: 0, drawn: 0, count })
    }

    pub fn step(&mut self) -> Result<bool> {
        let wanted = self.count.unwrap_or(u64::MAX) - self.drawn;
        self.found = wanted.min(self.sampler.fill(&mut self.batch)? as u64) as usize;
        self.drawn += self.found as u64;
        match self.sampler.reason() {
            None => Ok(Some(self.drawn) == self.count),
            reason => Err(no_solution(&self.question, reason)),
        }
    }

    pub fn progress(&self) -> Option<f64> {
        self.count.map(|count| self.drawn as f64 / count as f64)
    }

    /// What the last step drew.
    pub fn solutions(&self) -> Vec<JsValue> {
        let (area, scale) = (self.question.givens.len(), self.question.scale);
        (0..self.found).map(|at| solution(&self.batch[at * area..][..area], scale, false)).collect()
    }
}

#[wasm_bindgen]
pub struct Estimating(Estimator, f64);

#[wasm_bindgen]
impl Estimating {
    #[wasm_bindgen(constructor)]
    pub fn new(spec: &QuestionSpec, up_to_symmetry: bool, seed: u64, target: f64) -> Result<Self> {
        let scope = if up_to_symmetry { Scope::UP_TO_SYMMETRY } else { Scope::ALL };
        Ok(Self(Estimator::new(&spec.question()?.problem, scope, seed, 1)?, target))
    }

    pub fn step(&mut self) -> Result<bool> {
        Ok(self.0.step(self.1)?)
    }

    pub fn progress(&self) -> f64 {
        self.0.progress()
    }

    /// The count's logarithm and the relative error, if they are known.
    pub fn estimate(&self) -> Option<Vec<f64>> {
        self.0.estimate().map(|it| vec![it.log10_count, it.relative_error])
    }
}
