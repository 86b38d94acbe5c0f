//! What a paste into a grid of cells holds: a whole square, or part of a row or a column.

use crate::Result;
use crate::number::{are_thousands, unspaced};
use crate::read::{self, Document, Letters, Options};

/// The text for some cells.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Paste {
    /// How many rows it has.
    pub rows: usize,
    /// In reading order. A typo is kept, so that it can be marked in its cell.
    pub cells: Vec<String>,
    /// Readings that were likely but not certain.
    pub remarks: Vec<String>,
}

/// Reads a square, or else one row or column of at most `room` cells.
///
/// ```
/// let row = magicsq_text::typed::paste("8, 1 1/2, 6", 3)?;
/// assert_eq!((row.rows, row.cells), (1, vec!["8".into(), "1 1/2".into(), "6".into()]));
/// # Ok::<(), magicsq_text::Error>(())
/// ```
pub fn paste(text: &str, room: usize) -> Result<Paste> {
    let document = Document::new(text.into(), Options::default());
    let square = read::puzzle(&document, Letters::Blanks).map(|puzzle| {
        let spelled = puzzle.cells().map(|it| it.map(|it| it.to_string()).unwrap_or_default());
        let cells = Vec::from_iter(spelled);
        // A full grid is no puzzle, so it gets a square's remarks.
        let whole = Document::new(text.into(), Options::default());
        let is_full = !cells.iter().any(String::is_empty) && read::squares(&whole).is_ok();
        let remarks = if is_full { whole.take_remarks() } else { document.take_remarks() };
        Paste { rows: cells.len().isqrt(), cells, remarks }
    });
    match square {
        Ok(square) if square.rows > 1 => Ok(square),
        _ => as_written(text, room).map_or(square, Ok),
    }
}

/// The reader takes nothing but a sound square, so a strip or a square with typos is just cut up.
fn as_written(text: &str, room: usize) -> Option<Paste> {
    let text = text.replace("\r\n", "\n");
    let lines = Vec::from_iter(text.trim_end_matches(['\r', '\n']).split(['\r', '\n']));
    let is_cell = |text: &str| read::cell(text).is_ok();
    // `1 1/2`, `2,5` and `1,000` are meant as one number each, but `100 200 300` is a row.
    let is_whole = |line: &&str| {
        let line = line.trim();
        (is_cell(line) && unspaced(line) == line) || are_thousands(line)
    };
    let is_column = !text.contains('\t') && lines.iter().all(is_whole);
    let mut separators = ['\t', ';', '|', ',', ' '].into_iter();
    let separator = separators.find(|&it| !is_column && text.contains(it)).unwrap_or('\t');
    let rows = Vec::from_iter(lines.iter().map(|line| split(line, separator)));

    let (height, width, cells) = (rows.len(), rows[0].len(), rows.concat());
    let is_strip = height.min(width) == 1 && cells.len() <= room;
    let has_typos = height == width && height > 1 && !cells.iter().all(|cell| is_cell(cell));
    let fits = rows.iter().all(|row| row.len() == width) && (is_strip || has_typos);
    let cells = cells.into_iter().map(String::from).collect();
    fits.then_some(Paste { rows: height, cells, remarks: Vec::new() })
}

fn split(line: &str, separator: char) -> Vec<&str> {
    let line = line.trim_matches([' ', '|', '[', ']']);
    line.split(separator).map(str::trim).filter(|it| separator != ' ' || !it.is_empty()).collect()
}
