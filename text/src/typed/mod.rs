//! A puzzle as a person types it into a grid, and then works on it.
//!
//! The puzzle is one thing and the attempts are another. The rules follow from the puzzle alone, so
//! no slip can change them.
//!
//! ```text
//! cells, numbers, sum ──► givens and rules ──► slips ──► sums
//!                                  attempts ───┘
//! ```

mod guess;
mod marking;
mod paste;
mod search;
mod slips;

pub use guess::Guess;
pub use marking::{Marking, Place, Typed, Typo};
pub use paste::{Paste, paste};
pub use slips::Slip;
