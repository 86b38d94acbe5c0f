//! Striking out as a keen pupil does it, with pencil marks in every blank.
//!
//! A line is completed from its blanks' own marks, not from all unused numbers, and a number with
//! only one place left goes there. No level asks for this, but a hard puzzle must withstand it.

use super::board::Board;
use crate::Result;
use crate::memory::{try_collect, try_vec};
use crate::search::problem::BLANK;
use crate::search::task::Meter;

impl Board {
    /// A blank whose number the marks give away.
    pub(super) async fn find_by_marks(&self, meter: &mut Meter) -> Result<Option<usize>> {
        let Some(work) = self.striking_work() else { return Ok(None) };
        let mut marks = try_vec(Vec::new(), self.grid.len())?;
        for cell in self.blanks() {
            marks[cell] = try_collect(self.candidates(cell))?;
        }
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for cell in self.blanks() {
                let mut own = std::mem::take(&mut marks[cell]);
                let before = own.len();
                own.retain(|&value| {
                    self.short_groups(cell).all(|it| self.completes(it, (cell, value), &marks))
                });
                if own.len() == 1 {
                    return Ok(Some(cell));
                }
                has_changed |= own.len() < before;
                marks[cell] = own;
            }
            meter.spend(2 * work).await;
        }
        // In a pool, a number needn't go anywhere.
        let unused = self.unused.as_deref().filter(|it| it.len() == self.blanks().count());
        Ok(unused.unwrap_or_default().iter().find_map(|value| {
            let mut places = self.blanks().filter(|&cell| marks[cell].contains(value));
            places.next().filter(|_| places.next().is_none())
        }))
    }

    /// Whether the marks of a short group's other blanks go with `value` in `cell`.
    fn completes(&self, group: usize, (cell, value): (usize, i64), marks: &[Vec<i64>]) -> bool {
        let mut others = self.rules.cells(group).filter(|&it| it != cell && self.grid[it] == BLANK);
        let rest = self.ledger.needs[group] - value;
        let has = |cell: usize, value: i64| marks[cell].binary_search(&value).is_ok();
        match (others.next(), others.next()) {
            (None, _) => rest == 0,
            (Some(last), None) => has(last, rest) && self.has_all(&[value, rest]),
            (Some(next), Some(last)) => marks[next]
                .iter()
                .any(|&mark| has(last, rest - mark) && self.has_all(&[value, mark, rest - mark])),
        }
    }

    /// Whether each of `values` is unused as often as it comes.
    fn has_all(&self, values: &[i64]) -> bool {
        let unused = self.unused.as_deref().unwrap_or_default();
        values.iter().all(|value| {
            let times = values.iter().filter(|&other| other == value).count();
            unused.get(unused.partition_point(|other| other < value) + times - 1) == Some(value)
        })
    }
}
