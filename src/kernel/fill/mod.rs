//! Writes rows of numbers in memory order.
//!
//! A row of a square, of the spiral or of offsets is piecewise polynomial. A [`RowSource`] says
//! what the [`Piece`]s are, and an [`Output`] hands it a [`RowWriter`] that stores them, by
//! `vectors` or by `plain` loops. Order 5's first row is two straight pieces:
//!
//! ```text
//!   17 24 | 1 8 15        first 17, step 7, len 2;  first 1, step 7, len 3
//! ```

mod format;
mod kept_row;
mod output;
mod piece;
mod plain;
mod row_writer;
mod vectors;

pub(crate) use format::CellType;
pub(crate) use kept_row::KeptRow;
pub(crate) use output::{Output, RowSource};
pub(crate) use piece::Piece;
pub(crate) use row_writer::{RowWriter, Writer};
