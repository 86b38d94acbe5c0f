//! Accounts for each line that a reading leaves out. Every square passes through here, whatever
//! its form, and this alone decides what may be skipped.
//!
//! 1. **Separators give the shape.** While the grid has fewer rows than its separators call for,
//!    no line with those separators is skipped, but for one that names or counts the columns.
//! 2. **Every number is accounted for.** Skipped lines may not make a grid of their own, or hold as
//!    many cells as the square. One that holds two or more gets a remark.
//! 3. **A refusal names the true cause**, which is the bad cell in the line that is most like a row.

use super::cells::first_fault;
use super::document::Document;
use super::finding::{Reading, TITLE_ADVICE, finding};
use super::line::Line;
use super::outline::Content;
use super::table::Gap;

/// The separators of the rows among `lines` call for `wanted` of them.
pub fn audit(document: &Document, content: Content, lines: &[Line], wanted: usize) -> Reading<()> {
    let (rows, skipped): (Vec<&Line>, Vec<&Line>) = lines.iter().partition(|it| it.is_row);
    let (text, order) = (&document.text, rows.len().min(wanted));
    let is_heading = |line: &Line| line.is_title() || line.is_header(text, order);
    let refuse = |suspects: Vec<&&Line>, why: &str| {
        let likeness = |it: &&&Line| (it.strays > 0, !is_heading(it), it.strays < 2, it.entries);
        let Some(line) = suspects.into_iter().rev().max_by_key(likeness) else { return Ok(()) };
        let misfit = finding(line.row.start, "this line does not fit in with the rows");
        let fault = first_fault(document, content, &[line.row]).unwrap_or(misfit);
        let advice = if line.is_text && line.is_title() { TITLE_ADVICE } else { fault.advice };
        Err(finding(fault.offset, format!("{}, and {why}", fault.text)).advise(advice))
    };

    // No line is skipped that the grid needs as a row.
    //
    //   8,,      Short: without the last   ,oops,   Loose: the empty row may be a margin,
    //   ,5,      line, a 2×2 with a        8,1,     and then the first line is a row. Only
    //   oops,,   margin would be left.     ,,2      a heading may stand there.
    //                                      ,,
    let first = rows.iter().position(|it| !it.row.is_empty() && !is_heading(it));
    let last = rows.iter().rposition(|it| !it.row.is_empty());
    let is_loose = first.zip(last).is_none_or(|(first, last)| last + 1 < first + wanted);
    let is_needed = |it: &&&Line| {
        let is_short = order < wanted && !(order > 2 && it.is_header(text, order));
        let is_like = it.has_shape || it.is_alike && it.is_plain() && it.entries > 0;
        it.has_shape && is_short || is_like && is_loose && !it.is_aside && !is_heading(it)
    };
    let needed = skipped.iter().filter(|it| !it.row.is_empty()).filter(is_needed);
    refuse(needed.collect(), "without this line the grid is short of a row")?;

    // Nor lines with as many cells as the square, or lines of one length that make a grid, with or
    // without labels. Comments don't count, as they are the user's own word that a line may go.
    // Nor does a phrase, whose one or two numbers would outweigh the smallest squares.
    let is_explained = |it: &Line| (it.is_text || it.len == 1) && it.states_order(text, order);
    let (unexplained, least) = (skipped.iter().filter(|it| !is_explained(it)), order.clamp(1, 2));
    let counts = |it: &Line| !(it.is_aside || order < 3 && it.is_phrase());
    let lost = unexplained.clone().filter(|it| counts(it) && it.entries >= least);
    let is_too_many = lost.clone().map(|it| it.entries).sum::<usize>() >= order * order;
    let is_grid = |block: &&[&Line]| {
        let fits = |len: usize| len > 1 && block.len() >= len.min(3);
        let is_row = |it: &&Line| it.cells > 0 && 2 * it.strays < it.len && !is_heading(it);
        // Two rows are enough if one is clean: a third, if empty, may have joined the square.
        let has_rows = block.iter().all(is_row) && block.iter().any(|it| it.is_plain());
        let len = if has_rows { block[0].len.min(2) } else { block[0].len };
        fits(len) && block.iter().any(is_row) || block.iter().all(|it| fits(it.entries))
    };
    let others: Vec<_> = lines.iter().filter(|it| !it.is_aside).collect();
    let kind = |it: &Line| (it.len, it.row.separator, it.is_row && (it.has_shape || it.cells > 0));
    let blocks = others.chunk_by(|it, next| kind(it) == kind(next));
    let grid = blocks.filter(|block| block.iter().any(|it| !it.is_row)).find(is_grid);
    let suspects = grid.unwrap_or_default().iter().chain(lost.filter(|_| is_too_many));
    refuse(suspects.collect(), "a title or a footer can't hold so many cells")?;

    // The rest may go, but not in silence if they hold cells.
    for line in unexplained {
        let has_cells = line.entries >= least || line.is_plain() && line.cells > line.strays;
        // Empty fields are blanks in a puzzle, and beside a full square they may be.
        let has_blanks = line.len > line.cells + line.strays || line.row.len() > order;
        if has_cells || has_blanks && line.has_shape {
            document.remark(line.row.skipped());
        }
    }
    Ok(())
}

/// How many rows any other way of cutting the lines has to yield: those of each block that equal
/// separators make a grid of, whatever is in it, and those that were found without separators.
/// One or two lines prove nothing, as they may be titles.
pub fn rows_owed(lines: &[Line]) -> usize {
    let rows = |block: &[Line]| match block[0].row.reach as usize {
        0 => block.iter().filter(|it| it.is_row && it.has_shape).count(),
        reach => block.iter().filter(|it| !(it.is_aside && it.is_text)).count().min(reach),
    };
    let blocks = lines.chunk_by(|a, b| a.row.reach == b.row.reach && b.row.gap == Gap::None);
    blocks.map(rows).filter(|&rows| rows > 2).sum()
}
