//! Moves the cells of a curve, tile by tile.
//!
//! | the matrix | a tile moves |
//! |---|---|
//! | is small | cell by cell |
//! | is larger | by the plan for its frame and extent: `tile_plans` |
//! | is larger still, with AVX-512 | if it is 16×16, as a few permutes: `tile_parts` |

use core::mem::{self, MaybeUninit};

use super::tile::Tiles;
use super::tile_orders::{FULL_TILE, TILE_SIDE};
use super::tile_parts::{Parts, can_permute};
use super::tile_place::Placed;
use super::tile_plans::{Plans, Room};
use crate::Result;
use crate::kernel::cell::{Cell, with_cell};
use crate::kernel::transfer::{Transfer, from_and_to};
use crate::kernel::tuning::{MAX_CACHED_BYTES, MIN_CELLS_FOR_PERMUTES, do_plans_pay};
use crate::view::Slot;

/// Up to this, the offsets within a tile fit 32 bits, which halves their room on the stack.
const MAX_STRIDE: usize = i32::MAX as usize / TILE_SIDE;

#[inline(always)]
pub(crate) fn move_tiles(transfer: &Transfer<'_>, tiles: &Tiles<'_>) -> Result<()> {
    let is_small =
        !do_plans_pay(transfer.rows, transfer.cols) || transfer.stride_bytes > MAX_STRIDE;
    match (is_small, transfer.is_gather) {
        (true, true) => move_plainly::<true>(transfer, tiles),
        (true, false) => move_plainly::<false>(transfer, tiles),
        (false, true) => move_by_plans::<true>(transfer, tiles),
        (false, false) => move_by_plans::<false>(transfer, tiles),
    }
}

#[inline(always)]
fn move_plainly<const GATHER: bool>(transfer: &Transfer<'_>, tiles: &Tiles<'_>) -> Result<()> {
    // From a tile's top left to each of its cells. No tile has more rows than the matrix.
    let mut offsets = [MaybeUninit::<usize>::uninit(); FULL_TILE];
    for (row, offsets) in
        offsets.as_chunks_mut::<TILE_SIDE>().0.iter_mut().enumerate().take(transfer.rows)
    {
        for (col, offset) in offsets.iter_mut().enumerate() {
            offset.write(
                (row * transfer.stride_bytes).wrapping_add(col.wrapping_mul(transfer.elem_size)),
            );
        }
    }
    tiles.visit(0..(transfer.rows * transfer.cols) as u64, |batch| {
        let mut room = [0; FULL_TILE];
        for tile in batch {
            let placed = Placed::new(transfer, tiles, tile)?;
            let cells = placed.cells_from_top_left(&mut room)?;
            // SAFETY: the tile is placed, so its cells have offsets, and each has a slot.
            unsafe {
                let in_matrix =
                    |at: u8| placed.top_left.add(offsets[usize::from(at)].assume_init());
                with_cell!(placed.size, |cell| copy::<GATHER, _>(
                    cell,
                    cells,
                    in_matrix,
                    placed.slots
                ));
            }
        }
        Ok(())
    })
}

/// # Safety
/// `in_matrix` gives the address of each of the cells, which have as many slots.
#[inline(always)]
unsafe fn copy<const GATHER: bool, C: Cell>(
    cell: C,
    cells: &[u8],
    in_matrix: impl Fn(u8) -> *mut u8,
    mut slot: *mut u8,
) {
    let mut copy = |in_matrix| {
        let (from, to) = from_and_to(GATHER, in_matrix, slot);
        // SAFETY: the caller's promise.
        unsafe { cell.copy(from, to) };
        slot = slot.wrapping_add(cell.size());
    };
    // A load may have to wait for the address of every store before it, so those come in batches.
    let (eights, rest) = if C::IS_SHORT { cells.as_chunks::<8>() } else { (&[][..], cells) };
    for eight in eights {
        eight.map(&in_matrix).into_iter().for_each(&mut copy);
    }
    rest.iter().for_each(|&at| copy(in_matrix(at)));
}

/// Out of line, so that small matrices don't pay for its stack.
#[inline(never)]
fn move_by_plans<const GATHER: bool>(transfer: &Transfer<'_>, tiles: &Tiles<'_>) -> Result<()> {
    let (size, cells) = (transfer.elem_size, transfer.rows * transfer.cols);
    // Each plan and part is worked out when its first tile comes.
    let (mut room, mut all_parts): (Room, [Parts; 4]);
    room = [const { Slot::empty() }; _];
    let (mut plans, mut parts) = (Plans::new(&mut room, size), None);
    if cells >= MIN_CELLS_FOR_PERMUTES && can_permute(size) {
        all_parts = [const { [const { None }; _] }; _];
        parts = Some(&mut all_parts);
    }
    tiles.visit(0..cells as u64, |batch| {
        // A tile waits while the next is asked for.
        let mut waiting = None;
        for index in 0..=batch.len() {
            let next =
                batch.get(index).map(|tile| Placed::new(transfer, tiles, tile)).transpose()?;
            if let Some(next) = next.as_ref().filter(|_| cells * size > MAX_CACHED_BYTES) {
                next.prefetch();
            }
            let Some(placed) = mem::replace(&mut waiting, next) else { continue };
            match &mut parts {
                Some(parts) if placed.tile.extent == (TILE_SIDE as u8, TILE_SIDE as u8) => {
                    placed.permute::<GATHER>(&mut parts[placed.tile.frame()])?;
                }
                _ => plans.move_tile::<GATHER>(&placed)?,
            }
        }
        Ok(())
    })
}
