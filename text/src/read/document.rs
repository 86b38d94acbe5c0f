//! A file as text, whatever its encoding, and the way from an offset back to a line and column.

use std::cell::RefCell;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{Fault, Separator};
use crate::error::{Error, Result, refused};

/// What the user has said about a document.
#[derive(Clone, Copy, Default)]
pub struct Options {
    /// What stands between the cells, if it is not to be found from the text.
    pub separator: Option<Separator>,
    /// How many lines to ignore at the top.
    pub skip: usize,
}

/// A text to read grids from.
pub struct Document {
    remarks: RefCell<Vec<String>>,
    /// Lines end in `\n` or `\r\n`. There is no other control character but tab and form feed.
    pub(super) text: String,
    /// Where the text starts, after any lines that the user had skipped.
    pub(super) start: usize,
    pub(super) separator: Option<Separator>,
    pub(super) is_encoding_guessed: bool,
}

impl Document {
    /// From text, such as a paste.
    pub fn new(text: String, options: Options) -> Self {
        let text = end_lines_with_newlines(text);
        let start = text.split_inclusive('\n').take(options.skip).map(str::len).sum();
        let (separator, remarks) = (options.separator, RefCell::default());
        Self { remarks, text, start, separator, is_encoding_guessed: false }
    }

    /// From the bytes of a file.
    pub fn decode(bytes: Vec<u8>, options: Options) -> Result<Self> {
        let (text, is_encoding_guessed) = decode(bytes).map_err(|cause| refused!("{cause}"))?;
        Ok(Self { is_encoding_guessed, ..Self::new(text, options) })
    }

    /// What the user should know about the readings so far, which were likely but not certain.
    pub fn take_remarks(&self) -> Vec<String> {
        self.remarks.take()
    }

    /// Refuses binary data, and anything that could steer a terminal.
    pub(super) fn require_text(&self) -> Result<()> {
        let is_stray = |byte: &u8| byte.is_ascii_control() && !byte.is_ascii_whitespace();
        let Some(offset) = self.text.as_bytes().iter().position(is_stray) else { return Ok(()) };
        let code = self.text.as_bytes()[offset];
        let cause = format!("control character {code:#04x}: this is not a plain text file");
        Err(self.locate(Fault { offset, cause }))
    }

    pub(super) fn locate(&self, fault: Fault) -> Error {
        let before = &self.text[..fault.offset];
        let line = before.matches('\n').count() + 1;
        let column = before.chars().rev().take_while(|&it| it != '\n').count() + 1;
        refused!("line {line}, column {column}: {}", fault.cause)
    }

    /// Owns up to a reading that is likely, but not certain.
    pub(super) fn remark(&self, remark: &str) {
        self.remarks.borrow_mut().push(remark.into());
    }
}

/// The text, and whether its encoding is a guess.
fn decode(mut bytes: Vec<u8>) -> std::result::Result<(String, bool), &'static str> {
    let unmarked = match bytes[..] {
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => {
            return Err("this is a spreadsheet or an archive: save the grid as CSV");
        }
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => {
            return Err("this is UTF-32: save it as UTF-8");
        }
        [1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, ..] => UTF_16BE,
        _ => UTF_8,
    };
    let (encoding, mark_len) = Encoding::for_bom(&bytes).unwrap_or((unmarked, 0));
    bytes.drain(..mark_len);
    if encoding != UTF_8 {
        let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes);
        return Ok((text.ok_or("this is neither UTF-8 nor UTF-16 text")?.into_owned(), false));
    }
    Ok(match String::from_utf8(bytes) {
        Ok(text) => (text, false),
        Err(error) => (WINDOWS_1252.decode_without_bom_handling(error.as_bytes()).0.into(), true),
    })
}

/// Mends old Macs' lone returns, and drops the end mark of DOS and a doubled byte order mark.
fn end_lines_with_newlines(mut text: String) -> String {
    text.truncate(text.trim_end_matches('\x1a').len());
    text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
    let bytes = text.as_bytes();
    if memchr::memchr_iter(b'\r', bytes).any(|at| bytes.get(at + 1) != Some(&b'\n')) {
        return text.replace("\r\n", "\n").replace('\r', "\n");
    }
    text
}
