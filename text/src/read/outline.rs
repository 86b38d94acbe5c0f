//! Finds the grid among empty fields, which may be blanks, trailing separators or margins.

use std::collections::BTreeMap;
use std::ops::Range;

use super::table::{Field, Quoting, Row};
use super::{Finding, Reading, Separator, finding};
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
    /// A puzzle in which letters may mark blanks.
    Lettered,
    Text,
}

impl Content {
    pub fn has_blanks(self) -> bool {
        matches!(self, Self::Puzzle | Self::Lettered)
    }

    /// Among text, `""` is a cell that is meant to be empty.
    pub fn is_empty(self, field: &Field) -> bool {
        let quotes = if self == Self::Text || field.quoting != Quoting::Doubled { 0 } else { 2 };
        field.end() - field.offset() == quotes
    }

    pub fn is_empty_row(self, row: &Row) -> bool {
        row.fields.iter().all(|field| self.is_empty(field))
    }
}

impl<'a> Outline<'a> {
    /// Empty rows and columns are margins, unless the grid needs them to be square.
    pub fn find(rows: &[Row<'a>], content: Content, remarks: &mut Vec<Finding>) -> Reading<Self> {
        let tight = Self::tight(rows, content);
        let padded = match content {
            Content::Numbers => None,
            Content::Puzzle | Content::Lettered => tight.padded(rows, content)?,
            Content::Text if tight.is_square() => None,
            Content::Text => rows
                .iter()
                .all(|row| row.len() == rows.len())
                .then(|| Self { rows: rows.to_vec(), cols: 0..rows.len() }),
        };
        let outline = padded.unwrap_or(tight);
        outline.require_even(content)?;
        // Round a full square, empty rows are plainly margins.
        for row in
            rows.iter().filter(|row| content.is_empty_row(row) && row.len() >= outline.cols.len())
        {
            match outline.rows.binary_search_by_key(&row.start, |it| it.start) {
                Err(at) if content != Content::Numbers || (1..outline.rows.len()).contains(&at) => {
                    remarks.push(row.skipped())
                }
                _ => {}
            }
        }
        Ok(outline)
    }

    pub fn is_square(&self) -> bool {
        self.rows.len() == self.cols.len()
    }

    /// The cells in reading order, each with its index in its line.
    pub fn cells(&self) -> impl Iterator<Item = (usize, Field)> + Clone {
        self.rows.iter().flat_map(|row| self.cols.clone().map(|col| (col, row.fields[col])))
    }

    pub fn is_empty_column(&self, col: usize, content: Content) -> bool {
        self.rows.iter().all(|row| content.is_empty(&row.fields[self.cols.start + col]))
    }

    /// The least rectangle round the fields that aren't empty. Among text, it keeps the empty rows inside it.
    fn tight(rows: &[Row<'a>], content: Content) -> Self {
        let is_filled = |field: &Field| !content.is_empty(field);
        let filled = || rows.iter().filter(|row| !content.is_empty_row(row));
        let inside =
            filled().next().map_or(0, Row::offset)..filled().next_back().map_or(0, Row::offset);
        let is_cells = |row: &Row| content == Content::Text && inside.contains(&row.offset());
        let rows: Vec<_> = rows
            .iter()
            .copied()
            .filter(|row| !content.is_empty_row(row) || is_cells(row))
            .collect();
        let start = rows.iter().filter_map(|row| row.fields.iter().position(is_filled)).min();
        let last = rows.iter().filter_map(|row| row.fields.iter().rposition(is_filled)).max();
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
                let cause = "there are too many empty rows above and below the grid to tell which are blanks";
                return Err(finding!(all[0].offset(), "{cause}"));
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
            let cells = row.fields.get(self.cols.clone());
            row.len() != usual
                && (usual < self.cols.end && row.len() > usual
                    || usual >= self.cols.end
                        && cells.is_none_or(|cells| cells.iter().any(|it| content.is_empty(it))))
        };
        let Some(row) = self.rows.iter().find(is_odd) else { return Ok(()) };
        let offset =
            row.fields.get(usual).map_or(row.fields[row.len() - 1].end(), |field| field.offset());
        let others = if self.rows.len() == 2 { "the other has" } else { "most have" };
        let is_spaced = content.has_blanks() && row.separator == Some(Separator::Space);
        let hint = if is_spaced { ": spaces cannot mark blanks as a . does" } else { "" };
        Err(finding!(
            offset,
            "this row has {}, but {others} {usual}{hint}",
            counted(row.len(), "cell")
        ))
    }
}

fn commonest_len(rows: &[Row]) -> usize {
    commonest(rows.iter().map(Row::len)).unwrap_or(0)
}

/// A tie goes to the length that would make a square, and then to the longer.
pub fn commonest(lens: impl Iterator<Item = usize>) -> Option<usize> {
    let mut votes = BTreeMap::new();
    lens.for_each(|len| *votes.entry(len).or_insert(0) += 1);
    let voters: usize = votes.values().sum();
    votes.into_iter().max_by_key(|&(len, votes)| (votes, len == voters)).map(|(len, _)| len)
}
