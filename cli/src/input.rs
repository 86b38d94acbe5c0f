//! Files and standard input, handed to the reader.

use std::fs::File;
use std::io::{self, BufReader, IsTerminal, Read};
use std::path::Path;

use clap::Args;
use magicsq_text::read::{self, Document, MAX_BYTES, Numbers, Options, Separator};

use crate::args::one_of;
use crate::failure::{Result, note, refused};

#[derive(Args, Default)]
pub struct ReadArgs {
    /// What stands between the cells [default: found from the file]
    #[arg(long, value_name = "NAME", ignore_case = true, help_heading = "Reading")]
    #[arg(value_parser = one_of(Separator::ALL, Separator::name))]
    separator: Option<Separator>,
    /// Ignore the first LINES lines of the file
    #[arg(long, value_name = "LINES", help_heading = "Reading")]
    skip: Option<usize>,
}

/// A document, and the name that messages call it by.
pub struct Input {
    name: String,
    document: Document,
}

impl Input {
    pub fn open(path: &Path, args: &ReadArgs) -> Result<Self> {
        let is_stdin = path == Path::new("-");
        let name = if is_stdin { "standard input".into() } else { path.display().to_string() };
        let bytes = if is_stdin { read_stdin() } else { read_file(path) };
        let bytes = bytes.map_err(|error| refused!("cannot read {name}: {error}"))?;
        let options = Options { separator: args.separator, skip: args.skip.unwrap_or(0) };
        let document = Document::decode(bytes, options).map_err(|why| refused!("{name}: {why}"))?;
        Ok(Self { name, document })
    }

    /// Runs one of the readers, and passes on its remarks.
    pub fn read<'a, T>(
        &'a self,
        reader: impl FnOnce(&'a Document) -> magicsq_text::Result<T>,
    ) -> Result<T> {
        let result = reader(&self.document);
        for remark in self.document.take_remarks() {
            note(format_args!("{}: {remark}", self.name));
        }
        result.map_err(|why| refused!("{}: {why}", self.name))
    }
}

pub fn square(path: &Path, args: &ReadArgs) -> Result<Numbers> {
    // Only a real file can be read a second time, if the short cut declines it.
    let is_file = path != Path::new("-") && path.is_file();
    if is_file
        && args.separator.is_none()
        && args.skip.is_none()
        && let Ok(file) = File::open(path)
        && let Some(cells) = read::plain_square(BufReader::with_capacity(1 << 16, file))
    {
        return Ok(Numbers::Narrow(cells));
    }
    Input::open(path, args)?.read(read::square)
}

/// The whole numbers in a file, in reading order, however they are laid out.
pub fn list<T: TryFrom<i128>>(path: &Path) -> Result<Vec<T>> {
    Input::open(path, &ReadArgs::default())?.read(read::list)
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
