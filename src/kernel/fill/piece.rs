//! A run of numbers as interleaved polynomials.

use core::array;

use crate::Element;
use crate::view::Slot;

/// The numbers `first + step * i + bend * i * (i - 1) / 2`, modulo 2⁶⁴.
#[derive(Clone, Copy, Default)]
pub(super) struct Progression {
    pub(super) first: u64,
    pub(super) step: u64,
    pub(super) bend: u64,
}

impl Progression {
    #[inline(always)]
    fn advance<const CURVED: bool>(&mut self) {
        self.first = self.first.wrapping_add(self.step);
        if CURVED {
            self.step = self.step.wrapping_add(self.bend);
        }
    }
}

/// A run of cells that takes its numbers from `LANES` progressions in turn, each in its own lane.
#[derive(Clone, Copy)]
pub(crate) struct Piece<const LANES: usize> {
    pub(super) len: usize,
    pub(super) lanes: [Progression; LANES],
}

impl<const LANES: usize> Piece<LANES> {
    /// The piece whose lanes have these first numbers and these steps.
    #[inline(always)]
    pub(crate) fn straight(len: usize, firsts: [u64; LANES], steps: [u64; LANES]) -> Self {
        let lanes =
            array::from_fn(|lane| Progression { first: firsts[lane], step: steps[lane], bend: 0 });
        Self { len, lanes }
    }

    /// The piece through the first few of `value(0..len)`: two to a lane, or three if `curved`.
    #[inline(always)]
    pub(crate) fn through(len: usize, curved: bool, value: impl Fn(usize) -> u64) -> Self {
        let mut lanes = [Progression::default(); LANES];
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
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub(crate) fn cut_to(self, len: usize) -> Self {
        Self { len, ..self }
    }

    #[inline(always)]
    fn write_round<T: Element, const CURVED: bool>(&mut self, out: &mut [Slot<T>]) {
        for (cell, lane) in out.iter_mut().zip(&mut self.lanes) {
            cell.write(T::from_wide_word(lane.first));
            lane.advance::<CURVED>();
        }
    }

    pub(super) fn write<T: Element>(mut self, out: &mut [Slot<T>]) {
        let (rounds, rest) = out.as_chunks_mut::<LANES>();
        // Apart from the curves, because the compiler can vectorise a constant step.
        if self.lanes.iter().all(|lane| lane.bend == 0) {
            rounds.iter_mut().for_each(|round| self.write_round::<T, false>(round));
        } else {
            rounds.iter_mut().for_each(|round| self.write_round::<T, true>(round));
        }
        self.write_round::<T, false>(rest);
    }
}

impl Piece<1> {
    /// The same numbers, dealt out to several lanes.
    #[inline(always)]
    pub(crate) fn dealt<const LANES: usize>(self) -> Piece<LANES> {
        let ([mut lane], leap) = (self.lanes, LANES as u64);
        let mut lanes = [lane; LANES];
        for dealt in &mut lanes {
            let step = lane
                .step
                .wrapping_mul(leap)
                .wrapping_add(lane.bend.wrapping_mul(leap * (leap - 1) / 2));
            *dealt =
                Progression { first: lane.first, step, bend: lane.bend.wrapping_mul(leap * leap) };
            lane.advance::<true>();
        }
        Piece { len: self.len, lanes }
    }
}
