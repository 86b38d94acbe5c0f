//! The one reader, for grids as people save them.
//!
//! ```text
//!           lines, brackets         body          outline        cells
//! Document ────────────────► Table ──────► rows ─────────► grid ───────► numbers   (squares)
//!                              └───────────────────────────────────────► text      (matrix)
//! ```
//!
//! One rule holds throughout: a line that could be a row is never dropped in silence. It is used,
//! or named in a refusal or a remark.

mod body;
mod brackets;
mod cells;
mod document;
mod latex;
mod lines;
mod matrix;
mod outline;
mod plain;
mod record;
mod squares;
mod table;
mod tally;
mod token;

pub use document::{Document, Options};
pub use matrix::{Matrix, list, matrix};
pub use plain::plain_square;
pub use record::Separator;
pub use squares::{Letters, Puzzle, puzzle, puzzles, squares};
pub use tally::{Limit, Tally};
pub use token::{cell, number};

/// The most bytes that a document may have.
pub const MAX_BYTES: u64 = 1 << 30;

/// A fault or a remark, and the byte of the text that it is about.
#[derive(Clone)]
struct Finding {
    offset: usize,
    text: String,
    /// What to do about it with an option of the command.
    advice: &'static str,
}

impl Finding {
    fn advise(self, advice: &'static str) -> Self {
        Self { advice, ..self }
    }
}

type Reading<T> = Result<T, Finding>;

/// A [`Finding`] with a formatted text.
macro_rules! finding {
    ($offset:expr, $($text:tt)*) => {
        $crate::read::Finding { offset: $offset, text: format!($($text)*), advice: "" }
    };
}
use finding;
