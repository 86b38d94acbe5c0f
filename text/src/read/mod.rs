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

use crate::Result;
use crate::words::excerpt;
pub use document::{Document, Options};
pub use matrix::{Matrix, matrix};
pub use number::number;
pub use plain::square as plain_square;
pub use record::Separator;
pub use squares::{Numbers, puzzle, square};

/// The most bytes that a document may have.
pub const MAX_BYTES: u64 = 1 << 30;
const MAX_CELLS: usize = 100_000_000;
const MAX_DEPTH: usize = 32;

/// What is wrong, and at which byte of the text.
struct Fault {
    offset: usize,
    cause: String,
}

type Reading<T> = std::result::Result<T, Fault>;

/// An `Err` with a [`Fault`] whose cause is formatted.
macro_rules! fault {
    ($offset:expr, $($cause:tt)*) => {
        Err($crate::read::Fault { offset: $offset, cause: format!($($cause)*) })
    };
}
use fault;

/// The whole numbers in a document, in reading order, however they are laid out.
pub fn list<T: TryFrom<i128>>(document: &Document) -> Result<Vec<T>> {
    matrix(document, true)?.numbers().map_err(|fault| document.locate(fault))
}
