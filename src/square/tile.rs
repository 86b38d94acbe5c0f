//! Turns a pattern into any tile, in any orientation.

use super::pattern::Pattern;
use crate::Orientation;
use crate::kernel::fill::Canvas;
use crate::orientation::Pair;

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
                let (r, c) = if TRANSPOSED { (start, line) } else { (line, start) };
                let span =
                    if TRANSPOSED { pattern.column_span(r, c) } else { pattern.row_span(r, c) };
                let more = if backwards { span.before } else { span.after };
                let len = more.min(pen.remaining() as u64 - 1) as usize + 1;
                pen.write::<LANES>(span.form.piece(
                    len,
                    direction,
                    #[inline(always)]
                    |offset| {
                        let position = start.wrapping_add(direction.wrapping_mul(offset as u64));
                        let (r, c) = if TRANSPOSED { (position, line) } else { (line, position) };
                        pattern.value(r, c)
                    },
                ));
            },
        );
    }
}
