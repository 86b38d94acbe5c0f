//! Matrices of any shape whose cells stay text, and lists. No line is taken for a title.

use super::cells;
use super::document::{Document, Limit};
use super::finding::{Finding, Reading, finding};
use super::lines::Dialect;
use super::outline::{Content, Outline, commonest};
use super::separator::Separator::{Comma, Space};
use super::table::{Field, Gap, Look, Quoting, Row};
use super::token::{ELLIPSIS, Token};
use crate::number::Number;
use crate::print::{Cell, is_formula};
use crate::words::excerpt;
use crate::{Result, Shape};

/// How a formula starts in our own CSV.
const GUARD: &str = "\"'";

/// Cells that stay text.
pub struct Matrix<'a> {
    /// The rows and columns that the text has.
    pub shape: Shape,
    text: &'a str,
    fields: Vec<Field>,
    /// It may be our own CSV, in which an apostrophe keeps a spreadsheet from running a cell.
    is_guarded: bool,
}

impl<'a> Matrix<'a> {
    /// The number of cells.
    #[expect(clippy::len_without_is_empty, reason = "a matrix is never empty")]
    pub fn len(&self) -> usize {
        self.fields.len()
    }

    /// The cell at `row * cols + col`.
    pub fn get(&self, offset: usize) -> Cell<'a> {
        let (field, text) = (self.fields[offset], self.fields[offset].text(self.text));
        Cell::Text(if self.has_guard(field) { text[1..].to_owned().into() } else { text })
    }

    fn has_guard(&self, field: Field) -> bool {
        let is_quoted = self.is_guarded && self.text[field.span()].starts_with(GUARD);
        is_quoted && is_formula(&field.text(self.text))
    }

    fn tokens(&self) -> impl Iterator<Item = Token> {
        self.fields.iter().map(|field| Token::of(&field.text(self.text), None))
    }
}

/// The matrix in a document. With `is_list`, rows may differ in length, and are then one long row.
pub fn matrix(document: &Document, is_list: bool) -> Result<Matrix<'_>> {
    document.require_text()?;
    if document.is_encoding_guessed {
        document.remark(finding(0, "this is not UTF-8, so it is read as Windows-1252"));
    }
    let as_text = |is_list| document.attempt(|| as_text(document, is_list));
    let matrix = as_text(false).or_else(|fault| as_numbers(document, is_list).ok_or(fault));
    let matrix = matrix.or_else(|fault| if is_list { as_text(true) } else { Err(fault) });
    matrix.map_err(|fault| document.refusal(&fault))
}

/// The numbers in a document, in reading order, however they are laid out. `fit` may refuse one.
pub fn list<T>(document: &Document, fit: impl Fn(Number) -> Option<T>) -> Result<Vec<T>> {
    document.require_text()?;
    let matrix = as_numbers(document, true).map_or_else(|| as_text(document, true), Ok);
    let numbers = matrix.and_then(|Matrix { fields, .. }| {
        let number =
            cells::numbers(document, Content::Numbers, fields.iter().copied().enumerate())?;
        let unfit =
            |field: Field| finding(field.span().start, "this number is not one that fits here");
        fields.iter().map(|&it| number(it).and_then(&fit).ok_or_else(|| unfit(it))).collect()
    });
    numbers.map_err(|fault| document.refusal(&fault))
}

/// Looser forms are safe where all that is left is numbers.
fn as_numbers(document: &Document, is_list: bool) -> Option<Matrix<'_>> {
    let numeric = |it: &Matrix| it.tokens().all(Token::is_numeric);
    let read = |dialect| read(document, dialect, is_list).ok().filter(numeric).ok_or(());
    let mut dialects = Dialect::for_numbers(document).filter(|it| it.ignored != Some(Comma));
    dialects.find_map(|dialect| document.attempt(|| read(dialect)).ok())
}

/// Refuses cells that suggest another separator, such as the `5 2` in `1,5 2,5`, and numbers
/// that have been cut short.
fn as_text(document: &Document, is_list: bool) -> Reading<Matrix<'_>> {
    let (dialect, rival) = Dialect::for_text(document);
    let (matrix, chosen) = (read(document, dialect, is_list)?, dialect.separator.unwrap_or(Space));
    let bare = matrix.fields.iter().filter(|field| field.quoting == Quoting::Bare);
    let find = |is_it: &dyn Fn(&str) -> bool| {
        bare.clone().map(|it| it.span()).find(|it| is_it(&matrix.text[it.clone()]))
    };
    let is_number =
        |it: &str| !it.contains('/') && Token::of(it.trim_end_matches(','), None).is_numeric();
    let are_numbers =
        |it: &str| it.contains(char::is_whitespace) && it.split_whitespace().all(is_number);
    if document.options.separator.is_none()
        && chosen != Space
        && let Some(span) = find(&are_numbers)
    {
        let cause = format!("{} may be one cell or several", excerpt(&matrix.text[span.clone()]));
        return Err(finding(span.start, cause).advise("quote it, or give --separator"));
    }
    let has_words = || matrix.tokens().any(|token| matches!(token, Token::Word | Token::Letter));
    if let Some(span) = find(&|it| it == "...").filter(|_| !has_words()) {
        return Err(finding(span.start, ELLIPSIS));
    }
    if let Some(rival) = rival
        && let Some(span) = find(&|cell| cell.contains(|it| rival.is(it)))
        && !matrix.tokens().all(Token::is_numeric)
    {
        let cause = format!(
            "taking the {} to separate the cells, but the {} may fit too",
            chosen.name(),
            rival.name()
        );
        document.remark(finding(span.start, cause).advise("--separator settles it"));
    }
    if let Some(field) = matrix.fields.iter().find(|&&field| matrix.has_guard(field)) {
        let remark = finding(field.span().start, "dropping the apostrophes that guard formulas");
        document.remark(remark.advise("--separator comma keeps them"));
    }
    Ok(matrix)
}

fn read(document: &Document, dialect: Dialect, is_list: bool) -> Reading<Matrix<'_>> {
    let table = dialect.read(document, Limit::GRID)?;
    let mut rows = table.rows(2)?;
    let width = commonest(rows.iter().filter(|row| row.look == Look::Cells).map(Row::len));
    let second = rows.get(1).map(Row::start);
    let is_square = rows.iter().filter(|row| row.look == Look::Cells).count() == width;
    // A comment or a rule is dropped, unless it has just the shape of a row.
    rows.retain(|row| {
        let is_dashes = || row.fields.iter().all(|field| field.text(&document.text) == "-");
        let is_row = match row.look {
            Look::Cells => return true,
            _ if row.len() != width || row.look == Look::Rule && !is_dashes() => return false,
            Look::Rule => Some(row.start()) > second,
            Look::Comment if is_square => false,
            Look::Comment => dialect.syntax.is_text && width > 1 && row.separator != Some(Space),
        };
        let kept = finding(row.start(), "this line is as long as a row, and is taken for one");
        document.remark(if is_row {
            kept.advise("if it is a heading, --skip it")
        } else {
            row.skipped()
        });
        is_row
    });
    let (height, fields): (_, Vec<_>) = match Outline::find(document, &rows, Content::Text) {
        Ok(outline) => {
            surprise(&outline).into_iter().for_each(|remark| document.remark(remark));
            (outline.rows.len(), outline.cells().map(|(_, field)| field).collect())
        }
        Err(_) if is_list => {
            (1, rows.iter().flat_map(|it| it.fields).filter(|it| !it.is_empty()).copied().collect())
        }
        Err(fault) if rows[1..].iter().any(|row| row.len() != rows[1].len()) => return Err(fault),
        Err(fault) => return Err(fault.advise("scan takes no line for a title: --skip one")),
    };
    let first = rows.first().filter(|_| !fields.is_empty());
    let first = first.ok_or_else(|| finding(document.start, "there is no matrix here"))?;
    let text = &document.text;
    let is_unguarded =
        |it: &Field| !text[it.span()].starts_with(GUARD) && is_formula(&it.text(text));
    let is_guarded = document.options.separator.is_none()
        && first.separator == Some(Comma)
        && text.contains(GUARD)
        && !fields.iter().any(is_unguarded);
    let shape = Shape { rows: height as u64, cols: (fields.len() / height) as u64 };
    Ok(Matrix { shape, text, fields, is_guarded })
}

fn surprise(outline: &Outline) -> Option<Finding> {
    let (first, last) = (outline.rows.first()?, outline.cols.len() - 1);
    let (remark, advice) = if outline.cols.start > 0 {
        ("taking the empty first column for a margin", "")
    } else if outline.is_empty_column(last) {
        ("taking the empty last column for cells, since that makes a square", "")
    } else if last > 0 && first.fields[1..].iter().all(Field::is_empty) {
        ("the first line is scanned too", "if it is a title, --skip it")
    } else if outline.rows[1..].iter().any(|row| row.gap == Gap::List) {
        ("taking the rows of several matrices for one", "")
    } else {
        return None;
    };
    Some(finding(first.start(), remark).advise(advice))
}
