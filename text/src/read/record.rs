//! One line of delimited text, which quotes may carry over several lines.

use std::ops::Range;

use super::finding::{Reading, finding};
use super::lines::Dialect;
use super::separator::Separator;
use super::table::{Field, Look, Quoting, RowOf, Table};
use super::token::is_prose;

pub struct Record {
    span: Range<usize>,
    /// Where the next record starts.
    pub next: usize,
    /// For each separator but the space, how often it stands outside quotes.
    separators: [u32; 4],
    dialect: Dialect,
}

impl Record {
    pub fn at(text: &str, start: usize, dialect: Dialect) -> Self {
        let (mut at, mut separators) = (start, [0; 4]);
        let (mut starts_cell, mut follows_space) = (true, false);
        let is_aside = |at: usize| dialect.comment(&text[at..]).is_some_and(|it| !is_bad_cell(it));
        let next = loop {
            let Some(character) = text[at..].chars().next() else { break at };
            let mut next = at + character.len_utf8();
            let (rest, may_comment) = (&text[next..], follows_space && !dialect.is_text);
            let is_slash = || character == '/' && follows_space && rest.starts_with(' ');
            match character {
                '0'..='9' => next += rest.bytes().take_while(u8::is_ascii_digit).count(),
                '\n' => break next,
                _ if dialect.has_row_marks && (character == ';' || is_slash()) => break next,
                '#' if starts_cell && rest.starts_with(char::is_uppercase) => {}
                '#' | '%' | '/' if may_comment && is_aside(at) => break next_line(text, at),
                // After a space it may be an inch mark, which must not swallow the next lines.
                '"' if starts_cell || follows_space => {
                    let is_last = |end: usize| text[end..].chars().take(1).all(char::is_whitespace);
                    let may_wrap = |end| starts_cell || separators == [0; 4] && is_last(end);
                    let is_close = |&end: &usize| may_wrap(end) || !text[at..end].contains('\n');
                    next = quote_end(text, at).filter(is_close).unwrap_or(next);
                }
                _ => {}
            }
            let separator = Separator::ALL[..4].iter().position(|it| it.is(character));
            separator.inspect(|&index| separators[index] += 1);
            follows_space = character.is_whitespace();
            starts_cell = separator.is_some() || (starts_cell && follows_space);
            at = next;
        };
        Self { span: start..at, next, separators, dialect }
    }

    pub fn has(&self, separator: Separator) -> bool {
        self.separators.get(separator as usize).is_none_or(|&count| count > 0)
    }

    /// Adds the record's fields as a row.
    pub fn split(&self, text: &str, by: Separator, look: Look, table: &mut Table) -> Reading<()> {
        let (mut at, mut content) = (self.span.start, &text[self.span.clone()]);
        if content.trim().is_empty() && (by == Separator::Space || !self.has(by)) {
            return Ok(());
        }
        let is_separator = |character| by.is(character);
        // Markdown closes a row with a bar on either side.
        if by == Separator::Bar
            && let Some(inner) = content.trim_start().strip_prefix(is_separator)
        {
            at = self.span.end - inner.len();
            content = inner.trim_end().strip_suffix(is_separator).unwrap_or(inner);
        }
        let is_padding = |it: char| it.is_whitespace() && (by == Separator::Space || !by.is(it));
        let text = &text[..at + content.trim_end_matches(is_padding).len()];
        let after = |end: usize| text[end..].chars().find(|&it| by.is(it) || !is_padding(it));
        loop {
            at = text.len() - text[at..].trim_start_matches(is_padding).len();
            let quote = text[at..].starts_with('"').then(|| quote_end(text, at));
            if quote == Some(None) && self.dialect.is_text && look == Look::Cells {
                return Err(finding(at, "this quote is never closed"));
            }
            let quoted = quote.flatten().filter(|&end| after(end).is_none_or(is_separator));
            let rest = quoted.unwrap_or(at);
            let end = text[rest..].find(is_separator).map_or(text.len(), |len| rest + len);
            let (len, quoting) = match quoted.map(|end| end - at) {
                Some(2) if !self.dialect.is_text => (0, Quoting::Bare),
                Some(len) => (len, Quoting::Doubled),
                None => (text[at..end].trim_end().len(), Quoting::Bare),
            };
            table.push(Field::new(at..at + len, quoting))?;
            let Some(character) = text[end..].chars().next() else { break };
            at = end + character.len_utf8();
        }
        let reach = self.separators.into_iter().max().filter(|&it| it > 0).map_or(0, |it| it + 1);
        let (start, separator) = (self.span.start, Some(by));
        table.end_row(RowOf { start, look, separator, reach, ..RowOf::default() });
        Ok(())
    }
}

/// Whether a comment mark is more likely the start of a bad cell, by the `rest` that follows it:
/// `#5`, a spreadsheet's `#REF!` or `###`, or one like `#NV` or `%` after which the row goes on.
fn is_bad_cell(rest: &str) -> bool {
    let word = rest.split(|it| Separator::ALL.iter().any(|by| by.is(it))).next().unwrap_or(rest);
    let after = rest[word.len()..].trim_start_matches([' ', '\r']);
    let is_code = word.starts_with(char::is_uppercase) && !word.contains(char::is_lowercase);
    let is_cut = !is_prose(word) && after.starts_with(['\t', ',', ';', '|']);
    let ahead = String::from_iter(after.chars().take(12).take_while(|&it| it != '\n'));
    let goes_on = (is_code || is_cut) && !ahead.is_empty() && !is_prose(&ahead);
    goes_on || word.starts_with(char::is_numeric) || word.contains(['!', '?', '/', '#'])
}

pub fn next_line(text: &str, at: usize) -> usize {
    memchr::memchr(b'\n', &text.as_bytes()[at..]).map_or(text.len(), |len| at + len + 1)
}

/// Just past the quote that closes the one at `at`. A doubled quote closes and opens again.
fn quote_end(text: &str, mut at: usize) -> Option<usize> {
    while let Some(inside) = text[at..].strip_prefix('"') {
        at += inside.find('"')? + 2;
    }
    Some(at)
}
