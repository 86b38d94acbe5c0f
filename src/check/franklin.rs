//! Franklin's half lines, bent diagonals and blocks, in a square already known to be semimagic.

use super::cells::Cells;
use super::lines::{Line, LineFault};
use crate::Properties;

/// The first of them that doesn't hold its share of the line sum. 4 divides the order.
pub(super) fn first_fault(square: &dyn Cells, line_sum: i128) -> Option<LineFault> {
    let n = square.order();
    let kinds: [(fn(usize) -> Line, usize); 4] = [
        (Line::HalfRow, 2 * n),
        (Line::HalfColumn, 2 * n),
        (Line::BentDiagonal, 4 * n),
        (Line::Block, n * n),
    ];
    let mut lines = kinds.into_iter().flat_map(|(kind, count)| (0..count).map(kind));
    lines.find_map(|line| {
        let values = line.values(square);
        let (len, sum) = (values.len(), values.sum::<i128>());
        // The length divides the order.
        let is_right = sum * (n / len) as i128 == line_sum;
        (!is_right).then_some(LineFault { line, sum, property: Properties::FRANKLIN })
    })
}
