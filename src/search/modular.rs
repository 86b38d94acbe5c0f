//! Arithmetic modulo a prime that is larger than the range of the numbers.

pub(super) const PRIME: i64 = (1 << 61) - 1;

/// The residue of a number of less than 123 bits. 2⁶¹ is 1 modulo the prime.
#[inline(always)]
pub(super) fn reduce(number: i128) -> i64 {
    ((number >> 61) as i64 + (number as i64 & PRIME)).rem_euclid(PRIME)
}

pub(super) fn product(a: i64, b: i64) -> i64 {
    reduce(i128::from(a) * i128::from(b))
}

/// By Fermat's little theorem, except for 1 and −1, which are most of what elimination meets.
#[inline(never)]
pub(super) fn inverse(number: i64) -> i64 {
    if number == 1 || number == PRIME - 1 {
        return number;
    }
    (0..61).rev().fold(1, |power, bit| {
        product(product(power, power), if (PRIME - 2) >> bit & 1 == 1 { number } else { 1 })
    })
}
