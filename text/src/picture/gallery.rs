//! Many squares in one picture.

use super::canvas::{self, Canvas};
use super::square::grid;
use crate::print::Cell;

/// Squares of one order, side by side.
pub fn gallery(cells: &[Cell], order: usize) -> String {
    const FONT_SIZE: f64 = 13.0;
    const GAP: f64 = 16.0;
    let count = cells.len() / (order * order);
    let cols = count.isqrt().max(4).min(count.max(1));
    let side = order as f64 * (FONT_SIZE * canvas::widest_label(cells) + 8.0).max(26.0).ceil();
    let at = |[col, row]: [usize; 2]| [col, row].map(|index| GAP + index as f64 * (side + GAP));
    let title = format!("{count} squares of order {order}");
    let mut canvas = Canvas::new(&title, at([cols, count.div_ceil(cols)]), "");
    for (index, square) in cells.chunks(order * order).enumerate() {
        grid(&mut canvas, square, at([index % cols, index / cols]), side, FONT_SIZE);
    }
    canvas.finish()
}
