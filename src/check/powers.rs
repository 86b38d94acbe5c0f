//! Whether the lines agree in their squares, their cubes or their products. All of it is exact, and
//! none of it takes a heap.

use super::cells::Cells;
use super::lines::{Line, LineFault};
use crate::Properties;
use crate::kernel::tuning::IS_TUNED;

/// The first line whose squares, or else whose cubes, have another sum.
pub(super) fn first_power_fault(square: &dyn Cells, with_cubes: bool) -> Option<LineFault> {
    let fault = |exponent, property| {
        let sum = |line| power_sum(square, line, exponent);
        odd_line_out(square, property, &|this, that| sum(this) == sum(that))
    };
    fault(2, Properties::BIMAGIC).or_else(|| with_cubes.then(|| fault(3, Properties::TRIMAGIC))?)
}

/// The first line with another product.
pub(super) fn first_product_fault(square: &dyn Cells) -> Option<LineFault> {
    odd_line_out(square, Properties::MULTIPLICATIVE, &|this, that| {
        have_one_product(square, [this, that])
    })
}

/// The first line that is unlike the top row, or the top row if the next two outvote it.
#[inline(never)]
fn odd_line_out(
    square: &dyn Cells,
    property: Properties,
    are_alike: &dyn Fn(Line, Line) -> bool,
) -> Option<LineFault> {
    let n = square.order();
    let lines = (1..n).map(Line::Row).chain((0..n).map(Line::Column));
    let mut lines = lines.chain([Line::Diagonal(0), Line::Antidiagonal(0)]);
    let line = match lines.find(|&line| !are_alike(Line::Row(0), line))? {
        Line::Row(1) if n > 2 && are_alike(Line::Row(1), Line::Row(2)) => Line::Row(0),
        line => line,
    };
    Some(LineFault { line, sum: line.values(square).sum(), property })
}

/// In 256 bits, lowest first. A cube has 192, which leaves room for any line.
fn power_sum(square: &dyn Cells, line: Line, exponent: u32) -> [u64; 4] {
    // Each limb gathers its own share, with its sign. The carries are passed on at the end.
    let mut limbs = [0i128; 4];
    for value in line.values(square) {
        let (size, sign) = (value.unsigned_abs(), value.signum().pow(exponent));
        let factor = if exponent == 3 { size } else { 1 };
        let squared = size * size;
        for (at, half) in [squared as u64, (squared >> 64) as u64].into_iter().enumerate() {
            let part = u128::from(half) * factor;
            limbs[at] += sign * i128::from(part as u64);
            limbs[at + 1] += sign * (part >> 64) as i128;
        }
    }
    let mut carry = 0;
    limbs.map(|limb| {
        let total = limb + carry;
        carry = total >> 64;
        total as u64
    })
}

/// How many moduli one pass along a line serves. A microcontroller has no stack for many.
const MODULI: usize = if IS_TUNED { 16 } else { 1 };

/// Products below 2^b are equal if they agree modulo some numbers whose least common multiple is at
/// least 2^b. Those needn't be primes. The multiple of the k numbers from m downwards is at least
/// the binomial coefficient (m, k), and so at least (m / k)^k. With m = 2⁶⁴ − 1, each of up to 2³²
/// moduli is worth 32 bits.
fn have_one_product(square: &dyn Cells, lines: [Line; 2]) -> bool {
    let [(sign, bits), (other_sign, other_bits)] = lines.map(|line| {
        line.values(square).fold((1, 0), |(sign, bits), value| {
            let size = value.unsigned_abs().saturating_sub(1) as u64;
            (sign * value.signum() as i8, bits + u64::from(u64::BITS - size.leading_zeros()))
        })
    });
    let agree_from = |skipped: u64| {
        let [these, those] = lines.map(|line| remainders(square, line, u64::MAX - skipped));
        these == those
    };
    let moduli = bits.max(other_bits) / 32 + 1;
    sign == other_sign && (sign == 0 || (0..moduli).step_by(MODULI).all(agree_from))
}

/// The size of a line's product, modulo the numbers from `greatest` downwards.
#[inline(never)]
fn remainders(square: &dyn Cells, line: Line, greatest: u64) -> [u64; MODULI] {
    let mut remainders = [1; MODULI];
    let mut multiply = |factor: u64| {
        for (remainder, less) in remainders.iter_mut().zip(0..) {
            let product = u128::from(*remainder) * u128::from(factor);
            *remainder = (product % u128::from(greatest - less)) as u64;
        }
    };
    // Small values are gathered into one word first, which saves most of the divisions.
    let rest = line.values(square).fold(1u64, |word, value| {
        let size = value.unsigned_abs() as u64;
        word.checked_mul(size).unwrap_or_else(|| {
            multiply(word);
            size
        })
    });
    multiply(rest);
    remainders
}
