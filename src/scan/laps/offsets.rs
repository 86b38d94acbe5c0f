//! A scan's row-major offsets. Those of a segment lie on a straight line, so each is one piece.

use core::ops::ControlFlow;

use super::oriented::Laps;
use super::path::Path;
use crate::kernel::fill::{Drawing, Pen, Piece, Writer};
use crate::orientation::Pair;

pub(crate) struct Offsets<P, const SIDES: usize> {
    pub(crate) laps: Laps<P, SIDES>,
    pub(crate) first_step: u64,
}

impl<P: Path<SIDES>, const SIDES: usize> Drawing for Offsets<P, SIDES> {
    const PREFERS_NARROW: bool = true;

    #[inline(always)]
    fn draw_row(&mut self, _: usize, pen: &mut Pen<impl Writer>) {
        let Self { laps, first_step: mut step } = *self;
        let offset = |(row, col): Pair| row.wrapping_mul(laps.shape.1).wrapping_add(col);
        laps.visit(
            laps.lap_of(step),
            #[inline(always)]
            |segment| {
                // The first lap may start before the window.
                let skipped = step - segment.first_step;
                let len = segment.len.saturating_sub(skipped).min(pen.remaining() as u64);
                let slope = offset((segment.heading.0 as u64, segment.heading.1 as u64));
                pen.write(Piece::straight(len as usize, [offset(segment.cell(skipped))], [slope]));
                step += len;
                if pen.remaining() > 0 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            },
        );
    }
}
