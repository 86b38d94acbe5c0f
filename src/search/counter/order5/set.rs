//! Sets of the 25 numbers, as bits.

/// A set of the 25 numbers, by rank.
pub(super) type Set = u32;

pub(super) const EVERY_NUMBER: Set = (1 << 25) - 1;

pub(super) fn least(set: Set) -> Set {
    set & set.wrapping_neg()
}
