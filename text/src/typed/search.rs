//! Searches that are short enough to follow the typing.

use magicsq::search::{Reason, Solver};

use crate::Result;
use crate::number::Number;
use crate::question::{Question, Rules};

/// The work of a search's slice, some 25 ms, in cells. Setting a search up costs one for each cell.
const SLICE: usize = 500;

pub enum Found {
    Answer(Vec<Number>),
    /// It is proved that there is none.
    NoAnswer(Box<Question>, Reason),
    /// The effort ran out first.
    Unknown,
}

/// The work that some searches may do. Puzzles that people solve by hand take less than one slice.
pub struct Effort {
    slices_each: usize,
    left: usize,
}

impl Effort {
    pub fn for_puzzle() -> Self {
        Self { slices_each: 8, left: 8 * SLICE }
    }

    pub fn for_attempts() -> Self {
        Self { slices_each: 2, left: 24 * SLICE }
    }

    /// Takes every number in `cells` as it stands, 0 too.
    pub fn solve(&mut self, cells: &[Option<Number>], rules: &Rules) -> Result<Found> {
        if self.left == 0 {
            return Ok(Found::Unknown);
        }
        self.left = self.left.saturating_sub(cells.len());
        let question = Question::with_zeros(cells.iter().copied(), rules.clone(), true)?;
        let mut solver = Solver::new(&question.problem, 0)?;
        for _ in 0..self.slices_each {
            if solver.step()? {
                return Ok(found(question, &solver));
            }
            self.left = self.left.saturating_sub(SLICE);
        }
        Ok(Found::Unknown)
    }
}

fn found(question: Question, solver: &Solver) -> Found {
    let scale = question.scale.over(solver.denominator());
    match solver.solution() {
        Some(answer) => Found::Answer(answer.iter().map(|&it| scale.down(it)).collect()),
        None => Found::NoAnswer(question.into(), solver.reason().unwrap_or(Reason::Exhausted)),
    }
}
