//! The positions that a scan visits.

use magicsq::Error;
use wasm_bindgen::prelude::*;

use crate::arrays::{Array, with_word, zeros};
use crate::failure::Result;
use crate::route::{Route, RouteSpec, size};

/// No cell or no step, which a signed array shows as −1.
const NONE: u64 = u64::MAX;

/// Evaluates `$body` with `$scan` as a `Scan` or a `BlockScan`, which have the same methods.
macro_rules! with_positions {
    ($spec:expr, $scan:ident => $body:expr) => {
        match $spec.route(1)? {
            Route::Whole($scan) => $body,
            Route::Blocks(plan) => {
                let $scan = plan.on($spec.rows(), $spec.cols())?;
                $body
            }
        }
    };
}

#[wasm_bindgen]
pub fn scan_length(spec: &RouteSpec) -> Result<u64> {
    with_positions!(spec, scan => Ok(scan.steps()))
}

#[wasm_bindgen]
pub fn scan_offsets(spec: &RouteSpec, first_step: u64, out: &Array) -> Result<()> {
    with_positions!(spec, scan => with_word!(out, spec.largest(spec.rows() * spec.cols(), out), T => {
        out.fill_rows::<T>(1, |done, window| scan.offsets(first_step + done, window))
    }))
}

#[wasm_bindgen]
pub fn scan_step_matrix(spec: &RouteSpec, out: &Array) -> Result<()> {
    let cols = size(spec.cols())?;
    with_positions!(spec, scan => with_word!(out, spec.largest(scan.steps(), out), T => {
        out.fill_grid::<T>(cols, |row, tile| scan.fill_steps(row, 0, tile))
    }))
}

/// A row and a column, or nothing for a step that has no cell.
#[wasm_bindgen]
pub fn scan_cell(spec: &RouteSpec, step: u64) -> Result<Option<Vec<u64>>> {
    let cell = match spec.route(1)? {
        Route::Whole(scan) => Some(scan.cell(step)?),
        Route::Blocks(plan) => plan.on(spec.rows(), spec.cols())?.cell(step)?,
    };
    Ok(cell.map(|(row, col)| vec![row, col]))
}

#[wasm_bindgen]
pub fn scan_step(spec: &RouteSpec, row: u64, col: u64) -> Result<Option<u64>> {
    Ok(match spec.route(1)? {
        Route::Whole(scan) => Some(scan.step(row, col)?),
        Route::Blocks(plan) => plan.on(spec.rows(), spec.cols())?.step(row, col)?,
    })
}

#[wasm_bindgen]
pub fn scan_cells(spec: &RouteSpec, steps: &Array, rows: &Array, cols: &Array) -> Result<()> {
    let steps = steps.wholes(Error::StepRange)?;
    let (mut down, mut across) = (zeros(steps.len())?, zeros(steps.len())?);
    match spec.route(1)? {
        Route::Whole(scan) => scan.cells_of(&steps, &mut down, &mut across)?,
        Route::Blocks(plan) => {
            let scan = plan.on(spec.rows(), spec.cols())?;
            for (index, &step) in steps.iter().enumerate() {
                (down[index], across[index]) = scan.cell(step)?.unwrap_or((NONE, NONE));
            }
        }
    }
    rows.put(&down);
    cols.put(&across);
    Ok(())
}

#[wasm_bindgen]
pub fn scan_steps(spec: &RouteSpec, rows: &Array, cols: &Array, out: &Array) -> Result<()> {
    let (rows, cols) = (rows.wholes(Error::CellRange)?, cols.wholes(Error::CellRange)?);
    let mut steps = zeros(rows.len())?;
    match spec.route(1)? {
        Route::Whole(scan) => scan.steps_of(&rows, &cols, &mut steps)?,
        Route::Blocks(_) if rows.len() != cols.len() => return Err(Error::Shape.into()),
        Route::Blocks(plan) => {
            let scan = plan.on(spec.rows(), spec.cols())?;
            for (index, step) in steps.iter_mut().enumerate() {
                *step = scan.step(rows[index], cols[index])?.unwrap_or(NONE);
            }
        }
    }
    out.put(&steps);
    Ok(())
}
