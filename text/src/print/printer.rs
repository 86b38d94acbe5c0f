//! Streams cells as text, in constant memory.

use std::io::{Result, Write};

use unicode_width::UnicodeWidthStr;

use super::{Cell, Layout, decimal};
use crate::Shape;

/// How many cells to make at a time. They and their text stay in the cache.
pub const RUN: usize = 4096;
const BYTES_PER_WRITE: usize = 1 << 16;

/// Cuts `0..len` into runs, as `(start, len)`.
pub fn runs(len: u64) -> impl Iterator<Item = (u64, usize)> {
    (0..len).step_by(RUN).map(move |start| (start, (len - start).min(RUN as u64) as usize))
}

/// Takes cells in reading order, for one grid or for several of one shape.
pub struct Printer<'a> {
    out: &'a mut dyn Write,
    layout: Layout,
    shape: Shape,
    text: Vec<u8>,
    /// The rows that are complete, in all grids, and the cells after them.
    rows_done: u64,
    col: u64,
    progress: Option<Box<dyn FnMut(f64)>>,
}

impl<'a> Printer<'a> {
    /// Nothing is written until there are cells.
    pub fn new(out: &'a mut dyn Write, layout: Layout, shape: Shape) -> Self {
        Self { out, layout, shape, text: Vec::new(), rows_done: 0, col: 0, progress: None }
    }

    /// Tells `progress`, now and then, what share of the one grid is written.
    pub fn with_progress(self, progress: impl FnMut(f64) + 'static) -> Self {
        Self { progress: Some(Box::new(progress)), ..self }
    }

    /// Prints the next cells.
    pub fn cells<'c>(&mut self, cells: impl IntoIterator<Item = Cell<'c>>) -> Result<()> {
        let mut digits = itoa::Buffer::new();
        for cell in cells {
            self.punctuate();
            let text = cell.spell(self.layout.format, &mut digits);
            if self.layout.width > 0 {
                let width = if matches!(cell, Cell::Text(_)) { text.width() } else { text.len() };
                self.pad(width);
            }
            if matches!(cell, Cell::Given(_)) && !self.layout.given.is_plain() {
                write!(self.text, "{0}{text}{0:#}", self.layout.given)?;
            } else {
                self.push(&text);
            }
            self.advance(1)?;
        }
        Ok(())
    }

    /// The fast way to print plain numbers.
    pub fn numbers(&mut self, mut numbers: &[u64]) -> Result<()> {
        while !numbers.is_empty() {
            let len = (self.shape.cols - self.col).min(numbers.len().min(RUN) as u64);
            let (run, rest) = numbers.split_at(len as usize);
            self.punctuate();
            decimal::push_all(&mut self.text, run, self.layout.width, self.layout.between_cells);
            self.advance(len)?;
            numbers = rest;
        }
        Ok(())
    }

    /// Lets the reader see all that has been printed.
    pub fn flush(&mut self) -> Result<()> {
        self.write()?;
        self.out.flush()
    }

    /// Closes the last grid.
    pub fn finish(mut self) -> Result<()> {
        self.push(if self.rows_done == 0 { self.layout.empty } else { self.layout.close });
        self.write()
    }

    /// Writes what goes before the next cell.
    fn punctuate(&mut self) {
        self.push(match (self.rows_done, self.col) {
            (0, 0) => self.layout.open,
            (rows, 0) if rows % self.shape.rows == 0 => self.layout.between_grids,
            (_, 0) => self.layout.between_rows,
            _ => self.layout.between_cells,
        });
    }

    fn pad(&mut self, cell_width: usize) {
        self.text.resize(self.text.len() + self.layout.width.saturating_sub(cell_width), b' ');
    }

    fn push(&mut self, text: &str) {
        self.text.extend_from_slice(text.as_bytes());
    }

    fn advance(&mut self, cells: u64) -> Result<()> {
        self.col += cells;
        if self.col == self.shape.cols {
            self.push(self.layout.after_row);
            (self.rows_done, self.col) = (self.rows_done + 1, 0);
        }
        if self.text.len() < BYTES_PER_WRITE { Ok(()) } else { self.write() }
    }

    fn write(&mut self) -> Result<()> {
        self.out.write_all(&self.text)?;
        self.text.clear();
        if let Some(progress) = &mut self.progress {
            let rows = self.rows_done as f64 + self.col as f64 / self.shape.cols as f64;
            progress(rows / self.shape.rows as f64);
        }
        Ok(())
    }
}
