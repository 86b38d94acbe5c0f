//! Titles, headers and row labels round a square of numbers.
//!
//! The danger is a first row with a typo, which looks like a title. So a line is dropped only if
//! it is unlike a row, and the caller accepts only what is then square.

use super::number::Token;
use super::outline::{Content, commonest_len};
use super::table::{Field, Row};

pub struct Body<'a> {
    pub rows: Vec<Row<'a>>,
    /// The title nearest to the grid.
    pub title: Option<Row<'a>>,
    /// Says so when numbers were taken for labels.
    pub remark: Option<&'static str>,
}

pub fn strip<'a>(text: &str, rows: &[Row<'a>], content: Content) -> Body<'a> {
    let page = Page { text, content };
    if let Some(rows) = page.without_labels(rows) {
        let remark = Some("taking the first row and the first column for labels");
        return Body { rows, title: None, remark };
    }
    let mut titles = 0;
    for (index, row) in rows.iter().enumerate().filter(|(_, row)| !content.is_empty_row(row)) {
        if !page.is_title(row, &rows[index + 1..]) {
            break;
        }
        titles = index + 1;
    }
    let (title, rows) = (rows[..titles].last().copied(), &rows[titles..]);
    match rows {
        [first, rest @ ..]
            if page.states_order(first, rest) || page.is_empty_header(first, rest) =>
        {
            Body { rows: rest.to_vec(), title, remark: None }
        }
        [first, rest @ ..]
            if is_square(rest)
                && first.len() == rest.len()
                && page.counts_from(0, first.iter()) =>
        {
            Body {
                rows: rest.to_vec(),
                title,
                remark: Some("taking the row 0, 1, ... for a header"),
            }
        }
        _ => Body { rows: rows.to_vec(), title, remark: None },
    }
}

fn is_square(rows: &[Row]) -> bool {
    rows.len() > 1 && rows.iter().all(|row| row.len() == rows.len())
}

struct Page<'a> {
    text: &'a str,
    content: Content,
}

impl Page<'_> {
    fn token(&self, field: &Field) -> Token {
        Token::of(&field.text(self.text))
    }

    fn is_title(&self, row: Row, below: &[Row]) -> bool {
        let texts: Vec<_> = row.iter().map(|field| field.text(self.text)).collect();
        let words: Vec<_> = texts.iter().flat_map(|text| text.split_whitespace()).collect();
        let is_cell = |word: &str| Token::of(word) != Token::Word;
        let cells = words.iter().filter(|word| is_cell(word)).count();
        if cells == words.len() {
            return false;
        }
        // The rows at the end are surely the grid's, and a few of them are enough.
        let width = commonest_len(&below[below.len().saturating_sub(5)..]);
        let starts_like_row = is_cell(words[0]) && 2 * cells >= words.len() && cells + 1 >= width;
        let holds_whole_row = 2 * cells > words.len() && cells >= width;
        if starts_like_row || holds_whole_row {
            return false;
        }
        if row.len() != width {
            return true;
        }
        // A spreadsheet pads a title to the grid's width, so here only whole fields count.
        let filled: Vec<_> = texts.iter().filter(|text| !text.is_empty()).collect();
        let cells = filled.iter().filter(|text| is_cell(text)).count();
        // A sparse puzzle's row may hold little but the typo.
        let may_complete_puzzle = self.content == Content::Puzzle && below.len() < width;
        let is_lone_typo = matches!(words[..], [word] if word.chars().count() <= 3 || word.contains(char::is_numeric));
        let has_number = filled.iter().any(|text| matches!(Token::of(text), Token::Whole(_)));
        !(2 * cells >= filled.len() || may_complete_puzzle && (is_lone_typo || has_number))
    }

    /// `3` or `3 3` above a square of order 3.
    fn states_order(&self, first: Row, rest: &[Row]) -> bool {
        let order = Token::Whole(rest.len() as i128);
        first.len() < rest.len().min(3)
            && is_square(rest)
            && first.iter().all(|field| self.token(field) == order)
    }

    /// Markdown insists on a header, so it is often left empty. A rule follows it.
    fn is_empty_header(&self, first: Row, rest: &[Row]) -> bool {
        self.content.is_empty_row(first)
            && is_square(rest)
            && self.text[first[0].end()..rest[0][0].offset()].contains('-')
    }

    fn counts_from<'f>(&self, start: i128, fields: impl Iterator<Item = &'f Field>) -> bool {
        fields.zip(start..).all(|(field, number)| self.token(field) == Token::Whole(number))
    }

    fn are_labels<'f>(&self, fields: impl Iterator<Item = &'f Field> + Clone) -> bool {
        self.counts_from(0, fields.clone())
            || self.counts_from(1, fields.clone())
            || fields.into_iter().all(|field| self.token(field) == Token::Word)
    }

    /// The cells of a table that has both column and row labels, as pandas and R write it.
    fn without_labels<'a>(&self, rows: &[Row<'a>]) -> Option<Vec<Row<'a>>> {
        let (header, body) = rows.split_first()?;
        let order = body.len();
        if order < 3 || body.iter().any(|row| row.len() != order + 1) {
            return None;
        }
        let names = match header.split_first()? {
            (corner, names) if names.len() == order => (self.content.is_empty(corner)
                || self.token(corner) == Token::Word)
                .then_some(names)?,
            _ => header,
        };
        let is_labelled = names.len() == order
            && self.are_labels(names.iter())
            && self.are_labels(body.iter().map(|row| &row[0]));
        is_labelled.then(|| body.iter().map(|row| &row[1..]).collect())
    }
}
