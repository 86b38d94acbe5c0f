//! Searches. Each does a slice of work in `step`, which tells whether it was the last.

use magicsq::Error;
use magicsq::search::{Counter, Explainer, Lister, PuzzleMaker, PuzzleOptions, Scope, Solver};
use magicsq_text::number::Scale;
use magicsq_text::question::Question;
use magicsq_text::working::Narrator;
use wasm_bindgen::prelude::*;

use crate::arrays::zeros;
use crate::failure::Result;
use crate::names::named;
use crate::question::{QuestionSpec, no_solution};
use crate::values::{solution, to_js};

/// A list comes in batches of about this many cells.
const BATCH_CELLS: usize = 1 << 12;

fn answer(question: &Question, solver: &Solver) -> Result<JsValue> {
    let integers = solver.solution().ok_or_else(|| no_solution(question, solver.reason()))?;
    Ok(solution(integers, question.scale.over(solver.denominator()), solver.is_one_of_many()))
}

fn scope(up_to_symmetry: bool, shard: u64, shards: u64) -> Result<Scope> {
    Ok(if up_to_symmetry { Scope::UP_TO_SYMMETRY } else { Scope::ALL }.with_shard(shard, shards)?)
}

/// A `Puzzle`'s grid and its solution.
pub fn puzzle(givens: &[Option<i64>], integers: &[i64], scale: Scale) -> Vec<JsValue> {
    let grid = givens.iter().map(|given| given.map(|given| scale.down(given).to_json()));
    vec![to_js(grid.collect()), solution(integers, scale, false)]
}

#[wasm_bindgen]
pub struct Solving(Question, Solver);

#[wasm_bindgen]
impl Solving {
    #[wasm_bindgen(constructor)]
    pub fn new(spec: &QuestionSpec, seed: u64) -> Result<Self> {
        let question = spec.question()?;
        let solver = Solver::new(&question.problem, seed)?;
        Ok(Self(question, solver))
    }

    pub fn step(&mut self) -> Result<bool> {
        Ok(self.1.step()?)
    }

    pub fn solution(&self) -> Result<JsValue> {
        answer(&self.0, &self.1)
    }
}

#[wasm_bindgen]
pub struct Explaining(Question, Explainer);

#[wasm_bindgen]
impl Explaining {
    #[wasm_bindgen(constructor)]
    pub fn new(spec: &QuestionSpec, seed: u64) -> Result<Self> {
        let question = spec.question()?;
        let explainer = Explainer::new(&question.problem, seed)?;
        Ok(Self(question, explainer))
    }

    pub fn step(&mut self) -> Result<bool> {
        Ok(self.1.step()?)
    }

    pub fn solution(&self) -> Result<JsValue> {
        answer(&self.0, self.1.solver())
    }

    pub fn working(&self) -> Result<JsValue> {
        let Self(question, explainer) = self;
        let scale = question.scale.over(explainer.solver().denominator());
        let narrator = Narrator { order: question.problem.order(), scale };
        Ok(to_js(narrator.to_json(explainer.working().ok_or(Error::Internal)?)))
    }
}

#[wasm_bindgen]
pub struct Listing {
    question: Question,
    lister: Lister,
    batch: Vec<i64>,
    found: usize,
}

#[wasm_bindgen]
impl Listing {
    #[wasm_bindgen(constructor)]
    pub fn new(spec: &QuestionSpec, up_to_symmetry: bool, shard: u64, shards: u64) -> Result<Self> {
        let question = spec.question()?;
        let lister = Lister::new(&question.problem, scope(up_to_symmetry, shard, shards)?)?;
        let batch = zeros(BATCH_CELLS.max(question.givens.len()))?;
        Ok(Self { question, lister, batch, found: 0 })
    }

    pub fn step(&mut self) -> Result<bool> {
        self.found = self.lister.fill(&mut self.batch)?;
        Ok(self.lister.is_done())
    }

    pub fn progress(&self) -> f64 {
        self.lister.progress()
    }

    /// What the last step found.
    pub fn solutions(&self) -> Vec<JsValue> {
        let area = self.question.givens.len();
        let scale = self.question.scale.over(self.lister.denominator());
        (0..self.found).map(|at| solution(&self.batch[at * area..][..area], scale, false)).collect()
    }
}

#[wasm_bindgen]
pub struct Counting(Counter);

#[wasm_bindgen]
impl Counting {
    #[wasm_bindgen(constructor)]
    pub fn new(spec: &QuestionSpec, up_to_symmetry: bool, shard: u64, shards: u64) -> Result<Self> {
        Ok(Self(Counter::new(&spec.question()?.problem, scope(up_to_symmetry, shard, shards)?, 1)?))
    }

    pub fn step(&mut self) -> Result<bool> {
        Ok(self.0.step()?)
    }

    pub fn progress(&self) -> f64 {
        self.0.progress()
    }

    pub fn count(&self) -> u64 {
        self.0.count()
    }
}

#[wasm_bindgen]
pub struct Puzzling(Question, PuzzleMaker);

#[wasm_bindgen]
impl Puzzling {
    #[wasm_bindgen(constructor)]
    pub fn new(
        spec: &QuestionSpec,
        seed: u64,
        givens: Option<usize>,
        level: Option<String>,
    ) -> Result<Self> {
        let (question, mut options) = (spec.question()?, PuzzleOptions::default());
        options.givens = givens;
        options.difficulty = level.as_deref().map(named).transpose()?;
        let maker = PuzzleMaker::with_options(&question.problem, seed, options)?;
        Ok(Self(question, maker))
    }

    pub fn step(&mut self) -> Result<bool> {
        Ok(self.1.step()?)
    }

    pub fn progress(&self) -> f64 {
        self.1.progress()
    }

    pub fn puzzle(&self) -> Result<Vec<JsValue>> {
        let Self(question, maker) = self;
        let made = maker.puzzle().ok_or_else(|| no_solution(question, maker.reason()))?;
        Ok(puzzle(made.cells(), made.solution(), question.scale))
    }
}
