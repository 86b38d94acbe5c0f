//! Keys of points along a curve, and boxes as ranges of them.

use super::boundary::{Buffer, Out, guard, product};
use super::orientation::KIND_BITS;
use super::scan::{kind_of, magicsq_scan};
use super::status::magicsq_status;
use crate::{Error, KeySpace, Result};

fn space_of(curve: magicsq_scan, dims: u32, bits: u32) -> Result<KeySpace> {
    let space = KeySpace::new(kind_of(curve)?, dims, bits)?;
    if curve & !KIND_BITS == 0 { Ok(space) } else { Err(Error::UnknownFlag) }
}

/// Writes the key of each of `count` points. `points` needs count * dims elements, and `keys` needs
/// `count`.
///
/// Fails with MAGICSQ_ERR_KEY_SIZE, or with MAGICSQ_ERR_POINT_RANGE if any coordinate has more than
/// `bits` bits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_keys(
    curve: magicsq_scan,
    dims: u32,
    bits: u32,
    points: *const u32,
    count: usize,
    keys: *mut u64,
) -> magicsq_status {
    guard(|| {
        let (space, len) = (space_of(curve, dims, bits)?, product(count, dims as usize)?);
        let points = Buffer::new(points, len, len)?;
        let keys = Buffer::new(keys, count, count)?.apart_from(points)?;
        // SAFETY: the header's contract, and the two are apart.
        unsafe { space.write_keys(points.input(), keys.output()) }
    })
}

/// Writes the point of each of `count` keys. It undoes magicsq_keys, and has the same needs.
///
/// Fails with MAGICSQ_ERR_KEY_SIZE, or with MAGICSQ_ERR_KEY_RANGE if any key has more than
/// dims * bits bits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_key_points(
    curve: magicsq_scan,
    dims: u32,
    bits: u32,
    keys: *const u64,
    count: usize,
    points: *mut u32,
) -> magicsq_status {
    guard(|| {
        let (space, len) = (space_of(curve, dims, bits)?, product(count, dims as usize)?);
        let keys = Buffer::new(keys, count, count)?;
        let points = Buffer::new(points, len, len)?.apart_from(keys)?;
        // SAFETY: the header's contract, and the two are apart.
        unsafe { space.write_points(keys.input(), points.output()) }
    })
}

/// Writes ranges of keys that cover the box from the point `low` to the point `high`, and writes
/// their number to *found. A range is its first key and its last, so `ranges` needs 2 * max_ranges
/// elements. The box includes both corners.
///
/// The ranges are sorted and apart. They hold the box alone if max_ranges allows that, and otherwise
/// narrow gaps are closed. The time follows max_ranges and the bits of a key, never the size
/// of the box.
///
/// Fails with MAGICSQ_ERR_KEY_SIZE, MAGICSQ_ERR_POINT_RANGE or MAGICSQ_ERR_BOX_ORDER, and with
/// MAGICSQ_ERR_SHORT_BUFFER if max_ranges is 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_key_ranges(
    curve: magicsq_scan,
    dims: u32,
    bits: u32,
    low: *const u32,
    high: *const u32,
    ranges: *mut u64,
    max_ranges: usize,
    found: *mut usize,
) -> magicsq_status {
    guard(|| {
        let (space, dims) = (space_of(curve, dims, bits)?, dims as usize);
        let (low, high) = (Buffer::new(low, dims, dims)?, Buffer::new(high, dims, dims)?);
        let ranges = Buffer::new(ranges.cast::<[u64; 2]>(), max_ranges, max_ranges)?;
        let ranges = ranges.apart_from(low)?.apart_from(high)?;
        // SAFETY: the header's contract, and the outputs are apart from the rest.
        unsafe {
            let found = Out::new(found)?.apart_from(ranges)?.apart_from(low)?.apart_from(high)?;
            found.set(space.write_ranges([low.input(), high.input()], ranges.output())?);
        }
        Ok(())
    })
}
