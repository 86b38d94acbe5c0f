//! The board for up to 64 blanks and 64 values, where every set is one word.
//!
//! At each node it works out which values each line can still take, and from that which values each
//! blank can. It then branches on a blank that has few values, and whose lines are nearly full.

use super::algebra::{self, Step};
use super::bit_multiset::BitMultiset;
use super::tree::{Board, Move, Node, scattered};
use crate::search::bits::{below, members};
use crate::search::model::Model;
use crate::search::problem::BLANK;
use crate::search::random::Rng;
use crate::search::task::Meter;

/// Stands in for a diagonal that is free.
const NO_LINE: usize = 63;

/// By its number of values, how much a blank is avoided: ten times the logarithm, and far less if
/// it has no choice. By its number of blanks, how much a line makes up for that. Found by trial.
const PENALTY_AND_URGENCY: [(u32, u32); 65] = {
    let mut table = [(200, 0); 65];
    table[1] = (400, 47);
    let mut len = 2;
    while len <= 64 {
        table[len] = (600 + (len as u64).pow(10).ilog2(), 200 / (len * len) as u32);
        len += 1;
    }
    table
};

pub(super) struct Choices {
    blank: usize,
    numbers: u64,
}

#[inline(always)]
fn branch(blank: usize, numbers: u64) -> Node<Choices> {
    if numbers == 0 {
        Node::Dead
    } else {
        Node::Branch(Choices { blank, numbers }, numbers.count_ones())
    }
}

/// Blanks, and lines with blanks, are each numbered from 0, and a `u64` is a set of them.
pub(super) struct NarrowBoard {
    grid: Vec<i64>,
    /// For each blank, its cell.
    cells: Vec<usize>,
    lines_of: [[u8; 4]; 64],
    blanks_of: [u64; 64],
    lines: usize,
    longest_line: usize,
    ascending: Vec<(usize, usize)>,
    pair_sum: Option<i64>,
    has_pool: bool,
    rng: Option<Rng>,
    /// The order of the blanks, if algebra sets it. `None` if algebra shows that nothing fits.
    plan: Option<Vec<Step>>,

    unused: BitMultiset,
    open: u64,
    needs: [i64; 64],
    /// The lines of the last move.
    touched: u64,
    /// For each open blank the values that it can take, and for each other one the value it has.
    domains: [u64; 64],
    /// For each line, the values that it can take, and its urgency.
    outlook: [(u64, u32); 64],
}

impl NarrowBoard {
    pub(super) fn suits(model: &Model) -> bool {
        let open_lines = model.gaps[..model.lines.count].iter().filter(|&&gaps| gaps > 0).count();
        model.blanks <= 64 && model.unused.values.len() <= 64 && open_lines <= NO_LINE
    }

    pub(super) fn new(
        model: &Model,
        grid: Vec<i64>,
        ascending: &[(usize, usize)],
        rng: Option<Rng>,
    ) -> Self {
        let cells: Vec<_> = (0..grid.len()).filter(|&cell| grid[cell] == BLANK).collect();
        let lines: Vec<_> = (0..model.lines.count).filter(|&line| model.gaps[line] > 0).collect();
        let (mut lines_of, mut blanks_of, mut needs) = ([[0; 4]; 64], [0; 64], [0; 64]);
        for (blank, &cell) in cells.iter().enumerate() {
            lines_of[blank] = model.lines.through(cell).map(|line| {
                let index = lines.binary_search(&line).unwrap_or(NO_LINE);
                blanks_of[index] |= 1 << blank;
                needs[index] = model.needs[line];
                index as u8
            });
        }
        let blank_at = |cell| cells.partition_point(|&other| other < cell);
        Self {
            grid,
            lines_of,
            blanks_of,
            lines: lines.len(),
            longest_line: lines.iter().map(|&line| model.gaps[line] as usize).max().unwrap_or(0),
            ascending: ascending
                .iter()
                .map(|&(low, high)| (blank_at(low), blank_at(high)))
                .collect(),
            pair_sum: model.pair_sum,
            has_pool: model.has_pool,
            rng,
            plan: Some(Vec::new()),
            unused: BitMultiset::new(&model.unused),
            open: below(cells.len()),
            needs,
            touched: 0,
            domains: [0; 64],
            outlook: [(!0, 0); 64],
            cells,
        }
    }

    /// Lets algebra set the order of the blanks.
    pub(super) async fn follow_plan(&mut self, meter: &mut Meter) {
        let blanks = self.cells.len();
        let mut equations: Vec<_> =
            self.blanks_of.into_iter().zip(self.needs).take(self.lines).collect();
        if let Some(sum) = self.pair_sum {
            equations.extend((0..blanks / 2).map(|at| (1 << at | 1 << (blanks - 1 - at), sum)));
        }
        self.plan = algebra::plan(blanks, &equations, meter).await;
    }

    /// Fills a blank if `sign` is 1, and empties it if `sign` is -1.
    #[inline(always)]
    fn change_blank(&mut self, blank: usize, number: usize, sign: i32) {
        self.open ^= 1 << blank;
        self.domains[blank] = 1 << number;
        self.unused.add(number, -sign);
        let value = i64::from(sign) * self.unused.values[number];
        for line in self.lines_of[blank] {
            self.needs[usize::from(line) % 64] -= value;
            self.touched |= 1 << line;
        }
    }

    #[inline(always)]
    fn value_in(&self, blank: usize) -> i64 {
        self.unused.values[self.domains[blank].trailing_zeros() as usize]
    }

    /// The cheap look: whether the last move broke a line, or left one with a single blank.
    #[inline(always)]
    fn glance(&mut self) -> Option<Node<Choices>> {
        let mut forced = None;
        for line in members(std::mem::take(&mut self.touched) & below(NO_LINE)) {
            let (blanks, need) = (self.blanks_of[line] & self.open, self.needs[line]);
            if blanks.is_power_of_two() {
                forced =
                    Some(branch(blanks.trailing_zeros() as usize, self.unused.between(need, need)));
            }
            if (blanks == 0 && need != 0) || matches!(forced, Some(Node::Dead)) {
                return Some(Node::Dead);
            }
        }
        forced
    }

    /// Works out the domains. Fails if a line or an ascending pair has no way left.
    #[inline(always)]
    fn narrow_domains(&mut self, work: &mut i64) -> Option<()> {
        *work -= 10 * self.lines as i64 + 5 * i64::from(self.open.count_ones());
        self.unused.measure_reach(self.longest_line.min(self.open.count_ones() as usize));
        for line in 0..self.lines {
            let gaps = (self.blanks_of[line] & self.open).count_ones() as usize;
            if gaps > 0 {
                let allowed = self.unused.addends(gaps, self.needs[line], work);
                self.outlook[line] =
                    ((allowed != 0).then_some(allowed)?, PENALTY_AND_URGENCY[gaps].1);
            }
        }
        for blank in members(self.open) {
            self.domains[blank] = self.outlook_of(blank).iter().fold(!0, |set, line| set & line.0);
        }
        for &(low, high) in &self.ascending {
            let (lows, highs) = (self.domains[low], self.domains[high]);
            self.domains[low] =
                Some(lows & below(highs.checked_ilog2()? as usize)).filter(|&set| set != 0)?;
            self.domains[high] = highs & !below(lows.trailing_zeros() as usize + 1);
        }
        Some(())
    }

    #[inline(always)]
    fn outlook_of(&self, blank: usize) -> [(u64, u32); 4] {
        self.lines_of[blank].map(|line| self.outlook[usize::from(line) % 64])
    }

    /// Picks the blank to branch on. One that has no choice goes before the `planned` one.
    #[inline(always)]
    fn choose(&self, planned: Option<usize>) -> Node<Choices> {
        let (mut best, mut once, mut twice) = (u32::MAX, 0, 0);
        for blank in members(self.open) {
            let domain = self.domains[blank];
            (once, twice) = (once | domain, twice | once & domain);
            let urgency: u32 = self.outlook_of(blank).iter().map(|line| line.1).sum();
            let penalty = PENALTY_AND_URGENCY[domain.count_ones() as usize].0;
            best = best.min((penalty - urgency) << 6 | blank as u32);
        }
        let best = best as usize % 64;
        // Without a pool every value must go somewhere, and some may have only one place left.
        if self.domains[best] == 0 || (!self.has_pool && once != self.unused.left) {
            return Node::Dead;
        }
        if !self.has_pool && once != twice {
            let number = 1 << (once ^ twice).trailing_zeros();
            let place = members(self.open).find(|&blank| self.domains[blank] & number != 0);
            return branch(place.unwrap_or(best), number);
        }
        let blank = planned.filter(|_| !self.domains[best].is_power_of_two()).unwrap_or(best);
        branch(blank, self.domains[blank])
    }
}

impl Board for NarrowBoard {
    type Choices = Choices;

    #[inline(always)]
    fn examine(&mut self, work: &mut i64) -> Node<Choices> {
        if let Some(node) = self.glance() {
            return node;
        }
        let Some(plan) = &self.plan else { return Node::Dead };
        let planned = match plan.iter().find(|step| self.open >> step.blank & 1 == 1) {
            Some(Step { blank, formula: Some(formula) }) => {
                *work -= 40;
                let value = formula.evaluate(|at| self.value_in(at));
                return branch(*blank, self.unused.between(value, value));
            }
            step => step.map(|step| step.blank),
        };
        match self.narrow_domains(work) {
            None => Node::Dead,
            Some(()) if self.open == 0 => Node::Solved,
            Some(()) => self.choose(planned),
        }
    }

    #[inline(always)]
    fn take(&mut self, choices: &mut Choices, work: &mut i64) -> Option<Move> {
        *work -= 50;
        let number = match &mut self.rng {
            Some(rng) => {
                members(choices.numbers).nth(rng.below(choices.numbers.count_ones() as usize))?
            }
            None => {
                let start = scattered(self.unused.left, self.unused.values.len() as u32);
                (choices.numbers.rotate_right(start).trailing_zeros() + start) as usize % 64
            }
        };
        choices.numbers ^= 1 << number;
        Some(Move { blank: choices.blank as u32, number: number as u32 })
    }

    #[inline(always)]
    fn change(&mut self, step: Move, sign: i32) {
        let (blank, number) = (step.blank as usize % 64, step.number as usize % 64);
        self.change_blank(blank, number, sign);
        if self.pair_sum.is_some() {
            self.change_blank(
                self.cells.len() - 1 - blank,
                self.unused.values.len() - 1 - number,
                sign,
            );
        }
        if sign < 0 {
            self.touched = 0;
        }
    }

    fn square(&mut self) -> &[i64] {
        for blank in 0..self.cells.len() {
            self.grid[self.cells[blank]] = self.value_in(blank);
        }
        &self.grid
    }
}
