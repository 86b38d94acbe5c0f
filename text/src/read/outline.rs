//! Finds the grid among empty fields, which may be blanks, trailing separators or margins.

use std::collections::HashMap;
use std::ops::Range;

use super::table::{Field, Quoting, Row};
use super::{Reading, fault};
use crate::words::counted;

/// The rows of a grid, and the fields in each that are its cells.
pub struct Outline<'a> {
    pub rows: Vec<Row<'a>>,
    pub cols: Range<usize>,
}

/// What a file's cells are, which settles what an empty field is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    Numbers,
    Puzzle,
    Text,
}

impl Content {
    /// Among text, `""` is a cell that is meant to be empty.
    pub fn is_empty(self, field: &Field) -> bool {
        let quotes = if self == Self::Text || field.quoting != Quoting::Doubled { 0 } else { 2 };
        field.end() - field.offset() == quotes
    }

    pub fn is_empty_row(self, row: Row) -> bool {
        row.iter().all(|field| self.is_empty(field))
    }
}

impl<'a> Outline<'a> {
    /// Empty rows and columns are margins, unless the grid needs them to be square.
    pub fn find(rows: &[Row<'a>], content: Content) -> Reading<Self> {
        let tight = Self::tight(rows, content);
        let padded = match content {
            Content::Numbers => None,
            Content::Puzzle => tight.padded(rows, content)?,
            Content::Text if tight.is_square() => None,
            Content::Text => rows
                .iter()
                .all(|row| row.len() == rows.len())
                .then(|| Self { rows: rows.to_vec(), cols: 0..rows.len() }),
        };
        let outline = padded.unwrap_or(tight);
        outline.require_even(content)?;
        Ok(outline)
    }

    pub fn is_square(&self) -> bool {
        self.rows.len() == self.cols.len()
    }

    /// The cells in reading order, each with its index in its line.
    pub fn cells(&self) -> impl Iterator<Item = (usize, Field)> + '_ {
        self.rows.iter().flat_map(|row| self.cols.clone().map(|col| (col, row[col])))
    }

    /// Whether the last column is there only because it makes the grid square.
    pub fn ends_in_empty_column(&self, content: Content) -> bool {
        self.rows.iter().all(|row| content.is_empty(&row[self.cols.end - 1]))
    }

    /// The least rectangle round the fields that aren't empty.
    fn tight(rows: &[Row<'a>], content: Content) -> Self {
        let is_filled = |field: &Field| !content.is_empty(field);
        let rows: Vec<_> = rows.iter().copied().filter(|row| !content.is_empty_row(row)).collect();
        let start = rows.iter().filter_map(|row| row.iter().position(is_filled)).min();
        let last = rows.iter().filter_map(|row| row.iter().rposition(is_filled)).max();
        Self { rows, cols: start.unwrap_or(0)..last.map_or(0, |last| last + 1) }
    }

    /// The largest square that the rows can hold round this tight outline.
    fn padded(&self, all: &[Row<'a>], content: Content) -> Reading<Option<Self>> {
        let is_empty = |row: &&Row| content.is_empty_row(row);
        let width = commonest_len(if self.rows.is_empty() { all } else { &self.rows });
        let order = width.min(all.len());
        let surplus = all.len() - order;
        let above = all.iter().take_while(is_empty).count();
        let below = all[above..].iter().rev().take_while(is_empty).count();
        let rows = match (above, below) {
            _ if self.rows.len() >= order && surplus > 0 => &self.rows[..],
            _ if surplus == 0 => all,
            (_, 0) if above >= surplus => &all[surplus..],
            (0, _) if below >= surplus => &all[..order],
            _ if above + below == surplus => &all[above..above + order],
            _ if above + below > surplus => {
                return fault!(
                    all[0][0].offset(),
                    "there are too many empty rows above and below the grid to tell which are blanks"
                );
            }
            _ => &self.rows[..],
        };
        let end = self.cols.end.max(rows.len());
        let fits = rows.len() >= self.cols.len() && end <= width;
        Ok(fits.then(|| Self { rows: rows.to_vec(), cols: end - rows.len()..end }))
    }

    /// A row may have more trailing separators than the others, but only if it has no blank:
    /// otherwise there is no telling where the extra one is.
    fn require_even(&self, content: Content) -> Reading<()> {
        let usual = commonest_len(&self.rows);
        let is_odd = |row: &&Row| {
            let cells = row.get(self.cols.clone());
            row.len() != usual
                && (usual < self.cols.end && row.len() > usual
                    || usual >= self.cols.end
                        && cells.is_none_or(|cells| cells.iter().any(|it| content.is_empty(it))))
        };
        let Some(row) = self.rows.iter().find(is_odd) else { return Ok(()) };
        let offset = row.get(usual).map_or(row[row.len() - 1].end(), |field| field.offset());
        let others = if self.rows.len() == 2 { "the other has" } else { "most have" };
        fault!(offset, "this row has {}, but {others} {usual}", counted(row.len(), "cell"))
    }
}

/// A tie goes to the length that would make a square, and then to the longer.
pub fn commonest_len(rows: &[Row]) -> usize {
    let mut votes: HashMap<usize, usize> = HashMap::new();
    for run in rows.chunk_by(|this, that| this.len() == that.len()) {
        *votes.entry(run[0].len()).or_default() += run.len();
    }
    votes
        .into_iter()
        .max_by_key(|&(len, votes)| (votes, len == rows.len(), len))
        .map_or(0, |(len, _)| len)
}
