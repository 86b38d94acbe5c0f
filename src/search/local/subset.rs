//! Picks exchanges whose effects add up to a given amount.

use crate::Result;
use crate::memory::try_reserve;
use crate::search::bits::members;
use crate::search::task::Meter;

/// Each half of the exact search covers at most this many exchanges.
const MAX_HALF: usize = 12;

/// An exchange of two slots, and what it adds to the line that is being mended.
#[derive(Clone, Copy)]
pub(super) struct Offer {
    pub(super) slots: [usize; 2],
    pub(super) gain: i64,
}

/// The offers to choose from, and room to work in.
#[derive(Default)]
pub(super) struct Market {
    pub(super) offers: Vec<Offer>,
    pub(super) chosen: Vec<Offer>,
    sums: [Vec<i64>; 2],
    /// Indexes into the first half's sums, by their hash. Stale and lost entries do no harm.
    table: Vec<u16>,
}

impl Market {
    /// Chooses offers that gain exactly `wanted`, if it can find some. All gains are multiples of
    /// `step`. The large offers get near greedily, and the small ones meet in the middle.
    pub(super) fn choose_exactly(
        &mut self,
        wanted: i64,
        step: i64,
        meter: &mut Meter,
    ) -> Result<bool> {
        self.offers.sort_unstable_by_key(|offer| (offer.gain.abs(), offer.slots[0]));
        // Take as many small offers as it needs for their subsets to cover their range well.
        let mut range = 0;
        let enough = self.offers.iter().take(2 * MAX_HALF).enumerate().position(|(at, offer)| {
            range += offer.gain.abs();
            at >= 7 && step.saturating_mul(1 << at) >= range
        });
        let small = enough.map_or(self.offers.len().min(2 * MAX_HALF), |at| at + 1);
        let middle = self.offers[..small].iter().map(|offer| offer.gain).sum::<i64>() / 2;
        let rest = wanted - self.choose_near(wanted - middle, small);
        meter.left -= 100 + 40 * self.offers.len() as i64;
        if (rest - middle).abs() > range / 2 + 1 {
            return Ok(false);
        }

        let halves = self.offers[..small].split_at(small / 2);
        for (sums, half) in self.sums.iter_mut().zip([halves.0, halves.1]) {
            sums.clear();
            try_reserve(sums, 1 << half.len())?;
            sums.push(0);
            for offer in half {
                let len = sums.len();
                sums.extend_from_within(..);
                sums[len..].iter_mut().for_each(|sum| *sum += offer.gain);
            }
        }
        let [first, second] = &self.sums;
        meter.left -= 3 * (first.len() + second.len()) as i64;
        let bits = small / 2 + 2;
        let hash =
            |sum: i64| ((sum as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - bits)) as usize;
        let more = (1usize << bits).saturating_sub(self.table.len());
        try_reserve(&mut self.table, more)?;
        self.table.resize(self.table.len() + more, 0);
        for (subset, &sum) in first.iter().enumerate() {
            self.table[hash(sum)] = subset as u16;
        }
        let hit = second.iter().enumerate().find_map(|(upper, &sum)| {
            let lower = usize::from(self.table[hash(rest - sum)]) & (first.len() - 1);
            (first[lower] + sum == rest).then_some(upper << (small / 2) | lower)
        });
        self.chosen.extend(members(hit.unwrap_or(0) as u64).map(|at| self.offers[at]));
        Ok(hit.is_some())
    }

    /// Chooses greedily from all but the `skipped` first offers, and tells what they gain.
    pub(super) fn choose_near(&mut self, wanted: i64, skipped: usize) -> i64 {
        let mut rest = wanted;
        self.chosen.clear();
        for &offer in self.offers[skipped..].iter().rev() {
            if (rest - offer.gain).abs() < rest.abs() {
                rest -= offer.gain;
                self.chosen.push(offer);
            }
        }
        wanted - rest
    }
}
