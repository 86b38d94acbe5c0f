//! A multiset of at most 64 values, which answers questions with sets of them.

use crate::search::bits::{below, members};
use crate::search::multiset::Multiset;

/// The widest spread of values for which ranks come from a table.
const MAX_SPREAD: i64 = 4096;

/// Values are numbered from 0 in ascending order, and a `u64` is a set of them.
pub(super) struct BitMultiset {
    pub(super) values: Vec<i64>,
    /// For each integer from the least value to one past the greatest, how many values are less.
    ranks: Vec<u8>,
    counts: [u32; 64],
    /// The values of which one or more are left.
    pub(super) left: u64,
    /// The values of which two or more are left.
    repeated: u64,
    /// The least and the greatest sum of so many numbers, as of the last `measure_reach`.
    reach: [(i64, i64); 65],
}

impl BitMultiset {
    pub(super) fn new(unused: &Multiset) -> Self {
        let values = unused.values.clone();
        let ranks = match values[..] {
            [first, .., last] if last - first < MAX_SPREAD => {
                (first..=last + 1).map(|value| unused.rank(value) as u8).collect()
            }
            _ => Vec::new(),
        };
        let mut multiset =
            Self { values, ranks, counts: [0; 64], left: 0, repeated: 0, reach: [(0, 0); 65] };
        for (number, &count) in unused.counts.iter().enumerate() {
            multiset.add(number, count as i32);
        }
        multiset
    }

    #[inline(always)]
    pub(super) fn add(&mut self, number: usize, copies: i32) {
        let count = self.counts[number].wrapping_add_signed(copies);
        self.counts[number] = count;
        self.left = self.left & !(1 << number) | u64::from(count > 0) << number;
        self.repeated = self.repeated & !(1 << number) | u64::from(count > 1) << number;
    }

    /// The values that are less than `value`, whether any are left or not.
    #[inline(always)]
    fn less_than(&self, value: i64) -> u64 {
        below(match self.ranks.len() as i64 {
            0 => self.values.partition_point(|&other| other < value),
            len => self.ranks[(value - self.values[0]).clamp(0, len - 1) as usize].into(),
        })
    }

    /// The values from `least` to `most` that are left.
    #[inline(always)]
    pub(super) fn between(&self, least: i64, most: i64) -> u64 {
        self.less_than(most + 1) & !self.less_than(least) & self.left
    }

    /// Prepares `addends` for sums of up to `longest` numbers. That many must be left.
    #[inline(always)]
    pub(super) fn measure_reach(&mut self, longest: usize) {
        let (mut rising, mut falling, mut used) = (self.left, self.left, (0, 0));
        for len in 0..longest {
            let (low, high) = (rising.trailing_zeros() as usize, falling.ilog2() as usize);
            let (least, most) = self.reach[len];
            self.reach[len + 1] = (least + self.values[low], most + self.values[high]);
            used = (used.0 + 1, used.1 + 1);
            if self.repeated == 0 || used.0 == self.counts[low] {
                (rising, used.0) = (rising ^ 1 << low, 0);
            }
            if self.repeated == 0 || used.1 == self.counts[high] {
                (falling, used.1) = (falling ^ 1 << high, 0);
            }
        }
    }

    /// The values that may be one of `len` numbers that add up to `sum`. For more than two numbers
    /// it judges by size alone.
    #[inline(always)]
    pub(super) fn addends(&self, len: usize, sum: i64, work: &mut i64) -> u64 {
        let (least, most) = self.reach[len - 1];
        if len != 2 {
            return self.between(sum - most, sum - least);
        }
        let lower = self.between(sum - most, sum >> 1);
        *work -= 5 * i64::from(lower.count_ones());
        members(lower).fold(0, |found, number| {
            let other = sum - self.values[number];
            let partner = self.between(other, other) & (self.repeated | !(1 << number));
            found | partner | u64::from(partner != 0) << number
        })
    }
}
