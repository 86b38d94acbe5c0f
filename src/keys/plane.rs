//! Keys in two dimensions, by arithmetic on whole words.
//!
//! Each two bits of a key choose a quarter. Bit k of a word here speaks of the quarters of side 2ᵏ,
//! and `[low, high]` are the bits of their numbers.
//!
//! ```text
//!   Morton  0 1     Hilbert  0 3     Hilbert's quarter 0 is turned, and
//!           2 3              1 2     its quarter 3 is turned and backward.
//! ```

use super::low_bits;
use super::word::Word;

/// A curve on the square of side 2 to the `bits`. A key is given as its low and its high half.
#[derive(Clone, Copy)]
pub(crate) struct Plane {
    pub(crate) is_hilbert: bool,
    pub(crate) bits: u32,
}

impl Plane {
    #[inline(always)]
    pub(crate) fn key<W: Word>(self, point: [W; 2]) -> [W; 2] {
        let mut words = if self.is_hilbert { quarters_of(self.bits, point) } else { point };
        for round in 0..ROUNDS {
            words = transpose(words, round);
        }
        words
    }

    #[inline(always)]
    pub(crate) fn point<W: Word>(self, mut words: [W; 2]) -> [W; 2] {
        for round in (0..ROUNDS).rev() {
            words = transpose(words, round);
        }
        if self.is_hilbert { point_of(self.bits, words) } else { words }
    }

    #[inline]
    pub(crate) fn one_key(self, point: [u32; 2]) -> u64 {
        let [low, high] = self.key(point);
        u64::from(low) | (u64::from(high) << 32)
    }

    #[inline]
    pub(crate) fn one_point(self, key: u64) -> [u32; 2] {
        self.point([key as u32, (key >> 32) as u32])
    }
}

/// So many doublings span a word.
const ROUNDS: usize = 5;

/// Transposes the 2×2 squares of digits that lie across two words. With digits of 1, 2, 4, 8 and 16
/// bits in turn, that interleaves the words:
///
/// ```text
///   x3 x2 x1 x0   bits   y2 x2 y0 x0   pairs   y1 x1 y0 x0   the low half
///   y3 y2 y1 y0   ───→   y3 x3 y1 x1   ────→   y3 x3 y2 x2   the high half
/// ```
#[inline(always)]
fn transpose<W: Word>([upper, lower]: [W; 2], round: usize) -> [W; 2] {
    const LOW_DIGITS: [u32; ROUNDS] = [0x5555_5555, 0x3333_3333, 0x0f0f_0f0f, 0x00ff_00ff, 0xffff];
    let width = 1 << round;
    let differing = ((upper >> width) ^ lower) & upper.constant(LOW_DIGITS[round]);
    [upper ^ (differing << width), lower ^ differing]
}

/// The point with these quarters of Hilbert's.
#[inline(always)]
fn point_of<W: Word>(bits: u32, [low, high]: [W; 2]) -> [W; 2] {
    let turned = parity_above(high ^ low ^ low.constant(low_bits(bits)));
    // A turn moves only quarters 1 and 3, which lie off the diagonal.
    let x = high ^ parity_above(high & low) ^ (turned & low);
    [x, x ^ low]
}

/// In each place, whether an odd number of the higher bits are set.
#[inline(always)]
fn parity_above<W: Word>(mut word: W) -> W {
    for round in 0..ROUNDS {
        word = word ^ (word >> (1 << round));
    }
    word >> 1
}

/// The quarters of a point, on Hilbert's curve.
///
/// A quarter's number depends on its frame, and the frame on the quarter above, which looks like a
/// chain. But a frame is two bits: `mirrored`, which is turned or backward but not both, and
/// `backward`. Read as a number of the field with four elements, any two levels take a frame f to
/// `scale` · f + `shift`. Such maps compose, so each round doubles the levels that they cover.
#[inline(always)]
fn quarters_of<W: Word>(bits: u32, [x, y]: [W; 2]) -> [W; 2] {
    let low = x ^ y;
    let on_diagonal = low ^ low.constant(low_bits(bits));
    // The quarters that would be 0 and 3 in the plain frame.
    let (first, last) = (on_diagonal & !x, low & x);
    let mut scale = [!on_diagonal | !(low >> 1), low ^ (low >> 1)];
    let mut shift = [
        first ^ (first >> 1) ^ (on_diagonal & (last >> 1)),
        last ^ (last >> 1) ^ (low & (first >> 1)),
    ];
    for round in 1..ROUNDS {
        let covered = 1 << round;
        if bits - 1 <= covered {
            break;
        }
        let from_above = times(scale, [shift[0] >> covered, shift[1] >> covered]);
        shift = [shift[0] ^ from_above[0], shift[1] ^ from_above[1]];
        scale = times(scale, [scale[0] >> covered, scale[1] >> covered]);
    }
    // The whole square has the frame 0, so the shift is the frame of the level below.
    let (mirrored, backward) = (shift[0] >> 1, shift[1] >> 1);
    [low, x ^ ((mirrored & low) | (backward & on_diagonal))]
}

/// (a + bω) · (c + dω), where ω² = ω + 1.
#[inline(always)]
fn times<W: Word>([a, b]: [W; 2], [c, d]: [W; 2]) -> [W; 2] {
    [(a & c) ^ (b & d), (a & c) ^ ((a ^ b) & (c ^ d))]
}
