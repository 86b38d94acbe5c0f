//! What each group of a partly filled grid still lacks.

use super::problem::{BLANK, Problem};
use super::rules::Rules;
use crate::Result;
use crate::memory::{try_collect, try_vec};

pub(super) struct Ledger {
    rules: Rules,
    /// For each group, what its blanks must add up to.
    pub(super) needs: Vec<i64>,
    /// For each group, how many blanks it has.
    pub(super) gaps: Vec<u32>,
}

impl Ledger {
    /// That of an empty grid, for so many of the first `groups`: the lines, and maybe the
    /// opposite pairs.
    pub(super) fn new(rules: Rules, groups: usize, sum: i64) -> Result<Self> {
        let pair_sum = if groups > rules.lines { rules.target(rules.lines, sum) } else { 0 };
        let (mut needs, mut gaps) = (try_vec(pair_sum, groups)?, try_vec(2, groups)?);
        needs[..rules.lines].fill(sum);
        gaps[..rules.lines].fill(rules.order as u32);
        Ok(Self { rules, needs, gaps })
    }

    /// That of a problem's lines, for the sum 0: a line needs its givens taken away.
    #[inline(never)]
    pub(super) fn of_givens(problem: &Problem) -> Result<Self> {
        let mut ledger = Self::new(problem.rules(), problem.rules().lines, 0)?;
        problem.givens().for_each(|(cell, given)| ledger.change(cell, given, 1));
        Ok(ledger)
    }

    #[inline(never)]
    pub(super) fn duplicate(&self) -> Result<Self> {
        let needs = try_collect(self.needs.iter().copied())?;
        Ok(Self { needs, gaps: try_collect(self.gaps.iter().copied())?, ..*self })
    }

    #[inline]
    pub(super) fn groups_through(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let pair = if self.gaps.len() > self.rules.lines { self.rules.pair_of(cell) } else { None };
        self.rules.lines_through(cell).chain(pair)
    }

    /// Fills a cell if `sign` is 1, and empties it if `sign` is -1.
    #[inline]
    pub(super) fn change(&mut self, cell: usize, value: i64, sign: i32) {
        self.groups_through(cell).for_each(|group| {
            self.needs[group] -= i64::from(sign) * value;
            self.gaps[group] = self.gaps[group].wrapping_add_signed(-sign);
        });
    }

    /// In the line with the fewest blanks, the blank whose other lines are nearest to their end.
    pub(super) fn most_pressing_blank(&self, grid: &[i64]) -> Option<usize> {
        let (rules, gaps) = (self.rules, &self.gaps);
        let line =
            (0..rules.lines).filter(|&line| gaps[line] > 0).min_by_key(|&line| gaps[line])?;
        let nearness =
            |&cell: &usize| rules.lines_through(cell).map(|at| (1 << 16) / gaps[at]).sum::<u32>();
        rules.cells(line).filter(|&cell| grid[cell] == BLANK).max_by_key(nearness)
    }
}
