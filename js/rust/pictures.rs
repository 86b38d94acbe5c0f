//! SVG pictures.

use magicsq_text::print::Cell;
use magicsq_text::{Shape, picture};
use wasm_bindgen::prelude::*;

use crate::failure::Result;
use crate::grids::GridSpec;

#[wasm_bindgen]
pub fn require_picture_room(cells: u64) -> Result<()> {
    Ok(picture::require_room(cells)?)
}

#[wasm_bindgen]
pub fn draw_square(grid: &GridSpec) -> Result<String> {
    picture::require_room((grid.rows() as u64).pow(2))?;
    Ok(picture::square(&Vec::from_iter(grid.cells()?.printable()))?)
}

/// `steps` has each cell's step, or −1.
#[wasm_bindgen]
pub fn draw_scan(title: &str, rows: u64, cols: u64, steps: &[i32]) -> String {
    let label = |&step: &i32| if step < 0 { Cell::Blank } else { Cell::Number(step.into()) };
    let mut offsets: Vec<_> =
        (0..steps.len() as u64).filter(|&at| steps[at as usize] >= 0).collect();
    offsets.sort_unstable_by_key(|&at| steps[at as usize]);
    picture::path(title, Shape { rows, cols }, &Vec::from_iter(steps.iter().map(label)), &offsets)
}
