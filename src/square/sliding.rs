//! Whole squares whose rows break into pieces too short to pay for their setup.
//!
//! Each row is the one before plus a constant, except at a few cells. So one row is kept, mended
//! at those cells, and copied out with the constants added. At order 5 the constant is 6:
//!
//! ```text
//! 17 24  1  8 15
//! 23  5  7 14 16     mended by   0 −25   0   0  −5
//!  4  6 13 20 22               −25  −5   0   0   0
//! ```

use core::ops::Range;

use crate::kernel::fill::{CellType, KeptRow, Output, RowSource, RowWriter, Writer};
use crate::kernel::simd::opaque_index;
use crate::{Error, Orientation, Result};

/// A square whose lines slide. They are its rows, or its columns if `TRANSPOSED`.
pub(super) trait Sliding {
    /// What most cells gain from one line to the next.
    fn slope(&self, is_transposed: bool) -> u64;

    /// Adds the values of line 0.
    fn start<const TRANSPOSED: bool>(&self, kept: &mut KeptLine<'_>) -> Result<()>;

    /// Adds `sign` times what `line` gains beyond the slope. The last line comes before line 0.
    fn mend<const TRANSPOSED: bool>(
        &self,
        line: u64,
        sign: u64,
        kept: &mut KeptLine<'_>,
    ) -> Result<()>;

    /// Makes any change that depends on the line alone, just before it is copied.
    #[inline(always)]
    fn finish<const TRANSPOSED: bool>(
        &mut self,
        _line: u64,
        _kept: &mut KeptLine<'_>,
    ) -> Result<()> {
        Ok(())
    }
}

/// The kept row, by positions in the pattern. Amounts are modulo 2³².
pub(super) struct KeptLine<'a> {
    row: KeptRow<'a>,
    is_mirrored: bool,
}

impl KeptLine<'_> {
    /// The first `count` positions. As vectors of 64 bits, their values would cost twice as much.
    #[inline(always)]
    pub(super) fn positions(count: u64) -> impl Iterator<Item = u64> {
        (0..count as usize).map(|position| opaque_index(position) as u64)
    }

    #[inline(always)]
    pub(super) fn add(&mut self, position: u64, amount: u64) -> Result<()> {
        let (position, len) = (position as usize, self.row.len());
        let index = if self.is_mirrored { len.wrapping_add(!position) } else { position };
        let number = self.row.numbers_mut().get_mut(index).ok_or(Error::Internal)?;
        *number = number.wrapping_add(amount as u32);
        Ok(())
    }

    #[inline(never)]
    pub(super) fn add_to_all(&mut self, positions: Range<u64>, amount: u64) -> Result<()> {
        let (start, end, len) = (positions.start as usize, positions.end as usize, self.row.len());
        let mirrored = len.wrapping_sub(end)..len.wrapping_sub(start);
        let indices = if self.is_mirrored { mirrored } else { start..end };
        for number in self.row.numbers_mut().get_mut(indices).ok_or(Error::Internal)? {
            *number = number.wrapping_add(amount as u32);
        }
        Ok(())
    }
}

/// Fills an output that is a whole square of the pattern, if there is room to keep a row.
#[inline(always)]
pub(super) fn fill(
    pattern: impl Sliding,
    orientation: Orientation,
    output: &mut Output<'_, impl CellType>,
) -> Option<Result<()>> {
    if orientation.contains(Orientation::TRANSPOSE) {
        slide::<_, true>(pattern, orientation, output)
    } else {
        slide::<_, false>(pattern, orientation, output)
    }
}

/// Out of line, so that tiny squares don't pay for its stack.
#[inline(never)]
fn slide<P: Sliding, const TRANSPOSED: bool>(
    pattern: P,
    orientation: Orientation,
    output: &mut Output<'_, impl CellType>,
) -> Option<Result<()>> {
    KeptRow::lend(output.shape().0, |row| {
        let mut kept = KeptLine { row, is_mirrored: orientation.contains(Orientation::FLIP_COLS) };
        pattern.start::<TRANSPOSED>(&mut kept)?;
        let is_upside_down = orientation.contains(Orientation::FLIP_ROWS);
        output.fill(Slide::<P, TRANSPOSED> { pattern, is_upside_down, kept })
    })
}

struct Slide<'a, P, const TRANSPOSED: bool> {
    pattern: P,
    /// The steps are then undone one by one, from line 0 round to the last and on.
    is_upside_down: bool,
    /// The line that was copied last, without what the slope has added.
    kept: KeptLine<'a>,
}

impl<P: Sliding, const TRANSPOSED: bool> RowSource for Slide<'_, P, TRANSPOSED> {
    /// A load waits for the mends in it to reach the cache, and a wide one waits longer.
    const PREFERS_NARROW: bool = true;

    #[inline(always)]
    fn write_row(&mut self, row: usize, out: &mut RowWriter<impl Writer>) -> Result<()> {
        let (n, row) = (self.kept.row.len() as u64, row as u64);
        let (line, step, sign, steps_from_line_0) = match self.is_upside_down {
            true => (n - 1 - row, if row == 0 { 0 } else { n - row }, u64::MAX, !row),
            false => (row, row, 1, row),
        };
        if steps_from_line_0 != 0 {
            self.pattern.mend::<TRANSPOSED>(step, sign, &mut self.kept)?;
        }
        self.pattern.finish::<TRANSPOSED>(line, &mut self.kept)?;
        out.copy(
            &self.kept.row,
            steps_from_line_0.wrapping_mul(self.pattern.slope(TRANSPOSED)) as u32,
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mend_outside_the_line_is_a_fault() {
        for is_mirrored in [false, true] {
            let results = KeptRow::lend(5, |row| {
                let mut kept = KeptLine { row, is_mirrored };
                let inside = [kept.add(4, 1), kept.add_to_all(2..5, 1)];
                (inside, [kept.add(5, 1), kept.add_to_all(2..6, 1), kept.add_to_all(7..9, 1)])
            });
            assert_eq!(results, Some(([Ok(()); 2], [Err(Error::Internal); 3])));
        }
    }
}
