//! Moves the cells of a curve, tile by tile, in the first way that serves:
//!
//! | tiles move | if |
//! |---|---|
//! | as a few permutes (`tile_parts`) | most are 16×16, they are many, and there is AVX-512 |
//! | by the plan of their kind (`tile_plans`) | they are many, and a vector holds four cells |
//! | cell by cell | |
//!
//! Each way is a function of its own, so that only its own room is on the stack.

use core::array;
use core::mem::MaybeUninit;

use super::tile::Tiles;
use super::tile_orders::{FULL_TILE, TILE_SIDE};
use super::tile_parts::{Parts, can_permute};
use super::tile_place::Placed;
use super::tile_plans::{Plans, Room, can_plan};
use crate::Result;
use crate::kernel::cell::{Cell, with_cell};
use crate::kernel::transfer::{Transfer, from_and_to};
use crate::kernel::tuning::MAX_CACHED_BYTES;
use crate::view::Slot;

/// From a tile's top left to each of its cells. Only as many rows are set as the matrix has.
type Offsets = [MaybeUninit<usize>; FULL_TILE];

#[inline(always)]
pub(crate) fn move_tiles(transfer: &Transfer<'_>, tiles: &Tiles<'_>) -> Result<()> {
    let can_plan = can_plan(transfer);
    if (tiles.are_mostly_full || !can_plan) && can_permute(transfer) {
        by_parts(transfer, tiles)
    } else if can_plan {
        by_plans(transfer, tiles)
    } else {
        by_cells(transfer, tiles, None)
    }
}

#[inline(never)]
fn by_parts(transfer: &Transfer<'_>, tiles: &Tiles<'_>) -> Result<()> {
    by_cells(transfer, tiles, Some(&mut [const { [const { None }; _] }; _]))
}

#[inline(never)]
fn by_plans(transfer: &Transfer<'_>, tiles: &Tiles<'_>) -> Result<()> {
    let mut room: Room = [Slot::EMPTY; _];
    let mut plans = Plans::new(&mut room);
    each_tile(transfer, tiles, &mut |placed| plans.move_tile(transfer.is_gather, placed))
}

/// Full tiles move by their parts instead, if there is room for those.
#[inline(never)]
fn by_cells(
    transfer: &Transfer<'_>,
    tiles: &Tiles<'_>,
    mut parts: Option<&mut Parts>,
) -> Result<()> {
    let Transfer { rows, stride_bytes: stride, elem_size: size, is_gather, .. } = *transfer;
    let (mut offsets, mut room): (Offsets, _) = ([MaybeUninit::uninit(); _], [0; FULL_TILE]);
    let first_row: [usize; TILE_SIDE] = array::from_fn(|col| col.wrapping_mul(size));
    for (row, offsets) in offsets.as_chunks_mut().0.iter_mut().take(rows).enumerate() {
        *offsets = first_row.map(|offset| MaybeUninit::new(offset.wrapping_add(row * stride)));
    }
    each_tile(transfer, tiles, &mut |placed| {
        if let Some(parts) = parts.as_mut().filter(|_| placed.tile.shape() == (16, 16)) {
            return placed.permute(is_gather, parts);
        }
        let cells = placed.cells_from_top_left(&mut room)?;
        // SAFETY: the tile is placed, and all else is its own or its transfer's.
        unsafe {
            with_cell!(size, |cell| match is_gather {
                true => copy(true, cell, placed, cells, &offsets),
                false => copy(false, cell, placed, cells, &offsets),
            });
        }
        Ok(())
    })
}

type Visitor<'a> = &'a mut dyn FnMut(&Placed<'_>) -> Result<()>;

/// In a large matrix, each tile waits while the next is asked for.
#[inline(never)]
fn each_tile(transfer: &Transfer<'_>, tiles: &Tiles<'_>, visit: Visitor<'_>) -> Result<()> {
    let cells = transfer.rows * transfer.cols;
    tiles.visit(0..cells as u64, |batch| {
        let mut waiting = None;
        for tile in batch {
            let next = Placed::new(transfer, tiles, tile)?;
            if cells * transfer.elem_size > MAX_CACHED_BYTES {
                next.prefetch();
            }
            waiting.replace(next).as_ref().map_or(Ok(()), &mut *visit)?;
        }
        waiting.as_ref().map_or(Ok(()), &mut *visit)
    })
}

/// # Safety
/// The cells are the tile's, and the cell and the offsets are those of its transfer.
#[inline(always)]
unsafe fn copy(is_gather: bool, cell: impl Cell, tile: &Placed<'_>, cells: &[u8], all: &Offsets) {
    let Placed { top_left, slots: mut slot, .. } = *tile;
    // SAFETY: a tile has no more rows than its matrix.
    let offset = |at: u8| unsafe { all[usize::from(at)].assume_init() };
    let mut copy = |offset: usize| {
        let (from, to) = from_and_to(is_gather, top_left.wrapping_add(offset), slot);
        // SAFETY: the caller's promise.
        unsafe { cell.copy(from, to) };
        slot = slot.wrapping_add(cell.size());
    };
    // A load may have to wait for the address of every store before it, so those come in batches.
    let (eights, rest) = cells.as_chunks::<8>();
    for eight in eights {
        for offset in eight.map(offset) {
            copy(offset);
        }
    }
    for &at in rest {
        copy(offset(at));
    }
}
