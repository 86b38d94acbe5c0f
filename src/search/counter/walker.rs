//! Counts any problem, by exact search.

use std::sync::Arc;

use super::workers::Tally;
use crate::Result;
use crate::search::Scope;
use crate::search::exact::{self, Event, Share, Walk};
use crate::search::model::Model;
use crate::search::symmetry::{Symmetries, is_least};
use crate::search::task::{Meter, TURNS_PER_CALL};

pub(super) struct Walker {
    model: Arc<Model>,
    walk: Box<dyn Walk>,
    shard: Share,
    /// How many solutions each one that the walk visits stands for.
    weight: u64,
    /// Whether symmetry has to be judged solution by solution, as it does when numbers repeat.
    only_least: bool,
}

impl Walker {
    pub(super) const PIECES: u64 = Share::PIECES;

    pub(super) async fn new(
        model: &Arc<Model>,
        group: &Symmetries,
        scope: Scope,
        meter: &mut Meter,
    ) -> Result<Self> {
        let ascending = group.ascending_pairs(model.rules)?;
        meter.spend(5 * group.maps.len()).await;
        Ok(Self {
            model: Arc::clone(model),
            walk: exact::walk(model, &ascending, None, meter).await?,
            shard: Share::of_shard(scope),
            weight: group.class_size(scope.up_to_symmetry),
            only_least: scope.up_to_symmetry && !group.acts_freely,
        })
    }

    /// Counts the whole shard if that is quick. Each piece would walk down from the root again,
    /// which costs more than a small tree is worth, and the more so the deeper it is.
    pub(super) async fn try_at_once(&mut self, meter: &mut Meter) -> Result<Option<u64>> {
        let last_turn = meter.turns() + (TURNS_PER_CALL as u64).max(20 * self.model.blanks as u64);
        let mut count = 0;
        self.walk.restart(self.shard);
        while meter.turns() < last_turn {
            if self.resume(&mut count, &mut meter.left)? {
                return Ok(count.try_into().ok());
            }
            meter.settle().await;
        }
        Ok(None)
    }
}

impl Tally for Walker {
    fn begin(&mut self, piece: u64) {
        self.walk.restart(self.shard.piece(piece));
    }

    fn resume(&mut self, count: &mut u128, work: &mut i64) -> Result<bool> {
        loop {
            let event = self.walk.run(work)?;
            if event != Event::Solution {
                return Ok(event == Event::Finished);
            }
            if !self.only_least || is_least(&self.model, self.walk.square(), work) {
                *count += u128::from(self.weight);
            }
        }
    }

    fn progress(&self) -> f64 {
        self.walk.progress()
    }
}
