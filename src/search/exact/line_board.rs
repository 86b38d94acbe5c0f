//! The board for any size. It always goes on in the line that has the fewest blanks.

use std::sync::Arc;

use super::tree::{Board, Move, Node, Span};
use crate::Result;
use crate::memory::try_vec;
use crate::search::bits::members;
use crate::search::ledger::Ledger;
use crate::search::model::Model;
use crate::search::problem::BLANK;
use crate::search::random::Rng;

pub(super) struct Choices {
    cell: u32,
    numbers: Span,
}

pub(super) struct LineBoard {
    model: Arc<Model>,
    ascending: Vec<(usize, usize)>,
    rng: Option<Rng>,
    grid: Vec<i64>,
    counts: Vec<u32>,
    /// A bit for each value of which none is left.
    spent: Vec<u64>,
    ledger: Ledger,
    /// The least and the greatest sum of so many unused numbers.
    reach: Vec<(i64, i64)>,
}

impl LineBoard {
    pub(super) fn new(
        model: &Arc<Model>,
        grid: Vec<i64>,
        counts: Vec<u32>,
        ascending: &[(usize, usize)],
        rng: Option<Rng>,
    ) -> Result<Self> {
        let mut spent = try_vec(0, counts.len() / 64 + 1)?;
        spent[counts.len() / 64] = !0 << (counts.len() % 64);
        Ok(Self {
            model: Arc::clone(model),
            ascending: ascending.to_vec(),
            rng,
            grid,
            counts,
            spent,
            ledger: model.ledger.duplicate()?,
            reach: try_vec((0, 0), model.order() + 1)?,
        })
    }

    /// Fills a cell if `sign` is 1, and empties it if `sign` is -1.
    fn change_cell(&mut self, cell: usize, number: usize, sign: i32) {
        let value = self.model.unused.values[number];
        self.grid[cell] = if sign > 0 { value } else { BLANK };
        self.counts[number] = self.counts[number].wrapping_add_signed(-sign);
        let word = &mut self.spent[number / 64];
        *word =
            *word & !(1 << (number % 64)) | u64::from(self.counts[number] == 0) << (number % 64);
        self.ledger.change(cell, value, sign);
    }

    fn measure_reach(&mut self, longest: usize) {
        let copies = |number: usize| {
            std::iter::repeat_n(self.model.unused.values[number], self.counts[number] as usize)
        };
        let words = || self.spent.iter().enumerate();
        let rising = words().flat_map(|(at, word)| members(!word).map(move |bit| 64 * at + bit));
        let falling = words().rev().flat_map(|(at, word)| {
            members(!word.reverse_bits()).map(move |bit| 64 * at + 63 - bit)
        });
        let extremes = rising.flat_map(copies).zip(falling.flat_map(copies));
        for (len, (low, high)) in extremes.take(longest).enumerate() {
            self.reach[len + 1] = (self.reach[len].0 + low, self.reach[len].1 + high);
        }
    }

    /// The lines through `cell`, each as its number of blanks and what they must add up to.
    fn lines_through(&self, cell: usize) -> impl Iterator<Item = (usize, i64)> {
        let Ledger { needs, gaps, .. } = &self.ledger;
        self.model.rules.lines_through(cell).map(|line| (gaps[line] as usize, needs[line]))
    }
}

impl Board for LineBoard {
    type Choices = Choices;

    fn examine(&mut self, work: &mut i64) -> Node<Choices> {
        let rules = self.model.rules;
        *work -= (80 + 4 * rules.lines + 25 * rules.order + self.spent.len()) as i64;
        self.measure_reach(self.ledger.gaps.iter().max().map_or(0, |&gaps| gaps as usize));
        let out_of_reach = |line: usize| {
            let (least, most) = self.reach[self.ledger.gaps[line] as usize];
            !(least..=most).contains(&self.ledger.needs[line])
        };
        let descends = |&(low, high): &(usize, usize)| {
            self.grid[high] != BLANK && self.grid[low] > self.grid[high]
        };
        if (0..rules.lines).any(out_of_reach) || self.ascending.iter().any(descends) {
            return Node::Dead;
        }
        let Some(cell) = self.ledger.most_pressing_blank(&self.grid) else {
            return Node::Solved;
        };
        let (mut least, mut most) = self.reach[1];
        for (gaps, need) in self.lines_through(cell) {
            least = least.max(need - self.reach[gaps - 1].1);
            most = most.min(need - self.reach[gaps - 1].0);
        }
        let [first, end] = [least, most + 1].map(|value| self.model.unused.rank(value) as u32);
        if first >= end {
            return Node::Dead;
        }
        let numbers = Span::new(first..end, self.rng.as_mut().map_or(cell as u64, Rng::bits));
        Node::Branch(Choices { cell: cell as u32, numbers }, end - first)
    }

    fn take(&mut self, choices: &mut Choices, work: &mut i64) -> Option<Move> {
        let number = choices.numbers.take();
        *work -= 10;
        if self.counts[number as usize] == 0 {
            return None;
        }
        let unused = &self.model.unused;
        *work -= 20 + unused.lookup_work() as i64;
        let value = unused.values[number as usize];
        let is_unused = |value| unused.find(value).is_some_and(|other| self.counts[other] > 0);
        self.lines_through(choices.cell as usize)
            .all(|(gaps, need)| gaps != 2 || is_unused(need - value))
            .then_some(Move { blank: choices.cell, number })
    }

    fn change(&mut self, step: Move, sign: i32) {
        let (cell, number) = (step.blank as usize, step.number as usize);
        self.change_cell(cell, number, sign);
        if self.model.is_associative() {
            self.change_cell(self.model.rules.opposite(cell), self.counts.len() - 1 - number, sign);
        }
    }

    fn square(&mut self) -> &[i64] {
        &self.grid
    }
}
