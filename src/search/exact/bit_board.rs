//! The board for a few hundred blanks and values at most, where every set is a few words.
//!
//! At each node it works out which values each line can still take, and from that which values each
//! blank can. It then branches on a blank that has few values, and whose lines are nearly full.

use super::algebra::{Plan, Step};
use super::bit_multiset::{BitMultiset, LONGEST_LINE};
use super::tree::{Board, Move, Node, Tree, scattered};
use super::walk::Walk;
use crate::Result;
use crate::search::bits::{Bits, PerBit, below, members};
use crate::search::model::Model;
use crate::search::random::Rng;

/// Stands in for a diagonal that is free.
const NO_LINE: usize = 63;

/// By its number of values, how much a blank is avoided: ten times the logarithm, and far less if
/// it has no choice. By its number of blanks, how much a line makes up for that. Found by trial.
const PENALTY_AND_URGENCY: [(u32, u32); 257] = {
    let mut table = [(200, 0); 257];
    table[1] = (400, 47);
    let mut len = 2;
    while len < table.len() {
        table[len] = (600 + (len as u128).pow(10).ilog2(), 200 / (len * len) as u32);
        len += 1;
    }
    table
};

pub(super) struct Choices<const WORDS: usize> {
    blank: usize,
    numbers: Bits<WORDS>,
}

#[inline(always)]
fn branch<const WORDS: usize>(blank: usize, numbers: Bits<WORDS>) -> Node<Choices<WORDS>> {
    match numbers.len() {
        0 => Node::Dead,
        len => Node::Branch(Choices { blank, numbers }, len as u32),
    }
}

#[inline(never)]
fn open_lines(model: &Model) -> Vec<usize> {
    (0..model.rules.lines).filter(|&line| model.ledger.gaps[line] > 0).collect()
}

/// Where the lines through a blank's `cell` are among the `open` ones.
#[inline(never)]
fn open_lines_through(model: &Model, open: &[usize], cell: usize) -> [u8; 4] {
    model.rules.four_lines(cell).map(|line| open.binary_search(&line).unwrap_or(NO_LINE) as u8)
}

/// Blanks, values and lines with blanks are each numbered from 0. A set of lines is one word, and
/// the other sets have `WORDS`.
pub(super) struct BitBoard<const WORDS: usize> {
    grid: Vec<i64>,
    /// For each blank, its cell.
    cells: Vec<usize>,
    lines_of: PerBit<[u8; 4], WORDS>,
    blanks_of: PerBit<Bits<WORDS>, 1>,
    lines: usize,
    longest_line: usize,
    ascending: Vec<(usize, usize)>,
    is_associative: bool,
    has_pool: bool,
    rng: Option<Rng>,
    plan: Plan,

    unused: BitMultiset<WORDS>,
    open: Bits<WORDS>,
    needs: PerBit<i64, 1>,
    /// The lines of the last move.
    touched: u64,
    /// For each blank that is filled, its value.
    filled: PerBit<i64, WORDS>,
    /// For each open blank the values that it can take, and for each other one the value it has.
    domains: PerBit<Bits<WORDS>, WORDS>,
    /// For each line, the values that it can take, and its urgency.
    outlook: PerBit<(Bits<WORDS>, u32), 1>,
}

impl<const WORDS: usize> BitBoard<WORDS> {
    #[inline(never)]
    pub(super) fn suits(model: &Model) -> bool {
        let gaps = || model.ledger.gaps.iter();
        model.blanks <= Bits::<WORDS>::END
            && model.unused.values.len() <= Bits::<WORDS>::END
            && gaps().filter(|&&gaps| gaps > 0).count() <= NO_LINE
            && gaps().all(|&gaps| gaps as usize <= LONGEST_LINE)
    }

    /// Out of line, and boxed at once, because each move of a board is much code.
    #[inline(never)]
    pub(super) fn walk(
        model: &Model,
        grid: Vec<i64>,
        ascending: &[(usize, usize)],
        rng: Option<Rng>,
        plan: Plan,
    ) -> Result<Box<dyn Walk>> {
        let cells = model.blank_cells()?;
        let lines = open_lines(model);
        let (mut lines_of, mut needs) = (PerBit::filled([0; 4]), PerBit::filled(0));
        let mut blanks_of = PerBit::filled(Bits::NONE);
        for (blank, &cell) in cells.iter().enumerate() {
            lines_of[blank] = open_lines_through(model, &lines, cell);
            for line in lines_of[blank].map(usize::from) {
                blanks_of[line] = blanks_of[line] | Bits::only(blank);
            }
        }
        lines.iter().enumerate().for_each(|(at, &line)| needs[at] = model.ledger.needs[line]);
        let mut outlook = PerBit::filled((Bits::NONE, 0));
        outlook[NO_LINE].0 = Bits::ALL;
        let blank_at = |cell| cells.partition_point(|&other| other < cell);
        Tree::boxed(Self {
            grid,
            lines_of,
            blanks_of,
            lines: lines.len(),
            longest_line: lines
                .iter()
                .map(|&line| model.ledger.gaps[line] as usize)
                .max()
                .unwrap_or(0),
            ascending: ascending
                .iter()
                .map(|&(low, high)| (blank_at(low), blank_at(high)))
                .collect(),
            is_associative: model.is_associative(),
            has_pool: model.has_pool,
            rng,
            plan,
            unused: BitMultiset::new(&model.unused)?,
            open: Bits::below(cells.len()),
            needs,
            touched: 0,
            filled: PerBit::filled(0),
            domains: PerBit::filled(Bits::NONE),
            outlook,
            cells,
        })
    }

    /// Fills a blank if `sign` is 1, and empties it if `sign` is -1.
    #[inline(always)]
    fn change_blank(&mut self, blank: usize, number: usize, sign: i32) {
        self.open = self.open ^ Bits::only(blank);
        self.domains[blank] = Bits::only(number);
        self.filled[blank] = self.unused.values[number];
        self.unused.add(number, -sign);
        let value = i64::from(sign) * self.unused.values[number];
        for line in self.lines_of[blank] {
            self.needs[line.into()] -= value;
            self.touched |= 1 << line;
        }
    }

    /// The cheap look: whether the last move broke a line, or left one with a single blank.
    #[inline(always)]
    fn glance(&mut self) -> Option<Node<Choices<WORDS>>> {
        let mut forced = None;
        for line in members(std::mem::take(&mut self.touched) & below(NO_LINE)) {
            let (blanks, need) = (self.blanks_of[line] & self.open, self.needs[line]);
            if blanks.len() == 1 {
                forced = Some(branch(blanks.least(), self.unused.only(need)));
            }
            if (blanks.is_empty() && need != 0) || matches!(forced, Some(Node::Dead)) {
                return Some(Node::Dead);
            }
        }
        forced
    }

    /// Works out the domains. Fails if a line or an ascending pair has no way left.
    #[inline(always)]
    fn narrow_domains(&mut self, work: &mut i64) -> Option<()> {
        *work -= ((10 * self.lines + 5 * self.open.len()) * (WORDS + 2) / 3) as i64;
        self.unused.measure_reach(self.longest_line.min(self.open.len()));
        for line in 0..self.lines {
            let gaps = (self.blanks_of[line] & self.open).len();
            if gaps > 0 {
                let allowed = self.unused.addends(gaps, self.needs[line], work);
                self.outlook[line] =
                    ((!allowed.is_empty()).then_some(allowed)?, PENALTY_AND_URGENCY[gaps].1);
            }
        }
        for blank in self.open.members() {
            let outlook = self.outlook_of(blank);
            self.domains[blank] = outlook.iter().fold(Bits::ALL, |set, line| set & line.0);
        }
        for &(low, high) in &self.ascending {
            let (lows, highs) = (self.domains[low], self.domains[high]);
            self.domains[low] =
                Some(lows & Bits::below(highs.greatest()?)).filter(|set| !set.is_empty())?;
            self.domains[high] = highs & !Bits::below(lows.least() + 1);
        }
        Some(())
    }

    #[inline(always)]
    fn outlook_of(&self, blank: usize) -> [&(Bits<WORDS>, u32); 4] {
        self.lines_of[blank].map(|line| &self.outlook[line.into()])
    }

    /// Picks the blank to branch on. One that has no choice goes before the `planned` one.
    #[inline(always)]
    fn choose(&self, planned: Option<usize>) -> Node<Choices<WORDS>> {
        let (mut best, mut once, mut twice) = (u32::MAX, Bits::NONE, Bits::NONE);
        for blank in self.open.members() {
            let domain = self.domains[blank];
            (once, twice) = (once | domain, twice | once & domain);
            let urgency: u32 = self.outlook_of(blank).iter().map(|line| line.1).sum();
            let penalty = PENALTY_AND_URGENCY[domain.len()].0;
            best = best.min((penalty - urgency) << 16 | blank as u32);
        }
        let best = usize::from(best as u16);
        // Without a pool every value must go somewhere, and some may have only one place left.
        if self.domains[best].is_empty() || (!self.has_pool && once != self.unused.left) {
            return Node::Dead;
        }
        if !self.has_pool && once != twice {
            let number = (once ^ twice).least();
            let blank = self.open.members().find(|&blank| self.domains[blank].has(number));
            return branch(blank.unwrap_or(best), Bits::only(number));
        }
        let blank = planned.filter(|_| self.domains[best].len() > 1).unwrap_or(best);
        branch(blank, self.domains[blank])
    }
}

impl<const WORDS: usize> Board for BitBoard<WORDS> {
    type Choices = Choices<WORDS>;
    const COUNTS_BITS: bool = true;

    #[inline(always)]
    fn examine(&mut self, work: &mut i64) -> Node<Self::Choices> {
        if let Some(node) = self.glance() {
            return node;
        }
        let Some(plan) = &self.plan else { return Node::Dead };
        let planned = match plan.iter().find(|step| self.open.has(step.blank)) {
            Some(Step { blank, formula: Some(formula) }) => {
                *work -= 40;
                let value = formula.evaluate(self.filled.first(Bits::<WORDS>::END));
                return branch(*blank, self.unused.only(value));
            }
            step => step.map(|step| step.blank),
        };
        match self.narrow_domains(work) {
            None => Node::Dead,
            Some(()) if self.open.is_empty() => Node::Solved,
            Some(()) => self.choose(planned),
        }
    }

    #[inline(always)]
    fn take(&mut self, choices: &mut Self::Choices, work: &mut i64) -> Option<Move> {
        *work -= 40 + 10 * WORDS as i64;
        let numbers = choices.numbers;
        let number = match &mut self.rng {
            Some(rng) => numbers.members().nth(rng.below(numbers.len()))?,
            None => {
                let start = scattered(self.unused.left.folded(), self.unused.len as u32);
                let later = numbers & !Bits::below(start as usize);
                if later.is_empty() { numbers } else { later }.least()
            }
        };
        choices.numbers = numbers ^ Bits::only(number);
        Some(Move { blank: choices.blank as u32, number: number as u32 })
    }

    #[inline(always)]
    fn change(&mut self, step: Move, sign: i32) {
        let (blank, number) = (step.blank as usize, step.number as usize);
        self.change_blank(blank, number, sign);
        if self.is_associative {
            self.change_blank(self.cells.len() - 1 - blank, self.unused.len - 1 - number, sign);
        }
        if sign < 0 {
            self.touched = 0;
        }
    }

    fn square(&mut self) -> &[i64] {
        for (blank, &cell) in self.cells.iter().enumerate() {
            self.grid[cell] = self.filled[blank];
        }
        &self.grid
    }
}
