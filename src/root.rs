//! Whole square roots, quickly.

/// The square root, rounded down. A float's is several times faster than `isqrt`.
#[cfg(not(target_os = "none"))]
#[inline(always)]
pub(crate) fn root(number: u128) -> u64 {
    const TWO_TO_52: u64 = 1 << 52;
    if number >= TWO_TO_52.into() {
        return number.isqrt() as u64;
    }
    // Adding 2⁵² leaves the nearest whole number in the low bits, with no cast to check.
    let nearest = ((number as i64 as f64).sqrt() + TWO_TO_52 as f64).to_bits() % TWO_TO_52;
    nearest - u64::from(nearest * nearest > number as u64)
}

/// A microcontroller may have no floats.
#[cfg(target_os = "none")]
pub(crate) fn root(number: u128) -> u64 {
    number.isqrt() as u64
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_steps_at_each_square() {
        for side in (1..64).flat_map(|bit| [(1u64 << bit) - 1, 1 << bit, (1 << bit) + 1]) {
            let square = u128::from(side).pow(2);
            assert_eq!([square - 1, square].map(super::root), [side - 1, side]);
        }
    }
}
