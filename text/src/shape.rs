//! The size of a grid.

use std::fmt;
use std::str::FromStr;

/// `ROWSxCOLS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    /// The height.
    pub rows: u64,
    /// The width.
    pub cols: u64,
}

impl Shape {
    /// As many rows as columns.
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
        const EXPECTED: &str = "expected ROWSxCOLS, such as 4x6";
        let (rows, cols) = text.split_once(['x', 'X', '×']).ok_or(EXPECTED)?;
        let side = |side: &str| side.trim().parse().map_err(|why| format!("{EXPECTED} ({why})"));
        Ok(Self { rows: side(rows)?, cols: side(cols)? })
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}
