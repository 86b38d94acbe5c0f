//! A full grid whose lines may be wrong, changed only by exchanging two numbers.

use crate::Result;
use crate::memory::{try_vec, try_with_capacity};
use crate::search::model::Model;
use crate::search::problem::BLANK;
use crate::search::random::Rng;
use crate::search::task::Meter;

pub(super) struct Arrangement<'a> {
    pub(super) model: &'a Model,
    /// The cells, and after them the numbers that a pool has to spare.
    pub(super) slots: Vec<i64>,
    /// The slots that aren't givens.
    pub(super) free: Vec<u32>,
    /// For each line, its sum less the right one.
    pub(super) errors: Vec<i64>,
}

impl<'a> Arrangement<'a> {
    /// Puts the unused numbers, in ascending order, into the `free` slots. In an associative
    /// square, opposite slots must be equally far from the two ends of that list.
    pub(super) async fn new(model: &'a Model, free: Vec<u32>, meter: &mut Meter) -> Result<Self> {
        let end = model.grid.len() + free.len() - model.blanks;
        let mut slots = try_with_capacity(end)?;
        for slot in 0..end {
            slots.push(model.grid.get(slot).copied().unwrap_or(BLANK));
            meter.spend(6).await;
        }
        for (&slot, number) in free.iter().zip(model.unused.numbers()) {
            slots[slot as usize] = number;
            meter.spend(scattered_work(end)).await;
        }
        let mut arrangement =
            Self { model, slots, free, errors: try_vec(-model.sum, model.rules.lines)? };
        for cell in 0..model.grid.len() {
            arrangement.add_to_lines(cell, arrangement.slots[cell]);
            meter.spend(8).await;
        }
        Ok(arrangement)
    }

    /// Deals the numbers at random.
    pub(super) async fn deal(model: &'a Model, rng: &mut Rng, meter: &mut Meter) -> Result<Self> {
        let (area, len) = (model.grid.len(), model.unused.len());
        let mut free = try_with_capacity(len)?;
        // With the spares in the middle, the list is symmetric, and the shuffle keeps it so.
        for slot in (0..area / 2).chain(area..area + len - model.blanks).chain(area / 2..area) {
            if model.grid.get(slot).is_none_or(|&cell| cell == BLANK) {
                free.push(slot as u32);
            }
            meter.spend(5).await;
        }
        for at in 0..len {
            let other = rng.below(at + 1);
            free.swap(at, other);
            if model.is_associative() && at + other != len - 1 {
                free.swap(len - 1 - at, len - 1 - other);
            }
            meter.spend(scattered_work(len)).await;
        }
        Self::new(model, free, meter).await
    }

    /// Tells how much that adds to the sum of the squared errors.
    #[inline]
    fn add_to_lines(&mut self, slot: usize, amount: i64) -> f64 {
        let mut harm = 0.0;
        if slot < self.model.grid.len() {
            for line in self.model.rules.lines_through(slot) {
                harm += amount as f64 * (2.0 * self.errors[line] as f64 + amount as f64);
                self.errors[line] += amount;
            }
        }
        harm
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
        let follow = self.model.is_associative() && opposites[0] != pair[1];
        [pair, opposites].into_iter().take(1 + usize::from(follow))
    }

    /// Tells how much the exchange adds to the sum of the squared errors.
    #[inline]
    pub(super) fn exchange(&mut self, pair: [usize; 2]) -> f64 {
        let mut harm = 0.0;
        for [a, b] in self.with_opposites(pair) {
            let gain = self.slots[b] - self.slots[a];
            harm += self.add_to_lines(a, gain) + self.add_to_lines(b, -gain);
            self.slots.swap(a, b);
        }
        harm
    }

    pub(super) fn random_free_slot(&self, rng: &mut Rng) -> usize {
        self.free[rng.below(self.free.len())] as usize
    }

    pub(super) fn into_square(mut self) -> Vec<i64> {
        self.slots.truncate(self.model.grid.len());
        self.slots
    }
}

/// The work of touching a random one of `len` slots.
fn scattered_work(len: usize) -> usize {
    if len < 1 << 16 { 6 } else { 30 }
}
