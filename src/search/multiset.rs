//! The numbers that are there to be placed.

use std::collections::BinaryHeap;

use super::problem::Problem;
use super::reason::Reason;
use super::task::Meter;
use crate::Result;
use crate::memory::try_with_capacity;

/// Distinct values in ascending order, and how many there are of each.
pub(super) struct Multiset {
    pub(super) values: Vec<i64>,
    pub(super) counts: Vec<u32>,
}

/// What is known of a problem's numbers as a whole.
#[derive(Clone, Copy, Default)]
pub(super) struct Summary {
    pub(super) total: i128,
    pub(super) least: i64,
    pub(super) greatest: i64,
    /// The greatest common divisor of the differences, or 0 if all are equal.
    pub(super) step: i64,
    pub(super) distinct: bool,
}

impl Multiset {
    pub(super) async fn new(problem: &Problem, meter: &mut Meter) -> Result<(Self, Summary)> {
        let numbers = match &problem.numbers {
            Some(numbers) => Some(sorted(numbers, meter).await?),
            None => None,
        };
        let numbers = numbers.as_ref();
        let len = numbers.map_or(problem.cells.len(), Vec::len);
        let mut multiset =
            Self { values: try_with_capacity(len)?, counts: try_with_capacity(len)? };
        let mut summary = Summary::default();
        for index in 0..len {
            let value = numbers.map_or(index as i64 + 1, |numbers| numbers[index]);
            let gap = multiset.values.last().map(|last| value - last);
            summary.total += i128::from(value);
            summary.step = gcd(gap.unwrap_or(0), summary.step);
            match multiset.counts.last_mut() {
                Some(count) if gap == Some(0) => *count += 1,
                _ => {
                    multiset.values.push(value);
                    multiset.counts.push(1);
                }
            }
            meter.spend(12).await;
        }
        summary.least = multiset.values.first().copied().unwrap_or(0);
        summary.greatest = multiset.values.last().copied().unwrap_or(0);
        summary.distinct = multiset.values.len() == len;
        Ok((multiset, summary))
    }

    /// How many numbers there are, with their repeats.
    #[inline(never)]
    pub(super) fn len(&self) -> usize {
        self.counts.iter().map(|&count| count as usize).sum()
    }

    /// How many of the values are less than `value`.
    pub(super) fn rank(&self, value: i64) -> usize {
        match self.values[..] {
            [first, .., last] if self.is_run() => (value.clamp(first, last + 1) - first) as usize,
            _ => self.values.partition_point(|&other| other < value),
        }
    }

    fn is_run(&self) -> bool {
        matches!(self.values[..], [first, .., last] if last - first + 1 == self.values.len() as i64)
    }

    pub(super) fn find(&self, value: i64) -> Option<usize> {
        let index = self.rank(value);
        (self.values.get(index) == Some(&value)).then_some(index)
    }

    /// The work of one `find`. In a long list it is mostly cache misses.
    #[inline(never)]
    pub(super) fn lookup_work(&self) -> usize {
        match (self.values.len() < 1 << 16, self.is_run()) {
            (true, true) => 5,
            (true, false) => 40,
            (false, true) => 80,
            (false, false) => 800,
        }
    }

    /// Takes one `value` out, if one is left.
    #[inline(never)]
    pub(super) fn take(&mut self, value: i64) -> bool {
        let count = self.find(value).map(|index| &mut self.counts[index]);
        count.filter(|count| **count > 0).map(|count| *count -= 1).is_some()
    }

    /// Why `value` couldn't be taken for a given `cell` of a square of `order`.
    pub(super) fn lack(&self, value: i64, cell: usize, order: usize) -> Reason {
        let (row, col) = (cell / order, cell % order);
        match self.find(value) {
            Some(_) => Reason::UsedTooOften { row, col, value },
            None => Reason::NotAmongNumbers { row, col, value },
        }
    }

    /// Keeps only numbers that pair off to `pair_sum`, and tells how many those are.
    pub(super) async fn keep_pairs(&mut self, pair_sum: i64, meter: &mut Meter) -> usize {
        let (mut above, mut kept) = (self.values.len(), 0);
        for index in 0..self.values.len() {
            let wanted = pair_sum - self.values[index];
            while above > 0 && self.values[above - 1] > wanted {
                above -= 1;
            }
            self.counts[index] = match above.checked_sub(1) {
                Some(partner) if self.values[partner] != wanted => 0,
                Some(partner) if partner == index => self.counts[index] & !1,
                Some(partner) => self.counts[index].min(self.counts[partner]),
                None => 0,
            };
            kept += self.counts[index] as usize;
            meter.spend(4).await;
        }
        kept
    }

    /// Drops the numbers that are too great or too small to be among `len` that add up to `total`.
    pub(super) fn keep_addends(&mut self, len: usize, total: i128) {
        // The least `len - 1` numbers leave the most for the last one. Then the same, negated.
        for sign in [1, -1] {
            let (mut others, mut rest) = (len as u32 - 1, total * i128::from(sign));
            for at in 0..self.values.len() {
                let index = if sign > 0 { at } else { self.values.len() - 1 - at };
                let value = i128::from(sign * self.values[index]);
                let taken = others.min(self.counts[index]);
                others -= taken;
                rest -= value * i128::from(taken);
                if others == 0 && value > rest {
                    self.counts[index] = taken;
                }
            }
        }
    }

    /// Forgets the values of which none is left.
    pub(super) async fn compact(&mut self, meter: &mut Meter) {
        let mut kept = 0;
        for index in 0..self.values.len() {
            (self.values[kept], self.counts[kept]) = (self.values[index], self.counts[index]);
            kept += usize::from(self.counts[index] > 0);
            meter.spend(3).await;
        }
        self.values.truncate(kept);
        self.counts.truncate(kept);
    }

    /// [`Self::numbers`] as a list.
    #[inline(never)]
    pub(super) fn to_vec(&self) -> Result<Vec<i64>> {
        let mut numbers = try_with_capacity(self.len())?;
        self.numbers().for_each(|number| numbers.push(number));
        Ok(numbers)
    }

    /// Every number with its repeats, in ascending order.
    pub(super) fn numbers(&self) -> impl DoubleEndedIterator<Item = i64> {
        let runs = self.values.iter().zip(&self.counts);
        runs.flat_map(|(&value, &count)| std::iter::repeat_n(value, count as usize))
    }
}

/// Sorts a short list by heapsort, which takes a fifth of the code of `sort_unstable`.
pub(super) fn in_order<T: Ord>(items: Vec<T>) -> Vec<T> {
    BinaryHeap::from(items).into_sorted_vec()
}

/// Halves a long list at its median until the parts are short enough to sort between two pauses.
async fn sorted(numbers: &[i64], meter: &mut Meter) -> Result<Vec<i64>> {
    let mut numbers = meter.copy(numbers).await?;
    let mut parts = vec![&mut numbers[..]];
    while let Some(part) = parts.pop() {
        let len = part.len();
        if len <= 1 << 19 {
            part.sort_unstable();
            meter.spend(25 * len).await;
        } else {
            let (lower, _, upper) = part.select_nth_unstable(len / 2);
            parts.extend([lower, upper]);
            meter.spend(6 * len).await;
        }
    }
    Ok(numbers)
}

pub(super) fn gcd(mut a: i64, mut b: i64) -> i64 {
    while b > 1 {
        (a, b) = (b, a % b);
    }
    if b == 1 { 1 } else { a }
}
