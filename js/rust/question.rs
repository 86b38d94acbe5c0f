//! A puzzle and its rules, as the caller posed them.

use magicsq::Properties;
use magicsq::search::{Problem, Reason};
use magicsq_text::question::{Question, Rules, Supply};
use magicsq_text::verdict::Property;
use wasm_bindgen::prelude::*;

use crate::failure::{Failure, Result};
use crate::grids::{GridSpec, number};
use crate::names::named;

#[wasm_bindgen]
extern "C" {
    pub type QuestionSpec;
    #[wasm_bindgen(method, getter)]
    fn grid(this: &QuestionSpec) -> GridSpec;
    /// The numbers in words, or as a list in short.
    #[wasm_bindgen(method, getter)]
    fn supply(this: &QuestionSpec) -> Option<String>;
    /// The numbers, a line for each.
    #[wasm_bindgen(method, getter)]
    fn numbers(this: &QuestionSpec) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn sum(this: &QuestionSpec) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn properties(this: &QuestionSpec) -> Vec<String>;
}

impl QuestionSpec {
    pub fn question(&self) -> Result<Question> {
        let grid = self.grid();
        // This refuses a large order before any room is made for it.
        Problem::new(grid.rows())?;
        let mut properties = Properties::empty();
        for name in self.properties() {
            properties |= named::<Property>(&name)?.flag;
        }
        let supply = match (self.supply(), self.numbers()) {
            (Some(words), _) => words.parse()?,
            (_, Some(lines)) => {
                Supply::Listed(lines.lines().map(str::parse).collect::<magicsq_text::Result<_>>()?)
            }
            _ => Supply::Normal,
        };
        let rules = Rules { supply, sum: number(self.sum())?, properties };
        Ok(Question::new(grid.cells()?.iter(), rules)?)
    }
}

pub fn no_solution(question: &Question, reason: Option<Reason>) -> Failure {
    Failure::no_solution(question.no_solution(reason.unwrap_or(Reason::Exhausted)))
}

/// The name of the numbers that a puzzle seems to mean, unless they are 1 to n².
#[wasm_bindgen]
pub fn numbers_meant(grid: &GridSpec, sum: Option<String>) -> Result<Option<String>> {
    Ok(match Supply::meant(&Vec::from_iter(grid.cells()?.iter()), number(sum)?) {
        Supply::Unlisted(unlisted) => Some(unlisted.name().into()),
        _ => None,
    })
}
