//! Counts the solutions among the shuffles of one semimagic square.

use super::set::{Set, least};
use super::tables::Tables;

/// A semimagic square, up to the order of its rows and columns.
pub(super) struct Semimagic<'a> {
    pub(super) rows: &'a [Set; 5],
    pub(super) columns: &'a [Set; 5],
    pub(super) tables: &'a Tables,
    pub(super) role: u64,
}

/// Which of the `lines` holds `number`.
#[inline(always)]
fn index_of(lines: &[Set; 5], number: Set) -> usize {
    (1..5).map(|at| if lines[at] & number == 0 { 0 } else { at }).sum()
}

impl Semimagic<'_> {
    /// The solutions in the class of the square that has its lines in this order.
    #[inline(always)]
    pub(super) fn weigh(&self, rows: &[Set; 5], columns: &[Set; 5]) -> u64 {
        self.tables
            .weigh(self.role, |number| 5 * index_of(rows, number) + index_of(columns, number))
    }

    /// Two lines that cross all rows and columns can be the diagonals if they share one number, and
    /// their other numbers lie on the corners of two rectangles. One rectangle implies the other.
    #[inline(always)]
    pub(super) fn count_magic(&self, diagonals: &[Set]) -> u64 {
        let row = |number| self.rows[index_of(self.rows, number)];
        let column = |number| self.columns[index_of(self.columns, number)];
        let mut count = 0;
        for (at, &falling) in diagonals.iter().enumerate() {
            for &rising in &diagonals[..at] {
                let centre = falling & rising;
                let top_left = least(falling - centre);
                let bottom_right = column(row(top_left) & rising) & falling;
                let is_magic =
                    centre.is_power_of_two() & (row(bottom_right) & column(top_left) & rising != 0);
                if self.tables.givens.is_empty() {
                    count += u64::from(is_magic) * self.weigh(self.rows, self.columns);
                } else if is_magic {
                    let inner = falling - centre - top_left - bottom_right;
                    let diagonal =
                        [top_left, least(inner), centre, inner - least(inner), bottom_right];
                    count += self.weigh(&diagonal.map(row), &diagonal.map(column));
                }
            }
        }
        count
    }
}
