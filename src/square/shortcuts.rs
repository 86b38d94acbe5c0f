//! Faster ways to whole classic squares whose pieces are too short to pay for their setup.

use std::mem;

use super::doubly_even::DoublyEven;
use super::pattern::wrap;
use super::siamese::Siamese;
use super::singly_even::SinglyEven;
use crate::Orientation;
use crate::kernel::dispatch;
use crate::kernel::fill::Canvas;

pub(super) const MAX_TINY_ORDER: u64 = 14;
/// Beyond this order, memory is the limit whichever way a square is filled.
pub(super) const MAX_SLIDING_ORDER: u64 = 2048;

/// The cells of all the squares below an order.
const fn cells_below(order: u64) -> usize {
    (order.saturating_sub(1) * order * (2 * order).saturating_sub(1) / 6) as usize
}

/// The smallest classic squares, one after another. The compiler works them out from their maps.
static TINY_SQUARES: [u32; cells_below(MAX_TINY_ORDER + 1)] = {
    let mut cells = [0; cells_below(MAX_TINY_ORDER + 1)];
    let (mut n, mut index) = (1, 0);
    while index < cells.len() {
        let offset = (index - cells_below(n)) as u64;
        let (row, col) = (offset / n, offset % n);
        cells[index] = match n % 4 {
            0 => DoublyEven { n }.at(row, col),
            2 if n == 2 => 0,
            2 => SinglyEven::classic(n).at(row, col),
            _ => Siamese { n }.at(row, col),
        } as u32;
        index += 1;
        n += (offset + 1) / (n * n);
    }
    cells
};

/// Fills an upright classic square of a tiny order.
pub(super) fn fill_tiny(mut canvas: Canvas<'_>) {
    let n = canvas.shape().0;
    canvas.copy_all(&TINY_SQUARES[cells_below(n as u64)..][..n * n]);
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
                let number = quarter.at(row, col) as u32;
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
