//! Files and standard input, handed to the reader.

use std::fs::File;
use std::io::{self, BufReader, IsTerminal, Read, Seek};
use std::path::Path;

use clap::Args;
use magicsq_text::Square;
use magicsq_text::number::{DecimalMark, Number};
use magicsq_text::read::{self, Document, Letters, Limit, MAX_BYTES, Options, Puzzle, Separator};

use crate::args::one_of;
use crate::failure::{Result, note, refused};
use crate::tally::Tally;

const CHUNK: usize = 1 << 16;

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

/// How to read a square of numbers.
#[derive(Args)]
pub struct GridArgs {
    #[command(flatten)]
    read: ReadArgs,
    /// What stands before decimals. The other may group thousands [default: found from the file]
    #[arg(long, value_name = "NAME", ignore_case = true, help_heading = "Reading")]
    #[arg(value_parser = one_of(DecimalMark::ALL, DecimalMark::name))]
    decimal_mark: Option<DecimalMark>,
    /// Leave out the file's last row and column, which hold totals
    #[arg(long, help_heading = "Reading")]
    totals: bool,
}

impl ReadArgs {
    fn options(&self) -> Options {
        let skip = self.skip.unwrap_or(0);
        Options { separator: self.separator, skip, advises: true, ..Options::default() }
    }
}

impl GridArgs {
    fn options(&self) -> Options {
        Options { decimal_mark: self.decimal_mark, has_totals: self.totals, ..self.read.options() }
    }
}

/// A document, and the name that messages call it by.
pub struct Input {
    name: String,
    document: Document,
}

impl Input {
    pub fn open(path: &Path, args: &ReadArgs) -> Result<Self> {
        Self::load(path, args.options(), Limit::GRID)
    }

    fn load(path: &Path, options: Options, limit: Limit) -> Result<Self> {
        let is_stdin = path == Path::new("-");
        let name = if is_stdin { "standard input".into() } else { path.display().to_string() };
        let bytes = if is_stdin { read_stdin(limit) } else { read_file(path, limit) };
        let bytes = bytes.map_err(|error| refused!("cannot read {name}: {error}"))?;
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

pub fn squares(path: &Path, args: &GridArgs) -> Result<Vec<Square>> {
    // Only a real file can be read a second time, if the short cut declines it.
    let is_file = path != Path::new("-") && path.is_file();
    if is_file
        && args.read.separator.is_none()
        && args.read.skip.is_none()
        && !args.totals
        && let Ok(file) = File::open(path)
        && let Some(square) = read::plain_square(BufReader::with_capacity(CHUNK, file))
    {
        return Ok(vec![square]);
    }
    Input::load(path, args.options(), Limit::GRID)?.read(read::squares)
}

pub fn puzzles(path: &Path, args: &GridArgs, letters: Letters) -> Result<Vec<Puzzle>> {
    Input::load(path, args.options(), Limit::SEARCH)?.read(|it| read::puzzles(it, letters))
}

/// The numbers for a search, however they are laid out.
pub fn numbers(path: &Path, args: &GridArgs) -> Result<Vec<Number>> {
    let options = Options { decimal_mark: args.decimal_mark, ..ReadArgs::default().options() };
    Input::load(path, options, Limit::SEARCH)?.read(|it| read::list(it, Some))
}

fn read_stdin(limit: Limit) -> io::Result<Vec<u8>> {
    if io::stdin().is_terminal() {
        note("type or paste the rows, then press Ctrl-D");
    }
    read_stream(io::stdin().lock(), limit)
}

fn read_file(path: &Path, limit: Limit) -> io::Result<Vec<u8>> {
    let mut file = File::open(path)?;
    let metadata = file.metadata()?;
    if !metadata.is_file() {
        return read_stream(file, limit);
    }
    require_size(metadata.len())?;
    if metadata.len() > limit.cells as u64 {
        tally(&mut file, limit, |_| {})?;
        file.rewind()?;
    }
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(metadata.len() as usize)?;
    require_size(file.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64)?;
    Ok(bytes)
}

fn read_stream(source: impl Read, limit: Limit) -> io::Result<Vec<u8>> {
    // Out of memory, it reads on, since a limit would be the better reason to give.
    let mut bytes = Some(Vec::new());
    tally(source, limit, |chunk| {
        bytes.take_if(|bytes| bytes.try_reserve(chunk.len()).is_err());
        bytes.iter_mut().for_each(|bytes| bytes.extend_from_slice(chunk));
    })?;
    bytes.ok_or(io::ErrorKind::OutOfMemory.into())
}

/// Hands on all of `source`, a chunk at a time, unless it passes a limit.
fn tally(mut source: impl Read, limit: Limit, mut keep: impl FnMut(&[u8])) -> io::Result<()> {
    let (mut tally, mut chunk, mut size) = (Tally::default(), Vec::with_capacity(CHUNK), 0);
    loop {
        chunk.clear();
        size += source.by_ref().take(CHUNK as u64).read_to_end(&mut chunk)? as u64;
        require_size(size)?;
        tally.add(&chunk, limit)?;
        keep(&chunk);
        // Asking again would make a terminal wait for a second Ctrl-D.
        if chunk.len() < CHUNK {
            return Ok(());
        }
    }
}

fn require_size(bytes: u64) -> io::Result<()> {
    if bytes > MAX_BYTES {
        return Err(io::Error::other(format!("it is larger than {} GiB", MAX_BYTES >> 30)));
    }
    Ok(())
}
