//! Faster ways to whole classic squares whose pieces are too short to pay for their setup.

use std::mem;

use super::doubly_even::DoublyEven;
use super::pattern::{Pattern, wrap};
use super::siamese::Siamese;
use super::singly_even::SinglyEven;
use crate::Orientation;
use crate::kernel::dispatch;
use crate::kernel::fill::Canvas;

/// Beyond this order, memory is the limit whichever way a square is filled.
pub(super) const MAX_SLIDING_ORDER: u64 = 2048;

/// Fills an upright square of one of the smallest orders, cell by cell. Returns whether it did.
pub(super) fn try_tiny(canvas: &mut Canvas<'_>) -> bool {
    /// With the order a constant, the compiler works most of the map out.
    #[inline(always)]
    fn fill<const N: usize, const LANES: usize>(
        pattern: impl Pattern<LANES>,
        canvas: &mut Canvas<'_>,
    ) {
        let mut cells = [[0; N]; N];
        for (row, cells) in (0..).zip(&mut cells) {
            for (col, cell) in (0..).zip(cells) {
                *cell = pattern.value(row, col) as u32;
            }
        }
        canvas.copy_all(cells.as_flattened());
    }
    match canvas.shape().0 {
        3 => fill::<3, 1>(Siamese { n: 3 }, canvas),
        4 => fill::<4, 4>(DoublyEven { n: 4 }, canvas),
        5 => fill::<5, 1>(Siamese { n: 5 }, canvas),
        6 => fill::<6, 1>(SinglyEven::classic(6), canvas),
        7 => fill::<7, 1>(Siamese { n: 7 }, canvas),
        8 => fill::<8, 4>(DoublyEven { n: 8 }, canvas),
        _ => return false,
    }
    true
}

/// Fills a singly even square in any orientation. Its rows break into a dozen pieces, but each
/// row is the one before plus a constant, except at a few cells. So one row is kept, and mended.
pub(super) fn fill_sliding(pattern: SinglyEven, orientation: Orientation, canvas: Canvas<'_>) {
    let n = canvas.shape().0;
    let slide =
        if orientation.contains(Orientation::TRANSPOSE) { slide::<true> } else { slide::<false> };
    // Zeroing the large buffer would slow the small squares.
    if n <= 64 {
        slide(pattern, orientation, canvas, &mut [0; 64][..n]);
    } else {
        slide(pattern, orientation, canvas, &mut [0; MAX_SLIDING_ORDER as usize][..n]);
    }
}

/// `kept` holds the pattern's current line, less `line * slope`, in the canvas's direction.
fn slide<const TRANSPOSED: bool>(
    pattern: SinglyEven,
    orientation: Orientation,
    mut canvas: Canvas<'_>,
    kept: &mut [u32],
) {
    let n = kept.len() as u64;
    let (half, quarter) = (n / 2, Siamese { n: n / 2 });
    let slope = (half + 1 + u64::from(TRANSPOSED)) as u32;
    let cell = move |line: u64, position: u64| {
        if TRANSPOSED { (position, line) } else { (line, position) }
    };
    // The canvas's row and column for a line and a position.
    let flip = move |line: u64, position: u64| orientation.flip((line, position), (n, n));
    let [line_borders, borders] =
        [TRANSPOSED, !TRANSPOSED].map(|of_columns| pattern.base_borders(of_columns));
    dispatch(
        #[inline(always)]
        move || {
            for position in 0..half {
                let (row, col) = cell(0, position);
                let number = quarter.value(row, col) as u32;
                kept[flip(0, position).1 as usize] = number;
                kept[flip(0, position + half).1 as usize] = number;
            }
            let mut bases = [0; 7];
            let mut next_border = 0;
            for line in 0..n {
                if line == next_border {
                    next_border =
                        line_borders.into_iter().find(|&border| border > line).unwrap_or(n);
                    for (old, band) in bases.iter_mut().zip(borders.windows(2)) {
                        let (row, col) = cell(line, band[0]);
                        let new = pattern.base(row, col) as u32;
                        let rise = new.wrapping_sub(mem::replace(old, new));
                        if rise != 0 && band[0] < band[1] {
                            let [a, b] =
                                [band[0], band[1] - 1].map(|position| flip(0, position).1 as usize);
                            kept[a.min(b)..a.max(b) + 1]
                                .iter_mut()
                                .for_each(|number| *number = number.wrapping_add(rise));
                        }
                    }
                }
                canvas.copy_row(flip(line, 0).0 as usize, kept, line as u32 * slope);

                let mut lower = |position: u64, amount: u64| {
                    for position in [position, position + half] {
                        let number = &mut kept[flip(0, position).1 as usize];
                        *number = number.wrapping_sub(amount as u32);
                    }
                };
                let (high, low) = quarter.wraps(wrap(wrap(line + 1, n), half), TRANSPOSED);
                lower(high, half * half);
                lower(low, half);
                if TRANSPOSED {
                    lower(wrap(low + 1, half), half);
                }
            }
        },
    );
}
