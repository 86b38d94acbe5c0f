//! A full grid whose lines may be wrong, changed only by exchanging two numbers.

use fastrand::Rng;

use super::pick;
use crate::Result;
use crate::memory::{try_vec, try_with_capacity};
use crate::search::model::Model;
use crate::search::problem::BLANK;
use crate::search::task::Meter;

pub(super) struct Layout<'a> {
    pub(super) model: &'a Model,
    /// The cells, and after them the numbers that a pool has to spare.
    pub(super) slots: Vec<i64>,
    /// The slots that aren't givens.
    pub(super) free: Vec<u32>,
    /// For each line, its sum less the right one. The last entry is for no line, and is noise.
    pub(super) errors: Vec<i64>,
}

impl<'a> Layout<'a> {
    /// Deals the numbers at random. An associative square has its pairs opposite each other from
    /// the start, and so do its spare numbers.
    pub(super) async fn deal(model: &'a Model, rng: &mut Rng, meter: &mut Meter) -> Result<Self> {
        let area = model.grid.len();
        let numbers: usize = model.stock.counts.iter().map(|&count| count as usize).sum();
        let end = area + numbers - model.blanks;
        let (mut slots, mut free) = (try_with_capacity(end)?, try_with_capacity(numbers)?);
        for slot in 0..end {
            slots.push(model.grid.get(slot).copied().unwrap_or(BLANK));
            meter.spend(6).await;
        }
        // With the spares in the middle, opposite slots get numbers from opposite ends of the stock.
        let mut stock = model.stock.numbers();
        for slot in (0..area / 2).chain(area..end).chain(area / 2..area) {
            if slots[slot] == BLANK {
                slots[slot] = stock.next().unwrap_or(BLANK);
                free.push(slot as u32);
            }
            meter.spend(8).await;
        }
        let mut layout = Self { model, slots, free, errors: try_vec(0, model.lines.count + 1)? };
        let work = if end < 1 << 16 { 8 } else { 40 };
        for index in 0..numbers {
            let pair = [index, pick(rng, index + 1)].map(|at| layout.free[at] as usize);
            layout.with_opposites(pair).for_each(|[a, b]| layout.slots.swap(a, b));
            meter.spend(work).await;
        }
        layout.errors.fill(-model.sum);
        for cell in 0..area {
            layout.add_to_lines(cell, layout.slots[cell]);
            meter.spend(6).await;
        }
        Ok(layout)
    }

    #[inline]
    fn add_to_lines(&mut self, slot: usize, amount: i64) {
        if slot < self.model.grid.len() {
            for line in self.model.lines.through(slot) {
                self.errors[line] = self.errors[line].wrapping_add(amount);
            }
        }
    }

    /// The exchanges that go together: in an associative square, the opposite slots follow suit.
    #[inline]
    pub(super) fn with_opposites(
        &self,
        pair: [usize; 2],
    ) -> impl Iterator<Item = [usize; 2]> + use<> {
        let area = self.model.grid.len();
        let opposites = pair.map(|slot| {
            if slot < area { area - 1 - slot } else { area + self.slots.len() - 1 - slot }
        });
        let follow = self.model.pair_sum.is_some() && opposites[0] != pair[1];
        [pair, opposites].into_iter().take(1 + usize::from(follow))
    }

    pub(super) fn exchange(&mut self, pair: [usize; 2]) {
        for [a, b] in self.with_opposites(pair) {
            let gain = self.slots[b] - self.slots[a];
            self.add_to_lines(a, gain);
            self.add_to_lines(b, -gain);
            self.slots.swap(a, b);
        }
    }

    pub(super) fn random_free_slot(&self, rng: &mut Rng) -> usize {
        self.free[pick(rng, self.free.len())] as usize
    }

    pub(super) fn into_square(mut self) -> Vec<i64> {
        self.slots.truncate(self.model.grid.len());
        self.slots
    }
}
