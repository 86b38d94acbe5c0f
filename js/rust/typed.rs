//! A puzzle as it is typed and worked on.

use magicsq_text::question::Supply;
use magicsq_text::typed::{self, Guess, Place, Typed, Typo};
use magicsq_text::verdict::Property;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::failure::Result;
use crate::grids::{spelled, sums_json};
use crate::names::named;
use crate::values::to_js;

/// Each of the `attempts` is in the cell that `tried` has at the same index.
#[wasm_bindgen]
pub fn mark_puzzle(
    cells: Vec<String>,
    tried: &[usize],
    attempts: Vec<String>,
    numbers: Option<String>,
    sum: &str,
    property: &str,
) -> Result<JsValue> {
    let marking = Typed {
        cells: &Vec::from_iter(cells.iter().map(String::as_str)),
        attempts: &Vec::from_iter(tried.iter().copied().zip(attempts.iter().map(String::as_str))),
        numbers: numbers.as_deref(),
        sum,
        properties: named::<Property>(property)?.flag,
    }
    .mark()?;
    let mut rules = json!({ "properties": property });
    match marking.rules.supply {
        Supply::Normal => {}
        Supply::Listed(_) => rules["numbers"] = numbers.into(),
        Supply::Unlisted(unlisted) => rules["numbers"] = unlisted.name().into(),
    }
    if let Some(sum) = spelled(marking.rules.sum) {
        rules["sum"] = sum.into();
    }
    let guess = marking.guess.map(|guess| match guess {
        Guess::Fits => "fits",
        Guess::RuledOut => "ruledOut",
        Guess::Failed => "failed",
    });
    let slips = marking.slips.iter().map(|slip| json!({ "cell": slip.cell, "text": slip.text }));
    Ok(to_js(json!({
        "givens": Value::from_iter(marking.givens.into_iter().map(spelled)),
        "cells": Value::from_iter(marking.cells.into_iter().map(spelled)),
        "rules": rules,
        "guess": guess,
        "has_blank_zero": marking.has_blank_zero,
        "typos": Value::from_iter(marking.typos.iter().map(typo_json)),
        "slips": Value::from_iter(slips),
        "sums": sums_json(&marking.sums),
        "fault": marking.fault,
    })))
}

fn typo_json(typo: &Typo) -> Value {
    let place = match typo.place {
        Place::Cell(cell) => json!(cell),
        Place::Numbers => json!("numbers"),
        Place::Sum => json!("sum"),
    };
    json!({ "place": place, "text": typo.text, "is_unfinished": typo.is_unfinished })
}

#[wasm_bindgen]
pub fn read_paste(text: &str, room: usize) -> Result<JsValue> {
    let paste = typed::paste(text, room)?;
    Ok(to_js(json!({ "rows": paste.rows, "cells": paste.cells, "remarks": paste.remarks })))
}
