//! Stores numbers as whole, aligned vectors.
//!
//! A store that straddles two cache lines costs nearly two, and pieces start anywhere. So the
//! vector in which a piece ends is held back, and the next piece completes it:
//!
//! ```text
//! pieces     . . a a a a a a a b b c c c c c c c . .
//! vectors   |. . a a|a a a a|a b b c|c c c c|c c . .|
//!              head                          held
//! ```
//!
//! Only the first and the last vector of a run of memory are stored in part.

use core::ops::Range;
use core::ptr;

use fearless_simd::i32x16;
use fearless_simd::prelude::*;

use super::format::{CellType, with_format};
use super::kept_row::{KeptRow, WORDS};
use super::piece::{Piece, Progression};
use super::row_writer::Writer;
use crate::Element;
use crate::kernel::simd::{CACHE_LINE, load, opaque, stream};

/// Numbers modulo 2³². They become the cells' type as they are stored.
type Words<S> = i32x16<S>;

pub(super) struct VectorWriter<S: Simd, C> {
    simd: S,
    cell_type: C,
    /// The vector that is being collected, where it goes, and how many of its words are settled.
    held: Words<S>,
    held_at: *mut u8,
    held_len: usize,
    /// How many of those lie before the run's start, and must not be stored.
    head_len: usize,
    /// Whether whole cache lines go straight to memory, which saves reading them first.
    streams: bool,
}

impl<S: Simd, C: CellType> VectorWriter<S, C> {
    #[inline(always)]
    pub(super) fn new(simd: S, cell_type: C, streams: bool) -> Self {
        let held = Words::splat(simd, 0);
        Self { simd, cell_type, held, held_at: ptr::null_mut(), held_len: 0, head_len: 0, streams }
    }

    /// Takes `len` numbers from `source`, whose first vector starts `held_len` words before them.
    ///
    /// # Safety
    /// The next `len` cells are writable. `source` is called `(held_len + len) / WORDS + 1` times.
    #[inline(always)]
    unsafe fn append(&mut self, len: usize, mut source: impl FnMut() -> Words<S>) {
        let is_settled = indices(self.simd).simd_lt(self.held_len as i32);
        self.held = is_settled.select(self.held, source());
        self.held_len += len;
        if self.head_len > 0 && self.held_len >= WORDS {
            // SAFETY: the cells from the run's start to the vector's end have been vouched for.
            unsafe { self.store_held(self.head_len..WORDS) };
            self.held_at = self.held_at.wrapping_add(WORDS * self.cell_type.format().size());
            (self.held, self.held_len, self.head_len) = (source(), self.held_len - WORDS, 0);
        }
        with_format!(self.cell_type.format(), |T| {
            // SAFETY: the vectors lie past the head, and all their cells have been vouched for.
            unsafe {
                if const { size_of::<[T; WORDS]>() >= CACHE_LINE } && self.streams {
                    self.store_full::<T, true>(&mut source);
                } else {
                    self.store_full::<T, false>(&mut source);
                }
            }
        });
    }

    /// Stores vectors until the held one isn't full.
    ///
    /// # Safety
    /// There is no head, `held_len` cells are writable, and `T` is their type. To be streamed, a
    /// vector of them fills whole cache lines.
    #[inline(always)]
    unsafe fn store_full<T: Element, const STREAMS: bool>(
        &mut self,
        source: &mut impl FnMut() -> Words<S>,
    ) {
        while self.held_len >= WORDS {
            let (to, cells) = (self.held_at.cast::<[T; WORDS]>(), cells_of(self.held));
            // SAFETY: the caller's promise, and `start` aligned the place to the size of a vector.
            unsafe { if STREAMS { stream(self.simd, to, cells) } else { to.write(cells) } };
            self.held_at = opaque(to.wrapping_add(1).cast());
            (self.held, self.held_len) = (source(), self.held_len - WORDS);
        }
    }

    /// # Safety
    /// This part of the held vector's place is writable.
    #[inline(always)]
    unsafe fn store_held(&self, part: Range<usize>) {
        // SAFETY: the caller's promise.
        unsafe { store_part(self.cell_type, self.held.to_array(), part, self.held_at) }
    }
}

impl<S: Simd, C: CellType> Writer for VectorWriter<S, C> {
    #[inline(always)]
    unsafe fn start(&mut self, cell: *mut u8) {
        let size = self.cell_type.format().size();
        self.head_len = (cell.addr() >> size.trailing_zeros()) % WORDS;
        self.held_len = self.head_len;
        self.held_at = cell.wrapping_sub(self.head_len * size);
    }

    #[inline(always)]
    unsafe fn write<const LANES: usize>(&mut self, piece: Piece<LANES>) {
        let [mut values, mut deltas, growths] = differences(self.simd, &piece, self.held_len);
        // SAFETY: the caller's promise. The source has no end.
        unsafe {
            self.append(
                piece.len,
                #[inline(always)]
                || {
                    let current = values;
                    (values, deltas) = (values + deltas, deltas + growths);
                    current
                },
            );
        }
    }

    #[inline(always)]
    unsafe fn copy(&mut self, row: &KeptRow<'_>, addend: u32) {
        let (simd, mut from) = (self.simd, row.as_ptr().wrapping_sub(self.held_len));
        // SAFETY: the caller vouches for the cells, and the last vector ends within the margin.
        unsafe {
            self.append(
                row.len(),
                #[inline(always)]
                || {
                    let numbers: Words<S> = load(simd, from.cast());
                    from = from.add(WORDS);
                    numbers + addend as i32
                },
            );
        }
    }

    #[inline(always)]
    unsafe fn finish(&mut self) {
        // SAFETY: these cells were vouched for as they were written.
        unsafe { self.store_held(self.head_len..self.held_len) }
    }
}

#[inline(always)]
fn indices<S: Simd>(simd: S) -> Words<S> {
    Words::from_fn(simd, |index| index as i32)
}

/// A piece's numbers from `early` cells before its start, their differences from one vector to
/// the next, and the differences of those.
#[inline(always)]
fn differences<S: Simd, const LANES: usize>(
    simd: S,
    piece: &Piece<LANES>,
    early: usize,
) -> [Words<S>; 3] {
    const { assert!(WORDS.is_multiple_of(LANES)) };
    let cells = indices(simd) - early as i32;
    let (lanes, terms) = (cells & (LANES as i32 - 1), cells >> LANES.ilog2());
    let firsts = spread(lanes, piece, |lane| lane.first);
    let steps = spread(lanes, piece, |lane| lane.step);
    let bends = spread(lanes, piece, |lane| lane.bend);
    // Each lane advances by `leap` terms a vector.
    let leap = (WORDS / LANES) as i32;
    [
        firsts + steps * terms + bends * ((terms * (terms - 1)) >> 1),
        steps * leap + bends * (terms * leap + leap * (leap - 1) / 2),
        bends * (leap * leap),
    ]
}

/// One coefficient, of the lane that each word is in.
#[inline(always)]
fn spread<S: Simd, const LANES: usize>(
    lanes: Words<S>,
    piece: &Piece<LANES>,
    coefficient: impl Fn(Progression) -> u64,
) -> Words<S> {
    let mut words = Words::splat(lanes.simd, coefficient(piece.lanes[0]) as i32);
    for lane in 1..LANES {
        let own = Words::splat(lanes.simd, coefficient(piece.lanes[lane]) as i32);
        words = lanes.simd_eq(lane as i32).select(own, words);
    }
    words
}

/// The compiler finds each unit's widening or conversion, but it needs help to narrow.
#[inline(always)]
fn cells_of<S: Simd, T: Element>(words: Words<S>) -> [T; WORDS] {
    if const { size_of::<T>() > 2 } {
        return convert(words.to_array());
    }
    let (low, high) = words.split();
    let shorts = low.narrow(high);
    if const { size_of::<T>() == 2 } {
        return bytemuck::cast(shorts.to_array());
    }
    let (low, high) = shorts.split();
    bytemuck::cast(low.narrow(high).to_array())
}

#[inline(always)]
fn convert<T: Element>(words: [i32; WORDS]) -> [T; WORDS] {
    let mut cells = [T::zeroed(); WORDS];
    for index in 0..WORDS {
        cells[index] = T::from_narrow_word(words[index]);
    }
    cells
}

/// Out of line, because it is rare and every fill has two.
///
/// # Safety
/// `part` lies within a vector, and those cells, counted from `to`, are writable.
#[inline(never)]
unsafe fn store_part(
    cell_type: impl CellType,
    words: [i32; WORDS],
    part: Range<usize>,
    to: *mut u8,
) {
    with_format!(cell_type.format(), |T| {
        let (cells, to) = (convert::<T>(words), to.cast::<T>().wrapping_add(part.start));
        // SAFETY: the caller's promise.
        unsafe { ptr::copy_nonoverlapping(cells.as_ptr().add(part.start), to, part.len()) }
    });
}
