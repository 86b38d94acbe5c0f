//! Moves the cells of a curve, tile by tile.

use std::{array, ptr};

use fearless_simd::Simd;

use super::cursor::{Cursor, with_size};
use super::permute::{self, MAX_BYTES, Permute};
use super::tile::{TILE_SIDE, Tile};
use crate::kernel::simd::{prefetch, with_simd};
use crate::kernel::transfer::Transfer;

const FULL_TILE: usize = (TILE_SIDE * TILE_SIDE) as usize;
/// A smaller matrix wouldn't repay the making of permutes.
const MIN_PERMUTED_CELLS: usize = 64 * 64;
const MAX_PERMUTED_SIZE: usize = 8;

/// Hands tiles to a visitor. Together they cover each cell and each step once.
///
/// They come in four *frames*: turned or not, with two opposite pairs of signs. In one frame all
/// tiles of 16×16 have the same order, and each half, quarter and eighth of it is a rectangle.
pub(crate) type Tiles<'a> = &'a dyn Fn(&mut dyn FnMut(&Tile));

pub(crate) fn move_tiles(transfer: &Transfer<'_>, tiles: Tiles<'_>) {
    let size = transfer.elem_size;
    let can_permute = size.is_power_of_two()
        && size <= MAX_PERMUTED_SIZE
        && transfer.rows * transfer.cols >= MIN_PERMUTED_CELLS
        && with_simd!(|simd| permute::is_fast(simd), false);
    let mut frames =
        [const { Frame { offsets: None, parts: [const { None }; MAX_PERMUTED_SIZE] } }; 4];
    let ahead: usize = 4;
    let mut run = |tile: &Tile| {
        let frame = &mut frames[2 * usize::from(tile.is_turned) + usize::from(tile.signs.0 < 0)];
        let placed = Placed::new(transfer, tile);
        match (can_permute && tile.cells.len() == FULL_TILE, transfer.is_gather) {
            (true, true) => placed.permute::<true>(&mut frame.parts),
            (true, false) => placed.permute::<false>(&mut frame.parts),
            (false, true) => placed.copy::<true>(&mut frame.offsets),
            (false, false) => placed.copy::<false>(&mut frame.offsets),
        }
    };
    if ahead == 0 {
        return tiles(&mut run);
    }
    let (mut waiting, mut next) = ([None; 16], 0);
    tiles(&mut |tile| {
        Placed::new(transfer, tile).prefetch();
        if let Some(tile) = &waiting[next] {
            run(tile);
        }
        waiting[next] = Some(*tile);
        next = if next + 1 == ahead { 0 } else { next + 1 };
    });
    waiting.iter().flatten().for_each(run);
}

/// What is worked out for a frame, when its first tile comes.
struct Frame {
    /// Bytes from the corner, for each 16j + i.
    offsets: Option<[isize; FULL_TILE]>,
    parts: [Option<Part>; MAX_PERMUTED_SIZE],
}

/// 256 bytes of a full tile.
struct Part {
    permute: Permute,
    /// Bytes from the tile's corner to this part's top left.
    offset: isize,
    row_bytes: usize,
}

/// A tile that lies within both buffers.
struct Placed<'a> {
    tile: &'a Tile,
    corner: *mut u8,
    slots: *mut u8,
    stride: usize,
    size: usize,
    /// Its top left cell, and its rows and columns.
    start: *mut u8,
    shape: (usize, usize),
}

impl<'a> Placed<'a> {
    #[inline(always)]
    fn new(transfer: &Transfer<'_>, tile: &'a Tile) -> Self {
        let (length, breadth) = tile.extent;
        let (rows, cols) = if tile.is_turned { (length, breadth) } else { (breadth, length) };
        let least = |corner: u64, sign: i8, len: u64, bound: usize| {
            let least = if sign < 0 { (corner + 1).wrapping_sub(len) } else { corner };
            assert!(least < bound as u64 && least + len <= bound as u64);
            least
        };
        let top = least(tile.corner.0, tile.signs.0, rows, transfer.rows);
        let left = least(tile.corner.1, tile.signs.1, cols, transfer.cols);
        assert!(
            tile.first_step + tile.cells.len() as u64 <= (transfer.rows * transfer.cols) as u64
        );
        debug_assert!(
            tile.cells
                .iter()
                .all(|&cell| { u64::from(cell % 16) < length && u64::from(cell / 16) < breadth })
        );
        let (stride, size) = (transfer.stride_bytes, transfer.elem_size);
        let at =
            |row, col| transfer.matrix.wrapping_add(row as usize * stride + col as usize * size);
        Self {
            tile,
            corner: at(tile.corner.0, tile.corner.1),
            slots: transfer.sequence.wrapping_add(tile.first_step as usize * size),
            stride,
            size,
            start: at(top, left),
            shape: (rows as usize, cols as usize),
        }
    }

    #[inline(always)]
    fn prefetch(&self) {
        let last = self.shape.1 * self.size - 1;
        for row in 0..self.shape.0 {
            let start = self.start.wrapping_add(row * self.stride);
            prefetch(start);
            prefetch(start.wrapping_add(last));
        }
    }

    #[inline(never)]
    fn copy<const GATHER: bool>(&self, offsets: &mut Option<[isize; FULL_TILE]>) {
        let (size, cells) = (self.size, self.tile.cells);
        let offsets = offsets.get_or_insert_with(|| {
            let (along, across) = self.tile.pitches(self.stride as i64, size as i64);
            let offset =
                |i: i64, j: i64| along.wrapping_mul(i).wrapping_add(across.wrapping_mul(j));
            array::from_fn(|cell| offset(cell as i64 % 16, cell as i64 / 16) as isize)
        });
        with_size!(size, {
            let (mut slot, pitch) = match self.tile.is_reversed {
                true => (self.slots.wrapping_add((cells.len() - 1) * size), -(size as isize)),
                false => (self.slots, size as isize),
            };
            for &cell in cells {
                // SAFETY: the tile is placed, and its cells lie within its extent.
                unsafe {
                    let cell = self.corner.offset(offsets[usize::from(cell)]);
                    let (from, to) = if GATHER { (cell, slot) } else { (slot, cell) };
                    ptr::copy_nonoverlapping(from, to, size);
                }
                slot = slot.wrapping_offset(pitch);
            }
        });
    }

    /// The tile is full, and its elements are of 1, 2, 4 or 8 bytes.
    #[inline(always)]
    fn permute<const GATHER: bool>(&self, parts: &mut [Option<Part>]) {
        if parts[0].is_none() {
            self.cut(GATHER, parts);
        }
        with_simd!(
            |simd| self.permute_on::<_, GATHER>(simd, &parts[..self.size]),
            unreachable!("permutes are only for a vector unit"),
        );
    }

    #[inline(always)]
    fn permute_on<S: Simd, const GATHER: bool>(&self, simd: S, parts: &[Option<Part>]) {
        assert!(permute::is_fast(simd));
        for (index, part) in parts.iter().flatten().enumerate() {
            let starts = [
                self.corner.wrapping_offset(part.offset),
                self.slots.wrapping_add(index * MAX_BYTES),
            ];
            let sides = starts.map(|start| Cursor { start, stride: self.stride, pitch: 0 });
            // SAFETY: the tile is placed, and `cut` found the part to be a rectangle within it.
            unsafe { part.permute.run::<S, 4, GATHER>(simd, part.row_bytes, sides, 1) };
        }
    }

    #[cold]
    fn cut(&self, is_gather: bool, parts: &mut [Option<Part>]) {
        let (size, steps) = (self.size, MAX_BYTES / self.size);
        let (down, right) = (self.tile.pitches(1, 0), self.tile.pitches(0, 1));
        for (index, part) in parts[..size].iter_mut().enumerate() {
            let cell = |step: usize| {
                let step = index * steps + step;
                let step = if self.tile.is_reversed { FULL_TILE - 1 - step } else { step };
                let cell = i64::from(self.tile.cells[step]);
                [down, right]
                    .map(|(along, across)| (cell % 16 * along + cell / 16 * across) as isize)
            };
            let (mut least, mut most) = (cell(0), cell(0));
            for [row, col] in (1..steps).map(cell) {
                least = [least[0].min(row), least[1].min(col)];
                most = [most[0].max(row), most[1].max(col)];
            }
            let [rows, cols] = [0, 1].map(|axis| most[axis].abs_diff(least[axis]) + 1);
            assert!(rows * cols == steps && Permute::serves(MAX_BYTES, cols * size));
            let moves = (0..steps).map(|step| {
                let [row, col] = cell(step);
                let cell = row.abs_diff(least[0]) * cols + col.abs_diff(least[1]);
                if is_gather { (step, cell) } else { (cell, step) }
            });
            let offset = least[0] * self.stride as isize + least[1] * size as isize;
            *part =
                Some(Part { permute: Permute::new(size, moves), offset, row_bytes: cols * size });
        }
    }
}
