//! Turns a pattern into any tile of its square, in any orientation.

use super::pattern::Pattern;
use crate::Orientation;
use crate::kernel::fill::{Canvas, CellType, Drawing, Pen, Writer};
use crate::orientation::Pair;

/// Where a canvas lies in an oriented square.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) order: u64,
    pub(super) orientation: Orientation,
    pub(super) corner: Pair,
}

impl Window {
    #[inline(always)]
    pub(super) fn fill<P: Pattern<LANES>, const LANES: usize>(
        self,
        pattern: P,
        mut canvas: Canvas<'_, impl CellType>,
    ) {
        let (rows, cols) = canvas.shape();
        let is_whole = (rows as u64, cols as u64) == (self.order, self.order);
        if is_whole && pattern.fill_whole(self.orientation, &mut canvas) {
            return;
        }
        if self.orientation.contains(Orientation::TRANSPOSE) {
            canvas.fill(Pieces::<P, LANES, true> { window: self, pattern });
        } else {
            canvas.fill(Pieces::<P, LANES, false> { window: self, pattern });
        }
    }
}

/// Each row of the canvas is part of a row or a column of the pattern, in either direction.
struct Pieces<P, const LANES: usize, const TRANSPOSED: bool> {
    window: Window,
    pattern: P,
}

impl<P: Pattern<LANES>, const LANES: usize, const TRANSPOSED: bool> Drawing
    for Pieces<P, LANES, TRANSPOSED>
{
    const PREFERS_NARROW: bool = P::HAS_SHORT_PIECES;

    #[inline(always)]
    fn draw_row(&mut self, row: usize, pen: &mut Pen<impl Writer>) {
        let (Window { order, orientation, corner }, pattern) = (self.window, self.pattern);
        let backwards = orientation.contains(Orientation::FLIP_COLS);
        let direction = if backwards { u64::MAX } else { 1 };
        let (line, mut start) = orientation.flip((corner.0 + row as u64, corner.1), (order, order));
        while pen.remaining() > 0 {
            let span = match TRANSPOSED {
                true => pattern.column_span(start, line),
                false => pattern.row_span(line, start),
            };
            let more = if backwards { span.before } else { span.after };
            let len = more.min(pen.remaining() as u64 - 1) as usize + 1;
            let position =
                |offset: usize| start.wrapping_add(direction.wrapping_mul(offset as u64));
            pen.write::<LANES>(span.form.piece(
                len,
                direction,
                #[inline(always)]
                |offset| match TRANSPOSED {
                    true => pattern.value(position(offset), line),
                    false => pattern.value(line, position(offset)),
                },
            ));
            start = position(len);
        }
    }
}
