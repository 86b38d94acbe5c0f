//! The library's choices, by name.

use std::borrow::Cow;

use magicsq::permutation::Ordering;
use magicsq::search::{Difficulty, Problem, Unlisted};
use magicsq::{Edge, Error, Method, ScanKind};
use magicsq_text::print::{Form, Format, Layout};
use magicsq_text::sheet::{NumberKind, Paper};
use magicsq_text::verdict::Property;
use magicsq_text::words;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::failure::{Failure, Result};
use crate::values::camel_case;

/// One of a set of named things.
pub trait Choice: Copy + 'static {
    const NOUN: &str;
    fn all() -> impl Iterator<Item = Self>;
    fn name(self) -> Cow<'static, str>;
}

macro_rules! choices {
    ($($type:ty: $noun:literal),*) => {$(
        impl Choice for $type {
            const NOUN: &str = $noun;
            fn all() -> impl Iterator<Item = Self> {
                Self::ALL.iter().copied()
            }
            fn name(self) -> Cow<'static, str> {
                self.name().into()
            }
        }
    )*};
}

choices!(Method: "method", ScanKind: "scan", Edge: "edge", Ordering: "ordering");
choices!(Difficulty: "difficulty", Unlisted: "numbers", NumberKind: "kind of numbers", Paper: "paper");

impl Choice for Property {
    const NOUN: &str = "property";
    fn all() -> impl Iterator<Item = Self> {
        Self::KNOWN.iter().copied()
    }
    fn name(self) -> Cow<'static, str> {
        camel_case(self.name).into()
    }
}

impl Choice for Format {
    const NOUN: &str = "format";
    /// Those that are text, and suit any grid.
    fn all() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|&it| Layout::new(it, Form::Grid, 0).is_some())
    }
    fn name(self) -> Cow<'static, str> {
        self.name().into()
    }
}

pub fn named<T: Choice>(name: &str) -> Result<T> {
    T::all().find(|it| it.name().eq_ignore_ascii_case(name)).ok_or_else(|| {
        let names = Vec::from_iter(T::all().map(T::name)).join(", ");
        let message = format!("the {} {} is not one of {names}", T::NOUN, words::excerpt(name));
        Failure::new(Error::UnknownKind, message)
    })
}

/// Each choice's name, and what `about` says of it.
fn listed<T: Choice>(about: impl Fn(T) -> Value) -> Value {
    let entry = |choice: T| {
        let mut entry = about(choice);
        entry["name"] = choice.name().into();
        entry
    };
    T::all().map(entry).collect()
}

/// The package's constants, as JSON. The build turns them into TypeScript.
#[wasm_bindgen]
pub fn constants() -> String {
    let is_searchable =
        |it: Property| Problem::new(3).and_then(|any| any.with_properties(it.flag)).is_ok();
    let property = |&it: &Property| json!({ "name": Choice::name(it), "summary": it.summary, "isSearchable": is_searchable(it) });
    let constants = json!({
        "version": env!("CARGO_PKG_VERSION"),
        "methods": listed(|it: Method| json!({ "summary": it.summary(), "orders": it.orders() })),
        "scans": listed(|it: ScanKind| json!({ "summary": it.summary() })),
        "edges": listed(|it: Edge| json!({ "summary": it.summary() })),
        "orderings": listed(|it: Ordering| json!({ "summary": it.summary() })),
        "unlisted": listed(|it: Unlisted| json!({ "summary": it.summary() })),
        "numberKinds": listed(|it: NumberKind| json!({ "summary": it.summary() })),
        "papers": listed(|it: Paper| json!({ "summary": it.summary() })),
        "formats": listed(|_: Format| json!({})),
        "properties": Value::from_iter(Property::ALL.iter().map(property)),
        "rareProperties": Value::from_iter(Property::ON_REQUEST.iter().map(property)),
        "difficulties": listed(|it: Difficulty| {
            let (least, most) = it.orders().into_inner();
            json!({ "summary": it.summary(), "minOrder": least, "maxOrder": most })
        }),
    });
    constants.to_string()
}

/// The vector instructions in use.
#[wasm_bindgen]
pub fn kernel() -> String {
    magicsq::kernel().into()
}

/// The most numbers that a search takes.
#[wasm_bindgen]
pub fn max_numbers() -> usize {
    Problem::MAX_NUMBERS
}
