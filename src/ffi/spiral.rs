//! The spiral queue.

use super::batch::{one_to_two, two_to_one};
use super::boundary::{Buffer, Out, guard, product};
use super::status::magicsq_status;
use crate::spiral;

/// Writes the spiral queue's value at a point. 1 is at (0, 0), x runs right and y runs down.
///
/// Fails with MAGICSQ_ERR_OVERFLOW where the value passes 2^64 - 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_spiral_value(x: i64, y: i64, value: *mut u64) -> magicsq_status {
    guard(|| {
        // SAFETY: the header's contract.
        unsafe { Out::new(value) }?.set(spiral::value(x, y)?);
        Ok(())
    })
}

/// Writes the point of any value from 1 to 2^64 - 1.
///
/// Fails with MAGICSQ_ERR_VALUE_RANGE for 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_spiral_point(
    value: u64,
    x: *mut i64,
    y: *mut i64,
) -> magicsq_status {
    // SAFETY: the header's contract.
    guard(|| unsafe { Out::set_pair([x, y], spiral::point(value)?) })
}

/// As magicsq_spiral_value, for `count` points at once. Each array needs `count` elements.
///
/// Fails with MAGICSQ_ERR_OVERFLOW if any value passes 2^64 - 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_spiral_values_of(
    xs: *const i64,
    ys: *const i64,
    count: usize,
    values: *mut u64,
) -> magicsq_status {
    guard(|| {
        // SAFETY: the header's contract.
        let (points, values) = unsafe { two_to_one([xs, ys], count, values) }?;
        spiral::write_values_of(points, values)
    })
}

/// As magicsq_spiral_point, for `count` values at once. Each array needs `count` elements.
///
/// Fails with MAGICSQ_ERR_VALUE_RANGE if any value is 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_spiral_points_of(
    values: *const u64,
    count: usize,
    xs: *mut i64,
    ys: *mut i64,
) -> magicsq_status {
    guard(|| {
        // SAFETY: the header's contract.
        let (values, points) = unsafe { one_to_two(values, count, [xs, ys]) }?;
        spiral::write_points_of(values, points)
    })
}

/// Writes the points of `count` values from `first_value` on, as x, y, x, y and so on.
///
/// `out` needs 2 * count elements.
///
/// Fails with MAGICSQ_ERR_VALUE_RANGE unless all the values lie in 1 to 2^64 - 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_spiral_points(
    first_value: u64,
    count: usize,
    out: *mut i64,
    len: usize,
) -> magicsq_status {
    guard(|| {
        let out = Buffer::new(out, len, product(count, 2)?)?;
        // SAFETY: the header's contract.
        spiral::write_points(first_value, unsafe { out.output() })
    })
}
