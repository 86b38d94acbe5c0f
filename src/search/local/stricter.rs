//! A stricter problem about some of a model's cells, whose solutions are easier to find.

use std::sync::Arc;

use crate::memory::{try_push, try_vec};
use crate::search::Problem;
use crate::search::model::Model;
use crate::search::problem::BLANK;
use crate::search::reason::Stop;
use crate::search::task::Meter;
use crate::{Properties, Result};

/// A square part of a grid, which may wrap round the edges.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) order: usize,
    /// The row and column of its top left cell.
    pub(super) corner: [usize; 2],
}

impl Window {
    /// Where one of its cells lies in a grid of order `n`.
    #[inline(never)]
    pub(super) fn home(self, cell: usize, n: usize) -> usize {
        (cell / self.order + self.corner[0]) % n * n + (cell % self.order + self.corner[1]) % n
    }

    /// The model of filling it from the `free` numbers, unless that is plainly hopeless.
    pub(super) async fn model(
        self,
        whole: &Model,
        free: &[i64],
        properties: Properties,
        meter: &mut Meter,
    ) -> Result<Option<Arc<Model>>> {
        let mut numbers = meter.copy(free).await?;
        let mut cells = try_vec(None, self.order * self.order)?;
        for (cell, given) in cells.iter_mut().enumerate() {
            *given = Some(whole.grid[self.home(cell, whole.order())]).filter(|&it| it != BLANK);
            given.map_or(Ok(()), |given| try_push(&mut numbers, given))?;
        }
        meter.spend(1000).await;
        if numbers.len() < cells.len() {
            return Ok(None);
        }
        let problem = Problem::from_cells(self.order, &cells)?.with_numbers(&numbers)?;
        let sum = whole.rules.share(self.order, whole.sum);
        let problem = problem.with_properties(properties)?.with_sum(sum);
        Ok(Stop::sort(Model::new(&problem, meter).await)?.ok())
    }
}
