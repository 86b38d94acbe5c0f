//! Moves the cells of a curve, tile by tile.

use core::{array, ptr};

use fearless_simd::Simd;

use super::cursor::{Cursor, with_size};
use super::permute::{self, MAX_BYTES, Permute, VECTOR};
use super::tile::{TILE_SIDE, Tile};
use crate::kernel::simd::{prefetch, with_simd};
use crate::kernel::transfer::{Transfer, from_and_to};

const FULL_TILE: usize = (TILE_SIDE * TILE_SIDE) as usize;
/// Smaller matrices wouldn't repay the making of a frame's offsets, and of its permutes.
const MIN_CELLS_FOR_OFFSETS: usize = 2 * FULL_TILE;
const MIN_CELLS_FOR_PERMUTES: usize = 24 * FULL_TILE;
/// Up to this, the offsets within a tile fit `i32`, which halves their room on the stack.
const MAX_STRIDE: usize = i32::MAX as usize / TILE_SIDE as usize;
const MAX_PERMUTED_SIZE: usize = 8;
/// No processor foresees a curve. In a matrix that is unlikely to be cached, a tile's memory is
/// asked for so many tiles ahead.
const AHEAD: usize = 2;
const MAX_CACHED_BYTES: usize = 4 << 20;

/// Hands batches of tiles to a visitor. Together they cover each cell and each step once.
///
/// They come in four *frames*: turned or not, with two opposite pairs of signs. In one frame all
/// tiles of 16×16 have the same order, which finishes each aligned square of 4×4 or 8×8 before it
/// leaves it.
pub(crate) type Tiles<'a> = &'a dyn Fn(&mut dyn FnMut(&[Tile]));

pub(crate) fn move_tiles(transfer: &Transfer<'_>, tiles: Tiles<'_>) {
    let is_plain =
        transfer.rows * transfer.cols < MIN_CELLS_FOR_OFFSETS || transfer.stride_bytes > MAX_STRIDE;
    match (is_plain, transfer.is_gather) {
        (true, true) => tiles(&mut |batch| copy_plainly::<true>(transfer, batch)),
        (true, false) => tiles(&mut |batch| copy_plainly::<false>(transfer, batch)),
        (false, true) => move_by_frames::<true>(transfer, tiles),
        (false, false) => move_by_frames::<false>(transfer, tiles),
    }
}

fn copy_plainly<const GATHER: bool>(transfer: &Transfer<'_>, batch: &[Tile]) {
    for tile in batch {
        let placed = Placed::new(transfer, tile);
        placed.copy::<GATHER, false>(placed.offset_of());
    }
}

/// Out of line, so that small matrices don't pay for its stack.
#[inline(never)]
fn move_by_frames<const GATHER: bool>(transfer: &Transfer<'_>, tiles: Tiles<'_>) {
    let (size, cells) = (transfer.elem_size, transfer.rows * transfer.cols);
    let can_permute = size.is_power_of_two()
        && size <= MAX_PERMUTED_SIZE
        && cells >= MIN_CELLS_FOR_PERMUTES
        && with_simd!(|simd| permute::is_fast(simd), false);
    // Each is worked out when its frame's first tile comes.
    let mut offsets = [const { None }; 4];
    let mut parts = [const { None }; 4 * MAX_PERMUTED_SIZE];
    tiles(&mut |batch| {
        for (index, tile) in batch.iter().enumerate() {
            if cells * size > MAX_CACHED_BYTES {
                // The first tile of a batch asks for all up to that distance.
                let ahead = batch.iter().take(index + AHEAD + 1).skip(if index == 0 {
                    0
                } else {
                    index + AHEAD
                });
                ahead.for_each(|tile| Placed::new(transfer, tile).prefetch());
            }
            let placed = Placed::new(transfer, tile);
            let frame = 2 * usize::from(tile.is_turned) + usize::from(tile.signs.0 < 0);
            if can_permute && tile.cells.len() == FULL_TILE {
                placed.permute::<GATHER>(&mut parts[frame * size..][..size]);
            } else {
                placed.copy_by_offsets::<GATHER>(&mut offsets[frame]);
            }
        }
    });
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

/// A tile that lies within both buffers.
struct Placed<'a> {
    tile: &'a Tile,
    corner: *mut u8,
    top_left: *mut u8,
    slots: *mut u8,
    stride: usize,
    size: usize,
}

impl<'a> Placed<'a> {
    #[inline(always)]
    fn new(transfer: &Transfer<'_>, tile: &'a Tile) -> Self {
        let ((top, left), (rows, cols)) = (tile.top_left(), tile.shape());
        let fits =
            |least: u64, len, bound: usize| least < bound as u64 && least + len <= bound as u64;
        assert!(fits(top, rows, transfer.rows) && fits(left, cols, transfer.cols));
        let end = tile.first_step + tile.cells.len() as u64;
        assert!(end <= (transfer.rows * transfer.cols) as u64);
        let is_within = |&cell: &u8| cell % 16 < tile.extent.0 && cell / 16 < tile.extent.1;
        debug_assert!(tile.cells.iter().all(is_within));

        let (stride, size) = (transfer.stride_bytes, transfer.elem_size);
        let at =
            |row, col| transfer.matrix.wrapping_add(row as usize * stride + col as usize * size);
        Self {
            tile,
            corner: at(tile.corner.0, tile.corner.1),
            top_left: at(top, left),
            slots: transfer.sequence.wrapping_add(tile.first_step as usize * size),
            stride,
            size,
        }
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

    /// The bytes in a row of a [`Part`].
    #[inline(always)]
    fn part_width(&self) -> usize {
        VECTOR.min(TILE_SIDE as usize * self.size)
    }

    /// Bytes from the corner to a cell.
    #[inline(always)]
    fn offset_of(&self) -> impl Fn(u8) -> isize {
        let (along, across) = self.tile.pitches(self.stride as i64, self.size as i64);
        move |cell| {
            let (i, j) = (i64::from(cell % 16), i64::from(cell / 16));
            along.wrapping_mul(i).wrapping_add(across.wrapping_mul(j)) as isize
        }
    }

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
        let Self { corner, slots, size, .. } = *self;
        let Tile { cells, is_reversed, .. } = *self.tile;
        with_size!(size, {
            // SAFETY: the tile is placed, its cells lie within its extent, and each has a slot.
            let copy = |cell: u8, step: usize| unsafe {
                let (cell, slot) = (corner.offset(offset_of(cell)), slots.add(step * size));
                let (from, to) = from_and_to(GATHER, cell, slot);
                ptr::copy_nonoverlapping(from, to, size);
            };
            if BY_EIGHTS
                && !is_reversed
                && let Some(last) = cells.len().checked_sub(8)
            {
                // The last eight may overlap those before.
                for first in (0..cells.len()).step_by(8) {
                    let first = first.min(last);
                    let eight = u64::from_le(bytemuck::pod_read_unaligned(&cells[first..][..8]));
                    for index in 0..8 {
                        copy((eight >> (8 * index)) as u8, first + index);
                    }
                }
            } else {
                for (index, &cell) in cells.iter().enumerate() {
                    copy(cell, if is_reversed { cells.len() - 1 - index } else { index });
                }
            }
        });
    }

    /// The tile is full, and has a part for each byte of an element.
    #[inline(always)]
    fn permute<const GATHER: bool>(&self, parts: &mut [Option<Part>]) {
        if parts[0].is_none() {
            self.cut(GATHER, parts);
        }
        with_simd!(
            |simd| self.permute_on::<_, GATHER>(simd, parts),
            unreachable!("permutes are only for a vector unit"),
        );
    }

    #[inline(always)]
    fn permute_on<S: Simd, const GATHER: bool>(&self, simd: S, parts: &[Option<Part>]) {
        assert!(permute::is_fast(simd));
        let cursor = |start| Cursor { start, stride: self.stride, pitch: 0 };
        for part in parts.iter().flatten() {
            // SAFETY: the tile is placed, and `cut` keeps a part within it on both sides.
            unsafe {
                let sides = [cursor(self.top_left.add(part.offset)), cursor(self.slots)];
                part.permute.run::<S, 4, GATHER>(simd, self.part_width(), sides, part.slots, 1);
            }
        }
    }

    #[cold]
    fn cut(&self, is_gather: bool, parts: &mut [Option<Part>]) {
        // Each step's cell as 16 · row + col, from the top left.
        let flips = [(self.tile.signs.0, 0xf0), (self.tile.signs.1, 0x0f)];
        let flips: u8 = flips.iter().map(|&(sign, bits)| if sign < 0 { bits } else { 0 }).sum();
        let mut cells = [0; FULL_TILE];
        for (placed, cell) in cells.iter_mut().zip(self.tile.cells) {
            *placed = if self.tile.is_turned { cell.rotate_left(4) } else { *cell } ^ flips;
        }
        if self.tile.is_reversed {
            cells.reverse();
        }
        let (rows, cols) = (MAX_BYTES / self.part_width(), self.part_width() / self.size);
        let (side, lanes) = (TILE_SIDE as usize, VECTOR / self.size);
        for (index, part) in parts.iter_mut().enumerate() {
            let (top, left) = (index * cols / side * rows, index * cols % side);
            let within = |cell: u8| {
                (
                    usize::from(cell / 16).wrapping_sub(top),
                    usize::from(cell % 16).wrapping_sub(left),
                )
            };
            let mut firsts = (0..FULL_TILE).step_by(lanes).filter(|&step| {
                let (row, col) = within(cells[step]);
                row < rows && col < cols
            });
            let firsts = [(); 4].map(|()| firsts.next().expect("a part is four vectors"));
            let mut sources = [0; FULL_TILE];
            for (vector, first) in firsts.into_iter().enumerate() {
                for (lane, &cell) in cells[first..][..lanes].iter().enumerate() {
                    let (step, cell) =
                        (vector * lanes + lane, within(cell).0 * cols + within(cell).1);
                    let (source, target) = from_and_to(is_gather, cell, step);
                    sources[target] = source as u8;
                }
            }
            *part = Some(Part {
                permute: Permute::new(self.size, &sources),
                offset: top * self.stride + left * self.size,
                slots: firsts.map(|step| step * self.size),
            });
        }
    }
}
