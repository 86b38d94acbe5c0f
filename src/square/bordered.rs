//! Bordered squares: rings round a single cell, or round a square of order 4.
//!
//! Each ring takes the smallest values left and their complements, which face them across the
//! ring. A *label* t is the ring's t-th smallest value, and −t is its complement. The labels of
//! the top and left sides are chosen so that each side has the ring's magic sum.

use super::doubly_even::DoublyEven;
use super::pattern::{Pattern, Polynomial, Span};
use crate::orientation::Pair;
use crate::root::root;

const CORE: DoublyEven = DoublyEven { n: 4 };

/// `LANES` is 1 for odd orders and 2 for even ones.
#[derive(Clone, Copy)]
pub(super) struct Bordered<const LANES: usize> {
    pub(super) n: u64,
}

/// A place on the top or left side of a ring.
#[derive(Clone, Copy)]
struct Place {
    /// The ring has order 2k + 1, or 2k.
    k: i64,
    is_left: bool,
    is_corner: bool,
    /// Cells from the middle of the side, and whether it comes after the middle.
    distance: i64,
    is_after: bool,
}

impl Place {
    #[inline(always)]
    fn odd_label(self) -> i64 {
        let Self { k, distance, .. } = self;
        match (self.is_corner, self.is_left, self.is_after) {
            (true, _, false) => 3 * k + 1,
            (true, _, true) => k + 1,
            (_, false, false) => -(1 + distance),
            (_, false, true) => 2 * k + 1 + distance,
            (_, true, false) if distance == 0 => 2 * k + 1,
            (_, true, false) => -(k + 1 + distance),
            (_, true, true) => 3 * k + 1 + distance,
        }
    }

    /// The first ten go to the top corners and the four middle cells of each side. The rest go
    /// outward from there, in fours that cancel.
    #[inline(always)]
    fn even_label(self) -> i64 {
        const CORNERS: [[i64; 2]; 2] = [[2, -3], [1, -2]];
        const MIDDLES: [[[[i64; 2]; 2]; 2]; 2] = [
            [[[6, -5], [-7, 8]], [[-1, -4], [-9, 10]]],
            [[[8, -5], [7, -9]], [[-3, -4], [10, -6]]],
        ];
        let (side, half) = (usize::from(self.is_left), usize::from(self.is_after));
        if self.is_corner {
            CORNERS[self.k as usize % 2][half]
        } else if self.distance < 2 {
            MIDDLES[self.k as usize % 2][side][self.distance as usize % 2][half]
        } else {
            let t = 4 * self.distance + 3 + (2 * side + half) as i64;
            if (self.distance & 1 == 1) == self.is_after { t } else { -t }
        }
    }
}

impl<const LANES: usize> Bordered<LANES> {
    /// How many values the rings outside the one of order `m` take from the low end.
    #[inline(always)]
    fn taken(self, m: u64) -> u64 {
        (self.n * self.n - m * m) / 2
    }
}

/// Where on a side of the ring of order `m` the label ±t can be: at a corner, in the middle, or
/// where the formulas above put it.
fn candidates(m: u64, t: u64) -> impl Iterator<Item = u64> {
    let (k, distance) = (m / 2, t.saturating_sub(3) / 4);
    let by_formula = if m % 2 == 1 {
        [t.abs_diff(k + 1), t.abs_diff(2 * k + 1)]
    } else {
        [k - 1 - distance, k + distance]
    };
    let middle = k.saturating_sub(2)..k + 2;
    by_formula.into_iter().chain([0, m - 1]).chain(middle).filter(move |&position| position < m)
}

impl<const LANES: usize> Pattern<LANES> for Bordered<LANES> {
    #[inline(always)]
    fn value(self, row: u64, col: u64) -> u64 {
        let n = self.n;
        let [(down, is_lower), (across, is_right)] = [row, col].map(|index| {
            let is_after = index >= n.div_ceil(2);
            (if is_after { index - n / 2 } else { (n - 1) / 2 - index }, is_after)
        });
        let k = down.max(across) + LANES as u64 - 1;
        if LANES == 2 && k <= 2 {
            return self.taken(4) + CORE.value(row + 2 - n / 2, col + 2 - n / 2);
        }
        // The bottom and the right side face the top and the left. Corners face diagonally.
        let (is_left, is_corner) = (across > down, across == down);
        let (is_facing, is_after) = if is_left {
            (is_right, is_lower)
        } else {
            (is_lower, is_right != (is_corner && is_lower))
        };
        let place =
            Place { k: k as i64, is_left, is_corner, distance: down.min(across) as i64, is_after };
        let label = if LANES == 1 { place.odd_label() } else { place.even_label() };
        let low = self.taken(2 * k + 2 - LANES as u64) + label.unsigned_abs();
        if (label > 0) != is_facing { low } else { n * n + 1 - low }
    }

    fn cell(self, value: u64) -> Pair {
        let n = self.n;
        let low = value.min(n * n + 1 - value);
        // The ring is the smallest square, of n's parity, that reaches out to this value.
        let least = root((n * n + 1 - 2 * low).into()) + 1;
        let m = least + (n - least) % 2;
        if LANES == 2 && m <= 4 {
            let (row, col) = CORE.cell(value - self.taken(4));
            return (row + n / 2 - 2, col + n / 2 - 2);
        }
        let (depth, t) = ((n - m) / 2, low - self.taken(m));
        candidates(m, t)
            .flat_map(|at| [(0, at), (at, 0), (m - 1, at), (at, m - 1)])
            .map(|(row, col)| (row + depth, col + depth))
            .find(|&(row, col)| self.value(row, col) == value)
            .expect("every label has a cell")
    }

    #[inline(always)]
    fn row_span(self, row: u64, col: u64) -> Span {
        let n = self.n;
        let depth = row.min(n - 1 - row);
        let middle = if LANES == 1 { [n / 2, n / 2 + 1] } else { [n / 2 - 2, n / 2 + 2] };
        let polynomial = if (depth..n - depth).contains(&col) {
            Polynomial::Lines
        } else if LANES == 2 && depth >= middle[0] {
            Polynomial::Parabolas
        } else {
            Polynomial::Parabola
        };
        let corners = [depth, depth + 1, n - 1 - depth, n - depth];
        Span::UNBROKEN.cut(col, corners).cut(col, middle).of(polynomial)
    }

    #[inline(always)]
    fn column_span(self, row: u64, col: u64) -> Span {
        self.row_span(col, row)
    }
}
