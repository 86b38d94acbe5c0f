//! Block plans.

use alloc::boxed::Box;
use core::ffi::c_void;

use super::boundary::{Buffer, Out, checked, guard};
use super::scan::{MAGICSQ_SCAN_RASTER, magicsq_scan, scan_of};
use super::status::magicsq_status;
use super::transfer::Buffers;
use crate::memory::try_box;
use crate::{BlockPlan, Edge, Error, Result};

/// A scan of a small block, checked and turned into shuffles once. It never changes, so threads
/// can share it.
pub struct magicsq_blocks(pub(super) BlockPlan);

/// One of MAGICSQ_EDGE_*: what a block does with its cells past the last row or column. A scatter
/// drops any padding.
pub type magicsq_edge = u32;

/// Edge: the blocks must divide the matrix.
pub const MAGICSQ_EDGE_REFUSE: magicsq_edge = 65;
/// Edge: repeats the last row and column, as JPEG does.
pub const MAGICSQ_EDGE_REPEAT: magicsq_edge = 66;
/// Edge: pads with zero bytes.
pub const MAGICSQ_EDGE_ZERO: magicsq_edge = 67;
/// Edge: skips what is outside, so that such a block has fewer steps.
pub const MAGICSQ_EDGE_SKIP: magicsq_edge = 68;

/// Flag, for magicsq_blocks_new_with only: the table may leave cells out, and may have gaps.
pub const MAGICSQ_PARTIAL: u32 = 4096;
/// Stands in a partial table for a step that has no cell, such as an unused LED.
pub const MAGICSQ_GAP: u32 = 0xffff_ffff;
const _: () = assert!(MAGICSQ_GAP == BlockPlan::GAP);

fn edge_of(edge: magicsq_edge) -> Result<Option<Edge>> {
    match edge {
        MAGICSQ_EDGE_REFUSE => Ok(None),
        MAGICSQ_EDGE_REPEAT => Ok(Some(Edge::Repeat)),
        MAGICSQ_EDGE_ZERO => Ok(Some(Edge::Zero)),
        MAGICSQ_EDGE_SKIP => Ok(Some(Edge::Skip)),
        _ => Err(Error::UnknownKind),
    }
}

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
    let (order, edge) = (MAGICSQ_SCAN_RASTER, MAGICSQ_EDGE_REFUSE);
    // SAFETY: the header's contract.
    unsafe {
        magicsq_blocks_new_with(
            block_rows, block_cols, elem_size, offsets, len, order, edge, 0, plan,
        )
    }
}

/// As magicsq_blocks_new, with three choices. That call's are MAGICSQ_SCAN_RASTER,
/// MAGICSQ_EDGE_REFUSE and 0.
///
/// `order` is any scan, with any flags, whose cells are the blocks. `edge` is the rule for blocks
/// that overhang the matrix. `flags` is 0 or MAGICSQ_PARTIAL, with which the table is all `len`
/// offsets. A scatter leaves alone the cells that such a table leaves out, and a gather writes zero
/// bytes for each MAGICSQ_GAP.
///
/// Fails in the same ways. A partial table fails with MAGICSQ_ERR_NOT_PERMUTATION only if a cell is
/// outside the block or comes twice.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_blocks_new_with(
    block_rows: usize,
    block_cols: usize,
    elem_size: usize,
    offsets: *const u32,
    len: usize,
    order: magicsq_scan,
    edge: magicsq_edge,
    flags: u32,
    plan: *mut *mut magicsq_blocks,
) -> magicsq_status {
    guard(|| {
        let (order, edge) = (scan_of(order, 0, 0)?, edge_of(edge)?);
        let is_partial = match flags {
            0 => false,
            MAGICSQ_PARTIAL => true,
            _ => return Err(Error::UnknownFlag),
        };
        let cells = BlockPlan::cells(block_rows, block_cols, elem_size)?;
        let offsets = Buffer::new(offsets, len, if is_partial { len } else { cells })?;
        // SAFETY: the header's contract.
        let (plan, offsets) = unsafe { (Out::new(plan)?, offsets.input()) };
        let make = if is_partial { BlockPlan::partial } else { BlockPlan::new };
        let mut made = make(block_rows, block_cols, elem_size, offsets)?.with_order_of(order);
        if let Some(edge) = edge {
            made = made.with_edge(edge);
        }
        plan.set(Box::into_raw(try_box(magicsq_blocks(made))?).cast());
        Ok(())
    })
}

/// The plan and the checked buffers of a gather or a scatter.
///
/// # Safety
/// `plan` is NULL, misaligned or a plan that lives during `'a`.
#[inline(always)]
unsafe fn prepare<'a>(
    plan: *const magicsq_blocks,
    shape: (usize, usize),
    matrix: (*const c_void, usize, usize),
    sequence: (*const c_void, usize),
) -> Result<(&'a BlockPlan, Buffers)> {
    // SAFETY: the caller's promise.
    let plan = &unsafe { checked(plan)?.as_ref() }.0;
    Ok((plan, Buffers::with_steps(shape, plan.steps(shape)?, plan.elem_size(), matrix, sequence)?))
}

/// Cuts a matrix into blocks, and copies each to `sequence` in the plan's order. The blocks follow
/// one another in row-major order, unless the plan has another. A batch of K packed 8x8 blocks is
/// a matrix of 8K rows and 8 columns.
///
/// `matrix` has the needs that it has in magicsq_gather. `sequence` needs rows * cols elements or,
/// with padding or a partial table, as many as magicsq_blocks_length gives.
///
/// Fails with MAGICSQ_ERR_BLOCK_SHAPE if blocks overhang, and the plan has no rule for that.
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
        let matrix = (matrix, matrix_bytes, stride_bytes);
        let (plan, buffers) =
            prepare(plan, (rows, cols), matrix, (sequence.cast_const(), sequence_bytes))?;
        plan.run(buffers.gather()?)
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
        let matrix = (matrix.cast_const(), matrix_bytes, stride_bytes);
        let (plan, buffers) = prepare(plan, (rows, cols), matrix, (sequence, sequence_bytes))?;
        plan.run(buffers.scatter()?)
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
