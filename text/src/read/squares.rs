//! Squares of whole numbers, with or without blanks.

use super::lines::Dialect;
use super::number::{Token, has_thousands_point, may_be_rounded};
use super::outline::{Content, Outline, commonest_len};
use super::table::{Field, Row};
use super::{Document, Fault, Reading, brackets, excerpt, fault, headings, plain};
use crate::Result;
use crate::words::counted;

/// A square's cells in reading order, in a type that holds them all.
pub enum Numbers {
    /// Half the memory, for large squares.
    Narrow(Vec<i32>),
    /// The usual type.
    Signed(Vec<i64>),
    /// Some cell is 2⁶³ or more.
    Unsigned(Vec<u64>),
}

/// The one square in a document.
pub fn square(document: &Document) -> Result<Numbers> {
    if document.separator.is_none()
        && let Some(cells) = plain::square(document.text[document.start..].trim_end().as_bytes())
    {
        return Ok(Numbers::Narrow(cells));
    }
    read(document, Content::Numbers, &|outline| {
        let signed = convert(document, outline, Token::whole).map(Numbers::Signed);
        signed.or_else(|first| {
            convert(document, outline, Token::whole)
                .map(Numbers::Unsigned)
                .map_err(|second| if second.offset > first.offset { second } else { first })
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
    // If all fail, the fault is that of the reading that came nearest to a square.
    let mut nearest: Option<(usize, Fault)> = None;
    if let Some((line, open)) = brackets::find(document) {
        let titles = dialects[0].read(text, document.start..line);
        let table = titles.and_then(|titles| brackets::read(text, open, titles));
        match table.and_then(|table| square_in(document, &table.rows(), content, 0, convert)) {
            Ok(cells) => return Ok(cells),
            Err(fault) => nearest = Some((usize::MAX, fault)),
        }
    }
    let mut least_order = 0;
    for dialect in &dialects {
        let mut order = 0;
        let cells = dialect.read(text, document.start..text.len()).and_then(|table| {
            let rows = table.rows();
            order = commonest_len(&rows).min(rows.len());
            square_in(document, &rows, content, least_order, convert)
        });
        // A looser dialect drops empty cells, and could shrink a sparse puzzle until it fits.
        if content == Content::Puzzle {
            least_order = least_order.max(order);
        }
        match cells {
            Ok(cells) => return Ok(cells),
            Err(_) if nearest.as_ref().is_some_and(|&(best, _)| best >= order) => {}
            Err(fault) => nearest = Some((order, fault)),
        }
    }
    Err(document.locate(nearest.expect("there is always a dialect").1))
}

fn square_in<T>(
    document: &Document,
    rows: &[Row],
    content: Content,
    least_order: usize,
    convert: Converter<T>,
) -> Reading<T> {
    let body = headings::strip(&document.text, rows, content);
    let outline = Outline::find(&body.rows, content).map_err(|ragged| {
        let word = body.rows.iter().find_map(|row| first_word(document, row));
        word.filter(|word| word.offset <= ragged.offset).unwrap_or(ragged)
    })?;
    let height = outline.rows.len();
    if height == 0 {
        let word = rows.iter().find_map(|row| first_word(document, row));
        return word.map_or(fault!(document.start, "there is no grid of numbers here"), Err);
    }
    // A lone number is always square, so it vouches for no title that may be a damaged row.
    let has_digits = |title: &Row| {
        title.iter().any(|field| field.text(&document.text).contains(char::is_numeric))
    };
    if height == 1
        && outline.is_square()
        && let Some(word) =
            body.title.filter(has_digits).and_then(|title| first_word(document, title))
    {
        return Err(word);
    }
    if height < least_order && outline.is_square() {
        return fault!(outline.rows[0][0].offset(), "the rows do not line up");
    }
    let cells = convert(&outline)?;
    if !outline.is_square() {
        return Err(not_square(document, &outline, body.title));
    }
    surprise(document, &outline, content).inspect(|remark| document.remark(remark));
    body.remark.inspect(|remark| document.remark(remark));
    Ok(cells)
}

/// What the user may not expect of a reading that has been accepted.
fn surprise(document: &Document, outline: &Outline, content: Content) -> Option<String> {
    let order = outline.rows.len();
    if outline.ends_in_empty_column(content) && content.is_empty_row(outline.rows[order - 1]) {
        return Some(format!(
            "taking the empty last row and column for blanks, so the order is {order}"
        ));
    }
    if content == Content::Puzzle && outline.rows.iter().all(|row| row.len() > order) {
        return Some(format!("taking the spare separators for a margin, so the order is {order}"));
    }
    let mut texts = outline.cells().map(|(_, field)| field.text(&document.text));
    let short = texts.find(|text| may_be_rounded(text))?;
    Some(format!(
        "{} shows only its first digits, and the rest are taken for zeros",
        excerpt(&short)
    ))
}

fn not_square(document: &Document, outline: &Outline, title: Option<Row>) -> Fault {
    let (height, width) = (outline.rows.len(), outline.cols.len());
    let [rows, cells] = [counted(height, "row"), counted(width, "cell")];
    let cause = format!("the grid has {rows} of {cells}, and is not square");
    // What was taken for a title may be the row that is missing.
    let title = title.filter(|title| height < width && title.len() >= width);
    match (title.and_then(|title| first_word(document, title)), outline.rows.get(width)) {
        (Some(word), _) => {
            Fault { cause: format!("{}, and without this line {cause}", word.cause), ..word }
        }
        (None, Some(row)) if height == width + 1 => Fault {
            offset: row[0].offset(),
            cause: cause + " (if the first is a header, --skip it)",
        },
        (None, Some(row)) => Fault { offset: row[0].offset(), cause },
        (None, None) => {
            Fault { offset: outline.rows[0][outline.cols.start + height].offset(), cause }
        }
    }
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
