//! Rows of fields, which are spans of the text. The rows may differ in length.

use std::borrow::Cow;
use std::ops::Range;

use super::{MAX_CELLS, Reading, fault};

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
    start: u32,
    end: u32,
    pub quoting: Quoting,
}

impl Field {
    pub fn new(span: Range<usize>, quoting: Quoting) -> Self {
        Self { start: span.start as u32, end: span.end as u32, quoting }
    }

    pub fn offset(self) -> usize {
        self.start as usize
    }

    pub fn end(self) -> usize {
        self.end as usize
    }

    pub fn text(self, document: &str) -> Cow<'_, str> {
        let text = &document[self.offset()..self.end()];
        let inner = || &text[1..text.len() - 1];
        match self.quoting {
            Quoting::Doubled if inner().contains('"') => inner().replace("\"\"", "\"").into(),
            Quoting::Escaped if inner().contains('\\') => {
                unescape(inner()).map_or(inner().into(), Cow::Owned)
            }
            Quoting::Bare => text.into(),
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

/// Never empty: a line with nothing on it is no row.
pub type Row<'a> = &'a [Field];

#[derive(Default)]
pub struct Table {
    fields: Vec<Field>,
    row_ends: Vec<u32>,
}

impl Table {
    pub fn push(&mut self, field: Field) -> Reading<()> {
        if self.fields.len() == MAX_CELLS {
            return fault!(field.offset(), "there are more than {MAX_CELLS} cells");
        }
        self.fields.push(field);
        Ok(())
    }

    pub fn has_open_row(&self) -> bool {
        self.fields.len() > self.row_ends.last().map_or(0, |&end| end as usize)
    }

    pub fn end_row(&mut self) {
        if self.has_open_row() {
            self.row_ends.push(self.fields.len() as u32);
        }
    }

    pub fn row_count(&self) -> usize {
        self.row_ends.len()
    }

    pub fn rows(&self) -> Vec<Row<'_>> {
        let starts = [0].into_iter().chain(self.row_ends.iter().copied());
        starts
            .zip(&self.row_ends)
            .map(|(start, &end)| &self.fields[start as usize..end as usize])
            .collect()
    }

    /// Puts side by side the sections of rows, each given by its first, into which Octave and R
    /// cut a wide matrix.
    pub fn join_sections(&self, firsts: &[usize]) -> Reading<Self> {
        let rows = self.rows();
        let ends = firsts[1..].iter().copied().chain([rows.len()]);
        let sections: Vec<_> =
            firsts.iter().zip(ends).map(|(&first, end)| &rows[first..end]).collect();
        let height = sections[0].len();
        if let Some(odd) = sections.iter().find(|section| section.len() != height) {
            let offset = odd.first().or(rows.last()).map_or(0, |row| row[0].offset());
            return fault!(
                offset,
                "these columns have {} rows, and the first have {height}",
                odd.len()
            );
        }
        let titles = rows[..firsts[0]].iter().map(|row| row.to_vec());
        let joined = (0..height)
            .map(|row| sections.iter().flat_map(|section| section[row]).copied().collect());
        let mut table = Self::default();
        for row in titles.chain(joined) {
            table.fields.extend(row);
            table.end_row();
        }
        Ok(table)
    }
}
