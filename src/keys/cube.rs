//! Morton's keys in three dimensions, by arithmetic on whole words.
//!
//! As in `plane.rs`, each round transposes small squares of digits that lie across the words. Here
//! they are 3×3, and a digit has 1, 3 and then 9 bits. That leaves 27 bits of the key in each word.
//! The loops are plain, and the compiler turns them into vectors.

use super::word::HALVES;
use crate::view::Slot;

/// In each round, the lowest digit of every three.
const LOW_DIGITS: [u32; 3] = [0o111_111_111, 0o007_007_007, 0o000_000_777];

/// There are as many points as keys.
#[inline(always)]
pub(super) fn encode(points: &[u32], keys: &mut [Slot<u64>]) {
    for (key, &point) in Slot::halves(keys).iter_mut().zip(points.as_chunks().0) {
        let [first, second, third] = transpose(transpose(transpose(point, 0), 1), 2);
        key[HALVES[0]].write(first | (second << 27));
        key[HALVES[1]].write((second >> 5) | (third << 22));
    }
}

#[inline(always)]
pub(super) fn decode(keys: &[u64], points: &mut [Slot<u32>]) {
    let keys: &[[u32; 2]] = bytemuck::cast_slice(keys);
    for (point, key) in points.as_chunks_mut::<3>().0.iter_mut().zip(keys) {
        // A round drops what lies above the 27 bits.
        let (low, high) = (key[HALVES[0]], key[HALVES[1]]);
        let words = [low, (low >> 27) | (high << 5), high >> 22];
        for (slot, x) in point.iter_mut().zip(transpose(transpose(transpose(words, 2), 1), 0)) {
            slot.write(x);
        }
    }
}

#[inline(always)]
fn transpose([a, b, c]: [u32; 3], round: usize) -> [u32; 3] {
    let (width, first) = (3u32.pow(round as u32), LOW_DIGITS[round]);
    let (second, third) = (first << width, first << (2 * width));
    [
        (a & first) | ((b << width) & second) | ((c << (2 * width)) & third),
        ((a >> width) & first) | (b & second) | ((c << width) & third),
        ((a >> (2 * width)) & first) | ((b >> width) & second) | (c & third),
    ]
}
