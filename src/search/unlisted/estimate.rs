//! A grid whose lines are nearly right, worked out in floating point.
//!
//! It only steers the exact solution towards numbers of the right size. Each line in turn shares
//! its error among its blanks (Kaczmarz's method), which leads to the nearest real solution.

use std::ops::Range;

use crate::Result;
use crate::memory::{try_collect, try_vec};
use crate::search::problem::{BLANK, Problem};
use crate::search::random::Rng;
use crate::search::rules::Rules;
use crate::search::task::Meter;

const MAX_SWEEPS: usize = 200;
/// A sweep that moves no cell by more than this has settled.
const TOLERANCE: f64 = 0.02;

/// What numbers the blanks should have, as far as the lines let them.
pub(super) struct Aim {
    pub(super) centre: f64,
    /// Each blank starts at random within this distance of the centre.
    pub(super) spread: f64,
    /// Each blank draws the least value that it should have from this range.
    pub(super) floors: Range<f64>,
}

/// The average cell, by the sum or else by the givens, or else that of 1 to n².
#[inline(never)]
pub(super) fn average(problem: &Problem) -> f64 {
    let givens = || problem.cells.iter().filter(|&&cell| cell != BLANK);
    match (problem.sum(), givens().count()) {
        (Some(sum), _) => sum as f64 / problem.order as f64,
        (None, 0) => (problem.cells.len() + 1) as f64 / 2.0,
        (None, len) => givens().map(|&cell| cell as f64).sum::<f64>() / len as f64,
    }
}

/// The givens, and whole numbers for the blanks.
pub(super) async fn estimate(
    problem: &Problem,
    aim: Aim,
    rng: &mut Rng,
    meter: &mut Meter,
) -> Result<Vec<i128>> {
    let mut between = |low: f64, high: f64| low + (high - low) * rng.fraction();
    let grid = try_collect(problem.cells.iter().map(|&cell| match cell {
        BLANK => between(aim.centre - aim.spread, aim.centre + aim.spread),
        given => given as f64,
    }))?;
    let floors = try_collect(grid.iter().map(|_| between(aim.floors.start, aim.floors.end)))?;
    let sum = problem.sum().map_or(aim.centre * problem.order as f64, |sum| sum as f64);
    let is_sum_open = problem.sum().is_none();
    let mut rough =
        Rough { problem, rules: problem.rules(), sum, is_sum_open, grid, cells: Vec::new() };
    // The floors may be out of reach, so the last sweeps do without them.
    for floors in [&floors[..], &[]] {
        for _ in 0..MAX_SWEEPS {
            meter.spend(20 * rough.rules.lines * problem.order).await;
            if rough.raise_to(floors).max(rough.sweep()) < TOLERANCE {
                break;
            }
        }
    }
    rough.rounded()
}

struct Rough<'a> {
    problem: &'a Problem,
    rules: Rules,
    sum: f64,
    /// If so, the sum takes its share of each error, as a blank does.
    is_sum_open: bool,
    grid: Vec<f64>,
    /// Those of the group that is being mended.
    cells: Vec<usize>,
}

impl Rough<'_> {
    /// Tells how far that moves a cell at most.
    fn raise_to(&mut self, floors: &[f64]) -> f64 {
        let mut moved = 0.0f64;
        for (cell, &floor) in floors.iter().enumerate() {
            if self.problem.cells[cell] == BLANK && self.grid[cell] < floor {
                moved = moved.max(floor - self.grid[cell]);
                self.grid[cell] = floor;
            }
        }
        moved
    }

    /// Mends each group once, and then the centre. Tells how far that moves a cell at most.
    fn sweep(&mut self) -> f64 {
        let (rules, mut moved) = (self.rules, 0.0f64);
        for group in rules.groups() {
            self.cells.clear();
            self.cells.extend(rules.cells(group));
            moved = moved.max(self.mend());
        }
        if let Some(centre) = rules.centre().filter(|_| rules.are_associative()) {
            self.cells.clear();
            self.cells.extend([centre; 2]);
            moved = moved.max(self.mend());
        }
        moved
    }

    /// Makes the cells add up to their part of the sum.
    #[inline(never)]
    fn mend(&mut self) -> f64 {
        let cells = self.cells.iter().copied();
        let part = cells.len() as f64 / self.rules.order as f64;
        let blanks = || cells.clone().filter(|&cell| self.problem.cells[cell] == BLANK);
        let error = part * self.sum - cells.clone().map(|cell| self.grid[cell]).sum::<f64>();
        let give = if self.is_sum_open { part } else { 0.0 };
        let takers = blanks().count() as f64 + give * give;
        let share = if takers > 0.0 { error / takers } else { 0.0 };
        self.sum -= give * share;
        blanks().for_each(|cell| self.grid[cell] += share);
        share.abs()
    }

    /// Rounds each cell against the errors that its lines have gathered, so that they stay small.
    fn rounded(&self) -> Result<Vec<i128>> {
        let mut errors = try_vec(0.0, self.rules.lines)?;
        try_collect(self.grid.iter().enumerate().map(|(cell, &value)| {
            if self.problem.cells[cell] != BLANK {
                return self.problem.cells[cell].into();
            }
            let lines = || self.rules.lines_through(cell);
            let error = lines().map(|line| errors[line]).sum::<f64>() / lines().count() as f64;
            let whole = (value - error.clamp(-0.49, 0.49)).round();
            lines().for_each(|line| errors[line] += whole - value);
            (whole as i64).into()
        }))
    }
}
