//! A run of numbers as interleaved polynomials. It can be written plainly, or given as vectors.

use std::mem::MaybeUninit;

use super::avx2::{Avx2, Vector};
use crate::Element;

/// The numbers `first + step * i + bend * i * (i - 1) / 2`, modulo 2⁶⁴.
#[derive(Clone, Copy, Default)]
pub(super) struct Lane {
    first: u64,
    step: u64,
    bend: u64,
}

/// A run of cells that takes its numbers from `LANES` lanes in turn.
#[derive(Clone, Copy)]
pub(crate) struct Piece<const LANES: usize> {
    pub(super) len: usize,
    pub(super) lanes: [Lane; LANES],
}

impl<const LANES: usize> Piece<LANES> {
    /// The piece whose lanes start at the first few of `value(0..len)`, and have these steps.
    #[inline(always)]
    pub(crate) fn straight(len: usize, steps: [u64; LANES], value: impl Fn(usize) -> u64) -> Self {
        let mut lanes = [Lane::default(); LANES];
        for (index, lane) in lanes.iter_mut().enumerate() {
            lane.first = if index == 0 || index < len { value(index) } else { 0 };
            lane.step = steps[index];
        }
        Self { len, lanes }
    }

    /// The piece through the first few of `value(0..len)`: two to a lane, or three if `curved`.
    #[inline(always)]
    pub(crate) fn through(len: usize, curved: bool, value: impl Fn(usize) -> u64) -> Self {
        let mut lanes = [Lane::default(); LANES];
        for (index, lane) in lanes.iter_mut().enumerate() {
            if index < len {
                lane.first = value(index);
            }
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

    #[inline(always)]
    fn write_round<T: Element, const CURVED: bool>(&mut self, out: &mut [MaybeUninit<T>]) {
        for (cell, lane) in out.iter_mut().zip(&mut self.lanes) {
            cell.write(T::from_u64(lane.first));
            lane.first = lane.first.wrapping_add(lane.step);
            if CURVED {
                lane.step = lane.step.wrapping_add(lane.bend);
            }
        }
    }

    pub(super) fn write<T: Element>(mut self, out: &mut [MaybeUninit<T>]) {
        let (rounds, rest) = out.as_chunks_mut::<LANES>();
        // Apart from the curves, because the compiler can vectorise a constant step.
        if self.lanes.iter().all(|lane| lane.bend == 0) {
            rounds.iter_mut().for_each(|round| self.write_round::<T, false>(round));
        } else {
            rounds.iter_mut().for_each(|round| self.write_round::<T, true>(round));
        }
        self.write_round::<T, false>(rest);
    }

    #[inline(always)]
    pub(super) fn vectors(self, avx2: Avx2) -> Vectors<LANES> {
        // Three lanes only repeat after three vectors.
        let vectors = if LANES == 3 { 3 } else { 1 };
        let leap = (8 * vectors / LANES) as u64;
        let triangle = |i: u64| i * i.saturating_sub(1) / 2;
        let mut rounds = [[avx2.zero(); 3]; LANES];
        for (index, round) in rounds[..vectors].iter_mut().enumerate() {
            let lane = |k: usize| self.lanes[(8 * index + k) % LANES];
            let term = |k: usize| ((8 * index + k) / LANES) as u64;
            let (step, bend) = (avx2.words(|k| lane(k).step), avx2.words(|k| lane(k).bend));
            *round = [
                avx2.words(|k| lane(k).first)
                    + step * avx2.words(term)
                    + bend * avx2.words(|k| triangle(term(k))),
                step * avx2.words(|_| leap)
                    + bend * avx2.words(|k| term(k) * leap + triangle(leap)),
                bend * avx2.words(|_| leap * leap),
            ];
        }
        Vectors(rounds)
    }
}

/// A piece's numbers modulo 2³², eight at a time and without end. It holds the next vectors in
/// turn, each with its first and second forward difference.
pub(super) struct Vectors<const LANES: usize>([[Vector; 3]; LANES]);

impl<const LANES: usize> Vectors<LANES> {
    #[inline(always)]
    pub(super) fn next(&mut self) -> Vector {
        let queue = &mut self.0[..];
        let [value, delta, growth] = queue[0];
        let advanced = [value + delta, delta + growth, growth];
        if LANES == 3 {
            (queue[0], queue[1], queue[2]) = (queue[1], queue[2], advanced);
        } else {
            queue[0] = advanced;
        }
        value
    }
}
