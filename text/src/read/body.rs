//! Proposes which lines are the rows of a square. It need not be cautious, since whatever it leaves
//! out goes before the [audit](super::audit).

use std::ops::Range;

use super::document::Document;
use super::finding::finding;
use super::line::{Line, count_from};
use super::outline::{Content, commonest};
use super::separator::Separator::{Bar, Space};
use super::table::{Field, Gap, Look, Row};
use super::token::Token;

/// Cuts the lines between squares, if gaps or text part them into several.
pub fn sections(lines: &[Line]) -> Vec<Range<usize>> {
    let is_row = |it: &Line| it.is_plain() && (2 * it.strays < it.len || it.entries > 1);
    // A rule or a comment parts two squares, unless they stand between all rows.
    let is_ruled_off = |it: &[Line]| is_row(&it[0]) && it[0].len > 1 && it[1].is_aside;
    let is_ruled = lines.windows(4).any(|it| it.chunks(2).all(is_ruled_off));
    let is_part = |it: &Line| is_row(it) || is_ruled && it.is_aside;
    let follows = |a: Row, b: Row| b.gap == Gap::None && (is_ruled || a.separator == b.separator);
    let (mut cuts, mut start, mut end, mut has_square) = (vec![0], 0, 0, false);
    for block in lines.chunk_by(|a, b| is_part(a) && is_part(b) && follows(a.row, b.row)) {
        let height = block.iter().filter(|it| is_row(it)).count();
        if height > 1 && width(block) > 1 {
            // A row with a bad cell is in no block, and must stay with the one that it touches.
            let gap = (end..=start).find(|&at| lines[at].row.gap != Gap::None);
            cuts.extend((end > 0).then(|| gap.unwrap_or(end.max(start - 1))));
            // A trailing separator or a decimal comma makes one field too many.
            let spare = usize::from(block[0].row.separator.is_some_and(|it| it != Space));
            has_square |= height + spare >= width(block);
            end = start + block.len();
        }
        start += block.len();
    }
    cuts.truncate(if has_square { cuts.len() } else { 1 });
    cuts.push(lines.len());
    cuts.windows(2).map(|pair| pair[0]..pair[1]).collect()
}

/// The length of the rows. Each cell has a vote, but a line of nothing but separators has just one.
fn width(lines: &[Line]) -> usize {
    let votes = |line: &Line| if line.row.is_empty() { 1 } else { line.len - line.strays };
    commonest(lines.iter().filter(|it| it.is_plain() && it.len > 0).map(|it| (it.len, votes(it))))
}

/// Marks the rows of the one square among `lines`, and tells how many their separators call for.
pub fn mark_rows(document: &Document, content: Content, lines: &mut [Line]) -> usize {
    strip_labels(document, content, lines);
    let (width, text) = (width(lines), &document.text);
    let has_hash = |line: &Line| text[line.row.start..].starts_with('#');
    // The model for the rows' separators is a clean one, as far from any title or footer as can be.
    let models = lines.iter().enumerate().filter(|(_, it)| it.is_plain() && it.len == width);
    let model =
        models.min_by_key(|(at, it)| (has_hash(it), it.strays, lines.len().abs_diff(2 * at)));
    let Some((_, &Line { row: model, .. })) = model else { return 0 };
    for line in lines.iter_mut() {
        line.is_alike = line.row.separator == model.separator;
        let len = if line.is_alike { line.row.len() } else { line.row.reach as usize };
        let is_rule = line.row.look == Look::Rule && 2 * line.strays > line.row.len();
        line.has_shape = len == model.len() && !is_rule && (line.is_alike || !line.is_phrase());
        // Empty fields are blanks, unless they pad a title. A lone number explains no separator.
        let is_cut = width == 1 && line.row.separator != Some(Space);
        let empties = (line.len - line.cells - line.strays).max(usize::from(is_cut));
        line.entries += if is_rule || line.has_shape && line.cells == 0 { 0 } else { empties };
        // A `#` that the grid's separator doesn't follow starts a comment, and is no blank.
        line.is_aside |= !line.is_alike && (has_hash(line) || line.row.is_empty());
    }

    // Markdown insists on a header, often empty, and a rule. They are rows only if none are spare.
    let spare = lines.iter().filter(|it| it.has_shape && it.is_alike).count().saturating_sub(width);
    let top = lines.iter().position(|it| it.is_alike && model.separator == Some(Bar) && spare > 0);
    if let Some([header, rule, ..]) = top.map(|top| &mut lines[top..])
        && rule.row.look == Look::Rule
    {
        header.is_aside |= header.row.is_empty() && spare > usize::from(rule.has_shape);
        *rule = Line::markup(rule.row);
    }

    // The most rows that no text interrupts, less a header.
    let count = |run: &[Line]| run.iter().filter(|it| it.resembles_row(width)).count();
    let runs = lines.split_mut(|it| !it.is_aside && !it.row.is_empty() && !it.resembles_row(width));
    let run = runs.max_by_key(|run| (count(run), run.len())).unwrap_or_default();
    run.iter_mut().for_each(|line| line.is_row = !line.is_aside);
    let mut rows: Vec<_> = run.iter_mut().filter(|it| it.is_row && it.len > 0).collect();
    let missing = width.saturating_sub(rows.len());
    if width > 1 && rows.len() == width + 1 {
        rows[0].is_row = !rows[0].is_header(text, width);
    }

    let is_dashes = |it: &&mut Line| it.has_shape && it.row.look == Look::Rule && it.strays == 0;
    for line in lines.iter_mut().rev().filter(is_dashes).take(missing) {
        document.remark(finding(line.row.start, "taking these dashes for a row of blanks"));
        line.is_row = true;
    }
    // One or two numbers among empty fields are no square with margins.
    if width < 3 { model.len() } else { width }
}

/// Takes the column and row labels off a table as pandas and R write it.
fn strip_labels(document: &Document, content: Content, lines: &mut [Line]) -> Option<()> {
    let text = &document.text;
    let mut lines: Vec<_> = lines.iter_mut().filter(|it| !it.is_aside).collect();
    let table = (0..lines.len()).find_map(|at| Some(at..=at + labelled(text, &lines[at..])?))?;
    let (header, rows) = lines[table].split_first_mut()?;
    **header = Line::markup(header.row);
    document.remark(finding(header.row.start, "taking this row and the first column for labels"));
    for line in rows {
        **line = Line::new(Row { fields: &line.row.fields[1..], ..line.row }, text, content);
    }
    Some(())
}

/// The order of the square, if the lines start with its columns' names and its labelled rows.
fn labelled(text: &str, lines: &[&mut Line]) -> Option<usize> {
    let order = lines.get(1).map(|it| it.row.len() - 1).filter(|&order| order > 2)?;
    let (header, rows) = lines.get(..=order)?.split_first()?;
    let (corner, names) = header.row.fields.split_at(header.row.len().checked_sub(order)?);
    let is_word = |it: Field| matches!(it.token(text), Token::Word | Token::Letter);
    let are_counted = |it: &[Field]| count_from(0, text, it) || count_from(1, text, it);
    let has_corner = corner.len() <= 1 && corner.iter().all(|&it| it.is_empty() || is_word(it));
    (has_corner && (header.strays >= order || are_counted(names))).then_some(())?;
    let label = |it: &&mut Line| (it.row.len() == order + 1).then_some(it.row.fields[0]);
    let labels: Vec<_> = rows.iter().map(label).collect::<Option<_>>()?;
    let has_word = |it: &&mut Line| it.strays > 0 && label(it).is_some_and(is_word);
    let goes_on = lines.get(order + 1).is_some_and(|it| has_word(it) && it.strays == 1);
    (rows.iter().all(has_word) && !goes_on || are_counted(&labels)).then_some(order)
}
