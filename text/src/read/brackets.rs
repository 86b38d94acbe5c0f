//! Matrices pasted from code: MATLAB's `[8 1 6; 3 5 7]`, nested lists, and what NumPy prints.

use super::document::require_text;
use super::finding::{Reading, finding};
use super::lines::Dialect;
use super::table::{Field, Gap, Quoting, RowOf, Table, unescape};
use super::token::ELLIPSIS;

const MAX_DEPTH: usize = 32;
const TOO_DEEP: &str = "brackets are nested more than 32 deep";
const BOTH_WAYS: &str = "lists stand both beside and below each other";
const CELLS_ADVICE: &str = "if they are cells, give --separator";
const MIXED: &str = "cells and lists stand side by side";

/// Where the first bracket is, if the line opens a matrix, perhaps after `A =` and `np.array(`.
pub fn opening(line: &str, dialect: Dialect) -> Option<usize> {
    // Among numbers, `[3],,` is a spreadsheet's row with an odd cell.
    let fields = line.split([',', ';', '\t']).map(str::trim);
    let first = fields.clone().find(|it| !it.is_empty()).filter(|it| !it.contains(' '));
    let is_cell = first.is_some_and(|it| it.ends_with([']', '}'])) && fields.count() > 2;
    (dialect.is_text || !is_cell).then_some(())?;
    let is_barred = |it| ",\"\t(".contains(it);
    let is_name = |it: &str| it.starts_with(char::is_alphabetic) && !it.contains(is_barred);
    let assignment = line.split_once('=').filter(|(name, _)| is_name(name.trim_start()));
    let code = assignment.map_or(line, |(_, value)| value).trim_start();
    let rest = code.trim_start_matches(|it: char| it.is_ascii_alphabetic() || "._".contains(it));
    let code = rest.strip_prefix('(').filter(|_| rest.len() < code.len()).unwrap_or(code);
    (code.starts_with(['[', '{']) || code.starts_with("((")).then(|| line.len() - code.len())
}

/// A place in nested lists, whose rows go into a table.
struct Parser<'a> {
    text: &'a str,
    at: usize,
    dialect: Dialect,
    table: &'a mut Table,
    /// Where the list starts that holds the rows so far. Outermost rows have none.
    home: Option<Option<usize>>,
}

/// Adds the rows of the lists that start at `at`, and returns where the text after them starts.
pub fn read(text: &str, at: usize, dialect: Dialect, table: &mut Table) -> Reading<usize> {
    table.gap = Gap::Line;
    let (mut parser, mut are_stacked) = (Parser { text, at, dialect, table, home: None }, None);
    loop {
        let earlier_rows = parser.table.heads.len();
        parser.list(None, 1)?;
        let (end, is_one_row) = (parser.at, parser.table.heads.len() == earlier_rows + 1);
        // What code puts after a matrix without changing it.
        let is_trailer = |it: char| it.is_whitespace() || ",;)".contains(it);
        while parser.skip(is_trailer).starts_with("dtype") {
            parser.at += text[parser.at..].find(')').unwrap_or(5);
        }
        let (at, lines) = (parser.at, text[end..parser.at].matches('\n').count());
        match text[at..].chars().next() {
            // Several lists in a row are the rows, as a loop prints them.
            Some('[' | '{' | '(') if *are_stacked.get_or_insert(lines > 0) == (lines > 0) => {}
            Some('[' | '{' | '(') => return Err(finding(at, BOTH_WAYS).advise(CELLS_ADVICE)),
            Some(_) if lines == 0 => return Err(finding(at, "this follows the end of the matrix")),
            _ => return Ok(at),
        }
        parser.table.gap = if is_one_row && lines < 2 { Gap::None } else { Gap::Line };
    }
}

impl<'a> Parser<'a> {
    /// Goes past comments and the characters of a gap, and returns the rest of the text.
    fn skip(&mut self, is_gap: impl Fn(char) -> bool) -> &'a str {
        let mut rest = self.text[self.at..].trim_start_matches(&is_gap);
        while self.dialect.comment(rest).is_some() {
            rest = rest.trim_start_matches(|it| it != '\n').trim_start_matches(&is_gap);
        }
        self.at = self.text.len() - rest.len();
        rest
    }

    /// Goes past the list that opens here. It holds either cells or lists.
    fn list(&mut self, parent: Option<usize>, depth: usize) -> Reading<()> {
        let start = self.at;
        let closer = [']', '}', ')']["[{(".find(&self.text[start..=start]).unwrap_or(0)];
        let (mut row_start, mut wants_item, mut has_cells) = (start, true, None);
        self.at += 1;
        loop {
            // Only MATLAB ends a row with the line. NumPy wraps long rows, one level down.
            let rest = self.skip(|it| it.is_whitespace() && (it != '\n' || depth > 1));
            let (at, next) = (self.at, rest.chars().next());
            let fault = |cause: &str| Err(finding(at, cause));
            match next.ok_or_else(|| finding(start, "this bracket is never closed"))? {
                ';' | '\n' => {
                    self.table.end_row(RowOf { start: row_start, ..RowOf::default() });
                    (row_start, self.at) = (self.text.len() - rest[1..].trim_start().len(), at + 1);
                }
                '[' | '{' | '(' if depth == MAX_DEPTH => return fault(TOO_DEEP),
                '[' | '{' | '(' if has_cells.replace(false) == Some(true) => return fault(MIXED),
                '[' | '{' | '(' => self.list(Some(start), depth + 1)?,
                it if it == closer => break,
                ']' | '}' | ')' => return fault(&format!("expected {closer}")),
                ',' if wants_item => return fault("nothing stands before this comma"),
                ',' => self.at += 1,
                _ if rest.starts_with("...") || rest.starts_with('…') => return fault(ELLIPSIS),
                _ if has_cells.replace(true) == Some(false) => return fault(MIXED),
                _ => {
                    if self.home.replace(parent).is_some_and(|home| home != parent) {
                        self.table.gap = Gap::List;
                    }
                    let field = cell(self.text, at)?;
                    self.table.push(field)?;
                    self.at = field.span().end;
                }
            }
            wants_item = next == Some(',') || wants_item && matches!(next, Some(';' | '\n'));
        }
        self.table.end_row(RowOf { start: row_start, ..RowOf::default() });
        self.at += 1;
        has_cells.map(drop).ok_or_else(|| finding(start, "this list is empty"))
    }
}

fn cell(text: &str, start: usize) -> Reading<Field> {
    let (rest, mut depth, mut is_escaped) = (&text[start..], 0, false);
    let Some(quote) = rest.chars().next().filter(|&it| it == '"' || it == '\'') else {
        // A word keeps its own parentheses, as in `np.int64(8)`.
        let len = rest.find(|it: char| {
            depth += i32::from(it == '(') - i32::from(it == ')');
            depth < 0 || it.is_whitespace() || matches!(it, ',' | ';' | '[' | ']' | '{' | '}')
        });
        return Ok(Field::new(start..start + len.unwrap_or(rest.len()), Quoting::Bare));
    };
    let len = rest[1..].find(|it: char| {
        let is_end = it == '\n' || it == quote && !is_escaped;
        is_escaped = it == '\\' && !is_escaped;
        is_end
    });
    let len = len.filter(|len| rest[1 + len..].starts_with(quote));
    let len = len.ok_or_else(|| finding(start, "this quote is never closed"))?;
    if rest[len + 2..].trim_start().starts_with(':') {
        return Err(finding(start, "this is a JSON object: give the list of rows alone"));
    }
    if rest[1..=len].contains('\\') {
        let unknown = || finding(start, "this string has an escape that JSON does not have");
        require_text(&unescape(&rest[1..=len]).ok_or_else(unknown)?, |_| start)?;
    }
    Ok(Field::new(start..start + len + 2, Quoting::Escaped))
}
