//! The library's choices, by name.

use magicsq::permutation::Ordering;
use magicsq::{Edge, Error, Method, ScanKind};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::failure::{Failure, Result};

/// One of a set of named things.
pub trait Choice: Copy + 'static {
    const NOUN: &str;
    const ALL: &[Self];
    fn name(self) -> &'static str;
    fn summary(self) -> &'static str;
}

macro_rules! choices {
    ($($type:ty: $noun:literal),* $(,)?) => {$(
        impl Choice for $type {
            const NOUN: &str = $noun;
            const ALL: &[Self] = <$type>::ALL;
            fn name(self) -> &'static str {
                self.name()
            }
            fn summary(self) -> &'static str {
                self.summary()
            }
        }
    )*};
}

choices!(Method: "method", ScanKind: "scan", Edge: "edge", Ordering: "ordering");

pub fn named<T: Choice>(name: &str) -> Result<T> {
    T::ALL.iter().copied().find(|it| it.name().eq_ignore_ascii_case(name)).ok_or_else(|| {
        let names: Vec<_> = T::ALL.iter().map(|it| it.name()).collect();
        let (noun, name) = (T::NOUN, magicsq_text::words::excerpt(name));
        Failure::new(Error::UnknownKind, format!("the {noun} {name} is not one of {}", names.join(", ")))
    })
}

/// Each choice's name and summary, and whatever `more` adds.
fn listed<T: Choice>(more: impl Fn(T) -> Value) -> Value {
    let entry = |&choice: &T| {
        let mut entry = more(choice);
        entry["name"] = choice.name().into();
        entry["summary"] = choice.summary().into();
        entry
    };
    T::ALL.iter().map(entry).collect()
}

/// The package's constants, as JSON. The build turns them into TypeScript.
#[wasm_bindgen]
pub fn constants() -> String {
    let constants = json!({
        "version": env!("CARGO_PKG_VERSION"),
        "methods": listed(|it: Method| json!({"orders": it.orders()})),
        "scans": listed(|_: ScanKind| json!({})),
        "edges": listed(|_: Edge| json!({})),
        "orderings": listed(|_: Ordering| json!({})),
    });
    constants.to_string()
}

/// The vector instructions in use.
#[wasm_bindgen]
pub fn kernel() -> String {
    magicsq::kernel().into()
}
