//! Grids and numbers as people write them: read from text, printed as tables and drawn as pictures.
//!
//! Everything here goes from strings to strings. It opens no file and starts no thread, so the
//! command and the web page share it.

mod error;
pub mod number;
pub mod picture;
pub mod print;
pub mod question;
pub mod read;
mod shape;
pub mod sheet;
mod square;
pub mod sums;
pub mod typed;
pub mod verdict;
pub mod wiring;
pub mod words;
pub mod working;

pub use error::{Error, Result};
pub use shape::Shape;
pub use square::Square;
