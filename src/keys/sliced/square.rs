//! Points into words, and words into slices, by transposing squares of 64×64 bits.

use super::registers::Registers;
use crate::kernel::simd::{CACHE_LINE, prefetch};
use crate::keys::low_bits;
use crate::keys::word::HALVES;
use crate::view::Slot;

pub(super) const SIDE: usize = 64;
/// The most lanes that a vector has.
const MAX_LANES: usize = 8;

/// Packed points, or keys.
#[repr(align(64))]
pub(super) struct Words(pub(super) [u64; SIDE * MAX_LANES]);

pub(super) type Square<R> = [<R as Registers>::Register; SIDE];

/// Gives each axis an equal share of a word. It goes by halves, as a vector holds twice as many.
#[inline(always)]
pub(super) fn pack(dims: usize, points: &[u32], words: &mut Words) {
    let words: &mut [[u32; 2]] = bytemuck::cast_slice_mut(&mut words.0);
    for (word, point) in words.iter_mut().zip(points.chunks_exact(dims)) {
        let (mut low, mut high) = (0, 0);
        for (&x, start) in point.iter().zip((0..).step_by(SIDE / dims)) {
            low |= x.unbounded_shl(start);
            high |= if start < 32 { x.unbounded_shr(32 - start) } else { x << (start - 32) };
        }
        (word[HALVES[0]], word[HALVES[1]]) = (low, high);
    }
}

#[inline(always)]
pub(super) fn unpack(dims: usize, words: &Words, points: &mut [Slot<u32>]) {
    let (words, width): (&[[u32; 2]], _) = (bytemuck::cast_slice(&words.0), SIDE / dims);
    for (word, point) in words.iter().zip(points.chunks_exact_mut(dims)) {
        let (low, high) = (word[HALVES[0]], word[HALVES[1]]);
        for (slot, start) in point.iter_mut().zip((0..).step_by(width)) {
            let rest =
                if start < 32 { high.unbounded_shl(32 - start) } else { high >> (start - 32) };
            slot.write((low.unbounded_shr(start) | rest) & low_bits(width as u32));
        }
    }
}

/// Transposes the squares: first each as 8×8 blocks, and then every block. It is out of line, so that
/// all numbers of dimensions and both directions share one copy.
#[inline(never)]
pub(super) fn slice<R: Registers>(
    unit: R,
    words: &[u64],
    square: &mut Square<R>,
    mut next: Prefetch,
) {
    unit.run(
        #[inline(always)]
        move || {
            for first in 0..8 {
                next.step();
                let rows = transpose::<R, 8>(unit, every_eighth_row(unit, words, first));
                for (nth, &row) in rows.iter().enumerate() {
                    square[first + 8 * nth] = row;
                }
            }
            for rows in square.as_chunks_mut().0 {
                next.step();
                *rows = transpose::<R, 1>(unit, *rows);
            }
        },
    );
}

/// Undoes [`slice`], and leaves the square as it is.
#[inline(never)]
pub(super) fn unslice<R: Registers>(
    unit: R,
    square: &Square<R>,
    words: &mut Words,
    mut next: Prefetch,
) {
    unit.run(
        #[inline(always)]
        move || {
            let lanes = |row: usize| row * R::LANES..(row + 1) * R::LANES;
            for (block, &rows) in square.as_chunks().0.iter().enumerate() {
                next.step();
                for (nth, &row) in transpose::<R, 1>(unit, rows).iter().enumerate() {
                    R::store(row, &mut words.0[lanes(8 * block + nth)]);
                }
            }
            for first in 0..8 {
                next.step();
                let rows = transpose::<R, 8>(unit, every_eighth_row(unit, &words.0, first));
                for (nth, &row) in rows.iter().enumerate() {
                    R::store(row, &mut words.0[lanes(first + 8 * nth)]);
                }
            }
        },
    );
}

#[inline(always)]
fn every_eighth_row<R: Registers>(unit: R, words: &[u64], first: usize) -> [R::Register; 8] {
    let (mut rows, words) = ([unit.splat(0); 8], &words[..SIDE * R::LANES]);
    for (nth, row) in rows.iter_mut().enumerate() {
        *row = unit.load(&words[(first + 8 * nth) * R::LANES..][..R::LANES]);
    }
    rows
}

/// Transposes the 8×8 squares of digits that lie across eight rows. A digit has `DIGIT` bits. In
/// each square of 2×2, two corners trade places, then in each of 4×4, and then in the whole.
#[inline(always)]
fn transpose<R: Registers, const DIGIT: u32>(
    unit: R,
    mut rows: [R::Register; 8],
) -> [R::Register; 8] {
    for round in 0..3 {
        let (apart, width) = (1 << round, DIGIT << round);
        // So many ones and so many zeros, over and over.
        let low_parts = unit.splat(u64::MAX / ((1 << width) + 1));
        for pair in 0..4 {
            let upper = pair / apart * 2 * apart + pair % apart;
            let differing = ((rows[upper] >> width) ^ rows[upper + apart]) & low_parts;
            rows[upper] = rows[upper] ^ (differing << width);
            rows[upper + apart] = rows[upper + apart] ^ differing;
        }
    }
    rows
}

/// Asks for a buffer in the sixteen steps of a transposition, which would leave memory idle.
pub(super) struct Prefetch {
    next: *const u8,
    lines_a_step: usize,
}

impl Prefetch {
    #[inline(always)]
    pub(super) fn of<T>(buffer: &[T]) -> Self {
        Self { next: buffer.as_ptr().cast(), lines_a_step: size_of_val(buffer) / CACHE_LINE / 16 }
    }

    /// As much again, after the buffer.
    #[inline(always)]
    pub(super) fn after<T>(buffer: &[T]) -> Self {
        Self { next: buffer.as_ptr_range().end.cast(), ..Self::of(buffer) }
    }

    #[inline(always)]
    fn step(&mut self) {
        for _ in 0..self.lines_a_step.min(MAX_LANES) {
            prefetch(self.next);
            self.next = self.next.wrapping_add(CACHE_LINE);
        }
    }
}
