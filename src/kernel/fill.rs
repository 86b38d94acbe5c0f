//! Writes rows of numbers that are described as a few polynomial pieces each.

use std::array;
use std::mem::MaybeUninit;
use std::num::Wrapping;
use std::ops::{Add, Mul};

use super::dispatch;
use crate::{Element, GridMut};

/// The numbers `first + step * i + bend * i * (i - 1) / 2`, modulo 2⁶⁴.
#[derive(Clone, Copy, Default)]
struct Lane {
    first: u64,
    step: u64,
    bend: u64,
}

/// A run of cells that takes its numbers from `LANES` lanes in turn.
#[derive(Clone, Copy)]
pub(crate) struct Piece<const LANES: usize> {
    len: usize,
    lanes: [Lane; LANES],
}

impl Piece<1> {
    #[inline(always)]
    pub(crate) fn line(len: usize, first: u64, step: u64) -> Self {
        Self { len, lanes: [Lane { first, step, bend: 0 }] }
    }
}

impl<const LANES: usize> Piece<LANES> {
    /// The piece through the first few of `value(0..len)`: two to a lane, or three if `curved`.
    #[inline(always)]
    pub(crate) fn through(len: usize, curved: bool, value: impl Fn(usize) -> u64) -> Self {
        let mut lanes = [Lane::default(); LANES];
        for (index, lane) in lanes.iter_mut().enumerate().take(len) {
            lane.first = value(index);
            if index + LANES < len {
                let second = value(index + LANES);
                lane.step = second.wrapping_sub(lane.first);
                if curved && index + 2 * LANES < len {
                    let third = value(index + 2 * LANES);
                    lane.bend = third.wrapping_sub(second).wrapping_sub(lane.step);
                }
            }
        }
        Self { len, lanes }
    }
}

/// Room for the next few pieces of a row.
pub(crate) type Pieces<const LANES: usize> = [Piece<LANES>; 16];

/// Given a row and a column, writes pieces from there on and returns how many, at least one.
/// It is asked again where they end before the row does. They never run past it.
pub(crate) type Describe<'a, const LANES: usize> =
    &'a dyn Fn(usize, usize, &mut Pieces<LANES>) -> usize;

/// A [`Describe`] body: asks `piece_at` for one piece after another, from `col` up to `cols`.
#[inline(always)]
pub(crate) fn trace<const LANES: usize>(
    pieces: &mut Pieces<LANES>,
    mut col: usize,
    cols: usize,
    piece_at: impl Fn(usize) -> Piece<LANES>,
) -> usize {
    let mut count = 0;
    while col < cols && count < pieces.len() {
        pieces[count] = piece_at(col);
        col += pieces[count].len;
        count += 1;
    }
    count
}

/// Fills `out` in memory order. No number passes `largest`, which fits `T`.
pub(crate) fn fill<T: Element, const LANES: usize>(
    out: GridMut<'_, T>,
    largest: u64,
    describe: Describe<'_, LANES>,
) {
    // Narrow words fill twice the lanes, and AVX2 can convert them to floats.
    if size_of::<T>() <= 4 || largest <= i32::MAX as u64 {
        fill_rows::<T, Wrapping<u32>, LANES>(out, describe);
    } else {
        fill_rows::<T, Wrapping<u64>, LANES>(out, describe);
    }
}

/// The integer that a kernel computes in. Wrapping is harmless where the true result fits.
trait Word: Copy + Add<Output = Self> + Mul<Output = Self> {
    fn truncate(value: u64) -> Self;
    fn convert<T: Element>(self) -> T;
}

impl Word for Wrapping<u32> {
    #[inline(always)]
    fn truncate(value: u64) -> Self {
        Self(value as u32)
    }

    #[inline(always)]
    fn convert<T: Element>(self) -> T {
        T::from_u32(self.0)
    }
}

impl Word for Wrapping<u64> {
    #[inline(always)]
    fn truncate(value: u64) -> Self {
        Self(value)
    }

    #[inline(always)]
    fn convert<T: Element>(self) -> T {
        T::from_u64(self.0)
    }
}

fn fill_rows<T: Element, W: Word, const LANES: usize>(
    mut out: GridMut<'_, T>,
    describe: Describe<'_, LANES>,
) {
    let (rows, cols) = out.shape();
    if cols == 0 {
        return;
    }
    dispatch(
        #[inline(always)]
        || {
            let mut pieces = [Piece { len: 0, lanes: [Lane::default(); LANES] }; 16];
            for row in 0..rows {
                let room = out.row_onward(row);
                let mut col = 0;
                while col < cols {
                    let count = describe(row, col, &mut pieces);
                    for piece in &pieces[..count] {
                        if LANES == 3 {
                            write::<T, W, LANES, 24>(piece, &mut room[col..]);
                        } else {
                            write::<T, W, LANES, 8>(piece, &mut room[col..]);
                        }
                        col += piece.len;
                    }
                }
            }
        },
    );
}

/// Writes a piece `WIDTH` cells at a time. It may spill into the rest of `room`, which later
/// pieces overwrite: that is cheaper than stopping exactly.
#[inline(always)]
fn write<T: Element, W: Word, const LANES: usize, const WIDTH: usize>(
    piece: &Piece<LANES>,
    room: &mut [MaybeUninit<T>],
) {
    let word = |number: usize| W::truncate(number as u64);
    let triangle = |i: usize| word(i * i.saturating_sub(1) / 2);
    let first: [W; WIDTH] = array::from_fn(|k| W::truncate(piece.lanes[k % LANES].first));
    let step: [W; WIDTH] = array::from_fn(|k| W::truncate(piece.lanes[k % LANES].step));
    let bend: [W; WIDTH] = array::from_fn(|k| W::truncate(piece.lanes[k % LANES].bend));

    // Forward differences, with each lane advancing by `leap` terms.
    let leap = WIDTH / LANES;
    let mut values: [W; WIDTH] =
        array::from_fn(|k| first[k] + step[k] * word(k / LANES) + bend[k] * triangle(k / LANES));
    let mut deltas: [W; WIDTH] = array::from_fn(|k| {
        step[k] * word(leap) + bend[k] * (word(k / LANES * leap) + triangle(leap))
    });

    let (chunks, tail) = room.as_chunks_mut::<WIDTH>();
    let wanted = piece.len.div_ceil(WIDTH);
    let whole = wanted.min(chunks.len());
    for chunk in &mut chunks[..whole] {
        for k in 0..WIDTH {
            chunk[k].write(values[k].convert());
            values[k] = values[k] + deltas[k];
            deltas[k] = deltas[k] + bend[k] * word(leap * leap);
        }
    }
    if whole < wanted {
        for (cell, value) in tail.iter_mut().zip(values) {
            cell.write(value.convert());
        }
    }
}

/// Writes `start`, `start + step`, `start + 2 * step` and so on.
#[inline(always)]
pub(crate) fn walk(out: &mut [[MaybeUninit<i64>; 2]], mut start: [i64; 2], step: [i64; 2]) {
    for point in out {
        *point = start.map(MaybeUninit::new);
        start = [start[0] + step[0], start[1] + step[1]];
    }
}
