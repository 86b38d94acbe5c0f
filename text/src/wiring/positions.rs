//! A traversal's offsets and steps, a run at a time, so that any size prints in little memory.

use std::ops::Range;

use magicsq::{Error, GridMut, Traversal};

use crate::print::{RUN, runs};

/// How many steps are held at once, unless a row of blocks has more.
const BAND_CELLS: u64 = 1 << 16;
/// A row of blocks with more cells is taken in parts.
const MAX_BAND_CELLS: u64 = 1 << 26;

/// Takes a run of offsets or steps. `u64::MAX` is a step with no cell, or a cell with no step.
pub type Visitor<'a, E> = &'a mut dyn FnMut(&[u64]) -> Result<(), E>;

/// Visits the offset `row * cols + col` of each of these steps.
pub fn visit_offsets<E: From<Error>>(
    traversal: &Traversal,
    steps: Range<u64>,
    visit: Visitor<E>,
) -> Result<(), E> {
    let mut offsets = [0; RUN];
    for (start, len) in runs(steps.end.saturating_sub(steps.start)) {
        traversal.offsets(steps.start + start, &mut offsets[..len])?;
        visit(&offsets[..len])?;
    }
    Ok(())
}

/// Visits the step of every cell, in reading order.
pub fn visit_steps<E: From<Error>>(traversal: &Traversal, visit: Visitor<E>) -> Result<(), E> {
    let (rows, cols) = traversal.shape();
    if rows == 0 || cols == 0 {
        return Ok(());
    }
    // Whole rows of blocks where they fit, because part of a block costs as much as all of it.
    let (height, width) = match traversal.block_shape() {
        Some((height @ 2.., _)) if height.saturating_mul(cols) <= MAX_BAND_CELLS => (height, cols),
        Some((_, width)) => (1, width.max(BAND_CELLS)),
        None => (1, BAND_CELLS),
    };
    let mut steps = vec![0; (height.min(rows) * width.min(cols)) as usize];
    for row in (0..rows).step_by(height as usize) {
        for col in (0..cols).step_by(width as usize) {
            let (height, width) = (height.min(rows - row) as usize, width.min(cols - col) as usize);
            traversal.fill_steps(row, col, GridMut::new(&mut steps, height, width)?)?;
            steps[..height * width].chunks(RUN).try_for_each(&mut *visit)?;
        }
    }
    Ok(())
}
