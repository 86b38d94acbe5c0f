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
/// Magic, and so is the square of the cells' squares.
pub const MAGICSQ_PROP_BIMAGIC: u32 = 256;
/// Bimagic, and the square of the cells' cubes is magic too.
pub const MAGICSQ_PROP_TRIMAGIC: u32 = 512;
/// Every row, every column and both main diagonals have the same product. The sums may differ.
pub const MAGICSQ_PROP_MULTIPLICATIVE: u32 = 1024;
/// Semimagic, of an order n that 4 divides. Each half row and half column has half the line sum,
/// each bent diagonal all of it, and each 2x2 block 4 / n of it. Bent diagonals and blocks wrap
/// round the edges. The main diagonals needn't add up.
pub const MAGICSQ_PROP_FRANKLIN: u32 = 2048;

pub(super) fn properties_of(bits: u32) -> Result<Properties> {
    let properties = Properties::from_bits_retain(bits);
    if properties.unknown().is_empty() { Ok(properties) } else { Err(Error::UnknownFlag) }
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
    assert!(MAGICSQ_PROP_BIMAGIC == Properties::BIMAGIC.bits());
    assert!(MAGICSQ_PROP_TRIMAGIC == Properties::TRIMAGIC.bits());
    assert!(MAGICSQ_PROP_MULTIPLICATIVE == Properties::MULTIPLICATIVE.bits());
    assert!(MAGICSQ_PROP_FRANKLIN == Properties::FRANKLIN.bits());
};
