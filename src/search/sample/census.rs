//! An exact listing beside the runs. It settles problems with few solutions, which the runs would
//! seldom meet, and it alone can prove that there is none.

use crate::Result;
use crate::memory::try_reserve;
use crate::search::task::TURNS_PER_CALL;
use crate::search::{Lister, Problem, Scope};

/// A listing that is kept gives up past so many cells.
const MAX_CELLS: usize = 1 << 21;

pub(super) struct Census {
    pub(super) lister: Lister,
    pub(super) count: u64,
    /// The solutions, one after another, if they are kept.
    pub(super) cells: Option<Vec<i64>>,
    area: usize,
    /// The turns of work that it may do before the runs go on.
    credit: i64,
}

impl Census {
    pub(super) fn new(problem: &Problem, scope: Scope, keeps: bool) -> Result<Self> {
        let (lister, area) = (Lister::new(problem, scope)?, problem.cells.len());
        Ok(Self { lister, count: 0, cells: keeps.then(Vec::new), area, credit: TURNS_PER_CALL })
    }

    pub(super) fn grant(&mut self, turns: u64) {
        self.credit += turns as i64;
    }

    pub(super) fn is_due(&self) -> bool {
        self.credit >= TURNS_PER_CALL && self.room() >= self.area
    }

    fn room(&self) -> usize {
        self.cells.as_ref().map_or(usize::MAX, |cells| MAX_CELLS - cells.len())
    }

    pub(super) fn step(&mut self) -> Result<()> {
        let (room, mut stored) = (self.room(), Ok(()));
        let found = self.lister.fill_with(room, &mut |_, square| {
            if let (Some(cells), Ok(())) = (&mut self.cells, stored) {
                stored = try_reserve(cells, square.len()).map(|()| cells.extend_from_slice(square));
            }
        })?;
        self.count += found as u64;
        // Order 0 fills any buffer with its one square, and needs another call to end.
        self.credit -= if self.area > 0 { TURNS_PER_CALL } else { 0 };
        stored
    }
}
