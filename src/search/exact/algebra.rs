//! Solves the line equations in advance, where they say more together than one by one.
//!
//! The lines of a pandiagonal square fix most blanks long before any one line is nearly full.
//! Gaussian elimination finds out which, and how. It works modulo a prime that is larger than the
//! range of the numbers, so a blank's one possible value can be read off its residue.

use std::cmp::Reverse;

use crate::Properties;
use crate::search::bits::{below, members};
use crate::search::model::Model;
use crate::search::modular::{PRIME, inverse, product, reduce};
use crate::search::problem::BLANK;
use crate::search::task::Meter;

/// The blanks in a set add up to a sum.
type Equation = (u64, i64);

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
    #[inline(always)]
    pub(super) fn evaluate(&self, value_of: impl Fn(usize) -> i64) -> i64 {
        let terms =
            self.terms.iter().map(|&(at, factor)| i128::from(factor) * i128::from(value_of(at)));
        let residue = reduce(i128::from(self.constant) - terms.sum::<i128>());
        if residue > PRIME / 2 { residue - PRIME } else { residue }
    }
}

/// The equations of a model that has at most 64 blanks and 64 lines with blanks.
fn equations(model: &Model) -> Vec<Equation> {
    let cells: Vec<_> = (0..model.grid.len()).filter(|&cell| model.grid[cell] == BLANK).collect();
    let equation = |group| {
        let whole = (0, model.rules.target(group, model.sum));
        model.rules.cells(group).fold(whole, |(set, need), cell| match cells.binary_search(&cell) {
            Ok(blank) => (set | 1 << blank, need),
            Err(_) => (set, need - model.grid[cell]),
        })
    };
    model.rules.groups().map(equation).filter(|&(set, _)| set != 0).collect()
}

/// The model suits a bit board. Its blanks are numbered from 0.
pub(super) async fn plan(model: &Model, meter: &mut Meter) -> Plan {
    // At order 4, the lines imply others: the corners have the sum too, and so does the centre.
    let helps = model.rules.have_broken_diagonals()
        || (model.order() == 4 && model.rules.have(Properties::MAGIC));
    if !helps || model.blanks > 64 {
        return Some(Vec::new());
    }
    let (blanks, equations) = (model.blanks, &equations(model));
    let mut system = System::new(blanks, equations);
    for row in 0..equations.len() {
        match members(system.support(row)).next() {
            Some(blank) => system.solve_for(row, blank, meter).await,
            None if system.rows[row][blanks] != 0 => return None,
            None => {}
        }
    }
    let (mut steps, mut unknown) = (Vec::new(), below(blanks));
    loop {
        for row in 0..equations.len() {
            let left = system.support(row) & unknown;
            if left.is_power_of_two() {
                let blank = left.trailing_zeros() as usize;
                steps.push(Step { blank, formula: Some(system.formula(row, blank)) });
                unknown ^= left;
            }
        }
        // The next free choice is the blank on the most lines, and then on the fullest ones.
        let promise = |&blank: &usize| -> u64 {
            let through = equations.iter().filter(|(set, _)| set >> blank & 1 == 1);
            through
                .map(|(set, _)| (1 << 43) + (1 << 40 >> (2 * (set & unknown).count_ones()).min(40)))
                .sum()
        };
        let Some(blank) = members(unknown).min_by_key(|at| Reverse(promise(at))) else {
            return Some(steps);
        };
        steps.push(Step { blank, formula: None });
        unknown ^= 1 << blank;
        if let Some(row) = system.solved.iter().position(|&solved| solved == Some(blank))
            && let Some(other) = members(system.support(row) & unknown).next()
        {
            system.solve_for(row, other, meter).await;
        }
        meter.spend(3 * blanks * equations.len()).await;
    }
}

struct System {
    /// For each equation, the factor of each blank and then the constant.
    rows: Vec<Vec<i64>>,
    /// For each equation, the blank that has the factor 1 in it, and 0 in all others.
    solved: Vec<Option<usize>>,
}

impl System {
    fn new(blanks: usize, equations: &[Equation]) -> Self {
        let row = |&(set, sum): &Equation| {
            (0..blanks).map(|blank| (set >> blank & 1) as i64).chain([reduce(sum.into())]).collect()
        };
        Self { rows: equations.iter().map(row).collect(), solved: vec![None; equations.len()] }
    }

    /// The blanks that occur in an equation.
    fn support(&self, row: usize) -> u64 {
        let factors = self.rows[row].iter().rev().skip(1);
        factors.fold(0, |set, &factor| set << 1 | u64::from(factor != 0))
    }

    fn formula(&self, row: usize, blank: usize) -> Formula {
        let factors = &self.rows[row];
        let terms = members(self.support(row) ^ 1 << blank).map(|at| (at, factors[at])).collect();
        Formula { constant: factors[factors.len() - 1], terms }
    }

    async fn solve_for(&mut self, row: usize, blank: usize, meter: &mut Meter) {
        let scale = inverse(self.rows[row][blank]);
        let pivot: Vec<_> = self.rows[row].iter().map(|&factor| product(factor, scale)).collect();
        for other in &mut self.rows {
            let times = other[blank];
            for (factor, &taken) in other.iter_mut().zip(&pivot) {
                *factor = reduce((*factor - product(times, taken)).into());
            }
        }
        meter.spend(1000 + 5 * self.rows.len() * pivot.len()).await;
        (self.rows[row], self.solved[row]) = (pivot, Some(blank));
    }
}
