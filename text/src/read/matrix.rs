//! Matrices of any shape whose cells stay text, and lists. No line is taken for a title.

use super::cells::Cells;
use super::lines::Dialect;
use super::outline::{Content, Outline, commonest};
use super::table::{Field, Gap, Look, Quoting, Row};
use super::token::{ELLIPSIS, Token};
use super::{Document, Finding, Limit, Reading, Separator, finding};
use crate::number::Number;
use crate::print::{Cell, is_formula};
use crate::words::excerpt;
use crate::{Result, Shape};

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
        self.is_guarded
            && self.text[field.offset()..].starts_with("\"'")
            && field.quoting == Quoting::Doubled
            && is_formula(&field.text(self.text))
    }

    fn tokens(&self) -> impl Iterator<Item = (Field, Token)> {
        self.fields.iter().map(|&field| (field, Token::of(&field.text(self.text), None)))
    }

    fn is_numeric(&self) -> bool {
        self.tokens().all(|(_, token)| token.is_numeric())
    }
}

type Found<'a> = Reading<(Matrix<'a>, Vec<Finding>)>;

/// The matrix in a document. With `is_list`, rows may differ in length, and are then one long row.
pub fn matrix(document: &Document, is_list: bool) -> Result<Matrix<'_>> {
    document.read(|| {
        let (matrix, mut remarks) =
            as_text(document, false).or_else(|fault| match as_numbers(document, is_list) {
                Some(found) => Ok(found),
                None if is_list => as_text(document, true),
                None => Err(fault),
            })?;
        if document.is_encoding_guessed {
            remarks.push(finding!(0, "this is not UTF-8, so it is read as Windows-1252"));
        }
        Ok((matrix, remarks))
    })
}

/// The numbers in a document, in reading order, however they are laid out. `convert` may refuse one.
pub fn list<T>(document: &Document, convert: impl Fn(Number) -> Option<T>) -> Result<Vec<T>> {
    document.read(|| {
        let (matrix, mut remarks) =
            as_numbers(document, true).map_or_else(|| as_text(document, true), Ok)?;
        let fields = matrix.fields.iter().copied();
        let cells = Cells::new(
            document,
            Content::Numbers,
            fields.clone().enumerate(),
            false,
            &mut remarks,
        )?;
        let number = |field: Field| {
            let unfit = || {
                finding!(field.offset(), "{} is out of range", excerpt(&field.text(matrix.text)))
            };
            cells.get(field).and_then(&convert).ok_or_else(unfit)
        };
        Ok((fields.map(number).collect::<Reading<_>>()?, remarks))
    })
}

/// Looser forms are safe where all that is left is numbers.
fn as_numbers(document: &Document, is_list: bool) -> Option<(Matrix<'_>, Vec<Finding>)> {
    let dialects = Dialect::for_numbers(document)
        .into_iter()
        .filter(|it| it.ignored != Some(Separator::Comma));
    dialects
        .filter_map(|it| read(document, it, is_list).ok())
        .find(|(matrix, _)| matrix.is_numeric())
}

/// Refuses cells that suggest another separator, such as the `5 2` in `1,5 2,5`, and numbers
/// that have been cut short.
fn as_text(document: &Document, is_list: bool) -> Found<'_> {
    let (dialect, rival) = Dialect::for_text(document);
    let (matrix, mut remarks) = read(document, dialect, is_list)?;
    let is_guess =
        document.options.separator.is_none() && dialect.separator != Some(Separator::Space);
    let is_number = |word: &str| Token::of(word.trim_end_matches(','), None).is_numeric();
    for field in matrix.fields.iter().filter(|field| is_guess && field.quoting == Quoting::Bare) {
        let text = field.text(matrix.text);
        if text.contains(char::is_whitespace)
            && !text.contains('/')
            && text.split_whitespace().all(is_number)
        {
            let fault =
                finding!(field.offset(), "{} may be one cell or several: quote it", excerpt(&text));
            return Err(fault.advise("or give --separator"));
        }
    }
    if matrix.text.contains("...")
        && matrix.tokens().all(|(_, token)| !matches!(token, Token::Word | Token::Letter))
        && let Some((field, _)) = matrix
            .tokens()
            .find(|&(field, token)| field.quoting == Quoting::Bare && token == Token::Ellipsis)
    {
        return Err(finding!(field.offset(), "{ELLIPSIS}"));
    }
    if let (Some(chosen), Some(rival)) = (dialect.separator, rival)
        && matrix.fields.iter().any(|it| {
            it.quoting == Quoting::Bare && it.text(matrix.text).contains(|it| rival.is(it))
        })
        && !matrix.is_numeric()
        && read(document, Dialect { separator: Some(rival), ..dialect }, false).is_ok()
    {
        let remark = finding!(
            document.start,
            "either the {} or the {} may separate the cells: taking the first",
            chosen.name(),
            rival.name()
        );
        remarks.push(remark.advise("--separator settles it"));
    }
    if let Some(field) = matrix.fields.iter().find(|&&field| matrix.has_guard(field)) {
        let remark = finding!(
            field.offset(),
            "dropping the apostrophes that keep a spreadsheet from running cells"
        );
        remarks.push(remark.advise("--separator comma keeps them"));
    }
    Ok((matrix, remarks))
}

fn read(document: &Document, dialect: Dialect, is_list: bool) -> Found<'_> {
    let (table, mut remarks) = (dialect.read(document, Limit::GRID)?, Vec::new());
    let rows = without_asides(table.rows(), &document.text, dialect, &mut remarks);
    let is_guarded = document.options.separator.is_none()
        && rows.first().is_some_and(|it| it.separator == Some(Separator::Comma));
    let (height, fields): (usize, Vec<_>) = match Outline::find(&rows, Content::Text, &mut remarks)
    {
        Ok(outline) => {
            remarks.extend(surprise(&outline));
            (outline.rows.len(), outline.cells().map(|(_, field)| field).collect())
        }
        Err(_) if is_list => (
            1,
            rows.iter()
                .flat_map(|row| row.fields)
                .copied()
                .filter(|it| !Content::Text.is_empty(it))
                .collect(),
        ),
        Err(fault) if rows.len() > 1 && rows[1..].iter().all(|row| row.len() == rows[1].len()) => {
            return Err(fault.advise("scan takes no line for a title: --skip one"));
        }
        Err(fault) => return Err(fault),
    };
    if fields.is_empty() {
        return Err(finding!(document.start, "there is no matrix here"));
    }
    let shape = Shape { rows: height as u64, cols: (fields.len() / height) as u64 };
    Ok((Matrix { shape, text: &document.text, fields, is_guarded }, remarks))
}

/// Drops comments and rules, but for those that have just the shape of a row.
fn without_asides<'a>(
    mut rows: Vec<Row<'a>>,
    text: &str,
    dialect: Dialect,
    remarks: &mut Vec<Finding>,
) -> Vec<Row<'a>> {
    let width = commonest(rows.iter().filter(|row| row.look == Look::Cells).map(Row::len));
    let second = rows.get(1).map(Row::offset);
    rows.retain(|row| {
        let is_dashes = || row.fields.iter().all(|field| field.text(text) == "-");
        let is_row = match row.look {
            Look::Cells => return true,
            _ if Some(row.len()) != width => return false,
            Look::Rule if !is_dashes() => return false,
            Look::Rule => Some(row.offset()) != second,
            Look::Comment => {
                dialect.is_text && row.len() > 1 && row.separator != Some(Separator::Space)
            }
        };
        let kept = finding!(row.offset(), "this line is as long as a row, and is taken for one");
        let kept = kept.advise("if it is a comment at the top, --skip it");
        remarks.push(if is_row { kept } else { row.skipped() });
        is_row
    });
    rows
}

fn surprise(outline: &Outline) -> Option<Finding> {
    let first = outline.rows.first()?;
    let remark = |text: &str| Some(finding!(first.offset(), "{text}"));
    if outline.cols.start > 0 {
        remark("taking the empty first column for a margin")
    } else if outline.is_empty_column(outline.cols.len() - 1, Content::Text) {
        remark("taking the empty last column for cells, since that makes a square")
    } else if outline.cols.len() > 1
        && first.fields[1..].iter().all(|it| Content::Text.is_empty(it))
    {
        remark("the first line is scanned too").map(|it| it.advise("if it is a title, --skip it"))
    } else if outline.rows[1..].iter().any(|row| row.gap == Gap::List) {
        remark("taking the rows of several matrices for one")
    } else {
        None
    }
}
