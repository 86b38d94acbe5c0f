//! The maps of a square whose side is a power of two, by arithmetic on whole words.
//!
//! They have no branches, so they serve a vector of words as well as one. Each two bits of a step
//! choose a quarter, and bit k of every other word here speaks of the quarters of side 2ᵏ.
//!
//! ```text
//!   Morton  0 1     Hilbert  0 3     Hilbert's quarter 0 is turned, and
//!           2 3              1 2     its quarter 3 is turned and backward.
//! ```

use core::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use fearless_simd::{Simd, SimdBase, u32x16};

use super::rule::Rule;

/// A step, or in its lower half a row or a column.
pub(super) trait Word:
    Copy
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const HALF: u32;
    /// The lowest of these bits, in a word like this one.
    fn constant(self, bits: u64) -> Self;
}

impl Word for u64 {
    const HALF: u32 = 32;

    #[inline(always)]
    fn constant(self, bits: u64) -> Self {
        bits
    }
}

impl<S: Simd> Word for u32x16<S> {
    const HALF: u32 = 16;

    #[inline(always)]
    fn constant(self, bits: u64) -> Self {
        Self::splat(self.simd, bits as u32)
    }
}

/// The row and column of a step, on the square of side 2 to the `levels`.
#[inline(always)]
pub(super) fn cell<W: Word>(rule: Rule, levels: u32, step: W) -> [W; 2] {
    let [high, low] = deinterleave(step);
    if rule == Rule::Morton {
        return [high, low];
    }
    let turned = parity_above(high ^ low ^ step.constant((1 << levels) - 1));
    // A turn moves only quarters 1 and 3, which lie off the diagonal.
    let col = high ^ parity_above(high & low) ^ (turned & low);
    [col ^ low, col]
}

/// The step of a cell, on the square of side 2 to the `levels`.
#[inline(always)]
pub(super) fn step<W: Word>(rule: Rule, levels: u32, [row, col]: [W; 2]) -> W {
    if rule == Rule::Morton {
        return interleave(row, col);
    }
    let low = row ^ col;
    let on_diagonal = low ^ low.constant((1 << levels) - 1);
    // A frame depends on the quarter above it, and that on its own frame, so each round settles
    // one more level. `mirrored` is turned or backward, but not both.
    let (mut mirrored, mut backward) = (low.constant(0), low.constant(0));
    for _ in 1..levels {
        let (first, last) = (on_diagonal & !(col ^ backward), low & (col ^ mirrored));
        (mirrored, backward) = ((mirrored ^ first) >> 1, (backward ^ last) >> 1);
    }
    interleave(col ^ (mirrored & low | backward & on_diagonal), low)
}

/// In each place of a half word, whether an odd number of the higher bits are set.
#[inline(always)]
fn parity_above<W: Word>(mut word: W) -> W {
    for round in 0..W::HALF.ilog2() {
        word = word ^ (word >> (1 << round));
    }
    word >> 1
}

/// The middle two quarters of a word trade places, then those of each half, and so on.
#[inline(always)]
fn interleave<W: Word>(high: W, low: W) -> W {
    let mut word = (high << W::HALF) | low;
    for round in (0..W::HALF.ilog2()).rev() {
        word = trade(word, round);
    }
    word
}

#[inline(always)]
fn deinterleave<W: Word>(mut word: W) -> [W; 2] {
    for round in 0..W::HALF.ilog2() {
        word = trade(word, round);
    }
    [word >> W::HALF, word & word.constant((1 << W::HALF) - 1)]
}

/// In each four runs of 2 to the `round` bits, the middle two trade places.
#[inline(always)]
fn trade<W: Word>(word: W, round: u32) -> W {
    const SECOND_RUNS: [u64; 5] = [
        0x2222_2222_2222_2222,
        0x0c0c_0c0c_0c0c_0c0c,
        0x00f0_00f0_00f0_00f0,
        0x0000_ff00_0000_ff00,
        0x0000_0000_ffff_0000,
    ];
    let distance = 1 << round;
    let differing = (word ^ (word >> distance)) & word.constant(SECOND_RUNS[round as usize]);
    word ^ differing ^ (differing << distance)
}
