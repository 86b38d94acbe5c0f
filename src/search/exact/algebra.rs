//! Solves the equations of the groups in advance, where they say more together than one by one.
//!
//! The lines of a pandiagonal square fix most blanks long before any one line is nearly full, and
//! 8 cells fix a Franklin square of order 8. Gaussian elimination finds out which, and how. It works
//! modulo a prime that is larger than the range of the numbers, so a blank's one possible value can
//! be read off its residue.

use std::cmp::Reverse;

use crate::Result;
use crate::memory::{try_collect, try_push, try_vec, try_with_capacity};
use crate::search::modular::{PRIME, inverse, product, reduce};
use crate::search::problem::BLANK;
use crate::search::random::Rng;
use crate::search::rules::{LINES_AND_OPPOSITES, Rules, WITH_BLOCKS};
use crate::search::task::Meter;

/// The blanks add up to the need.
struct Equation {
    blanks: Vec<usize>,
    need: i64,
    /// Whether being nearly full is a reason to go on in it. A pair always is nearly full.
    is_pressing: bool,
}

/// An order in which to fill the blanks, or `None` if the equations contradict each other. An empty
/// one leaves the order open.
pub(super) type Plan = Option<Vec<Step>>;

/// A blank, and how it follows from the blanks before it in the plan, if it does.
pub(super) struct Step {
    pub(super) blank: usize,
    pub(super) formula: Option<Formula>,
}

pub(super) struct Formula {
    constant: i64,
    /// Each blank that is subtracted, with its factor.
    terms: Vec<(usize, i64)>,
}

impl Formula {
    /// `values` are those of the blanks.
    #[inline(never)]
    pub(super) fn evaluate(&self, values: &[i64]) -> i64 {
        let terms =
            self.terms.iter().map(|&(at, factor)| i128::from(factor) * i128::from(values[at]));
        let residue = reduce(i128::from(self.constant) - terms.sum::<i128>());
        if residue > PRIME / 2 { residue - PRIME } else { residue }
    }

    pub(super) fn work(&self) -> i64 {
        15 + self.terms.len() as i64
    }
}

/// One for each group that has blanks, or else a wrong sum.
async fn equations(
    rules: Rules,
    grid: &[i64],
    sum: i64,
    meter: &mut Meter,
) -> Result<Vec<Equation>> {
    let cells = try_collect((0..grid.len()).filter(|&cell| grid[cell] == BLANK))?;
    let mut equations = Vec::new();
    let has_only_lines = rules.are_within(LINES_AND_OPPOSITES);
    for group in rules.groups() {
        let (mut blanks, mut need) = (Vec::new(), rules.target(group, sum));
        for cell in rules.cells(group) {
            if grid[cell] != BLANK {
                need -= grid[cell];
                continue;
            }
            // A line that crosses a ring leaves that pair out, so the core's lines are the shortest.
            let is_crossed = |&mate: &usize| rules.lines_through(mate).any(|line| line == group);
            match rules.across_ring(cell).filter(is_crossed) {
                Some(mate) if mate < cell => {}
                Some(_) => need -= rules.share(2, sum),
                None => try_push(&mut blanks, cells.partition_point(|&other| other < cell))?,
            }
        }
        let len = rules.cells(group).len();
        if !blanks.is_empty() || need != 0 {
            let is_pressing = has_only_lines || len > 2;
            try_push(&mut equations, Equation { blanks, need, is_pressing })?;
        }
        meter.spend(if has_only_lines { 0 } else { 30 + 10 * len }).await;
    }
    Ok(equations)
}

/// The blanks are numbered from 0, in reading order.
pub(super) async fn plan(rules: Rules, grid: &[i64], sum: i64, meter: &mut Meter) -> Result<Plan> {
    let blanks = grid.iter().filter(|&&cell| cell == BLANK).count();
    let equations = &equations(rules, grid, sum, meter).await?;
    let mut system = System::new(blanks, equations, meter).await?;
    for row in 0..equations.len() {
        let first = system.support(row).next();
        match first {
            Some(blank) => system.solve_for(row, blank, meter).await,
            None if system.rows[row][blanks] != 0 => return Ok(None),
            None => {}
        }
    }
    // Where lines alone prune, a blank on more of them goes before one on fuller ones.
    let per_line = if rules.are_within(LINES_AND_OPPOSITES) { 1 << 43 } else { 0 };
    let (mut steps, mut is_unknown) = (try_with_capacity(blanks)?, try_vec(true, blanks)?);
    let mut promise = try_vec(0u64, blanks)?;
    loop {
        for row in 0..equations.len() {
            let Some(blank) = system.solved[row].filter(|&blank| is_unknown[blank]) else {
                continue;
            };
            if system.support(row).all(|other| other == blank || !is_unknown[other]) {
                steps.push(Step { blank, formula: Some(system.formula(row, blank)?) });
                is_unknown[blank] = false;
            }
        }
        promise.fill(0);
        for Equation { blanks, .. } in equations.iter().filter(|it| it.is_pressing) {
            let gaps = blanks.iter().filter(|&&blank| is_unknown[blank]).count();
            let weight = per_line + (1 << 40 >> (2 * gaps).min(40));
            blanks.iter().for_each(|&blank| promise[blank] += weight);
        }
        if rules.have(WITH_BLOCKS) {
            let leanings = system.leanings(&is_unknown)?;
            for (promise, leaning) in promise.iter_mut().zip(&leanings) {
                *promise +=
                    (leanings.iter().filter(|&other| other == leaning).count() as u64) << 48;
            }
            meter.spend(blanks * (1000 + 2 * blanks)).await;
        }
        let unknown = (0..blanks).filter(|&blank| is_unknown[blank]);
        let Some(blank) = unknown.min_by_key(|&blank| Reverse(promise[blank])) else {
            return Ok(Some(steps));
        };
        steps.push(Step { blank, formula: None });
        is_unknown[blank] = false;
        if let Some(row) = system.solved.iter().position(|&solved| solved == Some(blank))
            && let Some(other) = { system.support(row).find(|&other| is_unknown[other]) }
        {
            system.solve_for(row, other, meter).await;
        }
        meter.spend(3 * blanks * equations.len()).await;
    }
}

/// Grids of residues, of which every square that keeps the rules with the sum 0 is a combination.
pub(crate) async fn basis(rules: Rules, meter: &mut Meter) -> Result<Vec<Vec<i64>>> {
    let empty = try_vec(BLANK, rules.order * rules.order)?;
    let steps = plan(rules, &empty, 0, meter).await?.unwrap_or_default();
    let mut basis = Vec::new();
    for free in steps.iter().filter(|step| step.formula.is_none()) {
        let mut grid = try_vec(0, empty.len())?;
        grid[free.blank] = 1;
        for Step { blank, formula } in &steps {
            grid[*blank] = formula.as_ref().map_or(grid[*blank], |it| it.evaluate(&grid));
        }
        try_push(&mut basis, grid)?;
    }
    Ok(basis)
}

struct System {
    /// For each equation, the factor of each blank and then the constant.
    rows: Vec<Vec<i64>>,
    /// For each equation, the blank that has the factor 1 in it, and 0 in all others.
    solved: Vec<Option<usize>>,
}

impl System {
    async fn new(blanks: usize, equations: &[Equation], meter: &mut Meter) -> Result<Self> {
        let mut rows = try_with_capacity(equations.len())?;
        for equation in equations {
            let mut row = try_vec(0, blanks + 1)?;
            equation.blanks.iter().for_each(|&blank| row[blank] = 1);
            row[blanks] = reduce(equation.need.into());
            rows.push(row);
            // Only long rows take long enough to count.
            meter.spend(8 * blanks.saturating_sub(64)).await;
        }
        Ok(Self { rows, solved: try_vec(None, equations.len())? })
    }

    /// The blanks that occur in an equation.
    fn support(&self, row: usize) -> impl Iterator<Item = usize> {
        let factors = &self.rows[row];
        (0..factors.len() - 1).filter(|&blank| factors[blank] != 0)
    }

    /// For each unknown blank, the ratio of its changes along two random ways to vary a solution.
    /// Blanks with one ratio follow from each other, so to choose any of them fills them all.
    fn leanings(&self, is_unknown: &[bool]) -> Result<Vec<i64>> {
        let mut rng = Rng::with_seed(0);
        let mut ways = [try_vec(0, is_unknown.len())?, try_vec(0, is_unknown.len())?];
        for changes in &mut ways {
            for blank in (0..changes.len()).filter(|&blank| is_unknown[blank]) {
                changes[blank] = (rng.bits() >> 16) as i64;
            }
            for (row, blank) in self.solved.iter().enumerate() {
                if let Some(blank) = blank.filter(|&blank| is_unknown[blank]) {
                    changes[blank] =
                        Formula { constant: 0, ..self.formula(row, blank)? }.evaluate(changes);
                }
            }
        }
        let [mut ratios, seconds] = ways;
        for (ratio, second) in ratios.iter_mut().zip(seconds) {
            *ratio = product(*ratio, inverse(second));
        }
        Ok(ratios)
    }

    #[inline(never)]
    fn formula(&self, row: usize, blank: usize) -> Result<Formula> {
        let factors = &self.rows[row];
        let terms = self.support(row).filter(|&at| at != blank).map(|at| (at, factors[at]));
        Ok(Formula { constant: factors[factors.len() - 1], terms: try_collect(terms)? })
    }

    async fn solve_for(&mut self, row: usize, blank: usize, meter: &mut Meter) {
        let mut pivot = std::mem::take(&mut self.rows[row]);
        let scale = inverse(pivot[blank]);
        pivot.iter_mut().for_each(|factor| *factor = product(*factor, scale));
        for other in &mut self.rows {
            let Some(&times) = other.get(blank).filter(|&&times| times != 0) else { continue };
            for (factor, &taken) in other.iter_mut().zip(&pivot).filter(|it| *it.1 != 0) {
                *factor = reduce((*factor - product(times, taken)).into());
            }
        }
        meter.spend(1000 + 5 * self.rows.len() * pivot.len()).await;
        (self.rows[row], self.solved[row]) = (pivot, Some(blank));
    }
}
