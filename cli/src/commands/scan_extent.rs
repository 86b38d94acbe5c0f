//! What `magicsq scan` visits: a matrix or a box. A box is scanned as its layers, one below another.

use std::fmt;
use std::str::FromStr;

use magicsq::Error;
use magicsq_text::Shape;

use crate::failure::{Result, refused};

/// `[LAYERSx]ROWSxCOLS`.
#[derive(Clone, Copy)]
pub struct Extent {
    pub layers: Option<u64>,
    /// That of one layer.
    pub shape: Shape,
}

impl Extent {
    /// The matrix of all layers.
    pub fn stacked(self) -> Shape {
        Shape { rows: self.shape.rows.saturating_mul(self.layers.unwrap_or(1)), ..self.shape }
    }

    /// The row and the column, in that matrix, of `[LAYER,]ROW,COL`.
    pub fn cell(self, place: &[u64]) -> Result<(u64, u64)> {
        match (self.layers, place) {
            (None, &[row, col]) => Ok((row, col)),
            (None, _) => Err(refused!("a cell of a matrix is ROW,COL")),
            (Some(layers), &[layer, row, col]) if layer < layers && row < self.shape.rows => {
                Ok((layer * self.shape.rows + row, col))
            }
            (Some(_), [_, _, _]) => Err(Error::CellRange.into()),
            (Some(_), _) => Err(refused!("a cell of a box is LAYER,ROW,COL")),
        }
    }

    /// Undoes [`Extent::cell`].
    pub fn place(self, (row, col): (u64, u64)) -> Vec<u64> {
        match self.layers {
            None => vec![row, col],
            Some(_) => vec![row / self.shape.rows, row % self.shape.rows, col],
        }
    }
}

impl From<Shape> for Extent {
    fn from(shape: Shape) -> Self {
        Self { layers: None, shape }
    }
}

impl FromStr for Extent {
    type Err = String;

    fn from_str(text: &str) -> std::result::Result<Self, String> {
        let as_box = text.split_once(['x', 'X', '×']).and_then(|(layers, shape)| {
            Some(Self { layers: Some(layers.trim().parse().ok()?), shape: shape.parse().ok()? })
        });
        as_box.map_or_else(|| text.parse::<Shape>().map(Self::from), Ok)
    }
}

impl fmt::Display for Extent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.layers {
            None => write!(f, "a matrix of {}", self.shape),
            Some(layers) => write!(f, "a box of {layers}x{}", self.shape),
        }
    }
}

/// `[LAYER,]ROW,COL`.
#[derive(Clone)]
pub struct Place(pub Vec<u64>);

impl FromStr for Place {
    type Err = String;

    fn from_str(text: &str) -> std::result::Result<Self, String> {
        const EXPECTED: &str = "expected two numbers and a comma, such as 2,3, or three for a box";
        let number = |part: &str| part.trim().parse().map_err(|why| format!("{EXPECTED} ({why})"));
        let numbers: Vec<u64> =
            text.split(',').map(number).collect::<std::result::Result<_, _>>()?;
        if matches!(numbers.len(), 2 | 3) { Ok(Self(numbers)) } else { Err(EXPECTED.into()) }
    }
}
