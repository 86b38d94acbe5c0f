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

use std::ops::Range;

use crate::Orientation;
use crate::kernel::fill::{Canvas, CellType, Drawing, KeptRow, Pen, Writer};

/// A square whose lines slide. They are its rows, or its columns if `TRANSPOSED`.
pub(super) trait Sliding: Copy {
    /// What most cells gain from one line to the next.
    fn slope(self, is_transposed: bool) -> u64;
    /// Adds the values of line 0.
    fn start<const TRANSPOSED: bool>(self, kept: &mut Mender<'_>);
    /// Adds what `line` gains beyond the slope. The last line comes before line 0.
    fn mend<const TRANSPOSED: bool>(self, line: u64, kept: &mut Mender<'_>);
}

/// Changes the kept line, by positions in the pattern. Amounts are modulo 2³².
pub(super) struct Mender<'a> {
    numbers: &'a mut [u32],
    is_mirrored: bool,
    /// 1, or −1 to undo a change.
    sign: u32,
}

impl Mender<'_> {
    #[inline(always)]
    pub(super) fn add(&mut self, position: u64, amount: u64) {
        let position = position as usize;
        let index = if self.is_mirrored { self.numbers.len() - 1 - position } else { position };
        self.numbers[index] = self.numbers[index].wrapping_add(self.signed(amount));
    }

    #[inline(always)]
    pub(super) fn add_to_all(&mut self, positions: Range<u64>, amount: u64) {
        let (start, end, len) =
            (positions.start as usize, positions.end as usize, self.numbers.len());
        let indices = if self.is_mirrored { len - end..len - start } else { start..end };
        let amount = self.signed(amount);
        for number in &mut self.numbers[indices] {
            *number = number.wrapping_add(amount);
        }
    }

    #[inline(always)]
    fn signed(&self, amount: u64) -> u32 {
        (amount as u32).wrapping_mul(self.sign)
    }
}

/// Fills a canvas that is a whole square of the pattern, unless its order passes `max_order`.
#[inline(always)]
pub(super) fn fill(
    pattern: impl Sliding,
    max_order: usize,
    orientation: Orientation,
    canvas: &mut Canvas<'_, impl CellType>,
) -> bool {
    let is_short = canvas.shape().0 <= max_order.min(KeptRow::MAX_LEN);
    if is_short && orientation.contains(Orientation::TRANSPOSE) {
        slide::<_, true>(pattern, orientation, canvas);
    } else if is_short {
        slide::<_, false>(pattern, orientation, canvas);
    }
    is_short
}

/// Out of line, so that tiny squares don't pay for its stack.
#[inline(never)]
fn slide<P: Sliding, const TRANSPOSED: bool>(
    pattern: P,
    orientation: Orientation,
    canvas: &mut Canvas<'_, impl CellType>,
) {
    KeptRow::lend(canvas.shape().0, |kept| {
        canvas.fill(Slide::<P, TRANSPOSED> { pattern, orientation, kept, addend: 0 });
    });
}

struct Slide<'a, P, const TRANSPOSED: bool> {
    pattern: P,
    orientation: Orientation,
    /// The current line, less `addend`.
    kept: KeptRow<'a>,
    addend: u32,
}

impl<P: Sliding, const TRANSPOSED: bool> Drawing for Slide<'_, P, TRANSPOSED> {
    #[inline(always)]
    fn draw_row(&mut self, row: usize, pen: &mut Pen<impl Writer>) {
        let (pattern, n) = (self.pattern, self.kept.len());
        let is_mirrored = self.orientation.contains(Orientation::FLIP_COLS);
        let mut kept = Mender { numbers: self.kept.numbers_mut(), is_mirrored, sign: 1 };
        if row == 0 {
            pattern.start::<TRANSPOSED>(&mut kept);
        }
        // Upside down, the steps are undone one by one, from line 0 round to the last.
        let is_upside_down = self.orientation.contains(Orientation::FLIP_ROWS);
        if row > 0 || is_upside_down {
            kept.sign = if is_upside_down { u32::MAX } else { 1 };
            let line = if is_upside_down && row > 0 { n - row } else { row };
            pattern.mend::<TRANSPOSED>(line as u64, &mut kept);
            self.addend = self.addend.wrapping_add(kept.signed(pattern.slope(TRANSPOSED)));
        }
        pen.copy(&self.kept, self.addend);
    }
}
