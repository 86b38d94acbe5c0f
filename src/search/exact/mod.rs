//! Exact search: a depth-first walk that visits every solution once, and can pause anywhere.

mod algebra;
mod bit_board;
mod bit_multiset;
mod line_board;
mod share;
mod tree;

use std::sync::Arc;

use bit_board::BitBoard;
use line_board::LineBoard;
pub(super) use share::Share;
use tree::Tree;

use super::model::Model;
use super::random::Rng;
use super::task::Meter;
use crate::Result;

/// Why a walk returned.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Event {
    Solution,
    Paused,
    Finished,
}

/// A walk through the search tree, whichever board it runs on.
pub(super) trait Walk: Send + Sync {
    /// Goes on until something happens. Counts `work` down, and pauses when none is left.
    fn run(&mut self, work: &mut i64) -> Result<Event>;
    /// Starts again at the root, to walk only `share` of the tree.
    fn restart(&mut self, share: Share);
    /// The solution that `run` just reported.
    fn square(&mut self) -> &[i64];
    /// The fraction of the tree that lies behind, taking siblings to be equally large.
    fn progress(&self) -> f64;
}

impl dyn Walk {
    /// The next solution, or `None` when all have been visited.
    pub(super) async fn next_square(&mut self, meter: &mut Meter) -> Result<Option<&[i64]>> {
        loop {
            match self.run(&mut meter.left)? {
                Event::Solution => return Ok(Some(self.square())),
                Event::Paused => meter.settle().await,
                Event::Finished => return Ok(None),
            }
        }
    }

    /// Looks for a solution for at most so many turns. It keeps starting again, after spells of
    /// varied length, so that an early mistake doesn't hold it for long. With no limit on the turns,
    /// `None` is a proof.
    pub(super) async fn probe(&mut self, turns: u64, meter: &mut Meter) -> Result<Option<&[i64]>> {
        let last_turn = meter.turns().saturating_add(turns);
        let mut spell = 0u64;
        while meter.turns() < last_turn {
            spell += 1;
            for _ in 0..6u64 << (spell.trailing_zeros() / 2) {
                match self.run(&mut meter.left)? {
                    Event::Solution => return Ok(Some(self.square())),
                    Event::Paused => meter.settle().await,
                    Event::Finished => return Ok(None),
                }
            }
            self.restart(Share::WHOLE);
        }
        Ok(None)
    }
}

/// A walk over those solutions that have the lesser number first in each of the `ascending` pairs
/// of cells. With `rng` it tries numbers in a random order that favours the likely ones.
pub(super) async fn walk(
    model: &Arc<Model>,
    ascending: &[(usize, usize)],
    rng: Option<Rng>,
    meter: &mut Meter,
) -> Result<Box<dyn Walk>> {
    let grid = meter.copy(&model.grid).await?;
    if !BitBoard::<4, 4>::suits(model) {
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
    smallest_of!(BitBoard<1, 1>, BitBoard<1, 2>, BitBoard<1, 4>, BitBoard<2, 2>);
    Tree::boxed(BitBoard::<4, 4>::new(model, grid, ascending, rng, plan)?)
}
