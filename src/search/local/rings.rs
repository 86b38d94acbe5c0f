//! Completes bordered squares: the core by exact search, and the rings by chasing their errors.
//!
//! Cells that face each other across a ring take partners, which have one sum. Then a ring is right
//! once its top and its left side are. An exchange mends a wrong side, and passes its error to the
//! side that had the number. So the errors wander until they meet and cancel.

use super::stricter::Window;
use crate::memory::{try_collect, try_push, try_vec};
use crate::search::exact;
use crate::search::model::Model;
use crate::search::problem::BLANK;
use crate::search::random::Rng;
use crate::search::task::Meter;
use crate::{Properties, Result};

/// A core must leave the other numbers in pairs, as the first two kinds always do.
const CORES: [Properties; 3] =
    [Properties::ASSOCIATIVE, Properties::PANDIAGONAL, Properties::MAGIC];
const TURNS_FOR_CORE: u64 = 30;
/// The exchanges that are tried for each blank, before another core is.
const PATIENCE: usize = 200;
/// Holds a number that a pool has to spare.
const SPARE: u32 = u32::MAX;

/// Finds a solution, or runs for ever. The model is bordered.
pub(crate) async fn rings(model: &Model, mut rng: Rng) -> Result<Vec<i64>> {
    let meter = &mut Meter::new();
    let numbers = model.unused.to_vec()?;
    meter.spend(10 * numbers.len()).await;
    let middle = numbers.partition_point(|&number| number * (model.order() as i64) < model.sum);
    loop {
        // Middling numbers make the most cores, but givens may call for others.
        for bits in 4..numbers.len().max(8).ilog2() + 2 {
            let first = middle.saturating_sub(1 << bits >> 1);
            let middling = &numbers[first..numbers.len().min(first + (1 << bits))];
            for kind in CORES {
                if let Some(rest) = with_core(model, middling, kind, &mut rng, meter).await?
                    && let Some(square) = Rings::new(rest)?.mend(&mut rng, meter).await?
                {
                    return Ok(square);
                }
            }
        }
    }
}

/// The model with a core of some of the `middling` numbers, and only partners left.
async fn with_core(
    model: &Model,
    middling: &[i64],
    kind: Properties,
    rng: &mut Rng,
    meter: &mut Meter,
) -> Result<Option<Model>> {
    let (n, rules) = (model.order(), model.rules);
    let (order, pair_sum) = (4 - n % 2, rules.share(2, model.sum));
    let window = Window { order, corner: [(n - order) / 2; 2] };
    let Some(core) = window.model(model, middling, kind, meter).await? else { return Ok(None) };
    let mut walk = exact::walk(&core, &[], Some(rng.fork()), meter).await?;
    let Some(core) = walk.probe(TURNS_FOR_CORE, meter).await? else { return Ok(None) };

    let mut rest = model.duplicate(meter).await?;
    for (cell, &number) in core.iter().enumerate() {
        if model.grid[window.home(cell, n)] == BLANK {
            rest.enter(window.home(cell, n), number);
        }
    }
    Ok((rest.unused.keep_pairs(pair_sum, meter).await >= rest.blanks).then_some(rest))
}

/// Sides are numbered: twice the ring's depth for its top, and 1 more for its left.
struct Rings {
    model: Model,
    /// In ascending order, so partners are equally far from the two ends.
    numbers: Vec<i64>,
    /// For each number its cell, and for each cell that was blank its number.
    holders: Vec<u32>,
    ranks: Vec<u32>,
    /// For each side, its sum less the right one. A blank counts as 0.
    errors: Vec<i64>,
    /// All sides that are wrong, and maybe others.
    suspects: Vec<usize>,
}

impl Rings {
    #[inline(never)]
    fn new(model: Model) -> Result<Self> {
        let (n, numbers) = (model.order(), model.unused.to_vec()?);
        let sides = (n - 3) / 2 * 2;
        let mut errors = try_vec(0, sides)?;
        for (side, error) in errors.iter_mut().enumerate() {
            let len = n - side / 2 * 2;
            let values = (0..len).map(|along| model.grid[cell_of(side, along, n)]);
            let known: i64 = values.filter(|&value| value != BLANK).sum();
            *error = known - model.rules.share(len, model.sum);
        }
        let (holders, ranks) = (try_vec(SPARE, numbers.len())?, try_vec(SPARE, n * n)?);
        Ok(Self { model, numbers, holders, ranks, errors, suspects: try_collect(0..sides)? })
    }

    /// The square, unless the errors outlast the patience.
    async fn mend(mut self, rng: &mut Rng, meter: &mut Meter) -> Result<Option<Vec<i64>>> {
        let (n, len, blanks) = (self.model.order(), self.numbers.len(), self.model.blanks);
        meter.spend(10 * n * n).await;
        // In a large square, nearly all of the work is cache misses.
        let work = if len < 1 << 16 { 150 } else { 1200 };
        let mut lesser = try_collect((len - blanks) as u32 / 2..len as u32 / 2)?;
        for cell in 0..n * n {
            if self.model.grid[cell] == BLANK {
                let rank = lesser.swap_remove(rng.below(lesser.len())) as usize;
                self.put(cell, if rng.coin() { rank } else { len - 1 - rank });
            }
            meter.spend(work / 4).await;
        }
        for _ in 0..=PATIENCE * blanks {
            let Some(side) = self.wrong_side(rng) else { return Ok(Some(self.model.grid)) };
            let cell = cell_of(side, rng.below(n - side / 2 * 2), n);
            if self.ranks[cell] != SPARE {
                // Now and then a random exchange shakes up errors that can't cancel.
                let is_random = rng.below(8 * blanks) == 0;
                let wanted = self.model.grid[cell] - self.errors[side];
                let nearest = self.numbers.partition_point(|&it| it < wanted);
                let is_near = !is_random && (1..len).contains(&nearest);
                self.exchange(cell, if is_near { nearest } else { rng.below(len) }, is_random)?;
            }
            meter.spend(work).await;
        }
        Ok(None)
    }

    fn wrong_side(&mut self, rng: &mut Rng) -> Option<usize> {
        while !self.suspects.is_empty() {
            let at = rng.below(self.suspects.len());
            if self.errors[self.suspects[at]] != 0 {
                return Some(self.suspects[at]);
            }
            self.suspects.swap_remove(at);
        }
        None
    }

    /// Gives `cell` another number, if that does no harm or `is_forced`.
    #[inline(never)]
    fn exchange(&mut self, cell: usize, rank: usize, is_forced: bool) -> Result<()> {
        let (old, other) = (self.ranks[cell] as usize, self.holders[rank]);
        let touched = [cell, if other == SPARE { cell } else { other as usize }];
        let [first, second] = touched.map(|cell| 2 * self.model.rules.depth(cell));
        let sides = &[first, first + 1, second, second + 1][..if first == second { 2 } else { 4 }];
        let harm = |errors: &[i64]| -> u128 {
            sides.iter().map(|&side| u128::from(errors[side].unsigned_abs())).sum()
        };
        let before = harm(&self.errors);
        for &side in sides.iter().filter(|&&side| self.errors[side] == 0) {
            try_push(&mut self.suspects, side)?;
        }
        self.swap_in(cell, rank);
        if !is_forced && harm(&self.errors) > before {
            self.swap_in(cell, old);
        }
        Ok(())
    }

    /// Whatever holds the number of this `rank` takes the old one of `cell`.
    #[inline(never)]
    fn swap_in(&mut self, cell: usize, rank: usize) {
        let (old, last) = (self.ranks[cell] as usize, self.numbers.len() - 1);
        match self.holders[rank] {
            SPARE => (self.holders[old], self.holders[last - old]) = (SPARE, SPARE),
            other => self.put(other as usize, old),
        }
        self.put(cell, rank);
    }

    /// Writes a number in `cell`, and its partner in the cell that faces it.
    fn put(&mut self, cell: usize, rank: usize) {
        let (n, rules) = (self.model.order(), self.model.rules);
        let (depth, mate) = (rules.depth(cell), rules.across_ring(cell).unwrap_or(cell));
        for (cell, rank) in [(cell, rank), (mate, self.numbers.len() - 1 - rank)] {
            let old = std::mem::replace(&mut self.model.grid[cell], self.numbers[rank]);
            let gain = self.numbers[rank] - if old == BLANK { 0 } else { old };
            self.errors[2 * depth] += if cell / n == depth { gain } else { 0 };
            self.errors[2 * depth + 1] += if cell % n == depth { gain } else { 0 };
            (self.holders[rank], self.ranks[cell]) = (cell as u32, rank as u32);
        }
    }
}

fn cell_of(side: usize, along: usize, n: usize) -> usize {
    side / 2 * (n + 1) + if side.is_multiple_of(2) { along } else { along * n }
}
