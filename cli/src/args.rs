//! Argument types that several subcommands share.

use std::fmt;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::str::FromStr;

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use magicsq::Orientation;

/// A file whose name is all digits is given as `./3`.
pub fn order_in(grid: &Path) -> Option<usize> {
    let digits =
        grid.to_str().filter(|it| !it.is_empty() && it.bytes().all(|it| it.is_ascii_digit()))?;
    Some(digits.parse().unwrap_or(usize::MAX))
}

/// A new seed, short enough to type again.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(0) % 1_000_000_000
}

/// Parses `ROW,COL` or `X,Y`.
pub fn pair<T: FromStr<Err: fmt::Display>>(text: &str) -> Result<(T, T), String> {
    two_numbers(text, &[','], "two numbers and a comma, such as 2,3")
}

pub fn two_numbers<T: FromStr<Err: fmt::Display>>(
    text: &str,
    separators: &[char],
    form: &str,
) -> Result<(T, T), String> {
    let (first, second) = text.split_once(separators).ok_or(format!("expected {form}"))?;
    let number = |part: &str| part.trim().parse().map_err(|why| format!("expected {form} ({why})"));
    Ok((number(first)?, number(second)?))
}

#[derive(Args)]
pub struct OrientationArgs {
    /// Swap rows and columns, before any flip
    #[arg(long, help_heading = "Orientation")]
    transpose: bool,
    /// Mirror top to bottom
    #[arg(long, help_heading = "Orientation")]
    flip_rows: bool,
    /// Mirror left to right
    #[arg(long, help_heading = "Orientation")]
    flip_cols: bool,
}

impl OrientationArgs {
    pub fn get(&self) -> Orientation {
        let mut orientation = Orientation::empty();
        orientation.set(Orientation::TRANSPOSE, self.transpose);
        orientation.set(Orientation::FLIP_ROWS, self.flip_rows);
        orientation.set(Orientation::FLIP_COLS, self.flip_cols);
        orientation
    }
}

/// Parses the name of one of `all`.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    described(all, name, |_| "")
}

/// As [`one_of`], with a line of help for each.
pub fn described<T: Copy + Send + Sync + 'static>(
    all: &'static [T],
    name: fn(T) -> &'static str,
    summary: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let value = |&it: &T| match summary(it) {
        "" => PossibleValue::new(name(it)),
        summary => PossibleValue::new(name(it)).help(summary),
    };
    PossibleValuesParser::new(all.iter().map(value)).try_map(move |word| {
        all.iter().copied().find(|&it| name(it).eq_ignore_ascii_case(&word)).ok_or("no such name")
    })
}
