//! One line to be made to add up, in terms of a grid's slots.

use std::ops::RangeInclusive;

use super::deal::MAX_SUMS;

/// A slot's part in a line.
#[derive(Clone, Copy)]
pub(super) struct Term {
    pub(super) slot: u16,
    /// How many slots, from this one on, its number may come from.
    pub(super) choices: u16,
    /// 1 or −1.
    pub(super) sign: i8,
    /// Whether it is dealt either way up.
    pub(super) flips: bool,
}

impl Term {
    #[inline]
    pub(super) fn ways(self) -> usize {
        usize::from(self.choices) << u8::from(self.flips)
    }

    #[inline]
    pub(super) fn bag(self, grid: &[i64]) -> &[i64] {
        &grid[self.slot.into()..self.bag_end().into()]
    }

    fn bag_end(self) -> u16 {
        self.slot + self.choices
    }
}

/// A line's terms, which must add up to `target`.
pub(super) struct Stage {
    pub(super) target: i64,
    /// Those that have no choice, because they are settled or take what the others leave.
    pub(super) settled: Vec<Term>,
    /// Those that are dealt at random, in this order.
    pub(super) dealt: Vec<Term>,
    /// Those that meet in the middle. No two share a bag, and only a side's first may flip.
    pub(super) sides: [Vec<Term>; 2],
    /// Both sides together never add up to anything outside this.
    pub(super) reach: RangeInclusive<i64>,
}

impl Stage {
    /// The `terms` are in ascending slots, and a slot holds one of `values`.
    pub(super) fn new(terms: &[Term], target: i64, values: &RangeInclusive<i64>) -> Self {
        // Longer lines have more sums to tell apart.
        let most = MAX_SUMS.min(8 * terms.len());
        let (mut settled, mut dealt, mut sides) =
            (Vec::new(), Vec::new(), [Vec::new(), Vec::new()]);
        let (mut sums, mut reach) = ([1, 1], 0..=0);
        for (at, &term) in terms.iter().enumerate() {
            let is_rival = |later: &Term| later.bag_end() == term.bag_end();
            let side = usize::from(sums[1] <= sums[0]);
            let has_room = side == 1 && sums[1] == 1 || sums[side] * term.ways() <= most;
            let may_join = !term.flips || sums[side] == 1;
            if term.ways() == 1 {
                settled.push(term);
            } else if terms[at + 1..].iter().any(is_rival) || !has_room || !may_join {
                dealt.push(term);
            } else {
                sides[side].push(term);
                sums[side] *= term.ways();
                let ends = [values.start(), values.end()].map(|end| i64::from(term.sign) * end);
                reach = reach.start() + ends[0].min(ends[1])..=reach.end() + ends[0].max(ends[1]);
            }
        }
        Self { target, settled, dealt, sides, reach }
    }

    /// How many choices the two sides have between them.
    pub(super) fn pairs(&self) -> usize {
        self.sides.iter().flatten().map(|term| term.ways()).product()
    }
}
