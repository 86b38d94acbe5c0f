//! Exact search: a depth-first walk that visits every solution once, and can pause anywhere.

mod algebra;
mod bit_board;
mod bit_multiset;
mod line_board;
mod plan_board;
mod share;
mod tree;
mod walk;

use std::sync::Arc;

pub(super) use algebra::basis;
use bit_board::BitBoard;
use line_board::LineBoard;
use plan_board::PlanBoard;
pub(super) use share::Share;
use tree::Tree;
pub(super) use walk::{Event, Walk};

use super::model::Model;
use super::random::Rng;
use super::rules::{LINES_AND_OPPOSITES, Rules};
use super::task::Meter;
use crate::{Error, Properties, Result};

/// The bit board and the line board know lines and opposite pairs. The plan board knows all rules,
/// but not all sizes.
pub(super) fn supports(rules: Rules, blanks: usize) -> bool {
    rules.are_within(LINES_AND_OPPOSITES) || blanks <= PlanBoard::MAX_BLANKS
}

/// A walk over those solutions that have the lesser number first in each of the `ascending` pairs
/// of cells. With `rng` it tries numbers in a random order that favours the likely ones.
pub(super) async fn walk(
    model: &Arc<Model>,
    ascending: &[(usize, usize)],
    rng: Option<Rng>,
    meter: &mut Meter,
) -> Result<Box<dyn Walk>> {
    if !supports(model.rules, model.blanks) {
        return Err(Error::TooManyBlanks);
    }
    let (rules, grid) = (model.rules, meter.copy(&model.grid).await?);
    if !rules.are_within(LINES_AND_OPPOSITES) {
        let counts = meter.copy(&model.unused.counts).await?;
        let plan = algebra::plan(rules, &grid, model.sum, meter).await?;
        return Tree::boxed(PlanBoard::new(model, grid, counts, ascending, rng, plan)?);
    }
    if !BitBoard::<4>::suits(model) {
        let counts = meter.copy(&model.unused.counts).await?;
        return Tree::boxed(LineBoard::new(model, grid, counts, ascending, rng)?);
    }
    meter.spend(2000 + grid.len()).await;
    // At order 4, the lines imply others: the corners have the sum too, and so does the centre.
    let helps =
        rules.have_broken_diagonals() || (rules.order == 4 && rules.have(Properties::MAGIC));
    let plan = if helps && model.blanks <= 64 {
        algebra::plan(rules, &grid, model.sum, meter).await?
    } else {
        Some(Vec::new())
    };
    let smallest = if BitBoard::<1>::suits(model) {
        BitBoard::<1>::walk
    } else if BitBoard::<2>::suits(model) {
        BitBoard::<2>::walk
    } else {
        BitBoard::<4>::walk
    };
    smallest(model, grid, ascending, rng, plan)
}
