//! Tells the rows of a square from the text above and below it.
//!
//! The danger is a first or last row with a typo, which looks like a title or a footer. So each
//! line is weighed against the width of the grid. One that resembles a row is a row. While the grid
//! is short of rows, so is any line that could be one. The rest is skipped, with a remark unless it
//! is plainly text.

use super::outline::{Content, commonest};
use super::table::{Field, Gap, Look, Row};
use super::token::{Token, is_prose};
use super::{Finding, finding};

/// A row, and what its fields are.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub row: Row<'a>,
    /// How many cells it would give to a grid.
    len: usize,
    /// The fields that are numbers, those that are numbers or blanks, and those that are neither.
    numbers: usize,
    cells: usize,
    strays: usize,
    has_prose: bool,
}

impl<'a> Line<'a> {
    pub fn new(row: Row<'a>, text: &str, content: Content) -> Self {
        let mut line = Self { row, len: 0, numbers: 0, cells: 0, strays: 0, has_prose: false };
        for field in row.fields.iter().filter(|field| !content.is_empty(field)) {
            let text = field.text(text);
            let is_digits = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
            match (!is_digits).then(|| Token::of(&text, None)) {
                None | Some(Token::Number(_) | Token::Flawed(_)) => line.numbers += 1,
                Some(Token::Blank | Token::Ellipsis) => line.cells += 1,
                Some(Token::Letter) if content == Content::Lettered => line.cells += 1,
                _ => {
                    (line.strays, line.has_prose) =
                        (line.strays + 1, line.has_prose || is_prose(&text))
                }
            }
        }
        line.cells += line.numbers;
        line.len = if content.has_blanks() { row.len() } else { line.cells + line.strays };
        line
    }

    fn is_empty(&self) -> bool {
        self.cells + self.strays == 0
    }

    fn is_text(&self) -> bool {
        self.has_prose || self.row.look != Look::Cells
    }

    /// Whether it would pass for a row of some grid, with a typo at worst.
    fn is_cells(&self) -> bool {
        !self.is_text()
            && self.cells > 0
            && (2 * self.strays < self.len || self.cells > self.strays)
    }

    fn resembles_row(&self, width: usize) -> bool {
        self.cells + 1 >= width && self.strays <= 1
            || self.len == width && 2 * self.cells > width
            || self.strays == 0 && self.cells > 0 && self.len + 1 >= width
    }
}

/// The length of the rows, by the vote of the lines that surely are rows.
pub fn width(lines: &[Line]) -> usize {
    let vote = |voter: fn(&&Line) -> bool| commonest(lines.iter().filter(voter).map(|it| it.len));
    vote(|it| it.is_cells()).or_else(|| vote(|it| it.is_empty())).unwrap_or(0)
}

/// The order of the square that the lines come nearest to.
pub fn order(lines: &[Line]) -> usize {
    let width = width(lines);
    lines.iter().filter(|line| line.len == width && !line.is_text()).count().min(width)
}

/// Cuts the lines after each square, if gaps or text part them into several.
pub fn sections<'l, 'a>(lines: &'l [Line<'a>]) -> Vec<&'l [Line<'a>]> {
    let is_row = |line: &Line| line.is_cells() || line.is_empty() && line.len > 0;
    let (mut ends, mut end, mut has_square) = (vec![0], 0, false);
    for block in
        lines.chunk_by(|this, next| is_row(this) && is_row(next) && next.row.gap == Gap::None)
    {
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

/// The rows of the one square among `lines`, without any headings.
pub fn rows<'a>(
    lines: &[Line<'a>],
    text: &str,
    content: Content,
    remarks: &mut Vec<Finding>,
) -> Vec<Row<'a>> {
    let headings = Headings { text, content };
    if let Some(rows) = headings.without_labels(lines) {
        remarks.push(finding!(
            rows[0].offset(),
            "taking the row above and the first column for labels"
        ));
        return rows;
    }
    let mut kept = choose(lines, text, remarks);
    if let [first, rest @ ..] = &kept[..]
        && rest.len() > 1
        && rest.iter().all(|&at| lines[at].len == rest.len())
    {
        let (first, below) = (lines[*first].row, lines[first + 1].row);
        let is_numbered = first.len() == rest.len() && headings.count_from(0, first.fields.iter());
        if is_numbered {
            remarks.push(finding!(first.offset(), "taking the row 0, 1, ... for a header"));
        }
        // Markdown insists on a header, so it is often left empty.
        let is_empty_header = content.is_empty_row(&first) && below.look == Look::Rule;
        if is_numbered || is_empty_header || headings.states_order(first, rest.len()) {
            kept.remove(0);
        }
    }
    kept.into_iter().map(|at| lines[at].row).collect()
}

/// The indices of the lines that are rows.
fn choose(lines: &[Line], text: &str, remarks: &mut Vec<Finding>) -> Vec<usize> {
    let width = width(lines);
    let is_row = |line: &Line| !line.is_text() && !line.is_empty() && line.resembles_row(width);
    let separator =
        lines.iter().find(|it| it.is_cells() && it.len == width).map(|it| it.row.separator);
    let is_alike = |line: &Line| separator.is_none_or(|it| it == line.row.separator);
    let is_spacer = |line: &Line| line.is_empty() && is_alike(line);

    // The longest run of rows that no text interrupts. Comments and rules don't.
    let all: Vec<_> = (0..lines.len()).collect();
    let runs = all.split(|&at| {
        lines[at].row.look == Look::Cells && !lines[at].is_empty() && !is_row(&lines[at])
    });
    let count = |run: &[usize]| run.iter().filter(|&&at| is_row(&lines[at])).count();
    let run = runs.max_by_key(|run| (count(run), run.len())).unwrap_or_default();
    let mut kept = run.to_vec();
    kept.retain(|&at| is_row(&lines[at]) || is_spacer(&lines[at]));

    let mut missing = width.saturating_sub(kept.iter().filter(|&&at| lines[at].len > 0).count());
    let is_short = missing > 0;
    let has_more_rows = count(&all) > count(run) + 1;
    let mut skipped = Vec::new();
    // From the bottom, since of several lines of dashes the first is Markdown's rule.
    for (at, line) in lines.iter().enumerate().rev().filter(|(_, line)| !line.is_empty()) {
        let has_shape = is_alike(line) && line.len == width;
        let has_digits =
            || line.row.fields.iter().any(|it| it.text(text).contains(char::is_numeric));
        let (is_wanted, could_be_row) = match line.row.look {
            _ if is_row(line) && run.binary_search(&at).is_ok() => continue,
            Look::Rule => (
                missing > 0 && has_shape && line.strays == 0,
                has_shape && line.strays == 0 && at > 1,
            ),
            _ if is_row(line) => (is_short || has_more_rows || line.strays > 0, true),
            _ if line.is_text() => (
                is_short && has_shape && (line.numbers > 0 || !line.has_prose),
                has_shape && (is_short || 2 * line.cells > width),
            ),
            _ => (
                is_short && (has_shape || is_alike(line) && has_digits()),
                is_short || has_shape && line.strays == 1 || line.numbers > line.strays,
            ),
        };
        if is_wanted {
            kept.push(at);
            missing = missing.saturating_sub(1);
            if line.row.look == Look::Rule {
                remarks
                    .push(finding!(line.row.offset(), "taking these dashes for a row of blanks"));
            }
        } else if could_be_row {
            skipped.push(at);
        }
    }
    kept.sort_unstable();
    // Whatever lies between rows is one too, but for comments and rules.
    if let [first, .., last] = kept[..] {
        let is_between =
            |line: &Line| line.row.look == Look::Cells && (!line.is_empty() || is_alike(line));
        kept.extend((first..last).filter(|&at| is_between(&lines[at])));
        kept.sort_unstable();
        kept.dedup();
    }
    let states_order =
        |row: Row| Headings { text, content: Content::Numbers }.states_order(row, width);
    let unused = skipped
        .into_iter()
        .rev()
        .filter(|at| kept.binary_search(at).is_err())
        .map(|at| lines[at].row);
    remarks.extend(unused.filter(|&row| !states_order(row)).map(|row| row.skipped()));
    kept
}

/// Headings that consist of numbers.
struct Headings<'a> {
    text: &'a str,
    content: Content,
}

impl Headings<'_> {
    fn is_label(&self, field: &Field) -> bool {
        let token = Token::of(&field.text(self.text), None);
        token == Token::Word || token == Token::Letter && self.content != Content::Lettered
    }

    fn count_from<'f>(&self, start: u64, fields: impl Iterator<Item = &'f Field>) -> bool {
        fields.zip(start..).all(|(field, number)| field.text(self.text).parse() == Ok(number))
    }

    /// `3`, `3 3` or `3 x 3`.
    fn states_order(&self, row: Row, order: usize) -> bool {
        let words =
            row.fields.iter().map(|it| it.text(self.text)).filter(|it| !["", "x"].contains(&&**it));
        let words: Vec<_> = words.take(3).collect();
        (1..order.min(3)).contains(&words.len()) && words.iter().all(|it| it.parse() == Ok(order))
    }

    fn are_labels<'f>(&self, mut fields: impl Iterator<Item = &'f Field> + Clone) -> bool {
        self.count_from(0, fields.clone())
            || self.count_from(1, fields.clone())
            || fields.all(|it| self.is_label(it))
    }

    /// The cells of a table that has both column and row labels, as pandas and R write it.
    fn without_labels<'a>(&self, lines: &[Line<'a>]) -> Option<Vec<Row<'a>>> {
        let lines: Vec<_> = lines.iter().filter(|line| line.row.look == Look::Cells).collect();
        let order = commonest(lines.iter().map(|line| line.row.len()))?
            .checked_sub(1)
            .filter(|&it| it >= 3)?;
        let end = lines
            .iter()
            .rposition(|line| line.row.len() == order + 1 && line.cells > line.strays)?
            + 1;
        let start = end.checked_sub(order + 1)?;
        let (header, body) =
            (lines[start].row.fields, lines[start + 1..end].iter().map(|line| line.row));
        let (corner, names) =
            header.split_at(header.len().checked_sub(order).filter(|&it| it < 2)?);
        let is_labelled = lines[..start]
            .iter()
            .chain(&lines[end..])
            .all(|it| it.has_prose && 2 * it.cells <= order)
            && body.clone().all(|row| row.len() == order + 1)
            && corner.iter().all(|field| self.content.is_empty(field) || self.is_label(field))
            && self.are_labels(names.iter())
            && self.are_labels(body.clone().map(|row| &row.fields[0]));
        is_labelled.then(|| body.map(|row| Row { fields: &row.fields[1..], ..row }).collect())
    }
}
