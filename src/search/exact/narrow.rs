//! The board for up to 64 blanks and 64 values, where every set is one word.
//!
//! At each node it works out which values each line can still take, and from that which values each
//! blank can. It then branches on the blank with the fewest.

use fastrand::Rng;

use super::algebra::{self, Step};
use super::tree::{Board, Move, Node};
use crate::search::bits::{below, members};
use crate::search::model::Model;
use crate::search::problem::BLANK;
use crate::search::task::Meter;

/// Stands in for a diagonal that is free.
const NO_LINE: usize = 63;
/// The widest spread of values for which ranks come from a table.
const MAX_SPREAD: i64 = 4096;

pub(super) struct Choices {
    blank: u32,
    numbers: u64,
}

/// Blanks, lines with blanks, and values are each numbered from 0, and a `u64` is a set of them.
pub(super) struct NarrowBoard {
    grid: Vec<i64>,
    /// For each blank, its cell.
    cells: Vec<usize>,
    lines_of: [[u8; 4]; 64],
    blanks_of: [u64; 64],
    lines: usize,
    longest_line: usize,
    values: Vec<i64>,
    /// For each integer from the least value to one past the greatest, how many values are less.
    ranks: Vec<u8>,
    ascending: Vec<(usize, usize)>,
    associative: bool,
    has_pool: bool,
    rng: Option<Rng>,
    /// The order of the blanks, if algebra sets it. `None` if algebra shows that nothing fits.
    plan: Option<Vec<Step>>,

    open: u64,
    stock: u64,
    /// The values of which two or more are left.
    repeated: u64,
    counts: [u32; 64],
    needs: [i64; 64],
    /// The lines of the last move.
    touched: u64,
    /// For each open blank the values that it can take, and for each other one the value it has.
    domains: [u64; 64],
    /// For each line, the values that it can take.
    allowed: [u64; 64],
    /// The least and the greatest sum of so many numbers from the stock.
    reach: [(i64, i64); 65],
}

impl NarrowBoard {
    pub(super) fn suits(model: &Model) -> bool {
        let open_lines = model.gaps[..model.lines.count].iter().filter(|&&gaps| gaps > 0).count();
        model.blanks <= 64 && model.stock.values.len() <= 64 && open_lines <= NO_LINE
    }

    pub(super) fn new(
        model: &Model,
        grid: Vec<i64>,
        ascending: &[(usize, usize)],
        rng: Option<Rng>,
    ) -> Self {
        let cells: Vec<_> = (0..grid.len()).filter(|&cell| grid[cell] == BLANK).collect();
        let lines: Vec<_> = (0..model.lines.count).filter(|&line| model.gaps[line] > 0).collect();
        let blank_at = |cell| cells.partition_point(|&other| other < cell);
        let values = model.stock.values.clone();
        let ranks = match values[..] {
            [first, .., last] if last - first < MAX_SPREAD => {
                (first..=last + 1).map(|value| model.stock.rank(value) as u8).collect()
            }
            _ => Vec::new(),
        };
        let mut board = Self {
            grid,
            lines_of: [[0; 4]; 64],
            blanks_of: [0; 64],
            lines: lines.len(),
            longest_line: lines.iter().map(|&line| model.gaps[line] as usize).max().unwrap_or(0),
            ranks,
            ascending: ascending
                .iter()
                .map(|&(low, high)| (blank_at(low), blank_at(high)))
                .collect(),
            associative: model.pair_sum.is_some(),
            has_pool: model.has_pool,
            rng,
            plan: Some(Vec::new()),
            open: below(cells.len()),
            stock: 0,
            repeated: 0,
            counts: [0; 64],
            needs: [0; 64],
            touched: 0,
            domains: [0; 64],
            allowed: [!0; 64],
            reach: [(0, 0); 65],
            values,
            cells,
        };
        for (blank, &cell) in board.cells.iter().enumerate() {
            board.lines_of[blank] = model.lines.through(cell).map(|line| {
                let index = lines.binary_search(&line).unwrap_or(NO_LINE);
                board.blanks_of[index] |= 1 << blank;
                board.needs[index] = model.needs[line];
                index as u8
            });
        }
        for (number, &count) in model.stock.counts.iter().enumerate() {
            board.set_count(number, count);
        }
        board
    }

    pub(super) async fn follow_plan(&mut self, model: &Model, meter: &mut Meter) {
        let blanks = self.cells.len();
        let mut equations: Vec<_> =
            self.blanks_of.into_iter().zip(self.needs).take(self.lines).collect();
        if let Some(sum) = model.pair_sum {
            equations.extend((0..blanks / 2).map(|at| (1 << at | 1 << (blanks - 1 - at), sum)));
        }
        self.plan = algebra::plan(blanks, &equations, meter).await;
    }

    #[inline(always)]
    fn set_count(&mut self, number: usize, count: u32) {
        self.counts[number] = count;
        self.stock = self.stock & !(1 << number) | u64::from(count > 0) << number;
        self.repeated = self.repeated & !(1 << number) | u64::from(count > 1) << number;
    }

    /// Fills a blank if `sign` is 1, and empties it if `sign` is -1.
    #[inline(always)]
    fn change(&mut self, blank: usize, number: usize, sign: i32) {
        let (blank, number) = (blank % 64, number % 64);
        self.open ^= 1 << blank;
        self.domains[blank] = 1 << number;
        self.set_count(number, self.counts[number].wrapping_add_signed(-sign));
        let value = i64::from(sign) * self.values[number];
        for line in self.lines_of[blank] {
            self.needs[usize::from(line) % 64] -= value;
            self.touched |= 1 << line;
        }
    }

    #[inline(always)]
    fn change_with_opposite(&mut self, step: Move, sign: i32) {
        let (blank, number) = (step.place as usize, step.number as usize);
        self.change(blank, number, sign);
        if self.associative {
            self.change(self.cells.len() - 1 - blank, self.values.len() - 1 - number, sign);
        }
    }

    /// The values that are less than `value`, whether in stock or not.
    #[inline(always)]
    fn less_than(&self, value: i64) -> u64 {
        below(match self.ranks.len() as i64 {
            0 => self.values.partition_point(|&other| other < value),
            len => self.ranks[(value - self.values[0]).clamp(0, len - 1) as usize].into(),
        })
    }

    #[inline(always)]
    fn between(&self, least: i64, most: i64) -> u64 {
        self.less_than(most + 1) & !self.less_than(least) & self.stock
    }

    /// The values in stock that make `sum` with another number in stock.
    #[inline(always)]
    fn pairs(&self, sum: i64, work: &mut i64) -> u64 {
        let lower = self.between(sum - self.reach[1].1, sum >> 1);
        *work -= 3 * i64::from(lower.count_ones());
        members(lower).fold(0, |found, number| {
            let other = sum - self.values[number];
            let partner = self.between(other, other) & (self.repeated | !(1 << number));
            found | partner | u64::from(partner != 0) << number
        })
    }

    #[inline(always)]
    fn measure_reach(&mut self) {
        let (mut rising, mut falling, mut used) = (self.stock, self.stock, (0, 0));
        for len in 0..self.longest_line.min(self.open.count_ones() as usize) {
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

    /// The cheap look: whether the last move broke a line, or left one with a single blank.
    #[inline(always)]
    fn glance(&mut self) -> Option<Node<Choices>> {
        let mut forced = None;
        for line in members(std::mem::take(&mut self.touched) & below(NO_LINE)) {
            let (blanks, need) = (self.blanks_of[line] & self.open, self.needs[line]);
            if blanks == 0 && need != 0 {
                return Some(Node::Dead);
            }
            if blanks.is_power_of_two() {
                let numbers = self.between(need, need);
                if numbers == 0 {
                    return Some(Node::Dead);
                }
                forced = Some(Node::Branch(Choices { blank: blanks.trailing_zeros(), numbers }, 1));
            }
        }
        forced
    }

    /// Works out the domains. Fails if a line or an ascending pair has no way left.
    #[inline(always)]
    fn narrow_domains(&mut self, work: &mut i64) -> Option<()> {
        self.measure_reach();
        for line in 0..self.lines {
            let need = self.needs[line];
            self.allowed[line] = match (self.blanks_of[line] & self.open).count_ones() as usize {
                0 => continue,
                2 => self.pairs(need, work),
                gaps => self.between(need - self.reach[gaps - 1].1, need - self.reach[gaps - 1].0),
            };
            if self.allowed[line] == 0 {
                return None;
            }
        }
        for blank in members(self.open) {
            let lines = self.lines_of[blank].iter();
            self.domains[blank] =
                lines.fold(!0, |set, &at| set & self.allowed[usize::from(at) % 64]);
        }
        for &(low, high) in &self.ascending {
            let (lows, highs) = (self.domains[low], self.domains[high]);
            let (lows, highs) = (
                lows & below(highs.checked_ilog2()? as usize),
                highs & !(lows ^ lows.checked_sub(1)?),
            );
            if lows == 0 {
                return None;
            }
            (self.domains[low], self.domains[high]) = (lows, highs);
        }
        Some(())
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
        let step = plan.iter().find(|step| self.open >> step.blank & 1 == 1);
        if let Some(Step { blank, formula: Some(formula) }) = step {
            *work -= 20;
            let value =
                formula.evaluate(|at| self.values[self.domains[at].trailing_zeros() as usize]);
            let numbers = self.between(value, value);
            return Node::Branch(Choices { blank: *blank as u32, numbers }, numbers.count_ones());
        }
        let planned = step.map(|step| step.blank);
        *work -= 6 * self.lines as i64 + 3 * i64::from(self.open.count_ones());
        if self.narrow_domains(work).is_none() {
            return Node::Dead;
        }
        if self.open == 0 {
            return Node::Solved;
        }
        let (mut best, mut once, mut twice) = (u32::MAX, 0, 0);
        for blank in members(self.open) {
            let domain = self.domains[blank];
            (once, twice) = (once | domain, twice | once & domain);
            let lines = self.lines_of[blank].map(|line| usize::from(line) % 64);
            let gaps = |line: usize| (self.blanks_of[line] & self.open).count_ones();
            let crowd = gaps(lines[0]).min(gaps(lines[1])) * 4
                + u32::from(lines[2] == NO_LINE)
                + u32::from(lines[3] == NO_LINE);
            best = best.min(domain.count_ones() << 20 | crowd << 6 | blank as u32);
        }
        let (mut blank, mut numbers) = (best as usize % 64, self.domains[best as usize % 64]);
        if numbers == 0 || (!self.has_pool && once != self.stock) {
            return Node::Dead;
        }
        // Without a pool every value must go somewhere, and some may have only one place left.
        if !self.has_pool && once != twice {
            numbers = 1 << (once ^ twice).trailing_zeros();
            blank = members(self.open).find(|&at| self.domains[at] & numbers != 0).unwrap_or(blank);
        }
        if let Some(planned) = planned.filter(|_| !numbers.is_power_of_two()) {
            (blank, numbers) = (planned, self.domains[planned]);
        }
        Node::Branch(Choices { blank: blank as u32, numbers }, numbers.count_ones())
    }

    #[inline(always)]
    fn take(&mut self, choices: &mut Choices, work: &mut i64) -> Option<Move> {
        *work -= 30;
        let skipped = self.rng.as_mut().map_or(0, |rng| rng.u32(..choices.numbers.count_ones()));
        let number = members(choices.numbers).nth(skipped as usize)?;
        choices.numbers ^= 1 << number;
        Some(Move { place: choices.blank, number: number as u32 })
    }

    #[inline(always)]
    fn play(&mut self, step: Move) {
        self.change_with_opposite(step, 1);
    }

    #[inline(always)]
    fn undo(&mut self, step: Move) {
        self.change_with_opposite(step, -1);
        self.touched = 0;
    }

    fn square(&mut self) -> &[i64] {
        for (&cell, domain) in self.cells.iter().zip(self.domains) {
            self.grid[cell] = self.values[domain.trailing_zeros() as usize];
        }
        &self.grid
    }
}
