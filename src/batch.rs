//! Many points to map between numbers and cells, checked and oriented once for all.
//!
//! The numbers are a scan's steps or a square's values. A pattern's map sees them, and the cells,
//! as they are before any flag applies.

use core::ops::Range;

use crate::kernel::simd::with_simd;
use crate::kernel::tuning::POINTS_AT_ONCE as RUN;
use crate::orientation::Pair;
use crate::view::Slot;
use crate::{Error, Orientation, Result};

const LANES: usize = 16;
/// Rows or columns. Their numbers are twice as wide.
type Lanes = [u32; LANES];

trait Lane: Copy + Into<u64> {
    fn low_bits_of(number: u64) -> Self;
}

impl Lane for u32 {
    #[inline(always)]
    fn low_bits_of(number: u64) -> Self {
        number as Self
    }
}

impl Lane for u64 {
    #[inline(always)]
    fn low_bits_of(number: u64) -> Self {
        number
    }
}

/// Leaves a number below `len` alone, or counts it from the other end. It needs no branch.
#[derive(Clone, Copy)]
struct Flip {
    mask: u64,
    bias: u64,
}

impl Flip {
    fn new(is_flipped: bool, len: u64) -> Self {
        if is_flipped { Self { mask: u64::MAX, bias: len } } else { Self { mask: 0, bias: 0 } }
    }

    fn of_grid(orientation: Orientation, (rows, cols): Pair) -> [Self; 2] {
        [(Orientation::FLIP_ROWS, rows), (Orientation::FLIP_COLS, cols)]
            .map(|(flag, len)| Self::new(orientation.contains(flag), len))
    }

    #[inline(always)]
    fn apply(self, number: u64) -> u64 {
        (number ^ self.mask).wrapping_add(self.bias)
    }

    /// The first sixteen numbers. If there are fewer, the other lanes hold zeros.
    #[inline(always)]
    fn read<L: Lane>(self, numbers: &[u64]) -> [L; LANES] {
        let mut padded;
        let numbers = if let Some(numbers) = numbers.first_chunk() {
            numbers
        } else {
            padded = [self.apply(0); LANES];
            padded[..numbers.len()].copy_from_slice(numbers);
            &padded
        };
        let mut lanes = [L::low_bits_of(0); LANES];
        for (lane, &number) in lanes.iter_mut().zip(numbers) {
            *lane = L::low_bits_of(self.apply(number));
        }
        lanes
    }

    #[inline(always)]
    fn write<L: Lane>(self, lanes: [L; LANES], out: &mut [Slot<u64>]) {
        let mut numbers = [0; LANES];
        for (number, lane) in numbers.iter_mut().zip(lanes) {
            *number = L::low_bits_of(self.apply(lane.into())).into();
        }
        match out.first_chunk_mut::<LANES>() {
            Some(out) => Slot::write_all(out, &numbers),
            None => Slot::write_all(out, &{ numbers }[..out.len()]),
        }
    }
}

/// Where the runs of sixteen points start. After the first, the output's are on cache lines.
#[inline(always)]
fn lane_starts(out: &[Slot<u64>]) -> impl Iterator<Item = usize> + use<> {
    let (len, skew) = (out.len(), out.as_ptr().addr() / size_of::<u64>() % (LANES / 2));
    (0..len + skew).step_by(LANES).map(move |end| end.saturating_sub(skew))
}

/// How a pattern lies on its grid.
#[derive(Clone, Copy)]
pub(crate) struct Placement {
    pub(crate) shape: Pair,
    pub(crate) orientation: Orientation,
    /// Whether numbers from 0 count from the other end.
    pub(crate) is_reversed: bool,
}

/// Numbers that are in range, and room for their cells.
pub(crate) struct ToCells<'a> {
    numbers: (&'a [u64], Flip),
    cells: [(&'a mut [Slot<u64>], Flip); 2],
}

impl<'a> ToCells<'a> {
    pub(crate) fn new(
        Placement { shape, orientation, is_reversed }: Placement,
        numbers: &'a [u64],
        [rows, cols]: [&'a mut [Slot<u64>]; 2],
    ) -> Result<Self> {
        let [row_flip, col_flip] = Flip::of_grid(orientation, shape);
        let cells =
            [(room(rows, numbers.len())?, row_flip), (room(cols, numbers.len())?, col_flip)];
        let batch = Self { numbers: (numbers, Flip::new(is_reversed, shape.0 * shape.1)), cells };
        Ok(batch.swapped_if(orientation.contains(Orientation::TRANSPOSE)))
    }

    pub(crate) fn swapped_if(mut self, is_swapped: bool) -> Self {
        self.cells.swap(0, usize::from(is_swapped));
        self
    }

    #[inline(always)]
    pub(crate) fn map(self, cell_of: impl Fn(u64) -> Pair) {
        let Self { numbers: (numbers, flip), cells: [(rows, row_flip), (cols, col_flip)] } = self;
        for ((&number, row), col) in numbers.iter().zip(rows).zip(cols) {
            let cell = cell_of(flip.apply(number));
            row.write(row_flip.apply(cell.0));
            col.write(col_flip.apply(cell.1));
        }
    }

    /// As `map`, for a long chain of arithmetic. Cut in two, it lets more points overlap.
    #[inline(always)]
    pub(crate) fn map_in_two_stages(
        self,
        first: impl Fn(u64) -> u64,
        second: impl Fn(u64, u64) -> Pair,
    ) {
        let Self { numbers: (numbers, flip), cells: [(rows, row_flip), (cols, col_flip)] } = self;
        let (mut found, mut cells) = ([0; RUN], rows.iter_mut().zip(cols));
        for run in numbers.chunks(RUN) {
            for (found, &number) in found.iter_mut().zip(run) {
                *found = first(flip.apply(number));
            }
            for ((&found, &number), (row, col)) in found.iter().zip(run).zip(&mut cells) {
                let cell = second(found, flip.apply(number));
                row.write(row_flip.apply(cell.0));
                col.write(col_flip.apply(cell.1));
            }
        }
    }

    /// For a grid whose sides fit 32 bits.
    #[inline(always)]
    pub(crate) fn map_lanes(self, cells_of: impl Fn([u64; LANES]) -> [Lanes; 2]) {
        let Self { numbers: (numbers, flip), cells: [(rows, row_flip), (cols, col_flip)] } = self;
        for first in lane_starts(rows) {
            let [row_lanes, col_lanes] = cells_of(flip.read(&numbers[first..]));
            row_flip.write(row_lanes, &mut rows[first..]);
            col_flip.write(col_lanes, &mut cols[first..]);
        }
    }
}

/// Cells that are inside the grid, and room for their numbers.
pub(crate) struct ToNumbers<'a> {
    cells: [(&'a [u64], Flip); 2],
    numbers: (&'a mut [Slot<u64>], Flip),
}

impl<'a> ToNumbers<'a> {
    pub(crate) fn new(
        Placement { shape, orientation, is_reversed }: Placement,
        [rows, cols]: [&'a [u64]; 2],
        numbers: &'a mut [Slot<u64>],
    ) -> Result<Self> {
        let numbers = room(numbers, common_len(rows, cols)?)?;
        if !(all_within(rows, 0..shape.0) && all_within(cols, 0..shape.1)) {
            return Err(Error::CellRange);
        }
        let [row_flip, col_flip] = Flip::of_grid(orientation, shape);
        let numbers = (numbers, Flip::new(is_reversed, shape.0 * shape.1));
        let batch = Self { cells: [(rows, row_flip), (cols, col_flip)], numbers };
        Ok(batch.swapped_if(orientation.contains(Orientation::TRANSPOSE)))
    }

    pub(crate) fn swapped_if(mut self, is_swapped: bool) -> Self {
        self.cells.swap(0, usize::from(is_swapped));
        self
    }

    #[inline(always)]
    pub(crate) fn map(self, number_of: impl Fn(u64, u64) -> u64) {
        let Self { cells: [(rows, row_flip), (cols, col_flip)], numbers: (numbers, flip) } = self;
        for ((number, &row), &col) in numbers.iter_mut().zip(rows).zip(cols) {
            number.write(flip.apply(number_of(row_flip.apply(row), col_flip.apply(col))));
        }
    }

    /// For a grid whose sides fit 32 bits.
    #[inline(always)]
    pub(crate) fn map_lanes(self, numbers_of: impl Fn(Lanes, Lanes) -> [u64; LANES]) {
        let Self { cells: [(rows, row_flip), (cols, col_flip)], numbers: (numbers, flip) } = self;
        for first in lane_starts(numbers) {
            let lanes = numbers_of(row_flip.read(&rows[first..]), col_flip.read(&cols[first..]));
            flip.write(lanes, &mut numbers[first..]);
        }
    }
}

/// The number of points whose two coordinates these are.
pub(crate) fn common_len<T>(firsts: &[T], seconds: &[T]) -> Result<usize> {
    if firsts.len() == seconds.len() { Ok(firsts.len()) } else { Err(Error::Shape) }
}

pub(crate) fn room<T>(out: &mut [T], len: usize) -> Result<&mut [T]> {
    out.get_mut(..len).ok_or(Error::ShortBuffer)
}

pub(crate) fn all_within(numbers: &[u64], range: Range<u64>) -> bool {
    #[inline(always)]
    fn test(numbers: &[u64], Range { start, end }: Range<u64>) -> bool {
        let mut largest = 0;
        for number in numbers {
            largest = number.wrapping_sub(start).max(largest);
        }
        largest < end - start
    }
    numbers.is_empty() || with_simd!(|_simd| test(numbers, range), test(numbers, range))
}
