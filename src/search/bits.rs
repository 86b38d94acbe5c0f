//! A `u64` as a set of the numbers 0 to 63.

/// The numbers below `end`, which is at most 64.
#[inline(always)]
pub(super) fn below(end: usize) -> u64 {
    if end < 64 { (1 << end) - 1 } else { !0 }
}

/// The members in ascending order.
#[inline(always)]
pub(super) fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(
        #[inline(always)]
        move || {
            let least = (set != 0).then_some(set.trailing_zeros() as usize);
            set &= set.wrapping_sub(1);
            least
        },
    )
}
