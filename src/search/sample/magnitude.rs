//! Numbers past the range of a float: order 30 has 10²⁰⁵⁷ squares.
//!
//! It takes only the four operations, which give the same result on every processor.

use std::f64::consts::LOG10_2;

const FRACTION_BITS: u32 = 52;
const BIAS: i32 = 1023;

/// `fraction` × 2^`exponent`, where the fraction is at least 1 and below 2.
#[derive(Clone, Copy)]
pub(super) struct Magnitude {
    fraction: f64,
    exponent: i32,
}

impl Magnitude {
    pub(super) const ONE: Self = Self { fraction: 1.0, exponent: 0 };

    /// The factor is positive.
    pub(super) fn times(self, factor: f64) -> Self {
        let product = self.fraction * factor;
        let exponent = (product.to_bits() >> FRACTION_BITS) as i32 - BIAS;
        Self { fraction: product / power_of_two(exponent), exponent: self.exponent + exponent }
    }

    /// The quotient, held within what a float can square.
    pub(super) fn over(self, other: Self) -> f64 {
        let exponent = (self.exponent - other.exponent).clamp(-400, 400);
        self.fraction / other.fraction * power_of_two(exponent)
    }

    pub(super) fn log10(self) -> f64 {
        // Squaring doubles the logarithm, which brings its next binary digit before the point.
        let (mut rest, mut log2) = (self.fraction, f64::from(self.exponent));
        for place in 1..=FRACTION_BITS as i32 {
            rest *= rest;
            if rest >= 2.0 {
                rest /= 2.0;
                log2 += power_of_two(-place);
            }
        }
        log2 * LOG10_2
    }
}

fn power_of_two(exponent: i32) -> f64 {
    f64::from_bits(((exponent + BIAS) as u64) << FRACTION_BITS)
}
