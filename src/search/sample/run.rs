//! One run: a population of grids goes through every stage.

use super::deal::{Dealer, below};
use super::magnitude::Magnitude;
use super::plan::Plan;
use super::population::Population;
use super::stage::Stage;
use crate::Result;
use crate::search::random::Rng;
use crate::search::task::Meter;

/// The most slots in a population. A thread holds two populations, so 64 MiB.
pub(super) const MAX_SLOTS: usize = 1 << 22;
/// A stage gives up after so many tries for each grid, or sooner if a grid has few deals.
const MAX_TRIES: u64 = 1 << 14;
/// In the last columns most grids are dead ends, so there the population may grow so many times.
const SWELLING: usize = 8;

pub(super) struct Run {
    /// Its estimate of the number of solutions, and one of them. `None` if it died out, which
    /// counts as an estimate of 0.
    pub(super) found: Option<(Magnitude, Vec<i64>)>,
    pub(super) turns: u64,
}

/// The memory of a run. The next one uses it again, since fresh pages would take a quarter of its time.
pub(super) struct Filter {
    parents: Population,
    children: Population,
    size: usize,
    capacity: usize,
    tries: u64,
    dealer: Dealer,
    rng: Rng,
}

impl Filter {
    /// For a population of `size` grids.
    pub(super) fn new(plan: &Plan, size: usize) -> Result<Self> {
        let width = plan.numbers.len();
        let capacity = (SWELLING * size).min(MAX_SLOTS / width.max(1)).max(size);
        Ok(Self {
            parents: Population::new(capacity, width)?,
            children: Population::new(capacity, width)?,
            size,
            capacity,
            tries: 0,
            dealer: Dealer::new(width)?,
            rng: Rng::with_seed(0),
        })
    }

    pub(super) async fn run(&mut self, plan: &Plan, rng: Rng) -> Result<Run> {
        let (mut weight, mut meter) = (plan.shuffles, Meter::new());
        self.rng = rng;
        self.children.add(&plan.numbers, 1.0);
        for stage in &plan.stages {
            self.next_generation();
            // With nothing left to chance, a second try at a grid would tell nothing new.
            let work = if stage.dealt.is_empty() {
                Self::try_each
            } else {
                self.parents.issue_tickets(&mut self.rng)?;
                Self::try_at_random
            };
            let ways = loop {
                match work(self, stage, &mut meter.left)? {
                    Some(ways) => break ways,
                    None => meter.settle().await,
                }
            };
            if ways == 0.0 {
                return Ok(Run { found: None, turns: meter.turns() });
            }
            weight = weight.times(ways / stage.pairs() as f64);
        }
        self.next_generation();
        self.parents.issue_tickets(&mut self.rng)?;
        let square = plan.square(self.parents.choose(&mut self.rng))?;
        Ok(Run { found: Some((weight.times(plan.worth(&square)), square)), turns: meter.turns() })
    }

    fn next_generation(&mut self) {
        std::mem::swap(&mut self.parents, &mut self.children);
        self.children.clear();
        self.tries = 0;
    }

    /// Tries parents at random until there are enough children: the "alive" particle filter.
    ///
    /// It works while `work` lasts. At the stage's end it gives the mean number of ways in which a
    /// try completes the line, without bias.
    fn try_at_random(&mut self, stage: &Stage, work: &mut i64) -> Result<Option<f64>> {
        let deals = stage.dealt.iter().fold(2, |all, it| MAX_TRIES.min(all * it.ways() as u64));
        while self.tries < deals * self.size as u64 {
            if *work <= 0 {
                return Ok(None);
            }
            let grid = self.parents.choose(&mut self.rng);
            let ways = self.dealer.deal(stage, grid, &mut self.rng, work)?;
            if ways > 0 {
                // To stop at a success would overrate the chance of one, unless that try is left
                // out (Girshick, Mosteller and Savage, 1946).
                if self.children.len() == self.size {
                    break;
                }
                let child = self.children.add(grid, ways as f64);
                self.dealer.complete(stage, below(self.rng.bits(), ways), child, work);
            }
            self.tries += 1;
        }
        Ok(Some(self.children.total / self.tries as f64))
    }

    /// As above, but it tries each parent once, and keeps as many children as it has room for.
    fn try_each(&mut self, stage: &Stage, work: &mut i64) -> Result<Option<f64>> {
        for at in self.tries as usize..self.parents.len() {
            if *work <= 0 {
                return Ok(None);
            }
            let room = (self.capacity - self.children.len()) / (self.parents.len() - at);
            let (share, grid) = (self.parents.share(at), self.parents.grid(at));
            let ways = self.dealer.deal(stage, grid, &mut self.rng, work)?;
            // So many in a row from a random start give each the same chance.
            let (first, kept) = (below(self.rng.bits(), ways), ways.min(room));
            for way in (first..ways).chain(0..first).take(kept) {
                let child = self.children.add(grid, share * ways as f64 / kept as f64);
                self.dealer.complete(stage, way, child, work);
            }
            self.tries += 1;
        }
        Ok(Some(self.children.total))
    }
}
