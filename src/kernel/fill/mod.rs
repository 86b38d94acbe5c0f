//! Writes rows of numbers in memory order.
//!
//! A [`Drawing`] describes each row as pieces, and a [`Canvas`] hands it a [`Pen`] to store them.

mod canvas;
mod format;
mod kept_row;
mod pen;
mod piece;
mod plain;
mod vectors;

pub(crate) use canvas::{Canvas, Drawing};
pub(crate) use format::CellType;
pub(crate) use kept_row::KeptRow;
pub(crate) use pen::{Pen, Writer};
pub(crate) use piece::Piece;
