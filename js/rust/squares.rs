//! Squares, their tiles and their maps.

use magicsq::{Error, Orientation, Square};
use wasm_bindgen::prelude::*;

use crate::arrays::{Array, with_word, zeros};
use crate::failure::Result;
use crate::names::named;

#[wasm_bindgen]
extern "C" {
    /// Which square is meant.
    pub type SquareSpec;
    #[wasm_bindgen(method, getter)]
    fn order(this: &SquareSpec) -> u64;
    #[wasm_bindgen(method, getter)]
    fn method(this: &SquareSpec) -> String;
    #[wasm_bindgen(method, getter)]
    fn orientation(this: &SquareSpec) -> u8;
}

impl SquareSpec {
    fn square(&self) -> Result<Square> {
        let square = Square::new(named(&self.method())?, self.order())?;
        Ok(square.oriented(Orientation::from_bits_truncate(self.orientation())))
    }
}

/// Refuses a tile before room is made for it.
#[wasm_bindgen]
pub fn require_tile(spec: &SquareSpec, end_row: u64, end_col: u64) -> Result<()> {
    let order = spec.square()?.order();
    if end_row.max(end_col) > order { Err(Error::TileRange.into()) } else { Ok(()) }
}

#[wasm_bindgen]
pub fn square_tile(spec: &SquareSpec, row: u64, col: u64, cols: usize, out: &Array) -> Result<()> {
    let square = spec.square()?;
    with_word!(out, square.order().pow(2), T => {
        out.fill_grid::<T>(cols, |down, tile| square.fill_tile(row + down, col, tile))
    })
}

#[wasm_bindgen]
pub fn square_value(spec: &SquareSpec, row: u64, col: u64) -> Result<u64> {
    Ok(spec.square()?.value(row, col)?)
}

#[wasm_bindgen]
pub fn square_cell(spec: &SquareSpec, value: u64) -> Result<Vec<f64>> {
    let (row, col) = spec.square()?.cell(value)?;
    Ok(vec![row as f64, col as f64])
}

#[wasm_bindgen]
pub fn square_values(spec: &SquareSpec, rows: &Array, cols: &Array, out: &Array) -> Result<()> {
    let (rows, cols) = (rows.wholes(Error::CellRange)?, cols.wholes(Error::CellRange)?);
    let mut values = zeros(rows.len())?;
    spec.square()?.values_of(&rows, &cols, &mut values)?;
    out.put(&values);
    Ok(())
}

#[wasm_bindgen]
pub fn square_cells(spec: &SquareSpec, values: &Array, rows: &Array, cols: &Array) -> Result<()> {
    let values = values.wholes(Error::ValueRange)?;
    let (mut down, mut across) = (zeros(values.len())?, zeros(values.len())?);
    spec.square()?.cells_of(&values, &mut down, &mut across)?;
    rows.put(&down);
    cols.put(&across);
    Ok(())
}

#[wasm_bindgen]
pub fn constant(order: u64) -> Result<i128> {
    Ok(magicsq::magic_constant(order)?)
}
