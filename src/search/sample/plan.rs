//! The order in which lines are made to add up, and the numbers that each may choose from.
//!
//! A grid is an array of *slots*, one for each blank, laid out so that every bag is a range. To
//! deal a slot is a step of Fisher and Yates's shuffle: swap it with any slot from there to the end
//! of its bag.
//!
//! In an associative square a slot stands for two opposite blanks. It holds their difference, which
//! counts for one cell's lines and against the other's, and the common bag deals it either way up.

use std::sync::Arc;

use super::magnitude::Magnitude;
use super::stage::{Stage, Term};
use crate::memory::{try_collect, try_push, try_vec, try_with_capacity};
use crate::search::model::Model;
use crate::search::problem::BLANK;
use crate::{Orientation, Result};

/// A line with so few open slots is settled at once, from the common bag. Left to the rows' bags,
/// it would seldom find its numbers there.
const FEW_SLOTS: usize = 2;

pub(super) struct Plan {
    model: Arc<Model>,
    pub(super) stages: Vec<Stage>,
    /// The common bag at the start.
    pub(super) numbers: Vec<i64>,
    /// How many different grids they make.
    pub(super) shuffles: Magnitude,
    /// The blank that each slot stands for: the earlier one of a pair.
    cells: Vec<usize>,
    pair_sum: Option<i64>,
    up_to_symmetry: bool,
}

/// A line before the slots are laid out: its cells, each with a sign.
struct Equation {
    line: usize,
    terms: Vec<(usize, i8)>,
    target: i64,
}

/// Where a cell gets its number.
#[derive(Clone, Copy)]
struct Place {
    /// The row whose bag it is in, or else the line that settles it. Both count in stages.
    bag: usize,
    /// The stage that settles it.
    stage: usize,
}

/// The stage of a cell that takes what is left, and the bag of one that is in no row.
const NONE: usize = usize::MAX;

impl Plan {
    pub(super) fn new(model: Arc<Model>, up_to_symmetry: bool) -> Result<Self> {
        let rules = model.rules;
        let pair_sum = rules.are_associative().then(|| rules.share(2, model.sum));
        let (equations, places) = schedule(&model, equations(&model, pair_sum)?)?;

        let has_slot = |&cell: &usize| {
            model.grid[cell] == BLANK && (pair_sum.is_none() || cell < rules.opposite(cell))
        };
        let key = |cell: usize| (places[cell].bag, places[cell].stage);
        let mut cells = try_with_capacity(model.blanks)?;
        for cell in (0..model.grid.len()).filter(has_slot) {
            cells.insert(cells.partition_point(|&other| key(other) <= key(cell)), cell);
        }

        let numbers = model.unused.numbers().take(cells.len());
        let numbers = try_collect(numbers.map(|it| pair_sum.map_or(it, |sum| 2 * it - sum)))?;
        let [least, greatest] = [numbers.first(), numbers.last()].map(|it| *it.unwrap_or(&0));
        let flips = pair_sum.is_some();
        let values = least..=if flips { -least } else { greatest };

        let places = try_collect(cells.iter().map(|&cell| places[cell]))?;
        let mut stages = try_with_capacity(equations.len())?;
        for (stage, equation) in equations.iter().enumerate() {
            let terms = cells.iter().enumerate().filter_map(|(slot, &cell)| {
                let &(_, sign) = equation.terms.iter().find(|it| it.0 == cell)?;
                Some(term(&places, slot, stage, sign, flips))
            });
            stages.push(Stage::new(&try_collect(terms)?, equation.target, &values));
        }
        let shuffles = shuffles(&numbers, flips);
        Ok(Self { model, stages, numbers, shuffles, cells, pair_sum, up_to_symmetry })
    }

    /// The square that a grid of slots stands for.
    pub(super) fn square(&self, slots: &[i64]) -> Result<Vec<i64>> {
        let mut square = try_collect(self.model.grid.iter().copied())?;
        for (&cell, &value) in self.cells.iter().zip(slots) {
            square[cell] = value;
            if let Some(sum) = self.pair_sum {
                square[cell] = (sum + value) / 2;
                square[self.model.rules.opposite(cell)] = (sum - value) / 2;
            }
        }
        Ok(square)
    }

    /// What a solution adds to the count. Up to symmetry, it shares 1 with those of its rotations
    /// and reflections that fit the givens.
    pub(super) fn worth(&self, square: &[i64]) -> f64 {
        let n = self.model.order() as u64;
        let agrees = |&turn: &Orientation, grid: &[i64]| {
            grid.iter().zip(0..).all(|(&value, cell)| {
                let (row, col) = turn.source((cell / n, cell % n), (n, n));
                value == BLANK || value == square[(row * n + col) as usize]
            })
        };
        let images = |grid| Orientation::each().filter(|turn| agrees(turn, grid)).count() as f64;
        if self.up_to_symmetry { images(square) / images(&self.model.grid) } else { 1.0 }
    }
}

/// A slot's part in the line of `stage`, given the places of all slots.
fn term(places: &[Place], slot: usize, stage: usize, sign: i8, flips: bool) -> Term {
    let (place, last) = (places[slot], places[places.len() - 1]);
    // The last row takes all that is left, and the columns will shuffle it.
    let takes_rest = place.stage > stage && last.bag == stage && !flips;
    let (choices, flips) = match place.bag {
        _ if place.stage < stage || takes_rest => (1, false),
        bag if bag < stage => (places.partition_point(|other| other.bag <= bag) - slot, false),
        _ => (places.len() - slot, flips),
    };
    Term { slot: slot as u16, choices: choices as u16, sign, flips }
}

/// The lines that have blanks. Of an associative square's, each holds if its mirror image does, and
/// those that are their own image always hold.
fn equations(model: &Model, pair_sum: Option<i64>) -> Result<Vec<Equation>> {
    let (rules, mut equations) = (model.rules, Vec::new());
    for line in 0..rules.lines {
        let [first, last] = [0, rules.order - 1].map(|index| rules.cell(line, index));
        let (mut terms, mut target) = (Vec::new(), rules.target(line, model.sum));
        for cell in rules.cells(line) {
            let opposite = rules.opposite(cell);
            match model.grid[cell] {
                BLANK if pair_sum.is_some() && opposite < cell => terms.push((opposite, -1)),
                BLANK => terms.push((cell, 1)),
                given => target -= given,
            }
        }
        if !terms.is_empty() && (pair_sum.is_none() || first < rules.opposite(last)) {
            let target = pair_sum.map_or(target, |sum| 2 * target - terms.len() as i64 * sum);
            try_push(&mut equations, Equation { line, terms, target })?;
        }
    }
    Ok(equations)
}

/// Orders the lines: those that are settled from the common bag, then the rows, then the columns.
/// Within each kind, the one with the fewest deals goes next. That leaves for the end the columns
/// that have most rows in common, and so the most ways to add up.
fn schedule(model: &Model, mut waiting: Vec<Equation>) -> Result<(Vec<Equation>, Vec<Place>)> {
    const AT_ONCE: usize = 0;
    const ROW: usize = 1;
    let mut places = try_vec(Place { bag: NONE, stage: NONE }, model.grid.len())?;
    let (mut ordered, mut phase) = (try_with_capacity(waiting.len())?, AT_ONCE);
    loop {
        let mut bag_sizes = try_vec(0.0, ordered.len())?;
        for place in places.iter().filter(|it| it.stage == NONE && it.bag != NONE) {
            bag_sizes[place.bag] += 1.0;
        }
        let rank = |equation: &Equation| {
            let open = equation.terms.iter().map(|it| places[it.0]).filter(|it| it.stage == NONE);
            let deals: f64 = open.clone().map(|it| bag_sizes.get(it.bag).unwrap_or(&2.0)).product();
            let kind = equation.line / model.order();
            let is_at_once = kind >= 2 || phase == AT_ONCE && open.count() <= FEW_SLOTS;
            (if is_at_once { AT_ONCE } else { ROW + kind }, deals.to_bits())
        };
        let Some(((kind, _), next)) = waiting.iter().map(rank).zip(0..).min() else {
            return Ok((ordered, places));
        };
        let (equation, stage) = (waiting.remove(next), ordered.len());
        phase = kind;
        for &(cell, _) in &equation.terms {
            let place = &mut places[cell];
            match kind {
                _ if place.stage != NONE => {}
                AT_ONCE => *place = Place { bag: stage, stage },
                ROW => place.bag = stage,
                _ => place.stage = stage,
            }
        }
        ordered.push(equation);
    }
}

/// How many different grids the ascending `numbers` make.
fn shuffles(numbers: &[i64], flips: bool) -> Magnitude {
    let (mut shuffles, mut placed) = (Magnitude::ONE, 0.0);
    for equals in numbers.chunk_by(i64::eq) {
        // 0 is the same either way up.
        let sides = if flips && equals[0] != 0 { 2.0 } else { 1.0 };
        for copy in 1..=equals.len() {
            placed += 1.0;
            shuffles = shuffles.times(sides * placed / copy as f64);
        }
    }
    shuffles
}
