//! Spellings that can be read in two ways, and those that settle it for the others.

use super::thousands::{are_thousands, unspaced};
use super::{DecimalMark, Notation, parse};

/// The decimal mark of a number that can be read in one way only.
pub fn shown_mark(text: &str) -> Option<DecimalMark> {
    if !text.contains(['.', ',']) || may_have_thousands(text) {
        return None;
    }
    let notation = parse(&unspaced(text), None).ok()?.notation();
    if let Notation::Decimal { mark, .. } = notation { Some(mark) } else { None }
}

/// `1.000`.
pub fn may_have_thousands(text: &str) -> bool {
    text.contains('.') && are_thousands(text)
}

/// `100 200`, but not `100 000`.
pub fn may_be_several(text: &str) -> bool {
    text.contains(' ') && !text.contains(" 0") && unspaced(text) != text
}

/// Whether the exponent reaches past the decimals, as in Octave's `1.2346e+08`.
pub fn may_be_rounded(text: &str) -> bool {
    let Some((mantissa, exponent)) = text.split_once(['e', 'E']) else { return false };
    let decimals = mantissa.split_once('.').map_or(0, |(_, decimals)| decimals.len());
    decimals > 1 && exponent.parse().is_ok_and(|exponent: usize| exponent > decimals)
}
