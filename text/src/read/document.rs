//! A file as text, whatever its encoding, and the way from an offset back to a line and column.

use std::cell::RefCell;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::finding::{Finding, Reading, finding};
use super::latex;
use super::separator::Separator;
use crate::error::{Error, refused};
use crate::number::DecimalMark;

/// The most bytes that a document may have.
pub const MAX_BYTES: u64 = 1 << 30;
const MAX_REMARKS: usize = 10;

/// How many cells a document may have.
#[derive(Clone, Copy)]
pub struct Limit {
    /// The most.
    pub cells: usize,
    /// What to say if there are more.
    pub refusal: &'static str,
}

impl Limit {
    /// For squares to check and matrices to scan.
    pub const GRID: Self = Self { cells: 100_000_000, refusal: "more than 100000000 cells" };
    /// For puzzles, and for the numbers to fill them with.
    pub const SEARCH: Self = Self {
        cells: 1 << 22,
        refusal: "too many cells: a search's limits are order 2000 and 4194304 numbers",
    };
}

/// What the user has said about a document.
#[derive(Clone, Copy, Default)]
pub struct Options {
    /// What stands between the cells, if it is not to be found from the text.
    pub separator: Option<Separator>,
    /// What stands before decimals, if it is not to be found from the text.
    pub decimal_mark: Option<DecimalMark>,
    /// How many lines to ignore at the top.
    pub skip: usize,
    /// The last row and column of a square are its totals, and are left out.
    pub has_totals: bool,
    /// Messages name the command's option that would settle the matter.
    pub advises: bool,
}

/// A text to read grids from.
pub struct Document {
    /// Lines end in `\n` or `\r\n`.
    pub(super) text: String,
    /// Where the text starts, after any lines that the user had skipped.
    pub(super) start: usize,
    pub(super) options: Options,
    pub(super) is_encoding_guessed: bool,
    /// The text as it was, if markup has been taken out. Offsets are the same in both.
    markup: Option<String>,
    /// Any line may earn a remark, so only the first few are kept. The rest are `None`.
    remarks: RefCell<Vec<Option<Box<Finding>>>>,
}

impl Document {
    /// From text, such as a paste.
    pub fn new(text: String, options: Options) -> Self {
        let mut text = end_lines_with_newlines(text);
        let start = text.split_inclusive('\n').take(options.skip).map(str::len).sum();
        let markup = latex::unmarked(&text).map(|bare| std::mem::replace(&mut text, bare));
        Self { text, start, options, is_encoding_guessed: false, markup, remarks: <_>::default() }
    }

    /// From the bytes of a file.
    pub fn decode(mut bytes: Vec<u8>, options: Options) -> crate::Result<Self> {
        let unmarked = match bytes[..] {
            [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => {
                return Err(refused!("this is a spreadsheet or an archive: save the grid as CSV"));
            }
            [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => {
                return Err(refused!("this is UTF-32: save it as UTF-8"));
            }
            [1..=255, 0, ..] => UTF_16LE,
            [0, 1..=255, ..] => UTF_16BE,
            _ => UTF_8,
        };
        let (encoding, mark_len) = Encoding::for_bom(&bytes).unwrap_or((unmarked, 0));
        bytes.drain(..mark_len);
        if encoding != UTF_8 {
            let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes);
            let text = text.ok_or_else(|| refused!("this is neither UTF-8 nor UTF-16 text"))?;
            return Ok(Self::new(text.into_owned(), options));
        }
        let (text, is_encoding_guessed) = match String::from_utf8(bytes) {
            Ok(text) => (text, false),
            Err(it) => (WINDOWS_1252.decode_without_bom_handling(it.as_bytes()).0.into(), true),
        };
        Ok(Self { is_encoding_guessed, ..Self::new(text, options) })
    }

    /// The text as it was written, for the readers of other languages.
    pub(crate) fn source(&self) -> &str {
        &self.markup.as_ref().unwrap_or(&self.text)[self.start..]
    }

    /// What the user should know about the readings so far, which were likely but not certain.
    pub fn take_remarks(&self) -> Vec<String> {
        let remarks = self.remarks.take();
        let more = remarks.len().checked_sub(MAX_REMARKS).filter(|&more| more > 0);
        let more = more.map(|more| format!("and {more} more remarks"));
        remarks.iter().flatten().map(|remark| self.locate(remark)).chain(more).collect()
    }

    pub(super) fn remark(&self, remark: Finding) {
        let is_kept = self.remarks.borrow().len() < MAX_REMARKS;
        self.remarks.borrow_mut().push(is_kept.then(|| remark.into()));
    }

    /// A remark on a byte of [`Self::source`].
    pub(crate) fn remark_on_source(&self, offset: usize, text: &str) {
        self.remark(finding(self.start + offset, text));
    }

    /// Tries one way of reading. If it fails, its remarks are taken back.
    pub(crate) fn attempt<T, E>(&self, read: impl FnOnce() -> Result<T, E>) -> Result<T, E> {
        let earlier = self.remarks.borrow().len();
        read().inspect_err(|_| self.remarks.borrow_mut().truncate(earlier))
    }

    /// Reads the document, if it is text, and gives a fault its line and column.
    pub(super) fn read<T>(&self, read: impl FnOnce() -> Reading<T>) -> crate::Result<T> {
        let reading = require_text(&self.text, |at| at).and_then(|()| read());
        reading.map_err(|fault| Error::new(self.locate(&fault)))
    }

    fn locate(&self, Finding { offset, text, advice }: &Finding) -> String {
        let before = &self.markup.as_ref().unwrap_or(&self.text)[..*offset];
        let line = before.matches('\n').count() + 1;
        let column = before.chars().rev().take_while(|&it| it != '\n').count() + 1;
        let is_advised = self.options.advises && !advice.is_empty();
        let advice = if is_advised { format!(" ({advice})") } else { String::new() };
        format!("line {line}, column {column}: {text}{advice}")
    }
}

/// Refuses binary data, and anything that could steer a terminal.
pub fn require_text(text: &str, offset: impl Fn(usize) -> usize) -> Reading<()> {
    let is_stray = |byte: &u8| byte.is_ascii_control() && !byte.is_ascii_whitespace();
    let Some(at) = text.as_bytes().iter().position(is_stray) else { return Ok(()) };
    let code = text.as_bytes()[at];
    Err(finding(offset(at), format!("control character {code:#04x}: this is not plain text")))
}

/// Mends old Macs' lone returns, and drops the end mark of DOS and a doubled byte order mark.
fn end_lines_with_newlines(mut text: String) -> String {
    text.truncate(text.trim_end_matches('\x1a').len());
    text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
    // Where newlines end the lines, a return in quotes is part of its cell.
    let (has_newlines, mut is_quoted) = (text.contains('\n'), false);
    let (mut bytes, mut at) = (text.into_bytes(), 0);
    while let Some(len) = memchr::memchr2(b'\r', b'"', &bytes[at..]) {
        at += len + 1;
        is_quoted ^= has_newlines && bytes[at - 1] == b'"';
        if bytes[at - 1] == b'\r' && !is_quoted && bytes.get(at) != Some(&b'\n') {
            bytes[at - 1] = b'\n';
        }
    }
    String::from_utf8(bytes).expect("only ASCII has changed")
}
