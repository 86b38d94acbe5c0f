//! What a block does where it overhangs the matrix.

use crate::names::named_enum;

named_enum! {
    /// What a block does with its cells past the last row or column. A scatter drops any padding.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Edge {
        /// They repeat the last row and column, as in JPEG.
        Repeat = ("repeat", "Repeat the last row and column, as JPEG does"),
        /// They are zero bytes.
        Zero = ("zero", "Pad with zeros"),
        /// They take no step, so the block is shorter.
        Skip = ("skip", "Skip what is outside"),
    }
}
