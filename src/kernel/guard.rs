//! How a kernel refuses a description that would take it out of bounds, or leave cells unwritten.

use crate::{Error, Result};

/// Fails unless a condition holds, as it does unless the library has a fault.
///
/// It is no assertion, because the code for one panic would be half of a small static link, and a
/// microcontroller can't unwind.
#[inline(always)]
pub(crate) fn ensure(condition: bool) -> Result<()> {
    if condition { Ok(()) } else { Err(Error::Internal) }
}
