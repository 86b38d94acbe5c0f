//! The spiral that numbers the plane.

use magicsq::{Error, spiral};
use wasm_bindgen::prelude::*;

use crate::arrays::{Array, with_word, zeros};
use crate::failure::Result;

#[wasm_bindgen]
pub fn spiral_grid(layers: usize, out: &Array) -> Result<()> {
    with_word!(out, out.len() as u64, T => {
        let mut grid = zeros::<T>(out.len())?;
        spiral::fill(layers, &mut grid)?;
        out.put(&grid);
        Ok(())
    })
}

#[wasm_bindgen]
pub fn spiral_value(x: i64, y: i64) -> Result<u64> {
    Ok(spiral::value(x, y)?)
}

#[wasm_bindgen]
pub fn spiral_point(value: u64) -> Result<Vec<f64>> {
    let (x, y) = spiral::point(value)?;
    Ok(vec![x as f64, y as f64])
}

/// Writes x and y in turn.
#[wasm_bindgen]
pub fn spiral_run(first_value: u64, count: usize, out: &Array) -> Result<()> {
    let mut points = zeros(count)?;
    spiral::points(first_value, &mut points)?;
    out.put::<u64>(bytemuck::cast_slice(&points));
    Ok(())
}

#[wasm_bindgen]
pub fn spiral_values(xs: &Array, ys: &Array) -> Result<Vec<u64>> {
    let (xs, ys) = (xs.wholes(Error::Overflow)?, ys.wholes(Error::Overflow)?);
    let mut values = zeros(xs.len())?;
    spiral::values_of(&xs, &ys, &mut values)?;
    Ok(values)
}

#[wasm_bindgen]
pub fn spiral_points(values: &Array, xs: &Array, ys: &Array) -> Result<()> {
    let values = values.wholes(Error::ValueRange)?;
    let (mut across, mut down) = (zeros(values.len())?, zeros(values.len())?);
    spiral::points_of(&values, &mut across, &mut down)?;
    xs.put::<u64>(bytemuck::cast_slice(&across));
    ys.put::<u64>(bytemuck::cast_slice(&down));
    Ok(())
}
