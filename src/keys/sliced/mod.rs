//! Keys by bit slicing, where a vector holds one bit of hundreds of points.
//!
//! Each point is packed into 64 bits, and 64 such words are transposed as a square of bits. Each
//! row of that is a *slice*: the same bit of 64 points. A vector has a square in every lane.
//!
//! ```text
//!   points         by axis        by level       keys
//!   z1 z0 … x0     x0 ·····       k0 ·····       k5 k4 … k0
//!   z1 z0 … x0  ⇄  x1 ·····   ⇄   k1 ·····   ⇄   k5 k4 … k0
//!   z1 z0 … x0     y0 ·····       k2 ·····       k5 k4 … k0
//!       ⋮             ⋮              ⋮               ⋮
//! ```
//!
//! Morton's interleaving is then only a change of order, and a level of Hilbert's curve is a few
//! dozen operations for all the points. The work is the same for one point as for a full square.

mod frames;
mod registers;
mod square;

use super::{KeySpace, MAX_DIMS};
use crate::kernel::simd::{Unit, with_simd};
use crate::view::Slot;
use frames::Frames;
use registers::{Registers, Scalars, Vectors};
use square::{Prefetch, SIDE, Words, pack, slice, unpack, unslice};

/// There are as many points as keys. `DIMS` is their number of axes, where that is common enough
/// for a copy of its own, and otherwise [`MAX_DIMS`].
pub(super) fn encode<const DIMS: usize>(space: KeySpace, points: &[u32], keys: &mut [Slot<u64>]) {
    with_simd!(
        on if DIMS < MAX_DIMS { Unit::current() } else { Unit::narrow() },
        |simd| encode_in::<_, DIMS>(Vectors(simd), space, points, keys),
        encode_plainly(space, points, keys),
    );
}

/// Undoes [`encode`].
pub(super) fn decode<const DIMS: usize>(space: KeySpace, keys: &[u64], points: &mut [Slot<u32>]) {
    with_simd!(
        on if DIMS < MAX_DIMS { Unit::current() } else { Unit::narrow() },
        |simd| decode_in::<_, DIMS>(Vectors(simd), space, keys, points),
        decode_plainly(space, keys, points),
    );
}

#[inline(never)]
fn encode_plainly(space: KeySpace, points: &[u32], keys: &mut [Slot<u64>]) {
    encode_in::<_, MAX_DIMS>(Scalars, space, points, keys);
}

#[inline(never)]
fn decode_plainly(space: KeySpace, keys: &[u64], points: &mut [Slot<u32>]) {
    decode_in::<_, MAX_DIMS>(Scalars, space, keys, points);
}

#[inline(always)]
fn encode_in<R: Registers, const DIMS: usize>(
    unit: R,
    space: KeySpace,
    points: &[u32],
    keys: &mut [Slot<u64>],
) {
    let (dims, zero) = (if DIMS < MAX_DIMS { DIMS } else { space.dims }, unit.splat(0));
    let (width, len) = (SIDE / dims, SIDE * R::LANES);
    let (mut words, mut by_axis, mut by_level) = (Words([0; _]), [zero; SIDE], [zero; SIDE]);
    for (points, keys) in points.chunks(len * dims).zip(keys.chunks_mut(len)) {
        pack(dims, points, &mut words);
        slice(unit, &words.0, &mut by_axis, Prefetch::after(points));
        let (mut frames, mut parity) = (Frames::<_, DIMS>::whole(zero), zero);
        for level in (0..space.bits as usize).rev() {
            let mut corner = [zero; DIMS];
            for (axis, bit) in corner[..dims].iter_mut().enumerate() {
                *bit = by_axis[(axis * width + level) % SIDE];
            }
            let digit = &mut by_level[level * dims..][..dims];
            if space.is_hilbert {
                let code = frames.code_of(&corner[..dims]);
                frames.turn(&code[..dims]);
                for (bit, &code) in digit.iter_mut().rev().zip(&code) {
                    parity = parity ^ code;
                    *bit = parity;
                }
            } else {
                digit.copy_from_slice(&corner[..dims]);
            }
        }
        unslice(unit, &by_level, &mut words, Prefetch::of(keys));
        Slot::write_all(keys, &words.0[..keys.len()]);
    }
}

#[inline(always)]
fn decode_in<R: Registers, const DIMS: usize>(
    unit: R,
    space: KeySpace,
    keys: &[u64],
    points: &mut [Slot<u32>],
) {
    let (dims, zero) = (if DIMS < MAX_DIMS { DIMS } else { space.dims }, unit.splat(0));
    let (width, len) = (SIDE / dims, SIDE * R::LANES);
    let (mut words, mut by_axis, mut by_level) = (Words([0; _]), [zero; SIDE], [zero; SIDE]);
    for (keys, points) in keys.chunks(len).zip(points.chunks_mut(len * dims)) {
        let mut padded = keys;
        if keys.len() < len {
            words.0[..keys.len()].copy_from_slice(keys);
            padded = &words.0;
        }
        slice(unit, padded, &mut by_level, Prefetch::after(keys));
        let (mut frames, mut higher) = (Frames::<_, DIMS>::whole(zero), zero);
        for level in (0..space.bits as usize).rev() {
            let (digit, mut corner) = (&by_level[level * dims..][..dims], [zero; DIMS]);
            if space.is_hilbert {
                let mut code = [zero; DIMS];
                for (code, &bit) in code.iter_mut().zip(digit.iter().rev()) {
                    (*code, higher) = (bit ^ higher, bit);
                }
                corner = frames.corner_of(zero, &code[..dims]);
                frames.turn(&code[..dims]);
            } else {
                corner[..dims].copy_from_slice(digit);
            }
            for (axis, &bit) in corner[..dims].iter().enumerate() {
                by_axis[(axis * width + level) % SIDE] = bit;
            }
        }
        unslice(unit, &by_axis, &mut words, Prefetch::of(points));
        unpack(dims, &words, points);
    }
}
