//! A file as text, whatever its encoding, and the way from an offset back to a line and column.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{Fault, MAX_BYTES, ReadArgs, Separator};
use crate::failure::{Failure, Result, note, refused};

pub struct Document {
    name: String,
    /// Lines end in `\n` or `\r\n`. There is no other control character but tab and form feed.
    pub(super) text: String,
    /// Where the text starts, after any lines that the user had skipped.
    pub(super) start: usize,
    pub(super) separator: Option<Separator>,
    pub(super) is_encoding_guessed: bool,
}

impl Document {
    pub fn open(path: &Path, args: &ReadArgs) -> Result<Self> {
        let is_stdin = path == Path::new("-");
        let name = if is_stdin { "standard input".into() } else { path.display().to_string() };
        let bytes = if is_stdin { read_stdin() } else { read_file(path) };
        let bytes = bytes.map_err(|error| refused!("cannot read {name}: {error}"))?;
        let (text, is_encoding_guessed) =
            decode(bytes).map_err(|cause| refused!("{name}: {cause}"))?;
        let text = end_lines_with_newlines(text);
        let start = text.split_inclusive('\n').take(args.skip.unwrap_or(0)).map(str::len).sum();
        Ok(Self { name, text, start, separator: args.separator, is_encoding_guessed })
    }

    /// Refuses binary data, and anything that could steer a terminal.
    pub(super) fn require_text(&self) -> Result<()> {
        let is_stray = |byte: &u8| byte.is_ascii_control() && !byte.is_ascii_whitespace();
        let Some(offset) = self.text.as_bytes().iter().position(is_stray) else { return Ok(()) };
        let code = self.text.as_bytes()[offset];
        let cause = format!("control character {code:#04x}: this is not a plain text file");
        Err(self.locate(Fault { offset, cause }))
    }

    pub(super) fn locate(&self, fault: Fault) -> Failure {
        let before = &self.text[..fault.offset];
        let line = before.matches('\n').count() + 1;
        let column = before.chars().rev().take_while(|&it| it != '\n').count() + 1;
        refused!("{}: line {line}, column {column}: {}", self.name, fault.cause)
    }

    /// Owns up to a reading that is likely, but not certain.
    pub(super) fn remark(&self, remark: &str) {
        note(format_args!("{}: {remark}", self.name));
    }
}

fn read_stdin() -> io::Result<Vec<u8>> {
    if io::stdin().is_terminal() {
        note("type or paste the rows, then press Ctrl-D");
    }
    read(io::stdin().lock(), 0)
}

fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    read(file, size)
}

fn read(source: impl Read, expected_size: u64) -> io::Result<Vec<u8>> {
    let too_large = || io::Error::other(format!("it is larger than {} GiB", MAX_BYTES >> 30));
    if expected_size > MAX_BYTES {
        return Err(too_large());
    }
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(expected_size as usize)?;
    source.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_BYTES { Err(too_large()) } else { Ok(bytes) }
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
