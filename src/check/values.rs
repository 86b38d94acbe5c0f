//! Whether a square's values are distinct, and whether they are 1 to n².

use core::array;

use super::cells::Cells;
use crate::kernel::dispatch;
use crate::memory::{try_vec, try_with_capacity};
use crate::{Element, Grid, Result};

/// What is wrong with a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ValueProblem {
    /// An earlier cell holds it too.
    Repeated,
    /// It isn't in 1 to n².
    OutOfRange,
}

/// A cell that keeps a square from being distinct or normal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ValueFault {
    /// What is wrong.
    pub problem: ValueProblem,
    /// The cell's value.
    pub value: i128,
    /// The cell's row.
    pub row: usize,
    /// The cell's column.
    pub col: usize,
}

/// The first cell that is out of range or repeats an earlier one.
pub(super) fn first_abnormal(square: &dyn Cells) -> Result<Option<ValueFault>> {
    let count = square.order().pow(2);
    let mut seen = try_vec(0u64, count.div_ceil(64))?;
    if square.holds_every_value(&mut seen) {
        return Ok(None);
    }
    seen.fill(0);
    Ok(first_fault(square, |row, col| {
        let Some(index) = usize::try_from(square.exact(row, col) - 1).ok().filter(|&at| at < count)
        else {
            return Some(ValueProblem::OutOfRange);
        };
        let (word, bit) = (&mut seen[index / 64], 1 << (index % 64));
        let is_repeat = *word & bit != 0;
        *word |= bit;
        is_repeat.then_some(ValueProblem::Repeated)
    }))
}

/// n² cells that set all of the first n² bits can't repeat, so no cell needs a test of its own.
pub(super) fn holds_every_value<T: Element>(square: Grid<'_, T>, seen: &mut [u64]) -> bool {
    // Neighbours often share a word, and each would wait for the last. Distant rows rarely do.
    const STREAMS: usize = 4;
    let n = square.shape().0;
    let depth = n.div_ceil(STREAMS);
    dispatch(
        #[inline(always)]
        || {
            for first in 0..depth {
                let rows: [&[T]; STREAMS] =
                    array::from_fn(|stream| &square.row((first + stream * depth).min(n - 1))[..n]);
                for col in 0..n {
                    for row in rows {
                        let index = row[col].less_one();
                        match usize::try_from(index / 64).ok().and_then(|at| seen.get_mut(at)) {
                            Some(word) => *word |= 1 << (index % 64),
                            None => return false,
                        }
                    }
                }
            }
            let (full, partial) = seen.split_at(n * n / 64);
            full.iter().all(|&word| word == u64::MAX)
                && partial.iter().all(|&word| word == (1 << (n * n % 64)) - 1)
        },
    )
}

/// The second cell of some value that occurs twice.
pub(super) fn find_repeat(square: &dyn Cells) -> Result<Option<ValueFault>> {
    let n = square.order();
    let mut keys = try_with_capacity(n * n)?;
    for row in 0..n {
        keys.extend((0..n).map(|col| square.key(row, col)));
    }
    keys.sort_unstable();
    let Some(&[repeated, _]) = keys.windows(2).find(|pair| pair[0] == pair[1]) else {
        return Ok(None);
    };
    let mut sightings = 0;
    Ok(first_fault(square, |row, col| {
        sightings += u8::from(square.key(row, col) == repeated);
        (sightings == 2).then_some(ValueProblem::Repeated)
    }))
}

fn first_fault(
    square: &dyn Cells,
    mut inspect: impl FnMut(usize, usize) -> Option<ValueProblem>,
) -> Option<ValueFault> {
    let n = square.order();
    let (problem, row, col) =
        (0..n).find_map(|row| (0..n).find_map(|col| Some((inspect(row, col)?, row, col))))?;
    Some(ValueFault { problem, value: square.exact(row, col), row, col })
}
