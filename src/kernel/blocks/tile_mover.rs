//! Moves the cells of a curve, tile by tile.
//!
//! | the matrix | a tile's cells move |
//! |---|---|
//! | is small | one by one, each at an offset worked out from its byte in the table |
//! | is larger | one by one, at offsets that are worked out once for each frame |
//! | is larger still, with AVX-512 | if it is 16×16, as a few [`Part`]s, each one permute |

use core::array;

use super::cursor::Cursor;
use super::permute::{self, MAX_BYTES, Permute, VECTOR};
use super::tile::{Tile, Tiles};
use super::tile_orders::TILE_SIDE;
use crate::kernel::cell::{Cell, with_cell};
use crate::kernel::ensure;
use crate::kernel::simd::{prefetch, with_simd};
use crate::kernel::transfer::{Transfer, from_and_to};
use crate::kernel::tuning::{
    MAX_CACHED_BYTES, MIN_CELLS_FOR_OFFSETS, MIN_CELLS_FOR_PERMUTES, TILES_AHEAD,
};
use crate::{Error, Result};

const FULL_TILE: usize = TILE_SIDE * TILE_SIDE;
/// Up to this, the offsets within a tile fit `i32`, which halves their room on the stack.
const MAX_STRIDE: usize = i32::MAX as usize / TILE_SIDE;
const MAX_PERMUTED_SIZE: usize = 8;

#[inline(always)]
pub(crate) fn move_tiles(transfer: &Transfer<'_>, tiles: &Tiles<'_>) -> Result<()> {
    let cells = transfer.rows * transfer.cols;
    let is_small = cells < MIN_CELLS_FOR_OFFSETS || transfer.stride_bytes > MAX_STRIDE;
    match (is_small, transfer.is_gather) {
        (true, true) => move_plainly::<true>(transfer, tiles),
        (true, false) => move_plainly::<false>(transfer, tiles),
        (false, true) => move_by_frames::<true>(transfer, tiles),
        (false, false) => move_by_frames::<false>(transfer, tiles),
    }
}

#[inline(always)]
fn move_plainly<const GATHER: bool>(transfer: &Transfer<'_>, tiles: &Tiles<'_>) -> Result<()> {
    tiles.visit(0..(transfer.rows * transfer.cols) as u64, |batch| {
        for tile in batch {
            let placed = Placed::new(transfer, tiles, tile)?;
            placed.copy::<GATHER, false>(placed.offset_of());
        }
        Ok(())
    })
}

/// Out of line, so that small matrices don't pay for its stack.
#[inline(never)]
fn move_by_frames<const GATHER: bool>(transfer: &Transfer<'_>, tiles: &Tiles<'_>) -> Result<()> {
    let (size, cells) = (transfer.elem_size, transfer.rows * transfer.cols);
    let can_permute = size.is_power_of_two()
        && size <= MAX_PERMUTED_SIZE
        && cells >= MIN_CELLS_FOR_PERMUTES
        && with_simd!(|simd| permute::is_fast(simd), false);
    // Each is worked out when its frame's first tile comes.
    let mut offsets = [const { None }; 4];
    let mut parts = [const { [const { None }; MAX_PERMUTED_SIZE] }; 4];
    tiles.visit(0..cells as u64, |batch| {
        for (index, tile) in batch.iter().enumerate() {
            if cells * size > MAX_CACHED_BYTES {
                // The first tile of a batch asks for all up to that distance.
                let nearest = if index == 0 { 0 } else { index + TILES_AHEAD };
                for later in batch.iter().take(index + TILES_AHEAD + 1).skip(nearest) {
                    Placed::new(transfer, tiles, later)?.prefetch();
                }
            }
            let placed = Placed::new(transfer, tiles, tile)?;
            if can_permute && placed.cells.len() == FULL_TILE {
                placed.permute::<GATHER>(&mut parts[tile.frame()])?;
            } else {
                placed.copy_by_offsets::<GATHER>(&mut offsets[tile.frame()]);
            }
        }
        Ok(())
    })
}

/// 256 bytes of a full tile. Its rows are as wide as a vector, so that a cache line is visited
/// once. With 4-byte elements, that is four rows of the tile, and four squares of the sequence:
///
/// ```text
///   ┌──┬──┬──┬──┐
///   │ 0│ 1│14│15│  part 0
///   ├──┼──┼──┼──┤
///   │ 3│ 2│13│12│  part 1
///   └──┴──┴──┴──┘  ...
/// ```
struct Part {
    permute: Permute,
    /// Bytes from the tile's top left cell to this part's.
    offset: usize,
    /// Bytes from the tile's first slot to each of this part's vectors.
    slots: [usize; 4],
}

/// A full tile has a part for each byte of an element.
type Parts = [Option<Part>; MAX_PERMUTED_SIZE];

/// A tile that lies within both buffers.
struct Placed<'a> {
    tiles: &'a Tiles<'a>,
    tile: &'a Tile,
    cells: &'a [u8],
    corner: *mut u8,
    top_left: *mut u8,
    slots: *mut u8,
    stride: usize,
    size: usize,
}

impl<'a> Placed<'a> {
    #[inline(always)]
    fn new(transfer: &Transfer<'_>, tiles: &'a Tiles<'a>, tile: &'a Tile) -> Result<Self> {
        let (cells, (rows, cols), [up, left]) =
            (tiles.cells(tile)?, tile.shape(), tiles.flips(tile));
        let least = |corner: u64, len, is_flipped| {
            if is_flipped { corner.wrapping_sub(len - 1) } else { corner }
        };
        let (top, left) = (least(tile.corner.0, rows, up), least(tile.corner.1, cols, left));
        let fits =
            |least: u64, len, bound: usize| least < bound as u64 && least + len <= bound as u64;
        ensure(fits(top, rows, transfer.rows) && fits(left, cols, transfer.cols))?;
        ensure(fits(tile.first_step, cells.len() as u64, transfer.rows * transfer.cols))?;

        let (stride, size) = (transfer.stride_bytes, transfer.elem_size);
        let at =
            |row, col| transfer.matrix.wrapping_add(row as usize * stride + col as usize * size);
        let (corner, top_left) = (at(tile.corner.0, tile.corner.1), at(top, left));
        let slots = transfer.sequence.wrapping_add(tile.first_step as usize * size);
        Ok(Self { tiles, tile, cells, corner, top_left, slots, stride, size })
    }

    #[inline(always)]
    fn prefetch(&self) {
        let (rows, cols) = self.tile.shape();
        let row_bytes = cols as usize * self.size;
        for row in 0..rows as usize {
            let start = self.top_left.wrapping_add(row * self.stride);
            prefetch(start);
            prefetch(start.wrapping_add(row_bytes - 1));
            prefetch(self.slots.wrapping_add(row * row_bytes));
        }
    }

    /// Bytes from the corner to a cell.
    #[inline(always)]
    fn offset_of(&self) -> impl Fn(u8) -> isize {
        let (along, across) = self.tiles.pitches(self.tile, self.stride as i64, self.size as i64);
        move |cell| {
            let (i, j) = (i64::from(cell % 16), i64::from(cell / 16));
            along.wrapping_mul(i).wrapping_add(across.wrapping_mul(j)) as isize
        }
    }

    /// The offsets are those of the tile's frame.
    #[inline(never)]
    fn copy_by_offsets<const GATHER: bool>(&self, offsets: &mut Option<[i32; FULL_TILE]>) {
        let offsets = offsets.get_or_insert_with(|| {
            let offset_of = self.offset_of();
            array::from_fn(|cell| offset_of(cell as u8) as i32)
        });
        self.copy::<GATHER, true>(|cell| offsets[usize::from(cell)] as isize);
    }

    /// Loads are what limits this loop, so it can read its table `BY_EIGHTS`.
    #[inline(always)]
    fn copy<const GATHER: bool, const BY_EIGHTS: bool>(&self, offset_of: impl Fn(u8) -> isize) {
        let Self { cells, corner, slots, tiles: &Tiles { is_reversed, .. }, .. } = *self;
        // SAFETY: the tile is placed, its cells lie within its extent, and each has a slot.
        unsafe {
            with_cell!(self.size, |cell| {
                let copy = |code: u8, step: usize| {
                    let sides = (corner.offset(offset_of(code)), slots.add(step * cell.size()));
                    let (from, to) = from_and_to(GATHER, sides.0, sides.1);
                    cell.copy(from, to);
                };
                if BY_EIGHTS
                    && is_exact(cell)
                    && !is_reversed
                    && let Some(last) = cells.len().checked_sub(8)
                {
                    // The last eight may overlap those before.
                    for first in (0..cells.len()).step_by(8) {
                        let first = first.min(last);
                        let eight =
                            u64::from_le(bytemuck::pod_read_unaligned(&cells[first..][..8]));
                        for index in 0..8 {
                            copy((eight >> (8 * index)) as u8, first + index);
                        }
                    }
                } else {
                    for (index, &code) in cells.iter().enumerate() {
                        copy(code, if is_reversed { cells.len() - 1 - index } else { index });
                    }
                }
            });
        }
    }

    /// The tile is full, and the parts are those of its frame.
    #[inline(always)]
    fn permute<const GATHER: bool>(&self, parts: &mut Parts) -> Result<()> {
        if parts[0].is_none() {
            self.cut(GATHER, parts).ok_or(Error::Internal)?;
        }
        let cursor = |start| Cursor { start, stride: self.stride, pitch: 0 };
        // SAFETY: the tile is placed, and `cut` keeps a part within it on both sides.
        unsafe {
            with_simd!(
                |simd| {
                    ensure(permute::is_fast(simd))?;
                    for Part { permute, offset, slots } in parts.iter().map_while(Option::as_ref) {
                        let sides = [cursor(self.top_left.add(*offset)), cursor(self.slots)];
                        permute.run::<_, 4, GATHER>(simd, self.part_width(), sides, *slots, 1);
                    }
                    Ok(())
                },
                Err(Error::Internal),
            )
        }
    }

    /// The bytes in a row of a [`Part`].
    #[inline(always)]
    fn part_width(&self) -> usize {
        VECTOR.min(TILE_SIDE * self.size)
    }

    /// Fails unless each part is four whole vectors of the sequence.
    #[cold]
    fn cut(&self, is_gather: bool, parts: &mut Parts) -> Option<()> {
        let [up, left] = self.tiles.flips(self.tile);
        let flips = 0xf0 * u8::from(up) + 0x0f * u8::from(left);
        let row_and_col = |step: usize| {
            let code = *self.cells.get(if self.tiles.is_reversed { step ^ 255 } else { step })?;
            let code = if self.tile.is_turned { code.rotate_left(4) } else { code } ^ flips;
            Some((usize::from(code / 16), usize::from(code % 16)))
        };
        let (shift, width) = (self.size.trailing_zeros(), self.part_width());
        let (rows, cols, lanes) = (MAX_BYTES.checked_div(width)?, width >> shift, VECTOR >> shift);
        for (index, part) in parts.iter_mut().enumerate().take(self.size) {
            let (top, left) = (index * cols / TILE_SIDE * rows, index * cols % TILE_SIDE);
            // A step's cell, counted row by row through this part.
            let cell_of = |step| {
                let (row, col) = row_and_col(step)?;
                let (row, col) = (row.wrapping_sub(top), col.wrapping_sub(left));
                (row < rows && col < cols).then(|| row * cols + col)
            };
            let (mut sources, mut slots, mut first) = ([0; FULL_TILE], [0; 4], 0);
            for (vector, slot) in slots.iter_mut().enumerate() {
                while first < FULL_TILE && cell_of(first).is_none() {
                    first += lanes;
                }
                for lane in 0..lanes {
                    let sides = (cell_of(first + lane)?, vector * lanes + lane);
                    let (source, target) = from_and_to(is_gather, sides.0, sides.1);
                    *sources.get_mut(target)? = source as u8;
                }
                (*slot, first) = (first * self.size, first + lanes);
            }
            let (permute, offset) =
                (Permute::new(self.size, &sources), top * self.stride + left * self.size);
            *part = Some(Part { permute, offset, slots });
        }
        Some(())
    }
}

/// Whether a copy is so short that a loop of them is worth unrolling.
const fn is_exact<C: Cell>(_: C) -> bool {
    C::EXACT_SIZE > 0
}
