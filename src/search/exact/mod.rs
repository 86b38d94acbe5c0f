//! Exact search: a depth-first walk that visits every solution once, and can pause anywhere.

mod algebra;
mod bit_multiset;
mod narrow;
mod share;
mod tree;
mod wide;

use std::sync::Arc;

use narrow::NarrowBoard;
pub(super) use share::Share;
use tree::Tree;
use wide::WideBoard;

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
    Ok(if NarrowBoard::suits(model) {
        meter.spend(2000 + grid.len()).await;
        let mut board = NarrowBoard::new(model, grid, ascending, rng);
        // At order 4, the lines imply others: the corners have the sum too, and so does the centre.
        if model.lines.is_pandiagonal() || (model.order() == 4 && model.lines.has_diagonals()) {
            board.follow_plan(meter).await;
        }
        Box::new(Tree::new(board))
    } else {
        let counts = meter.copy(&model.unused.counts).await?;
        Box::new(Tree::new(WideBoard::new(model, grid, counts, ascending, rng)?))
    })
}
