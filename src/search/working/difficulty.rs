//! The levels.

use std::ops::RangeInclusive;

use crate::names::named_enum;

named_enum! {
    /// How hard a puzzle is: the rules of its level solve it, and those of the level below don't.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    #[non_exhaustive]
    pub enum Difficulty {
        /// Subtraction, on lines with one blank.
        Easy = ("easy", "Subtraction, on lines with one blank"),
        /// Striking out: a blank keeps only the unused numbers that fit some way of completing each
        /// of its lines with at most three blanks.
        Medium = ("medium", "Striking out the numbers that a blank's lines don't allow"),
        /// Trying one number at a time until it fails.
        Hard = ("hard", "Trying one number at a time until it fails"),
    }
}

impl Difficulty {
    /// The orders that have puzzles of this level.
    pub const fn orders(self) -> RangeInclusive<usize> {
        match self {
            Self::Easy | Self::Medium => 3..=8,
            Self::Hard => 4..=6,
        }
    }
}
