//! Squares of numbers, with or without blanks.

use std::cmp::Reverse;

use super::audit::{audit, rows_owed};
use super::body::{mark_rows, sections};
use super::cells;
use super::document::{Document, Limit};
use super::finding::{Finding, Reading, finding};
use super::line::Line;
use super::lines::Dialect;
use super::outline::{Content, Outline, SPACES};
use super::plain::{legacy_square, plain_square};
use super::separator::Separator;
use super::table::Gap;
use super::token::Letters;
use crate::error::refused;
use crate::number::Number;
use crate::words::counted;
use crate::{Result, Square};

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
    let is_plain = options.separator.is_none() && !options.has_totals;
    let plain = is_plain.then(|| plain_square(text).or_else(|| legacy_square(text))).flatten();
    let squares = || Ok(read(document, Content::Numbers)?.into_iter().map(|it| it.0).collect());
    plain.map_or_else(|| document.read(squares), |square| Ok(vec![square]))
}

/// The puzzles in a document: at least one.
pub fn puzzles(document: &Document, letters: Letters) -> Result<Vec<Puzzle>> {
    document.read(|| read(document, Content::Puzzle(letters)))
}

/// The one puzzle in a document.
pub fn puzzle(document: &Document, letters: Letters) -> Result<Puzzle> {
    let several = |all: Vec<_>| refused!("there are {} puzzles here: give one", all.len());
    puzzles(document, letters)?.try_into().map(|[puzzle]: [_; 1]| puzzle).map_err(several)
}

/// Takes the first dialect that yields squares, or else the fault of the one that came nearest: it
/// saw the largest grid, in the fewest lines and bad cells.
///
/// A looser dialect drops blanks or merges cells, and could shrink a grid until it fits, or make a
/// footer of it. So it counts only if its squares are as large, and its rows as many, as those that
/// were seen before it.
fn read(document: &Document, content: Content) -> Reading<Vec<Puzzle>> {
    let limit = if content == Content::Numbers { Limit::GRID } else { Limit::SEARCH };
    let (mut faults, mut least, mut owed) = (Vec::new(), 1, 0);
    for dialect in Dialect::for_numbers(document) {
        let (mut order, mut rows, mut clutter, is_usual) = (None, 0, 0, !dialect.hash_is_cell);
        let mut audited = |lines: &mut [Line]| {
            let wanted = mark_rows(document, content, lines);
            let seen = lines.iter().filter(|it| it.has_shape && !it.is_aside).count().min(wanted);
            (order, rows) = (order.max(Some(seen)), rows + rows_owed(lines));
            audit(document, content, lines, wanted).and_then(|()| square(document, content, lines))
        };
        let reading = document.attempt(|| {
            let table = dialect.read(document, limit)?;
            let line = |row| Line::new(row, &document.text, content);
            let mut lines: Vec<_> = table.rows(8)?.into_iter().map(line).collect();
            clutter = lines.iter().map(|it| 1 + it.strays * usize::from(it.is_plain())).sum();
            // The sections after a faulty one are seen too.
            let all = sections(&lines).into_iter().map(|section| audited(&mut lines[section]));
            let squares = Vec::from_iter(all).into_iter().collect::<Reading<Vec<_>>>()?;
            let orders = squares.iter().map(|it| it.0.order());
            let is_whole = orders.clone().all(|it| it >= least) && owed <= orders.sum();
            if is_whole { Ok(squares) } else { Err(None) }
        });
        let nearness = (order.unwrap_or(usize::MAX), Reverse(clutter), is_usual);
        match reading {
            Ok(squares) => return Ok(squares),
            Err(fault) => faults.extend(fault.map(|fault| (nearness, fault))),
        }
        least = least.max(order.unwrap_or(0)).max(if is_usual { 2 } else { 0 });
        owed = owed.max(if is_usual { rows } else { 0 });
    }
    Err(faults.into_iter().rev().max_by_key(|it| it.0).expect("the first dialect owes nothing").1)
}

fn square(document: &Document, content: Content, lines: &[Line]) -> Reading<Puzzle> {
    let mut rows: Vec<_> = lines.iter().filter(|it| it.is_row).map(|it| it.row).collect();
    if document.options.has_totals && rows.pop().is_some() {
        rows.iter_mut().for_each(|row| row.fields = &row.fields[..(row.len() - 1).max(1)]);
    }
    if let Some(row) = rows.iter().skip(1).find(|row| row.gap == Gap::List) {
        return Err(finding(row.start, "this row is in another list of rows: give one matrix"));
    }
    let outline = Outline::find(document, &rows, content)
        .map_err(|ragged| cells::first_fault(document, content, &rows).unwrap_or(ragged))?;
    let (height, width) = (outline.rows.len(), outline.cols.len());
    let puzzle = convert(document, content, &outline)?;
    if height == width && height > 0 {
        surprise(&outline, content, &puzzle).into_iter().for_each(|it| document.remark(it));
        return Ok(puzzle);
    }
    let shape = format!("the grid has {} of {}", counted(height, "row"), counted(width, "cell"));
    let not_square = |offset| finding(offset, format!("{shape}, and is not square"));
    let advice = if height == width + 1 { "if the first is a header, --skip it" } else { "" };
    Err(match &outline.rows[..] {
        [] => finding(document.start, "there is no grid of numbers here"),
        rows if height > width => not_square(rows[width].start).advise(advice),
        [first, ..] => not_square(first.fields[outline.cols.start + height].span().start),
    })
}

fn convert(document: &Document, content: Content, outline: &Outline) -> Reading<Puzzle> {
    let fields = outline.cells().map(|(_, field)| field);
    // Large grids mostly hold small whole numbers and plain blanks.
    let texts = fields.clone().map(|field| field.text(&document.text));
    let is_puzzle = content != Content::Numbers;
    let is_blank = |text: &str| is_puzzle && matches!(text, "" | ".");
    let narrow = texts.clone().map(|it| if is_blank(&it) { Some(0) } else { it.parse().ok() });
    if let Some(cells) = narrow.collect::<Option<Vec<i32>>>() {
        let blanks = texts.take_while(|_| is_puzzle).map(|it| is_blank(&it));
        return Ok(Puzzle(cells.into(), blanks.collect()));
    }
    let numbers = fields.clone().map(cells::numbers(document, content, outline.cells())?);
    let offset = |at| fields.clone().nth(at).map_or(0, |field| field.span().start);
    let square = Square::new(numbers.clone().map(|number| number.unwrap_or(0.into())));
    let square = square.map_err(|(at, why)| finding(offset(at), why.to_string()))?;
    Ok(Puzzle(square, numbers.take_while(|_| is_puzzle).map(|it| it.is_none()).collect()))
}

/// What the user may not expect of a reading that has been accepted.
fn surprise(outline: &Outline, content: Content, puzzle: &Puzzle) -> Option<Finding> {
    let (order, first) = (outline.rows.len(), outline.rows[0]);
    let is_puzzle = content != Content::Numbers;
    let is_empty = |at: usize| outline.rows[at].is_empty() && outline.is_empty_column(at);
    let is_full = || puzzle.cells().all(|cell| cell.is_some_and(|it| it.numerator() != 0));
    let (what, advice) = if is_empty(order - 1) {
        ("taking the empty last row and column for blanks", "")
    } else if is_empty(0) {
        ("taking the empty first row and column for blanks", "for a margin, give --skip 1")
    } else if is_puzzle && outline.rows.iter().all(|row| row.len() > order) {
        ("taking the spare separators for a margin", "")
    } else if is_puzzle && first.separator == Some(Separator::Space) && is_full() {
        return Some(finding(first.start, format!("there is no blank here: {SPACES}")));
    } else if puzzle.0.ends_in_totals() {
        ("the last row and column look like totals, but count as cells", "--totals leaves them out")
    } else {
        return None;
    };
    Some(finding(first.start, format!("{what}, so the order is {order}")).advise(advice))
}
