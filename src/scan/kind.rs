//! The orders in which a scan can visit a grid.

use crate::names::named_enum;

named_enum! {
    /// An order in which to visit the cells of a grid. None changes between versions.
    ///
    /// Each is shown by its row-major offsets on a 3×3 grid.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum ScanKind {
        /// A spiral inward from the top left corner: `0 1 2 5 8 7 6 3 4`.
        Clockwise = ("clockwise", "A spiral inward from the top left corner"),
        /// Diagonals in alternate directions, as in JPEG: `0 1 3 6 4 2 5 7 8`.
        Zigzag = ("zigzag", "Diagonals in alternate directions, as in JPEG"),
        /// Diagonals that all run up and right, as in HEVC: `0 3 1 6 4 2 7 5 8`.
        Diagonal = ("diagonal", "Diagonals that all run up and right, as in HEVC"),
        /// Rows in alternate directions: `0 1 2 5 4 3 6 7 8`.
        Snake = ("snake", "Rows in alternate directions"),
        /// A clockwise spiral out from ((rows − 1)/2, (cols − 1)/2), skipping what falls outside
        /// the grid: `4 5 8 7 6 3 0 1 2`.
        Outward = ("outward", "A spiral outward from the centre"),
        /// Row after row, each from left to right: `0 1 2 3 4 5 6 7 8`.
        Raster = ("raster", "Row after row, as they are read"),
        /// Hilbert's curve, as Jakub Červený generalised it to any rectangle: `0 3 6 7 8 5 4 1 2`.
        Hilbert = ("hilbert", "Hilbert's curve, on any rectangle"),
        /// By the interleaved bits of the row and the column, with the column's in the low place,
        /// skipping what falls outside the grid: `0 1 3 4 2 5 6 7 8`.
        Morton = ("morton", "Morton's Z-order, by interleaved bits"),
    }
}
