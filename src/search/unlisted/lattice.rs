//! Solves linear equations over the whole numbers, exactly.
//!
//! The solutions of the equations so far are one *point*, plus any whole combination of some
//! *directions*. Each direction changes the next equation's left side by some *step*. Euclid's
//! algorithm on the steps leaves one direction, the *pivot*, that changes it at all:
//!
//! ```text
//! direction   a   b   c        a - b   3b - 2a   c - 5(a - b)
//! step        6   4  10   =>     2        0           0
//! ```
//!
//! The point moves along the pivot until it meets the equation, and the pivot is used up. If that
//! takes a fraction of a step, no whole solution exists, and the point gets a denominator.
//!
//! Keeping directions short is costly, so only a few are *active*. Each of the others changes one
//! unknown of its own by 1, and *waits* until it is needed. So all vectors have entries only for
//! the unknowns that have been active, which are little more than one for each equation.

use super::basis::{Axes, Vector, product};
use crate::Result;
use crate::memory::{try_collect, try_push, try_vec};
use crate::search::modular;
use crate::search::random::Rng;
use crate::search::task::Meter;

/// How many directions are active while there are enough. More make a shorter point.
const ACTIVE: usize = 24;
/// The entries at which the active directions, and the waiting ones, are shortened.
const LONG: [u128; 2] = [1 << 6, 1 << 16];

/// An unknown and its factor.
pub(super) type Term = (usize, i64);

/// The terms add up to the constant.
pub(super) struct Equation {
    pub(super) terms: Vec<Term>,
    pub(super) constant: i128,
}

struct Waiting {
    unknown: usize,
    rest: Vector,
}

pub(super) struct Lattice {
    /// For each unknown that has been active, its place in the vectors.
    entry_of: Vec<Option<usize>>,
    entries: usize,
    active: Vec<Vector>,
    waiting: Vec<Waiting>,
    /// The equations that used up a direction, by number, and their pivots.
    pivots: Vec<(usize, Vector)>,
    /// The numerators of the point.
    point: Vector,
    /// The least that any solution has.
    pub(super) denominator: i128,
}

impl Lattice {
    /// All solutions, with a point near 0. Failing that, the numbers of some equations that
    /// contradict each other, of which none can be spared.
    pub(super) async fn solve(
        unknowns: usize,
        equations: &[Equation],
        rng: &mut Rng,
        meter: &mut Meter,
    ) -> Result<std::result::Result<Self, Vec<usize>>> {
        let waiting = (0..unknowns).map(|unknown| Waiting { unknown, rest: Vector::default() });
        let mut lattice = Self {
            entry_of: try_vec(None, unknowns)?,
            entries: 0,
            active: Vec::new(),
            waiting: try_collect(waiting)?,
            pivots: Vec::new(),
            point: Vector::default(),
            denominator: 1,
        };
        // In random order, the active unknowns spread over the whole grid.
        rng.shuffle(&mut lattice.waiting);
        for at in (0..unknowns).rev().take(ACTIVE) {
            lattice.activate(at)?;
        }
        for (number, equation) in equations.iter().enumerate() {
            if !lattice.impose(number, equation, meter).await? {
                return lattice.clash(number, equations, meter).await.map(Err);
            }
        }
        let axes = Axes::reduce(&mut lattice.active, meter).await?;
        axes.shorten(&mut lattice.point, &lattice.active, meter)?;
        Ok(Ok(lattice))
    }

    /// The numerator of the terms' sum at the point.
    pub(super) fn value(&self, terms: &[Term]) -> i128 {
        self.along(terms, &self.point)
    }

    /// The terms' sum differs between solutions by multiples of this. So 0 means that it is fixed.
    pub(super) fn step(&self, terms: &[Term]) -> i128 {
        let active = self.active.iter().map(|vector| self.along(terms, vector));
        let mut steps = active.chain(self.waiting.iter().map(|Waiting { unknown, rest }| {
            let own = terms.iter().filter(|term| term.0 == *unknown).map(|term| term.1);
            i128::from(own.sum::<i64>()) + self.along(terms, rest)
        }));
        let unless_one = |divisor, step| Some(gcd(divisor, step)).filter(|&divisor| divisor != 1);
        steps.try_fold(0, unless_one).unwrap_or(1)
    }

    pub(super) fn directions(&self) -> usize {
        self.active.len() + self.waiting.len()
    }

    fn along(&self, terms: &[Term], vector: &Vector) -> i128 {
        let term = |&(unknown, factor): &Term| {
            self.entry_of[unknown].map_or(0, |entry| i128::from(factor) * vector.get(entry))
        };
        terms.iter().map(term).sum()
    }

    fn activate(&mut self, at: usize) -> Result<()> {
        let Waiting { unknown, rest: mut vector } = self.waiting.swap_remove(at);
        vector.extend_to(self.entries + 1)?;
        vector.0[self.entries] = 1;
        self.entry_of[unknown] = Some(self.entries);
        self.entries += 1;
        try_push(&mut self.active, vector)
    }

    /// Keeps the solutions that meet `equation` too, and tells whether there are any.
    async fn impose(
        &mut self,
        number: usize,
        equation: &Equation,
        meter: &mut Meter,
    ) -> Result<bool> {
        let terms = &equation.terms[..];
        let miss = self.value(terms) - product(self.denominator, equation.constant)?;
        // A waiting direction is asked so often that it pays to sort the terms out.
        let is_active = |term: &Term| self.entry_of[term.0].is_some();
        let shared = try_collect(terms.iter().copied().filter(is_active))?;
        let mut own = try_vec(0, self.entry_of.len())?;
        meter.spend(own.len()).await;
        terms.iter().for_each(|&(unknown, factor)| own[unknown] += factor);
        let step_of = |lattice: &Self, at: usize| {
            let Waiting { unknown, rest } = &lattice.waiting[at];
            i128::from(own[*unknown]) + lattice.along(&shared, rest)
        };
        let mut steps = try_collect(self.active.iter().map(|vector| self.along(terms, vector)))?;
        let mut divisor = steps.iter().copied().fold(0, gcd);
        for at in (0..self.waiting.len()).rev() {
            let step = step_of(self, at);
            if step != 0 && (steps.len() < ACTIVE || gcd(divisor, step) != divisor) {
                self.activate(at)?;
                try_push(&mut steps, step)?;
                divisor = gcd(divisor, step);
            }
            meter.spend(50 + 6 * shared.len()).await;
        }
        let Some((mut pivot, step)) = self.take_pivot(steps, meter).await? else {
            return Ok(miss == 0);
        };

        let common = gcd(miss, step) * step.signum();
        self.denominator = product(self.denominator, step / common)?;
        let mut axes = None;
        if self.active.iter().chain([&pivot]).any(|vector| vector.has_entry_past(LONG[0])) {
            let axes = axes.insert(Axes::reduce(&mut self.active, meter).await?);
            axes.shorten(&mut pivot, &self.active, meter)?;
        }
        self.point.scale(step / common)?;
        self.point.subtract(miss / common, &pivot)?;
        self.shorten_if_long(None, &mut axes, meter).await?;
        for at in 0..self.waiting.len() {
            let times = step_of(self, at) / step;
            if times != 0 {
                self.waiting[at].rest.subtract(times, &pivot)?;
                self.shorten_if_long(Some(at), &mut axes, meter).await?;
                meter.left -= 8 * self.entries as i64;
            }
            meter.spend(50 + 6 * shared.len()).await;
        }
        try_push(&mut self.pivots, (number, pivot))?;
        Ok(true)
    }

    /// Runs Euclid's algorithm on the active directions, which have these steps.
    async fn take_pivot(
        &mut self,
        mut steps: Vec<i128>,
        meter: &mut Meter,
    ) -> Result<Option<(Vector, i128)>> {
        loop {
            let moving = (0..steps.len()).filter(|&at| steps[at] != 0);
            let Some(least) = moving.min_by_key(|&at| steps[at].abs()) else { return Ok(None) };
            let (pivot, step) = (self.active.remove(least), steps.remove(least));
            for (vector, other) in self.active.iter_mut().zip(&mut steps).filter(|it| *it.1 != 0) {
                let nearest = (2 * *other + step.abs()).div_euclid(2 * step.abs()) * step.signum();
                vector.subtract(nearest, &pivot)?;
                *other -= nearest * step;
            }
            meter.spend(4 * steps.len() * self.entries).await;
            if steps.iter().all(|&other| other == 0) {
                return Ok(Some((pivot, step)));
            }
            self.active.push(pivot);
            steps.push(step);
        }
    }

    /// Shortens a waiting direction, or with `None` the point. `axes` are made when first needed.
    async fn shorten_if_long(
        &mut self,
        waiting: Option<usize>,
        axes: &mut Option<Axes>,
        meter: &mut Meter,
    ) -> Result<()> {
        let vector = waiting.map_or(&mut self.point, |at| &mut self.waiting[at].rest);
        if vector.has_entry_past(LONG[1]) {
            let axes = match axes {
                Some(axes) => axes,
                None => axes.insert(Axes::reduce(&mut self.active, meter).await?),
            };
            axes.shorten(vector, &self.active, meter)?;
        }
        Ok(())
    }

    /// Equation `last`, and those before it of whose left sides its own is a combination. No pivot
    /// changes an equation before its own, so the weights follow one by one, from the back.
    async fn clash(
        &self,
        last: usize,
        equations: &[Equation],
        meter: &mut Meter,
    ) -> Result<Vec<usize>> {
        let mut weights = vec![(last, 1)];
        for (number, pivot) in self.pivots.iter().rev() {
            let step = |number: usize| modular::reduce(self.along(&equations[number].terms, pivot));
            let parts =
                weights.iter().map(|&(other, weight)| modular::product(weight, step(other)));
            let rest = modular::reduce(-parts.map(i128::from).sum::<i128>());
            if rest != 0 {
                let weight = modular::product(rest, modular::inverse(step(*number)));
                try_push(&mut weights, (*number, weight))?;
            }
            meter.spend(3 * weights.len() * equations[last].terms.len()).await;
        }
        try_collect(weights.into_iter().map(|(number, _)| number))
    }
}

#[inline(never)]
fn gcd(mut a: i128, mut b: i128) -> i128 {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a.abs()
}
