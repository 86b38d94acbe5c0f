//! The eight rotations and reflections of a grid.

bitflags::bitflags! {
    /// How a square or a scan lies on its grid. The transpose applies first, then the flips.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Orientation: u8 {
        /// Builds the pattern on cols × rows and swaps the coordinates.
        /// Column-major output is the transpose.
        const TRANSPOSE = 1;
        /// Maps row `r` to `rows - 1 - r`.
        const FLIP_ROWS = 2;
        /// Maps column `c` to `cols - 1 - c`.
        const FLIP_COLS = 4;
    }
}

/// A row and a column, or a number of rows and a number of columns.
pub(crate) type Pair = (u64, u64);

impl Orientation {
    /// All eight orientations, starting with the one that changes nothing.
    pub(crate) fn each() -> impl Iterator<Item = Self> {
        (0..8).map(Self::from_bits_truncate)
    }

    /// Where the pattern's `cell` lands on a grid of `shape`.
    #[inline(always)]
    pub(crate) fn place(self, cell: Pair, shape: Pair) -> Pair {
        self.flip(self.transpose(cell), shape)
    }

    /// Which of the pattern's cells lands on `cell` of a grid of `shape`.
    #[inline(always)]
    pub(crate) fn source(self, cell: Pair, shape: Pair) -> Pair {
        self.transpose(self.flip(cell, shape))
    }

    #[inline(always)]
    pub(crate) fn transpose<T>(self, (row, col): (T, T)) -> (T, T) {
        if self.contains(Self::TRANSPOSE) { (col, row) } else { (row, col) }
    }

    #[inline(always)]
    pub(crate) fn flip(self, (row, col): Pair, (rows, cols): Pair) -> Pair {
        (
            if self.contains(Self::FLIP_ROWS) { rows - 1 - row } else { row },
            if self.contains(Self::FLIP_COLS) { cols - 1 - col } else { col },
        )
    }
}
