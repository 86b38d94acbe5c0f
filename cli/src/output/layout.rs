//! The punctuation of each text format.

use super::Format;

/// What is being printed, which decides how deeply JSON nests it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Number,
    Sequence,
    Grid,
    Grids,
}

#[derive(Clone, Copy, Default)]
pub struct Layout {
    /// Cells are right-aligned in at least this many columns.
    pub width: usize,
    pub open: &'static str,
    pub between_cells: &'static str,
    pub after_row: &'static str,
    pub between_rows: &'static str,
    pub between_grids: &'static str,
    pub close: &'static str,
    /// The whole output when there is no cell.
    pub empty: &'static str,
}

impl Layout {
    /// Pictures have no layout, and each legacy program has its own.
    pub(super) fn new(format: Format, form: Form, width: usize) -> Option<Self> {
        let between_grids = if form == Form::Grids { "\n" } else { "" };
        let lines = Self { after_row: "\n", between_grids, ..Self::default() };
        match format {
            Format::Table => Some(Self { width, between_cells: "  ", ..lines }),
            Format::Plain => Some(Self { between_cells: " ", ..lines }),
            Format::Csv => Some(Self { between_cells: ",", ..lines }),
            Format::Json => Some(Self::json(form)),
            Format::Svg | Format::Legacy => None,
        }
    }

    fn json(form: Form) -> Self {
        let [open, between_rows, between_grids, close] = match form {
            Form::Number => ["", "", "", "\n"],
            Form::Sequence => ["[", ", ", ", ", "]\n"],
            Form::Grid => ["[\n  [", "],\n  [", "],\n  [", "]\n]\n"],
            Form::Grids => ["[\n  [[", "], [", "]],\n  [[", "]]\n]\n"],
        };
        let list = Self { between_cells: ", ", empty: "[]\n", ..Self::default() };
        Self { open, between_rows, between_grids, close, ..list }
    }

    /// `%6d` for odd orders and `%5d` for even ones, even where the numbers then touch.
    pub fn legacy_square(order: u64) -> Self {
        Self { width: if order % 2 == 1 { 6 } else { 5 }, ..Self::legacy("", "\n") }
    }

    pub fn legacy(between_cells: &'static str, after_row: &'static str) -> Self {
        Self { between_cells, after_row, ..Self::default() }
    }
}
