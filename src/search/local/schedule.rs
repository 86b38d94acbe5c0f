//! The order in which shrinking settles the lines. It depends only on where the blanks are.

use crate::Result;
use crate::memory::{try_collect, try_vec, try_with_capacity};
use crate::search::model::Model;
use crate::search::problem::BLANK;
use crate::search::random::Rng;
use crate::search::task::Meter;

/// The most blanks that are left to exact search.
pub(crate) const CORE_BLANKS: usize = 48;

pub(super) struct Schedule {
    /// The lines to settle before the core.
    pub(super) lines: Vec<usize>,
    /// The blanks, from the last to be settled to the first. Opposite ones are neighbours.
    blanks: Vec<u32>,
    /// For each cell, how many blanks are left when it is settled, or 0 in the core.
    pub(super) lateness: Vec<u32>,
}

impl Schedule {
    pub(super) async fn new(model: &Model, meter: &mut Meter) -> Result<Self> {
        let rules = model.rules;
        let (mut ledger, mut grid) = (model.ledger.duplicate()?, meter.copy(&model.grid).await?);
        let (blanks, lateness) = (try_with_capacity(model.blanks)?, try_vec(0, grid.len())?);
        let mut schedule = Self { lines: try_with_capacity(rules.lines)?, blanks, lateness };
        // A line that loses its last blank to other lines is listed too, so that it gets checked.
        let mut waiting = try_collect((0..rules.lines).filter(|&line| ledger.gaps[line] > 0))?;
        let mut in_core = false;
        while let Some(at) = (0..waiting.len()).min_by_key(|&at| ledger.gaps[waiting[at]]) {
            let (line, left) = (waiting.swap_remove(at), model.blanks - schedule.blanks.len());
            in_core |= left <= CORE_BLANKS && ledger.gaps[line] > 0;
            schedule.lines.extend((!in_core).then_some(line));
            let with_opposite =
                |cell| [Some(cell), model.is_associative().then(|| rules.opposite(cell))];
            for cell in rules.cells(line).flat_map(with_opposite).flatten() {
                if std::mem::take(&mut grid[cell]) == BLANK {
                    schedule.blanks.push(cell as u32);
                    schedule.lateness[cell] = if in_core { 0 } else { left as u32 };
                    ledger.change(cell, 0, 1);
                }
            }
            meter.spend(20 * rules.lines).await;
        }
        schedule.blanks.reverse();
        Ok(schedule)
    }

    /// The free slots in the order of the numbers that they start with: the later a blank is
    /// settled, the nearer its number is to the average.
    pub(super) fn first_ranking(&self, model: &Model, rng: &mut Rng) -> Result<Vec<u32>> {
        let (len, blanks) = (model.unused.len(), model.blanks);
        let mut ranked = try_vec(u32::MAX, len)?;
        let below_average =
            model.unused.numbers().take_while(|number| number * (model.order() as i64) < model.sum);
        let middle = if model.is_associative() { len / 2 } else { below_average.count() };
        let middle = middle.clamp(blanks.div_ceil(2), len - blanks / 2);
        for (distance, pair) in self.blanks.chunks(2).enumerate() {
            let lower = rng.below(pair.len());
            ranked[middle - 1 - distance] = pair[lower];
            if let Some(&upper) = pair.get(1 - lower) {
                ranked[middle + distance] = upper;
            }
        }
        let spares = ranked.iter_mut().filter(|slot| **slot == u32::MAX);
        spares.zip(model.grid.len() as u32..).for_each(|(slot, spare)| *slot = spare);
        Ok(ranked)
    }
}
