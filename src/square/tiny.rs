//! Whole classic squares so small that setting up their pieces would be most of the work.

use super::doubly_even::DoublyEven;
use super::siamese::Siamese;
use super::singly_even::SinglyEven;
use crate::kernel::fill::Canvas;

pub(super) const MAX_ORDER: u64 = 14;

/// The cells of all the squares below an order.
const fn cells_below(order: u64) -> usize {
    (order.saturating_sub(1) * order * (2 * order).saturating_sub(1) / 6) as usize
}

/// The smallest classic squares, one after another. The compiler works them out from their maps.
static SQUARES: [u32; cells_below(MAX_ORDER + 1)] = {
    let mut cells = [0; cells_below(MAX_ORDER + 1)];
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
pub(super) fn fill(mut canvas: Canvas<'_>) {
    let n = canvas.shape().0;
    canvas.copy_all(&SQUARES[cells_below(n as u64)..][..n * n]);
}
