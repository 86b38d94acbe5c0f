//! The cells of a grid as exact numbers.

use std::collections::HashSet;

use super::document::Document;
use super::finding::{Reading, finding};
use super::outline::Content;
use super::table::Field;
use super::token::Token;
use crate::number::{DecimalMark, Flaw, Notation, Number, are_thousands};
use crate::words::excerpt;

const MARK_ADVICE: &str = "--decimal-mark point or comma settles it";
const LETTER_ADVICE: &str = "letters mark blanks with --numbers any or positive";

/// Checks that the fields are cells, and returns what gives the number in one, unless it is blank.
/// Each field comes with its index in its line.
pub fn numbers(
    document: &Document,
    content: Content,
    fields: impl Iterator<Item = (usize, Field)> + Clone,
) -> Reading<impl Fn(Field) -> Option<Number> + Clone> {
    let (text, given) = (&document.text, document.options.decimal_mark);
    let shown = fields.clone().find_map(|(_, field)| shown_mark(&field.text(text)));
    // Only the user may say that a mark groups thousands. A cell can show that it doesn't.
    let token =
        move |text: &str| Token::of(text, given.or(shown.filter(|it| text.contains(it.symbol()))));
    let mut starts = fields.clone().map(|(_, field)| field.span().start);
    let has_semicolons =
        starts.next().zip(starts.next()).is_some_and(|(a, b)| text[a..b].contains(';'));
    let (mut letters, mut doubt) = (HashSet::new(), None);
    for (index, field) in fields {
        let (cell, span) = (field.text(text), field.span());
        let about = |cause: &str| finding(span.start, format!("{} {cause}", excerpt(&cell)));
        let mut token = token(&cell);
        if given.is_none() && shown != Some(DecimalMark::Point) && may_have_thousands(&cell) {
            // Beside semicolons or decimal commas, a point is rarely a decimal mark.
            if shown.is_some() || has_semicolons {
                token = Token::Flawed(Flaw::Grouped);
            }
            let cause =
                || format!("is read with a decimal point, but may mean {}", cell.replace('.', ""));
            doubt.get_or_insert_with(|| about(&cause()).advise(MARK_ADVICE));
        } else if may_be_rounded(&cell) {
            doubt.get_or_insert_with(|| {
                about("shows only its first digits: the rest are taken for 0")
            });
        }
        let advice = match (token, content) {
            (Token::Number(_), _) | (Token::Blank, Content::Puzzle { .. } | Content::Text) => {
                continue;
            }
            (Token::Letter, Content::Puzzle { has_letters: true }) => {
                match letters.insert(cell.clone()) {
                    true => continue,
                    false => {
                        return Err(about(
                            "marks a second blank: give each its own letter, or write .",
                        ));
                    }
                }
            }
            (Token::Letter, Content::Puzzle { .. }) => LETTER_ADVICE,
            (Token::Flawed(Flaw::Grouped), _) => MARK_ADVICE,
            _ => "",
        };
        let cause = token.number(&cell).err().unwrap_or_default();
        return Err(finding(span.start, format!("in cell {}, {cause}", index + 1)).advise(advice));
    }
    doubt.into_iter().for_each(|doubt| document.remark(doubt));
    Ok(
        move |field: Field| {
            if let Token::Number(it) = token(&field.text(text)) { Some(it) } else { None }
        },
    )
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
