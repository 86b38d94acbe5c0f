//! Whole square roots, quickly.

/// The square root, rounded down. A float's is exact below 2⁵², and several times faster.
#[inline(always)]
pub(crate) fn root(number: u128) -> u64 {
    if number < 1 << 52 {
        (number as i64 as f64).sqrt() as i64 as u64
    } else {
        number.isqrt() as u64
    }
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
