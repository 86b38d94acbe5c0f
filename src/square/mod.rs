//! Magic squares: each method describes a pattern, and this module serves it in every form.

mod bordered;
mod doubly_even;
mod knight;
mod lux;
mod method;
mod most_perfect;
mod pattern;
mod siamese;
mod singly_even;
mod sliding;
mod tiny;
mod window;

use alloc::vec::Vec;

use crate::batch::{Placement, ToCells, ToNumbers, all_within};
use crate::element::require_room;
use crate::kernel::ensure;
use crate::kernel::fill::Output;
use crate::memory::try_vec;
use crate::orientation::Pair;
use crate::view::{Slot, as_output};
use crate::{Element, Error, GridMut, Orientation, Result};
pub use method::Method;
use pattern::Pattern;
use singly_even::SinglyEven;
use window::Window;

/// The largest order whose values fit `u64`.
const MAX_ORDER: u64 = u32::MAX as u64;

/// Evaluates `$body` with the pattern that serves a square, or `$otherwise` if there is none.
macro_rules! with_pattern {
    ($square:expr, |$pattern:pat_param| $body:expr, $otherwise:expr) => {{
        macro_rules! serve {
            ($chosen:expr) => {{
                let $pattern = $chosen;
                $body
            }};
        }
        use Method::{Bordered, Classic, Lux, Matlab, Pandiagonal};
        let n = $square.order;
        match ($square.method, n % 4) {
            (Classic | Matlab, 1 | 3) => serve!(siamese::Siamese { n }),
            (Classic | Matlab, 0) => serve!(doubly_even::DoublyEven { n }),
            (Classic, 2) if n >= 6 => serve!(SinglyEven::classic(n)),
            (Matlab, 2) if n >= 6 => serve!(SinglyEven::matlab(n)),
            (Lux, 2) if n >= 6 => serve!(lux::Lux::new(n)),
            (Pandiagonal, 0) => serve!(most_perfect::MostPerfect { n }),
            (Pandiagonal, 1 | 3) if n >= 5 => serve!(knight::Knight::new(n)),
            (Bordered, 1 | 3) if n >= 3 => serve!(bordered::Bordered::<1> { n }),
            (Bordered, 0 | 2) if n >= 4 => serve!(bordered::Bordered::<2> { n }),
            _ => $otherwise,
        }
    }};
}

/// A magic square of the numbers 1 to n². It is only a description, and holds no cells.
///
/// ```
/// use magicsq::{Method, Square};
///
/// assert_eq!(Square::new(Method::Classic, 3)?.to_vec::<i32>()?, [8, 1, 6, 3, 5, 7, 4, 9, 2]);
///
/// let huge = Square::new(Method::Bordered, 4_000_000_001)?;
/// assert_eq!(huge.cell(huge.value(7, 11)?)?, (7, 11));
/// # Ok::<(), magicsq::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square {
    method: Method,
    order: u64,
    orientation: Orientation,
}

impl Square {
    /// Fails with [`Error::Order`] if the method doesn't serve the order, and with
    /// [`Error::Overflow`] past order 2³² − 1.
    #[inline]
    pub fn new(method: Method, order: u64) -> Result<Self> {
        if order > MAX_ORDER {
            return Err(Error::Overflow);
        }
        let square = Self { method, order, orientation: Orientation::empty() };
        let is_served = with_pattern!(square, |_| true, order == 0);
        if is_served { Ok(square) } else { Err(Error::Order) }
    }

    /// The method's square in `orientation`, which replaces any earlier one. All coordinates
    /// refer to the oriented square.
    #[must_use]
    pub fn oriented(self, orientation: Orientation) -> Self {
        Self { orientation, ..self }
    }

    /// The number of rows, and of columns.
    pub fn order(&self) -> u64 {
        self.order
    }

    /// The value of a cell, in O(1). Fails with [`Error::CellRange`].
    pub fn value(&self, row: u64, col: u64) -> Result<u64> {
        if row.max(col) >= self.order {
            return Err(Error::CellRange);
        }
        let (row, col) = self.orientation.source((row, col), (self.order, self.order));
        with_pattern!(self, |pattern| Ok(pattern.value(row, col)), Err(Error::Order))
    }

    /// The row and column of a value, in O(1). Fails with [`Error::ValueRange`].
    pub fn cell(&self, value: u64) -> Result<(u64, u64)> {
        if value == 0 || value > self.order * self.order {
            return Err(Error::ValueRange);
        }
        let cell = with_pattern!(self, |pattern| pattern.cell(value), return Err(Error::Order));
        Ok(self.orientation.place(cell, (self.order, self.order)))
    }

    /// Writes the value of each cell, given as its row and its column, at the start of `values`.
    ///
    /// Fails with [`Error::CellRange`] if any cell is outside the square, with [`Error::Shape`]
    /// unless there are as many rows as columns, or with [`Error::ShortBuffer`].
    pub fn values_of(&self, rows: &[u64], cols: &[u64], values: &mut [u64]) -> Result<()> {
        self.write_values([rows, cols], as_output(values))
    }

    pub(crate) fn write_values(&self, cells: [&[u64]; 2], values: &mut [Slot<u64>]) -> Result<()> {
        let batch = ToNumbers::new(self.placement(), cells, values)?;
        with_pattern!(
            self,
            |pattern| batch.map(|row, col| pattern.value(row, col)),
            self.unserved()?
        );
        Ok(())
    }

    /// Writes the row and the column of each value, at the start of `rows` and of `cols`.
    ///
    /// Fails with [`Error::ValueRange`] if any value is out of range, or [`Error::ShortBuffer`].
    pub fn cells_of(&self, values: &[u64], rows: &mut [u64], cols: &mut [u64]) -> Result<()> {
        self.write_cells(values, [as_output(rows), as_output(cols)])
    }

    pub(crate) fn write_cells(&self, values: &[u64], cells: [&mut [Slot<u64>]; 2]) -> Result<()> {
        let batch = ToCells::new(self.placement(), values, cells)?;
        if !all_within(values, 1..self.order * self.order + 1) {
            return Err(Error::ValueRange);
        }
        with_pattern!(self, |pattern| batch.map(|value| pattern.cell(value)), self.unserved()?);
        Ok(())
    }

    /// Only the empty square may have no pattern.
    fn unserved(&self) -> Result<()> {
        ensure(self.order == 0)
    }

    fn placement(&self) -> Placement {
        let Self { order, orientation, .. } = *self;
        Placement { shape: (order, order), orientation, is_reversed: false }
    }

    /// Writes the whole square, row by row, at the start of `out`.
    ///
    /// Fails with [`Error::TypeTooSmall`] or [`Error::ShortBuffer`].
    pub fn fill<T: Element>(&self, out: &mut [T]) -> Result<()> {
        let side = self.side::<T>()?;
        self.fill_tile(0, 0, GridMut::new(out, side, side)?)
    }

    /// The whole square, row by row. Fails with [`Error::TypeTooSmall`] or [`Error::NoMemory`].
    pub fn to_vec<T: Element>(&self) -> Result<Vec<T>> {
        let side = self.side::<T>()?;
        let mut cells = try_vec(T::zeroed(), side.checked_mul(side).ok_or(Error::NoMemory)?)?;
        self.fill(&mut cells)?;
        Ok(cells)
    }

    /// Writes the tile that has the shape of `out`, and its top left cell at `row` and `col`.
    ///
    /// Fails with [`Error::TileRange`], or with [`Error::TypeTooSmall`] unless `T` holds n²
    /// exactly, whatever the tile.
    pub fn fill_tile<T: Element>(&self, row: u64, col: u64, out: GridMut<'_, T>) -> Result<()> {
        self.require_tile::<T>((row, col), out.shape())?;
        self.write((row, col), Output::new(out, self.order * self.order))
    }

    /// Apart from `fill_tile`, so that the patterns are compiled once for all types.
    fn write(&self, corner: Pair, output: Output<'_>) -> Result<()> {
        let window = Window { order: self.order, orientation: self.orientation, corner };
        with_pattern!(self, |pattern| window.fill(pattern, output), self.unserved())
    }

    pub(crate) fn require_tile<T: Element>(
        &self,
        corner: Pair,
        shape: (usize, usize),
    ) -> Result<()> {
        require_room::<T>(self.order * self.order)?;
        let fits = |start: u64, len: usize| start <= self.order && len as u64 <= self.order - start;
        if fits(corner.0, shape.0) && fits(corner.1, shape.1) {
            Ok(())
        } else {
            Err(Error::TileRange)
        }
    }

    /// The order as a length, if `T` holds every value.
    pub(crate) fn side<T: Element>(&self) -> Result<usize> {
        require_room::<T>(self.order * self.order)?;
        usize::try_from(self.order).map_err(|_| Error::Overflow)
    }
}

/// Writes the whole classic square of a valid order. It reaches no other method, orientation or
/// type, so a linker can drop them.
#[cfg(feature = "capi")]
#[inline(always)]
pub(crate) fn write_classic(out: GridMut<'_, i32>) -> Result<()> {
    let (order, orientation) = (out.shape().0 as u64, Orientation::empty());
    let (window, output) = (Window { order, orientation, corner: (0, 0) }, Output::of_i32(out));
    let square = Square { method: Method::Classic, order, orientation };
    with_pattern!(square, |pattern| window.fill(pattern, output), square.unserved())
}

/// The line sum of a normal magic square, n(n² + 1)/2.
///
/// Fails with [`Error::Overflow`] past order 2³² − 1.
pub fn magic_constant(order: u64) -> Result<i128> {
    if order > MAX_ORDER {
        return Err(Error::Overflow);
    }
    Ok(i128::from(order) * i128::from(order * order + 1) / 2)
}
