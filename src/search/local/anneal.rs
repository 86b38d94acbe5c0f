//! Local search by single exchanges, for problems too tight to mend line by line.

use fastrand::Rng;

use super::layout::Layout;
use super::pick;
use crate::Result;
use crate::memory::{try_vec, try_with_capacity};
use crate::search::model::Model;
use crate::search::task::Meter;

/// Finds a solution, or runs for ever. The model has some free numbers, and is small enough to sort.
pub(crate) async fn anneal(model: &Model, mut rng: Rng) -> Result<Vec<i64>> {
    let meter = &mut Meter::new();
    let layout = Layout::deal(model, &mut rng, meter).await?;
    meter.spend(100 * layout.slots.len()).await;
    let mut annealer = Annealer::new(layout, rng)?;
    let values = &model.stock.values;
    let gap = (values[values.len() - 1] - values[0]) / (values.len() as i64 - 1);
    let (hot, cold, base) = (64, 8, 20);
    let mut round = 0u64;
    loop {
        round += 1;
        let tries = (base as usize * model.blanks) << (round.trailing_zeros() / 2);
        let mut heat = hot;
        while heat >= cold {
            for _ in 0..tries.div_ceil(256) {
                if annealer.run(256, gap * heat) {
                    return Ok(annealer.layout.into_square());
                }
                meter.spend(256 * 25).await;
            }
            heat = heat * 3 / 4;
        }
    }
}

struct Annealer<'a> {
    layout: Layout<'a>,
    rng: Rng,
    /// The free slots in the order of their numbers.
    ranked: Vec<u32>,
    rank_of: Vec<u32>,
    lines_of: Vec<[u16; 4]>,
    /// The sum of the sizes of the errors.
    cost: i64,
    numbers: Vec<i64>,
}

impl<'a> Annealer<'a> {
    fn new(layout: Layout<'a>, rng: Rng) -> Result<Self> {
        let lines = layout.model.lines;
        let mut ranked = try_with_capacity(layout.free.len())?;
        ranked.extend_from_slice(&layout.free);
        ranked.sort_unstable_by_key(|&slot| (layout.slots[slot as usize], slot));
        let mut rank_of = try_vec(0, layout.slots.len())?;
        for (rank, &slot) in ranked.iter().enumerate() {
            rank_of[slot as usize] = rank as u32;
        }
        let mut lines_of = try_vec([lines.count as u16; 4], layout.slots.len())?;
        for cell in 0..layout.model.grid.len() {
            lines_of[cell] = lines.through(cell).map(|line| line as u16);
        }
        let cost = layout.errors[..lines.count].iter().map(|error| error.abs()).sum();
        let numbers = ranked.iter().map(|&slot| layout.slots[slot as usize]).collect();
        Ok(Self { layout, rng, ranked, rank_of, lines_of, cost, numbers })
    }

    #[inline(always)]
    fn shift(&mut self, pair: [usize; 2], sign: i64) -> i64 {
        let none = self.layout.model.lines.count;
        let mut change = 0;
        for [a, b] in self.layout.with_opposites(pair) {
            let gain = sign * (self.layout.slots[b] - self.layout.slots[a]);
            for (slot, gain) in [(a, gain), (b, -gain)] {
                for line in self.lines_of[slot].map(usize::from) {
                    if line != none {
                        let error = &mut self.layout.errors[line];
                        change += (*error + gain).abs() - error.abs();
                        *error += gain;
                    }
                }
            }
        }
        change
    }

    fn run(&mut self, tries: usize, heat: i64) -> bool {
        let len = self.ranked.len();
        for _ in 0..tries {
            if self.cost == 0 {
                return true;
            }
            let rank = pick(&mut self.rng, len);
            let bits = self.rng.u64(..);
            let a = self.ranked[rank] as usize;
            let line = usize::from(self.lines_of[a][bits as usize & 3]);
            let other = if line != self.layout.model.lines.count && self.layout.errors[line] != 0 {
                let wanted = self.numbers[rank] - self.layout.errors[line];
                self.numbers.partition_point(|&number| number < wanted)
            } else {
                rank + 1 + (bits >> 2).trailing_zeros() as usize
            };
            if other >= len {
                continue;
            }
            let pair = [a, self.ranked[other] as usize];
            let change = self.shift(pair, 1);
            if change.saturating_mul(16) <= heat * i64::from(bits.leading_zeros()) {
                self.cost += change;
                for [a, b] in self.layout.with_opposites(pair) {
                    self.layout.slots.swap(a, b);
                    self.ranked.swap(self.rank_of[a] as usize, self.rank_of[b] as usize);
                    self.rank_of.swap(a, b);
                }
            } else {
                self.shift(pair, -1);
            }
        }
        self.cost == 0
    }
}
