//! Moves a band tile by tile, through a stage in L1 that holds one of the tile's lines to a row.
//!
//! Between the matrix and the stage, cells are transposed in registers. Between the stage and the
//! sequence they are plain copies, which takes care of reversed lines and of their ragged ends.

use std::mem::MaybeUninit;
use std::ops::Range;

use super::band::{Band, Line, MAX_LINES};
use super::copy::{copy_run, transpose};
use crate::kernel::transfer::Transfer;
use crate::kernel::{Avx2, prefetch};

/// Shorter segments are faster cell by cell.
pub(super) const SHORTEST_RUN: u64 = 24;

/// A tile's height. With its width, that fills half of a common L1 cache.
const LINE_BYTES: usize = 256;
const STAGE_BYTES: usize = LINE_BYTES * MAX_LINES;
/// Rows are transposed in groups, of as many as there are cells in a vector.
const GROUP_BYTES: usize = 32 * MAX_LINES;
/// How many lines ahead to prefetch. The hardware doesn't foresee so many short streams.
const LINES_AHEAD: usize = 8;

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

/// Some rows of a band. The safety of every method rests on that of [`carry_band`].
struct Tile<'a, const SIZE: usize, const GATHER: bool> {
    avx2: Option<Avx2>,
    sequence: *mut u8,
    /// Where the leftmost line would be in row 0, and the bytes from each of its cells to the next.
    corner: *mut u8,
    row_pitch: isize,
    band: &'a Band,
    rows: Range<isize>,
    stage: *mut u8,
    /// Stands in for a group of the matrix's rows where they are ragged.
    spare_rows: *mut u8,
}

/// # Safety
/// The band's segments lie within the transfer's buffers, and `SIZE` is its element size.
#[inline(always)]
pub(super) unsafe fn carry_band<const SIZE: usize, const GATHER: bool>(
    avx2: Option<Avx2>,
    transfer: &Transfer<'_>,
    band: &Band,
    stage: &mut Stage,
) {
    let (stage, spare_rows) = stage.buffers();
    let sequence = transfer.sequence;
    let corner = transfer.matrix.wrapping_offset(band.left_col() * SIZE as isize);
    let row_pitch = transfer.stride_bytes as isize + band.shear * SIZE as isize;
    let [all_rows, _] = band.rows();
    let height = Tile::<SIZE, GATHER>::HEIGHT;
    for top in all_rows.clone().step_by(height as usize) {
        let rows = top..all_rows.end.min(top + height);
        let tile = Tile::<SIZE, GATHER> {
            avx2,
            sequence,
            corner,
            row_pitch,
            band,
            rows,
            stage,
            spare_rows,
        };
        // SAFETY: the caller's promise.
        unsafe {
            if GATHER {
                tile.carry_rows();
                tile.carry_lines();
            } else {
                tile.carry_lines();
                tile.carry_rows();
            }
        }
    }
}

impl<const SIZE: usize, const GATHER: bool> Tile<'_, SIZE, GATHER> {
    const HEIGHT: isize = (LINE_BYTES / SIZE.next_power_of_two()) as isize;
    const GROUP: usize = 32 / SIZE.next_power_of_two();
    const SPARE_PITCH: usize = MAX_LINES * SIZE;

    /// Between the matrix and the stage.
    #[inline(always)]
    unsafe fn carry_rows(&self) {
        let [_, full_rows] = self.band.rows();
        for top in self.rows.clone().step_by(Self::GROUP) {
            let bottom = top + Self::GROUP as isize;
            let (width, in_place) = (self.band.len(), (self.row_start(top), self.row_pitch));
            let is_full = full_rows.start <= top && bottom <= full_rows.end;
            // SAFETY: a full group of whole vectors holds only cells of the band.
            unsafe {
                if is_full && width.is_multiple_of(Self::GROUP) {
                    self.transpose_group(top, 0..width, in_place);
                } else {
                    self.carry_ragged_group(top..bottom.min(self.rows.end));
                }
            }
        }
    }

    #[inline(always)]
    unsafe fn carry_ragged_group(&self, rows: Range<isize>) {
        let crossing = self.band.lines_in(rows.clone());
        let lines = crossing.start - crossing.start % Self::GROUP..crossing.end;
        let spare = (self.spare_rows, Self::SPARE_PITCH as isize);
        // SAFETY: the spare rows have room for a group, and each run holds only cells of the band.
        unsafe {
            if !GATHER {
                self.transpose_group(rows.start, lines.clone(), spare);
            }
            for (index, row) in rows.clone().enumerate() {
                let run = self.band.lines_in(row..row + 1);
                let spare = self.spare_rows.add(index * Self::SPARE_PITCH + run.start * SIZE);
                let cells = self.row_start(row).wrapping_add(run.start * SIZE);
                let (from, to) = if GATHER { (cells, spare) } else { (spare, cells) };
                copy_run::<SIZE>(self.avx2, from, to, run.len(), false);
            }
            if GATHER {
                self.transpose_group(rows.start, lines, spare);
            }
        }
    }

    /// Between the stage and a group of rows that starts at the leftmost line.
    #[inline(always)]
    unsafe fn transpose_group(
        &self,
        top: isize,
        lines: Range<usize>,
        (rows, pitch): (*mut u8, isize),
    ) {
        let staged = lines.start * LINE_BYTES + (top - self.rows.start) as usize * SIZE;
        // SAFETY: the stage has room for whole groups, and the caller vouches for the rows.
        unsafe {
            let staged = (self.stage.add(staged), LINE_BYTES as isize);
            let rows = (rows.add(lines.start * SIZE), pitch);
            if GATHER {
                transpose::<SIZE>(self.avx2, rows, staged, (Self::GROUP, lines.len()));
            } else {
                // Half the rows at a time: with a power-of-two stride, they share one cache set.
                for first in [0, Self::GROUP / 2] {
                    let from = (staged.0.add(first * SIZE), staged.1);
                    let to = (rows.0.offset(first as isize * pitch), pitch);
                    transpose::<SIZE>(self.avx2, from, to, (lines.len(), Self::GROUP / 2));
                }
            }
        }
    }

    /// Where the leftmost line is, or would be, in a row.
    #[inline(always)]
    fn row_start(&self, row: isize) -> *mut u8 {
        self.corner.wrapping_offset(row.wrapping_mul(self.row_pitch))
    }

    /// Between the stage and the sequence.
    #[inline(always)]
    unsafe fn carry_lines(&self) {
        let (top, bottom) = (self.rows.start, self.rows.start + Self::HEIGHT);
        let crossing = self.band.lines_in(self.rows.clone());
        let lines = &self.band.lines()[crossing.clone()];
        for (index, line) in lines.iter().enumerate() {
            let ahead = match lines.get(index + LINES_AHEAD) {
                Some(later) => self.run_start(later, top..bottom),
                None => self.run_start(
                    &lines[(index + LINES_AHEAD) % lines.len()],
                    bottom..bottom + Self::HEIGHT,
                ),
            };
            for byte in (0..LINE_BYTES + 64).step_by(64) {
                prefetch(ahead.wrapping_add(byte));
            }
            // SAFETY: only rows that the line crosses are carried.
            unsafe {
                let staged = self.stage.add((crossing.start + index) * LINE_BYTES);
                if line.top <= top && bottom <= line.bottom {
                    // The same as below, but a constant length unrolls.
                    self.carry_line(line, staged, top, Self::HEIGHT);
                } else {
                    let first = line.top.max(top);
                    let len = (line.bottom.min(bottom) - first).max(0);
                    self.carry_line(
                        line,
                        staged.wrapping_offset((first - top) * SIZE as isize),
                        first,
                        len,
                    );
                }
            }
        }
    }

    #[inline(always)]
    unsafe fn carry_line(&self, line: &Line, staged: *mut u8, top: isize, len: isize) {
        let steps = self.run_start(line, top..top + len);
        let (from, to) = if GATHER { (staged, steps) } else { (steps, staged) };
        // SAFETY: the rows are the line's, and lie within the tile.
        unsafe { copy_run::<SIZE>(self.avx2, from, to, len as usize, line.runs_up) }
    }

    /// The lowest address, in the sequence, of some rows of a line.
    #[inline(always)]
    fn run_start(&self, line: &Line, rows: Range<isize>) -> *mut u8 {
        let step = line.origin + if line.runs_up { 1 - rows.end } else { rows.start };
        self.sequence.wrapping_offset(step * SIZE as isize)
    }
}
