//! The properties that pair up the cells of a square already known to be magic.

use crate::{Element, Grid};

fn pair_sums<'a, T: Element>(
    these: impl IntoIterator<Item = &'a T>,
    those: impl IntoIterator<Item = &'a T>,
) -> impl Iterator<Item = i128> {
    these.into_iter().zip(those).map(|(this, that)| this.exact() + that.exact())
}

pub(super) fn is_associative<T: Element>(square: Grid<'_, T>) -> bool {
    let n = square.shape().0;
    (0..n.div_ceil(2)).all(|row| {
        let expected = square.row(0)[0].exact() + square.row(n - 1)[n - 1].exact();
        pair_sums(square.row(row), square.row(n - 1 - row).iter().rev()).all(|sum| sum == expected)
    })
}

pub(super) fn is_most_perfect<T: Element>(square: Grid<'_, T>) -> bool {
    let n = square.shape().0;
    let row_holds = |row: usize| {
        let expected = square.row(0)[0].exact() + square.row(n / 2)[n / 2].exact();
        let (cells, below) = (square.row(row), square.row((row + 1) % n));
        let far_cells = &square.row((row + n / 2) % n)[n / 2..];
        // Columns of two alternate between two sums, and n is even, so the last block holds too.
        let mut columns = pair_sums(cells, below);
        let blocks = columns.next().and_then(|first| {
            columns.try_fold(first, |left, right| (left + right == 2 * expected).then_some(right))
        });
        blocks.is_some() && pair_sums(cells, far_cells).all(|sum| sum == expected)
    };
    n.is_multiple_of(4) && (0..n).all(row_holds)
}

/// Peeling a ring leaves a magic square just when it takes the same sum from every line.
pub(super) fn is_bordered<T: Element>(square: Grid<'_, T>) -> bool {
    let n = square.shape().0;
    let rings = n.saturating_sub(3) / 2;
    let across = |row: usize, depth: usize| {
        square.row(row)[depth].exact() + square.row(row)[n - 1 - depth].exact()
    };
    let corners = |depth: usize, [top, bottom]: [usize; 2]| {
        square.row(depth)[top].exact() + square.row(n - 1 - depth)[bottom].exact()
    };
    let sides_hold = |depth: usize| {
        let (last, inner) = (n - 1 - depth, depth + 1..n - 1 - depth);
        let expected = corners(depth, [depth, last]);
        corners(depth, [last, depth]) == expected
            && across(depth + 1, depth) == expected
            && pair_sums(&square.row(depth)[inner.clone()], &square.row(last)[inner])
                .all(|sum| sum == expected)
    };
    // The left and right sides are compared row by row, which is how memory lies.
    let row_holds = |row: usize| {
        let outer_rings = rings.min(row - 1).min(n - 1 - row);
        (0..outer_rings).all(|depth| across(row, depth) == across(row - 1, depth))
    };
    (0..rings).all(sides_hold) && (1..n).all(row_holds)
}
