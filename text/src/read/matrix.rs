//! Matrices of any shape whose cells stay text, and lists. No line is taken for a title.

use super::cells;
use super::document::{Document, Limit};
use super::finding::{Finding, Reading, TITLE_ADVICE, finding};
use super::lines::Dialect;
use super::outline::{Content, Outline, commonest};
use super::separator::Separator::{self, Comma, Space};
use super::table::{Field, Gap, Look, Quoting};
use super::token::{ELLIPSIS, Token};
use crate::number::{Number, doubts::may_be_several};
use crate::print::{Cell, is_formula};
use crate::words::excerpt;
use crate::{Result, Shape};

/// Cells that stay text.
pub struct Matrix<'a> {
    /// The rows and columns that the text has.
    pub shape: Shape,
    text: &'a str,
    fields: Vec<Field>,
}

impl<'a> Matrix<'a> {
    /// The number of cells.
    #[expect(clippy::len_without_is_empty, reason = "a matrix is never empty")]
    pub fn len(&self) -> usize {
        self.fields.len()
    }

    /// The cell at `row * cols + col`.
    pub fn get(&self, offset: usize) -> Cell<'a> {
        Cell::Text(self.fields[offset].text(self.text))
    }

    fn tokens(&self) -> impl Iterator<Item = Token> {
        self.fields.iter().map(|field| field.token(self.text))
    }

    /// The first cell without quotes whose text is so.
    fn find(&self, is_so: impl Fn(&str) -> bool) -> Option<Field> {
        let bare = self.fields.iter().filter(|field| field.quoting == Quoting::Bare);
        bare.copied().find(|field| is_so(&self.text[field.span()]))
    }
}

/// The matrix in a document. With `is_list`, rows may differ in length, and are then one long row.
pub fn matrix(document: &Document, is_list: bool) -> Result<Matrix<'_>> {
    document.read(|| {
        if document.is_encoding_guessed {
            document.remark(finding(0, "this is not UTF-8, so it is read as Windows-1252"));
        }
        let as_text = |is_list| document.attempt(|| as_text(document, is_list));
        let matrix = as_text(false).or_else(|fault| as_numbers(document, is_list).ok_or(fault));
        matrix.or_else(|fault| if is_list { as_text(true) } else { Err(fault) })
    })
}

/// The numbers in a document, in reading order, however they are laid out. `fit` may refuse one.
pub fn list<T>(document: &Document, fit: impl Fn(Number) -> Option<T>) -> Result<Vec<T>> {
    document.read(|| {
        let matrix = as_numbers(document, true).map_or_else(|| as_text(document, true), Ok)?;
        let fields = matrix.fields.iter().copied();
        let number = cells::numbers(document, Content::Numbers, fields.clone().enumerate())?;
        let unfit = |it: Field| finding(it.span().start, "this number is not one that fits here");
        fields.map(|it| number(it).and_then(&fit).ok_or_else(|| unfit(it))).collect()
    })
}

/// Looser forms are safe where all that is left is numbers. Only the rows and columns of a table
/// with semicolons can show that `100 200` is one number.
fn as_numbers(document: &Document, is_list: bool) -> Option<Matrix<'_>> {
    let numeric = |it: &Matrix| {
        let is_table = it.shape.rows.min(it.shape.cols) > 1 && it.text.contains([';', '\t', '|']);
        it.tokens().all(Token::is_numeric) && (is_table || it.find(may_be_several).is_none())
    };
    let read = |dialect| read(document, dialect, is_list).ok().filter(numeric).ok_or(());
    let mut dialects = Dialect::for_numbers(document).filter(|it| it.ignored != Some(Comma));
    dialects.find_map(|dialect| document.attempt(|| read(dialect)).ok())
}

/// Refuses cells that suggest another separator, such as the `5 2` in `1,5 2,5`, and numbers
/// that have been cut short.
fn as_text(document: &Document, is_list: bool) -> Reading<Matrix<'_>> {
    let (dialect, rival) = Dialect::for_text(document);
    let (matrix, chosen) = (read(document, dialect, is_list)?, dialect.separator.unwrap_or(Space));
    let is_number = |it: &str| Token::of(it.trim_end_matches(','), None).is_numeric();
    let is_spaced = |it: &str| it.contains(char::is_whitespace) && !it.contains('/');
    let are_numbers = |it: &str| is_spaced(it) && it.split_whitespace().all(is_number);
    let is_guessed = document.options.separator.is_none() && chosen != Space;
    if let Some(field) = matrix.find(|cell| is_guessed && are_numbers(cell)) {
        let cause = format!("{} may be one cell or several", excerpt(&field.text(matrix.text)));
        return Err(finding(field.span().start, cause).advise("quote it, or give --separator"));
    }
    let has_words = || matrix.tokens().any(|token| matches!(token, Token::Word | Token::Letter));
    if let Some(field) = matrix.find(|cell| cell == "...").filter(|_| !has_words()) {
        return Err(finding(field.span().start, ELLIPSIS));
    }
    if let Some(rival) = rival.filter(|_| !matrix.tokens().all(Token::is_numeric))
        && let Some(field) = matrix.find(|cell| cell.contains(|it| rival.is(it)))
    {
        let [one, other] = [chosen, rival].map(Separator::name);
        let cause = format!("taking the {one} to separate the cells, but the {other} may fit too");
        document.remark(finding(field.span().start, cause).advise("--separator settles it"));
    }
    Ok(matrix)
}

fn read(document: &Document, dialect: Dialect, is_list: bool) -> Reading<Matrix<'_>> {
    let table = dialect.read(document, Limit::GRID)?;
    let mut rows = table.rows(2)?;
    let lens = rows.iter().filter(|row| row.look == Look::Cells).map(|row| (row.len(), 1));
    let (width, second) = (commonest(lens.clone()), rows.get(1).map(|row| row.start));
    let is_square = lens.count() == width;
    // A comment or a rule is dropped, unless it has just the shape of a row.
    rows.retain(|row| {
        let is_dashes = || row.fields.iter().all(|field| field.text(&document.text) == "-");
        let is_row = match row.look {
            Look::Cells => return true,
            _ if row.len() != width || row.look == Look::Rule && !is_dashes() => return false,
            Look::Rule => Some(row.start) > second,
            Look::Comment if is_square => false,
            Look::Comment => dialect.is_text && width > 1 && row.separator != Some(Space),
        };
        let kept = finding(row.start, "this line is as long as a row, and is taken for one");
        document.remark(if is_row { kept.advise(TITLE_ADVICE) } else { row.skipped() });
        is_row
    });
    let all = rows.iter().flat_map(|row| row.fields).copied();
    let (height, mut fields): (_, Vec<_>) = match Outline::find(document, &rows, Content::Text) {
        Ok(outline) => {
            surprise(&outline).into_iter().for_each(|remark| document.remark(remark));
            (outline.rows.len(), outline.cells().map(|(_, field)| field).collect())
        }
        Err(_) if is_list => (1, all.filter(|field| !field.is_empty()).collect()),
        Err(fault) if rows[1..].iter().any(|row| row.len() != rows[1].len()) => return Err(fault),
        Err(fault) => return Err(fault.advise("scan takes no line for a title: --skip one")),
    };
    let first = rows.first().filter(|_| !fields.is_empty());
    let first = first.ok_or_else(|| finding(document.start, "there is no matrix here"))?;
    let shape = Shape { rows: height as u64, cols: (fields.len() / height) as u64 };
    // One column has no separator to show that it is CSV.
    let is_csv = first.separator.is_some_and(|it| it == Comma || shape.cols == 1);
    if is_csv && document.options.separator.is_none() {
        unguard(document, &mut fields);
    }
    Ok(Matrix { shape, text: &document.text, fields })
}

/// In our own CSV, an apostrophe keeps a spreadsheet from running a cell. It is ours only if every
/// formula has one.
fn unguard(document: &Document, fields: &mut [Field]) {
    let text = &document.text;
    let formulas: Vec<_> = fields.iter_mut().filter(|it| is_formula(&it.text(text))).collect();
    let is_guarded = formulas.iter().all(|it| text[it.span()].starts_with("\"'"));
    if let Some(first) = formulas.first().filter(|_| is_guarded) {
        let remark = finding(first.span().start, "dropping the apostrophes that guard formulas");
        document.remark(remark.advise("--separator comma keeps them"));
        // The apostrophe takes the place of the opening quote, which is no part of the text.
        formulas.into_iter().for_each(|field| field.start += 1);
    }
}

fn surprise(outline: &Outline) -> Option<Finding> {
    let (first, last) = (outline.rows.first()?, outline.cols.len() - 1);
    let (remark, advice) = if outline.cols.start > 0 {
        ("taking the empty first column for a margin", "")
    } else if outline.is_empty_column(last) {
        ("taking the empty last column for cells, since that makes a square", "")
    } else if last > 0 && first.fields[1..].iter().all(Field::is_empty) {
        ("the first line is scanned too", TITLE_ADVICE)
    } else if outline.rows[1..].iter().any(|row| row.gap == Gap::List) {
        ("taking the rows of several matrices for one", "")
    } else {
        return None;
    };
    Some(finding(first.start, remark).advise(advice))
}
