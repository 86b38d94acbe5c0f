//! Errors, on their way to being thrown.

use wasm_bindgen::prelude::*;

pub type Result<T> = std::result::Result<T, Failure>;

#[wasm_bindgen(raw_module = "../errors.js")]
extern "C" {
    fn failure(status: &str, message: &str) -> JsValue;
}

/// A status's name, and a message.
pub struct Failure {
    status: String,
    message: String,
}

impl Failure {
    /// The status is named as in C: `TypeTooSmall` is `TYPE_TOO_SMALL`.
    pub fn new(error: magicsq::Error, message: String) -> Self {
        let mut status = String::new();
        for letter in format!("{error:?}").chars() {
            if letter.is_uppercase() && !status.is_empty() {
                status.push('_');
            }
            status.push(letter.to_ascii_uppercase());
        }
        Self { status, message }
    }

    pub fn no_solution(message: String) -> Self {
        Self { status: "NO_SOLUTION".into(), message }
    }

    /// Says where the fault is.
    pub fn about(self, place: &str) -> Self {
        Self { message: format!("{place}: {}", self.message), ..self }
    }
}

impl From<magicsq::Error> for Failure {
    fn from(error: magicsq::Error) -> Self {
        Self::new(error, error.to_string())
    }
}

impl From<magicsq_text::Error> for Failure {
    fn from(error: magicsq_text::Error) -> Self {
        match error.cause() {
            Some(cause) => Self::new(cause, error.to_string()),
            None => Self { status: "INPUT".into(), message: error.to_string() },
        }
    }
}

impl From<Failure> for JsValue {
    fn from(it: Failure) -> Self {
        failure(&it.status, &it.message)
    }
}
