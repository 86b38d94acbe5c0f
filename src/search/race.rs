//! Finds one solution, by racing methods that suit different problems.

use std::sync::Arc;

use super::local::{CORE_BLANKS, balance, construct, shrink};
use super::model::Model;
use super::random::Rng;
use super::reason::{Outcome, Reason};
use super::rules::LINES_AND_OPPOSITES;
use super::task::{Meter, TURN, Task};
use super::{Problem, exact};
use crate::{Properties, Result};

#[derive(Clone, Copy)]
enum Method {
    Construct,
    Balance,
    Shrink,
    /// Exact search with restarts.
    Probe,
    /// Exact search from start to end, which is the quickest way to a proof.
    Exhaust,
}

/// Past this many numbers, only the methods that take linear time have a chance.
const LARGE: usize = 1 << 17;

impl Method {
    const ALL: [Self; 5] =
        [Self::Construct, Self::Balance, Self::Probe, Self::Shrink, Self::Exhaust];

    /// The most that it can take account of.
    fn supports(self) -> Properties {
        match self {
            Self::Balance => Properties::MAGIC | Properties::ASSOCIATIVE,
            _ => LINES_AND_OPPOSITES,
        }
    }

    /// How many turns it gets in each round of the race.
    fn turns(self, model: &Model, numbers: usize) -> i64 {
        let (order, blanks) = (model.order(), model.blanks);
        let has_room = order > 4 && blanks > 1;
        let (is_pandiagonal, is_small) = (model.rules.have_broken_diagonals(), blanks <= 64);
        let (if_small, otherwise) = match self {
            _ if !model.rules.are_within(self.supports()) => (0, 0),
            Self::Construct if has_room && is_pandiagonal && order % 4 != 2 => (1, 16),
            Self::Balance if has_room => (1, if numbers < LARGE { 6 } else { 24 }),
            Self::Shrink if has_room && blanks > CORE_BLANKS && numbers < LARGE => (3, 12),
            Self::Probe if numbers < LARGE => (6, 1),
            Self::Exhaust => (3, 1),
            _ => (0, 0),
        };
        if is_small { if_small } else { otherwise }
    }

    /// A solution, or `None` as the proof that there is none.
    async fn run(self, model: Arc<Model>, rng: Rng) -> Result<Option<Vec<i64>>> {
        let meter = &mut Meter::new();
        let mut walk = match self {
            Self::Construct => return construct(&model, rng).await.map(Some),
            Self::Balance => return balance(&model, rng).await.map(Some),
            Self::Shrink => return shrink(&model, rng).await.map(Some),
            Self::Probe | Self::Exhaust => exact::walk(&model, &[], Some(rng), meter).await?,
        };
        let square = match self {
            Self::Probe => walk.probe(u64::MAX, meter).await?,
            _ => walk.next_square(meter).await?,
        };
        match square {
            Some(square) => meter.copy(square).await.map(Some),
            None => Ok(None),
        }
    }
}

pub(super) async fn solve(
    problem: &Problem,
    rng: &mut Rng,
    meter: &mut Meter,
) -> Outcome<Vec<i64>> {
    let model = Model::new(problem, meter).await?;
    let numbers = model.unused.len();
    let mut race = Method::ALL.map(|method| {
        (method.turns(&model, numbers), Task::new(method.run(Arc::clone(&model), rng.fork())))
    });
    loop {
        for (turns, method) in &mut race {
            if let Some(answer) = method.advance(*turns)? {
                return Ok(answer.take().ok_or(Reason::Exhausted)?);
            }
            meter.spend((*turns * TURN) as usize).await;
        }
    }
}
