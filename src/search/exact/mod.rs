//! Exact search: a depth-first walk that visits every solution once, and can pause anywhere.

mod algebra;
mod bit_board;
mod bit_multiset;
mod line_board;
mod share;
mod tree;
mod walk;

use std::sync::Arc;

use bit_board::BitBoard;
use line_board::LineBoard;
pub(super) use share::Share;
use tree::Tree;
pub(super) use walk::{Event, Walk};

use super::model::Model;
use super::random::Rng;
use super::task::Meter;
use crate::Result;

/// A walk over those solutions that have the lesser number first in each of the `ascending` pairs
/// of cells. With `rng` it tries numbers in a random order that favours the likely ones.
pub(super) async fn walk(
    model: &Arc<Model>,
    ascending: &[(usize, usize)],
    rng: Option<Rng>,
    meter: &mut Meter,
) -> Result<Box<dyn Walk>> {
    let grid = meter.copy(&model.grid).await?;
    if !BitBoard::<4>::suits(model) {
        let counts = meter.copy(&model.unused.counts).await?;
        return Tree::boxed(LineBoard::new(model, grid, counts, ascending, rng)?);
    }
    meter.spend(2000 + grid.len()).await;
    let plan = algebra::plan(model, meter).await;
    macro_rules! smallest_of {
        ($($board:ty),*) => {$(
            if <$board>::suits(model) {
                return Tree::boxed(<$board>::new(model, grid, ascending, rng, plan)?);
            }
        )*};
    }
    smallest_of!(BitBoard<1>, BitBoard<2>);
    Tree::boxed(BitBoard::<4>::new(model, grid, ascending, rng, plan)?)
}
