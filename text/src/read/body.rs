//! Tells the rows of a square from the text above and below it.
//!
//! The danger is a first or last row with a typo, which looks like a title or a footer. So each
//! line is weighed against the width of the grid. One that resembles a row is a row. While the grid
//! is short of rows, so is any line that could be one. The rest is skipped, with a remark unless it
//! is plainly text.

use super::document::Document;
use super::finding::finding;
use super::outline::{Content, commonest};
use super::table::{Field, Gap, Look, Row};
use super::token::{Token, is_prose};

/// A row, and what its fields are.
pub struct BodyLine<'a> {
    pub row: Row<'a>,
    /// How many cells it would give to a grid.
    len: usize,
    /// The fields that are numbers, those that are numbers or blanks, and those that are neither.
    numbers: usize,
    cells: usize,
    strays: usize,
    /// It has real words, or is a comment or a rule.
    is_text: bool,
}

impl<'a> BodyLine<'a> {
    pub fn new(row: Row<'a>, text: &str, content: Content) -> Self {
        let (mut numbers, mut blanks, mut strays, mut is_text) = (0, 0, 0, row.look != Look::Cells);
        for text in row.fields.iter().filter(|it| !it.is_empty()).map(|it| it.text(text)) {
            let is_digits = !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit());
            match if is_digits { Token::Number(0.into()) } else { Token::of(&text, None) } {
                Token::Number(_) | Token::Flawed(_) => numbers += 1,
                Token::Blank | Token::Ellipsis => blanks += 1,
                Token::Letter if content == (Content::Puzzle { has_letters: true }) => blanks += 1,
                _ => (strays, is_text) = (strays + 1, is_text || is_prose(&text)),
            }
        }
        let len = if content == Content::Numbers { numbers + blanks + strays } else { row.len() };
        Self { row, len, numbers, cells: numbers + blanks, strays, is_text }
    }

    /// Whether it would pass for a row of some grid, with a typo at worst.
    fn is_cells(&self) -> bool {
        !self.is_text && self.cells > 0 && 2 * self.strays < self.len
    }

    fn resembles_row(&self, width: usize) -> bool {
        let is_one_off = self.cells + 1 >= width.max(2) && self.strays <= 1
            || self.strays == 0 && self.len + 1 >= width;
        !self.is_text
            && !self.row.is_empty()
            && (is_one_off || self.is_cells() && self.len == width && self.cells > self.strays)
    }
}

/// The length of the rows, by the vote of the lines that surely are rows.
fn width(lines: &[BodyLine]) -> usize {
    // An empty puzzle has only separators, and perhaps one line that states its order.
    let is_empty_puzzle = lines.iter().filter(|it| it.row.is_empty() && it.len > 2).count() > 2;
    let has_cells = lines.iter().filter(|it| it.is_cells()).count() > usize::from(is_empty_puzzle);
    let voters =
        lines.iter().filter(|it| if has_cells { it.is_cells() } else { it.row.is_empty() });
    commonest(voters.map(|line| line.len))
}

/// The order of the square that the lines come nearest to.
pub fn order(lines: &[BodyLine]) -> usize {
    let width = width(lines);
    lines.iter().filter(|it| it.len == width && !it.is_text && it.strays <= 1).count().min(width)
}

/// Cuts the lines after each square, if gaps or text part them into several.
pub fn sections<'l, 'a>(lines: &'l [BodyLine<'a>]) -> Vec<&'l [BodyLine<'a>]> {
    let is_row = |line: &BodyLine| line.is_cells() || line.row.is_empty() && line.len > 0;
    let is_joined = |this: &BodyLine, next: &BodyLine| {
        is_row(this) && is_row(next) && next.row.gap == Gap::None
    };
    let (mut ends, mut end, mut has_square) = (vec![0], 0, false);
    for block in lines.chunk_by(is_joined) {
        end += block.len();
        if block.len() > 1 && width(block) > 1 {
            has_square |= block.len() >= width(block);
            ends.push(end);
        }
    }
    // Any footer goes with the last square.
    ends.truncate(if has_square { ends.len() - 1 } else { 1 });
    ends.push(lines.len());
    ends.windows(2).map(|pair| &lines[pair[0]..pair[1]]).collect()
}

/// The rows of the one square among `lines`.
pub fn rows<'a>(document: &Document, lines: &[BodyLine<'a>]) -> Vec<Row<'a>> {
    if let Some(rows) = without_labels(&document.text, lines) {
        document.remark(finding(
            rows[0].start(),
            "taking the row above and the first column for labels",
        ));
        return rows;
    }
    let (width, text) = (width(lines), &document.text);
    let has_hash = |line: &&BodyLine| text[line.row.start()..].starts_with('#');
    let model = lines.iter().filter(|it| it.is_cells() && it.len == width).min_by_key(has_hash);
    let is_alike = |line: &BodyLine| model.is_none_or(|it| it.row.separator == line.row.separator);
    // A `#` that the grid's separator doesn't follow starts a comment, and is no blank.
    let is_aside = |it: &BodyLine| it.row.look != Look::Cells || has_hash(&it) && !is_alike(it);
    let is_row = |line: &BodyLine| line.resembles_row(width) && !is_aside(line);
    let is_spacer = |line: &BodyLine| line.row.is_empty() && is_alike(line);
    let count = |lines: &[BodyLine]| lines.iter().filter(|line| is_row(line)).count();

    // The longest run of rows that no text interrupts. Comments and rules don't.
    let runs = lines.split(|it| !is_aside(it) && !it.row.is_empty() && !is_row(it));
    let run = runs.max_by_key(|run| (count(run), run.len())).unwrap_or_default();
    let is_in_run = |line: &BodyLine| run.as_ptr_range().contains(&std::ptr::from_ref(line));
    let height = count(run) + run.iter().filter(|line| is_spacer(line) && line.len > 0).count();
    let (is_short, has_more) = (height < width, count(lines) > count(run) + 1);
    let mut room = width.saturating_sub(height);

    // Whether a line is a row, and if not whether it could be one.
    let weigh = |(at, line): (usize, &BodyLine)| {
        let has_shape = is_alike(line) && line.len == width;
        let has_digits =
            || line.row.fields.iter().any(|it| it.text(text).contains(char::is_numeric));
        match line.row.look {
            _ if line.row.is_empty() => (is_spacer(line) && is_in_run(line), false),
            _ if is_row(line) => (is_in_run(line) || is_short || has_more || line.strays > 0, true),
            Look::Rule if !has_shape || line.strays > 0 => (false, false),
            Look::Rule => (room.checked_sub(1).map(|left| room = left).is_some(), at > 1),
            _ if line.is_text => (
                is_short && has_shape && (line.numbers > 0 || line.row.look == Look::Comment),
                has_shape && (is_short || 2 * line.cells > width),
            ),
            // A lone number is always square, so it vouches for no title that has digits.
            _ if width == 1 => (has_digits(), false),
            _ if line.cells == 0 && line.strays > 1 => (false, is_short),
            _ => (
                is_short && is_alike(line) && (has_shape || has_digits()),
                is_short || has_shape || line.numbers > line.strays,
            ),
        }
    };
    // From the bottom, since of several lines of dashes the first is Markdown's rule.
    let mut roles: Vec<_> = lines.iter().enumerate().rev().map(weigh).collect();
    roles.reverse();
    let inside = roles.iter().position(|it| it.0).unwrap_or(0)
        ..roles.iter().rposition(|it| it.0).unwrap_or(0);
    let mut kept = Vec::new();
    for (at, (line, (is_row, could_be_row))) in lines.iter().zip(roles).enumerate() {
        let is_between = inside.contains(&at) && !is_aside(line);
        if is_row || is_between && (!line.row.is_empty() || is_spacer(line)) {
            kept.push((at, line));
        } else if could_be_row && !states_order(text, line.row, width) {
            document.remark(line.row.skipped());
        }
    }
    for (_, line) in kept.iter().filter(|(_, line)| line.row.look == Look::Rule) {
        document.remark(finding(line.row.start(), "taking these dashes for a row of blanks"));
    }
    let has_header = matches!(&kept[..], [(at, _), rest @ ..] if rest.len() > 1 && rest.iter().all(|it| it.1.len == rest.len()) && is_header(document, &lines[*at..], rest.len()));
    kept[usize::from(has_header)..].iter().map(|(_, line)| line.row).collect()
}

/// Whether the first line, which is one too many for a square of `order`, is a header.
fn is_header(document: &Document, lines: &[BodyLine], order: usize) -> bool {
    let (text, row) = (&document.text, lines[0].row);
    let are_letters = row.fields.iter().all(|it| Token::of(&it.text(text), None) == Token::Letter);
    let is_names = row.len() == order && (are_letters || count_from(0, text, row.fields.iter()));
    if is_names {
        document
            .remark(finding(row.start(), "taking this row for a header, as the rest is square"));
    }
    // Markdown insists on a header, so it is often left empty.
    is_names || states_order(text, row, order) || row.is_empty() && lines[1].row.look == Look::Rule
}

/// `3`, `3 3` or `3 x 3`.
fn states_order(text: &str, row: Row, order: usize) -> bool {
    let words = row.fields.iter().map(|it| it.text(text)).filter(|it| !["", "x"].contains(&&**it));
    let words: Vec<_> = words.take(3).collect();
    (1..order.min(3)).contains(&words.len()) && words.iter().all(|it| it.parse() == Ok(order))
}

fn count_from<'f>(start: u64, text: &str, fields: impl Iterator<Item = &'f Field>) -> bool {
    fields.zip(start..).all(|(field, number)| field.text(text).parse() == Ok(number))
}

/// The cells of a table that has both column and row labels, as pandas and R write it.
fn without_labels<'a>(text: &str, lines: &[BodyLine<'a>]) -> Option<Vec<Row<'a>>> {
    let lines: Vec<_> = lines.iter().filter(|line| line.row.look == Look::Cells).collect();
    let len = commonest(lines.iter().map(|line| line.row.len()));
    let last =
        lines.iter().rposition(|it| len > 3 && it.row.len() == len && it.cells > it.strays)?;
    let first = (last + 1).checked_sub(len)?;
    let (header, body) = (lines[first], &lines[first + 1..=last]);
    let (corner, names) =
        header.row.fields.split_at_checked((header.row.len() + 1).checked_sub(len)?)?;
    let are_counted =
        |fields: Vec<&Field>| (0..2).any(|at| count_from(at, text, fields.iter().copied()));
    let is_word =
        |it: &Field| matches!(Token::of(&it.text(text), None), Token::Word | Token::Letter);
    let is_labelled =
        lines[..first].iter().chain(&lines[last + 1..]).all(|it| it.is_text && 2 * it.cells < len)
            && body.iter().all(|line| line.row.len() == len)
            && matches!(corner, [] | [_] if corner.iter().all(|it| it.is_empty() || is_word(it)))
            && (header.strays >= names.len() || are_counted(names.iter().collect()))
            && (body.iter().all(|it| it.strays > 0 && is_word(&it.row.fields[0]))
                || are_counted(body.iter().map(|it| &it.row.fields[0]).collect()));
    is_labelled
        .then(|| body.iter().map(|it| Row { fields: &it.row.fields[1..], ..it.row }).collect())
}
