//! Moves the cells of a curve, tile by tile, in the first way that serves:
//!
//! | a tile moves | if |
//! |---|---|
//! | as a few permutes (`tile_parts`) | it is 16×16, the matrix is large, and there is AVX-512 |
//! | by the plan of its kind (`tile_plans`) | such tiles are many, and a vector holds four cells |
//! | cell by cell | |

use core::array;
use core::mem::{self, MaybeUninit};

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
    let run = if transfer.is_gather { run::<true> } else { run::<false> };
    run(transfer, tiles)
}

#[inline(never)]
fn run<const GATHER: bool>(transfer: &Transfer<'_>, tiles: &Tiles<'_>) -> Result<()> {
    let Transfer { rows, cols, stride_bytes: stride, elem_size: size, .. } = *transfer;
    // Only the ways that serve are set up, so that a small matrix doesn't pay for the others.
    let (mut offsets, mut room): (Offsets, Room) = ([MaybeUninit::uninit(); _], [Slot::EMPTY; _]);
    let (mut all_parts, mut all_plans): ([Parts; 4], _);
    let (mut parts, mut plans) = (None, None);
    if can_permute(transfer) {
        all_parts = [const { [const { None }; _] }; _];
        parts = Some(&mut all_parts);
    }
    if can_plan(transfer) {
        all_plans = Plans::new(&mut room);
        plans = Some(&mut all_plans);
    }
    let first_row: [usize; TILE_SIDE] = array::from_fn(|col| col.wrapping_mul(size));
    for (row, offsets) in offsets.as_chunks_mut().0.iter_mut().take(rows).enumerate() {
        *offsets = first_row.map(|offset| MaybeUninit::new(offset.wrapping_add(row * stride)));
    }
    tiles.visit(0..(rows * cols) as u64, |batch| {
        let (mut waiting, mut room) = (None, [0; FULL_TILE]);
        // A tile waits while the next is asked for.
        for index in 0..=batch.len() {
            let next = batch.get(index).map(|it| Placed::new(transfer, tiles, it)).transpose()?;
            if let Some(next) = next.as_ref().filter(|_| rows * cols * size > MAX_CACHED_BYTES) {
                next.prefetch();
            }
            let Some(placed) = mem::replace(&mut waiting, next) else { continue };
            if let Some(parts) = parts.as_mut().filter(|_| placed.tile.shape() == (16, 16)) {
                placed.permute::<GATHER>(&mut parts[placed.tile.frame()])?;
            } else if let Some(plans) = &mut plans {
                plans.move_tile::<GATHER>(&placed)?;
            } else {
                let cells = placed.cells_from_top_left(&mut room)?;
                // SAFETY: the tile is placed, and all else is its own or its transfer's.
                unsafe { with_cell!(size, |cell| copy(GATHER, cell, &placed, cells, &offsets)) };
            }
        }
        Ok(())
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
        let mut offsets = [0; 8];
        for (found, &at) in offsets.iter_mut().zip(eight) {
            *found = offset(at);
        }
        for offset in offsets {
            copy(offset);
        }
    }
    for &at in rest {
        copy(offset(at));
    }
}
