//! Exact sums of the lines of a matrix, in one pass over it.
//!
//! A value is split into two *limbs* of 32 bits, so that a line's limbs add up in 64-bit lanes and
//! can't wrap. A few rows go by at once. Each vector of them is added across, to its row's sum, and
//! down, to the totals of its columns.

use alloc::vec::Vec;
use core::array;
use core::ops::{AddAssign, Range};

use fearless_simd::i64x8;
use fearless_simd::prelude::*;

use super::ensure;
use super::scratch::Scratch;
use super::simd::{CACHE_LINE, Unit, with_simd};
use super::tuning::{MAX_ORDER_ON_STACK, ROWS_AT_ONCE};
use crate::memory::try_vec;
use crate::{Element, Error, Grid, Result};

/// Limbs that fill a cache line, in one register or in several.
type Limbs<S> = i64x8<S>;
const LIMBS: usize = CACHE_LINE / size_of::<i64>();

/// A sum as the two limbs of [`Element`], so that it can't wrap. A narrow type leaves the high one
/// at 0, and the compiler drops it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Sum([i64; 2]);

impl Sum {
    #[inline(always)]
    pub(crate) fn exact(self) -> i128 {
        i128::from(self.0[0]) + (i128::from(self.0[1]) << 32)
    }
}

impl<T: Element> AddAssign<T> for Sum {
    #[inline(always)]
    fn add_assign(&mut self, cell: T) {
        let [low, high] = cell.limbs();
        // Only a cell that isn't whole can wrap them, and then the sum goes unused.
        self.0 = [self.0[0].wrapping_add(low), self.0[1].wrapping_add(high)];
    }
}

/// A [`Sum`] for each of some lines, laid out for vectors.
pub(crate) struct Totals<'a> {
    low: &'a mut [i64],
    high: &'a mut [i64],
}

impl Totals<'_> {
    #[inline(always)]
    pub(crate) fn iter(&self) -> impl Iterator<Item = i128> + Clone {
        self.low.iter().zip(&*self.high).map(|(&low, &high)| Sum([low, high]).exact())
    }

    /// Whether they equal `sum` limb by limb. That is exact for a narrow type, and it vectorises.
    #[inline(always)]
    pub(crate) fn all_equal<T: Element>(&self, sum: Sum) -> bool {
        if T::IS_WIDE {
            self.iter().all(|total| total == sum.exact())
        } else {
            self.low.iter().fold(0, |differences, low| differences | (low ^ sum.0[0])) == 0
        }
    }

    #[inline(always)]
    fn skip(&mut self, lines: usize) -> Totals<'_> {
        Totals { low: &mut self.low[lines..], high: &mut self.high[lines..] }
    }
}

/// Room for two families of totals. It allocates only for a large square.
pub(crate) struct Room {
    stack: Scratch<i64, { 4 * MAX_ORDER_ON_STACK }>,
    heap: Vec<i64>,
}

impl Room {
    #[inline(always)]
    pub(crate) fn new() -> Self {
        Self { stack: Scratch::new(), heap: Vec::new() }
    }

    #[inline]
    fn totals(&mut self, (lines, cols): (usize, usize)) -> Result<[Totals<'_>; 2]> {
        ensure(lines == cols)?;
        let zeros = match self.stack.zeros(4 * lines) {
            Some(zeros) => zeros,
            None => {
                self.heap = try_vec(0, 4 * lines)?;
                &mut self.heap
            }
        };
        let (first, second) = zeros.split_at_mut(2 * lines);
        Ok([first, second].map(|limbs| {
            let (low, high) = limbs.split_at_mut(lines);
            Totals { low, high }
        }))
    }
}

/// The sums of a square's rows and of its columns.
///
/// Fails with [`Error::NotInteger`] or [`Error::NoMemory`].
#[inline(always)]
pub(crate) fn rows_and_columns<'a, T: Element>(
    square: Grid<'_, T>,
    room: &'a mut Room,
) -> Result<[Totals<'a>; 2]> {
    let [mut rows, mut columns] = room.totals(square.shape())?;
    add_grid(square, &mut rows, &mut columns)?;
    Ok([rows, columns])
}

/// The sums of a square's wrapping diagonals: those that run down and right, then down and left.
/// Diagonal k lies k columns to the right of the main one.
pub(crate) fn wrapped_diagonals<'a, T: Element>(
    square: Grid<'_, T>,
    room: &'a mut Room,
) -> Result<[Totals<'a>; 2]> {
    add_wrapped(square.shape(), room, &|row, cols, totals| {
        let cells = square.row(row).get(cols).ok_or(Error::Internal)?;
        add_grid(
            Grid::new(cells, 1, cells.len())?,
            &mut Totals { low: &mut [0], high: &mut [0] },
            totals,
        )
    })
}

/// Adds some columns of a row to totals, the first to the first.
type AddCells<'a> = &'a dyn Fn(usize, Range<usize>, &mut Totals<'_>) -> Result<()>;

#[inline(never)]
fn add_wrapped<'a>(
    shape: (usize, usize),
    room: &'a mut Room,
    add: AddCells<'_>,
) -> Result<[Totals<'a>; 2]> {
    let (n, mut families) = (shape.0, room.totals(shape)?);
    for row in 0..n {
        for (totals, main_col) in families.iter_mut().zip([row, n - 1 - row]) {
            add(row, main_col..n, totals)?;
            add(row, 0..main_col, &mut totals.skip(n - main_col))?;
        }
    }
    Ok(families)
}

/// Has no early exit, so that it vectorises.
#[inline(always)]
pub(crate) fn are_whole<T: Element>(cells: &[T]) -> bool {
    let mut all = true;
    for cell in cells {
        all &= cell.is_whole();
    }
    all
}

/// Sets each row's total, and adds to each column's.
#[inline(never)]
fn add_grid<T: Element>(
    grid: Grid<'_, T>,
    rows: &mut Totals<'_>,
    columns: &mut Totals<'_>,
) -> Result<()> {
    if grid.shape().1 < LIMBS {
        return add_plainly(grid, rows, columns);
    }
    with_simd!(
        on if T::IS_COMMON { Unit::current() } else { Unit::narrow() },
        |simd| add_by_vectors(simd, grid, rows, columns),
        add_plainly(grid, rows, columns),
    )
}

#[inline(never)]
fn add_plainly<T: Element>(
    grid: Grid<'_, T>,
    rows: &mut Totals<'_>,
    columns: &mut Totals<'_>,
) -> Result<()> {
    for row in 0..grid.shape().0 {
        let cells = grid.row(row);
        if !are_whole(cells) {
            return Err(Error::NotInteger);
        }
        let add_limb = |totals: &mut [i64], limb: usize| {
            let mut sum = 0;
            for (total, cell) in totals.iter_mut().zip(cells) {
                *total += cell.limbs()[limb];
                sum += cell.limbs()[limb];
            }
            sum
        };
        rows.low[row] = add_limb(columns.low, 0);
        if T::IS_WIDE {
            rows.high[row] = add_limb(columns.high, 1);
        }
    }
    Ok(())
}

/// The grid has at least [`LIMBS`] columns.
#[inline(always)]
fn add_by_vectors<S: Simd, T: Element>(
    simd: S,
    grid: Grid<'_, T>,
    rows: &mut Totals<'_>,
    columns: &mut Totals<'_>,
) -> Result<()> {
    let (count, len) = grid.shape();
    // The last vector of a row overlaps the one before. Its totals wait in registers, because a
    // load that overlaps a recent store is slow.
    let mut last = [Limbs::splat(simd, 0); 2];
    let grouped = if T::IS_COMMON { count - count % ROWS_AT_ONCE } else { 0 };
    for first in (0..grouped).step_by(ROWS_AT_ONCE) {
        add_rows::<S, T, ROWS_AT_ONCE>(grid, first, rows, columns, &mut last)?;
    }
    for row in grouped..count {
        add_rows::<S, T, 1>(grid, row, rows, columns, &mut last)?;
    }
    add_to(&mut columns.low[len - LIMBS..], last[0]);
    if T::IS_WIDE {
        add_to(&mut columns.high[len - LIMBS..], last[1]);
    }
    Ok(())
}

#[inline(always)]
fn add_rows<S: Simd, T: Element, const ROWS: usize>(
    grid: Grid<'_, T>,
    first: usize,
    rows: &mut Totals<'_>,
    columns: &mut Totals<'_>,
    last: &mut [Limbs<S>; 2],
) -> Result<()> {
    let group: [&[T]; ROWS] = array::from_fn(
        #[inline(always)]
        |row| grid.row(first + row),
    );
    for row in group {
        if !are_whole(row) {
            return Err(Error::NotInteger);
        }
    }
    rows.low[first..][..ROWS].copy_from_slice(&add_limb(group, 0, columns.low, &mut last[0]));
    if T::IS_WIDE {
        rows.high[first..][..ROWS].copy_from_slice(&add_limb(group, 1, columns.high, &mut last[1]));
    }
    Ok(())
}

/// Adds one limb of each cell to its column's total, or to `last`, and returns each row's.
#[inline(always)]
fn add_limb<S: Simd, T: Element, const ROWS: usize>(
    rows: [&[T]; ROWS],
    limb: usize,
    totals: &mut [i64],
    last: &mut Limbs<S>,
) -> [i64; ROWS] {
    let (simd, len) = (last.simd, rows[0].len());
    let (zeros, whole_vectors) = (Limbs::splat(simd, 0), (len - 1) / LIMBS);
    let overlap = (whole_vectors + 1) * LIMBS - len;
    let is_overlap = Limbs::from_fn(simd, |index| index as i64).simd_lt(overlap as i64);
    let mut sums = [zeros; ROWS];
    for row in 0..ROWS {
        sums[row] = is_overlap.select(zeros, limbs_of(simd, &rows[row][len - LIMBS..], limb));
        *last += sums[row];
    }
    for col in (0..whole_vectors).map(|vector| vector * LIMBS) {
        let mut column = zeros;
        for row in 0..ROWS {
            let limbs = limbs_of(simd, &rows[row][col..], limb);
            (sums[row], column) = (sums[row] + limbs, column + limbs);
        }
        add_to(&mut totals[col..], column);
    }
    array::from_fn(
        #[inline(always)]
        |row| sums[row].reduce_sum(),
    )
}

/// One limb of each of the first few cells.
#[inline(always)]
fn limbs_of<S: Simd, T: Element>(simd: S, cells: &[T], limb: usize) -> Limbs<S> {
    let cells = &cells[..LIMBS];
    Limbs::from_fn(
        simd,
        #[inline(always)]
        |index| cells[index].limbs()[limb],
    )
}

#[inline(always)]
fn add_to<S: Simd>(totals: &mut [i64], limbs: Limbs<S>) {
    let totals = &mut totals[..LIMBS];
    (Limbs::from_slice(limbs.simd, totals) + limbs).store_slice(totals);
}
