//! Rows of fields, which are spans of the text. The rows may differ in length.

use std::borrow::Cow;
use std::ops::Range;

use super::{Finding, Limit, Reading, Separator, finding};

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

/// What a line looks like on its own. Whether it is a row depends on the lines round it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Look {
    #[default]
    Cells,
    Comment,
    /// Dashes and bars.
    Rule,
}

/// What parts a row from the one above.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    #[default]
    None,
    Line,
    /// They are in different lists of rows.
    List,
}

/// The fields of a line or of a list. There is at least one.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub fields: &'a [Field],
    pub start: u32,
    pub look: Look,
    pub gap: Gap,
    /// `None` in brackets.
    pub separator: Option<Separator>,
}

impl Row<'_> {
    pub fn len(&self) -> usize {
        self.fields.len()
    }

    pub fn offset(&self) -> usize {
        self.start as usize
    }

    /// The remark for a row that is left out.
    pub fn skipped(&self) -> Finding {
        finding!(self.offset(), "this line could be a row, and is skipped: delete it if it is none")
    }
}

pub struct Table {
    fields: Vec<Field>,
    /// Each row without its fields, and where they end.
    rows: Vec<(Row<'static>, u32)>,
    /// The gap above the next row.
    pub gap: Gap,
    limit: Limit,
}

impl Table {
    pub fn new(limit: Limit) -> Self {
        Self { fields: Vec::new(), rows: Vec::new(), gap: Gap::None, limit }
    }

    pub fn push(&mut self, field: Field) -> Reading<()> {
        if self.fields.len() == self.limit.0 {
            return Err(finding!(field.offset(), "{}", self.limit.1));
        }
        let room = self.fields.try_reserve(1).and(self.rows.try_reserve(1));
        room.map_err(|_| finding!(field.offset(), "{}", magicsq::Error::NoMemory))?;
        self.fields.push(field);
        Ok(())
    }

    /// Makes a row of the fields since the last one, if there are any.
    pub fn end_row(&mut self, start: usize, look: Look, separator: Option<Separator>) {
        if self.fields.len() > self.rows.last().map_or(0, |&(_, end)| end as usize) {
            let (start, gap) = (start as u32, std::mem::take(&mut self.gap));
            let row = Row { fields: &[], start, look, gap, separator };
            self.rows.push((row, self.fields.len() as u32));
        }
    }

    pub fn row_count(&self) -> usize {
        self.rows.len()
    }

    pub fn rows(&self) -> Vec<Row<'_>> {
        let starts = [0].into_iter().chain(self.rows.iter().map(|&(_, end)| end as usize));
        let rows = starts.zip(&self.rows);
        rows.map(|(start, &(row, end))| Row { fields: &self.fields[start..end as usize], ..row })
            .collect()
    }

    /// Puts side by side the sections of rows, each given by its first, into which Octave and R
    /// cut a wide matrix.
    pub fn join_sections(&self, firsts: &[usize]) -> Reading<Self> {
        let (rows, height) = (self.rows(), firsts[1] - firsts[0]);
        let last = firsts[firsts.len() - 1];
        let odd = firsts.windows(2).find(|pair| pair[1] - pair[0] != height).map(|pair| pair[0]);
        if let Some(odd) = odd.or((last + height > rows.len()).then_some(last)) {
            let offset = rows.get(odd).or(rows.last()).map_or(0, Row::offset);
            return Err(finding!(
                offset,
                "these columns do not have {height} rows, as the first do"
            ));
        }
        let mut table = Self::new(self.limit);
        for at in (0..firsts[1]).chain(last + height..rows.len()) {
            let parts = if (firsts[0]..firsts[1]).contains(&at) { firsts } else { &firsts[..1] };
            table.fields.extend(parts.iter().flat_map(|first| rows[at + first - firsts[0]].fields));
            table.end_row(rows[at].offset(), rows[at].look, rows[at].separator);
        }
        Ok(table)
    }
}
