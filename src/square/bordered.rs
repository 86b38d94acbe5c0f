//! Bordered squares: rings round a single cell, or round a square of order 4.
//!
//! Each ring takes the smallest values left and their complements, which face them across the
//! ring. A *label* t is the ring's t-th smallest value, and −t is its complement. The labels of
//! the top and left sides are chosen so that each side has the ring's magic sum.

use super::doubly_even::DoublyEven;
use super::pattern::{Pattern, Span};
use crate::orientation::Pair;

const CORE: DoublyEven = DoublyEven { n: 4 };

/// `LANES` is 1 for odd orders and 2 for even ones.
#[derive(Clone, Copy)]
pub(super) struct Bordered<const LANES: usize> {
    pub(super) n: u64,
}

impl<const LANES: usize> Bordered<LANES> {
    /// The label of a cell on the top or left side of a ring of order `m`.
    #[inline(always)]
    fn label(m: u64, cell: Pair) -> i64 {
        if LANES == 1 { odd_label(m / 2, cell) } else { even_label(m / 2, cell) }
    }

    /// How many values the rings outside the one of order `m` take from the low end.
    #[inline(always)]
    fn taken(self, m: u64) -> u64 {
        (self.n * self.n - m * m) / 2
    }
}

/// The cell of a ring of order `m` that holds the complement of `cell`.
#[inline(always)]
fn facing(m: u64, (row, col): Pair) -> Pair {
    let across = |index: u64| if index == 0 || index == m - 1 { m - 1 - index } else { index };
    (across(row), across(col))
}

/// Labels for order 2k + 1.
#[inline(always)]
fn odd_label(k: u64, (row, col): Pair) -> i64 {
    let (k, row, col) = (k as i64, row as i64, col as i64);
    match (row, col) {
        (0, 0) => 3 * k + 1,
        (0, _) if col == 2 * k => k + 1,
        (0, _) if col <= k => -(k + 1 - col),
        (0, _) => k + 1 + col,
        _ if row < k => -(2 * k + 1 - row),
        _ if row == k => 2 * k + 1,
        _ => 2 * k + 1 + row,
    }
}

/// The cells that may have the label ±t, for order 2k + 1.
fn odd_candidates(k: u64, t: u64) -> impl Iterator<Item = Pair> {
    [(0, 0), (0, 2 * k), (k, 0), (0, t.abs_diff(k + 1)), (t.abs_diff(2 * k + 1), 0)].into_iter()
}

/// Labels for order 2k. The first ten go to the top corners and the four middle cells of each
/// side. The rest go outward from there, in fours that cancel.
#[inline(always)]
fn even_label(k: u64, (row, col): Pair) -> i64 {
    const CORNERS: [[i64; 2]; 2] = [[2, -3], [1, -2]];
    const MIDDLES: [[[i64; 4]; 2]; 2] =
        [[[-7, 6, -5, 8], [-9, -1, -4, 10]], [[7, 8, -5, -9], [10, -3, -4, -6]]];

    let (parity, side, position) = ((k % 2) as usize, u64::from(row != 0), row + col);
    let half = u64::from(position >= k);
    let distance = if half == 1 { position - k } else { k - 1 - position };
    if distance == k - 1 {
        CORNERS[parity][half as usize]
    } else if distance < 2 {
        MIDDLES[parity][side as usize][(position + 2 - k) as usize]
    } else {
        let t = (4 * distance + 3 + 2 * side + half) as i64;
        if (distance + half) % 2 == 0 { t } else { -t }
    }
}

/// The cells that may have the label ±t, for order 2k.
fn even_candidates(k: u64, t: u64) -> impl Iterator<Item = Pair> {
    let distance = t.saturating_sub(3) / 4;
    let positions = [0, 2 * k - 1, k - 2, k - 1, k, k + 1, k - 1 - distance, k + distance];
    positions.into_iter().flat_map(|position| [(0, position), (position, 0)])
}

impl<const LANES: usize> Pattern<LANES> for Bordered<LANES> {
    const CURVED: bool = true;

    #[inline(always)]
    fn value(self, row: u64, col: u64) -> u64 {
        let n = self.n;
        let depth = row.min(col).min(n - 1 - row.max(col));
        let (m, cell) = (n - 2 * depth, (row - depth, col - depth));
        if LANES == 2 && m <= 4 {
            return self.taken(4) + CORE.value(row + 2 - n / 2, col + 2 - n / 2);
        }
        let is_labelled = cell.0 == 0 || (cell.1 == 0 && cell.0 != m - 1);
        let label =
            if is_labelled { Self::label(m, cell) } else { -Self::label(m, facing(m, cell)) };
        let low = self.taken(m) + label.unsigned_abs();
        if label > 0 { low } else { n * n + 1 - low }
    }

    fn cell(self, value: u64) -> Pair {
        let n = self.n;
        let low = value.min(n * n + 1 - value);
        // The ring is the smallest square, of n's parity, that reaches out to this value.
        let least = (n * n + 1 - 2 * low).isqrt() + 1;
        let m = least + (n - least) % 2;
        if LANES == 2 && m <= 4 {
            let (row, col) = CORE.cell(value - self.taken(4));
            return (row + n / 2 - 2, col + n / 2 - 2);
        }
        let (depth, t) = ((n - m) / 2, low - self.taken(m));
        let search = |candidates: &mut dyn Iterator<Item = Pair>| {
            candidates
                .filter(|&(row, col)| row.max(col) < m)
                .flat_map(|cell| [cell, facing(m, cell)])
                .map(|(row, col)| (row + depth, col + depth))
                .find(|&(row, col)| self.value(row, col) == value)
                .expect("every label has a cell")
        };
        if LANES == 1 {
            search(&mut odd_candidates(m / 2, t))
        } else {
            search(&mut even_candidates(m / 2, t))
        }
    }

    #[inline(always)]
    fn row_span(self, row: u64, col: u64) -> Span {
        let n = self.n;
        let depth = row.min(n - 1 - row);
        let middle = if LANES == 1 { [n / 2, n / 2 + 1] } else { [n / 2 - 2, n / 2 + 2] };
        Span::UNBROKEN.cut(col, [depth, depth + 1, n - 1 - depth, n - depth]).cut(col, middle)
    }

    #[inline(always)]
    fn column_span(self, row: u64, col: u64) -> Span {
        self.row_span(col, row)
    }
}
