//! Whether a square's values are distinct, and whether they are 1 to n².

use core::array;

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
pub(super) fn first_abnormal<T: Element>(square: Grid<'_, T>) -> Result<Option<ValueFault>> {
    let count = square.shape().0.pow(2);
    let mut seen = try_vec(0u64, count.div_ceil(64))?;
    if holds_every_value(square, &mut seen) {
        return Ok(None);
    }
    seen.fill(0);
    Ok(first_fault(square, |cell| {
        let index = cell.less_one();
        if index >= count as u64 {
            return Some(ValueProblem::OutOfRange);
        }
        let (word, bit) = (&mut seen[index as usize / 64], 1 << (index % 64));
        let is_repeat = *word & bit != 0;
        *word |= bit;
        is_repeat.then_some(ValueProblem::Repeated)
    }))
}

/// n² cells that set all of the first n² bits can't repeat, so no cell needs a test of its own.
fn holds_every_value<T: Element>(square: Grid<'_, T>, seen: &mut [u64]) -> bool {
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
pub(super) fn find_repeat<T: Element>(square: Grid<'_, T>) -> Result<Option<ValueFault>> {
    let n = square.shape().0;
    let mut keys = try_with_capacity(n * n)?;
    for row in 0..n {
        keys.extend(square.row(row).iter().map(|cell| cell.key()));
    }
    keys.sort_unstable();
    let Some(&[repeated, _]) = keys.windows(2).find(|pair| pair[0] == pair[1]) else {
        return Ok(None);
    };
    let mut sightings = 0;
    Ok(first_fault(square, |cell| {
        sightings += u8::from(cell.key() == repeated);
        (sightings == 2).then_some(ValueProblem::Repeated)
    }))
}

fn first_fault<T: Element>(
    square: Grid<'_, T>,
    mut inspect: impl FnMut(T) -> Option<ValueProblem>,
) -> Option<ValueFault> {
    (0..square.shape().0).find_map(|row| {
        square.row(row).iter().enumerate().find_map(|(col, &cell)| {
            inspect(cell).map(|problem| ValueFault { problem, value: cell.exact(), row, col })
        })
    })
}
