//! The one reader, for grids as people save them.
//!
//! ```text
//!           lines, brackets         body          outline        cells
//! Document ────────────────► Table ──────► rows ─────────► grid ───────► numbers   (squares)
//!                              └──────────────────────────► grid ───────► text      (matrix)
//! ```
//!
//! One rule holds throughout: a line that could be a row is never dropped in silence. It is used,
//! or named in a refusal or a remark.

mod body;
mod brackets;
mod cells;
mod document;
mod finding;
mod latex;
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
pub use squares::{Letters, Puzzle, puzzle, puzzles, squares};
pub use token::{cell, number};
