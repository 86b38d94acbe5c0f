//! What a square can be.

bitflags::bitflags! {
    /// Properties of a square of integers.
    ///
    /// The empty square has them all. A square of order 1 has all but most-perfect, and is normal
    /// only if it holds 1. A square of order 2 is magic only if its four cells are equal.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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
