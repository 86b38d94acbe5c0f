//! Numbers as people and programs write them.

use std::str::FromStr;

use super::thousands::{are_digits, are_thousands, proven_mark};
use super::{DecimalMark, Notation, Number};
use crate::error::{Error, refused};
use crate::words::excerpt;

/// A denominator must fit in 63 bits.
const MAX_PLACES: i64 = 18;
const RAISED_DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
#[rustfmt::skip]
const ONE_SIGN_FRACTIONS: [(char, &str); 18] = [
    ('½', "1/2"), ('⅓', "1/3"), ('⅔', "2/3"), ('¼', "1/4"), ('¾', "3/4"), ('⅕', "1/5"),
    ('⅖', "2/5"), ('⅗', "3/5"), ('⅘', "4/5"), ('⅙', "1/6"), ('⅚', "5/6"), ('⅐', "1/7"),
    ('⅛', "1/8"), ('⅜', "3/8"), ('⅝', "5/8"), ('⅞', "7/8"), ('⅑', "1/9"), ('⅒', "1/10"),
];

/// Why some text is not a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Word,
    Huge,
    TooFine,
    ZeroDenominator,
    /// `1,000`, or `1,00,0`.
    Grouped,
}

impl Flaw {
    /// What to say after quoting the text.
    pub fn cause(self) -> &'static str {
        match self {
            Self::Word => "is not a number",
            Self::Huge => "is out of range",
            Self::TooFine => "is not a whole number, and has more than 18 decimals",
            Self::ZeroDenominator => "has a zero denominator",
            Self::Grouped => "may have a thousands separator or a decimal mark",
        }
    }
}

impl FromStr for Number {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        parse(text.trim(), None).map_err(|flaw| refused!("{} {}", excerpt(text), flaw.cause()))
    }
}

/// Without a `mark`, a point or a comma stands before decimals, except that `1,000` is refused,
/// and that `1,000,000` can only be a million.
pub fn parse(text: &str, mark: Option<DecimalMark>) -> Result<Number, Flaw> {
    if let Ok(whole) = text.parse::<i64>() {
        return Ok(whole.into());
    }
    if text.is_ascii() && !text.contains(|it: char| it.is_ascii_digit()) {
        return Err(Flaw::Word);
    }
    if !text.is_ascii() {
        return parse(as_ascii(text).ok_or(Flaw::Word)?.trim_start(), mark);
    }
    let (is_negative, magnitude) = match text.strip_prefix('-') {
        Some(magnitude) => (true, magnitude.trim_start()),
        None => (false, text.strip_prefix('+').unwrap_or(text)),
    };
    let number = match magnitude.split_once('/') {
        Some((above, below)) => fraction(above.trim_end(), below.trim_start()),
        None if text.starts_with("- ") => Err(Flaw::Word),
        None if magnitude.contains('^') => power(magnitude),
        None => decimal(magnitude, mark),
    }?;
    Ok(if is_negative { Number { value: -number.value, ..number } } else { number })
}

/// Spells out typographic signs, fractions and powers, and East Asian keyboards' full-width forms.
fn as_ascii(text: &str) -> Option<String> {
    let (mut ascii, bare) = (String::new(), text.trim_end_matches(RAISED_DIGITS));
    for character in bare.chars() {
        match character {
            '−' | '–' | '‐' | '‑' | '﹣' => ascii.push('-'),
            '⁄' | '∕' => ascii.push('/'),
            '\u{a0}' | '\u{2009}' | '\u{202f}' => ascii.push(' '),
            '！'..='～' => ascii.push(char::from((character as u32 - '！' as u32) as u8 + b'!')),
            _ if character.is_ascii() => ascii.push(character),
            _ => {
                let (_, spelled) = ONE_SIGN_FRACTIONS.iter().find(|it| it.0 == character)?;
                ascii.extend([" ", spelled]);
            }
        }
    }
    if bare.len() < text.len() {
        ascii.push('^');
        for raised in text[bare.len()..].chars() {
            ascii.push(char::from(b'0' + RAISED_DIGITS.iter().position(|&it| it == raised)? as u8));
        }
    }
    Some(ascii)
}

fn whole(digits: &str) -> Result<i128, Flaw> {
    if digits.is_empty() || !are_digits(digits) {
        return Err(Flaw::Word);
    }
    digits.parse::<i64>().map(i128::from).map_err(|_| Flaw::Huge)
}

/// `29^2`. LaTeX's `29^{2}` comes here with a space for its brace.
fn power(text: &str) -> Result<Number, Flaw> {
    let (base, exponent) = text.split_once('^').ok_or(Flaw::Word)?;
    let (base, exponent) = (whole(base.trim_end())?, whole(exponent.trim_start())?);
    let power = exponent.try_into().ok().and_then(|exponent| base.checked_pow(exponent));
    power.map(Number::from).ok_or(Flaw::Huge)
}

/// `2/3`, or `1 2/3`.
fn fraction(above: &str, below: &str) -> Result<Number, Flaw> {
    let (units, above, notation) = match above.split_once(' ') {
        Some((units, above)) => (whole(units)?, whole(above.trim_start())?, Notation::Mixed),
        None => (0, whole(above)?, Notation::Fraction),
    };
    match whole(below)? {
        0 => Err(Flaw::ZeroDenominator),
        below if notation == Notation::Mixed && above >= below => Err(Flaw::Word),
        below => Ok(Number::new(units * below + above, below, notation)),
    }
}

fn decimal(text: &str, mark: Option<DecimalMark>) -> Result<Number, Flaw> {
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let exponent = i64::from(exponent.parse::<i32>().map_err(|_| Flaw::Word)?);
    // Of `8.` and `.5` one part is empty.
    let parts = || mantissa.as_bytes().split(|it| b".,".contains(it));
    let empties = parts().filter(|part| part.is_empty()).count();
    if !parts().flatten().all(u8::is_ascii_digit) || empties > usize::from(parts().count() == 2) {
        return Err(Flaw::Word);
    }
    let has_comma = mantissa.contains(',');
    let (mark, is_known) = match mark.or_else(|| proven_mark(mantissa)) {
        Some(mark) => (mark, true),
        None => (if has_comma { DecimalMark::Comma } else { DecimalMark::Point }, false),
    };
    let (before, after) = mantissa.split_once(mark.symbol()).unwrap_or((mantissa, ""));
    let is_doubtful = !is_known && has_comma && mantissa == text && are_thousands(mantissa);
    if is_doubtful
        || !are_digits(after)
        || !(are_digits(before) || is_known && are_thousands(before))
    {
        return Err(Flaw::Grouped);
    }

    // The number is its significant digits, times ten to the power of `zeros`.
    let digits = before.bytes().chain(after.bytes()).filter(u8::is_ascii_digit);
    let trailing = digits.clone().rev().take_while(|&digit| digit == b'0').count();
    let (len, places) = (digits.clone().count() - trailing, after.len() as i64 - exponent);
    let zeros = if len == 0 { 0 } else { trailing as i64 - places };
    if zeros < -MAX_PLACES {
        return Err(Flaw::TooFine);
    }
    let append = |sum: i128, digit: u8| sum.checked_mul(10)?.checked_add((digit - b'0').into());
    let power = |zeros: i64| 10i128.checked_pow(zeros.max(0).try_into().ok()?);
    let exact = || {
        let significant = digits.clone().take(len).try_fold(0, append)?;
        // The trailing zeros of `5.000e-01` are a program's habit, and not a style to keep.
        let places = if mantissa == text { places.min(MAX_PLACES) as u8 } else { 0 };
        let is_plain = places == 0 && zeros >= 0;
        let notation = if is_plain { Notation::Whole } else { Notation::Decimal { places, mark } };
        Some(Number::new(significant.checked_mul(power(zeros)?)?, power(-zeros)?, notation))
    };
    exact().ok_or(Flaw::Huge)
}
