//! How a kernel refuses a description that would take it out of bounds.

/// Whether a condition holds, as it does unless the library has a fault. Tests then panic, and a
/// release skips the work: the code for one panic would be half of a small static link.
#[inline(always)]
pub(crate) fn holds(condition: bool) -> bool {
    debug_assert!(condition, "a description left its bounds");
    condition
}
