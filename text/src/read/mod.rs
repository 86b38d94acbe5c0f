//! The one reader, for grids as people save them.
//!
//! ```text
//!           lines, brackets        line, body       audit, outline        cells
//! Document ────────────────► Table ──────────► rows ──────────────► grid ──────► numbers  (squares)
//!                              └────────────────────────────────────► grid ──────► text     (matrix)
//! ```
//!
//! One rule holds throughout: a line that could be a row is never dropped in silence. It is used,
//! or named in a refusal or a remark. For squares, `audit` sees to that.

mod audit;
mod body;
mod brackets;
mod cells;
mod document;
mod finding;
mod latex;
mod line;
mod lines;
mod matrix;
mod outline;
mod plain;
mod record;
mod separator;
mod squares;
mod table;
mod token;

pub use document::{Document, Limit, MAX_BYTES, Options};
pub use matrix::{Matrix, list, matrix};
pub use plain::plain_square;
pub use separator::Separator;
pub use squares::{Puzzle, puzzle, puzzles, squares};
pub use token::{Letters, cell, number};
