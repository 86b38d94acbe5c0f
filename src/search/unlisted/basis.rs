//! Whole-number vectors, and a basis of them that is kept short.
//!
//! Elimination over the whole numbers makes its numbers grow out of all bounds, unless the vectors
//! are shortened now and then. Floating point only suggests which multiples to subtract, so its
//! errors can't make a result wrong.

use crate::memory::{try_collect, try_push, try_reserve};
use crate::search::task::Meter;
use crate::{Error, Result};

/// Entries stay below this, so that a line's worth of them can be added up unchecked.
const MAX_ENTRY: u128 = 1 << 106;
/// Rounding errors could make the reduction go round in circles.
const MAX_STEPS: usize = 20_000;

/// Entries past the end are 0.
#[derive(Default)]
pub(super) struct Vector(pub(super) Vec<i128>);

impl Vector {
    pub(super) fn get(&self, index: usize) -> i128 {
        self.0.get(index).copied().unwrap_or(0)
    }

    #[inline(never)]
    pub(super) fn extend_to(&mut self, len: usize) -> Result<()> {
        let more = len.saturating_sub(self.0.len());
        try_reserve(&mut self.0, more)?;
        self.0.resize(self.0.len() + more, 0);
        Ok(())
    }

    #[inline(never)]
    pub(super) fn subtract(&mut self, times: i128, other: &Self) -> Result<()> {
        self.extend_to(other.0.len())?;
        for (entry, &other) in self.0.iter_mut().zip(&other.0).filter(|(_, other)| **other != 0) {
            *entry = bounded(entry.checked_sub(product(times, other)?))?;
        }
        Ok(())
    }

    pub(super) fn scale(&mut self, times: i128) -> Result<()> {
        self.0.iter_mut().try_for_each(|entry| product(times, *entry).map(|it| *entry = it))
    }

    #[inline(never)]
    pub(super) fn has_entry_past(&self, limit: u128) -> bool {
        self.0.iter().any(|entry| entry.unsigned_abs() > limit)
    }

    fn floats(&self) -> Result<Vec<f64>> {
        try_collect(self.0.iter().map(|&entry| float(entry)))
    }
}

#[inline(never)]
pub(super) fn product(a: i128, b: i128) -> Result<i128> {
    bounded(a.checked_mul(b))
}

fn bounded(number: Option<i128>) -> Result<i128> {
    number.filter(|number| number.unsigned_abs() < MAX_ENTRY).ok_or(Error::Overflow)
}

/// Processors convert 64 bits themselves.
fn float(number: i128) -> f64 {
    i64::try_from(number).map_or_else(|_| number as f64, |number| number as f64)
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// The part of a basis vector that is perpendicular to those before it.
struct Axis {
    direction: Vec<f64>,
    squared_length: f64,
}

/// The axes of a basis whose vectors are short and nearly perpendicular.
pub(super) struct Axes(Vec<Axis>);

impl Axes {
    /// Shortens `basis` by the method of Lenstra, Lenstra and Lovász.
    pub(super) async fn reduce(basis: &mut [Vector], meter: &mut Meter) -> Result<Self> {
        let mut axes = Self(Vec::new());
        let mut steps = 0;
        while axes.0.len() < basis.len() {
            let at = axes.0.len();
            let (before, rest) = basis.split_at_mut(at);
            axes.shorten(&mut rest[0], before, meter)?;
            let len = axes.0.last().map_or(0, |axis| axis.direction.len());
            rest[0].extend_to(len)?;
            let (mut direction, mut overlap) = (rest[0].floats()?, 0.0);
            for axis in &axes.0 {
                overlap = dot(&direction, &axis.direction) / axis.squared_length;
                direction.iter_mut().zip(&axis.direction).for_each(|(a, b)| *a -= overlap * b);
            }
            let squared_length = dot(&direction, &direction);
            let is_out_of_order =
                |last: &Axis| squared_length < (0.9 - overlap * overlap) * last.squared_length;
            steps += 1;
            if steps < MAX_STEPS && axes.0.last().is_some_and(is_out_of_order) {
                basis.swap(at - 1, at);
                axes.0.pop();
            } else {
                try_push(&mut axes.0, Axis { direction, squared_length })?;
            }
            meter.spend(100 + (10 + 3 * at) * len).await;
        }
        Ok(axes)
    }

    /// Subtracts from `vector` the combination of `basis` that is about nearest to it.
    pub(super) fn shorten(
        &self,
        vector: &mut Vector,
        basis: &[Vector],
        meter: &mut Meter,
    ) -> Result<()> {
        let mut floats = vector.floats()?;
        loop {
            let before = dot(&floats, &floats);
            for (axis, other) in self.0.iter().zip(basis).rev() {
                let times = dot(&floats, &axis.direction) / axis.squared_length;
                if times.is_finite() && times.abs() > 0.51 {
                    vector.subtract(times.round() as i128, other)?;
                    floats = vector.floats()?;
                    meter.left -= 100 + 12 * floats.len() as i64;
                }
                meter.left -= 2 * floats.len() as i64;
            }
            // One pass gains at most the precision of a float.
            if dot(&floats, &floats) * 1e6 >= before {
                return Ok(());
            }
        }
    }
}
