//! What a method says about its square, and how that becomes any tile in any orientation.

use crate::kernel::fill::{self, Piece, Pieces};
use crate::orientation::Pair;
use crate::{Element, GridMut, Orientation};

/// A square, as two maps and the places where its rows and columns break into pieces.
///
/// Within a piece, every `LANES`th value lies on a straight line, or on a parabola if `CURVED`.
/// The coefficients are read off [`Pattern::value`], so the two can't disagree.
pub(super) trait Pattern<const LANES: usize>: Copy {
    const CURVED: bool = false;

    /// The value of a cell, from 1.
    fn value(self, row: u64, col: u64) -> u64;
    /// The cell of a value.
    fn cell(self, value: u64) -> Pair;
    /// The piece of its row that a cell is in. The square's edges need no mention.
    fn row_span(self, row: u64, col: u64) -> Span;
    /// The piece of its column that a cell is in.
    fn column_span(self, row: u64, col: u64) -> Span;
}

/// How many cells a piece has before and after a given one.
#[derive(Clone, Copy)]
pub(super) struct Span {
    before: u64,
    after: u64,
}

impl Span {
    pub(super) const UNBROKEN: Self = Self { before: u64::MAX, after: u64::MAX };

    /// The span of `position` in `0..end`.
    #[inline(always)]
    pub(super) fn within(position: u64, end: u64) -> Self {
        Self { before: position, after: end - 1 - position }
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
        Self { before: self.before.min(other.before), after: self.after.min(other.after) }
    }

    /// Turns the span of a quantity that grows by `slope` a cell into a span of cells.
    #[inline(always)]
    pub(super) fn at_slope(self, slope: i64) -> Self {
        let [before, after] = [self.before, self.after].map(|room| room / slope.unsigned_abs());
        if slope > 0 { Self { before, after } } else { Self { before: after, after: before } }
    }

    /// Turns a span of two-cell blocks into a span of cells.
    #[inline(always)]
    pub(super) fn doubled(self, position: u64) -> Self {
        Self { before: 2 * self.before + position % 2, after: 2 * self.after + 1 - position % 2 }
    }
}

/// `value % modulus`, for a value below twice the modulus. A division would cost far more.
#[inline(always)]
pub(super) fn wrap(value: u64, modulus: u64) -> u64 {
    value.min(value.wrapping_sub(modulus))
}

/// Where a tile lies in an oriented square.
#[derive(Clone, Copy)]
pub(super) struct Tile {
    pub(super) order: u64,
    pub(super) orientation: Orientation,
    pub(super) corner: Pair,
}

impl Tile {
    pub(super) fn fill<T: Element, const LANES: usize>(
        self,
        pattern: impl Pattern<LANES>,
        out: GridMut<'_, T>,
    ) {
        let cols = out.shape().1;
        let transposed = self.orientation.contains(Orientation::TRANSPOSE);
        let backwards = self.orientation.contains(Orientation::FLIP_COLS);
        let describe = match (transposed, backwards) {
            (false, false) => Self::describe::<_, LANES, false, false>,
            (false, true) => Self::describe::<_, LANES, false, true>,
            (true, false) => Self::describe::<_, LANES, true, false>,
            (true, true) => Self::describe::<_, LANES, true, true>,
        };
        fill::fill(out, self.order * self.order, &|row, col, pieces| {
            describe(&self, &pattern, (row, col), cols, pieces)
        });
    }

    /// The pieces of one of the tile's rows, from `col` on.
    fn describe<P, const LANES: usize, const TRANSPOSED: bool, const BACKWARDS: bool>(
        &self,
        &pattern: &P,
        (row, col): (usize, usize),
        cols: usize,
        pieces: &mut Pieces<LANES>,
    ) -> usize
    where
        P: Pattern<LANES>,
    {
        let first_cell = (self.corner.0 + row as u64, self.corner.1);
        let (line, origin) = self.orientation.flip(first_cell, (self.order, self.order));
        let cell = |col: usize| {
            let position = if BACKWARDS { origin - col as u64 } else { origin + col as u64 };
            if TRANSPOSED { (position, line) } else { (line, position) }
        };
        fill::trace(
            pieces,
            col,
            cols,
            #[inline(always)]
            |col| {
                let (r, c) = cell(col);
                let span =
                    if TRANSPOSED { pattern.column_span(r, c) } else { pattern.row_span(r, c) };
                let more = if BACKWARDS { span.before } else { span.after };
                let len = more.min((cols - col - 1) as u64) as usize + 1;
                Piece::through(
                    len,
                    P::CURVED,
                    #[inline(always)]
                    |offset| {
                        let (r, c) = cell(col + offset);
                        pattern.value(r, c)
                    },
                )
            },
        )
    }
}
