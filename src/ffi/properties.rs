//! The properties that a square is tested for, or that a search requires.
//!
//! The empty square has them all. See [`Properties`] for orders 1 and 2.

use crate::{Error, Properties, Result};

/// Every row and column has the same sum.
pub const MAGICSQ_PROP_SEMIMAGIC: u32 = 1;
/// Every row, every column and both main diagonals have the same sum.
pub const MAGICSQ_PROP_MAGIC: u32 = 2;
/// No value occurs twice.
pub const MAGICSQ_PROP_DISTINCT: u32 = 4;
/// The values are exactly 1 to n * n.
pub const MAGICSQ_PROP_NORMAL: u32 = 8;
/// Magic, and every diagonal that wraps round the edges has that sum too.
pub const MAGICSQ_PROP_PANDIAGONAL: u32 = 16;
/// Magic, and all pairs of cells opposite each other through the centre have one sum.
pub const MAGICSQ_PROP_ASSOCIATIVE: u32 = 32;
/// Magic, of an order that 4 divides, with one sum for all 2x2 blocks (wrapping round the edges)
/// and half of it for all pairs of cells n / 2 apart on a diagonal.
pub const MAGICSQ_PROP_MOST_PERFECT: u32 = 64;
/// Magic, and so is each concentric inner square of order 3 or more.
pub const MAGICSQ_PROP_BORDERED: u32 = 128;

pub(super) fn properties_of(bits: u32) -> Result<Properties> {
    Properties::from_bits(bits).ok_or(Error::UnknownFlag)
}

// cbindgen needs literals, and the bits cross unchanged.
const _: () = {
    assert!(MAGICSQ_PROP_SEMIMAGIC == Properties::SEMIMAGIC.bits());
    assert!(MAGICSQ_PROP_MAGIC == Properties::MAGIC.bits());
    assert!(MAGICSQ_PROP_DISTINCT == Properties::DISTINCT.bits());
    assert!(MAGICSQ_PROP_NORMAL == Properties::NORMAL.bits());
    assert!(MAGICSQ_PROP_PANDIAGONAL == Properties::PANDIAGONAL.bits());
    assert!(MAGICSQ_PROP_ASSOCIATIVE == Properties::ASSOCIATIVE.bits());
    assert!(MAGICSQ_PROP_MOST_PERFECT == Properties::MOST_PERFECT.bits());
    assert!(MAGICSQ_PROP_BORDERED == Properties::BORDERED.bits());
};
