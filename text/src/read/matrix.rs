//! Matrices of any shape whose cells stay text. No line is taken for a title.

use super::lines::Dialect;
use super::number::{ELLIPSIS, Token, number};
use super::outline::{Content, Outline};
use super::table::{Field, Quoting, Table};
use super::{Document, Fault, Reading, Separator, brackets, excerpt, fault};
use crate::Result;
use crate::Shape;
use crate::print::Cell;

/// Cells that stay text.
pub struct Matrix<'a> {
    /// The rows and columns that the text has.
    pub shape: Shape,
    text: &'a str,
    fields: Vec<Field>,
    /// What the user may not expect of this reading.
    remark: Option<&'static str>,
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

    pub(super) fn numbers<T: TryFrom<i128>>(&self) -> Reading<Vec<T>> {
        let convert = |field: &Field| {
            number(&field.text(self.text)).map_err(|cause| Fault { offset: field.offset(), cause })
        };
        self.fields.iter().map(convert).collect()
    }

    fn tokens(&self) -> impl Iterator<Item = (Field, Token)> {
        self.fields.iter().map(|&field| (field, Token::of(&field.text(self.text))))
    }

    fn is_numeric(&self) -> bool {
        self.tokens()
            .all(|(_, token)| matches!(token, Token::Whole(_) | Token::Fraction | Token::Huge))
    }
}

/// With `is_list`, rows may differ in length, and are then one long row.
pub fn matrix(document: &Document, is_list: bool) -> Result<Matrix<'_>> {
    document.require_text()?;
    let (text, whole) = (&document.text, document.start..document.text.len());
    let dialect = Dialect::for_text(document);
    let matrix = if let Some((line, open)) = brackets::find(document) {
        let above = dialect.read(text, document.start..line);
        let table = above.and_then(|above| brackets::read(text, open, above));
        table.and_then(|table| matrix_in(document, &table, is_list))
    } else {
        let read = |dialect: &Dialect, is_list| {
            matrix_in(document, &dialect.read(text, whole.clone())?, is_list)
        };
        let as_text =
            |is_list| read(&dialect, is_list).and_then(|it| unambiguous(it, document, &dialect));
        // Looser forms are safe where all that is left is numbers.
        let as_numbers = |is_list| {
            let readings =
                Dialect::for_numbers(document).into_iter().filter_map(|it| read(&it, is_list).ok());
            readings.into_iter().find(Matrix::is_numeric)
        };
        as_text(false).or_else(|fault| match as_numbers(is_list) {
            Some(matrix) => Ok(matrix),
            None if is_list => as_text(true),
            None => Err(fault),
        })
    };
    let matrix = matrix.map_err(|fault| document.locate(fault))?;
    matrix.remark.inspect(|remark| document.remark(remark));
    if document.is_encoding_guessed {
        document.remark("this is not UTF-8, so it is read as Windows-1252");
    }
    Ok(matrix)
}

fn matrix_in<'a>(document: &'a Document, table: &Table, is_list: bool) -> Reading<Matrix<'a>> {
    let rows = table.rows();
    let outline = Outline::find(&rows, Content::Text);
    let remark = outline.as_ref().ok().and_then(surprise);
    let (height, fields): (usize, Vec<_>) = match outline {
        Ok(outline) => (outline.rows.len(), outline.cells().map(|(_, field)| field).collect()),
        Err(_) if is_list => {
            (1, rows.concat().into_iter().filter(|it| !Content::Text.is_empty(it)).collect())
        }
        Err(mut fault) => {
            if rows.len() > 1 && rows[1..].iter().all(|row| row.len() == rows[1].len()) {
                fault.cause += " (scan takes no line for a title: --skip one)";
            }
            return Err(fault);
        }
    };
    if fields.is_empty() {
        return fault!(document.start, "there is no matrix here");
    }
    let shape = Shape { rows: height as u64, cols: (fields.len() / height) as u64 };
    Ok(Matrix { shape, text: &document.text, fields, remark })
}

fn surprise(outline: &Outline) -> Option<&'static str> {
    let first = outline.rows.first()?;
    if outline.cols.start > 0 {
        Some("taking the empty first column for a margin")
    } else if outline.ends_in_empty_column(Content::Text) {
        Some("taking the empty last column for cells, since that makes a square")
    } else if outline.cols.len() > 1 && Content::Text.is_empty_row(&first[1..]) {
        Some("the first line is scanned too: if it is a title, --skip it")
    } else {
        None
    }
}

/// Refuses cells that suggest another separator, such as the `5 2` in `1,5 2,5`, and numbers
/// that have been cut short.
fn unambiguous<'a>(
    matrix: Matrix<'a>,
    document: &Document,
    dialect: &Dialect,
) -> Reading<Matrix<'a>> {
    let is_guess = document.separator.is_none() && dialect.separator() != Some(Separator::Space);
    let is_number =
        |word: &str| matches!(Token::of(word), Token::Whole(_) | Token::Fraction | Token::Grouped);
    let is_cut = |token: Token| token == Token::Ellipsis;
    for field in matrix.fields.iter().filter(|field| field.quoting == Quoting::Bare) {
        let text = field.text(matrix.text);
        let mut words = text.split_whitespace().map(|word| word.trim_end_matches(','));
        if is_guess && text.contains(char::is_whitespace) && words.all(is_number) {
            let cell = excerpt(&text);
            return fault!(
                field.offset(),
                "{cell} may be one cell or several: quote it, or give --separator"
            );
        }
    }
    if matrix.text.contains("...")
        && matrix.tokens().all(|(_, token)| token != Token::Word)
        && let Some((field, _)) =
            matrix.tokens().find(|&(field, token)| field.quoting == Quoting::Bare && is_cut(token))
    {
        return fault!(field.offset(), "{ELLIPSIS}");
    }
    Ok(matrix)
}
