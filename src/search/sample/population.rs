//! The grids that have come through a stage.

use super::deal::below;
use crate::Result;
use crate::memory::{try_reserve, try_with_capacity};
use crate::search::random::Rng;

/// So many tickets for each grid make the rounding of their shares too small to matter.
const TICKETS_PER_GRID: usize = 4;

/// Grids with their weights. A grid of weight 3 stands for three like it.
pub(super) struct Population {
    width: usize,
    slots: Vec<i64>,
    weights: Vec<f64>,
    pub(super) total: f64,
    /// The grids' numbers, each as often as its weight earns.
    tickets: Vec<u32>,
}

impl Population {
    /// With room for `capacity` grids of `width` slots.
    pub(super) fn new(capacity: usize, width: usize) -> Result<Self> {
        let (slots, weights) = (try_with_capacity(capacity * width)?, try_with_capacity(capacity)?);
        Ok(Self { width, slots, weights, total: 0.0, tickets: Vec::new() })
    }

    pub(super) fn clear(&mut self) {
        self.slots.clear();
        self.weights.clear();
        self.tickets.clear();
        self.total = 0.0;
    }

    pub(super) fn len(&self) -> usize {
        self.weights.len()
    }

    /// Adds a copy of `grid`, and lends it.
    #[inline]
    pub(super) fn add(&mut self, grid: &[i64], weight: f64) -> &mut [i64] {
        self.slots.extend_from_slice(grid);
        self.weights.push(weight);
        self.total += weight;
        self.grid(self.len() - 1)
    }

    #[inline]
    pub(super) fn grid(&mut self, at: usize) -> &mut [i64] {
        &mut self.slots[at * self.width..][..self.width]
    }

    /// A grid's part of the total weight.
    pub(super) fn share(&self, at: usize) -> f64 {
        self.weights[at] / self.total
    }

    /// Gives each grid its share of the tickets, rounded up or down at random so as to be right on
    /// average: systematic resampling.
    pub(super) fn issue_tickets(&mut self, rng: &mut Rng) -> Result<()> {
        let count = TICKETS_PER_GRID * self.len();
        try_reserve(&mut self.tickets, count + 1)?;
        let (mut owed, rate) = (rng.fraction(), count as f64 / self.total);
        for (weight, at) in self.weights.iter().zip(0..) {
            owed += weight * rate;
            self.tickets.resize(owed as usize, at);
        }
        Ok(())
    }

    /// A grid at random in proportion to its weight, once there are tickets.
    #[inline]
    pub(super) fn choose(&mut self, rng: &mut Rng) -> &mut [i64] {
        self.grid(self.tickets[below(rng.bits(), self.tickets.len())] as usize)
    }
}
