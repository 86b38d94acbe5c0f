//! A multiset of a few hundred values at most, which answers questions with sets of them.

use crate::Result;
use crate::memory::try_collect;
use crate::search::bits::{Bits, PerBit};
use crate::search::multiset::Multiset;

/// For each word of a set, the widest spread of values for which ranks come from a table.
const MAX_SPREAD: i64 = 4096;
/// The most blanks in one line.
pub(super) const LONGEST_LINE: usize = 64;

/// The table of ranks, or none if the values spread too far.
#[inline(never)]
fn ranks(values: &[i64], max_spread: i64) -> Result<Vec<u16>> {
    match *values {
        [first, .., last] if last - first < max_spread => {
            let mut rank = 0;
            try_collect((first..last + 2).map(|value| {
                rank += usize::from(values[rank] < value);
                rank as u16
            }))
        }
        _ => Ok(Vec::new()),
    }
}

/// Values are numbered from 0 in ascending order, and `Bits` are sets of them.
pub(super) struct BitMultiset<const WORDS: usize> {
    pub(super) values: PerBit<i64, WORDS>,
    /// How many values there are.
    pub(super) len: usize,
    /// For each integer from the least value to one past the greatest, how many values are less.
    ranks: Vec<u16>,
    counts: PerBit<u32, WORDS>,
    /// The values of which one or more are left.
    pub(super) left: Bits<WORDS>,
    /// The values of which two or more are left.
    repeated: Bits<WORDS>,
    /// The least and the greatest sum of so many numbers, as of the last `measure_reach`.
    reach: [(i64, i64); LONGEST_LINE + 1],
}

impl<const WORDS: usize> BitMultiset<WORDS> {
    pub(super) fn new(unused: &Multiset) -> Result<Self> {
        let ranks = ranks(&unused.values, MAX_SPREAD * WORDS as i64)?;
        let mut multiset = Self {
            values: PerBit::filled(0),
            len: unused.values.len(),
            ranks,
            counts: PerBit::filled(0),
            left: Bits::NONE,
            repeated: Bits::NONE,
            reach: [(0, 0); _],
        };
        for (number, (&value, &count)) in unused.values.iter().zip(&unused.counts).enumerate() {
            multiset.values[number] = value;
            multiset.add(number, count as i32);
        }
        Ok(multiset)
    }

    #[inline(always)]
    pub(super) fn add(&mut self, number: usize, copies: i32) {
        let (count, others) =
            (self.counts[number].wrapping_add_signed(copies), !Bits::only(number));
        self.counts[number] = count;
        self.left = self.left & others | Bits::only_if(count > 0, number);
        self.repeated = self.repeated & others | Bits::only_if(count > 1, number);
    }

    /// How many values are less than `value`, whether any are left or not.
    #[inline(always)]
    fn rank(&self, value: i64) -> usize {
        match self.ranks.len() as i64 {
            0 => self.values.first(self.len).partition_point(|&other| other < value),
            len => self.ranks[(value - self.values[0]).clamp(0, len - 1) as usize].into(),
        }
    }

    /// The number of `value`, and how many of it are left. Without any, the number means nothing.
    #[inline(always)]
    fn find(&self, value: i64) -> (usize, u32) {
        let number = self.rank(value);
        (number, if self.values[number] == value { self.counts[number] } else { 0 })
    }

    /// `value`, if one is left.
    #[inline(always)]
    pub(super) fn only(&self, value: i64) -> Bits<WORDS> {
        let (number, count) = self.find(value);
        Bits::only_if(count > 0, number)
    }

    /// The values from `least` to `most` that are left.
    #[inline(always)]
    fn between(&self, least: i64, most: i64) -> Bits<WORDS> {
        Bits::below(self.rank(most + 1)) & !Bits::below(self.rank(least)) & self.left
    }

    /// Prepares `addends` for sums of up to `longest` numbers. That many must be left.
    #[inline(always)]
    pub(super) fn measure_reach(&mut self, longest: usize) {
        let (mut rising, mut falling, mut used) = (self.left, self.left, (0, 0));
        let is_plain = self.repeated.is_empty();
        for len in 0..longest {
            let (low, high) = (rising.least(), falling.greatest().unwrap_or(0));
            let (least, most) = self.reach[len];
            self.reach[len + 1] = (least + self.values[low], most + self.values[high]);
            used = (used.0 + 1, used.1 + 1);
            if is_plain || used.0 == self.counts[low] {
                (rising, used.0) = (rising ^ Bits::only(low), 0);
            }
            if is_plain || used.1 == self.counts[high] {
                (falling, used.1) = (falling ^ Bits::only(high), 0);
            }
        }
    }

    /// The values that may be one of `len` numbers that add up to `sum`. For more than two numbers
    /// it judges by size alone.
    #[inline(always)]
    pub(super) fn addends(&self, len: usize, sum: i64, work: &mut i64) -> Bits<WORDS> {
        let (least, most) = self.reach[len - 1];
        if len != 2 {
            return self.between(sum - most, sum - least);
        }
        let lower = self.between(sum - most, sum >> 1);
        *work -= 5 * lower.len() as i64;
        let mut found = Bits::NONE;
        for number in lower.members() {
            let (partner, count) = self.find(sum - self.values[number]);
            let fits = count > u32::from(partner == number);
            found = found | Bits::only_if(fits, number) | Bits::only_if(fits, partner);
        }
        found
    }
}
