//! Stores numbers by plain loops: without a vector unit, or where they need more than 32 bits.

use core::{ptr, slice};

use super::format::{CellType, with_format};
use super::kept_row::KeptRow;
use super::piece::Piece;
use super::row_writer::Writer;
use crate::Element;
use crate::view::Slot;

pub(super) struct PlainWriter<C> {
    cell_type: C,
    next: *mut u8,
}

impl<C: CellType> PlainWriter<C> {
    #[inline(always)]
    pub(super) fn new(cell_type: C) -> Self {
        Self { cell_type, next: ptr::null_mut() }
    }

    /// # Safety
    /// The next `len` cells are writable, and `T` is their type.
    #[inline(always)]
    unsafe fn take<T>(&mut self, len: usize) -> &mut [Slot<T>] {
        let first = self.next;
        self.next = first.wrapping_add(len * size_of::<T>());
        // SAFETY: the caller's promise.
        unsafe { slice::from_raw_parts_mut(first.cast(), len) }
    }

    /// Writes `numbers`, each plus `addend` modulo 2³². The results fit `i32`.
    ///
    /// # Safety
    /// The next `numbers.len()` cells are writable.
    #[inline(always)]
    pub(super) unsafe fn copy_numbers(&mut self, numbers: &[u32], addend: u32) {
        with_format!(self.cell_type.format(), |T| {
            // SAFETY: the caller vouches for the cells, and `T` is their type.
            convert(unsafe { self.take::<T>(numbers.len()) }, numbers, addend);
        });
    }
}

impl<C: CellType> Writer for PlainWriter<C> {
    #[inline(always)]
    unsafe fn start(&mut self, cell: *mut u8) {
        self.next = cell;
    }

    #[inline(never)]
    unsafe fn write<const LANES: usize>(&mut self, piece: Piece<LANES>) {
        // SAFETY: the caller vouches for the cells, and `T` is their type.
        with_format!(self.cell_type.format(), |T| piece
            .write(unsafe { self.take::<T>(piece.len) }));
    }

    #[inline(never)]
    unsafe fn copy(&mut self, row: &KeptRow<'_>, addend: u32) {
        // SAFETY: the caller vouches for as many cells as the row has.
        unsafe { self.copy_numbers(row.numbers(), addend) }
    }

    #[inline(always)]
    unsafe fn finish(&mut self) {}
}

#[inline(always)]
fn convert<T: Element>(cells: &mut [Slot<T>], numbers: &[u32], addend: u32) {
    for (cell, number) in cells.iter_mut().zip(numbers) {
        cell.write(T::from_narrow_word(number.wrapping_add(addend) as i32));
    }
}
