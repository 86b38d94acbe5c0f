//! One line of delimited text, which quotes may carry over several lines.

use std::ops::Range;

use super::table::{Field, Look, Quoting, Table};
use super::token::is_prose;
use super::{Reading, finding};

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

    pub(super) fn is(self, character: char) -> bool {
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
    /// A lone `#` is a blank, unless words follow it.
    pub hash_is_cell: bool,
    /// Also a slash between spaces.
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
                '/' if endings.semicolon && follows_space && text[next..].starts_with(' ') => {
                    return Self { span: start..at, next, separators };
                }
                '#' | '%' | '/'
                    if endings.comment && follows_space && is_remark(&text[at..], endings) =>
                {
                    return Self { span: start..at, next: next_line(text, at), separators };
                }
                // After a space it may be an inch mark, which must not swallow the next lines.
                '"' if starts_cell || follows_space => {
                    let is_spaced = |end: usize| {
                        separators == 0
                            && text[end..].chars().next().is_none_or(char::is_whitespace)
                    };
                    let end = quote_end(text, at).filter(|&end| {
                        starts_cell || is_spaced(end) || !text[at..end].contains('\n')
                    });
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

    /// Adds the record's fields as a row. Unless `is_strict`, a quote that is never closed is text.
    pub fn split(
        &self,
        text: &str,
        separator: Separator,
        look: Look,
        is_strict: bool,
        table: &mut Table,
    ) -> Reading<()> {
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
                let end = quote_end(text, at);
                if is_strict && end.is_none() {
                    return Err(finding!(at, "this quote is never closed"));
                }
                let after = |end: usize| {
                    text[end..].chars().find(|&it| is_separator(it) || !is_padding(it))
                };
                quoted = end.filter(|&end| after(end).is_none_or(is_separator));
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
        table.end_row(self.span.start, look, Some(separator));
        Ok(())
    }
}

pub fn next_line(text: &str, at: usize) -> usize {
    memchr::memchr(b'\n', &text.as_bytes()[at..]).map_or(text.len(), |len| at + len + 1)
}

/// What follows the comment mark that `text` starts with.
pub fn after_comment_mark(text: &str, endings: Endings) -> Option<&str> {
    let rest = ["#", "%", "//"].iter().find_map(|mark| text.strip_prefix(mark))?;
    let is_lone = || rest.chars().next().is_none_or(|it| it.is_whitespace() || ",;|]".contains(it));
    let is_cell = endings.hash_is_cell && text.starts_with('#') && is_lone();
    // A few characters are enough, and keep a long row of them from taking quadratic time.
    let start = || rest.chars().take(40).take_while(|&it| it != '\n').collect::<String>();
    (!is_cell || is_prose(&start())).then_some(rest)
}

/// A comment after some cells. `#5` and a spreadsheet's `#REF!` are more likely bad cells.
fn is_remark(text: &str, endings: Endings) -> bool {
    let is_cell = |rest: &str| {
        rest.starts_with(|it: char| it.is_ascii_digit() || it == '#')
            || ["N/A", "REF!", "DIV/", "VALUE!", "NAME?", "NUM!"]
                .iter()
                .any(|it| rest.starts_with(it))
    };
    after_comment_mark(text, endings).is_some_and(|rest| !is_cell(rest))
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
