//! Results that are JavaScript objects.

use magicsq_text::number::{Number, Scale};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

const LARGEST_SAFE: u64 = (1 << 53) - 1;

#[wasm_bindgen(raw_module = "../values.js")]
extern "C" {
    fn revive(json: &str) -> JsValue;
    #[wasm_bindgen(js_name = solution)]
    fn new_solution(cells: &[f64], exact: Option<String>, is_one_of_many: bool) -> JsValue;
}

/// The value, with its keys in camel case and every number exact.
pub fn to_js(value: Value) -> JsValue {
    revive(&portable(value).to_string())
}

/// `JSON.parse` would round a decimal or a long integer, so they travel as text.
fn portable(value: Value) -> Value {
    match value {
        Value::Array(items) => items.into_iter().map(portable).collect(),
        Value::Object(entries) => {
            entries.into_iter().map(|(key, value)| (camel_case(&key), portable(value))).collect()
        }
        Value::Number(number) => match number.as_i128() {
            Some(whole) if whole.unsigned_abs() <= LARGEST_SAFE.into() => number.into(),
            Some(whole) => json!({ "bigint": whole.to_string() }),
            None => number.to_string().into(),
        },
        other => other,
    }
}

pub fn camel_case(name: &str) -> String {
    let mut words = name.split(['_', '-']);
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |name, word| name + &word[..1].to_uppercase() + &word[1..])
}

/// A `Solution`, from the integers of a search.
pub fn solution(integers: &[i64], scale: Scale, is_one_of_many: bool) -> JsValue {
    let denominator = scale.denominator() as f64;
    let cells: Vec<_> = integers.iter().map(|&integer| integer as f64 / denominator).collect();
    let numbers = || integers.iter().map(|&integer| scale.down(integer));
    let is_whole = scale.denominator() == 1 || numbers().all(|it| it.whole().is_some());
    let spelled = |number: Number| number.to_string();
    let exact = (!is_whole).then(|| Vec::from_iter(numbers().map(spelled)).join("\n"));
    new_solution(&cells, exact, is_one_of_many)
}
