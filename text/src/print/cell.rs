//! What a cell holds, and how each format spells it.

use std::borrow::Cow;

use unicode_width::UnicodeWidthStr;

use super::Format;
use crate::number::{Flaw, Notation, Number, parse};

const MAX_WIDTH: usize = 80;

/// What a cell holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cell<'a> {
    /// A number.
    Number(Number),
    /// A number that the puzzle fixed.
    Given(Number),
    /// A cell to fill in.
    Blank,
    /// Anything, which is carried through as it is.
    Text(Cow<'a, str>),
}

impl Cell<'_> {
    /// Its value, if it is a number.
    pub fn number(&self) -> Option<Number> {
        match *self {
            Self::Number(number) | Self::Given(number) => Some(number),
            _ => None,
        }
    }

    /// The cell as `format` writes it, quoted where it would otherwise read back as something else.
    pub fn spell<'a>(&'a self, format: Format, digits: &'a mut itoa::Buffer) -> Cow<'a, str> {
        match (self, format) {
            (&Self::Number(number) | &Self::Given(number), _) => {
                spell_number(number, format, digits)
            }
            (Self::Blank, Format::Json) => "null".into(),
            (Self::Blank, Format::Csv | Format::Svg) => "".into(),
            (Self::Blank, _) => ".".into(),
            (Self::Text(text), Format::Json) => serde_json::json!(text).to_string().into(),
            (Self::Text(text), Format::Svg) => text.as_ref().into(),
            (Self::Text(text), Format::Csv) if is_formula(text) => {
                quoted(&format!("'{text}")).into()
            }
            (Self::Text(text), _) if needs_quotes(text) => quoted(text).into(),
            (Self::Text(text), _) => text.as_ref().into(),
        }
    }
}

fn spell_number(number: Number, format: Format, digits: &mut itoa::Buffer) -> Cow<'_, str> {
    if number.notation() == Notation::Whole
        && let Some(Ok(narrow)) = number.whole().map(i64::try_from)
    {
        return digits.format(narrow).into();
    }
    let text = number.to_string();
    match format {
        Format::Json => number.to_json().to_string().into(),
        Format::Csv if text.contains(',') => quoted(&text).into(),
        Format::Table | Format::Plain if text.contains(' ') => quoted(&text).into(),
        _ => text.into(),
    }
}

/// In the double quotes of CSV.
pub fn quoted(text: &str) -> String {
    let mut inner = vec![0; 2 * text.len()];
    let (.., len) = csv_core::quote(text.as_bytes(), &mut inner, b'"', b'"', true);
    format!("\"{}\"", String::from_utf8_lossy(&inner[..len]))
}

/// Whether a spreadsheet would run it, once any apostrophes before it are gone. Those count so
/// that the reader can always take off exactly one.
pub fn is_formula(text: &str) -> bool {
    let text = text.trim_start_matches('\'');
    text.starts_with(['=', '+', '-', '@', '\t', '\r'])
        && !matches!(text, "+" | "-")
        && parse(text, None) == Err(Flaw::Word)
}

fn needs_quotes(text: &str) -> bool {
    if !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return false;
    }
    let is_punctuation = |it: char| it.is_whitespace() || "\",;|│┃║，[]{}()=\u{feff}".contains(it);
    let is_comment_mark = text.chars().all(|it| "#%/".contains(it));
    let is_drawn = |it: char| ('\u{2500}'..='\u{257f}').contains(&it);
    let is_rule = text.starts_with("```") || text.contains("-+") || text.contains(is_drawn);
    text.is_empty() || text == "..." || is_comment_mark || is_rule || text.contains(is_punctuation)
}

/// The width of a table's columns. A very long cell sticks out, rather than widening them all.
pub fn widest<'a>(cells: impl Iterator<Item = Cell<'a>>) -> usize {
    let mut digits = itoa::Buffer::new();
    cells
        .map(|cell| cell.spell(Format::Table, &mut digits).width())
        .filter(|&width| width <= MAX_WIDTH)
        .max()
        .unwrap_or(0)
}
