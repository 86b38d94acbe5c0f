//! Counts order 5 with few givens, by sets of numbers and not cell by cell.
//!
//! Up to the order of its rows and columns, a semimagic square is two partitions of the numbers into
//! five lines each, such that every row meets every column once. This lists the row partitions, and
//! finds the column partitions of each among the few lines that cross all of its rows. Any other of
//! those lines that also crosses all columns can serve as a diagonal. So one step covers all 28,800
//! shuffles of a semimagic square, and a table tells how many of the shuffles fit the givens.

mod columns;
mod diagonals;
mod set;
mod tables;

use std::sync::Arc;

use columns::Columns;
use set::{EVERY_NUMBER, Set, least};
pub(super) use tables::Tables;

use super::workers::Tally;
use crate::Result;
use crate::kernel::dispatch;
use crate::memory::try_with_capacity;

/// A piece is a choice of the first two rows, and is small enough to count in one go.
pub(super) struct Partitioner {
    tables: Arc<Tables>,
    rows: [Set; 5],
    /// Before each further row, the lines that avoid all rows so far.
    apart: [Vec<Set>; 4],
    /// Likewise, the lines that meet each row so far exactly once.
    crossing: [Vec<Set>; 4],
    columns: Box<Columns>,
}

impl Partitioner {
    pub(super) fn new(tables: &Arc<Tables>) -> Result<Self> {
        let list = || try_with_capacity(tables.lines.len());
        Ok(Self {
            tables: Arc::clone(tables),
            rows: [0; 5],
            apart: [list()?, list()?, list()?, list()?],
            crossing: [list()?, list()?, list()?, list()?],
            columns: Columns::new()?,
        })
    }

    /// Fills the lists of `level` from those of the level above.
    #[inline(always)]
    fn add_row(&mut self, level: usize, row: Set, work: &mut i64) {
        self.rows[level] = row;
        for (lists, meetings) in [(&mut self.apart, 0), (&mut self.crossing, 1)] {
            let (above, below) = lists.split_at_mut(level);
            let (source, kept) = (above.last().unwrap_or(&self.tables.lines), &mut below[0]);
            kept.resize(source.len(), 0);
            // Branches would be mispredicted half of the time.
            let mut len = 0;
            for &line in source {
                kept[len] = line;
                len += usize::from((line & row).count_ones() == meetings);
            }
            kept.truncate(len);
            *work -= source.len() as i64;
        }
    }

    /// The first line from `*next` on that can be row number `level`.
    #[inline(always)]
    fn next_row(&self, level: usize, next: &mut usize) -> Option<Set> {
        let needed = least(EVERY_NUMBER - self.rows[..level].iter().sum::<Set>());
        let lines = &self.apart[level - 1];
        *next += 1 + lines[*next..].iter().position(|line| line & needed != 0)?;
        Some(lines[*next - 1])
    }

    #[inline(always)]
    fn count_piece(&mut self, work: &mut i64) -> u64 {
        let (mut count, mut next_third) = (0, 0);
        self.add_row(0, self.rows[0], work);
        self.add_row(1, self.rows[1], work);
        while let Some(third) = self.next_row(2, &mut next_third) {
            self.add_row(2, third, work);
            let mut next_fourth = 0;
            while let Some(fourth) = self.next_row(3, &mut next_fourth) {
                self.add_row(3, fourth, work);
                self.rows[4] = EVERY_NUMBER - self.rows[..4].iter().sum::<Set>();
                count += self.columns.count(&self.tables, &self.rows, &self.crossing[3], work);
            }
        }
        count
    }
}

impl Tally for Partitioner {
    fn begin(&mut self, piece: u64) {
        self.rows[..2].copy_from_slice(&self.tables.pieces[piece as usize]);
    }

    fn resume(&mut self, count: &mut u128, work: &mut i64) -> Result<bool> {
        *count += u128::from(dispatch(
            #[inline(always)]
            || self.count_piece(work),
        ));
        Ok(true)
    }

    fn progress(&self) -> f64 {
        0.0
    }
}
