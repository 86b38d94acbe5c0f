//! Whole numbers as people and programs write them, read exactly: no float is involved.

use super::excerpt;

pub const ELLIPSIS: &str = "\"...\" stands for cells that were left out: print them all \
                            (in NumPy, with np.set_printoptions(threshold=sys.maxsize))";

const BLANKS: [&str; 15] =
    ["", ".", "_", "__", "?", "x", "X", "-", "*", "·", "null", "None", "nan", "NaN", "NA"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Token {
    Whole(i128),
    Blank,
    Fraction,
    Huge,
    /// `1,000` or `1,234,567`.
    Grouped,
    Ellipsis,
    Word,
}

impl Token {
    pub fn of(text: &str) -> Self {
        if let Ok(number) = text.parse::<i64>() {
            return Self::Whole(number.into());
        }
        match unwrapped(text) {
            blank if BLANKS.contains(&blank) => Self::Blank,
            "..." | "…" | ".." | "⋮" | "⋯" => Self::Ellipsis,
            number if number.is_ascii() => decimal(number).unwrap_or(Self::Word),
            number => {
                decimal(&number.chars().map(as_ascii).collect::<String>()).unwrap_or(Self::Word)
            }
        }
    }

    /// The whole number, or why `text` isn't one.
    pub fn whole<T: TryFrom<i128>>(self, text: &str) -> Result<T, String> {
        let cause = match self {
            Self::Whole(number) => match T::try_from(number) {
                Ok(number) => return Ok(number),
                Err(_) => "is out of range",
            },
            Self::Huge => "is out of range",
            Self::Blank if text.is_empty() => return Err("the number is missing".into()),
            Self::Blank => "is a blank, not a number",
            Self::Fraction => "is not a whole number",
            Self::Grouped => "may have a thousands separator or a decimal mark: write only digits",
            Self::Ellipsis => return Err(ELLIPSIS.into()),
            Self::Word => "is not a number",
        };
        Err(format!("{} {cause}", excerpt(text)))
    }
}

/// A whole number, or why `text` isn't one.
pub fn number<T: TryFrom<i128>>(text: &str) -> Result<T, String> {
    Token::of(text).whole(text)
}

/// Whether a point may group thousands, as it does where CSV has semicolons: `1.000`.
pub fn has_thousands_point(text: &str) -> bool {
    text.split_once('.').is_some_and(|(before, after)| {
        are_thousands(before.trim_start_matches(['+', '-', '−']), after)
    })
}

/// Whether the exponent reaches past the decimals, as in Octave's `1.2346e+08`.
pub fn may_be_rounded(text: &str) -> bool {
    let Some((mantissa, exponent)) = text.split_once(['e', 'E']) else { return false };
    let decimals = mantissa.split_once('.').map_or(0, |(_, decimals)| decimals.len());
    decimals > 1 && exponent.parse().is_ok_and(|exponent: usize| exponent > decimals)
}

fn are_thousands(before: &str, after: &str) -> bool {
    (1..=3).contains(&before.len())
        && !before.starts_with('0')
        && after.len() == 3
        && are_digits(after)
}

fn are_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Without the quotes, emphasis or type name round it.
fn unwrapped(text: &str) -> &str {
    const WRAPPERS: [(&str, &str); 6] =
        [("'", "'"), ("“", "”"), ("**", "**"), ("`", "`"), ("=\"", "\""), ("'", "")];
    let text = text.trim();
    let typed = || text.strip_prefix("np.")?.split_once('(')?.1.strip_suffix(')');
    let inner = |&(open, close): &(&str, &str)| text.strip_prefix(open)?.strip_suffix(close);
    if text.starts_with(|it: char| it.is_ascii_digit()) {
        return text;
    }
    WRAPPERS.iter().find_map(inner).filter(|inner| !inner.is_empty()).or_else(typed).unwrap_or(text)
}

/// Typographic minus signs, and the full-width forms of East Asian keyboards.
fn as_ascii(character: char) -> char {
    match character {
        '−' | '–' | '‐' | '‑' | '﹣' => '-',
        '！'..='～' => char::from((character as u32 - '！' as u32) as u8 + b'!'),
        _ => character,
    }
}

fn decimal(text: &str) -> Option<Token> {
    let magnitude = text.strip_prefix('-');
    let sign = if magnitude.is_some() { -1 } else { 1 };
    let magnitude = magnitude.or(text.strip_prefix('+')).unwrap_or(text);
    let (mantissa, exponent) = magnitude.split_once(['e', 'E']).unwrap_or((magnitude, "0"));
    let exponent = exponent.parse::<i32>().ok()?;
    let (before, after) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
    if !are_digits(before) || before.len() + after.len() == 0 {
        return None;
    }
    if !are_digits(after) {
        let mut groups = after.split(['.', ',']);
        return groups.all(|it| !it.is_empty() && are_digits(it)).then_some(Token::Grouped);
    }
    if mantissa == magnitude && mantissa.contains(',') && are_thousands(before, after) {
        return Some(Token::Grouped);
    }

    // The number is its significant digits, followed by so many zeros.
    let after = after.trim_end_matches('0');
    let significant = if after.is_empty() { before.trim_end_matches('0') } else { before };
    let zeros =
        i64::from(exponent) + (before.len() - significant.len()) as i64 - after.len() as i64;
    let append =
        |number: i128, digit: u8| number.checked_mul(10)?.checked_add((digit - b'0').into());
    Some(match significant.bytes().chain(after.bytes()).try_fold(0, append) {
        Some(0) => Token::Whole(0),
        _ if zeros < 0 => Token::Fraction,
        number => number
            .and_then(|number| number.checked_mul(10i128.checked_pow(zeros.try_into().ok()?)?))
            .map_or(Token::Huge, |number| Token::Whole(sign * number)),
    })
}
