//! One line of delimited text, which quotes may carry over several lines.

use std::ops::Range;

use super::table::{Field, Quoting, Table};
use super::{Reading, fault};

/// What stands between cells, from the strongest claim on a line to the weakest.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Separator {
    /// `|`, or the side of a drawn box.
    Bar,
    /// `;`
    Semicolon,
    /// One tab.
    Tab,
    /// `,`
    Comma,
    /// Any run of white space.
    Space,
}

impl Separator {
    /// Every separator.
    pub const ALL: &[Self] = &[Self::Bar, Self::Semicolon, Self::Tab, Self::Comma, Self::Space];

    /// The word that selects it.
    pub fn name(self) -> &'static str {
        ["bar", "semicolon", "tab", "comma", "space"][self as usize]
    }

    /// Any but the space: two of these in a row enclose an empty cell.
    fn of(character: char) -> Option<Self> {
        match character {
            '|' | '│' | '┃' | '║' => Some(Self::Bar),
            ';' => Some(Self::Semicolon),
            '\t' => Some(Self::Tab),
            ',' | '，' => Some(Self::Comma),
            _ => None,
        }
    }

    fn is(self, character: char) -> bool {
        if self == Self::Space {
            character.is_whitespace()
        } else {
            Self::of(character) == Some(self)
        }
    }
}

/// What ends a record besides the end of its line.
#[derive(Clone, Copy, Default)]
pub struct Endings {
    pub comment: bool,
    pub semicolon: bool,
}

pub struct Record {
    span: Range<usize>,
    /// Where the next record starts.
    pub next: usize,
    /// A bit for each separator that stands outside quotes.
    separators: u8,
}

impl Record {
    pub fn at(text: &str, start: usize, endings: Endings) -> Self {
        let (mut at, mut separators) = (start, 0);
        let (mut starts_cell, mut follows_space) = (true, false);
        while let Some(character) = text[at..].chars().next() {
            let mut next = at + character.len_utf8();
            match character {
                _ if character.is_ascii_alphanumeric() => {
                    next += text[next..].bytes().take_while(u8::is_ascii_alphanumeric).count()
                }
                '\n' => return Self { span: start..at, next, separators },
                ';' if endings.semicolon => return Self { span: start..at, next, separators },
                '#' | '%' | '/' if endings.comment && follows_space && is_remark(&text[at..]) => {
                    return Self { span: start..at, next: next_line(text, at), separators };
                }
                // After a space it may be an inch mark, which must not swallow the next lines.
                '"' if starts_cell || follows_space => {
                    let end = quote_end(text, at)
                        .filter(|&end| starts_cell || !text[at..end].contains('\n'));
                    next = end.unwrap_or(next);
                }
                _ => {}
            }
            let separator = Separator::of(character);
            separators |= separator.map_or(0, |separator| 1 << separator as u8);
            follows_space = character.is_whitespace();
            starts_cell = separator.is_some() || (starts_cell && follows_space);
            at = next;
        }
        Self { span: start..at, next: at, separators }
    }

    pub fn has(&self, separator: Separator) -> bool {
        separator == Separator::Space || self.separators & (1 << separator as u8) != 0
    }

    /// Adds the record's fields as a row.
    pub fn split(&self, text: &str, separator: Separator, table: &mut Table) -> Reading<()> {
        let mut content = &text[self.span.clone()];
        if content.trim().is_empty() && (separator == Separator::Space || !self.has(separator)) {
            return Ok(());
        }
        let is_separator = |character| separator.is(character);
        let mut at = self.span.start;
        // Markdown closes a row with a bar on either side.
        if separator == Separator::Bar
            && let Some(inner) = content.trim_start().strip_prefix(is_separator)
        {
            at = self.span.end - inner.len();
            content = inner.trim_end().strip_suffix(is_separator).unwrap_or(inner);
        } else if separator == Separator::Space {
            content = content.trim_end();
        }
        let text = &text[..at + content.len()];
        let is_padding =
            |it: char| it.is_whitespace() && (separator == Separator::Space || !is_separator(it));
        let past_padding = |at: usize| text.len() - text[at..].trim_start_matches(is_padding).len();
        loop {
            at = past_padding(at);
            let mut quoted = None;
            if text[at..].starts_with('"') {
                let Some(end) = quote_end(text, at) else {
                    return fault!(at, "this quote is never closed");
                };
                let after = text[end..].chars().find(|&it| is_separator(it) || !is_padding(it));
                quoted = after.is_none_or(is_separator).then_some(end);
            }
            let rest = quoted.unwrap_or(at);
            let end = text[rest..].find(is_separator).map_or(text.len(), |len| rest + len);
            table.push(match quoted {
                Some(end) => Field::new(at..end, Quoting::Doubled),
                None => Field::new(at..at + text[at..end].trim_end().len(), Quoting::Bare),
            })?;
            let Some(character) = text[end..].chars().next() else { break };
            at = end + character.len_utf8();
        }
        table.end_row();
        Ok(())
    }
}

pub fn next_line(text: &str, at: usize) -> usize {
    memchr::memchr(b'\n', &text.as_bytes()[at..]).map_or(text.len(), |len| at + len + 1)
}

/// What follows the comment mark that `text` starts with. A spreadsheet's `#REF!` is a cell.
pub fn after_comment_mark(text: &str) -> Option<&str> {
    const ERRORS: [&str; 8] =
        ["N/A", "REF!", "DIV/0!", "VALUE!", "NAME?", "NUM!", "NULL!", "SPILL!"];
    let rest = ["#", "%", "//"].iter().find_map(|mark| text.strip_prefix(mark))?;
    (!ERRORS.iter().any(|error| rest.starts_with(error))).then_some(rest)
}

/// A comment after some cells. `#5` is more likely a mistyped cell.
fn is_remark(text: &str) -> bool {
    after_comment_mark(text).is_some_and(|rest| !rest.starts_with(|it: char| it.is_ascii_digit()))
}

/// Just past the quote that closes the one at `open`.
fn quote_end(text: &str, open: usize) -> Option<usize> {
    let mut at = open + 1;
    loop {
        at += text[at..].find('"')? + 1;
        if !text[at..].starts_with('"') {
            return Some(at);
        }
        at += 1;
    }
}
