//! Moves a band tile by tile: runs of cells are staged, transposed in registers and copied out.
//!
//! Staging keeps the transpose in L1 whatever the stride, and lets ragged edges and reversed
//! lines be plain copies. Gather and scatter differ only in which side is read.

use std::mem::MaybeUninit;
use std::ops::Range;
use std::ptr;

use super::Avx2;
use super::band::{Band, MAX_LINES};
use super::moves::Transfer;

/// Shorter segments are faster cell by cell.
pub(super) const SHORTEST_RUN: u64 = 24;

const STAGE_BYTES: usize = 16 * 1024;
/// Runs leave the transpose in groups that fill a 128-bit lane, and none is longer than this.
const GROUP_BYTES: usize = 16 * MAX_LINES;

/// The cells along each side of a tile.
pub(super) const fn side(size: usize) -> usize {
    match size {
        1 => 128,
        2..=4 => 64,
        _ => 32,
    }
}

#[repr(align(64))]
struct Aligned<const BYTES: usize>([u8; BYTES]);

/// Scratch space. It is zeroed at its first use, because a transpose reads past ragged edges.
pub(super) struct Stage {
    buffers: MaybeUninit<(Aligned<STAGE_BYTES>, Aligned<GROUP_BYTES>)>,
    is_zeroed: bool,
}

impl Stage {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self { buffers: MaybeUninit::uninit(), is_zeroed: false }
    }

    #[inline(always)]
    fn buffers(&mut self) -> (*mut u8, *mut u8) {
        // SAFETY: the buffers are plain bytes, initialised here or by an earlier call.
        let (tile, group) = unsafe {
            if !std::mem::replace(&mut self.is_zeroed, true) {
                self.buffers.as_mut_ptr().write_bytes(0, 1);
            }
            self.buffers.assume_init_mut()
        };
        (tile.0.as_mut_ptr(), group.0.as_mut_ptr())
    }
}

/// One row or line of a tile, as it lies in the caller's memory.
struct Run {
    /// Where the tile's first cell would be.
    origin: *mut u8,
    /// The part that exists.
    cells: Range<usize>,
    is_reversed: bool,
    /// Bytes from here to the same run of the next tile.
    ahead: isize,
}

impl Run {
    #[inline(always)]
    fn lowest_address(&self, size: usize) -> *mut u8 {
        let cells =
            if self.is_reversed { 1 - self.cells.end as isize } else { self.cells.start as isize };
        self.origin.wrapping_offset(cells * size as isize)
    }
}

/// # Safety
/// The band's segments lie within the transfer's buffers, and `SIZE` is its element size.
#[inline(always)]
pub(super) unsafe fn carry_band<const SIZE: usize>(
    avx2: Option<Avx2>,
    transfer: &Transfer<'_>,
    band: &Band,
    stage: &mut Stage,
) {
    let (side, size) = (side(SIZE) as isize, SIZE as isize);
    let row_pitch = transfer.stride_bytes as isize + band.shear * size;
    let corner = transfer.matrix.wrapping_offset(band.left_col() * size);
    let [rows, full_rows] = band.rows();
    for top in rows.clone().step_by(side as usize) {
        let height = side.min(rows.end - top);
        let row = |index: usize| {
            let row = top + index as isize;
            Run {
                origin: corner.wrapping_offset(row.wrapping_mul(row_pitch)),
                cells: if full_rows.contains(&row) { 0..band.len() } else { band.lines_in(row) },
                is_reversed: false,
                ahead: side.wrapping_mul(row_pitch),
            }
        };
        let line = |index: usize| {
            let line = band.line(index);
            let pitch = if line.runs_up { -size } else { size };
            let clip = |row: isize| (row - top).clamp(0, height) as usize;
            Run {
                origin: transfer.sequence.wrapping_offset(line.origin * size + top * pitch),
                cells: clip(line.top)..clip(line.bottom),
                is_reversed: line.runs_up,
                ahead: side * pitch,
            }
        };
        let (height, width) = (height as usize, band.len());
        // SAFETY: each run holds only cells of the band's segments.
        unsafe {
            if transfer.is_gather {
                carry_tile::<SIZE>(avx2, stage, (height, row), (width, line));
            } else {
                carry_tile::<SIZE>(avx2, stage, (width, line), (height, row));
            }
        }
    }
}

/// Copies cell j of source i to cell i of target j.
///
/// # Safety
/// The runs' cells are valid memory, and neither count passes the tile's side.
#[inline(always)]
unsafe fn carry_tile<const SIZE: usize>(
    avx2: Option<Avx2>,
    stage: &mut Stage,
    (sources, source): (usize, impl Fn(usize) -> Run),
    (targets, target): (usize, impl Fn(usize) -> Run),
) {
    let pitch = side(SIZE) * SIZE;
    let group_len = if SIZE.is_power_of_two() { 16 / SIZE } else { 1 };
    let (tile, group) = stage.buffers();
    let prefetch = |run: &Run| {
        if let Some(avx2) = avx2 {
            let next = run.lowest_address(SIZE).wrapping_offset(run.ahead);
            (0..=pitch).step_by(64).for_each(|byte| avx2.prefetch(next.wrapping_add(byte)));
        }
    };
    // SAFETY: the caller vouches for the runs, and the stage holds a whole tile and group.
    unsafe {
        for index in 0..sources {
            let run = source(index);
            let staged = tile.add(index * pitch + run.cells.start * SIZE);
            copy_run::<SIZE>(
                avx2,
                run.lowest_address(SIZE),
                staged,
                run.cells.len(),
                run.is_reversed,
            );
            prefetch(&run);
        }
        for index in 0..targets {
            if index % group_len == 0 {
                match avx2 {
                    Some(avx2) if SIZE.is_power_of_two() => {
                        avx2.transpose::<SIZE>(tile.add(index * SIZE), group, sources, pitch);
                    }
                    _ => transpose::<SIZE>(
                        tile.add(index * SIZE),
                        group,
                        (sources, group_len),
                        pitch,
                    ),
                }
            }
            let run = target(index);
            let staged = group.add(index % group_len * pitch + run.cells.start * SIZE);
            copy_run::<SIZE>(
                avx2,
                staged,
                run.lowest_address(SIZE),
                run.cells.len(),
                run.is_reversed,
            );
            prefetch(&run);
        }
    }
}

/// The portable transpose of `rows` × `cols` cells. Both sides have rows `pitch` bytes apart.
#[inline(always)]
unsafe fn transpose<const SIZE: usize>(
    from: *const u8,
    to: *mut u8,
    (rows, cols): (usize, usize),
    pitch: usize,
) {
    for row in 0..rows {
        for col in 0..cols {
            let (source, target) = (row * pitch + col * SIZE, col * pitch + row * SIZE);
            // SAFETY: the caller vouches for both sides.
            unsafe { ptr::copy_nonoverlapping(from.add(source), to.add(target), SIZE) };
        }
    }
}

/// Copies `len` cells, maybe in reverse order. Both pointers are to the lowest address.
///
/// # Safety
/// The two runs are valid memory, and don't overlap.
#[inline(always)]
pub(super) unsafe fn copy_run<const SIZE: usize>(
    avx2: Option<Avx2>,
    from: *const u8,
    to: *mut u8,
    len: usize,
    is_reversed: bool,
) {
    let bytes = len * SIZE;
    // SAFETY: every branch stays within the two runs.
    unsafe {
        match avx2 {
            Some(avx2) if bytes >= 32 && !is_reversed => avx2.copy(from, to, bytes),
            Some(avx2) if bytes >= 32 && SIZE.is_power_of_two() => {
                avx2.copy_reversed::<SIZE>(from, to, bytes);
            }
            _ if !is_reversed => ptr::copy_nonoverlapping(from, to, bytes),
            _ => {
                for at in (0..bytes).step_by(SIZE) {
                    ptr::copy_nonoverlapping(from.add(bytes - SIZE - at), to.add(at), SIZE);
                }
            }
        }
    }
}
