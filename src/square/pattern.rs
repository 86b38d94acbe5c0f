//! What a method says about its square.

use crate::kernel::fill::{CellType, Output, Piece};
use crate::orientation::Pair;
use crate::{Orientation, Result};

/// A square, as two maps and the places where its rows and columns break into pieces.
///
/// A piece takes its values from `LANES` lanes in turn, where `LANES` is 1, 2 or 4. Their
/// coefficients are read off [`Pattern::value`], so that the two can't disagree.
pub(super) trait Pattern<const LANES: usize>: Copy {
    /// Whether describing its pieces takes longer than storing them.
    const HAS_SHORT_PIECES: bool = false;
    /// Whether it is worth a copy of the fill kernel, for each vector unit and each transposition.
    /// The others share one, and pay a call for each piece.
    const IS_INLINED: bool = false;

    /// The value of a cell, from 1.
    fn value(self, row: u64, col: u64) -> u64;
    /// The cell of a value.
    fn cell(self, value: u64) -> Pair;
    /// The piece of its row that a cell is in. The square's edges need no mention.
    fn row_span(self, row: u64, col: u64) -> Span;
    /// The piece of its column that a cell is in.
    fn column_span(self, row: u64, col: u64) -> Span;

    /// Fills an output that is the whole square, if the pattern has a faster way than by pieces.
    #[inline(always)]
    fn fill_whole(self, _: Orientation, _: &mut Output<'_, impl CellType>) -> Option<Result<()>> {
        None
    }
}

/// What the values in a piece lie on.
#[derive(Clone, Copy)]
pub(super) enum Polynomial {
    /// Each lane is a straight line. A span has this unless it is given another.
    Lines,
    /// Each lane is a parabola.
    Parabolas,
    /// All lanes lie on one line with this slope, which saves reading it off.
    Slope(u64),
    /// All lanes lie on one parabola.
    Parabola,
}

impl Polynomial {
    /// The piece through `value(0..len)`, which runs in `direction`: 1 or −1.
    #[inline(always)]
    pub(super) fn piece<const LANES: usize>(
        self,
        len: usize,
        direction: u64,
        value: impl Fn(usize) -> u64,
    ) -> Piece<LANES> {
        match self {
            Self::Slope(slope) => {
                Piece::straight(len, [value(0)], [slope.wrapping_mul(direction)]).dealt()
            }
            Self::Parabola => Piece::through(len, true, value).dealt(),
            Self::Lines | Self::Parabolas => {
                Piece::through(len, matches!(self, Self::Parabolas), value)
            }
        }
    }
}

/// How many cells a piece has before and after a given one, and its polynomial.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub(super) before: u64,
    pub(super) after: u64,
    pub(super) polynomial: Polynomial,
}

impl Span {
    pub(super) const UNBROKEN: Self =
        Self { before: u64::MAX, after: u64::MAX, polynomial: Polynomial::Lines };

    #[inline(always)]
    pub(super) fn of(self, polynomial: Polynomial) -> Self {
        Self { polynomial, ..self }
    }

    /// The span of `position` in `0..end`.
    #[inline(always)]
    pub(super) fn within(position: u64, end: u64) -> Self {
        Self { before: position, after: end - 1 - position, polynomial: Polynomial::Lines }
    }

    /// Breaks the span of `position` just before each of `starts`.
    #[inline(always)]
    pub(super) fn cut<const N: usize>(mut self, position: u64, starts: [u64; N]) -> Self {
        for start in starts {
            // On the wrong side of `position` a distance wraps, and is too large to matter.
            self.before = self.before.min(position.wrapping_sub(start));
            self.after = self.after.min(start.wrapping_sub(position + 1));
        }
        self
    }

    /// The cells that both spans share.
    #[inline(always)]
    pub(super) fn and(self, other: Self) -> Self {
        Self { before: self.before.min(other.before), after: self.after.min(other.after), ..self }
    }

    /// Turns the span of a quantity that grows by `slope` a cell into a span of cells.
    #[inline(always)]
    pub(super) fn at_slope(self, slope: i64) -> Self {
        let [before, after] = [self.before, self.after].map(|room| room / slope.unsigned_abs());
        if slope > 0 {
            Self { before, after, ..self }
        } else {
            Self { before: after, after: before, ..self }
        }
    }

    /// Turns a span of two-cell blocks into a span of cells.
    #[inline(always)]
    pub(super) fn doubled(self, position: u64) -> Self {
        let odd = position % 2;
        Self {
            before: 2 * self.before + odd,
            after: 2 * self.after + 1 - odd,
            polynomial: Polynomial::Lines,
        }
    }
}

/// `value % modulus`, for a value below twice the modulus. A division would cost far more.
#[inline(always)]
pub(super) const fn wrap(value: u64, modulus: u64) -> u64 {
    let less = value.wrapping_sub(modulus);
    if less < value { less } else { value }
}
