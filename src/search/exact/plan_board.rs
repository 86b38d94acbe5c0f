//! The board for any rules. It follows a plan: it chooses the free blanks, and works out the rest.
//!
//! The plan's formulas imply every group's equation, so all that can go wrong is that a formula
//! gives a number that isn't there.

use std::sync::Arc;

use super::algebra::{Plan, Step};
use super::tree::{Board, Move, Node, Span};
use crate::Result;
use crate::memory::{try_collect, try_push, try_vec, try_with_capacity};
use crate::search::model::Model;
use crate::search::random::Rng;

/// A step of the plan, and what its number must meet.
struct Stage {
    step: Step,
    cell: usize,
    /// The earlier stages whose numbers are less than its own, and those whose numbers are greater.
    above: Vec<usize>,
    below: Vec<usize>,
    /// How many other stages have a greater number.
    outranked_by: usize,
    /// How many pairs of a bordered square's rings have both cells in later stages.
    later_pairs: u32,
}

pub(super) struct PlanBoard {
    model: Arc<Model>,
    rng: Option<Rng>,
    /// `None` if there is no solution.
    stages: Option<Vec<Stage>>,
    /// In a bordered square, for each value the one that would face it.
    partners: Vec<Option<u32>>,

    grid: Vec<i64>,
    /// For each blank that is filled, its value.
    filled: Vec<i64>,
    counts: Vec<u32>,
    /// For each stage that is done, its number.
    played: Vec<usize>,
    /// How many pairs of partners are unused. The core must leave enough of them for the rings.
    couples: u32,
}

impl PlanBoard {
    /// The equations take memory and time as the square and the cube of this.
    pub(super) const MAX_BLANKS: usize = 1024;

    pub(super) fn new(
        model: &Arc<Model>,
        grid: Vec<i64>,
        counts: Vec<u32>,
        ascending: &[(usize, usize)],
        rng: Option<Rng>,
        plan: Plan,
    ) -> Result<Self> {
        let stages = plan.map(|steps| stages(model, steps, ascending)).transpose()?;
        let has_pairs = stages.iter().flatten().any(|stage| stage.later_pairs > 0);
        let unused = &model.unused;
        let partner = |value| unused.find(model.rules.share(2, model.sum) - value);
        let values = unused.values.iter().filter(|_| has_pairs);
        let partners = try_collect(values.map(|&value| partner(value).map(|it| it as u32)))?;
        let paired = partners.iter().zip(&counts);
        let paired = paired.filter_map(|(&other, &count)| Some(count.min(counts[other? as usize])));
        Ok(Self {
            model: Arc::clone(model),
            rng,
            stages,
            couples: paired.sum::<u32>() / 2,
            partners,
            grid,
            filled: try_vec(0, model.blanks)?,
            counts,
            played: try_with_capacity(model.blanks)?,
        })
    }

    fn next_stage(&self) -> Option<&Stage> {
        self.stages.as_ref()?.get(self.played.len())
    }

    /// 1 if taking `number` leaves one couple fewer, and otherwise 0.
    #[inline(always)]
    fn couples_lost(&self, number: usize) -> u32 {
        let count = self.counts[number];
        u32::from(match self.partners.get(number) {
            Some(&Some(partner)) if partner as usize == number => count.is_multiple_of(2),
            Some(&Some(partner)) => count <= self.counts[partner as usize],
            _ => false,
        })
    }

    #[inline(always)]
    fn allows(&self, stage: &Stage, number: usize) -> bool {
        self.counts[number] > 0
            && stage.above.iter().all(|&other| self.played[other] < number)
            && stage.below.iter().all(|&other| self.played[other] > number)
            && self.couples - self.couples_lost(number) >= stage.later_pairs
    }

    #[inline(always)]
    fn play(&mut self, blank: usize, number: usize) {
        self.couples -= self.couples_lost(number);
        self.counts[number] -= 1;
        self.filled[blank] = self.model.unused.values[number];
        self.played.push(number);
    }
}

impl Board for PlanBoard {
    type Choices = Span;

    /// Plays the numbers that the formulas give. Taking the last move back takes them back too.
    #[inline(always)]
    fn examine(&mut self, work: &mut i64) -> Node<Span> {
        while let Some(stage) = self.next_stage() {
            let unused = &self.model.unused;
            let Some(formula) = &stage.step.formula else {
                let end = unused.values.len().saturating_sub(stage.outranked_by) as u32;
                let depth = self.played.len() as u64;
                let key = self.rng.as_mut().map_or(depth, Rng::bits);
                return if end == 0 {
                    Node::Dead
                } else {
                    Node::Branch(Span::new(0..end, key), end)
                };
            };
            *work -= formula.work() + unused.lookup_work() as i64;
            match unused.find(formula.evaluate(&self.filled)) {
                Some(number) if self.allows(stage, number) => self.play(stage.step.blank, number),
                _ => return Node::Dead,
            }
        }
        if self.stages.is_some() { Node::Solved } else { Node::Dead }
    }

    /// A move's blank is the number of its stage.
    #[inline(always)]
    fn take(&mut self, choices: &mut Span, work: &mut i64) -> Option<Move> {
        *work -= 15;
        let number = choices.take();
        self.allows(self.next_stage()?, number as usize)
            .then_some(Move { blank: self.played.len() as u32, number })
    }

    #[inline(always)]
    fn change(&mut self, step: Move, sign: i32) {
        if let Some(stage) = self.next_stage().filter(|_| sign > 0) {
            return self.play(stage.step.blank, step.number as usize);
        }
        while self.played.len() > step.blank as usize
            && let Some(number) = self.played.pop()
        {
            self.counts[number] += 1;
            self.couples += self.couples_lost(number);
        }
    }

    fn square(&mut self) -> &[i64] {
        for stage in self.stages.iter().flatten() {
            self.grid[stage.cell] = self.filled[stage.step.blank];
        }
        &self.grid
    }
}

/// `ascending` pairs occur only where no number repeats.
fn stages(model: &Model, steps: Vec<Step>, ascending: &[(usize, usize)]) -> Result<Vec<Stage>> {
    let blank_cells = model.blank_cells()?;
    let cells = try_collect(steps.iter().map(|step| blank_cells[step.blank]))?;
    let stage_of = |cell| cells.iter().position(|&other| other == cell).unwrap_or(0);
    let mut later_pairs =
        cells.iter().filter_map(|&cell| model.rules.across_ring(cell)).count() as u32 / 2;
    let mut stages = try_with_capacity(steps.len())?;
    for (at, (step, &cell)) in steps.into_iter().zip(&cells).enumerate() {
        let mate = model.rules.across_ring(cell);
        later_pairs -= u32::from(mate.is_some_and(|mate| stage_of(mate) > at));
        let (above, below) = (Vec::new(), Vec::new());
        stages.push(Stage { step, cell, above, below, outranked_by: 0, later_pairs });
    }
    for &(low, high) in ascending {
        let (low, high) = (stage_of(low), stage_of(high));
        stages[low].outranked_by += 1;
        if low < high {
            try_push(&mut stages[high].above, low)?;
        } else {
            try_push(&mut stages[low].below, high)?;
        }
    }
    Ok(stages)
}
