//! Squares of numbers, with or without blanks.

use super::body::{self, BodyLine};
use super::cells;
use super::document::{Document, Limit};
use super::finding::{Finding, Reading, finding};
use super::lines::Dialect;
use super::outline::{Content, Outline, SPACES};
use super::plain::{legacy_square, plain_square};
use super::separator::Separator;
use super::table::{Gap, Look, Row};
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

/// A square in which 0 stands for each blank, and which of its cells are blanks, if any are.
pub struct Puzzle(Square, Vec<bool>);

impl Puzzle {
    /// In reading order. `None` is a blank.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Option<Number>> + Clone {
        self.0.numbers().enumerate().map(|(at, it)| (self.1.get(at) != Some(&true)).then_some(it))
    }
}

/// The squares in a document: at least one.
pub fn squares(document: &Document) -> Result<Vec<Square>> {
    let (text, options) = (document.text[document.start..].trim_end().as_bytes(), document.options);
    let quickly = || plain_square(text).or_else(|| legacy_square(text));
    match (options.separator.is_none() && !options.has_totals).then(quickly).flatten() {
        Some(square) => Ok(vec![square]),
        None => {
            Ok(read(document, Content::Numbers, Limit::GRID)?.into_iter().map(|it| it.0).collect())
        }
    }
}

/// The puzzles in a document: at least one.
pub fn puzzles(document: &Document, letters: Letters) -> Result<Vec<Puzzle>> {
    read(document, Content::Puzzle { has_letters: letters == Letters::Blanks }, Limit::SEARCH)
}

/// The one puzzle in a document.
pub fn puzzle(document: &Document, letters: Letters) -> Result<Puzzle> {
    let several = |all: Vec<_>| refused!("there are {} puzzles here: give one", all.len());
    puzzles(document, letters)?.try_into().map(|[puzzle]: [_; 1]| puzzle).map_err(several)
}

/// Takes the first dialect that yields squares, or else the fault of the one that came nearest.
fn read(document: &Document, content: Content, limit: Limit) -> Result<Vec<Puzzle>> {
    document.require_text()?;
    let (mut faults, mut least) = (Vec::new(), 0);
    for dialect in Dialect::for_numbers(document) {
        let (mut order, is_usual) = (None, !dialect.syntax.hash_is_cell);
        let reading = document.attempt(|| {
            let table = dialect.read(document, limit)?;
            let lines: Vec<_> = table
                .rows(8)?
                .into_iter()
                .map(|it| BodyLine::new(it, &document.text, content))
                .collect();
            order = Some(body::order(&lines));
            body::sections(&lines).iter().map(|it| square(document, content, it, least)).collect()
        });
        match reading {
            Ok(squares) => return Ok(squares),
            Err(fault) => faults.push((order.unwrap_or(usize::MAX), is_usual, fault)),
        }
        // A looser dialect drops blanks or merges cells, and could shrink a grid until it fits.
        least = least.max(order.unwrap_or(0)).max(if is_usual { 2 } else { 0 });
    }
    let nearest = faults.iter().rev().max_by_key(|(order, is_usual, _)| (order, is_usual));
    Err(document.refusal(&nearest.expect("there is always a dialect").2))
}

fn square(
    document: &Document,
    content: Content,
    lines: &[BodyLine],
    least: usize,
) -> Reading<Puzzle> {
    let mut rows = body::rows(document, lines);
    if document.options.has_totals && rows.pop().is_some() {
        rows.iter_mut().for_each(|row| row.fields = &row.fields[..(row.len() - 1).max(1)]);
    }
    if let Some(row) = rows.iter().skip(1).find(|row| row.gap == Gap::List) {
        return Err(finding(row.start(), "this row is in another list of rows: give one matrix"));
    }
    let typo = |rows: &[Row]| {
        let fields = rows.iter().flat_map(|row| row.fields.iter().copied().enumerate());
        cells::numbers(
            document,
            if content == Content::Numbers { Content::Text } else { content },
            fields,
        )
        .err()
    };
    let outline = Outline::find(document, &rows, content)
        .map_err(|ragged| typo(&rows).filter(|it| it.offset <= ragged.offset).unwrap_or(ragged))?;
    let (height, width) = (outline.rows.len(), outline.cols.len());
    let puzzle = convert(document, content, &outline)?;
    if height == width && height >= least.max(1) {
        surprise(&outline, content, &puzzle).into_iter().for_each(|it| document.remark(it));
        return Ok(puzzle);
    }
    // What was taken for a title or a footer may be the row that is missing.
    let wide =
        lines.iter().map(|it| it.row).filter(|it| it.len() >= width && it.look == Look::Cells);
    let shape = format!("the grid has {} of {}", counted(height, "row"), counted(width, "cell"));
    let not_square = |offset| finding(offset, format!("{shape}, and is not square"));
    Err(match (&outline.rows[..], typo(&wide.collect::<Vec<_>>())) {
        (rows, _) if height == width + 1 => {
            not_square(rows[width].start()).advise("if the first is a header, --skip it")
        }
        (rows, _) if height > width => not_square(rows[width].start()),
        ([], typo) => typo.unwrap_or(finding(document.start, "there is no grid of numbers here")),
        ([first, ..], _) if height == width => finding(first.start(), "the rows do not line up"),
        (_, Some(it)) => finding(it.offset, format!("{}, and without this line {shape}", it.text)),
        ([first, ..], None) => not_square(first.fields[outline.cols.start + height].span().start),
    })
}

fn convert(document: &Document, content: Content, outline: &Outline) -> Reading<Puzzle> {
    let fields = outline.cells().map(|(_, field)| field);
    // Large grids mostly hold small whole numbers and plain blanks.
    let texts = fields.clone().map(|field| field.text(&document.text));
    let is_blank = |text: &str| content != Content::Numbers && matches!(text, "" | ".");
    let narrow = texts.clone().map(|it| if is_blank(&it) { Some(0) } else { it.parse().ok() });
    if let Some(cells) = narrow.collect::<Option<Vec<i32>>>() {
        let blanks = texts.take_while(|_| content != Content::Numbers).map(|it| is_blank(&it));
        return Ok(Puzzle(cells.into(), blanks.collect()));
    }
    let numbers = fields.clone().map(cells::numbers(document, content, outline.cells())?);
    let offset = |at| fields.clone().nth(at).map_or(0, |field| field.span().start);
    let square = Square::new(numbers.clone().map(|number| number.unwrap_or(0.into())));
    let square = square.map_err(|(at, why)| finding(offset(at), why.to_string()))?;
    let blanks = numbers.take_while(|_| content != Content::Numbers).map(|it| it.is_none());
    Ok(Puzzle(square, blanks.collect()))
}

/// What the user may not expect of a reading that has been accepted.
fn surprise(outline: &Outline, content: Content, puzzle: &Puzzle) -> Option<Finding> {
    let (order, first, is_puzzle) =
        (outline.rows.len(), outline.rows[0], content != Content::Numbers);
    let is_empty = |at: usize| outline.rows[at].is_empty() && outline.is_empty_column(at);
    let is_full = || puzzle.cells().all(|cell| cell.is_some_and(|it| it.numerator() != 0));
    let (what, advice) = if is_empty(order - 1) {
        ("taking the empty last row and column for blanks", "")
    } else if is_empty(0) {
        ("taking the empty first row and column for blanks", "for a margin, give --skip 1")
    } else if is_puzzle && outline.rows.iter().all(|row| row.len() > order) {
        ("taking the spare separators for a margin", "")
    } else if is_puzzle && first.separator == Some(Separator::Space) && is_full() {
        return Some(finding(first.start(), format!("there is no blank here: {SPACES}")));
    } else if puzzle.0.ends_in_totals() {
        ("the last row and column look like totals, but count as cells", "--totals leaves them out")
    } else {
        return None;
    };
    Some(finding(first.start(), format!("{what}, so the order is {order}")).advise(advice))
}
