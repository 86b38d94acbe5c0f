//! The flags that are OR-ed into a method or a scan.

use crate::{Error, Orientation, Result};

/// Flag: builds the pattern on cols x rows and swaps the coordinates. Column-major output is the
/// transpose. Flags are OR-ed into a method or a scan, and apply in the order listed here.
pub const MAGICSQ_TRANSPOSE: u32 = 256;
/// Flag: maps row r to rows - 1 - r.
pub const MAGICSQ_FLIP_ROWS: u32 = 512;
/// Flag: maps column c to cols - 1 - c.
pub const MAGICSQ_FLIP_COLS: u32 = 1024;
/// Flag, for scans only: runs the steps backwards.
pub const MAGICSQ_REVERSE: u32 = 2048;

/// The bits below the flags, which hold a method's or a scan's kind.
pub(super) const KIND_BITS: u32 = MAGICSQ_TRANSPOSE - 1;

/// Refuses any bit but the three orientation flags.
#[inline]
pub(super) fn orientation_of(flags: u32) -> Result<Orientation> {
    if flags & !(MAGICSQ_TRANSPOSE | MAGICSQ_FLIP_ROWS | MAGICSQ_FLIP_COLS) != 0 {
        return Err(Error::UnknownFlag);
    }
    Ok(Orientation::from_bits_truncate((flags / MAGICSQ_TRANSPOSE) as u8))
}
