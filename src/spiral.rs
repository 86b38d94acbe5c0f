//! The spiral queue: 1 at (0, 0), 2 to its right, and on clockwise. x runs right and y runs down.
//!
//! ```
//! use magicsq::spiral;
//!
//! let mut grid = [0; 9];
//! spiral::fill(1, &mut grid)?;
//! assert_eq!(grid, [7, 8, 9, 6, 1, 2, 5, 4, 3]);
//! assert_eq!(spiral::value(-1, -1)?, 7);
//! assert_eq!(spiral::point(7)?, (-1, -1));
//! # Ok::<(), magicsq::Error>(())
//! ```

use crate::batch::{common_len, room};
use crate::element::require_room;
use crate::kernel::fill::{Output, Piece, RowSource, RowWriter, Writer};
use crate::root::root;
use crate::view::{Slot, as_output};
use crate::{Element, Error, GridMut, Result};

/// The layer that holds 2⁶⁴ − 1.
const LAST_LAYER: u64 = 1 << 31;

/// The value at a point. Fails with [`Error::Overflow`] where it passes 2⁶⁴ − 1.
pub fn value(x: i64, y: i64) -> Result<u64> {
    if x.unsigned_abs().max(y.unsigned_abs()) > LAST_LAYER {
        return Err(Error::Overflow);
    }
    // The top right corner ends its layer, so it counts as the top and not as the right.
    let side = match (y.abs() >= x.abs(), x > 0, y > 0) {
        (true, _, false) => Side::Top,
        (true, _, true) => Side::Bottom,
        (false, false, _) => Side::Left,
        (false, true, _) => Side::Right,
    };
    u64::try_from(side.value(x, y)).map_err(|_| Error::Overflow)
}

#[derive(Clone, Copy)]
enum Side {
    Right,
    Bottom,
    Left,
    Top,
}

impl Side {
    /// The value of a point on this side of its layer t, which is near 4t².
    #[inline(always)]
    fn value(self, x: i64, y: i64) -> i128 {
        let (t, offset) = match self {
            Self::Right => (x, y - 3 * x),
            Self::Bottom => (y, -y - x),
            Self::Left => (-x, -x - y),
            Self::Top => (-y, x - 3 * y),
        };
        4 * i128::from(t * t) + i128::from(offset + 1)
    }

    /// The values on this side of their layers, from a point to the right.
    #[inline(always)]
    fn piece(self, x: i64, y: i64, len: usize) -> Piece<1> {
        let is_curved = matches!(self, Self::Left | Self::Right);
        // Each side's formula goes on past its end, so the piece needs no tests of its length.
        Piece::through(usize::MAX, is_curved, |along| self.value(x + along as i64, y) as u64)
            .cut_to(len)
    }
}

/// The point `(x, y)` of a value. Fails with [`Error::ValueRange`] for 0.
pub fn point(value: u64) -> Result<(i64, i64)> {
    let (leg, along) = Leg::holding(value)?;
    let [x, y] = leg.point(along);
    Ok((x, y))
}

/// Writes the value at each point, given as its x and its y, at the start of `values`.
///
/// Fails with [`Error::Overflow`] if any value passes 2⁶⁴ − 1, with [`Error::Shape`] unless `xs`
/// and `ys` have one length, or with [`Error::ShortBuffer`].
pub fn values_of(xs: &[i64], ys: &[i64], values: &mut [u64]) -> Result<()> {
    write_values_of([xs, ys], as_output(values))
}

pub(crate) fn write_values_of([xs, ys]: [&[i64]; 2], values: &mut [Slot<u64>]) -> Result<()> {
    let (values, points) = (room(values, common_len(xs, ys)?)?, xs.iter().zip(ys));
    for (&x, &y) in points.clone() {
        if x.unsigned_abs() | y.unsigned_abs() >= LAST_LAYER {
            value(x, y)?;
        }
    }
    for (slot, (&x, &y)) in values.iter_mut().zip(points) {
        slot.write(value(x, y)?);
    }
    Ok(())
}

/// Writes the x and the y of each value, at the start of `xs` and of `ys`.
///
/// Fails with [`Error::ValueRange`] if any value is 0, or with [`Error::ShortBuffer`].
pub fn points_of(values: &[u64], xs: &mut [i64], ys: &mut [i64]) -> Result<()> {
    write_points_of(values, [as_output(xs), as_output(ys)])
}

pub(crate) fn write_points_of(values: &[u64], [xs, ys]: [&mut [Slot<i64>]; 2]) -> Result<()> {
    let (xs, ys) = (room(xs, values.len())?, room(ys, values.len())?);
    if values.contains(&0) {
        return Err(Error::ValueRange);
    }
    for ((&value, x), y) in values.iter().zip(xs).zip(ys) {
        let point = point(value)?;
        x.write(point.0);
        y.write(point.1);
    }
    Ok(())
}

/// Fills `out` with the points `[x, y]` of the values from `first_value` on.
///
/// Fails with [`Error::ValueRange`] unless they all lie in 1 to 2⁶⁴ − 1.
pub fn points(first_value: u64, out: &mut [[i64; 2]]) -> Result<()> {
    write_points(first_value, as_output(out.as_flattened_mut()))
}

pub(crate) fn write_points(first_value: u64, out: &mut [Slot<i64>]) -> Result<()> {
    let (leg, along) = Leg::holding(first_value)?;
    let more = (out.len() as u64 / 2).saturating_sub(1);
    let last_value = first_value.checked_add(more).ok_or(Error::ValueRange)?;
    Output::new(GridMut::of_one_row(out)?, last_value.isqrt()).fill(Points { leg, along })
}

/// The points from some way along a leg. Each leg is one piece, with a lane for x and one for y.
struct Points {
    leg: Leg,
    along: u64,
}

impl RowSource for Points {
    #[inline(always)]
    fn write_row(&mut self, _: usize, out: &mut RowWriter<impl Writer>) -> Result<()> {
        while out.remaining() > 0 {
            let Self { leg, along } = *self;
            let len = (2 * (leg.len() - along)).min(out.remaining() as u64) as usize;
            let lanes = |[x, y]: [i64; 2]| [x as u64, y as u64];
            out.write(Piece::straight(len, lanes(leg.point(along)), lanes(leg.direction())))?;
            *self = Self { leg: Leg(leg.0 + 1), along: 0 };
        }
        Ok(())
    }
}

/// Writes the grid of side `2 * layers + 1`, row by row, at the start of `out`.
///
/// Fails with [`Error::Overflow`], [`Error::TypeTooSmall`] or [`Error::ShortBuffer`].
pub fn fill<T: Element>(layers: usize, out: &mut [T]) -> Result<()> {
    let side = side::<T>(layers)?;
    Output::new(GridMut::new(out, side, side)?, (side * side) as u64).fill(Rows { layers })
}

/// The grid's side, if `T` holds every value.
pub(crate) fn side<T: Element>(layers: usize) -> Result<usize> {
    let side = layers.checked_mul(2).ok_or(Error::Overflow)? + 1;
    require_room::<T>(side.checked_mul(side).ok_or(Error::Overflow)? as u64)?;
    Ok(side)
}

/// The grid row by row, which is several times faster than ring by ring. A row is a parabola
/// through the outer layers, a line along its own, and another parabola.
pub(crate) struct Rows {
    pub(crate) layers: usize,
}

impl RowSource for Rows {
    #[inline(always)]
    fn write_row(&mut self, row: usize, out: &mut RowWriter<impl Writer>) -> Result<()> {
        let layers = self.layers as i64;
        let y = row as i64 - layers;
        let (own, outer) = (y.abs(), (layers - y.abs()) as usize);
        out.write(Side::Left.piece(-layers, y, outer))?;
        let own_side = if y > 0 { Side::Bottom } else { Side::Top };
        out.write(own_side.piece(-own, y, 2 * own as usize + 1))?;
        out.write(Side::Right.piece(own + 1, y, outer))
    }
}

/// A straight stretch of the spiral, numbered from 0. Their lengths are 1, 1, 2, 2, 3, 3 and so on.
#[derive(Clone, Copy)]
struct Leg(u64);

impl Leg {
    /// The leg that holds a value, and how far along it the value is.
    #[inline(always)]
    fn holding(value: u64) -> Result<(Self, u64)> {
        let steps = value.checked_sub(1).ok_or(Error::ValueRange)?;
        // Leg 2k − 1 starts after k² steps, and leg 2k starts k steps later.
        let k = root(steps.into());
        let along = steps - k * k;
        let is_odd = u64::from(along < k);
        Ok((Self(2 * k - is_odd), along - k * (1 - is_odd)))
    }

    fn len(self) -> u64 {
        self.0 / 2 + 1
    }

    fn direction(self) -> [i64; 2] {
        [[1, 0], [0, 1], [-1, 0], [0, -1]][(self.0 % 4) as usize]
    }

    #[inline(always)]
    fn point(self, along: u64) -> [i64; 2] {
        let (turn, along) = ((self.0 / 4) as i64, along as i64);
        // Tables, because in a batch a branch on the leg can't be foreseen.
        let starts =
            [[-turn, -turn], [turn + 1, -turn], [turn + 1, turn + 1], [-turn - 1, turn + 1]];
        let ([x, y], [right, down]) = (starts[(self.0 % 4) as usize], self.direction());
        [x + right * along, y + down * along]
    }
}
