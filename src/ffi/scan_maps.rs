//! Between a scan's steps and its cells.

use core::ffi::c_void;

use super::batch::{one_to_two, two_to_one};
use super::boundary::{Out, guard};
use super::positions::TypedBuffer;
use super::scan::{magicsq_scan, scan_of};
use super::status::magicsq_status;
use super::types::magicsq_type;

/// Writes the row and column that a scan visits at `step`, in O(1), or on a curve in O(log n).
///
/// Fails with MAGICSQ_ERR_STEP_RANGE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_scan_cell(
    scan: magicsq_scan,
    rows: u64,
    cols: u64,
    step: u64,
    row: *mut u64,
    col: *mut u64,
) -> magicsq_status {
    // SAFETY: the header's contract.
    guard(|| unsafe { Out::set_pair([row, col], scan_of(scan, rows, cols)?.cell(step)?) })
}

/// Writes the step at which a scan visits a cell, in O(1), or on a curve in O(log n).
///
/// Fails with MAGICSQ_ERR_CELL_RANGE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_scan_step(
    scan: magicsq_scan,
    rows: u64,
    cols: u64,
    row: u64,
    col: u64,
    step: *mut u64,
) -> magicsq_status {
    guard(|| {
        // SAFETY: the header's contract.
        unsafe { Out::new(step) }?.set(scan_of(scan, rows, cols)?.step(row, col)?);
        Ok(())
    })
}

/// As magicsq_scan_cell, for `count` steps at once. Each array needs `count` elements.
///
/// Fails with MAGICSQ_ERR_STEP_RANGE if any step is out of range.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_scan_cells(
    scan: magicsq_scan,
    rows: u64,
    cols: u64,
    steps: *const u64,
    count: usize,
    cell_rows: *mut u64,
    cell_cols: *mut u64,
) -> magicsq_status {
    guard(|| {
        // SAFETY: the header's contract.
        let (steps, cells) = unsafe { one_to_two(steps, count, [cell_rows, cell_cols]) }?;
        scan_of(scan, rows, cols)?.write_cells(steps, cells)
    })
}

/// As magicsq_scan_step, for `count` cells at once. Each array needs `count` elements.
///
/// Fails with MAGICSQ_ERR_CELL_RANGE if any cell is outside the grid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_scan_steps(
    scan: magicsq_scan,
    rows: u64,
    cols: u64,
    cell_rows: *const u64,
    cell_cols: *const u64,
    count: usize,
    steps: *mut u64,
) -> magicsq_status {
    guard(|| {
        // SAFETY: the header's contract.
        let (cells, steps) = unsafe { two_to_one([cell_rows, cell_cols], count, steps) }?;
        scan_of(scan, rows, cols)?.write_steps(cells, steps)
    })
}

/// Writes each cell's step as a matrix. That is the table behind an LED sketch's XY().
///
/// `out` needs (rows - 1) * stride_bytes bytes, and one more row of `type`.
///
/// Fails with MAGICSQ_ERR_TYPE_TOO_SMALL unless the type holds rows * cols - 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_scan_step_matrix(
    scan: magicsq_scan,
    rows: usize,
    cols: usize,
    r#type: magicsq_type,
    out: *mut c_void,
    out_bytes: usize,
    stride_bytes: usize,
) -> magicsq_status {
    guard(|| {
        let scan = scan_of(scan, rows as u64, cols as u64)?;
        // SAFETY: the header's contract.
        unsafe {
            TypedBuffer { r#type, out, out_bytes }.write_step_matrix(
                &scan,
                (rows, cols),
                stride_bytes,
            )
        }
    })
}
