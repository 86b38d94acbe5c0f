//! Digits in groups of three, and what they tell of the decimal mark.

use std::borrow::Cow;

use super::DecimalMark;

const SIGNS: [char; 3] = ['+', '-', '−'];
const SPACES: [char; 4] = [' ', '\u{a0}', '\u{2009}', '\u{202f}'];

/// `1,000` or `-12.345.678`.
pub fn are_thousands(text: &str) -> bool {
    let mut groups = text.trim_start_matches(SIGNS).split(['.', ',']);
    groups.next().is_some_and(|first| {
        (1..=3).contains(&first.len()) && !first.starts_with('0') && are_digits(first)
    }) && groups.all(|group| group.len() == 3 && are_digits(group))
}

/// The decimal mark that goes with `8,000,000` or `1.234,5`, whose groups can be nothing else.
pub fn proven_mark(text: &str) -> Option<DecimalMark> {
    let is_mark = |mark: &DecimalMark| {
        let (whole, decimals) = text.split_once(mark.symbol()).unwrap_or((text, ""));
        let least = if decimals.is_empty() { 2 } else { 1 };
        whole.matches(['.', ',']).count() >= least && are_thousands(whole) && are_digits(decimals)
    };
    DecimalMark::ALL.iter().copied().filter(|_| text.len() > 6).find(is_mark)
}

/// `8 000` or `-12 345,6` without its spaces. Any other text stays as it is.
pub fn unspaced(text: &str) -> Cow<'_, str> {
    // Every cell comes this way, and few have a space.
    if text.bytes().all(|byte| byte.is_ascii_graphic()) {
        return text.into();
    }
    let (whole, rest) = text.split_at(text.find(['.', ',']).unwrap_or(text.len()));
    if whole.contains(SPACES) && are_thousands(&whole.replace(SPACES, ",")) {
        return (whole.replace(SPACES, "") + rest).into();
    }
    text.into()
}

pub fn are_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}
