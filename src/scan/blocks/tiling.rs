//! How blocks cover a matrix: their order, and the step at which each begins.

use core::ops::ControlFlow;

use crate::kernel::blocks::{BlockMover, Strip, Table};
use crate::kernel::ensure;
use crate::kernel::transfer::BlockTransfer;
use crate::kernel::tuning::STEPS_AT_ONCE;
use crate::orientation::Pair;
use crate::scan::Scan;
use crate::{Edge, Error, Result};

#[derive(Clone, Copy, Debug)]
pub(super) struct Tiling<'a> {
    pub(super) table: &'a Table,
    pub(super) shape: Pair,
    pub(super) overhangs: bool,
    /// It is `Zero` where no block overhangs.
    pub(super) edge: Edge,
    /// A scan whose cells are the blocks.
    pub(super) order: Scan,
    pub(super) steps: u64,
    /// The steps of a block, by whether it is in the last row and whether in the last column.
    lens: [[u64; 2]; 2],
}

impl<'a> Tiling<'a> {
    /// `order` lends its kind and flags.
    pub(super) fn new(
        table: &'a Table,
        order: Scan,
        edge: Option<Edge>,
        shape: Pair,
    ) -> Result<Self> {
        shape.0.checked_mul(shape.1).ok_or(Error::Overflow)?;
        let (rows, cols) = (table.shape().0 as u64, table.shape().1 as u64);
        let (down, across) = (shape.0.div_ceil(rows), shape.1.div_ceil(cols));
        let overhangs = !(shape.0.is_multiple_of(rows) && shape.1.is_multiple_of(cols));
        let edge = if overhangs { edge.ok_or(Error::BlockShape)? } else { Edge::Zero };
        let (order, lens) =
            (Scan { shape: (down, across), ..order }, [[table.steps() as u64; 2]; 2]);
        let mut tiling = Self { table, shape, overhangs, edge, order, steps: 0, lens };
        if order.steps() == 0 {
            return Ok(tiling);
        }
        if edge == Edge::Skip {
            let len = |block| table.entries(tiling.inside(block), edge, 0).count() as u64;
            tiling.lens = [0, down - 1].map(|row| [0, across - 1].map(|col| len((row, col))));
        }
        let counts = [[(down - 1) * (across - 1), down - 1], [across - 1, 1]];
        tiling.steps = u64::try_from(tiling.steps_in(counts)).map_err(|_| Error::Overflow)?;
        Ok(tiling)
    }

    /// A block's top left cell.
    #[inline(always)]
    pub(super) fn corner(&self, (row, col): Pair) -> Pair {
        (row * self.table.shape().0 as u64, col * self.table.shape().1 as u64)
    }

    /// How many of a block's rows and columns lie inside the matrix.
    #[inline(always)]
    pub(super) fn inside(&self, block: Pair) -> (usize, usize) {
        let ((row, col), (rows, cols)) = (self.corner(block), self.table.shape());
        let clip = |len: usize, room: u64| room.min(len as u64) as usize;
        (clip(rows, self.shape.0 - row), clip(cols, self.shape.1 - col))
    }

    /// The steps in so many blocks of each of the four sorts in `lens`.
    fn steps_in(&self, counts: [[u64; 2]; 2]) -> u128 {
        let sorts = counts.as_flattened().iter().zip(self.lens.as_flattened());
        sorts.map(|(&count, &len)| u128::from(count) * u128::from(len)).sum()
    }

    /// The steps in the first `count` blocks.
    #[inline(never)]
    pub(super) fn steps_before(&self, count: u64) -> Result<u64> {
        if self.edge != Edge::Skip {
            return Ok(count * self.lens[0][0]);
        }
        let (row, col) = (self.order.shape.0 - 1, self.order.shape.1 - 1);
        let right = count_below(count, row, |row| self.order.step(row, col))?;
        let bottom = count_below(count, col, |col| self.order.step(row, col))?;
        let corner = u64::from(self.order.step(row, col)? < count);
        Ok(self.steps_in([[count - right - bottom - corner, right], [bottom, corner]]) as u64)
    }

    /// How many blocks come before the one that holds a step.
    #[inline(never)]
    pub(super) fn blocks_before(&self, step: u64) -> Result<u64> {
        if self.edge != Edge::Skip {
            return Ok(step / self.lens[0][0]);
        }
        bisect(0, self.order.steps(), |count| Ok(self.steps_before(count + 1)? <= step))
    }

    /// Visits the blocks in order, from the `first`, as rows and columns of blocks.
    #[inline(never)]
    pub(super) fn visit_blocks(
        &self,
        first: u64,
        visit: &mut dyn FnMut(Pair) -> ControlFlow<()>,
    ) -> Result<()> {
        let (mut offsets, mut first, across) =
            ([0u64; STEPS_AT_ONCE / 2], first, self.order.shape.1);
        while first < self.order.steps() {
            let len = (self.order.steps() - first).min(offsets.len() as u64) as usize;
            self.order.offsets(first, &mut offsets[..len])?;
            if offsets[..len]
                .iter()
                .any(|offset| visit((offset / across, offset % across)).is_break())
            {
                break;
            }
            first += len as u64;
        }
        Ok(())
    }

    /// The transfer has this tiling's shape, and the mover its table.
    pub(super) fn run(&self, mover: &BlockMover, transfer: &BlockTransfer<'_>) -> Result<()> {
        if self.steps > transfer.slots() as u64 {
            return Err(Error::ShortBuffer);
        }
        let mut step = Ok(0);
        let mut run = |block: Pair, count: u64| {
            let (row, col) = self.corner(block);
            let strip = Strip { corner: (row as usize, col as usize), count: count as usize };
            step = step.and_then(|step| mover.run_strip(transfer, self.edge, strip, step));
        };
        if self.order.is_reading_order() && self.steps > 0 {
            (0..self.order.shape.0).for_each(|row| run((row, 0), self.order.shape.1));
        } else {
            let (mut first, mut count) = ((0, 0), 0);
            self.visit_blocks(0, &mut |block| {
                if block != (first.0, first.1 + count) {
                    run(first, count);
                    (first, count) = (block, 0);
                }
                count += 1;
                ControlFlow::Continue(())
            })?;
            run(first, count);
        }
        ensure(step? as u64 == self.steps)
    }
}

/// How many of the `len` cells along a side of a grid have a step below `limit`.
///
/// Along a side, every scan's steps rise and then fall, or fall and then rise: a path that never
/// crosses itself can only work inwards from the side's ends, or outwards from where it met it.
fn count_below(limit: u64, len: u64, step: impl Fn(u64) -> Result<u64>) -> Result<u64> {
    if len < 2 {
        return Ok(u64::from(len == 1 && step(0)? < limit));
    }
    let rises = step(0)? < step(1)?;
    let bend = bisect(1, len, |cell| Ok((step(cell - 1)? < step(cell)?) == rises))?;
    let before = bisect(0, bend, |cell| Ok((step(cell)? < limit) == rises))?;
    let after = bisect(bend, len, |cell| Ok((step(cell)? < limit) != rises))?;
    Ok(if rises { before + (len - after) } else { after - before })
}

/// The first number from `low` to `high` that fails a test, which all later ones fail too.
fn bisect(mut low: u64, mut high: u64, passes: impl Fn(u64) -> Result<bool>) -> Result<u64> {
    while low < high {
        let middle = low.midpoint(high);
        if passes(middle)? { low = middle + 1 } else { high = middle }
    }
    Ok(low)
}
