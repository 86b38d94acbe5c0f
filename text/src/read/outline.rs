//! Finds the grid among empty fields, which may be blanks, trailing separators or margins.

use std::collections::BTreeMap;
use std::ops::Range;

use super::document::Document;
use super::finding::{Reading, finding};
use super::separator::Separator;
use super::table::{Field, Row};
use super::token::Letters;
use crate::words::counted;

pub const SPACES: &str = "spaces cannot mark blanks, so write a . for each";
const IN_DOUBT: &str = "too many empty rows leave the blanks in doubt";

/// What a file's cells are, which settles what an empty field is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    Numbers,
    Puzzle(Letters),
    Text,
}

/// The rows of a grid, and the fields in each that are its cells.
pub struct Outline<'a> {
    pub rows: Vec<Row<'a>>,
    pub cols: Range<usize>,
}

impl<'a> Outline<'a> {
    /// Empty rows and columns are margins, unless the grid needs them to be square, or they lie
    /// inside a matrix of text.
    pub fn find(document: &Document, all: &[Row<'a>], content: Content) -> Reading<Self> {
        let above = all.iter().take_while(|row| row.is_empty()).count();
        let below = all[above..].iter().rev().take_while(|row| row.is_empty()).count();
        let inner = &all[above..all.len() - below];
        let mut rows = inner.to_vec();
        rows.retain(|row| !row.is_empty() || content == Content::Text);
        let start = rows.iter().filter_map(|row| row.fields.iter().position(|it| !it.is_empty()));
        let last = rows.iter().filter_map(|row| row.fields.iter().rposition(|it| !it.is_empty()));
        let cols = start.min().unwrap_or(0)..last.max().map_or(0, |last| last + 1);
        let (is_square, tight) = (rows.len() == cols.len(), Self { rows, cols });
        let outline = match content {
            Content::Puzzle(_) => tight.padded(all, above, below)?,
            // Among empty fields, a lone number is no square.
            Content::Numbers if tight.cols.len() == 1 => tight.padded(all, above, below)?,
            Content::Text if !is_square && all.iter().all(|row| row.len() == all.len()) => {
                Self { rows: all.to_vec(), cols: 0..all.len() }
            }
            _ => tight,
        };
        outline.require_even(content)?;
        // Round a square that has no blanks, empty rows are plainly margins.
        let doubtful = if content == Content::Numbers { inner } else { all };
        let is_used = |start| outline.rows.binary_search_by_key(&start, |row| row.start).is_ok();
        let wide = doubtful.iter().filter(|row| row.len() >= outline.cols.len());
        wide.filter(|row| !is_used(row.start)).for_each(|row| document.remark(row.skipped()));
        Ok(outline)
    }

    /// The cells in reading order, each with its index in its line.
    pub fn cells(&self) -> impl Iterator<Item = (usize, Field)> + Clone {
        self.rows.iter().flat_map(|row| self.cols.clone().map(|col| (col, row.fields[col])))
    }

    pub fn is_empty_column(&self, col: usize) -> bool {
        self.rows.iter().all(|row| row.fields[self.cols.start + col].is_empty())
    }

    /// The largest square that the rows can hold round this tight outline, if there is one.
    fn padded(self, all: &[Row<'a>], above: usize, below: usize) -> Reading<Self> {
        let width = usual_len(if self.rows.is_empty() { all } else { &self.rows });
        let order = width.min(all.len());
        let surplus = all.len() - order;
        // The rows of the square may start at any of these.
        let rows = match (surplus.saturating_sub(below), above.min(surplus)) {
            (first, last) if first > last || self.rows.len() >= order => &self.rows[..],
            (first, last) if first == last => &all[first..first + order],
            _ => return Err(finding(all[0].start, IN_DOUBT)),
        };
        let end = self.cols.end.max(rows.len());
        let fits = rows.len() >= self.cols.len() && end <= width;
        Ok(if fits { Self { rows: rows.to_vec(), cols: end - rows.len()..end } } else { self })
    }

    /// A row may have more trailing separators than the others, but only if it has no blank:
    /// otherwise there is no telling where the extra one is.
    fn require_even(&self, content: Content) -> Reading<()> {
        let usual = usual_len(&self.rows);
        let is_odd = |row: &&Row| match row.fields.get(self.cols.clone()) {
            _ if usual < self.cols.end => row.len() > usual,
            cells => row.len() != usual && cells.is_none_or(|it| it.iter().any(Field::is_empty)),
        };
        let Some(row) = self.rows.iter().find(is_odd) else { return Ok(()) };
        let end = row.fields[row.len() - 1].span().end;
        let others = if self.rows.len() == 2 { "the other has" } else { "most have" };
        let cells = counted(row.len(), "cell");
        let mut cause = format!("this row has {cells}, but {others} {usual}");
        if matches!(content, Content::Puzzle(_)) && row.separator == Some(Separator::Space) {
            cause += &format!(": {SPACES}");
        }
        Err(finding(row.fields.get(usual).map_or(end, |field| field.span().start), cause))
    }
}

fn usual_len(rows: &[Row]) -> usize {
    commonest(rows.iter().map(|row| (row.len(), 1)))
}

/// The length with the most votes. A tie goes to the one that would make a square, and then to the
/// longer. Without any, it is 0.
pub fn commonest(lens: impl Iterator<Item = (usize, usize)>) -> usize {
    let mut votes = BTreeMap::new();
    let voters = lens.map(|(len, more)| *votes.entry(len).or_insert(0) += more).count();
    votes.into_iter().max_by_key(|&(len, votes)| (votes, len == voters)).map_or(0, |(len, _)| len)
}
