//! Block plans.

use std::ffi::c_void;

use super::boundary::{Buffer, Out, checked, guard};
use super::status::magicsq_status;
use super::transfer::Buffers;
use crate::BlockPlan;
use crate::memory::try_box;

/// A scan of a small block, checked and turned into shuffles once. It never changes, so threads
/// can share it.
pub struct magicsq_blocks(BlockPlan);

/// Makes a plan for blocks of elements of elem_size bytes, and writes it to *plan. Free it with
/// magicsq_blocks_free.
///
/// `offsets` lists the block's cells in visiting order, each as row * block_cols + col. They may
/// come from magicsq_scan_offsets, or be your own table. The plan keeps no pointer to them.
///
/// Fails with MAGICSQ_ERR_NOT_PERMUTATION unless the first block_rows * block_cols offsets name
/// each cell once, MAGICSQ_ERR_BLOCK_SHAPE for an empty block, MAGICSQ_ERR_OVERFLOW for a block of
/// 4 GiB or more, and MAGICSQ_ERR_ELEMENT_SIZE or MAGICSQ_ERR_NO_MEMORY.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_blocks_new(
    block_rows: usize,
    block_cols: usize,
    elem_size: usize,
    offsets: *const u32,
    len: usize,
    plan: *mut *mut magicsq_blocks,
) -> magicsq_status {
    guard(|| {
        let offsets =
            Buffer::new(offsets, len, BlockPlan::cells(block_rows, block_cols, elem_size)?)?;
        // SAFETY: the header's contract.
        let (plan, offsets) = unsafe { (Out::new(plan)?, offsets.input()) };
        let made = magicsq_blocks(BlockPlan::new(block_rows, block_cols, elem_size, offsets)?);
        plan.set(Box::into_raw(try_box(made)?).cast());
        Ok(())
    })
}

/// Cuts a matrix into blocks, and copies each to `sequence` in the plan's order. The blocks follow
/// one another in row-major order. A batch of K packed 8x8 blocks is a matrix of 8K rows and 8
/// columns.
///
/// The buffers' needs are those of magicsq_gather.
///
/// Fails with MAGICSQ_ERR_BLOCK_SHAPE unless the blocks divide the matrix.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_blocks_gather(
    plan: *const magicsq_blocks,
    rows: usize,
    cols: usize,
    matrix: *const c_void,
    matrix_bytes: usize,
    stride_bytes: usize,
    sequence: *mut c_void,
    sequence_bytes: usize,
) -> magicsq_status {
    // SAFETY: the header's contract.
    guard(|| unsafe {
        let plan = &checked(plan)?.as_ref().0;
        let (matrix, sequence) =
            ((matrix, matrix_bytes, stride_bytes), (sequence.cast_const(), sequence_bytes));
        plan.run(Buffers::new((rows, cols), plan.elem_size(), matrix, sequence)?.gather()?)
    })
}

/// Undoes magicsq_blocks_gather. It has the same needs and fails in the same ways.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_blocks_scatter(
    plan: *const magicsq_blocks,
    rows: usize,
    cols: usize,
    sequence: *const c_void,
    sequence_bytes: usize,
    matrix: *mut c_void,
    matrix_bytes: usize,
    stride_bytes: usize,
) -> magicsq_status {
    // SAFETY: the header's contract.
    guard(|| unsafe {
        let plan = &checked(plan)?.as_ref().0;
        let (matrix, sequence) =
            ((matrix.cast_const(), matrix_bytes, stride_bytes), (sequence, sequence_bytes));
        plan.run(Buffers::new((rows, cols), plan.elem_size(), matrix, sequence)?.scatter()?)
    })
}

/// Frees a plan. NULL is allowed, and does nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_blocks_free(plan: *mut magicsq_blocks) {
    if !plan.is_null() {
        // SAFETY: the plan came from `magicsq_blocks_new`, and a one-item array has its layout.
        drop(unsafe { Box::from_raw(plan) });
    }
}
