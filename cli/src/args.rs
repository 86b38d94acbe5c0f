//! Argument types that several subcommands share.

use std::fmt;
use std::path::Path;
use std::str::FromStr;

use clap::Args;
use magicsq::Orientation;

/// `ROWSxCOLS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub rows: u64,
    pub cols: u64,
}

impl Shape {
    pub fn square(side: u64) -> Self {
        Self { rows: side, cols: side }
    }

    /// Saturates, so that it can be held against any limit.
    pub fn cells(self) -> u64 {
        self.rows.saturating_mul(self.cols)
    }
}

impl FromStr for Shape {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (rows, cols) = two_numbers(text, &['x', 'X', '×'], "ROWSxCOLS, such as 4x6")?;
        Ok(Self { rows, cols })
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}

/// A file whose name is all digits is given as `./3`.
pub fn order_in(grid: &Path) -> Option<usize> {
    let digits =
        grid.to_str().filter(|it| !it.is_empty() && it.bytes().all(|it| it.is_ascii_digit()))?;
    Some(digits.parse().unwrap_or(usize::MAX))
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

/// The word that selects `value` on the command line.
pub fn name_of(value: &impl clap::ValueEnum) -> String {
    value.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}
