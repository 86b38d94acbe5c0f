//! Squares of numbers, with or without blanks.

use super::body::{self, Line};
use super::cells::Cells;
use super::lines::Dialect;
use super::outline::{Content, Outline};
use super::plain::{legacy_square, plain_square};
use super::table::{Field, Gap, Row};
use super::{Document, Finding, Limit, Reading, Separator, finding};
use crate::error::refused;
use crate::number::Number;
use crate::words::counted;
use crate::{Result, Square};

/// What a letter in a puzzle is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Letters {
    /// Different letters mark blanks.
    Blanks,
    /// Any but x is a fault.
    Typos,
}

/// A square with blanks.
pub struct Puzzle {
    /// A blank is 0 here.
    square: Square,
    blanks: Vec<bool>,
}

impl Puzzle {
    /// In reading order. `None` is a blank.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Option<Number>> + Clone {
        self.square
            .numbers()
            .enumerate()
            .map(|(at, it)| (self.blanks.get(at) != Some(&true)).then_some(it))
    }
}

/// The squares in a document: at least one.
pub fn squares(document: &Document) -> Result<Vec<Square>> {
    let text = document.text[document.start..].trim_end().as_bytes();
    let is_plain = document.options.separator.is_none() && !document.options.has_totals;
    if let Some(square) =
        is_plain.then(|| plain_square(text).or_else(|| legacy_square(text))).flatten()
    {
        return Ok(vec![square]);
    }
    let squares = document.read(|| read(document, Content::Numbers, Limit::GRID))?;
    Ok(squares.into_iter().map(|it| it.square).collect())
}

/// The puzzles in a document: at least one.
pub fn puzzles(document: &Document, letters: Letters) -> Result<Vec<Puzzle>> {
    let content = if letters == Letters::Blanks { Content::Lettered } else { Content::Puzzle };
    document.read(|| read(document, content, Limit::SEARCH))
}

/// The one puzzle in a document.
pub fn puzzle(document: &Document, letters: Letters) -> Result<Puzzle> {
    let [puzzle] = puzzles(document, letters)?
        .try_into()
        .map_err(|all: Vec<_>| refused!("there are {} puzzles here: give one", all.len()))?;
    Ok(puzzle)
}

/// Takes the first dialect that yields squares, or else the fault of the one that came nearest.
fn read(
    document: &Document,
    content: Content,
    limit: Limit,
) -> Reading<(Vec<Puzzle>, Vec<Finding>)> {
    let (mut nearest, mut least_order) = (None, 0);
    for dialect in Dialect::for_numbers(document) {
        let mut order = usize::MAX;
        let reading = dialect.read(document, limit).and_then(|table| {
            let rows = table.rows().into_iter();
            let lines: Vec<_> = rows.map(|row| Line::new(row, &document.text, content)).collect();
            order = body::order(&lines);
            let mut reader = Reader { document, content, least_order, remarks: Vec::new() };
            let squares = body::sections(&lines).into_iter().map(|lines| reader.square(lines));
            Ok((squares.collect::<Reading<_>>()?, reader.remarks))
        });
        let Err(fault) = reading else { return reading };
        let nearness = (order, !dialect.endings.hash_is_cell);
        if nearest.as_ref().is_none_or(|&(best, _)| nearness > best) {
            nearest = Some((nearness, fault));
        }
        // A looser dialect drops blanks or merges cells, and could shrink a grid until it fits.
        least_order = least_order.max(if order == usize::MAX { 1 } else { order });
        if !dialect.endings.hash_is_cell {
            least_order = least_order.max(2);
        }
    }
    Err(nearest.expect("there is always a dialect").1)
}

struct Reader<'a> {
    document: &'a Document,
    content: Content,
    least_order: usize,
    remarks: Vec<Finding>,
}

impl Reader<'_> {
    fn square(&mut self, lines: &[Line]) -> Reading<Puzzle> {
        let (document, content) = (self.document, self.content);
        let mut rows = body::rows(lines, &document.text, content, &mut self.remarks);
        if document.options.has_totals {
            rows.pop();
            rows.iter_mut().for_each(|row| row.fields = &row.fields[..(row.len() - 1).max(1)]);
        }
        if let Some(row) = rows.iter().skip(1).find(|row| row.gap == Gap::List) {
            return Err(finding!(
                row.offset(),
                "this row is not in the same list as the first: give one matrix"
            ));
        }
        let outline = Outline::find(&rows, content, &mut self.remarks).map_err(|ragged| {
            self.first_typo(&rows).filter(|typo| typo.offset <= ragged.offset).unwrap_or(ragged)
        })?;
        let Some(first) = outline.rows.first() else {
            let rows: Vec<_> =
                lines.iter().map(|it| it.row).filter(|it| it.look == <_>::default()).collect();
            return Err(self
                .first_typo(&rows)
                .unwrap_or(finding!(document.start, "there is no grid of numbers here")));
        };
        let puzzle = self.convert(&outline)?;
        if !outline.is_square() {
            return Err(self.not_square(&outline, lines));
        }
        if outline.rows.len() < self.least_order {
            return Err(finding!(first.offset(), "the rows do not line up"));
        }
        self.remarks.extend(self.surprise(&outline, &puzzle));
        Ok(puzzle)
    }

    fn convert(&mut self, outline: &Outline) -> Reading<Puzzle> {
        let (text, first) = (&self.document.text, outline.rows[0]);
        let fields = outline.cells().map(|(_, field)| field);
        let narrow = fields.clone().map(|field| field.text(text).parse::<i32>().ok());
        if let Some(cells) = narrow.collect::<Option<Vec<_>>>() {
            return Ok(Puzzle { square: cells.into(), blanks: Vec::new() });
        }
        let has_semicolons = first.separator == Some(Separator::Semicolon);
        let cells = Cells::new(
            self.document,
            self.content,
            outline.cells(),
            has_semicolons,
            &mut self.remarks,
        )?;
        let numbers = fields.clone().map(|field| cells.get(field));
        let square = Square::new(numbers.clone().map(|it| it.unwrap_or(0.into()))).map_err(
            |(at, why)| {
                finding!(fields.clone().nth(at).map_or(first.offset(), Field::offset), "{why}")
            },
        )?;
        let blanks =
            numbers.take_while(|_| self.content.has_blanks()).map(|it| it.is_none()).collect();
        Ok(Puzzle { square, blanks })
    }

    fn first_typo(&self, rows: &[Row]) -> Option<Finding> {
        let content = if self.content.has_blanks() { self.content } else { Content::Text };
        let fields = rows.iter().flat_map(|row| row.fields.iter().copied().enumerate());
        Cells::new(self.document, content, fields, false, &mut Vec::new()).err()
    }

    /// What the user may not expect of a reading that has been accepted.
    fn surprise(&self, outline: &Outline, puzzle: &Puzzle) -> Option<Finding> {
        let (order, first) = (outline.rows.len(), outline.rows[0]);
        let is_empty = |at: usize| {
            self.content.is_empty_row(&outline.rows[at])
                && outline.is_empty_column(at, self.content)
        };
        let remark = |what: &str| Some(finding!(first.offset(), "{what}, so the order is {order}"));
        let is_full = self.content.has_blanks()
            && puzzle.cells().all(|it| it.is_some_and(|it| it.numerator() != 0));
        if is_empty(order - 1) {
            remark("taking the empty last row and column for blanks")
        } else if is_empty(0) {
            let advice = "if they are a margin, give --skip 1";
            remark("taking the empty first row and column for blanks").map(|it| it.advise(advice))
        } else if self.content.has_blanks() && outline.rows.iter().all(|row| row.len() > order) {
            remark("taking the spare separators for a margin")
        } else if is_full && first.separator == Some(Separator::Space) {
            remark("there is no blank here, for spaces cannot mark blanks as a . does")
        } else if puzzle.square.ends_in_totals() {
            remark("the last row and column look like totals, but are read as cells")
                .map(|it| it.advise("--totals leaves them out"))
        } else {
            None
        }
    }

    fn not_square(&self, outline: &Outline, lines: &[Line]) -> Finding {
        let (height, width, first) = (outline.rows.len(), outline.cols.len(), outline.rows[0]);
        let [rows, cells] = [counted(height, "row"), counted(width, "cell")];
        let cause = format!("the grid has {rows} of {cells}, and is not square");
        // What was taken for a title or a footer may be the row that is missing.
        let skipped = lines
            .iter()
            .map(|line| line.row)
            .filter(|row| row.len() >= width && row.look == <_>::default());
        match (outline.rows.get(width), self.first_typo(&skipped.collect::<Vec<_>>())) {
            (Some(row), _) if height == width + 1 => {
                finding!(row.offset(), "{cause}").advise("if the first is a header, --skip it")
            }
            (Some(row), _) => {
                finding!(row.offset(), "{cause}: part several squares with empty lines")
            }
            (None, Some(typo)) => {
                finding!(typo.offset, "{}, and without this line {cause}", typo.text)
            }
            (None, None) => finding!(first.fields[outline.cols.start + height].offset(), "{cause}"),
        }
    }
}
