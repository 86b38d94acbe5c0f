//! Matrices pasted from code: MATLAB's `[8 1 6; 3 5 7]`, nested lists, and what NumPy prints.

use super::document::require_text;
use super::record::{Endings, after_comment_mark, next_line};
use super::table::{Field, Gap, Look, Quoting, Table, unescape};
use super::token::ELLIPSIS;
use super::{Reading, finding};
use crate::words::excerpt;

const MAX_DEPTH: usize = 32;

/// Where the first bracket is, if the line opens a matrix.
pub fn opening(line: &str) -> Option<usize> {
    let code = past_call(past_assignment(line.trim_start()));
    (code.starts_with(['[', '{']) || code.starts_with("((")).then(|| line.len() - code.len())
}

/// Skips `A = ` or `int a[3][3] = `.
fn past_assignment(line: &str) -> &str {
    let is_declaration =
        |name: &str| name.starts_with(char::is_alphabetic) && !name.contains([',', '"', '\t']);
    match line.split_once('=') {
        Some((name, value)) if is_declaration(name) => value.trim_start(),
        _ => line,
    }
}

/// Skips `array(` or `np.array(`.
fn past_call(code: &str) -> &str {
    let rest =
        code.trim_start_matches(|it: char| it.is_ascii_alphabetic() || it == '.' || it == '_');
    rest.strip_prefix('(').filter(|_| rest.len() < code.len()).unwrap_or(code)
}

/// Adds the rows of the lists that start at `open`, and returns where the text after them starts.
pub fn read(text: &str, open: usize, endings: Endings, table: &mut Table) -> Reading<usize> {
    let mut parser = Parser { text, at: open, endings, table, home: None };
    // Several lists in a row are the rows, as a loop prints them.
    let mut are_stacked = None;
    loop {
        let rows = parser.table.row_count();
        parser.list(1, None)?;
        let end = parser.at;
        parser.skip_epilogue();
        let (at, lines) = (parser.at, text[end..parser.at].matches('\n').count());
        if lines > 1 || parser.table.row_count() > rows + 1 {
            parser.table.gap = Gap::Line;
        }
        match parser.peek() {
            Some('[' | '{' | '(') if *are_stacked.get_or_insert(lines > 0) != (lines > 0) => {
                let fault = finding!(at, "lists stand both beside and below each other");
                return Err(fault.advise("if they are cells, give --separator"));
            }
            Some('[' | '{' | '(') => {}
            Some(_) if lines == 0 => {
                let rest = excerpt(text[at..].lines().next().unwrap_or_default());
                return Err(finding!(at, "{rest} follows the end of the matrix"));
            }
            _ => return Ok(at),
        }
    }
}

struct Parser<'a> {
    text: &'a str,
    at: usize,
    endings: Endings,
    table: &'a mut Table,
    /// The list that holds the rows, by the offset of its bracket. `Some(None)` is the top level.
    home: Option<Option<usize>>,
}

impl Parser<'_> {
    fn rest(&self) -> &str {
        &self.text[self.at..]
    }

    fn peek(&self) -> Option<char> {
        self.rest().chars().next()
    }

    fn list(&mut self, depth: usize, parent: Option<usize>) -> Reading<()> {
        let open = self.at;
        if depth > MAX_DEPTH {
            return Err(finding!(open, "brackets are nested more than {MAX_DEPTH} deep"));
        }
        let closer = match self.peek() {
            Some('[') => ']',
            Some('{') => '}',
            _ => ')',
        };
        self.at += 1;
        let (mut has_cells, mut has_lists, mut wants_item) = (false, false, true);
        let mut start = open;
        loop {
            let at = self.at;
            match self.peek() {
                None => return Err(finding!(open, "this bracket is never closed")),
                Some(it) if it == closer => break,
                Some(it @ (']' | '}' | ')')) => {
                    return Err(finding!(at, "expected {closer:?}, not {it:?}"));
                }
                Some(',') if wants_item => {
                    return Err(finding!(at, "nothing stands before this comma"));
                }
                Some(',') => (self.at, wants_item) = (at + 1, true),
                // Only MATLAB ends a row with the line. NumPy wraps long rows, one level down.
                Some(it) if it == ';' || it == '\n' && depth == 1 => {
                    self.table.end_row(start, Look::Cells, None);
                    self.at += 1;
                    start = self.text.len() - self.rest().trim_start().len();
                }
                Some(it) if it.is_whitespace() => self.at += it.len_utf8(),
                Some(_) if after_comment_mark(self.rest(), self.endings).is_some() => {
                    self.at += self.rest().find('\n').unwrap_or(self.rest().len());
                }
                Some(_) if self.rest().starts_with("...") || self.rest().starts_with('…') => {
                    return Err(finding!(at, "{ELLIPSIS}"));
                }
                Some('[' | '{' | '(') if has_cells => {
                    return Err(finding!(at, "a list stands among cells"));
                }
                Some('[' | '{' | '(') => {
                    self.list(depth + 1, Some(open))?;
                    (has_lists, wants_item) = (true, false);
                }
                Some(_) if has_lists => return Err(finding!(at, "a cell stands outside the rows")),
                Some(_) => {
                    if self.home.replace(parent).is_some_and(|home| home != parent) {
                        self.table.gap = Gap::List;
                    }
                    self.cell()?;
                    (has_cells, wants_item) = (true, false);
                }
            }
        }
        if !has_cells && !has_lists {
            return Err(finding!(open, "this list is empty"));
        }
        self.table.end_row(start, Look::Cells, None);
        self.at += 1;
        Ok(())
    }

    fn cell(&mut self) -> Reading<()> {
        let start = self.at;
        let (len, quoting) = match self.peek() {
            Some(quote @ ('"' | '\'')) => (self.string_len(quote)?, Quoting::Escaped),
            _ => (word_len(self.rest()), Quoting::Bare),
        };
        self.at += len;
        if quoting == Quoting::Escaped && self.rest().trim_start().starts_with(':') {
            return Err(finding!(start, "this is a JSON object: give the list of rows alone"));
        }
        let field = Field::new(start..self.at, quoting);
        if quoting == Quoting::Escaped {
            require_text(&field.text(self.text), |_| start)?;
        }
        self.table.push(field)
    }

    fn string_len(&self, quote: char) -> Reading<usize> {
        let mut characters = self.rest().char_indices().skip(1);
        let mut has_escapes = false;
        while let Some((index, character)) = characters.next() {
            match character {
                '\\' => has_escapes = characters.next().is_some(),
                '\n' => break,
                _ if character != quote => {}
                _ if has_escapes && unescape(&self.rest()[1..index]).is_none() => {
                    return Err(finding!(
                        self.at,
                        "this string has an escape that JSON does not have"
                    ));
                }
                _ => return Ok(index + 1),
            }
        }
        Err(finding!(self.at, "this quote is never closed"))
    }

    /// Skips what code puts after a matrix without changing it: `);`, `, dtype=int32)`, comments.
    fn skip_epilogue(&mut self) {
        loop {
            let rest =
                self.rest().trim_start_matches(|it: char| it.is_whitespace() || ",;)".contains(it));
            let is_dtype = rest.starts_with("dtype");
            let is_aside = after_comment_mark(rest, self.endings).is_some();
            self.at = self.text.len() - rest.len();
            match is_dtype.then(|| self.rest().find(')')).flatten() {
                Some(len) => self.at += len,
                None if is_aside => self.at = next_line(self.text, self.at),
                None => return,
            }
        }
    }
}

/// A word keeps its own parentheses, as in `np.int64(8)`.
fn word_len(text: &str) -> usize {
    let mut depth = 0;
    let end = text.find(|character: char| {
        match character {
            '(' => depth += 1,
            ')' if depth > 0 => depth -= 1,
            _ => return character.is_whitespace() || ",;[]{})".contains(character),
        }
        false
    });
    end.unwrap_or(text.len())
}
