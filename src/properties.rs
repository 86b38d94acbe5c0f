//! What a square can be.

use core::fmt;

bitflags::bitflags! {
    /// Properties of a square of integers.
    ///
    /// The empty square has them all. A square of order 1 has all but most-perfect, and is normal
    /// only if it holds 1. A square of order 2 is magic only if its four cells are equal.
    ///
    /// [`Self::BIMAGIC`], [`Self::TRIMAGIC`], [`Self::MULTIPLICATIVE`] and [`Self::FRANKLIN`] are
    /// tested only on request, so `all()`, `!`, `from_bits` and `from_name` leave them out. Join
    /// them with `|`, and take them away with `-`.
    #[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
    pub struct Properties: u32 {
        /// Every row and column has the same sum.
        const SEMIMAGIC = 1;
        /// Every row, every column and both main diagonals have the same sum.
        const MAGIC = 2;
        /// No value occurs twice.
        const DISTINCT = 4;
        /// The values are exactly 1 to n².
        const NORMAL = 8;
        /// Magic, and every diagonal that wraps round the edges has that sum too.
        const PANDIAGONAL = 16;
        /// Magic, and all pairs of cells opposite each other through the centre have one sum.
        const ASSOCIATIVE = 32;
        /// Magic, of an order that 4 divides, with one sum for all 2×2 blocks (wrapping round the
        /// edges) and half of it for all pairs of cells n/2 apart on a diagonal.
        const MOST_PERFECT = 64;
        /// Magic, and so is each concentric inner square of order 3 or more.
        const BORDERED = 128;
    }
}

impl Properties {
    /// Magic, and so is the square of the cells' squares.
    pub const BIMAGIC: Self = Self::from_bits_retain(256);
    /// Bimagic, and the square of the cells' cubes is magic too.
    pub const TRIMAGIC: Self = Self::from_bits_retain(512);
    /// Every row, every column and both main diagonals have the same product. The sums may differ.
    pub const MULTIPLICATIVE: Self = Self::from_bits_retain(1024);
    /// Semimagic, of an order n that 4 divides. Each half row and half column has half the line
    /// sum, each bent diagonal all of it, and each 2×2 block 4/n of it. Bent diagonals and blocks
    /// wrap round the edges. The main diagonals needn't add up.
    pub const FRANKLIN: Self = Self::from_bits_retain(2048);

    const ON_REQUEST: [(&str, Self); 4] = [
        ("BIMAGIC", Self::BIMAGIC),
        ("TRIMAGIC", Self::TRIMAGIC),
        ("MULTIPLICATIVE", Self::MULTIPLICATIVE),
        ("FRANKLIN", Self::FRANKLIN),
    ];

    /// The bits that stand for no property.
    pub(crate) fn unknown(self) -> Self {
        Self::ON_REQUEST.iter().fold(self - Self::all(), |rest, &(_, flag)| rest - flag)
    }
}

/// As `bitflags` would write it, if it knew all the names.
impl fmt::Debug for Properties {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let on_request = Self::ON_REQUEST.into_iter().filter(|&(_, flag)| self.contains(flag));
        let mut separator = "";
        f.write_str("Properties(")?;
        for (name, _) in self.iter_names().chain(on_request) {
            write!(f, "{separator}{name}")?;
            separator = " | ";
        }
        if self.is_empty() || !self.unknown().is_empty() {
            write!(f, "{separator}{:#x}", self.unknown())?;
        }
        f.write_str(")")
    }
}
