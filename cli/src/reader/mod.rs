//! The one reader, for matrices as people save them.
//!
//! A [`Document`] is decoded text. `lines` or `brackets` cuts it into a `Table` of fields, and
//! `outline` finds the grid in that. `squares` then reads the cells as numbers, while `matrix`
//! leaves them as text. Whatever can't be read in one way only is a `Fault` with its place.

mod brackets;
mod document;
mod headings;
mod lines;
mod matrix;
mod number;
mod outline;
mod plain;
mod record;
mod squares;
mod table;

use std::path::Path;

use clap::Args;

use crate::failure::Result;
pub use document::Document;
pub use matrix::{Matrix, matrix};
pub use number::number;
use record::Separator;
pub use squares::{Numbers, puzzle, square};

const MAX_BYTES: u64 = 1 << 30;
const MAX_CELLS: usize = 100_000_000;
const MAX_DEPTH: usize = 32;

#[derive(Args, Default)]
pub struct ReadArgs {
    /// What stands between the cells [default: found from the file]
    #[arg(long, value_name = "NAME", ignore_case = true, help_heading = "Reading")]
    separator: Option<Separator>,
    /// Ignore the first LINES lines of the file
    #[arg(long, value_name = "LINES", help_heading = "Reading")]
    skip: Option<usize>,
}

/// What is wrong, and at which byte of the text.
struct Fault {
    offset: usize,
    cause: String,
}

type Reading<T> = std::result::Result<T, Fault>;

/// An `Err` with a [`Fault`] whose cause is formatted.
macro_rules! fault {
    ($offset:expr, $($cause:tt)*) => {
        Err($crate::reader::Fault { offset: $offset, cause: format!($($cause)*) })
    };
}
use fault;

/// The whole numbers in a file, in reading order, however they are laid out.
pub fn list<T: TryFrom<i128>>(path: &Path) -> Result<Vec<T>> {
    let document = Document::open(path, &ReadArgs::default())?;
    matrix(&document, true)?.numbers().map_err(|fault| document.locate(fault))
}

/// A cell as a message quotes it.
fn excerpt(text: &str) -> String {
    const LENGTH: usize = 30;
    let start: String = text.chars().take(LENGTH).collect();
    format!("{start:?}{}", if start.len() < text.len() { " (shortened)" } else { "" })
}
