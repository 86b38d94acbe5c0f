//! Worksheets.

use magicsq::Error;
use magicsq_text::question::Question;
use magicsq_text::sheet::{self, Design, Page, Request, SheetMaker};
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::failure::Result;
use crate::names::named;
use crate::question::{QuestionSpec, no_solution};
use crate::search::puzzle;
use crate::values::to_js;

#[wasm_bindgen]
extern "C" {
    pub type RequestSpec;
    #[wasm_bindgen(method, getter)]
    fn count(this: &RequestSpec) -> usize;
    #[wasm_bindgen(method, getter)]
    fn seed(this: &RequestSpec) -> u64;
    #[wasm_bindgen(method, getter)]
    fn givens(this: &RequestSpec) -> Option<usize>;
    #[wasm_bindgen(method, getter)]
    fn difficulty(this: &RequestSpec) -> Option<String>;
    #[wasm_bindgen(method, getter, js_name = ownNumbers)]
    fn own_numbers(this: &RequestSpec) -> Option<String>;
    #[wasm_bindgen(method, getter, js_name = hideSum)]
    fn hides_sum(this: &RequestSpec) -> bool;

    pub type DesignSpec;
    #[wasm_bindgen(method, getter)]
    fn title(this: &DesignSpec) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn paper(this: &DesignSpec) -> Option<String>;
    #[wasm_bindgen(method, getter, js_name = hasKeyAtFoot)]
    fn has_key_at_foot(this: &DesignSpec) -> bool;
    #[wasm_bindgen(method, getter, js_name = hasAnswers)]
    fn has_answers(this: &DesignSpec) -> bool;
}

#[wasm_bindgen]
pub struct SheetMaking(Question, Option<SheetMaker>);

#[wasm_bindgen]
impl SheetMaking {
    #[wasm_bindgen(constructor)]
    pub fn new(question: &QuestionSpec, spec: &RequestSpec) -> Result<Self> {
        let question = question.question()?;
        let request = Request {
            count: spec.count(),
            seed: spec.seed(),
            givens: spec.givens(),
            difficulty: spec.difficulty().as_deref().map(named).transpose()?,
            own_numbers: spec.own_numbers().as_deref().map(named).transpose()?,
            hides_sum: spec.hides_sum(),
        };
        Design::default().check(question.problem.order(), request.count)?;
        let maker = SheetMaker::new(&question, request)?;
        Ok(Self(question, Some(maker)))
    }

    pub fn step(&mut self) -> Result<bool> {
        Ok(self.1.as_mut().ok_or(Error::Internal)?.step()?)
    }

    pub fn progress(&self) -> f64 {
        self.1.as_ref().map_or(1.0, SheetMaker::progress)
    }

    pub fn finish(&mut self) -> Result<Sheet> {
        let maker = self.1.take().ok_or(Error::Internal)?;
        match maker.reason() {
            None => Ok(Sheet(maker.finish())),
            reason => Err(no_solution(&self.0, reason)),
        }
    }
}

/// The garbage collector frees it.
#[wasm_bindgen]
pub struct Sheet(sheet::Sheet);

#[wasm_bindgen]
impl Sheet {
    pub fn puzzle(&self, index: usize) -> Vec<JsValue> {
        let exercise = &self.0.exercises[index];
        puzzle(&exercise.givens, &exercise.solution, exercise.scale)
    }

    pub fn pages(&self, design: &DesignSpec) -> Result<JsValue> {
        let object =
            |it: &Page| json!({ "svg": it.svg(), "has_only_answers": it.has_only_answers() });
        Ok(to_js(self.laid_out(design)?.iter().map(object).collect()))
    }

    pub fn pdf(&self, design: &DesignSpec) -> Result<Vec<u8>> {
        Ok(sheet::pdf(&self.laid_out(design)?)?)
    }

    fn laid_out(&self, spec: &DesignSpec) -> Result<Vec<Page>> {
        let mut design = Design { has_key_at_foot: spec.has_key_at_foot(), ..Design::default() };
        design.title = spec.title().unwrap_or(design.title);
        design.paper = spec.paper().as_deref().map_or(Ok(design.paper), named)?;
        let mut pages = self.0.pages(&design)?;
        pages.retain(|page| spec.has_answers() || !page.has_only_answers());
        Ok(pages)
    }
}
