//! Writes rows of numbers in memory order, one piece after another.

mod format;
mod piece;

use std::marker::PhantomData;
use std::mem::MaybeUninit;
use std::{ptr, slice};

use super::avx2::Avx2;
use super::dispatch_with;
use crate::{Element, GridMut};
use format::{Format, with_format};
pub(crate) use piece::Piece;
use piece::Vectors;

/// A grid that is being filled.
pub(crate) struct Canvas<'a> {
    start: *mut u8,
    rows: usize,
    cols: usize,
    stride: usize,
    format: Format,
    /// Whether every number fits the vector kernel's 32-bit words.
    is_narrow: bool,
    cells: PhantomData<&'a mut [u8]>,
}

impl<'a> Canvas<'a> {
    /// No number passes `largest` in size, and that fits `T`.
    pub(crate) fn new<T: Element>(mut out: GridMut<'a, T>, largest: u64) -> Self {
        let ((rows, cols), (start, stride)) = (out.shape(), out.raw_parts());
        let (format, is_narrow) =
            (Format::of::<T>(), size_of::<T>() <= 4 || largest <= i32::MAX as u64);
        Self { start: start.cast(), rows, cols, stride, format, is_narrow, cells: PhantomData }
    }

    pub(crate) fn shape(&self) -> (usize, usize) {
        (self.rows, self.cols)
    }

    /// Fills every row. `draw` gets a row and a pen, again and again until that row is full.
    ///
    /// Mark `draw` `#[inline(always)]`: describing and storing must overlap to reach memory speed.
    #[inline(always)]
    pub(crate) fn fill(&mut self, mut draw: impl FnMut(usize, &mut Pen<'_>)) {
        let canvas = &*self;
        dispatch_with(
            #[inline(always)]
            move |avx2| {
                let Self { rows, cols, stride, .. } = *canvas;
                for row in (0..rows).take_while(|_| cols > 0) {
                    let room = if stride == cols { (rows - row) * cols } else { cols };
                    let mut pen = Pen { avx2, canvas, first: row * stride, col: 0, cols, room };
                    while pen.col < cols {
                        draw(row, &mut pen);
                    }
                }
            },
        );
    }

    /// Writes a row of `numbers`, each plus `addend` modulo 2³². The results fit `i32`.
    #[inline(always)]
    pub(crate) fn copy_row(&mut self, row: usize, numbers: &[u32], addend: u32) {
        assert!(row < self.rows && numbers.len() == self.cols);
        with_format!(self.format, |T| {
            // SAFETY: the cells are one row, and `T` is the canvas's type.
            copy_raised(unsafe { self.cells::<T>(row * self.stride, self.cols) }, numbers, addend);
        });
    }

    /// Writes every row from packed `numbers`, which fit `i32`.
    pub(crate) fn copy_all(&mut self, numbers: &[u32]) {
        if self.stride == self.cols {
            Self { rows: 1, cols: self.rows * self.cols, ..*self }.copy_row(0, numbers, 0);
        } else {
            for (row, numbers) in numbers.chunks(self.cols).enumerate() {
                self.copy_row(row, numbers, 0);
            }
        }
    }

    /// Writes a piece as any type, from `first` on, where `room` cells may be written.
    #[inline(never)]
    unsafe fn write_any<const LANES: usize>(
        &self,
        avx2: Option<Avx2>,
        piece: Piece<LANES>,
        first: usize,
        room: usize,
    ) {
        let len = piece.len;
        let Some(avx2) = avx2.filter(|_| self.is_narrow) else {
            return with_format!(self.format, |T| {
                // SAFETY: the caller vouches for the cells, and `T` is the canvas's type.
                piece.write(unsafe { self.cells::<T>(first, len) });
            });
        };
        let spilled = len.next_multiple_of(8);
        let whole = if spilled <= room { spilled } else { spilled - 8 };
        let piece = &piece;
        // SAFETY: whole vectors end within `room`, the rest within `len`, and `T` is the type.
        avx2.run(
            #[inline(always)]
            move || unsafe {
                let mut vectors = piece.vectors(avx2);
                with_format!(self.format, |T| {
                    let start = self.address::<T>(first);
                    for at in (0..whole).step_by(8) {
                        vectors.next().store_as(start.add(at));
                    }
                    if whole < len {
                        let mut last = [T::default(); 8];
                        vectors.next().store_as(last.as_mut_ptr());
                        ptr::copy_nonoverlapping(last.as_ptr(), start.add(whole), len - whole);
                    }
                });
            },
        );
    }

    /// # Safety
    /// The cells are the canvas's and not otherwise borrowed, and `T` is its type.
    #[inline(always)]
    unsafe fn cells<T>(&self, first: usize, len: usize) -> &'a mut [MaybeUninit<T>] {
        // SAFETY: the caller's promise.
        unsafe { slice::from_raw_parts_mut(self.address(first), len) }
    }

    #[inline(always)]
    fn address<T>(&self, offset: usize) -> *mut T {
        self.start.cast::<T>().wrapping_add(offset)
    }
}

/// Writes one row from left to right.
pub(crate) struct Pen<'a> {
    avx2: Option<Avx2>,
    canvas: &'a Canvas<'a>,
    /// The offset of the row's first cell.
    first: usize,
    col: usize,
    cols: usize,
    /// Whole vectors may spill up to this column, into rows that are still to be written. That
    /// is cheaper than stopping exactly.
    room: usize,
}

impl Pen<'_> {
    /// The column of the next cell.
    #[inline(always)]
    pub(crate) fn col(&self) -> usize {
        self.col
    }

    /// The cells left in the row.
    #[inline(always)]
    pub(crate) fn remaining(&self) -> usize {
        self.cols - self.col
    }

    #[inline(always)]
    pub(crate) fn write<const LANES: usize>(&mut self, piece: Piece<LANES>) {
        assert!(piece.len <= self.remaining());
        let (canvas, first, room) = (self.canvas, self.first + self.col, self.room - self.col);
        self.col += piece.len;
        // SAFETY: the piece ends within the row, and a spill ends within the room.
        unsafe {
            // The commonest types are inlined, because a call would stall the stores.
            match (self.avx2.filter(|_| piece.len + 16 <= room), canvas.format) {
                (Some(avx2), Format::Int32) => {
                    spill::<u32, 2>(piece.vectors(avx2), canvas.address(first), piece.len);
                }
                (Some(avx2), Format::Float64) if canvas.is_narrow => {
                    spill::<f64, 1>(piece.vectors(avx2), canvas.address(first), piece.len);
                }
                (Some(avx2), Format::Int64) if canvas.is_narrow => {
                    spill::<i64, 1>(piece.vectors(avx2), canvas.address(first), piece.len);
                }
                _ => {
                    // A copy, or the piece would be built in memory for the arms above too.
                    let piece = Piece { lanes: piece.lanes, ..piece };
                    canvas.write_any(self.avx2, piece, first, room);
                }
            }
        }
    }
}

/// Writes `len` cells, and up to `8 * UNROLL` more.
#[inline(always)]
unsafe fn spill<T: Element, const UNROLL: usize>(mut vectors: Vectors, mut at: *mut T, len: usize) {
    // SAFETY: the caller vouches for the room.
    unsafe {
        let end = at.add(len);
        loop {
            for _ in 0..UNROLL {
                vectors.next().store_as(at);
                at = at.add(8);
            }
            if at >= end {
                break;
            }
        }
    }
}

#[inline(always)]
fn copy_raised<T: Element>(cells: &mut [MaybeUninit<T>], numbers: &[u32], addend: u32) {
    let copy = |cells: &mut [MaybeUninit<T>], numbers: &[u32]| {
        for (cell, number) in cells.iter_mut().zip(numbers) {
            cell.write(T::from_narrow_word(number.wrapping_add(addend) as i32));
        }
    };
    // An overlapping last vector is faster than a scalar tail.
    let Some(last) = numbers.len().checked_sub(8) else { return copy(cells, numbers) };
    let whole = last.next_multiple_of(8);
    copy(&mut cells[..whole], &numbers[..whole]);
    copy(&mut cells[last..last + 8], &numbers[last..last + 8]);
}
