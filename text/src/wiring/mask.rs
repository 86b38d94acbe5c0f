//! A grid of 0 and 1.

use crate::Shape;
use crate::error::{Result, refused};
use crate::print::Cell;
use crate::read::{self, Document};
use crate::words::{excerpt, place};

/// Which cells of a matrix take a step.
#[derive(Clone, Debug)]
pub struct Mask {
    shape: Shape,
    cells: Vec<u8>,
}

impl Mask {
    /// Reads a matrix of 0 and 1, or of true and false. A row may be one word, such as `0110`.
    pub fn read(document: &Document) -> Result<Self> {
        let matrix = read::matrix(document, false)?;
        let Shape { rows, cols } = matrix.shape;
        let texts = (0..matrix.len()).map(|offset| match matrix.get(offset) {
            Cell::Text(text) => text,
            _ => "".into(),
        });
        let is_row =
            |text: &str| text.len() > 1 && text.bytes().all(|it| matches!(it, b'0' | b'1'));
        let width = texts.clone().next().filter(|first| cols == 1 && is_row(first));
        let width = width.map(|first| first.len());

        let mut cells = Vec::new();
        for (offset, text) in texts.enumerate() {
            let cause = match (width, bit(&text)) {
                (Some(width), _) if text.len() == width && is_row(&text) => {
                    cells.extend(text.bytes().map(|digit| digit - b'0'));
                    continue;
                }
                (None, Some(bit)) => {
                    cells.push(bit);
                    continue;
                }
                (Some(width), _) => format!("is not a row of {width} digits, each 0 or 1"),
                (None, None) if text.is_empty() => "is empty: write 0 or 1".into(),
                (None, None) => "is not 0 or 1".into(),
            };
            let place = place(offset / cols as usize, offset % cols as usize);
            return Err(refused!("{} {place} {cause}", excerpt(&text)));
        }
        Ok(Self { shape: Shape { rows, cols: cells.len() as u64 / rows }, cells })
    }

    /// The rows and columns that the text has.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// A byte for each cell, if the mask has the matrix's shape.
    pub fn cells(&self, matrix: Shape) -> Result<&[u8]> {
        if matrix != self.shape {
            let error = refused!("the mask is {}, but the matrix is {matrix}", self.shape);
            return Err(error.because(magicsq::Error::MaskSize));
        }
        Ok(&self.cells)
    }
}

fn bit(text: &str) -> Option<u8> {
    let word = ["false", "true"].iter().position(|word| text.trim().eq_ignore_ascii_case(word));
    word.or_else(|| read::number(text).ok()).filter(|&bit| bit <= 1).map(|bit| bit as u8)
}
