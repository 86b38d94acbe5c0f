//! Mends one line at a time, for large and loose problems.
//!
//! It mends the main diagonals, then the rows while it leaves the diagonals alone, and then the
//! columns by exchanges within rows. So no stage spoils an earlier one. A wrong line trades cells
//! with one partner line, which takes the error over, until two errors meet and cancel.

use std::ops::Range;

use super::arrangement::Arrangement;
use super::subset::{Market, Offer};
use crate::Result;
use crate::memory::try_with_capacity;
use crate::search::model::Model;
use crate::search::problem::BLANK;
use crate::search::random::Rng;
use crate::search::task::Meter;

/// More offers than this only cost cache misses.
const MAX_OFFERS: usize = 96;

/// Finds a solution, or runs for ever. The model isn't pandiagonal, and has some free numbers.
pub(crate) async fn balance(model: &Model, mut rng: Rng) -> Result<Vec<i64>> {
    let mut meter = Meter::new();
    let arrangement = Arrangement::deal(model, &mut rng, &mut meter).await?;
    let mut balancer = Balancer { arrangement, rng, meter, market: Market::default() };
    let n = model.order();
    loop {
        if balancer.mend(2 * n..model.rules.lines).await?
            && balancer.mend(0..n).await?
            && balancer.mend(n..2 * n).await?
        {
            return Ok(balancer.arrangement.into_square());
        }
        // The earlier stages have left too little freedom, or the wrong parity. Shake them up.
        for _ in 0..n {
            let pair = [(); 2].map(|()| balancer.arrangement.random_free_slot(&mut balancer.rng));
            balancer.arrangement.exchange(pair);
        }
        balancer.meter.spend(50 * n).await;
    }
}

struct Balancer<'a> {
    arrangement: Arrangement<'a>,
    rng: Rng,
    meter: Meter,
    market: Market,
}

impl Balancer<'_> {
    /// Mends the lines of one stage, unless that stalls.
    async fn mend(&mut self, lines: Range<usize>) -> Result<bool> {
        let patience = 100 + 2 * self.arrangement.model.order();
        let (mut wrong, mut fewest, mut tries) = (try_with_capacity(lines.len())?, usize::MAX, 0);
        while tries < patience {
            wrong.clear();
            wrong.extend(lines.clone().filter(|&line| self.arrangement.errors[line] != 0));
            if wrong.is_empty() {
                return Ok(true);
            }
            (fewest, tries) =
                if wrong.len() < fewest { (wrong.len(), 0) } else { (fewest, tries + 1) };
            for _ in 0..wrong.len().div_ceil(8) {
                let line = wrong[self.rng.below(wrong.len())];
                if self.arrangement.errors[line] != 0 {
                    let partner = self.partner(line, &lines, &wrong);
                    self.trade(line, partner)?;
                }
                self.meter.spend(60).await;
            }
            self.meter.spend(2 * lines.len()).await;
        }
        Ok(false)
    }

    /// A parallel line, if possible one that errs the other way. `None` stands for the spare
    /// numbers, and for a diagonal also for all cells off the diagonals.
    fn partner(&mut self, line: usize, lines: &Range<usize>, wrong: &[usize]) -> Option<usize> {
        let (model, errors) = (self.arrangement.model, &self.arrangement.errors);
        let n = model.order();
        if line >= 2 * n || (line < n && self.arrangement.slots.len() > n * n && self.rng.coin()) {
            return None;
        }
        let mut draws = (0..2).map(|_| wrong[self.rng.below(wrong.len())]);
        let opposed = draws.find(|&other| errors[other].signum() == -errors[line].signum());
        opposed.or_else(|| {
            let offset = line - lines.start + 1 + self.rng.below(n - 1);
            Some(lines.start + offset % n)
        })
    }

    /// Mends `line` at the cost of `partner`, or failing that, lessens the errors of both.
    fn trade(&mut self, line: usize, partner: Option<usize>) -> Result<()> {
        self.market.offers.clear();
        match partner {
            Some(partner) => self.offer_from_line(line, partner),
            None => self.offer_from_slots(line),
        }
        let miss = if self.arrangement.slots.len() < 1 << 16 { 15 } else { 100 };
        self.meter.left -= miss * self.market.offers.len() as i64;

        let wanted = -self.arrangement.errors[line];
        let step = self.arrangement.model.numbers.step;
        if !self.market.choose_exactly(wanted, step, &mut self.meter)? {
            let surplus = partner.map_or(wanted, |partner| self.arrangement.errors[partner]);
            self.market.choose_near(wanted.clamp(surplus.min(0), surplus.max(0)), 0);
        }
        for offer in &self.market.chosen {
            self.arrangement.exchange(offer.slots);
            self.meter.left -= 20;
        }
        Ok(())
    }

    /// Offers to exchange two slots if that spoils no diagonal but `line`. An associative square
    /// has its diagonals right whatever happens.
    #[inline]
    fn offer(&mut self, line: usize, slots: [usize; 2], weight: i64) {
        let (model, rules) = (self.arrangement.model, self.arrangement.model.rules);
        let may_move = |slot: usize, line: usize| {
            // The second diagonal and the later stages leave the centre to the first diagonal.
            let is_held = |&other: &usize| other != line && other != rules.lines;
            model.grid.get(slot).is_none_or(|&given| {
                given == BLANK
                    && (model.is_associative()
                        || line == 2 * rules.order
                        || !rules.four_lines(slot)[2..].iter().any(is_held))
            })
        };
        if may_move(slots[0], line) && may_move(slots[1], rules.lines) {
            let gain =
                weight * (self.arrangement.slots[slots[1]] - self.arrangement.slots[slots[0]]);
            self.market.offers.extend((gain != 0).then_some(Offer { slots, gain }));
        }
    }

    fn offer_from_line(&mut self, line: usize, partner: usize) {
        let (model, rules) = (self.arrangement.model, self.arrangement.model.rules);
        let n = rules.order;
        let is_row = line < n;
        let associative = model.is_associative();
        let is_opposite = associative && line % n + partner % n == n - 1;
        let is_middle = associative && 2 * (partner % n) == n - 1;
        // Where an exchange drags another one of the same two lines along, only half are offered.
        let len = if is_middle || (is_opposite && !is_row) { n / 2 } else { n };
        let weight = if is_opposite && !is_row { 2 } else { 1 };
        let shift = if is_row { self.rng.below(len) } else { 0 };
        let start = self.rng.below(len);
        for index in (start..len).chain(0..start) {
            let facing = if is_opposite && is_row { n - 1 - index } else { (index + shift) % len };
            self.offer(line, [rules.cell(line, index), rules.cell(partner, facing)], weight);
            self.meter.left -= 12;
            if self.market.offers.len() == MAX_OFFERS {
                break;
            }
        }
    }

    fn offer_from_slots(&mut self, line: usize) {
        let (model, rules) = (self.arrangement.model, self.arrangement.model.rules);
        let (n, end) = (rules.order, self.arrangement.slots.len());
        let mut others = if line < n { n * n..end } else { 0..end };
        if model.is_associative() {
            // One of each opposite pair, so that the offers stay independent.
            let middle = others.start.midpoint(others.end);
            others = if self.rng.coin() { others.start..middle } else { middle..others.end };
        }
        let (start, other_start) = (self.rng.below(n), self.rng.below(others.len()));
        for index in 0..n.min(others.len()) {
            let other = others.start + (other_start + index) % others.len();
            self.offer(line, [rules.cell(line, (start + index) % n), other], 1);
            self.meter.left -= 15;
            if self.market.offers.len() == MAX_OFFERS {
                break;
            }
        }
    }
}
