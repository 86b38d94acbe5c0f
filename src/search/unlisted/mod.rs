//! Problems that don't list their numbers.
//!
//! Both kinds start from the line equations, which are solved exactly over the whole numbers. For
//! any numbers that is the answer. For positive ones it tells the sum, which bounds a pool.

mod basis;
mod equations;
mod estimate;
mod lattice;
mod pool;
mod positive;

use equations::Family;
use estimate::Aim;
use positive::Positive;

use super::cases::Cases;
use super::problem::{BLANK, Problem, Unlisted};
use super::race;
use super::random::Rng;
use super::reason::Outcome;
use super::task::Meter;
use crate::Error;

/// A solution, as numerators over one denominator.
pub(super) struct Answer {
    pub(super) numerators: Vec<i64>,
    pub(super) denominator: i64,
    pub(super) is_one_of_many: bool,
}

/// One solution of a problem of any kind.
pub(super) async fn solve(problem: &Problem, rng: &mut Rng, meter: &mut Meter) -> Outcome<Answer> {
    let numerators = match problem.unlisted.filter(|_| problem.order > 0) {
        None => race::solve(problem, rng, meter).await?,
        Some(Unlisted::Positive) => Positive::new(problem, meter).await?.solve(rng, meter).await?,
        Some(Unlisted::Any) => {
            let family = Family::near(problem, modest_aim(problem), rng, meter).await?;
            let (numerators, denominator) = (family.numerators()?, family.denominator()?);
            return Ok(Answer { numerators, denominator, is_one_of_many: !family.is_single() });
        }
    };
    Ok(Answer { numerators, denominator: 1, is_one_of_many: false })
}

/// Where a listing or a count goes on: with a problem as it was posed, or with its next case.
pub(super) enum Start {
    Posed(Problem),
    Next(Cases),
}

/// The cases of a problem that lists its numbers, and has the same solutions once they are divided
/// by the denominator that comes with them. Only a single case can have one.
pub(super) async fn cases(start: Start, meter: &mut Meter) -> Outcome<(Cases, i64)> {
    let problem = &match start {
        Start::Posed(problem) => problem,
        Start::Next(cases) => return Ok((cases, 1)),
    };
    let (listed, denominator) = match problem.unlisted.filter(|_| problem.order > 0) {
        None => (problem.clone(), 1),
        Some(Unlisted::Positive) => (Positive::new(problem, meter).await?.listed()?, 1),
        Some(Unlisted::Any) => {
            let rng = &mut Rng::with_seed(0);
            let family = Family::near(problem, modest_aim(problem), rng, meter).await?;
            if !family.is_single() {
                return Err(Error::Endless.into());
            }
            (problem.filled(family.numerators()?), family.denominator()?)
        }
    };
    Ok((Cases::new(listed, meter).await?, denominator))
}

/// Numbers like the givens, a little varied, and positive unless the problem has negatives.
#[inline(never)]
fn modest_aim(problem: &Problem) -> Aim {
    let centre = estimate::average(problem);
    let has_negatives = problem.cells.iter().any(|&cell| cell != BLANK && cell < 0);
    let floor = if has_negatives || centre < 0.0 { f64::MIN } else { centre.min(1.0) };
    Aim { centre, spread: (centre.abs() / 2.0).min(problem.order as f64), floors: floor..floor }
}
