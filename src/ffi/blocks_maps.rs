//! The positions that a block plan visits.

use core::ffi::c_void;

use super::blocks::magicsq_blocks;
use super::boundary::{Out, checked, guard};
use super::positions::TypedBuffer;
use super::status::magicsq_status;
use super::types::magicsq_type;
use crate::{BlockScan, Result};

/// # Safety
/// `plan` is NULL, misaligned or a plan that lives during `'a`.
unsafe fn scan_on<'a>(plan: *const magicsq_blocks, rows: u64, cols: u64) -> Result<BlockScan<'a>> {
    // SAFETY: the caller's promise.
    unsafe { checked(plan)?.as_ref() }.0.on(rows, cols)
}

/// Writes the number of elements in a matrix's sequence, with its gaps and padding.
///
/// Fails with MAGICSQ_ERR_BLOCK_SHAPE if blocks overhang, and the plan has no rule for that.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_blocks_length(
    plan: *const magicsq_blocks,
    rows: u64,
    cols: u64,
    steps: *mut u64,
) -> magicsq_status {
    // SAFETY: the header's contract.
    guard(|| unsafe {
        Out::new(steps)?.set(scan_on(plan, rows, cols)?.steps());
        Ok(())
    })
}

/// As magicsq_scan_offsets, for the cells that magicsq_blocks_gather reads. A gap, or padding with
/// zeros, is written as -1, which in an unsigned type is its largest value.
///
/// Fails as that call and magicsq_blocks_length do. The type must hold any -1 apart from the
/// offsets.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_blocks_offsets(
    plan: *const magicsq_blocks,
    rows: u64,
    cols: u64,
    first_step: u64,
    steps: usize,
    r#type: magicsq_type,
    out: *mut c_void,
    out_bytes: usize,
) -> magicsq_status {
    // SAFETY: the header's contract.
    guard(|| unsafe {
        let scan = scan_on(plan, rows, cols)?;
        TypedBuffer { r#type, out, out_bytes }.write_offsets(&scan, first_step, steps)
    })
}

/// As magicsq_scan_step_matrix, for the steps from which magicsq_blocks_scatter writes the cells.
/// A cell that a partial table leaves out gets -1, which in an unsigned type is its largest value.
///
/// Fails as magicsq_blocks_length does, and with MAGICSQ_ERR_TYPE_TOO_SMALL unless the type holds
/// the last step, apart from any -1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_blocks_step_matrix(
    plan: *const magicsq_blocks,
    rows: usize,
    cols: usize,
    r#type: magicsq_type,
    out: *mut c_void,
    out_bytes: usize,
    stride_bytes: usize,
) -> magicsq_status {
    // SAFETY: the header's contract.
    guard(|| unsafe {
        let scan = scan_on(plan, rows as u64, cols as u64)?;
        TypedBuffer { r#type, out, out_bytes }.write_step_matrix(&scan, (rows, cols), stride_bytes)
    })
}
