//! The positions that a scan visits.

use magicsq::Error;
use wasm_bindgen::prelude::*;

use crate::arrays::{Array, with_word, zeros};
use crate::failure::{Failure, Result};
use crate::traversal::{TraversalSpec, size};

#[wasm_bindgen]
pub fn scan_length(spec: &TraversalSpec) -> Result<u64> {
    Ok(spec.traversal(1)?.steps())
}

#[wasm_bindgen]
pub fn scan_offsets(spec: &TraversalSpec, first_step: u64, out: &Array) -> Result<()> {
    let traversal = spec.traversal(1)?;
    with_word!(out, spec.largest(spec.rows() * spec.cols(), out), T => {
        out.fill_rows::<T>(1, |done, window| traversal.offsets(first_step + done, window))
    })
}

#[wasm_bindgen]
pub fn volume_offsets(spec: &TraversalSpec, layers: usize, out: &Array) -> Result<()> {
    let scan = spec.scan_of((spec.rows(), spec.cols()))?;
    let message = "a box takes the raster, snake, morton or hilbert scan";
    scan.volume_offsets::<i32>(0, &mut []).map_err(|error| Failure::new(error, message.into()))?;
    with_word!(out, out.len().saturating_sub(1) as u64, T => {
        let mut offsets = zeros::<T>(out.len())?;
        scan.volume_offsets(layers, &mut offsets)?;
        out.put(&offsets);
    });
    Ok(())
}

#[wasm_bindgen]
pub fn scan_step_matrix(spec: &TraversalSpec, out: &Array) -> Result<()> {
    let (cols, traversal) = (size(spec.cols())?, spec.traversal(1)?);
    with_word!(out, spec.largest(traversal.steps(), out), T => {
        out.fill_grid::<T>(cols, |row, tile| traversal.fill_steps(row, 0, tile))
    })
}

/// A row and a column, or nothing for a step that has no cell.
#[wasm_bindgen]
pub fn scan_cell(spec: &TraversalSpec, step: u64) -> Result<Option<Vec<u64>>> {
    Ok(spec.traversal(1)?.cell(step)?.map(|(row, col)| vec![row, col]))
}

#[wasm_bindgen]
pub fn scan_step(spec: &TraversalSpec, row: u64, col: u64) -> Result<Option<u64>> {
    Ok(spec.traversal(1)?.step(row, col)?)
}

#[wasm_bindgen]
pub fn scan_cells(spec: &TraversalSpec, steps: &Array, rows: &Array, cols: &Array) -> Result<()> {
    let steps = steps.wholes(Error::StepRange)?;
    let (mut down, mut across) = (zeros(steps.len())?, zeros(steps.len())?);
    spec.traversal(1)?.cells_of(&steps, &mut down, &mut across)?;
    rows.put(&down);
    cols.put(&across);
    Ok(())
}

#[wasm_bindgen]
pub fn scan_steps(spec: &TraversalSpec, rows: &Array, cols: &Array, out: &Array) -> Result<()> {
    let (rows, cols) = (rows.wholes(Error::CellRange)?, cols.wholes(Error::CellRange)?);
    let mut steps = zeros(rows.len())?;
    spec.traversal(1)?.steps_of(&rows, &cols, &mut steps)?;
    out.put(&steps);
    Ok(())
}
