//! The three moves that scans are made of, each done plainly or by vectors.

use fearless_simd::Simd;

use super::cell::{Cell, with_cell};
use super::row;
use super::run::{self, Runs};
use super::tile::{self, BandTile};

pub(super) trait Mover: Copy {
    type Cell: Cell;
    /// The rows of a tile.
    const HEIGHT: usize;

    fn cell(self) -> Self::Cell;

    /// Moves cells at any pitches, and returns the runs past them.
    ///
    /// # Safety
    /// Both runs have `len` cells. The first is readable, the second writable, and they are apart.
    unsafe fn move_run(self, runs: Runs, len: usize) -> Runs;

    /// Moves adjacent cells, forwards or reversed, if it has a faster way than `move_run`.
    ///
    /// # Safety
    /// Both runs have `len` cells. The first is readable, the second writable, and they are apart.
    /// Each pitch is plus or minus a cell.
    unsafe fn try_move_row(self, runs: Runs, len: usize) -> bool;

    /// # Safety
    /// The tile has [`tile::width`] strands, and each crosses `HEIGHT` rows from its top. Those
    /// cells and their steps lie within a transfer of this direction and cell.
    unsafe fn move_tile<const GATHER: bool>(self, tile: BandTile<'_>);
}

#[derive(Clone, Copy)]
pub(super) struct Plainly<C>(pub(super) C);

impl<C: Cell> Mover for Plainly<C> {
    type Cell = C;
    const HEIGHT: usize = tile::PLAIN_HEIGHT;

    #[inline(always)]
    fn cell(self) -> C {
        self.0
    }

    #[inline(always)]
    unsafe fn move_run(self, runs: Runs, len: usize) -> Runs {
        // SAFETY: the caller's promise.
        unsafe {
            if C::IS_ANY {
                move_any_run(self.0.size(), runs, len)
            } else {
                run::move_plainly(self.0, runs, len)
            }
        }
    }

    #[inline(always)]
    unsafe fn try_move_row(self, runs: Runs, len: usize) -> bool {
        // SAFETY: the caller's promise.
        unsafe { row::move_plainly(self.0, runs, len) }
    }

    #[inline(always)]
    unsafe fn move_tile<const GATHER: bool>(self, tile: BandTile<'_>) {
        // SAFETY: the caller's promise.
        unsafe {
            if C::IS_ANY {
                with_cell!(self.0.size(), |cell| tile::move_plainly::<_, GATHER>(cell, tile));
            } else {
                tile::move_plainly::<C, GATHER>(self.0, tile);
            }
        }
    }
}

/// # Safety
/// Both runs have `len` cells. The first is readable, the second writable, and they are apart.
/// A cell has `size` bytes.
#[inline(never)]
unsafe fn move_any_run(size: usize, runs: Runs, len: usize) -> Runs {
    // SAFETY: the caller's promise.
    unsafe { with_cell!(size, |cell| run::move_plainly(cell, runs, len)) }
}

/// For a cell that [is a lane](Cell::IS_LANE).
#[derive(Clone, Copy)]
pub(super) struct ByVectors<S, C>(pub(super) S, pub(super) C);

impl<S: Simd, C: Cell> Mover for ByVectors<S, C> {
    type Cell = C;
    const HEIGHT: usize = tile::height::<S, C>();

    #[inline(always)]
    fn cell(self) -> C {
        self.1
    }

    #[inline(always)]
    unsafe fn move_run(self, runs: Runs, len: usize) -> Runs {
        // SAFETY: the caller's promise.
        unsafe { run::move_by_vectors(self.0, self.1, runs, len) }
    }

    #[inline(always)]
    unsafe fn try_move_row(self, runs: Runs, len: usize) -> bool {
        // SAFETY: the caller's promise.
        unsafe { row::move_by_vectors(self.0, self.1, runs, len) }
    }

    #[inline(always)]
    unsafe fn move_tile<const GATHER: bool>(self, tile: BandTile<'_>) {
        // SAFETY: the caller's promise.
        unsafe { tile::move_by_vectors::<S, C, GATHER>(self.0, tile) }
    }
}

/// Evaluates `$body` with the best mover that a unit has for cells of type `$C`.
macro_rules! with_mover {
    ($unit:expr, $cell:ident: $C:ty, |$mover:ident| $body:expr) => {{
        use $crate::kernel::moves::mover::{ByVectors, Plainly};
        macro_rules! serve {
            ($chosen:expr) => {{
                let $mover = $chosen;
                $body
            }};
        }
        if <$C>::IS_LANE {
            $crate::kernel::simd::with_simd!(on $unit, |simd| serve!(ByVectors(simd, $cell)), serve!(Plainly($cell)))
        } else {
            serve!(Plainly($cell))
        }
    }};
}
pub(super) use with_mover;
