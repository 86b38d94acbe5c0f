//! The cells of a grid as exact numbers.

use std::borrow::Cow;
use std::collections::HashSet;

use super::outline::Content;
use super::table::Field;
use super::token::Token;
use super::{Document, Finding, Reading, finding};
use crate::number::{DecimalMark, Flaw, Notation, Number, are_thousands};
use crate::words::excerpt;

const MARK_ADVICE: &str = "--decimal-mark point or comma settles it";

/// Reads fields that have one decimal mark.
pub struct Cells<'a> {
    document: &'a Document,
    content: Content,
    /// As the user or one of the cells has made it clear.
    mark: Option<DecimalMark>,
}

impl<'a> Cells<'a> {
    /// Fails at the first of `fields` that is no cell. Each comes with its index in its line.
    pub fn new(
        document: &'a Document,
        content: Content,
        fields: impl Iterator<Item = (usize, Field)> + Clone,
        has_semicolons: bool,
        remarks: &mut Vec<Finding>,
    ) -> Reading<Self> {
        let mut texts = fields.clone().map(|(_, field)| field.text(&document.text));
        let mark = document.options.decimal_mark.or_else(|| texts.find_map(|it| shown_mark(&it)));
        let (cells, mut letters, mut doubt) =
            (Self { document, content, mark }, HashSet::new(), None);
        for (index, field) in fields {
            let (text, mut token) = cells.token(field);
            let at = |cause: &str| finding!(field.offset(), "{} {cause}", excerpt(&text));
            // Where CSV has semicolons, a point is rarely a decimal mark.
            match mark.is_none() && may_have_thousands(&text) {
                true if has_semicolons => token = Token::Flawed(Flaw::Grouped),
                true => {
                    let cause = format!(
                        "is read with a decimal point, but may mean {}",
                        text.replace('.', "")
                    );
                    doubt.get_or_insert_with(|| at(&cause).advise(MARK_ADVICE));
                }
                false if may_be_rounded(&text) => {
                    doubt.get_or_insert_with(|| {
                        at("shows only its first digits, and the rest are taken for zeros")
                    });
                }
                false => {}
            }
            match token {
                Token::Letter if content == Content::Lettered && !letters.insert(text.clone()) => {
                    return Err(at("marks a second blank: give each its own letter, or write ."));
                }
                Token::Letter if content == Content::Lettered => {}
                Token::Blank if content != Content::Numbers => {}
                _ => drop(
                    token
                        .number(&text)
                        .map_err(|cause| cells.fault(index, field, token, &cause))?,
                ),
            }
        }
        remarks.extend(doubt);
        Ok(cells)
    }

    /// `None` is a blank.
    pub fn get(&self, field: Field) -> Option<Number> {
        if let Token::Number(number) = self.token(field).1 { Some(number) } else { None }
    }

    fn token(&self, field: Field) -> (Cow<'a, str>, Token) {
        let text = field.text(&self.document.text);
        // Only the user may say that a mark groups thousands. A cell can show that it doesn't.
        let shown = self.mark.filter(|mark| text.contains(mark.symbol()));
        let token = Token::of(&text, self.document.options.decimal_mark.or(shown));
        let is_contrary = self.mark == Some(DecimalMark::Comma)
            && self.document.options.decimal_mark.is_none()
            && may_have_thousands(&text);
        (text, if is_contrary { Token::Flawed(Flaw::Grouped) } else { token })
    }

    fn fault(&self, index: usize, field: Field, token: Token, cause: &str) -> Finding {
        finding!(field.offset(), "in cell {}, {cause}", index + 1).advise(match token {
            Token::Flawed(Flaw::Grouped) => MARK_ADVICE,
            Token::Letter if self.content == Content::Puzzle => {
                "letters mark blanks with --numbers any or positive"
            }
            _ => "",
        })
    }
}

/// The decimal mark of a number that can be read in one way only.
fn shown_mark(text: &str) -> Option<DecimalMark> {
    if !text.contains(['.', ',']) || may_have_thousands(text) {
        return None;
    }
    let Token::Number(number) = Token::of(text, None) else { return None };
    if let Notation::Decimal { mark, .. } = number.notation() { Some(mark) } else { None }
}

/// `1.000`.
fn may_have_thousands(text: &str) -> bool {
    text.contains('.') && are_thousands(text.trim_start_matches(['+', '-', '−']))
}

/// Whether the exponent reaches past the decimals, as in Octave's `1.2346e+08`.
fn may_be_rounded(text: &str) -> bool {
    let Some((mantissa, exponent)) = text.split_once(['e', 'E']) else { return false };
    let decimals = mantissa.split_once('.').map_or(0, |(_, decimals)| decimals.len());
    decimals > 1 && exponent.parse().is_ok_and(|exponent: usize| exponent > decimals)
}
