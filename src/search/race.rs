//! Finds one solution, by racing methods that suit different problems.

use std::sync::Arc;

use super::cases::Cases;
use super::local::{CORE_BLANKS, anneal, balance, construct, digits, rings, shrink};
use super::model::Model;
use super::random::Rng;
use super::reason::{Outcome, Reason, Stop, Verdict};
use super::rules::{LINES_AND_OPPOSITES, SEARCHABLE, WITH_BLOCKS};
use super::task::{Meter, TURN, Task};
use super::{Problem, exact};
use crate::{Error, Properties, Result};

#[derive(Clone, Copy)]
pub(super) enum Method {
    Construct,
    Balance,
    /// Exact search with restarts.
    Probe,
    Shrink,
    /// Exact search from start to end, which is the quickest way to a proof.
    Exhaust,
    Digits,
    Rings,
    Anneal,
}

/// Past this many numbers, only the methods that take linear time have a chance.
const LARGE: usize = 1 << 17;

impl Method {
    const ALL: &[Self] = &[
        Self::Construct,
        Self::Balance,
        Self::Probe,
        Self::Shrink,
        Self::Exhaust,
        Self::Digits,
        Self::Rings,
        Self::Anneal,
    ];
    /// A worksheet's seed stands for its puzzles for good, so no method may join these.
    pub(super) const FOR_PUZZLES: &[Self] = Self::ALL.split_at(5).0;

    /// The most that it can take account of.
    fn supports(self) -> Properties {
        match self {
            Self::Construct | Self::Shrink | Self::Anneal => LINES_AND_OPPOSITES,
            Self::Balance => Properties::MAGIC | Properties::ASSOCIATIVE,
            Self::Probe | Self::Exhaust => SEARCHABLE,
            Self::Digits => Properties::MAGIC | Properties::PANDIAGONAL | WITH_BLOCKS,
            Self::Rings => Properties::MAGIC | Properties::BORDERED,
        }
    }

    /// How many turns it gets in each round of the race.
    fn turns(self, model: &Model, numbers: usize) -> i64 {
        let (order, blanks, rules) = (model.order(), model.blanks, model.rules);
        let (has_room, givens) = (order > 4 && blanks > 1, order * order - blanks);
        let (if_small, otherwise) = match self {
            _ if !rules.are_within(self.supports()) => (0, 0),
            Self::Construct if has_room && rules.have_broken_diagonals() && order % 4 != 2 => {
                (1, 16)
            }
            Self::Balance if has_room => (1, if numbers < LARGE { 6 } else { 24 }),
            Self::Shrink if has_room && blanks > CORE_BLANKS && numbers < LARGE => (3, 12),
            Self::Probe if exact::supports(rules, blanks) && numbers < LARGE => (6, 1),
            Self::Exhaust if exact::supports(rules, blanks) => (3, 1),
            // Construction is enough for an empty pandiagonal grid.
            Self::Digits if givens == 0 && !rules.have(WITH_BLOCKS) => (0, 0),
            Self::Digits if has_room && digits::suits(model) => (1, 3),
            // With more givens it seldom succeeds, and exact search begins to.
            Self::Anneal if givens > if rules.are_associative() { 2 * order } else { order } => {
                (0, 0)
            }
            Self::Anneal if anneal::suits(model) => (40, 200),
            Self::Rings if has_room && rules.have(Properties::BORDERED) => (9, 9),
            _ => (0, 0),
        };
        if blanks <= 64 { if_small } else { otherwise }
    }

    /// A solution, or `None` as the proof that there is none.
    async fn run(self, model: Arc<Model>, rng: Rng) -> Result<Option<Vec<i64>>> {
        let meter = &mut Meter::new();
        let mut walk = match self {
            Self::Construct => return construct(&model, rng).await.map(Some),
            Self::Balance => return balance(&model, rng).await.map(Some),
            Self::Shrink => return shrink(&model, rng).await.map(Some),
            Self::Digits => return digits::build(&model, rng).await.map(Some),
            Self::Anneal => return anneal::search(&model, rng).await.map(Some),
            Self::Rings => return rings(&model, rng).await.map(Some),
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

/// Races those of `methods` that suit a problem whose sum is known.
pub(super) async fn between(
    methods: &[Method],
    problem: &Problem,
    rng: &mut Rng,
    meter: &mut Meter,
) -> Outcome<Vec<i64>> {
    let model = Model::new(problem, meter).await?;
    let (numbers, mut race) = (model.unused.len(), Vec::new());
    for method in methods {
        let (turns, rng) = (method.turns(&model, numbers), rng.fork());
        race.extend((turns > 0).then(|| (turns, Task::new(method.run(Arc::clone(&model), rng)))));
    }
    if race.is_empty() {
        return Err(Error::TooManyBlanks.into());
    }
    loop {
        for (turns, method) in &mut race {
            if let Some(answer) = method.advance(*turns)? {
                return Ok(answer.take().ok_or(Reason::Exhausted)?);
            }
            meter.spend((*turns * TURN) as usize).await;
        }
    }
}

/// One solution of a problem that lists its numbers.
///
/// Where the sum is open, any one sum may be very hard. So each gets a limited time, and the work
/// then starts again, with twice the time for each and twice as many of them.
pub(super) async fn solve(
    problem: &Problem,
    rng: &mut Rng,
    meter: &mut Meter,
) -> Outcome<Vec<i64>> {
    if !problem.has_open_sum() {
        return between(Method::ALL, problem, rng, meter).await;
    }
    let all = Cases::new(problem.clone(), meter).await?;
    let mut turns_each = 256 + problem.numbers.as_ref().map_or(0, |it| it.len() as u64 / 16);
    let mut turns_in_all = 4 * turns_each;
    loop {
        let (mut cases, mut is_proof) = (all.clone(), true);
        let last_turn = meter.turns().saturating_add(turns_in_all);
        while meter.turns() < last_turn
            && let Some(case) = cases.next(meter).await
        {
            match for_a_while(case, turns_each, rng.fork(), meter).await? {
                Some(Ok(square)) => return Ok(square),
                verdict => is_proof &= verdict.is_some(),
            }
        }
        if is_proof && cases.are_over() {
            return Err(Reason::Exhausted.into());
        }
        (turns_each, turns_in_all) = (turns_each.saturating_mul(2), turns_in_all.saturating_mul(4));
    }
}

/// The verdict on a problem whose sum is known, if so many turns reach one.
pub(super) async fn for_a_while(
    problem: Problem,
    turns: u64,
    mut rng: Rng,
    meter: &mut Meter,
) -> Result<Option<Verdict<Vec<i64>>>> {
    let mut search = Task::new(async move {
        Stop::sort(between(Method::ALL, &problem, &mut rng, &mut Meter::new()).await)
    });
    for _ in 0..turns {
        meter.spend(TURN as usize).await;
        if let Some(verdict) = search.advance(1)? {
            return Ok(Some(std::mem::replace(verdict, Ok(Vec::new()))));
        }
    }
    Ok(None)
}
