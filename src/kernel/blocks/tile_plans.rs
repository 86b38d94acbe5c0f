//! A curve's tiles of any shape, as lists of moves that are worked out once for each kind.
//!
//! Most of a curve runs through *quads*: four steps in a row that fill a square of 2×2. A quad is
//! one move: a shuffle between its two rows and its steps.
//!
//! ```text
//!   0 3 4 5 8      Two quads, 0 to 3 and 4 to 7, in two different orders,
//!   1 2 7 6 9      and two cells that move alone.
//! ```

use core::ptr;

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u32x4};

use super::tile_orders::{FULL_TILE, TILE_SIDE};
use super::tile_place::Placed;
use crate::kernel::cell::{Cell, with_cell};
use crate::kernel::simd::{Unit, dispatch, load, with_simd};
use crate::kernel::transfer::{Transfer, from_and_to};
use crate::kernel::tuning::{MAX_PLANNED_CELLS, MAX_PLANNED_QUADS, MAX_PLANS, do_plans_pay};
use crate::view::{Filling, Slot};
use crate::{Error, Result};

/// A quad, or a cell alone.
#[derive(Clone, Copy)]
#[repr(C, packed)]
pub(super) struct Move {
    /// Bytes from the tile's top left cell to its own.
    offset: u32,
    step: u8,
    /// A quad's order, or else [`ALONE`].
    order: u8,
}

/// An order is the places in the quad of its first three steps, each as 2 · row + column, in the
/// upper six bits. So it is also the index of the first of the four words of its shuffle.
type Shuffles = [u32; 256];
const ALONE: u8 = 0;

/// Room for the moves. It isn't cleared, so that a small matrix doesn't pay for it.
pub(super) type Room = [Slot<Move>; MAX_PLANNED_QUADS + MAX_PLANNED_CELLS];

/// Whether four cells fit a vector, the offsets within a tile fit 32 bits, and plans are worth it.
#[inline(always)]
pub(super) fn can_plan(transfer: &Transfer<'_>) -> bool {
    let fits = transfer.elem_size <= 4 && transfer.stride_bytes <= u32::MAX as usize / FULL_TILE;
    fits && do_plans_pay(transfer.rows, transfer.cols) && with_simd!(|_simd| true, false)
}

/// The plans of one transfer, which [can have them](can_plan).
pub(super) struct Plans<'a> {
    /// For each frame and extent, the number of its plan from 1, or else 0.
    numbers: [u8; 4 * FULL_TILE],
    /// Where each plan ends among the quads and the cells. The next starts there.
    ends: [(u16, u16); MAX_PLANS + 1],
    count: usize,
    quads: Filling<'a, Move>,
    cells: Filling<'a, Move>,
    shuffles: Shuffles,
    /// A bit for each order whose shuffle has been worked out.
    known_orders: u64,
}

impl<'a> Plans<'a> {
    #[inline(always)]
    pub(super) fn new(room: &'a mut Room) -> Self {
        let (quads, cells) = room.split_at_mut(MAX_PLANNED_QUADS);
        Self {
            numbers: [0; _],
            ends: [(0, 0); _],
            count: 0,
            quads: Filling::new(quads),
            cells: Filling::new(cells),
            shuffles: [0; _],
            known_orders: 0,
        }
    }

    #[inline(always)]
    pub(super) fn move_tile(&mut self, is_gather: bool, placed: &Placed<'_>) -> Result<()> {
        let (length, breadth) = placed.tile.extent;
        let extent = TILE_SIDE * usize::from(length - 1) + usize::from(breadth - 1);
        let kind = (FULL_TILE * placed.tile.frame() + extent) % self.numbers.len();
        if self.numbers[kind] == 0 {
            self.numbers[kind] = self.add(placed, is_gather)?;
        }
        let number = usize::from(self.numbers[kind]);
        let (start, end) = (self.ends[number - 1], self.ends[number]);
        let quads = &self.quads.filled()[start.0.into()..end.0.into()];
        let plan = [quads, &self.cells.filled()[start.1.into()..end.1.into()]];
        // SAFETY: the tile is placed, and the plan is that of its frame and extent.
        unsafe {
            with_simd!(
                on Unit::narrow(),
                |simd| with_cell!(placed.size, |cell| match is_gather {
                    true => follow(simd, cell, true, placed, plan, &self.shuffles),
                    false => follow(simd, cell, false, placed, plan, &self.shuffles),
                }),
                Err(Error::Internal),
            )
        }
    }

    /// Makes a tile's plan, and returns its number. If there may be no room, all others go.
    #[inline(never)]
    fn add(&mut self, placed: &Placed<'_>, is_gather: bool) -> Result<u8> {
        let mut cells = [0; FULL_TILE + 3];
        let len = placed.cells_from_top_left(&mut cells)?.len();
        if self.count == MAX_PLANS || self.quads.room() < len / 4 || self.cells.room() < len {
            (self.numbers, self.count) = ([0; _], 0);
            self.quads.clear();
            self.cells.clear();
        }
        let (starts, orders) = dispatch(
            #[inline(always)]
            || find_quads(&cells, len),
        );
        let (mut step, mut used_orders) = (0, 0u64);
        while let (Some(&start), Some(&order)) = (starts[..len].get(step), orders.get(step)) {
            let offset =
                usize::from(start / 16) * placed.stride + usize::from(start % 16) * placed.size;
            let one = Move { offset: offset as u32, step: step as u8, order };
            if order == ALONE {
                self.cells.push(one)?;
                step += 1;
            } else {
                self.quads.push(one)?;
                (step, used_orders) = (step + 4, used_orders | 1 << (order / 4));
            }
        }
        while let order @ ..64 = (used_orders & !self.known_orders).trailing_zeros() as usize {
            self.shuffles.as_chunks_mut().0[order] = shuffle_of(order, placed.size, is_gather);
            self.known_orders |= 1 << order;
        }
        self.count += 1;
        self.ends[self.count] =
            (self.quads.filled().len() as u16, self.cells.filled().len() as u16);
        Ok(self.count as u8)
    }
}

/// For each of `len` steps, the top left cell and the order of the quad that starts there, or else
/// its own cell and [`ALONE`]. It has no branches, so that it runs on vectors.
#[inline(always)]
fn find_quads(cells: &[u8; FULL_TILE + 3], len: usize) -> ([u8; FULL_TILE], [u8; FULL_TILE]) {
    let (mut starts, mut orders) = ([0; FULL_TILE], [ALONE; FULL_TILE]);
    for step in 0..len.next_multiple_of(32).min(FULL_TILE) {
        let [a, b, c, d] = [cells[step], cells[step + 1], cells[step + 2], cells[step + 3]];
        let start = a.min(b).min(c.min(d));
        let [a, b, c, d] = [a - start, b - start, c - start, d - start];
        // They span two rows and two columns, so the square lies within the tile as they do.
        let is_quad = ((a | b | c | d) == 0x11) & (start % 16 != 15);
        let place = |within: u8| (within | within >> 3) & 3;
        starts[step] = if is_quad { start } else { cells[step] };
        orders[step] = if is_quad { place(a) << 2 | place(b) << 4 | place(c) << 6 } else { ALONE };
    }
    // What lies past the last step makes no quad.
    let tail = len.saturating_sub(3)..len;
    starts[tail.clone()].copy_from_slice(&cells[tail.clone()]);
    orders[tail].fill(ALONE);
    (starts, orders)
}

/// In a vector, each row of a quad is two words: its first four bytes and its last four. They may
/// overlap, or be the same, or be half empty.
#[cold]
fn shuffle_of(order: usize, size: usize, is_gather: bool) -> [u32; 4] {
    let (mut sources, [a, b, c]) = ([0u8; 16], [order % 4, order / 4 % 4, order / 16]);
    for (step, place) in [a, b, c, a ^ b ^ c].into_iter().enumerate() {
        for in_rows in place / 2 * 8..place / 2 * 8 + 8 {
            let in_row =
                in_rows % 4 + if in_rows % 8 < 4 { 0 } else { (2 * size).saturating_sub(4) };
            if let Some(byte) = in_row.checked_sub(place % 2 * size).filter(|&byte| byte < size) {
                let (source, target) = from_and_to(is_gather, in_rows, step * size + byte);
                sources[target % 16] = source as u8;
            }
        }
    }
    bytemuck::cast(sources)
}

/// Fails unless the cells have 1 to 4 bytes.
///
/// # Safety
/// The quads and the cells lie within the tile, and `cell` has its size.
#[inline(always)]
unsafe fn follow<S: Simd, C: Cell>(
    simd: S,
    cell: C,
    is_gather: bool,
    &Placed { top_left, slots, stride, .. }: &Placed<'_>,
    [quads, cells]: [&[Move]; 2],
    shuffles: &Shuffles,
) -> Result<()> {
    let size @ 1..=4 = C::EXACT_SIZE else { return Err(Error::Internal) };
    let (lower_left, last) = (top_left.wrapping_add(stride), (2 * size).saturating_sub(4));
    for &Move { offset, step, order } in quads {
        let [upper, lower] = [top_left, lower_left].map(|row| row.wrapping_add(offset as usize));
        let rows = [upper, upper.wrapping_add(last), lower, lower.wrapping_add(last)];
        let slot = slots.wrapping_add(usize::from(step) * size);
        let steps = [0, 1, 2, 3].map(|word| slot.wrapping_add(4 * (size - 1).min(word)));
        let sides = from_and_to(is_gather, (rows, (2 * size).min(4)), (steps, 4));
        let (((from, read), (to, written)), mut words) = (sides, [0u32; 4]);
        // SAFETY: the caller's promise. Each word lies within one of the quad's rows, or its steps.
        unsafe {
            for (word, from) in words.iter_mut().zip(from) {
                from.copy_to_nonoverlapping(ptr::from_mut(word).cast(), read);
            }
            let sources: u8x16<S> = load(simd, shuffles.as_ptr().add(order.into()).cast());
            words = u32x4::load_array(simd, words).swizzle_dyn_within_blocks(sources).to_array();
            for (word, to) in words.iter().zip(to).take(if is_gather { size } else { 4 }) {
                to.copy_from_nonoverlapping(ptr::from_ref(word).cast(), written);
            }
        }
    }
    for &Move { offset, step, .. } in cells {
        let slot = slots.wrapping_add(usize::from(step) * size);
        let (from, to) = from_and_to(is_gather, top_left.wrapping_add(offset as usize), slot);
        // SAFETY: the caller's promise.
        unsafe { cell.copy(from, to) };
    }
    Ok(())
}
