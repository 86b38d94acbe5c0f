//! Matrices pasted from code: MATLAB's `[8 1 6; 3 5 7]`, nested lists, and what NumPy prints.

use super::lines::{is_prompt, is_r_header};
use super::record::{after_comment_mark, next_line};
use super::table::{Field, Quoting, Table, unescape};
use super::{Document, MAX_DEPTH, Reading, excerpt, fault};

/// Where the first line that opens a matrix starts, and where its first bracket is.
pub fn find(document: &Document) -> Option<(usize, usize)> {
    let mut start = document.start;
    for line in document.text[start..].split_inclusive('\n') {
        if document.separator.is_some() || is_r_header(line.trim()) {
            return None;
        }
        let code = past_call(past_assignment(line.trim_start()));
        if code.starts_with(['[', '{']) || code.starts_with("((") {
            return Some((start, start + line.len() - code.len()));
        }
        start += line.len();
    }
    None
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

/// Adds the rows of the matrix that opens at `open`, which must be the last thing in the text.
pub fn read(text: &str, open: usize, table: Table) -> Reading<Table> {
    let mut parser = Parser { text, at: open, table, home: None };
    // Several lists in a row are the rows, as a loop prints them.
    let mut are_stacked = None;
    while matches!(parser.peek(), Some('[' | '{' | '(')) {
        parser.list(1, None)?;
        let end = parser.at;
        parser.skip_epilogue();
        let is_stacked = text[end..parser.at].contains('\n');
        if matches!(parser.peek(), Some('[' | '{' | '('))
            && *are_stacked.get_or_insert(is_stacked) != is_stacked
        {
            return fault!(
                parser.at,
                "lists stand both beside and below each other: if they are cells, give --separator"
            );
        }
    }
    if parser.peek().is_some() {
        let rest = text[parser.at..].lines().next().unwrap_or_default();
        return fault!(parser.at, "{} follows the end of the matrix", excerpt(rest));
    }
    Ok(parser.table)
}

struct Parser<'a> {
    text: &'a str,
    at: usize,
    table: Table,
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
            return fault!(open, "brackets are nested more than {MAX_DEPTH} deep");
        }
        let closer = match self.peek() {
            Some('[') => ']',
            Some('{') => '}',
            _ => ')',
        };
        self.at += 1;
        let (mut has_cells, mut has_lists, mut wants_item) = (false, false, true);
        loop {
            let at = self.at;
            match self.peek() {
                None => return fault!(open, "this bracket is never closed"),
                Some(it) if it == closer => break,
                Some(it @ (']' | '}' | ')')) => {
                    return fault!(at, "expected {closer:?}, not {it:?}");
                }
                Some(',') if wants_item => return fault!(at, "nothing stands before this comma"),
                Some(',') => (self.at, wants_item) = (at + 1, true),
                // Only MATLAB ends a row with the line. NumPy wraps long rows, one level down.
                Some(it) if it == ';' || it == '\n' && depth == 1 => {
                    self.table.end_row();
                    self.at += 1;
                }
                Some(it) if it.is_whitespace() => self.at += it.len_utf8(),
                Some(_) if after_comment_mark(self.rest()).is_some() => {
                    self.at += self.rest().find('\n').unwrap_or(self.rest().len());
                }
                Some(_) if self.rest().starts_with("...") || self.rest().starts_with('…') => {
                    return fault!(at, "{}", super::number::ELLIPSIS);
                }
                Some('[' | '{' | '(') if has_cells => {
                    return fault!(at, "a list stands among cells");
                }
                Some('[' | '{' | '(') => {
                    self.list(depth + 1, Some(open))?;
                    (has_lists, wants_item) = (true, false);
                }
                Some(_) if has_lists => return fault!(at, "a cell stands outside the rows"),
                Some(_) => {
                    if *self.home.get_or_insert(parent) != parent {
                        return fault!(
                            open,
                            "this row is not in the same list as the first: give one matrix"
                        );
                    }
                    self.cell()?;
                    (has_cells, wants_item) = (true, false);
                }
            }
        }
        if !has_cells && !has_lists {
            return fault!(open, "this list is empty");
        }
        self.table.end_row();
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
            return fault!(start, "this is a JSON object: give the list of rows alone");
        }
        self.table.push(Field::new(start..self.at, quoting))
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
                    return fault!(self.at, "this string has an escape that JSON does not have");
                }
                _ => return Ok(index + 1),
            }
        }
        fault!(self.at, "this quote is never closed")
    }

    /// Skips what code puts after a matrix without changing it: `);`, `, dtype=int32)`, comments.
    fn skip_epilogue(&mut self) {
        loop {
            let rest =
                self.rest().trim_start_matches(|it: char| it.is_whitespace() || ",;)".contains(it));
            let is_dtype = rest.starts_with("dtype");
            let is_aside = after_comment_mark(rest).is_some()
                || rest.starts_with("```")
                || is_prompt(rest.trim_end());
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
