//! What the text of one cell stands for.

use crate::error::{Error, Result};
use crate::number::{DecimalMark, Flaw, Number, parse, unspaced};
use crate::words::excerpt;

pub const ELLIPSIS: &str = "\"...\" stands for cells that were left out: print them all \
                            (in NumPy, with np.set_printoptions(threshold=sys.maxsize))";

/// What a letter in a puzzle is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Letters {
    /// Different letters mark blanks.
    Blanks,
    /// Any but x is a fault.
    Typos,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Token {
    Number(Number),
    /// Digits that make no number which can be used.
    Flawed(Flaw),
    Blank,
    /// Any but x, which is a plain blank.
    Letter,
    Ellipsis,
    /// `#REF!`, `#DIV/0!` or `###`, in any language, but not `#1` or `#note`.
    Error,
    Word,
}

impl Token {
    pub fn of(text: &str, mark: Option<DecimalMark>) -> Self {
        let is_bare = text.len() < 2 || text.starts_with(|it: char| it.is_ascii_digit());
        let text = if is_bare { text.trim() } else { unwrapped(text.trim()) };
        let is_typed = |it: char| it.is_lowercase() || it == ' ' || it.is_numeric() && it != '0';
        match parse(&unspaced(text), mark) {
            Ok(number) => Self::Number(number),
            Err(Flaw::Word) => match text {
                "." | "·" | "?" | "??" | "x" | "X" | "*" | "#" | "□" => Self::Blank,
                "-" | "--" | "–" | "—" | "null" | "None" | "nan" | "NaN" | "NA" => Self::Blank,
                _ if text.chars().all(|it| it == '_') => Self::Blank,
                "..." | "…" | ".." | "⋮" | "⋯" => Self::Ellipsis,
                _ if text.parse().is_ok_and(char::is_alphabetic) => Self::Letter,
                _ if text.starts_with('#') && !text.contains(is_typed) => Self::Error,
                _ => Self::Word,
            },
            Err(flaw) => Self::Flawed(flaw),
        }
    }

    pub fn is_numeric(self) -> bool {
        matches!(self, Self::Number(_) | Self::Flawed(_))
    }

    /// The number, or why `text` isn't one.
    pub fn number(self, text: &str) -> std::result::Result<Number, String> {
        let cause = match self {
            Self::Number(number) => return Ok(number),
            Self::Flawed(flaw) => flaw.cause(),
            Self::Blank if text.is_empty() => return Err("the number is missing".into()),
            Self::Blank => "is a blank, not a number",
            Self::Ellipsis => return Err(ELLIPSIS.into()),
            _ if text.starts_with("##") => "is not a number: widen the spreadsheet's column",
            _ if text.matches('"').count() == 1 => "has a quote that is never closed",
            _ => Flaw::Word.cause(),
        };
        Err(format!("{} {cause}", excerpt(text)))
    }
}

/// A whole number, or why `text` isn't one.
pub fn number<T: TryFrom<i128>>(text: &str) -> std::result::Result<T, String> {
    let whole = Token::of(text, None).number(text)?.whole();
    let whole = whole.ok_or_else(|| format!("{} is not a whole number", excerpt(text)))?;
    T::try_from(whole).map_err(|_| format!("{} is out of range", excerpt(text)))
}

/// One cell of a puzzle. `None` is a blank, which a letter may mark.
pub fn cell(text: &str) -> Result<Option<Number>> {
    match Token::of(text, None) {
        Token::Blank | Token::Letter => Ok(None),
        token => token.number(text).map(Some).map_err(Error::new),
    }
}

/// Without the quotes, emphasis or type name round it.
fn unwrapped(text: &str) -> &str {
    const WRAPPERS: [(&str, &str); 6] =
        [("'", "'"), ("“", "”"), ("**", "**"), ("`", "`"), ("=\"", "\""), ("'", "")];
    let typed = || text.strip_prefix("np.")?.split_once('(')?.1.strip_suffix(')');
    let inner = |&(open, close): &(&str, &str)| text.strip_prefix(open)?.strip_suffix(close);
    WRAPPERS.iter().find_map(inner).filter(|inner| !inner.is_empty()).or_else(typed).unwrap_or(text)
}

/// The words that have a digit, but for labels and times such as `1:` and `12:30`.
pub fn numerals(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|it: char| it.is_whitespace() || ",;\"".contains(it));
    words.filter(|word| word.contains(char::is_numeric) && !word.contains(':'))
}

/// Whether it has a word that is too long to be a slip of the finger.
pub fn is_prose(text: &str) -> bool {
    text.split(|it: char| !it.is_alphabetic()).any(|word| word.len() >= 3)
}
