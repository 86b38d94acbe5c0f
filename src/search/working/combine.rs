//! Adds and subtracts lines until one unknown is left, which is all that unlisted numbers allow.
//!
//! Each group with a blank is an equation, "its cells − the sum = 0". Gauss–Jordan elimination in
//! whole numbers runs on the unknowns' columns, and further columns track which groups went in:
//!
//! ```text
//!              a  b  c  sum │ row 1  column 1
//! row 1        1  1  0  −1  │   1       0
//! column 1     1  0  0  −1  │   0       1
//! difference   0  1  0   0  │   1      −1      ← one unknown is left, so this fixes b
//! ```

use super::board::Board;
use super::step::Rule;
use crate::Result;
use crate::memory::{try_collect, try_push, try_vec};
use crate::search::multiset::gcd;
use crate::search::problem::BLANK;
use crate::search::task::Meter;

/// The result depends on the order of the equations. Up to this many, each takes a turn at going
/// first, and the shortest combination wins.
const FEW_GROUPS: usize = 24;
/// Keeps the table within 16 MB.
const MAX_GROUPS: usize = 1000;

/// What the lines say of the unknowns.
pub(super) enum Combined {
    /// They fix this cell, or with `None` the sum.
    Fixed(Option<usize>, Rule),
    /// They fix none.
    Free,
    /// The weights or the table outgrew their limits.
    TooLarge,
}

struct Equations {
    /// The blanks, and then `None` for the sum if that isn't known.
    unknowns: Vec<Option<usize>>,
    groups: Vec<usize>,
    /// A row for each group: the weights of the unknowns, and then those of the groups.
    table: Vec<i64>,
}

impl Board {
    pub(super) async fn combine(&self, knows_sum: bool, meter: &mut Meter) -> Result<Combined> {
        let unknowns = try_collect(self.blanks().map(Some).chain((!knows_sum).then_some(None)))?;
        let mut groups =
            try_collect(self.blanks().flat_map(|cell| self.ledger.groups_through(cell)))?;
        if !knows_sum && let Some(full) = self.ledger.gaps.iter().position(|&gaps| gaps == 0) {
            try_push(&mut groups, full)?;
        }
        groups.sort_unstable();
        groups.dedup();
        if groups.len() > MAX_GROUPS {
            return Ok(Combined::TooLarge);
        }
        let turns = if groups.len() <= FEW_GROUPS { groups.len() } else { 1 };
        let table = try_vec(0, groups.len() * (unknowns.len() + groups.len()))?;
        let mut equations = Equations { unknowns, groups, table };

        let (mut shortest, mut best) = (u64::MAX, Combined::Free);
        for _ in 0..turns {
            equations.set_up(self);
            if equations.eliminate(meter).await.is_none() {
                return Ok(Combined::TooLarge);
            }
            let Some((length, row)) = equations.solved_rows().min() else { break };
            if length < shortest {
                (shortest, best) = (length, equations.describe(row, self)?);
            }
            equations.groups.rotate_left(1);
        }
        Ok(best)
    }
}

impl Equations {
    fn width(&self) -> usize {
        self.unknowns.len() + self.groups.len()
    }

    fn set_up(&mut self, board: &Board) {
        let (width, unknowns) = (self.width(), self.unknowns.len());
        self.table.fill(0);
        for (index, (row, &group)) in self.table.chunks_mut(width).zip(&self.groups).enumerate() {
            let (cells, sums) = board.rules.weights(group);
            for (weight, unknown) in row.iter_mut().zip(&self.unknowns) {
                *weight = match *unknown {
                    Some(cell) if board.ledger.groups_through(cell).any(|it| it == group) => cells,
                    Some(_) => 0,
                    None => -sums,
                };
            }
            row[unknowns + index] = 1;
        }
    }

    /// `None` if a weight overflows.
    async fn eliminate(&mut self, meter: &mut Meter) -> Option<()> {
        let (width, unknowns) = (self.width(), self.unknowns.len());
        meter.spend(10 * self.table.len()).await;
        for index in 0..self.groups.len() {
            let (above, rest) = self.table.split_at_mut(index * width);
            let (pivot, below) = rest.split_at_mut(width);
            let Some(col) = pivot[..unknowns].iter().position(|&it| it != 0) else { continue };
            for row in above.chunks_mut(width).chain(below.chunks_mut(width)) {
                if row[col] != 0 {
                    cancel(row, pivot, col)?;
                    meter.spend(4 * width).await;
                }
            }
        }
        Some(())
    }

    /// The rows with one unknown left, each after the number of lines that it takes.
    fn solved_rows(&self) -> impl Iterator<Item = (u64, usize)> {
        self.table.chunks(self.width()).enumerate().filter_map(|(index, row)| {
            let (unknowns, groups) = row.split_at(self.unknowns.len());
            let length = groups.iter().map(|weight| weight.unsigned_abs()).sum();
            (unknowns.iter().filter(|&&it| it != 0).count() == 1).then_some((length, index))
        })
    }

    fn describe(&self, row: usize, board: &Board) -> Result<Combined> {
        let row = &self.table[row * self.width()..][..self.width()];
        let (unknowns, weights) = row.split_at(self.unknowns.len());
        let col = unknowns.iter().position(|&weight| weight != 0).unwrap_or(0);
        let (target, sign) = (self.unknowns[col], unknowns[col].signum());
        let used = self.groups.iter().zip(weights).filter(|(_, weight)| **weight != 0);
        let mut used = try_collect(used.map(|(&group, &weight)| (group, sign * weight)))?;
        used.sort_unstable();

        // Everything that is known moves to the other side of the equation.
        let (mut groups, mut sums, mut cells) = (Vec::new(), 0, Vec::new());
        for (group, weight) in used {
            let (per_cell, per_sum) = board.rules.weights(group);
            let side = if target.is_some() { 1 } else { -1 };
            try_push(&mut groups, (side * weight * per_cell, board.rules.name(group)))?;
            sums += weight * per_sum;
            for cell in board.rules.cells(group).filter(|&cell| board.grid[cell] != BLANK) {
                try_push(&mut cells, (cell, -weight * per_cell))?;
            }
        }
        cells.sort_unstable();
        let cells = cells.chunk_by(|this, next| this.0 == next.0);
        let cells = cells.map(|same| (same.iter().map(|it| it.1).sum(), board.grid[same[0].0]));
        let terms = target.map(|_| (sums, board.sum)).into_iter().chain(cells);
        let terms = try_collect(terms.filter(|&(weight, _)| weight != 0))?;
        let times = unknowns[col].abs();
        Ok(Combined::Fixed(target, Rule::Combination { groups, times, terms }))
    }
}

/// Takes a multiple of `pivot` from one of `row`, so that `col` becomes 0. Weights stay below 2³¹,
/// so no product of two overflows.
fn cancel(row: &mut [i64], pivot: &[i64], col: usize) -> Option<()> {
    let (factor, mut divisor) = (row[col], 0);
    for (weight, &other) in row.iter_mut().zip(pivot) {
        *weight = *weight * pivot[col] - other * factor;
        divisor = gcd(weight.abs(), divisor);
    }
    if divisor > 1 {
        row.iter_mut().for_each(|weight| *weight /= divisor);
    }
    row.iter().all(|&weight| i32::try_from(weight.abs()).is_ok()).then_some(())
}
