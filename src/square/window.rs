//! Turns a pattern into any tile of its square, in any orientation.

use super::pattern::Pattern;
use crate::kernel::fill::{CellType, Output, Piece, RowSource, RowWriter, Writer};
use crate::kernel::tuning::IS_TUNED;
use crate::orientation::Pair;
use crate::{Orientation, Result};

/// Where an output lies in an oriented square.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) order: u64,
    pub(super) orientation: Orientation,
    pub(super) corner: Pair,
}

/// Where a piece starts: a row or a column of the pattern, and a position along it.
type Start = Pair;

impl Window {
    #[inline(always)]
    pub(super) fn fill<P: Pattern<LANES>, const LANES: usize>(
        self,
        pattern: P,
        mut output: Output<'_, impl CellType>,
    ) -> Result<()> {
        let is_transposed = self.orientation.contains(Orientation::TRANSPOSE);
        if const { !(IS_TUNED && P::IS_INLINED) } {
            let piece = &|start, most| self.piece(pattern, is_transposed, start, most);
            return output.fill(Shared { window: self, piece });
        }
        let (rows, cols) = output.shape();
        let is_whole = (rows as u64, cols as u64) == (self.order, self.order);
        if is_whole && let Some(filled) = pattern.fill_whole(self.orientation, &mut output) {
            filled
        } else if is_transposed {
            output.fill(Inlined::<P, LANES, true> { window: self, pattern })
        } else {
            output.fill(Inlined::<P, LANES, false> { window: self, pattern })
        }
    }

    /// Along the pattern's lines: 1 or −1.
    #[inline(always)]
    fn direction(self) -> u64 {
        if self.orientation.contains(Orientation::FLIP_COLS) { u64::MAX } else { 1 }
    }

    /// The piece from `start` on, of at most `most` cells.
    #[inline(always)]
    fn piece<const LANES: usize>(
        self,
        pattern: impl Pattern<LANES>,
        is_transposed: bool,
        (line, start): Start,
        most: usize,
    ) -> Piece<LANES> {
        let span = match is_transposed {
            true => pattern.column_span(start, line),
            false => pattern.row_span(line, start),
        };
        let more = if self.direction() == 1 { span.after } else { span.before };
        span.polynomial.piece(
            more.min(most as u64 - 1) as usize + 1,
            self.direction(),
            #[inline(always)]
            |offset| {
                let position = start.wrapping_add(self.direction().wrapping_mul(offset as u64));
                let (row, col) = if is_transposed { (position, line) } else { (line, position) };
                pattern.value(row, col)
            },
        )
    }

    /// A row of the output is part of a row or a column of the pattern, in either direction.
    #[inline(always)]
    fn write_row<const LANES: usize>(
        self,
        row: usize,
        out: &mut RowWriter<impl Writer>,
        piece: impl Fn(Start, usize) -> Piece<LANES>,
    ) -> Result<()> {
        let Self { order, orientation, corner } = self;
        let (line, mut start) = orientation.flip((corner.0 + row as u64, corner.1), (order, order));
        while out.remaining() > 0 {
            let piece = piece((line, start), out.remaining());
            start = start.wrapping_add(self.direction().wrapping_mul(piece.len() as u64));
            out.write(piece)?;
        }
        Ok(())
    }
}

/// A pattern with a copy of the kernel to itself, so that describing and storing overlap.
struct Inlined<P, const LANES: usize, const TRANSPOSED: bool> {
    window: Window,
    pattern: P,
}

impl<P: Pattern<LANES>, const LANES: usize, const TRANSPOSED: bool> RowSource
    for Inlined<P, LANES, TRANSPOSED>
{
    const PREFERS_NARROW: bool = P::HAS_SHORT_PIECES;

    #[inline(always)]
    fn write_row(&mut self, row: usize, out: &mut RowWriter<impl Writer>) -> Result<()> {
        let Self { window, pattern } = *self;
        window.write_row(
            row,
            out,
            #[inline(always)]
            |start, most| window.piece(pattern, TRANSPOSED, start, most),
        )
    }
}

/// Any pattern, behind a pointer.
struct Shared<'a, const LANES: usize> {
    window: Window,
    piece: &'a dyn Fn(Start, usize) -> Piece<LANES>,
}

impl<const LANES: usize> RowSource for Shared<'_, LANES> {
    const PREFERS_NARROW: bool = true;

    #[inline(always)]
    fn write_row(&mut self, row: usize, out: &mut RowWriter<impl Writer>) -> Result<()> {
        self.window.write_row(row, out, self.piece)
    }
}
