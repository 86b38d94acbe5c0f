//! Keys of points along a curve, boxes as ranges of them, and points in their order.

use magicsq::{Error, KeySpace, ScanKind};
use wasm_bindgen::prelude::*;

use crate::arrays::{Array, zeros};
use crate::failure::{Failure, Result};
use crate::names::named;

#[wasm_bindgen]
extern "C" {
    /// A curve, and the size of its points.
    pub type SpaceSpec;
    #[wasm_bindgen(method, getter)]
    fn curve(this: &SpaceSpec) -> String;
    #[wasm_bindgen(method, getter)]
    fn dims(this: &SpaceSpec) -> usize;
    #[wasm_bindgen(method, getter)]
    fn bits(this: &SpaceSpec) -> u32;
}

impl SpaceSpec {
    fn space(&self) -> Result<KeySpace> {
        let Ok(curve @ (ScanKind::Hilbert | ScanKind::Morton)) = named(&self.curve()) else {
            let message = "the curve must be hilbert or morton".into();
            return Err(Failure::new(Error::UnknownKind, message));
        };
        Ok(KeySpace::new(curve, self.dims() as u32, self.bits())?)
    }

    /// The points that so many coordinates make.
    fn count(&self, len: usize) -> Result<usize> {
        let dims = self.dims();
        let message = || format!("{len} numbers are not whole points of {dims} coordinates");
        len.is_multiple_of(dims)
            .then_some(len / dims)
            .ok_or_else(|| Failure::new(Error::Shape, message()))
    }
}

#[wasm_bindgen]
pub fn keys(spec: &SpaceSpec, points: &Array) -> Result<Vec<u64>> {
    let (space, mut keys) = (spec.space()?, zeros(spec.count(points.len())?)?);
    space.keys_of(&points.wholes(Error::PointRange)?, &mut keys)?;
    Ok(keys)
}

#[wasm_bindgen]
pub fn key_points(spec: &SpaceSpec, keys: &Array) -> Result<Vec<u32>> {
    let (space, mut points) = (spec.space()?, zeros(keys.len().saturating_mul(spec.dims()))?);
    space.points_of(&keys.wholes(Error::KeyRange)?, &mut points)?;
    Ok(points)
}

/// Each range's first key and its last, one range after another.
#[wasm_bindgen]
pub fn key_ranges(spec: &SpaceSpec, low: &Array, high: &Array, most: usize) -> Result<Vec<u64>> {
    let (space, mut ranges) = (spec.space()?, zeros(most)?);
    let (low, high) = (low.wholes(Error::PointRange)?, high.wholes(Error::PointRange)?);
    let found = space.ranges(&low, &high, &mut ranges)?;
    ranges.truncate(found);
    Ok(ranges.into_flattened())
}

/// `bounds` are a low and a high for each axis. Unless `must_scale`, the points are whole.
#[wasm_bindgen]
pub fn argsort(
    spec: &SpaceSpec,
    points: &Array,
    must_scale: bool,
    bounds: Option<Vec<f64>>,
) -> Result<Vec<i32>> {
    let (space, count, dims) = (spec.space()?, spec.count(points.len())?, spec.dims());
    let (mut points, side) = (points.floats()?, (1u64 << spec.bits()) as f64);
    if points.iter().chain(bounds.iter().flatten()).any(|value| !value.is_finite()) {
        return Err(outside("the points or their bounds hold NaN or an infinity".into()));
    }
    if must_scale || points.iter().any(|value| !(0.0..side).contains(value)) {
        for axis in 0..dims {
            let given = bounds.as_ref().map(|bounds| (bounds[2 * axis], bounds[2 * axis + 1]));
            scale_axis(&mut points, (axis, dims), given, side)?;
        }
    }
    let (mut cells, mut keys) = (zeros(points.len())?, zeros(count)?);
    cells.iter_mut().zip(points).for_each(|(cell, value)| *cell = value as u32);
    space.keys_of(&cells, &mut keys)?;

    // With its index below it, no two keys are equal, so any sort is stable.
    let mut sorted: Vec<u128> = zeros(count)?;
    for (index, (entry, key)) in sorted.iter_mut().zip(keys).enumerate() {
        *entry = u128::from(key) << 32 | index as u128;
    }
    sorted.sort_unstable();
    let mut order = zeros(count)?;
    order.iter_mut().zip(sorted).for_each(|(index, entry)| *index = entry as i32);
    Ok(order)
}

/// Stretches one axis of the points from their bounds, or the given ones, to below `side`.
fn scale_axis(
    points: &mut [f64],
    (axis, dims): (usize, usize),
    given: Option<(f64, f64)>,
    side: f64,
) -> Result<()> {
    let values = points.iter().copied().skip(axis).step_by(dims);
    let least = values.clone().fold(f64::INFINITY, f64::min);
    let greatest = values.fold(f64::NEG_INFINITY, f64::max);
    let (low, high) = given.unwrap_or((least, greatest));
    if given.is_some() && low > high {
        let message = format!("the low bound is above the high one on axis {axis}");
        return Err(Failure::new(Error::BoxOrder, message));
    } else if least < low || greatest > high {
        return Err(outside(format!("a point is outside the bounds on axis {axis}")));
    }
    let shrink = if (high - low).is_finite() { 1.0 } else { 0.5 };
    let (low, span) = (low * shrink, if low == high { 1.0 } else { high * shrink - low * shrink });
    for value in points.iter_mut().skip(axis).step_by(dims) {
        *value = ((*value * shrink - low) / span * side).min(side - 1.0);
    }
    Ok(())
}

fn outside(message: String) -> Failure {
    Failure::new(Error::PointRange, message)
}
