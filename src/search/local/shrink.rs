//! Settles line after line by local search, until what is left is small enough for exact search.
//!
//! The shortest lines go first, which leaves a core of few, crowded lines. Meanwhile exchanges keep
//! all lines near their sum, and draw the middling numbers into the core. Numbers that lie close
//! together have far more ways to make a sum, so such a core is quickly solved.

use std::sync::Arc;

use super::arrangement::Arrangement;
use super::schedule::{CORE_BLANKS, Schedule};
use crate::Result;
use crate::memory::{try_collect, try_vec};
use crate::search::exact;
use crate::search::model::Model;
use crate::search::random::Rng;
use crate::search::task::Meter;

// These were found by trial, on orders 10 to 50 with 30% to 70% given.
const FIRST_TRIES_PER_BLANK: usize = 50;
const LATER_TRIES_PER_ORDER: usize = 20;
const MENDS_PER_LINE: usize = 200;
const TURNS_FOR_CORE: u64 = 30;
/// How strongly the core draws middling numbers, against the lines' errors.
const PULL: f64 = 0.5;

/// Finds a solution, or runs for ever. The model has more blanks than a core.
pub(crate) async fn shrink(model: &Model, mut rng: Rng) -> Result<Vec<i64>> {
    let meter = &mut Meter::new();
    let schedule = Schedule::new(model, meter).await?;
    'attempt: loop {
        let mut shrinker = Shrinker::new(model, &schedule, rng.fork(), meter).await?;
        shrinker.relax(FIRST_TRIES_PER_BLANK * model.blanks, meter).await;
        for &line in &schedule.lines {
            if !shrinker.settle(line, meter).await? {
                continue 'attempt;
            }
            shrinker.relax(LATER_TRIES_PER_ORDER * model.order(), meter).await;
        }
        let core = Arc::new(shrinker.core(meter).await?);
        let mut walk = exact::walk(&core, &[], Some(rng.fork()), meter).await?;
        if let Some(square) = walk.probe(TURNS_FOR_CORE, meter).await? {
            return meter.copy(square).await;
        }
    }
}

struct Shrinker<'a> {
    arrangement: Arrangement<'a>,
    lateness: &'a [u32],
    rng: Rng,
    /// The average number in a line.
    mean: f64,
    /// The slots that aren't settled, in the order of their numbers.
    ranked: Vec<u32>,
    settled: Vec<bool>,
}

impl<'a> Shrinker<'a> {
    async fn new(
        model: &'a Model,
        schedule: &'a Schedule,
        mut rng: Rng,
        meter: &mut Meter,
    ) -> Result<Self> {
        let ranked = schedule.first_ranking(model, &mut rng)?;
        let arrangement = Arrangement::new(model, meter.copy(&ranked).await?, meter).await?;
        let settled = try_vec(false, arrangement.slots.len())?;
        let mean = model.sum as f64 / model.order() as f64;
        Ok(Self { arrangement, lateness: &schedule.lateness, rng, mean, ranked, settled })
    }

    fn in_core(&self, rank: usize) -> bool {
        self.lateness.get(self.ranked[rank] as usize) == Some(&0)
    }

    fn number(&self, rank: usize) -> i64 {
        self.arrangement.slots[self.ranked[rank] as usize]
    }

    /// Exchanges the numbers of two ranks, and tells how much worse that makes the arrangement: the
    /// squared errors of the lines count, and so does the spread of the late cells' numbers.
    fn exchange(&mut self, ranks: [usize; 2]) -> f64 {
        let pair = ranks.map(|rank| self.ranked[rank] as usize);
        let pull_at =
            |&left: &u32| PULL * CORE_BLANKS as f64 / f64::from(left.max(CORE_BLANKS as u32));
        let pull = |slot: usize| self.lateness.get(slot).map_or(0.0, pull_at);
        let [a, b] = pair.map(|slot| self.arrangement.slots[slot] as f64 - self.mean);
        let spread = (pull(pair[0]) - pull(pair[1])) * (b * b - a * a);
        let last = self.ranked.len() - 1;
        self.ranked.swap(ranks[0], ranks[1]);
        if self.arrangement.model.is_associative() && ranks[0] + ranks[1] != last {
            self.ranked.swap(last - ranks[0], last - ranks[1]);
        }
        spread + self.arrangement.exchange(pair)
    }

    /// A rank at a random distance from `rank`. Each scale of distance is as likely as any other.
    fn near(&mut self, rank: usize) -> usize {
        let len = self.ranked.len();
        let reach = 2 << self.rng.below(len.ilog2() as usize + 1);
        let (first, end) = (rank.saturating_sub(reach), len.min(rank + reach + 1));
        first + self.rng.below(end - first)
    }

    /// Tries random exchanges, and keeps those that do no harm. The core stays out of it, or
    /// it would take up the errors by going to the very edge of what its numbers can do.
    async fn relax(&mut self, tries: usize, meter: &mut Meter) {
        for _ in 0..if self.ranked.is_empty() { 0 } else { tries } {
            let rank = self.rng.below(self.ranked.len());
            let ranks = [rank, self.near(rank)];
            if !self.in_core(ranks[0]) && !self.in_core(ranks[1]) && self.exchange(ranks) > 0.0 {
                self.exchange(ranks);
            }
            meter.spend(70).await;
        }
    }

    /// Gives `line` its sum, and takes its cells out of play.
    async fn settle(&mut self, line: usize, meter: &mut Meter) -> Result<bool> {
        let model = self.arrangement.model;
        for _ in 0..MENDS_PER_LINE {
            let on_line = |&rank: &usize| {
                let slot = self.ranked[rank] as usize;
                slot < model.grid.len() && model.rules.four_lines(slot).contains(&line)
            };
            if self.arrangement.errors[line] == 0 {
                for cell in model.rules.cells(line) {
                    self.settled[cell] = true;
                    self.settled[model.rules.opposite(cell)] |= model.is_associative();
                }
                self.ranked.retain(|&slot| !self.settled[slot as usize]);
                return Ok(true);
            }
            let ranks = try_collect((0..self.ranked.len()).filter(on_line))?;
            meter.spend(5 * self.ranked.len() + 150 * ranks.len()).await;
            if ranks.is_empty() {
                break;
            }
            // Failing a mend by one exchange, a small random one sets up other chances.
            let best = self.best_mend(line, &ranks).unwrap_or_else(|| {
                let rank = ranks[self.rng.below(ranks.len())];
                let wanted = self.rank_of(self.number(rank) - self.arrangement.errors[line]);
                [rank, (wanted + self.rng.below(8)).saturating_sub(4).min(self.ranked.len() - 1)]
            });
            self.exchange(best);
        }
        Ok(false)
    }

    /// The first rank whose number isn't less than `number`.
    fn rank_of(&self, number: i64) -> usize {
        self.ranked.partition_point(|&slot| self.arrangement.slots[slot as usize] < number)
    }

    /// Of the exchanges that give `line` its sum, the one that does the least harm.
    fn best_mend(&mut self, line: usize, ranks: &[usize]) -> Option<[usize; 2]> {
        let mut best = (f64::INFINITY, None);
        for &rank in ranks {
            let wanted = self.number(rank) - self.arrangement.errors[line];
            let pair = [rank, self.rank_of(wanted)];
            if pair[1] < self.ranked.len() && self.number(pair[1]) == wanted {
                let harm = self.exchange(pair);
                if self.arrangement.errors[line] == 0 && harm < best.0 {
                    best = (harm, Some(pair));
                }
                self.exchange(pair);
            }
        }
        best.1
    }

    /// The problem of filling the core with the numbers that lie in it.
    async fn core(&self, meter: &mut Meter) -> Result<Model> {
        let mut rest = self.arrangement.model.duplicate(meter).await?;
        for slot in self.arrangement.free.iter().map(|&slot| slot as usize) {
            match self.lateness.get(slot) {
                Some(0) => continue,
                Some(_) => rest.enter(slot, self.arrangement.slots[slot]),
                None => rest.unused.take(self.arrangement.slots[slot]),
            };
            meter.spend(15 + rest.unused.lookup_work()).await;
        }
        rest.has_pool = false;
        rest.unused.compact(meter).await;
        Ok(rest)
    }
}
