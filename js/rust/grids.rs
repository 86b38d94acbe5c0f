//! Grids of exact numbers: reading, checking and printing them.

use magicsq::{Error, Properties};
use magicsq_text::number::Number;
use magicsq_text::print::{Cell, Form, Layout, Printer, widest};
use magicsq_text::read::{self, Document, Letters, Options};
use magicsq_text::sums::{LineSum, LineSums};
use magicsq_text::verdict::{Property, Verdict};
use magicsq_text::{Shape, Square, words};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::arrays::Array;
use crate::failure::{Failure, Result};
use crate::names::named;
use crate::values::to_js;

#[wasm_bindgen]
extern "C" {
    /// Cells in reading order: `integers` of 32 bits, or `text`, or neither where all are blank.
    pub type GridSpec;
    #[wasm_bindgen(method, getter)]
    pub fn rows(this: &GridSpec) -> usize;
    #[wasm_bindgen(method, getter)]
    fn cols(this: &GridSpec) -> usize;
    #[wasm_bindgen(method, getter)]
    fn integers(this: &GridSpec) -> Option<Array>;
    /// A line for each cell.
    #[wasm_bindgen(method, getter)]
    fn text(this: &GridSpec) -> Option<String>;
}

/// A grid's cells, which stay as small as they came until they are asked for.
pub enum Cells {
    Blank(usize),
    Integers(Vec<i32>),
    Numbers(Vec<Option<Number>>),
}

impl Cells {
    /// `None` is a blank.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Option<Number>> + Clone {
        let len = match self {
            Self::Blank(len) => *len,
            Self::Integers(integers) => integers.len(),
            Self::Numbers(numbers) => numbers.len(),
        };
        (0..len).map(move |at| match self {
            Self::Blank(_) => None,
            Self::Integers(integers) => Some(integers[at].into()),
            Self::Numbers(numbers) => numbers[at],
        })
    }

    pub fn printable(&self) -> impl Iterator<Item = Cell<'static>> {
        self.iter().map(|cell| cell.map_or(Cell::Blank, Cell::Number))
    }
}

impl GridSpec {
    pub fn cells(&self) -> Result<Cells> {
        if let Some(integers) = self.integers() {
            return Ok(Cells::Integers(integers.wholes(Error::Overflow)?));
        }
        let Some(text) = self.text() else { return Ok(Cells::Blank(self.rows() * self.cols())) };
        let mut numbers = Vec::new();
        numbers.try_reserve_exact(self.rows() * self.cols()).map_err(|_| Error::NoMemory)?;
        for (at, cell) in text.split('\n').enumerate() {
            numbers.push(read::cell(cell).map_err(|error| self.fault_at(at, error.into()))?);
        }
        Ok(Cells::Numbers(numbers))
    }

    fn square(&self) -> Result<Square> {
        match self.cells()? {
            Cells::Integers(integers) => Ok(integers.into()),
            cells => match cells.iter().position(|cell| cell.is_none()) {
                Some(at) => {
                    Err(self.fault_at(at, Failure::new(Error::NotInteger, "a blank".into())))
                }
                None => Square::new(cells.iter().flatten())
                    .map_err(|(at, error)| self.fault_at(at, error.into())),
            },
        }
    }

    fn fault_at(&self, at: usize, failure: Failure) -> Failure {
        failure.about(&words::place(at / self.cols(), at % self.cols()))
    }
}

/// A number that can't be left blank.
pub fn number(text: Option<String>) -> Result<Option<Number>> {
    Ok(text.map(|text| text.parse()).transpose()?)
}

pub fn spelled(number: Option<Number>) -> Option<String> {
    number.map(|number| number.to_string())
}

#[wasm_bindgen]
pub fn read_cell(text: &str) -> Result<Option<String>> {
    Ok(spelled(read::cell(text)?))
}

#[wasm_bindgen]
pub fn read_grid(text: String) -> Result<JsValue> {
    let document = Document::new(text, Options::default());
    let cells: Vec<_> = read::puzzle(&document, Letters::Blanks)?.cells().map(spelled).collect();
    let remarks = document.take_remarks();
    Ok(to_js(json!({ "order": cells.len().isqrt(), "cells": cells, "remarks": remarks })))
}

#[wasm_bindgen]
pub fn format_grid(grid: &GridSpec, format: &str) -> Result<String> {
    let (cells, format) = (grid.cells()?, named(format)?);
    let layout = Layout::new(format, Form::Grid, widest(cells.printable()));
    let layout = layout.ok_or(Error::UnknownKind)?;
    let (mut text, shape) =
        (Vec::new(), Shape { rows: grid.rows() as u64, cols: grid.cols() as u64 });
    let mut printer = Printer::new(&mut text, layout, shape);
    printer
        .cells(cells.printable())
        .and_then(|()| printer.finish())
        .map_err(|_| Error::NoMemory)?;
    Ok(String::from_utf8(text).map_err(|_| Error::Internal)?)
}

#[wasm_bindgen]
pub fn is_magic(grid: &GridSpec) -> Result<bool> {
    Ok(!grid.square()?.classify(Properties::MAGIC)?.held.is_empty())
}

#[wasm_bindgen]
pub fn classify(grid: &GridSpec, also: Vec<String>) -> Result<JsValue> {
    let also = also.iter().map(|name| Ok(named::<Property>(name)?.flag));
    let verdict = Verdict::with(&grid.square()?, also.collect::<Result<_>>()?)?;
    let mut report = verdict.to_json();
    report.as_object_mut().ok_or(Error::Internal)?.remove("properties");
    report["causes"] = json!({});
    for property in verdict.tested() {
        report[property.name] = verdict.holds(property.flag).into();
        if let Some(cause) = verdict.cause(property.flag) {
            report["causes"][property.name] = cause.into();
        }
    }
    Ok(to_js(report))
}

#[wasm_bindgen]
pub fn standard_form(grid: &GridSpec) -> Result<JsValue> {
    Ok(to_js(grid.square()?.standard_form()?.numbers().map(Number::to_json).collect()))
}

#[wasm_bindgen]
pub fn line_sums(grid: &GridSpec, sum: Option<String>) -> Result<JsValue> {
    Ok(to_js(sums_json(&LineSums::new(&Vec::from_iter(grid.cells()?.iter()), number(sum)?)?)))
}

pub fn sums_json(sums: &LineSums) -> Value {
    let object = |line: &LineSum| json!({ "sum": spelled(line.sum), "is_full": line.is_full, "is_right": line.is_right });
    let [rows, cols, diagonals] = [&sums.rows[..], &sums.cols, &sums.diagonals]
        .map(|it| Value::from_iter(it.iter().map(object)));
    json!({ "rows": rows, "cols": cols, "diagonals": diagonals })
}
