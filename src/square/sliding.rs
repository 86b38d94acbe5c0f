//! Whole singly even squares, in any orientation.
//!
//! Their rows break into a dozen pieces, too short to pay for their setup. But each row is the one
//! before plus a constant, except at a few cells. So one row is kept, and mended.

use std::mem;

use super::pattern::wrap;
use super::siamese::Siamese;
use super::singly_even::SinglyEven;
use crate::Orientation;
use crate::kernel::dispatch;
use crate::kernel::fill::Canvas;
use crate::orientation::Pair;

/// Beyond this order, memory is the limit whichever way a square is filled.
pub(super) const MAX_ORDER: u64 = 2048;

pub(super) fn fill(pattern: SinglyEven, orientation: Orientation, canvas: Canvas<'_>) {
    let n = canvas.shape().0;
    let slide =
        if orientation.contains(Orientation::TRANSPOSE) { slide::<true> } else { slide::<false> };
    // Zeroing the large buffer would slow the small squares.
    if n <= 64 {
        slide(pattern, orientation, canvas, &mut [0; 64][..n]);
    } else {
        slide(pattern, orientation, canvas, &mut [0; MAX_ORDER as usize][..n]);
    }
}

fn slide<const TRANSPOSED: bool>(
    pattern: SinglyEven,
    orientation: Orientation,
    mut canvas: Canvas<'_>,
    numbers: &mut [u32],
) {
    let n = numbers.len() as u64;
    let slope = (n / 2 + 1 + u64::from(TRANSPOSED)) as u32;
    let borders = pattern.base_borders(TRANSPOSED);
    dispatch(
        #[inline(always)]
        move || {
            let quarter = Siamese { n: n / 2 };
            let mut kept = KeptLine::<TRANSPOSED> {
                pattern,
                quarter,
                orientation,
                numbers,
                bases: &mut [0; 7],
            };
            kept.start();
            for lines in borders.windows(2).filter(|lines| lines[0] < lines[1]) {
                kept.rebase(lines[0]);
                for line in lines[0]..lines[1] {
                    let row = orientation.flip((line, 0), (n, n)).0;
                    canvas.copy_row(row as usize, kept.numbers, line as u32 * slope);
                    kept.wrap_digits(wrap(line + 1, n));
                }
            }
        },
    );
}

/// A row of the pattern, or a column if `TRANSPOSED`.
struct KeptLine<'a, const TRANSPOSED: bool> {
    pattern: SinglyEven,
    quarter: Siamese,
    orientation: Orientation,
    /// The line's values less `line * slope`, modulo 2³², in the order of the canvas's columns.
    numbers: &'a mut [u32],
    /// The base that is included in each stretch of the line.
    bases: &'a mut [u32; 7],
}

impl<const TRANSPOSED: bool> KeptLine<'_, TRANSPOSED> {
    #[inline(always)]
    fn cell(line: u64, position: u64) -> Pair {
        if TRANSPOSED { (position, line) } else { (line, position) }
    }

    #[inline(always)]
    fn index(&self, position: u64) -> usize {
        let n = self.numbers.len() as u64;
        self.orientation.flip((0, position), (n, n)).1 as usize
    }

    /// Adds to a position of the odd square, in both halves of the line.
    #[inline(always)]
    fn add(&mut self, position: u64, amount: u64) {
        for index in [self.index(position), self.index(position + self.quarter.n)] {
            self.numbers[index] = self.numbers[index].wrapping_add(amount as u32);
        }
    }

    /// Turns zeros into line 0, without its bases.
    #[inline(always)]
    fn start(&mut self) {
        for position in 0..self.quarter.n {
            let (row, col) = Self::cell(0, position);
            self.add(position, self.quarter.at(row, col));
        }
    }

    /// Replaces the bases by those of `line`.
    #[inline(always)]
    fn rebase(&mut self, line: u64) {
        for (stretch, ends) in self.pattern.base_borders(!TRANSPOSED).windows(2).enumerate() {
            let (row, col) = Self::cell(line, ends[0]);
            let base = self.pattern.base(row, col) as u32;
            let rise = base.wrapping_sub(mem::replace(&mut self.bases[stretch], base));
            if rise != 0 && ends[0] < ends[1] {
                let (first, last) = (self.index(ends[0]), self.index(ends[1] - 1));
                for number in &mut self.numbers[first.min(last)..first.max(last) + 1] {
                    *number = number.wrapping_add(rise);
                }
            }
        }
    }

    /// Mends the cells where a digit of the odd square has wrapped on the way to `line`.
    #[inline(always)]
    fn wrap_digits(&mut self, line: u64) {
        let half = self.quarter.n;
        let (high, low) = self.quarter.wraps(wrap(line, half), TRANSPOSED);
        self.add(high, (half * half).wrapping_neg());
        self.add(low, half.wrapping_neg());
        // From column to column the low digit steps by 2, so it wraps to 1 as well.
        if TRANSPOSED {
            self.add(wrap(low + 1, half), half.wrapping_neg());
        }
    }
}
