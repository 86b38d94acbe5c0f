//! Exact numbers: whole, decimal or fraction. No float is involved.
//!
//! The library works on integers. So a front end finds the [`Scale`] that makes all the numbers of
//! a problem whole, and that turns the results back into numbers in the style of the input.

pub(crate) mod doubts;
mod list;
mod parse;
mod scale;
mod thousands;

use std::cmp::Ordering;
use std::fmt;

use num_rational::Ratio;

pub use list::NumberList;
pub(crate) use parse::{Flaw, parse};
pub use scale::Scale;
pub(crate) use thousands::{are_thousands, proven_mark, unspaced};

/// What stands before the decimals. The other of the two may group thousands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecimalMark {
    /// `2.5` and `1,000`.
    Point,
    /// `2,5` and `1.000`.
    Comma,
}

impl DecimalMark {
    /// Both marks.
    pub const ALL: &[Self] = &[Self::Point, Self::Comma];

    /// The word that selects it.
    pub fn name(self) -> &'static str {
        ["point", "comma"][self as usize]
    }

    pub(crate) fn symbol(self) -> char {
        ['.', ','][self as usize]
    }
}

/// How a number is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// `3`, and `5/2` where that can't be.
    Whole,
    /// `2.5`, and `1/3` where the decimals would never end.
    Decimal {
        /// Zeros are added up to this many decimals.
        places: u8,
        /// What stands before them.
        mark: DecimalMark,
    },
    /// `5/2`.
    Fraction,
    /// `2 1/2`.
    Mixed,
}

/// A rational number, and how to write it. Numbers compare by their values alone.
#[derive(Clone, Copy, Debug)]
pub struct Number {
    value: Ratio<i128>,
    notation: Notation,
}

impl Number {
    /// `numerator / denominator`, in lowest terms.
    ///
    /// # Panics
    /// If the denominator is 0.
    pub fn new(numerator: i128, denominator: i128, notation: Notation) -> Self {
        let value =
            if denominator == 1 { numerator.into() } else { Ratio::new(numerator, denominator) };
        Self { value, notation }
    }

    /// It carries the sign.
    pub fn numerator(self) -> i128 {
        *self.value.numer()
    }

    /// At least 1.
    pub fn denominator(self) -> i128 {
        *self.value.denom()
    }

    /// How it is written.
    pub fn notation(self) -> Notation {
        self.notation
    }

    /// Its value, if that is whole.
    pub fn whole(self) -> Option<i128> {
        (self.denominator() == 1).then(|| self.numerator())
    }

    /// A JSON number or, since JSON has no fractions, a string such as `"2/3"`.
    pub fn to_json(self) -> serde_json::Value {
        let notation = match self.notation {
            Notation::Decimal { places, .. } => {
                Notation::Decimal { places, mark: DecimalMark::Point }
            }
            other => other,
        };
        let text = Self { notation, ..self }.to_string();
        text.parse().map_or(text.into(), serde_json::Value::Number)
    }

    /// The digits after the decimal mark, if they end.
    fn decimals(self) -> Option<String> {
        let denominator = self.denominator().unsigned_abs();
        let (mut rest, mut digits) = (self.numerator().unsigned_abs() % denominator, String::new());
        // They end, if at all, within as many places as the denominator has bits.
        for _ in 0..=denominator.ilog2() {
            if rest == 0 {
                return Some(digits);
            }
            rest = rest.checked_mul(10)?;
            digits.push(char::from(b'0' + (rest / denominator) as u8));
            rest %= denominator;
        }
        None
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.numerator() < 0 { "-" } else { "" };
        let [above, below] = [self.numerator(), self.denominator()].map(i128::unsigned_abs);
        let units = above / below;
        match self.notation {
            Notation::Decimal { places, mark } if places > 0 || below > 1 => {
                if let Some(decimals) = self.decimals() {
                    let (mark, places) = (mark.symbol(), usize::from(places));
                    return write!(f, "{sign}{units}{mark}{decimals:0<places$}");
                }
            }
            Notation::Mixed if units > 0 && below > 1 => {
                return write!(f, "{sign}{units} {}/{below}", above % below);
            }
            _ => {}
        }
        write!(f, "{}", self.value)
    }
}

macro_rules! from_integers {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Number {
            fn from(whole: $integer) -> Self {
                Self::new(whole.into(), 1, Notation::Whole)
            }
        }
    )*};
}
from_integers!(i32, i64, u64, i128);

impl PartialEq for Number {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl Eq for Number {}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Number {
    fn cmp(&self, other: &Self) -> Ordering {
        self.value.cmp(&other.value)
    }
}
