//! Rows of fields, which are spans of the text. The rows may differ in length.

use std::borrow::Cow;
use std::ops::Range;

use super::document::Limit;
use super::finding::{Finding, Reading, finding};
use super::separator::Separator;
use super::token::Token;

const NO_MEMORY: &str = "there is not enough memory";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Quoting {
    Bare,
    /// In double quotes, which are doubled inside, as in CSV.
    Doubled,
    /// In either kind of quotes, with backslash escapes, as in JSON and Python.
    Escaped,
}

/// The span includes the quotes. The limit on a file's size keeps offsets within 32 bits.
#[derive(Clone, Copy)]
pub struct Field {
    pub start: u32,
    end: u32,
    pub quoting: Quoting,
}

impl Field {
    pub fn new(span: Range<usize>, quoting: Quoting) -> Self {
        Self { start: span.start as u32, end: span.end as u32, quoting }
    }

    pub fn span(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    pub fn is_empty(&self) -> bool {
        self.start == self.end
    }

    pub fn token(self, document: &str) -> Token {
        Token::of(&self.text(document), None)
    }

    pub fn text(self, document: &str) -> Cow<'_, str> {
        let text = &document[self.span()];
        let inner = || &text[1..text.len() - 1];
        match self.quoting {
            Quoting::Bare => text.into(),
            Quoting::Doubled if inner().contains('"') => inner().replace("\"\"", "\"").into(),
            Quoting::Escaped if text.contains('\\') => unescape(inner()).unwrap_or_default().into(),
            _ => inner().into(),
        }
    }
}

/// The inside of a JSON string, or of a Python one that keeps to JSON's escapes and `\'`.
pub fn unescape(inner: &str) -> Option<String> {
    let as_json = |part: &str| part.replace("\\'", "'").replace("\\\"", "\"").replace('"', "\\\"");
    let parts: Vec<_> = inner.split("\\\\").map(as_json).collect();
    serde_json::from_str(&format!("\"{}\"", parts.join("\\\\"))).ok()
}

/// What a line looks like on its own. Whether it is a row depends on the lines round it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Look {
    #[default]
    Cells,
    Comment,
    Rule,
}

/// What parts a row from the one above: an empty line, or the end of a list of rows.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Gap {
    #[default]
    None,
    Line,
    List,
}

/// The fields of a line or of a list. There is at least one.
pub type Row<'a> = RowOf<&'a [Field]>;

#[derive(Clone, Copy, Default)]
pub struct RowOf<F> {
    pub fields: F,
    pub start: usize,
    pub look: Look,
    pub gap: Gap,
    /// `None` in brackets.
    pub separator: Option<Separator>,
    /// How many fields its commonest separator would give, even if `1;2` in a cell had it cut at
    /// another. It is 0 in brackets, and where there are only spaces.
    pub reach: u32,
}

impl Row<'_> {
    pub fn len(&self) -> usize {
        self.fields.len()
    }

    pub fn is_empty(&self) -> bool {
        self.fields.iter().all(Field::is_empty)
    }

    /// The remark for a row that is left out.
    pub fn skipped(&self) -> Finding {
        finding(self.start, "this line could be a row, but is skipped as a header or footer")
    }
}

pub struct Table {
    fields: Vec<Field>,
    /// Each row, with the index at which its fields end in place of the fields.
    pub heads: Vec<RowOf<u32>>,
    /// The gap above the next row.
    pub gap: Gap,
    limit: Limit,
}

impl Table {
    pub fn new(limit: Limit) -> Self {
        Self { fields: Vec::new(), heads: Vec::new(), gap: Gap::None, limit }
    }

    pub fn push(&mut self, field: Field) -> Reading<()> {
        if self.fields.len() == self.limit.cells {
            return Err(finding(field.span().start, self.limit.refusal));
        }
        let room = self.fields.try_reserve(1).and(self.heads.try_reserve(1));
        room.map_err(|_| finding(field.span().start, NO_MEMORY))?;
        self.fields.push(field);
        Ok(())
    }

    /// Makes a row of the fields since the last one, if there are any.
    pub fn end_row(&mut self, head: RowOf<u32>) {
        let end = self.fields.len() as u32;
        if end > self.heads.last().map_or(0, |head| head.fields) {
            self.heads.push(RowOf { fields: end, gap: std::mem::take(&mut self.gap), ..head });
        }
    }

    /// Fails now, rather than aborting later, unless there is room for so many copies of the rows.
    pub fn rows(&self, copies: usize) -> Reading<Vec<Row<'_>>> {
        let bytes = copies * self.heads.len() * size_of::<Row>() + size_of_val(&self.fields[..]);
        let room = std::hint::black_box(&mut Vec::<u8>::new()).try_reserve_exact(bytes);
        room.map_err(|_| finding(0, NO_MEMORY))?;
        let mut first = 0;
        let row = |&RowOf { fields: end, start, look, gap, separator, reach }| {
            let fields = &self.fields[std::mem::replace(&mut first, end as usize)..end as usize];
            Row { fields, start, look, gap, separator, reach }
        };
        Ok(self.heads.iter().map(row).collect())
    }

    /// Puts side by side the sections of rows, each given by its first, into which Octave and R
    /// cut a wide matrix.
    pub fn join_sections(&self, firsts: &[usize]) -> Reading<Self> {
        let (rows, height) = (self.rows(2)?, firsts[1] - firsts[0]);
        let end = firsts[0] + firsts.len() * height;
        if end > rows.len() || firsts.windows(2).any(|pair| pair[1] - pair[0] != height) {
            let offset = rows.last().map_or(0, |row| row.start);
            return Err(finding(offset, "the groups of columns differ in their number of rows"));
        }
        let mut table = Self::new(self.limit);
        for at in (0..firsts[1]).chain(end..rows.len()) {
            let parts = if (firsts[0]..firsts[1]).contains(&at) { firsts.len() } else { 1 };
            table.fields.extend((0..parts).flat_map(|part| rows[at + part * height].fields));
            table.end_row(self.heads[at]);
        }
        Ok(table)
    }
}
