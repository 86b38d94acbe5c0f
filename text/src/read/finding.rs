//! Faults and remarks.

pub type Reading<T> = Result<T, Finding>;

pub const TITLE_ADVICE: &str = "if it is a title, --skip it";

/// A fault or a remark, and the byte of the text that it is about.
pub struct Finding {
    pub offset: usize,
    pub text: String,
    /// What to do about it with an option of the command.
    pub advice: &'static str,
}

pub fn finding(offset: usize, text: impl Into<String>) -> Finding {
    Finding { offset, text: text.into(), advice: "" }
}

impl Finding {
    pub fn advise(self, advice: &'static str) -> Self {
        Self { advice, ..self }
    }
}
