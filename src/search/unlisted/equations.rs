//! The line equations of a grid, and the family of squares that meet them.
//!
//! The unknowns are what must be added to an estimate, so that a small solution means a square near
//! it. One unknown is the *level*, of which the sum is a multiple. In an associative square so is
//! the sum of opposite cells, and one unknown serves both cells of a pair.

use super::basis::product;
use super::estimate::{Aim, estimate};
use super::lattice::{Equation, Lattice, Term};
use crate::memory::{try_collect, try_push, try_with_capacity};
use crate::search::exact;
use crate::search::ledger::Ledger;
use crate::search::multiset::in_order;
use crate::search::problem::{BLANK, Problem, within_range};
use crate::search::random::Rng;
use crate::search::reason::{LineSet, Outcome, Reason};
use crate::search::task::Meter;
use crate::{Error, Result};

const LEVEL: usize = 0;

/// A number that is its estimate plus the terms.
#[derive(Clone, Copy)]
pub(super) struct LinearForm {
    estimate: i128,
    terms: [Term; 2],
}

impl LinearForm {
    fn constant(value: i128) -> Self {
        Self { estimate: value, terms: [(LEVEL, 0); 2] }
    }

    fn times(self, times: i64) -> Self {
        let terms = self.terms.map(|(unknown, factor)| (unknown, times * factor));
        Self { estimate: self.estimate * i128::from(times), terms }
    }
}

/// The cells and the sums of a grid, in terms of the unknowns.
struct Forms {
    cells: Vec<LinearForm>,
    sum: LinearForm,
    pair_sum: LinearForm,
    unknowns: usize,
}

impl Forms {
    fn new(problem: &Problem, estimate: &[i128]) -> Result<Self> {
        let (n, area) = (problem.order as i64, estimate.len());
        let (per_line, per_pair) = match n % 2 {
            _ if !problem.rules().are_associative() => (1, 0),
            0 => (n / 2, 1),
            _ => (n, 2),
        };
        let sum = problem.sum().map_or(estimate.iter().sum::<i128>() / i128::from(n), i128::from);
        let levels = |times: i64| LinearForm {
            estimate: sum / i128::from(per_line) * i128::from(times),
            terms: [(LEVEL, 0), (LEVEL, times)],
        };
        let pair_sum = levels(per_pair);
        let rest_of_pair = |LinearForm { estimate, terms: [(unknown, factor), _] }| LinearForm {
            estimate: pair_sum.estimate - estimate,
            terms: [(unknown, -factor), (LEVEL, per_pair)],
        };
        let (mut cells, mut unknowns) = (try_with_capacity::<LinearForm>(area)?, 1);
        for (cell, &given) in problem.cells.iter().enumerate() {
            let opposite = area - 1 - cell;
            cells.push(match problem.cells[opposite] {
                _ if given != BLANK => LinearForm::constant(given.into()),
                BLANK if per_pair > 0 && opposite == cell => levels(1),
                BLANK if per_pair > 0 && opposite < cell => rest_of_pair(cells[opposite]),
                other if per_pair > 0 && other != BLANK => {
                    rest_of_pair(LinearForm::constant(other.into()))
                }
                _ => {
                    unknowns += 1;
                    LinearForm { estimate: estimate[cell], terms: [(unknowns - 1, 1), (LEVEL, 0)] }
                }
            });
        }
        Ok(Self { cells, sum: levels(per_line), pair_sum, unknowns })
    }
}

/// Says that `parts` add up to `whole`.
fn equation(parts: impl Iterator<Item = LinearForm>, whole: LinearForm) -> Result<Equation> {
    let mut terms = Vec::from(whole.terms.map(|(unknown, factor)| (unknown, -factor)));
    let mut constant = whole.estimate;
    for part in parts {
        constant -= part.estimate;
        for term in part.terms.into_iter().filter(|term| term.1 != 0) {
            try_push(&mut terms, term)?;
        }
    }
    Ok(Equation { terms, constant })
}

/// The sum of the given cells that lie opposite each other in an associative square.
fn given_pair_sum(problem: &Problem) -> Outcome<Option<i64>> {
    let pairs = problem.cells.iter().zip(problem.cells.iter().rev()).enumerate();
    let given = pairs
        .filter(|(_, (a, b))| problem.rules().are_associative() && **a != BLANK && **b != BLANK);
    let mut sums = given.map(|(cell, (a, b))| (cell, a + b));
    let Some((_, pair_sum)) = sums.next() else { return Ok(None) };
    let Some((cell, _)) = sums.find(|&(_, sum)| sum != pair_sum) else { return Ok(Some(pair_sum)) };
    Err(Reason::unpaired(cell, problem.order, pair_sum).into())
}

/// All squares that fit the givens, with any numbers at all, and one of them in particular.
pub(super) struct Family {
    forms: Forms,
    lattice: Lattice,
}

impl Family {
    /// The particular square is near `aim`, and whole if any is. The order isn't 0.
    pub(super) async fn near(
        problem: &Problem,
        aim: Aim,
        rng: &mut Rng,
        meter: &mut Meter,
    ) -> Outcome<Self> {
        let rules = problem.rules();
        problem.check_order()?;
        if !exact::supports(rules, problem.blanks()) {
            return Err(Error::TooManyBlanks.into());
        }
        let forms = Forms::new(problem, &estimate(problem, aim, rng, meter).await?)?;
        let ledger = Ledger::of_givens(problem)?;
        // With the fullest lines first, a clash names few lines.
        let order =
            in_order(try_collect((0..rules.lines).map(|line| (ledger.gaps[line] as usize, line)))?);

        let mut equations = try_with_capacity(2 + rules.lines)?;
        for (form, value) in [(forms.sum, problem.sum), (forms.pair_sum, given_pair_sum(problem)?)]
        {
            if let Some(value) = value {
                equations.push(equation([form].into_iter(), LinearForm::constant(value.into()))?);
            }
        }
        let first_line = equations.len();
        for &(_, line) in &order {
            equations.push(equation(rules.cells(line).map(|cell| forms.cells[cell]), forms.sum)?);
        }
        for group in rules.further_groups() {
            let (per_cell, per_sum) = rules.weights(group);
            let parts = rules.cells(group).map(|cell| forms.cells[cell].times(per_cell));
            try_push(&mut equations, equation(parts, forms.sum.times(per_sum))?)?;
        }
        meter.spend(100 * problem.cells.len()).await;

        let numbers = match Lattice::solve(forms.unknowns, &equations, rng, meter).await? {
            Ok(lattice) => return Ok(Self { forms, lattice }),
            Err(numbers) => numbers,
        };
        // A clash can name only lines.
        if numbers.iter().any(|&number| number >= first_line + rules.lines) {
            return Err(Reason::Exhausted.into());
        }
        let clash = numbers.iter().filter_map(|number| number.checked_sub(first_line));
        Err(match (&try_collect(clash.map(|at| order[at]))?[..], problem.sum) {
            ([], _) => Reason::Unpaired,
            (&[(0, line)], Some(sum)) => {
                Reason::WrongSum { line: rules.line_name(line), actual: -ledger.needs[line], sum }
            }
            (clash, _) => Reason::Clash { lines: LineSet::of(rules, clash.iter().map(|it| it.1)) },
        }
        .into())
    }

    /// Whether the givens fix every blank.
    pub(super) fn is_single(&self) -> bool {
        self.lattice.directions() == 0
    }

    pub(super) fn is_whole(&self) -> bool {
        self.lattice.denominator == 1
    }

    pub(super) fn denominator(&self) -> Result<i64> {
        narrow(self.lattice.denominator)
    }

    pub(super) fn numerators(&self) -> Result<Vec<i64>> {
        let mut numerators = try_with_capacity(self.forms.cells.len())?;
        for form in &self.forms.cells {
            let estimate = product(form.estimate, self.lattice.denominator);
            let estimate = estimate.map_err(|_| Error::NumberRange)?;
            numerators.push(narrow(estimate + self.lattice.value(&form.terms))?);
        }
        Ok(numerators)
    }

    /// The sum of the particular square, and the step between the sums of all. The family is whole.
    pub(super) fn sums(&self) -> (i128, i128) {
        let LinearForm { estimate, terms } = self.forms.sum;
        (estimate + self.lattice.value(&terms), self.lattice.step(&terms))
    }

    /// `first + times * second`, if it is the same in all squares. The family is whole.
    pub(super) fn fixed(&self, first: usize, times: i64, second: usize) -> Option<i128> {
        let [first, second] = [first, second].map(|cell| self.forms.cells[cell]);
        let ([a, b], [c, d]) = (first.terms, second.terms.map(|term| (term.0, times * term.1)));
        let terms = [a, b, c, d];
        let estimate = first.estimate + i128::from(times) * second.estimate;
        (self.lattice.step(&terms) == 0).then(|| estimate + self.lattice.value(&terms))
    }

    /// The work of one `fixed`, at most.
    pub(super) fn lookup_work(&self) -> usize {
        20 + 10 * self.lattice.directions()
    }
}

#[inline(never)]
fn narrow(number: i128) -> Result<i64> {
    within_range(number.try_into().map_err(|_| Error::NumberRange)?)
}
