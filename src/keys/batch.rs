//! Points to keys and back. Vectors take what they can, and the rest go one by one.

use core::ops::BitOr;

use fearless_simd::Simd;

use super::word::{halves, wholes};
use super::{KeySpace, MAX_DIMS, Plane, cube, frame, sliced};
use crate::kernel::simd::with_simd;
use crate::kernel::tuning::{do_slices_pay, do_slices_pay_in_the_plane};
use crate::view::Slot;

impl KeySpace {
    /// The points are in range, and as many as the keys.
    pub(super) fn encode(self, points: &[u32], keys: &mut [Slot<u64>]) {
        match self.dims {
            2 if self.is_hilbert && do_slices_pay_in_the_plane(self.bits, keys.len()) => {
                sliced::encode::<2>(self, points, keys);
            }
            2 => {
                let done = with_simd!(|simd| encode_lanes(simd, self.plane(), points, keys), 0);
                for (key, &point) in keys.iter_mut().zip(points.as_chunks().0).skip(done) {
                    key.write(self.plane().one_key(point));
                }
            }
            3 if !self.is_hilbert => {
                with_simd!(|_simd| cube::encode(points, keys), cube::encode(points, keys));
            }
            dims if !do_slices_pay(keys.len()) => {
                for (key, point) in keys.iter_mut().zip(points.chunks_exact(dims)) {
                    key.write(frame::key(self, point));
                }
            }
            3 => sliced::encode::<3>(self, points, keys),
            _ => sliced::encode::<MAX_DIMS>(self, points, keys),
        }
    }

    /// The keys are in range, and as many as the points.
    pub(super) fn decode(self, keys: &[u64], points: &mut [Slot<u32>]) {
        match self.dims {
            2 => {
                let done = with_simd!(|simd| decode_lanes(simd, self.plane(), keys, points), 0);
                for (point, &key) in points.chunks_exact_mut(2).zip(keys).skip(done) {
                    Slot::write_all(point, &self.plane().one_point(key));
                }
            }
            3 if !self.is_hilbert => {
                with_simd!(|_simd| cube::decode(keys, points), cube::decode(keys, points));
            }
            dims if !do_slices_pay(keys.len()) => {
                for (point, &key) in points.chunks_exact_mut(dims).zip(keys) {
                    Slot::write_all(point, &frame::point(self, key)[..dims]);
                }
            }
            3 => sliced::decode::<3>(self, keys, points),
            _ => sliced::decode::<MAX_DIMS>(self, keys, points),
        }
    }

    #[inline(always)]
    fn plane(self) -> Plane {
        Plane { is_hilbert: self.is_hilbert, bits: self.bits }
    }
}

/// Does sixteen points at a time, and returns how many.
#[inline(always)]
fn encode_lanes<S: Simd>(simd: S, plane: Plane, points: &[u32], keys: &mut [Slot<u64>]) -> usize {
    for (keys, &points) in keys.as_chunks_mut::<16>().0.iter_mut().zip(points.as_chunks::<32>().0) {
        Slot::write_all(keys, &wholes(plane.key(halves(simd, bytemuck::cast(points)))));
    }
    keys.len() / 16 * 16
}

#[inline(always)]
fn decode_lanes<S: Simd>(simd: S, plane: Plane, keys: &[u64], points: &mut [Slot<u32>]) -> usize {
    for (points, &keys) in points.as_chunks_mut::<32>().0.iter_mut().zip(keys.as_chunks().0) {
        let pairs: [u32; 32] = bytemuck::cast(wholes(plane.point(halves(simd, keys))));
        Slot::write_all(points, &pairs);
    }
    keys.len() / 16 * 16
}

/// Whether no number has more than `bits` bits.
pub(super) fn all_fit<T>(numbers: &[T], bits: u32) -> bool
where
    T: Copy + Default + BitOr<Output = T> + Into<u64>,
{
    #[inline(always)]
    fn union<T: Copy + Default + BitOr<Output = T>>(numbers: &[T]) -> T {
        let mut union = T::default();
        for &number in numbers {
            union = union | number;
        }
        union
    }
    bits as usize == 8 * size_of::<T>()
        || with_simd!(|_simd| union(numbers), union(numbers)).into() >> bits == 0
}
