//! The punctuation of each text format.

use anstyle::Style;

use super::Format;

/// What is being printed, which decides how deeply JSON nests it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// One number.
    Number,
    /// One list.
    Sequence,
    /// A list of rows.
    Grid,
    /// A list of grids.
    Grids,
}

/// How cells are spelled, and what stands round them.
#[derive(Clone, Copy, Default)]
pub struct Layout {
    pub(super) format: Format,
    pub(super) given: Style,
    /// Cells are right-aligned in at least this many columns.
    pub(super) width: usize,
    pub(super) open: &'static str,
    pub(super) between_cells: &'static str,
    pub(super) after_row: &'static str,
    pub(super) between_rows: &'static str,
    pub(super) between_grids: &'static str,
    pub(super) close: &'static str,
    /// The whole output when there is no cell.
    pub(super) empty: &'static str,
}

impl Layout {
    /// Pictures have no layout, and each legacy program has its own.
    pub fn new(format: Format, form: Form, width: usize) -> Option<Self> {
        let between_grids = if form == Form::Grids { "\n" } else { "" };
        let lines = Self { format, after_row: "\n", between_grids, ..Self::default() };
        match format {
            Format::Table => Some(Self { width, between_cells: "  ", ..lines }),
            Format::Plain => Some(Self { between_cells: " ", ..lines }),
            Format::Csv => Some(Self { between_cells: ",", ..lines }),
            Format::Json => Some(Self::json(form)),
            Format::Svg | Format::Legacy | Format::Pdf => None,
        }
    }

    /// Shows a puzzle's givens in a terminal's colours.
    pub fn with_givens_in(self, given: Style) -> Self {
        Self { given, ..self }
    }

    fn json(form: Form) -> Self {
        let [open, between_rows, between_grids, close] = match form {
            Form::Number => ["", "", "", "\n"],
            Form::Sequence => ["[", ", ", ", ", "]\n"],
            Form::Grid => ["[\n  [", "],\n  [", "],\n  [", "]\n]\n"],
            Form::Grids => ["[\n  [[", "], [", "]],\n  [[", "]]\n]\n"],
        };
        let list =
            Self { format: Format::Json, between_cells: ", ", empty: "[]\n", ..Self::default() };
        Self { open, between_rows, between_grids, close, ..list }
    }

    /// `%6d` for odd orders and `%5d` for even ones, even where the numbers then touch.
    pub fn legacy_square(order: u64) -> Self {
        Self { width: if order % 2 == 1 { 6 } else { 5 }, ..Self::legacy("", "\n") }
    }

    /// Cells with no padding, as a legacy program prints them.
    pub fn legacy(between_cells: &'static str, after_row: &'static str) -> Self {
        Self { format: Format::Legacy, between_cells, after_row, ..Self::default() }
    }
}
