//! A scan's row-major offsets. Those of a segment lie on a straight line, so each is one piece.

use core::ops::ControlFlow;

use super::oriented::Laps;
use super::path::Path;
use crate::Result;
use crate::kernel::fill::{Piece, RowSource, RowWriter, Writer};
use crate::orientation::Pair;

pub(crate) struct Offsets<P, const SIDES: usize> {
    pub(crate) laps: Laps<P, SIDES>,
    pub(crate) first_step: u64,
}

impl<P: Path<SIDES>, const SIDES: usize> RowSource for Offsets<P, SIDES> {
    const PREFERS_NARROW: bool = true;

    #[inline(always)]
    fn write_row(&mut self, _: usize, out: &mut RowWriter<impl Writer>) -> Result<()> {
        let Self { laps, first_step: mut step } = *self;
        let offset = |(row, col): Pair| row.wrapping_mul(laps.shape.1).wrapping_add(col);
        let mut written = Ok(());
        laps.visit(
            laps.lap_of(step),
            #[inline(always)]
            |segment| {
                // The first lap may start before the window.
                let skipped = step - segment.first_step;
                let len = segment.len.saturating_sub(skipped).min(out.remaining() as u64);
                let slope = offset((segment.heading.0 as u64, segment.heading.1 as u64));
                let first = offset(segment.cell(skipped));
                written = out.write(Piece::straight(len as usize, [first], [slope]));
                step += len;
                let goes_on = written.is_ok() && out.remaining() > 0;
                if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            },
        );
        written
    }
}
