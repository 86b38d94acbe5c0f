//! Squares of whole numbers, with or without blanks.

use super::lines::Dialect;
use super::number::{Token, has_thousands_point};
use super::outline::{Content, Outline};
use super::table::{Field, Row, Table};
use super::{Document, Fault, Reading, brackets, fault, headings, plain};
use crate::failure::Result;
use crate::words::counted;

/// A square's cells in reading order, in a type that holds them all.
pub enum Numbers {
    Signed(Vec<i64>),
    Unsigned(Vec<u64>),
}

pub fn square(document: &Document) -> Result<Numbers> {
    if document.separator.is_none()
        && let Some(cells) = plain::square(&document.text[document.start..])
    {
        return Ok(Numbers::Signed(cells));
    }
    read(document, Content::Numbers, &|outline| {
        let signed = convert(document, outline, Token::whole).map(Numbers::Signed);
        signed.or_else(|first| {
            convert(document, outline, Token::whole)
                .map(Numbers::Unsigned)
                .map_err(|second| later(first, second))
        })
    })
}

/// `None` is a blank.
pub fn puzzle(document: &Document) -> Result<Vec<Option<i64>>> {
    read(document, Content::Puzzle, &|outline| {
        convert(document, outline, |token, text| match token {
            Token::Blank => Ok(None),
            _ => token.whole(text).map(Some),
        })
    })
}

type Converter<'a, T> = &'a dyn Fn(&Outline) -> Reading<T>;

/// Takes the first way of reading that yields a square.
fn read<T>(document: &Document, content: Content, convert: Converter<T>) -> Result<T> {
    document.require_text()?;
    let (text, dialects) = (&document.text, Dialect::for_numbers(document));
    let attempt = |table: Reading<Table>| square_in(document, &table?.rows(), content, convert);

    let bracketed = brackets::find(document).map(|(line, open)| {
        let titles = dialects[0].read(text, document.start..line);
        attempt(titles.and_then(|titles| brackets::read(text, open, titles)))
    });
    let bracket_fault = match bracketed {
        Some(Ok(cells)) => return Ok(cells),
        Some(Err(fault)) => Some(fault),
        None => None,
    };
    let mut faults = Vec::new();
    for dialect in &dialects {
        match attempt(dialect.read(text, document.start..text.len())) {
            Ok(cells) => return Ok(cells),
            Err(fault) => faults.push(fault),
        }
    }
    let fault = bracket_fault.or(faults.into_iter().reduce(later));
    Err(document.locate(fault.expect("there is always a dialect")))
}

/// Of two failed readings, the one that got further is likelier to be what was meant.
fn later(first: Fault, second: Fault) -> Fault {
    if second.offset > first.offset { second } else { first }
}

fn square_in<T>(
    document: &Document,
    rows: &[Row],
    content: Content,
    convert: Converter<T>,
) -> Reading<T> {
    let body = headings::strip(&document.text, rows, content);
    // What was taken for a title is the likeliest cause when a row is missing.
    let title_fault = || body.title.and_then(|title| first_word(document, title));
    let outline = Outline::find(&body.rows, content).map_err(|ragged| {
        let word = body.rows.iter().find_map(|row| first_word(document, row));
        word.filter(|word| word.offset <= ragged.offset).unwrap_or(ragged)
    })?;
    let (height, width) = (outline.rows.len(), outline.cols.len());
    if height == 0 {
        let word = rows.iter().find_map(|row| first_word(document, row));
        return word.map_or(fault!(document.start, "there is no grid of numbers here"), Err);
    }
    let cells = convert(&outline);
    if height < width
        && let Some(fault) = title_fault()
        && body.title.is_some_and(|title| title.len() >= width)
    {
        return Err(fault);
    }
    let cells = cells?;
    if !outline.is_square() {
        let field = outline
            .rows
            .get(width)
            .map_or_else(|| outline.rows[0][outline.cols.start + height], |row| row[0]);
        let hint = if height == width + 1 { " (if the first is a header, --skip it)" } else { "" };
        let [rows, cells] = [counted(height, "row"), counted(width, "cell")];
        return fault!(field.offset(), "the grid has {rows} of {cells}, and is not square{hint}");
    }
    let has_empty_corner =
        outline.ends_in_empty_column(content) && content.is_empty_row(outline.rows[height - 1]);
    if has_empty_corner {
        document.remark(&format!(
            "taking the empty last row and column for blanks, so the order is {height}"
        ));
    }
    body.remark.inspect(|remark| document.remark(remark));
    Ok(cells)
}

fn first_word(document: &Document, row: Row) -> Option<Fault> {
    row.iter().enumerate().find_map(|(index, &field)| {
        let text = field.text(&document.text);
        let token = Some(Token::of(&text))
            .filter(|token| matches!(token, Token::Word | Token::Ellipsis))?;
        Some(in_cell(index, field, token.whole::<i64>(&text).err()?))
    })
}

fn in_cell(index: usize, field: Field, cause: String) -> Fault {
    Fault { offset: field.offset(), cause: format!("in cell {}, {cause}", index + 1) }
}

fn convert<T>(
    document: &Document,
    outline: &Outline,
    cell: impl Fn(Token, &str) -> std::result::Result<T, String>,
) -> Reading<Vec<T>> {
    let has_semicolons = matches!(outline.rows[0], [first, second, ..] if document.text[first.end()..second.offset()].contains(';'));
    let cells = outline.cells().map(|(index, field)| {
        let text = field.text(&document.text);
        let token = if has_semicolons && has_thousands_point(&text) {
            Token::Grouped
        } else {
            Token::of(&text)
        };
        cell(token, &text).map_err(|cause| in_cell(index, field, cause))
    });
    cells.collect()
}
