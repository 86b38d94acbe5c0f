//! The cells of a grid as exact numbers.

use std::collections::HashSet;

use super::document::Document;
use super::finding::{Finding, Reading, finding};
use super::outline::Content;
use super::table::{Field, Row};
use super::token::{Letters, Token};
use crate::number::doubts::{may_be_rounded, may_be_several, may_have_thousands, shown_mark};
use crate::number::{DecimalMark::Point, Flaw, Number, proven_mark};
use crate::words::excerpt;

const MARK_ADVICE: &str = "--decimal-mark point or comma settles it";
const LETTER_ADVICE: &str = "letters mark blanks with --numbers any or positive";
const POINT: &str = "is read with a decimal point, but may mean";
const ROUNDED: &str = "shows only its first digits: the rest are taken for 0";
const SECOND_BLANK: &str = "marks a second blank: give each its own letter, or write .";

/// Checks that the fields are cells, and returns what gives the number in one, unless it is blank.
/// Each field comes with its index in its line.
pub fn numbers(
    document: &Document,
    content: Content,
    fields: impl Iterator<Item = (usize, Field)> + Clone,
) -> Reading<impl Fn(Field) -> Option<Number> + Clone> {
    let (text, given) = (&document.text, document.options.decimal_mark);
    let mut cells = fields.clone().map(|(_, field)| field.text(text));
    // `8,000,000` proves that commas group thousands. `2,5` only shows that these ones don't.
    let given = given.or_else(|| cells.clone().find_map(|cell| proven_mark(&cell)));
    let shown = cells.find_map(|cell| shown_mark(&cell));
    let mark = move |cell: &str| given.or(shown.filter(|it| cell.contains(it.symbol())));
    let token = move |cell: &str| Token::of(cell, mark(cell));
    let first = fields.clone().next().map_or("", |(_, field)| &text[field.span().end..]);
    let has_semicolons = first.trim_start_matches(' ').starts_with(';');
    let has_letters = content == Content::Puzzle(Letters::Blanks);
    let (mut letters, mut doubt) = (HashSet::new(), None);
    for (index, field) in fields {
        let (cell, bare, start) = (field.text(text), &text[field.span()], field.span().start);
        let about = |cause: &str| finding(start, format!("{} {cause}", excerpt(&cell)));
        let mut token = token(&cell);
        if given.is_none() && shown != Some(Point) && may_have_thousands(&cell) {
            // Beside semicolons or decimal commas, a point is rarely a decimal mark.
            if shown.is_some() || has_semicolons {
                token = Token::Flawed(Flaw::Grouped);
            }
            let whole = || format!("{POINT} {}", cell.replace('.', ""));
            doubt.get_or_insert_with(|| about(&whole()).advise(MARK_ADVICE));
        } else if may_be_rounded(&cell) {
            doubt.get_or_insert_with(|| about(ROUNDED));
        } else if text[..start].ends_with(',') && given != Some(Point) && may_be_several(bare) {
            // Commas would cut `5 102` out of the two decimals `101,5 102,5`.
            token = Token::Flawed(Flaw::Grouped);
        }
        let advice = match (token, content) {
            (Token::Number(_), _) | (Token::Blank, Content::Puzzle(_) | Content::Text) => continue,
            (Token::Letter, _) if has_letters && letters.insert(cell.clone()) => continue,
            (Token::Letter, _) if has_letters => return Err(about(SECOND_BLANK)),
            (Token::Letter, Content::Puzzle(_)) => LETTER_ADVICE,
            (Token::Flawed(Flaw::Grouped), _) => MARK_ADVICE,
            _ => "",
        };
        let cause = token.number(&cell).err().unwrap_or_default();
        return Err(finding(start, format!("in cell {}, {cause}", index + 1)).advise(advice));
    }
    doubt.into_iter().for_each(|doubt| document.remark(doubt));
    Ok(move |field: Field| token(&field.text(text)).number("").ok())
}

/// The first field of these rows that is neither a number nor a blank.
pub fn first_fault(document: &Document, content: Content, rows: &[Row]) -> Option<Finding> {
    let content = if content == Content::Numbers { Content::Text } else { content };
    let fields = rows.iter().flat_map(|row| row.fields.iter().copied().enumerate());
    numbers(document, content, fields).err()
}
