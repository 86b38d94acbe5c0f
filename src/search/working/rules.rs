//! The three rules that define the levels: subtraction, striking out and trial.
//!
//! A rule looks only at the board, and remembers nothing. Filling a cell rightly never stops a rule
//! from working elsewhere, so the order of the moves can't change how far the rules get.

use std::cmp::Ordering;

use super::board::Board;
use super::step::{DeadEnd, Failure, Fit, Rule, Step};
use crate::Result;
use crate::memory::{try_collect, try_push};
use crate::search::multiset::in_order;
use crate::search::task::Meter;

/// Striking out looks at groups with at most this many blanks.
const MAX_GAPS: u32 = 3;
/// Striking out takes up to blanks × numbers² steps. Past this many, nobody would try it.
const MAX_STRIKING_WORK: usize = 1 << 24;

/// A blank that a rule fills.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub(super) cell: usize,
    pub(super) value: i64,
    /// The group that gives it by subtraction, or `None` for striking out.
    group: Option<usize>,
}

/// What the rules make of a board.
pub(super) enum Next {
    Move(Move),
    DeadEnd(DeadEnd),
    Nothing,
}

impl Board {
    pub(super) fn subtract(&self) -> Next {
        let last_blanks = self.blanks().flat_map(|cell| {
            let groups =
                self.ledger.groups_through(cell).filter(|&group| self.ledger.gaps[group] == 1);
            groups.map(move |group| (group, cell))
        });
        let Some((group, cell)) = last_blanks.min() else { return Next::Nothing };
        let value = self.ledger.needs[group];
        if self.is_available(value) {
            Next::Move(Move { cell, value, group: Some(group) })
        } else {
            Next::DeadEnd(DeadEnd::Unavailable { group: self.rules.name(group), value })
        }
    }

    /// Of the blanks that keep only one number, takes the one whose lines are nearest to their end.
    #[inline(never)]
    fn strike_out(&self) -> Next {
        let mut best: Option<(u32, Move)> = None;
        for cell in self.blanks() {
            let mut candidates = self.candidates(cell);
            let Some(value) = candidates.next() else {
                let (row, col) = self.position(cell);
                return Next::DeadEnd(DeadEnd::NothingFits { row, col });
            };
            let gaps = self.short_groups(cell).map(|group| self.ledger.gaps[group]).min();
            let gaps = gaps.unwrap_or(0);
            if best.is_none_or(|(fewest, _)| gaps < fewest) && candidates.next().is_none() {
                best = Some((gaps, Move { cell, value, group: None }));
            }
        }
        best.map_or(Next::Nothing, |(_, found)| Next::Move(found))
    }

    /// The work of striking out in every blank, if that can be done.
    #[inline(never)]
    pub(super) fn striking_work(&self) -> Option<usize> {
        let numbers = self.unused.as_ref()?.len();
        let work = self.blanks().count().saturating_mul(numbers).saturating_mul(numbers);
        (work <= MAX_STRIKING_WORK).then_some(work)
    }

    /// Subtraction, or failing that, striking out.
    pub(super) async fn deduce(&self, meter: &mut Meter) -> Next {
        meter.spend(self.pass_work()).await;
        let subtracted = self.subtract();
        match (&subtracted, self.striking_work()) {
            (Next::Nothing, Some(work)) => {
                meter.spend(work).await;
                self.strike_out()
            }
            _ => subtracted,
        }
    }

    /// A group that `cell` has just completed with the wrong sum.
    #[inline(never)]
    fn wrong_sum(&self, cell: usize) -> Option<DeadEnd> {
        let is_wrong =
            |&group: &usize| self.ledger.gaps[group] == 0 && self.ledger.needs[group] != 0;
        let group = self.ledger.groups_through(cell).find(is_wrong)?;
        let sum = self.rules.target(group, self.sum);
        Some(DeadEnd::WrongSum {
            group: self.rules.name(group),
            actual: sum - self.ledger.needs[group],
            sum,
        })
    }

    pub(super) fn short_groups(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.ledger.groups_through(cell).filter(|&group| self.ledger.gaps[group] <= MAX_GAPS)
    }

    /// The numbers that striking out leaves in a blank.
    pub(super) fn candidates(&self, cell: usize) -> impl Iterator<Item = i64> {
        // The shortest groups strike out the most, for the least work.
        let (mut groups, mut len) = ([0; 5], 0);
        for group in self.short_groups(cell) {
            groups[len] = group;
            len += 1;
        }
        groups[..len].sort_unstable_by_key(|&group| self.ledger.gaps[group]);
        self.unused_where(move |index| groups[..len].iter().all(|&group| self.fits(group, index)))
    }

    /// Each distinct unused number whose index passes `test`.
    fn unused_where(&self, test: impl Fn(usize) -> bool) -> impl Iterator<Item = i64> {
        let unused = self.unused.as_deref().unwrap_or_default();
        let firsts = (0..unused.len()).filter(|&at| at == 0 || unused[at - 1] != unused[at]);
        firsts.filter(move |&index| test(index)).map(|index| unused[index])
    }

    /// Whether a short group can be completed with the unused number at `index` and others.
    fn fits(&self, group: usize, index: usize) -> bool {
        let unused = self.unused.as_deref().unwrap_or_default();
        let rest = self.ledger.needs[group] - unused[index];
        let other = |at: usize| unused[at + usize::from(at >= index)];
        match self.ledger.gaps[group] {
            1 => rest == 0,
            2 if rest == unused[index] => unused.get(index + 1) == Some(&rest),
            2 => unused.binary_search(&rest).is_ok(),
            _ => {
                let (mut low, mut high) = (0, unused.len().saturating_sub(2));
                while low < high {
                    match (other(low) + other(high)).cmp(&rest) {
                        Ordering::Less => low += 1,
                        Ordering::Greater => high -= 1,
                        Ordering::Equal => return true,
                    }
                }
                false
            }
        }
    }

    /// What the groups of a blank allow in it, without those that strike out nothing more.
    fn telling_fits(&self, cell: usize) -> Result<Vec<Fit>> {
        let mut fits = Vec::new();
        for group in self.short_groups(cell) {
            let numbers = try_collect(self.unused_where(|index| self.fits(group, index)))?;
            let (blanks, need) = (self.ledger.gaps[group] as usize, self.ledger.needs[group]);
            let place = fits.partition_point(|fit: &Fit| fit.numbers.len() <= numbers.len());
            fits.insert(place, Fit { group: self.rules.name(group), blanks, need, numbers });
        }
        let left = self.candidates(cell).count();
        for spare in (0..fits.len()).rev() {
            let fit = fits.remove(spare);
            let is_in_all = |value: &i64| fits.iter().all(|fit| fit.numbers.contains(value));
            if self.unused_where(|_| true).filter(is_in_all).count() > left {
                fits.insert(spare, fit);
            }
        }
        Ok(fits)
    }

    /// The step for a move that is yet to be made.
    pub(super) fn describe(&self, Move { cell, value, group }: Move) -> Result<Step> {
        let rule = match group {
            Some(group) => Rule::Subtraction {
                group: self.rules.name(group),
                sum: self.rules.target(group, self.sum),
                known: self.known(group)?,
            },
            None => Rule::StrikingOut { fits: self.telling_fits(cell)? },
        };
        Ok(Step { cell: Some(self.position(cell)), value, rule })
    }

    /// Follows subtraction and striking out to their end, and leaves the board as it was. `steps`
    /// may record the way.
    pub(super) async fn follow(
        &mut self,
        mut steps: Option<&mut Vec<Step>>,
        meter: &mut Meter,
    ) -> Result<Option<DeadEnd>> {
        let mut filled = Vec::new();
        let dead_end = loop {
            let forced = match self.deduce(meter).await {
                Next::Move(forced) => forced,
                Next::DeadEnd(dead_end) => break Some(dead_end),
                Next::Nothing => break None,
            };
            if let Some(steps) = &mut steps {
                try_push(steps, self.describe(forced)?)?;
            }
            try_push(&mut filled, forced.cell)?;
            self.fill(forced.cell, forced.value);
            if let Some(dead_end) = self.wrong_sum(forced.cell) {
                break Some(dead_end);
            }
        };
        filled.into_iter().for_each(|cell| self.erase(cell));
        Ok(dead_end)
    }

    /// [`Self::follow`], with one of a blank's candidates in it.
    async fn try_out(
        &mut self,
        (cell, value): (usize, i64),
        steps: Option<&mut Vec<Step>>,
        meter: &mut Meter,
    ) -> Result<Option<DeadEnd>> {
        self.fill(cell, value);
        let dead_end = self.follow(steps, meter).await;
        self.erase(cell);
        dead_end
    }

    /// A blank with the fewest candidates, and at most `max_tries`, of which all fail but one. That
    /// one is in `solution`, so it needn't be tried.
    pub(super) async fn find_trial(
        &mut self,
        solution: &[i64],
        max_tries: usize,
        meter: &mut Meter,
    ) -> Result<Option<usize>> {
        let Some(work) = self.striking_work() else { return Ok(None) };
        let tries = |cell| self.candidates(cell).take(max_tries + 1).count();
        let blanks = self.blanks().map(|cell| (tries(cell), cell));
        let blanks = in_order(try_collect(blanks.filter(|&(tries, _)| tries <= max_tries))?);
        meter.spend(work).await;
        'blanks: for (_, cell) in blanks {
            for value in self.wrong_candidates(cell, solution[cell])? {
                if self.try_out((cell, value), None, meter).await?.is_none() {
                    continue 'blanks;
                }
            }
            return Ok(Some(cell));
        }
        Ok(None)
    }

    /// The rule for a blank that [`Self::find_trial`] gave.
    pub(super) async fn describe_trial(
        &mut self,
        cell: usize,
        right: i64,
        meter: &mut Meter,
    ) -> Result<Rule> {
        let mut failures = Vec::new();
        for value in self.wrong_candidates(cell, right)? {
            let mut steps = Vec::new();
            if let Some(dead_end) = self.try_out((cell, value), Some(&mut steps), meter).await? {
                try_push(&mut failures, Failure { value, steps, dead_end })?;
            }
        }
        Ok(Rule::Trial { fits: self.telling_fits(cell)?, failures })
    }

    fn wrong_candidates(&self, cell: usize, right: i64) -> Result<Vec<i64>> {
        try_collect(self.candidates(cell).filter(|&value| value != right))
    }
}
