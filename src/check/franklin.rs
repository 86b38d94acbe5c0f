//! Franklin's half lines, bent diagonals and blocks, in a square already known to be semimagic.

use super::cells::Cells;
use super::lines::{Line, LineFault};
use crate::Properties;

/// The first of them that doesn't hold its share of the line sum. 4 divides the order.
pub(super) fn first_fault(square: &dyn Cells, line_sum: i128) -> Option<LineFault> {
    let n = square.order();
    let halves = (0..2 * n).map(Line::HalfRow).chain((0..2 * n).map(Line::HalfColumn));
    let mut lines =
        halves.chain((0..4 * n).map(Line::BentDiagonal)).chain((0..n * n).map(Line::Block));
    lines.find_map(|line| {
        let values = line.values(square);
        let (len, sum) = (values.len(), values.sum::<i128>());
        // The length divides the order.
        let is_right = sum * (n / len) as i128 == line_sum;
        (!is_right).then_some(LineFault { line, sum, property: Properties::FRANKLIN })
    })
}
