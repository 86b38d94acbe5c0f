//! The reader gives the grid that was written, or a refusal that names the place, and never
//! another grid. `MAGICSQ_FUZZ_CASES` makes the seeded runs longer.

mod files;
mod forms;
mod properties;

use magicsq_text::number::Number;
use magicsq_text::read::{self, Document, Letters, Options};

use forms::Grid;

/// The grids in a text or why it is refused, and the remarks.
#[derive(Debug)]
struct Outcome {
    grids: Result<Vec<Grid>, String>,
    remarks: Vec<String>,
}

fn read_with(text: &str, is_puzzle: bool, options: Options) -> Outcome {
    let document = Document::new(text.into(), options);
    let grid = |cells: Vec<Option<Number>>| {
        let cells: Vec<_> = cells.iter().map(|it| it.map(|it| it.whole().unwrap_or(0))).collect();
        Grid { is_puzzle, rows: cells.chunks(cells.len().isqrt()).map(<[_]>::to_vec).collect() }
    };
    let grids = if is_puzzle {
        let puzzles = read::puzzles(&document, Letters::Typos);
        puzzles.map(|all| all.iter().map(|it| grid(it.cells().collect())).collect())
    } else {
        let squares = read::squares(&document);
        squares.map(|all| all.iter().map(|it| grid(it.numbers().map(Some).collect())).collect())
    };
    Outcome { grids: grids.map_err(|why| why.to_string()), remarks: document.take_remarks() }
}

fn read_grids(text: &str, is_puzzle: bool) -> Outcome {
    read_with(text, is_puzzle, Options::default())
}
