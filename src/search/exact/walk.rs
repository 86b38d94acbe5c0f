//! What a caller can do with a walk.

use super::share::Share;
use crate::Result;
use crate::search::task::Meter;

/// Why a walk returned.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::search) enum Event {
    Solution,
    Paused,
    Finished,
}

/// A walk through the search tree, whichever board it runs on.
pub(in crate::search) trait Walk: Send + Sync {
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
    pub(in crate::search) async fn next_square(
        &mut self,
        meter: &mut Meter,
    ) -> Result<Option<&[i64]>> {
        loop {
            match self.run(&mut meter.left)? {
                Event::Solution => return Ok(Some(self.square())),
                Event::Paused => meter.settle().await,
                Event::Finished => return Ok(None),
            }
        }
    }

    /// Looks for a solution for at most so many turns. It restarts after runs of varied
    /// length, so that an early mistake doesn't hold it for long. With no limit on the turns,
    /// `None` is a proof.
    pub(in crate::search) async fn probe(
        &mut self,
        turns: u64,
        meter: &mut Meter,
    ) -> Result<Option<&[i64]>> {
        let last_turn = meter.turns().saturating_add(turns);
        let mut restarts = 0u64;
        while meter.turns() < last_turn {
            restarts += 1;
            for _ in 0..6u64 << (restarts.trailing_zeros() / 2) {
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
