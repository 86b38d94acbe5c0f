//! What a method says about its square, and how that becomes any tile in any orientation.

use crate::Orientation;
use crate::kernel::fill::Canvas;
use crate::kernel::piece::Piece;
use crate::orientation::Pair;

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

    /// For speed only: the slopes along a row and down a column, where every lane has them.
    #[inline(always)]
    fn slopes(self) -> Option<[u64; 2]> {
        None
    }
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
    pub(super) fn fill<const LANES: usize>(self, pattern: impl Pattern<LANES>, canvas: Canvas<'_>) {
        if self.orientation.contains(Orientation::TRANSPOSE) {
            self.fill_lines::<_, LANES, true>(pattern, canvas);
        } else {
            self.fill_lines::<_, LANES, false>(pattern, canvas);
        }
    }

    /// Each row of the tile is part of a row or a column of the pattern, in either direction.
    fn fill_lines<P, const LANES: usize, const TRANSPOSED: bool>(
        self,
        pattern: P,
        mut canvas: Canvas<'_>,
    ) where
        P: Pattern<LANES>,
    {
        let backwards = self.orientation.contains(Orientation::FLIP_COLS);
        let direction = if backwards { u64::MAX } else { 1 };
        canvas.fill(
            #[inline(always)]
            move |row, pen| {
                let first_cell = (self.corner.0 + row as u64, self.corner.1);
                let (line, origin) = self.orientation.flip(first_cell, (self.order, self.order));
                let start = origin.wrapping_add(direction.wrapping_mul(pen.col() as u64));
                let cell = |offset: usize| {
                    let position = start.wrapping_add(direction.wrapping_mul(offset as u64));
                    if TRANSPOSED { (position, line) } else { (line, position) }
                };
                let (r, c) = cell(0);
                let span =
                    if TRANSPOSED { pattern.column_span(r, c) } else { pattern.row_span(r, c) };
                let more = if backwards { span.before } else { span.after };
                let len = more.min(pen.remaining() as u64 - 1) as usize + 1;
                pen.write(match pattern.slopes() {
                    Some(slopes) => {
                        let step = slopes[usize::from(TRANSPOSED)] * LANES as u64;
                        let step = step.wrapping_mul(direction);
                        Piece::straight(
                            len,
                            [step; LANES],
                            #[inline(always)]
                            |at| pattern.value(cell(at).0, cell(at).1),
                        )
                    }
                    None => Piece::through(
                        len,
                        P::CURVED,
                        #[inline(always)]
                        |at| pattern.value(cell(at).0, cell(at).1),
                    ),
                });
            },
        );
    }
}
