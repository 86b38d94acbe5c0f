//! The two moves that segments are made of, each done plainly or by vectors.

use fearless_simd::Simd;

use super::row;
use super::run::{self, Runs};
use crate::kernel::cell::Cell;

pub(super) trait Mover: Copy {
    fn size(self) -> usize;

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
}

#[derive(Clone, Copy)]
pub(super) struct Plainly<C>(pub(super) C);

impl<C: Cell> Mover for Plainly<C> {
    #[inline(always)]
    fn size(self) -> usize {
        self.0.size()
    }

    #[inline(always)]
    unsafe fn move_run(self, runs: Runs, len: usize) -> Runs {
        // SAFETY: the caller's promise.
        unsafe { run::move_plainly(self.0, runs, len) }
    }

    #[inline(always)]
    unsafe fn try_move_row(self, runs: Runs, len: usize) -> bool {
        // SAFETY: the caller's promise.
        unsafe { row::move_plainly(self.0, runs, len) }
    }
}

/// For a cell that [is a lane](Cell::IS_LANE).
#[derive(Clone, Copy)]
pub(super) struct ByVectors<S, C>(pub(super) S, pub(super) C);

impl<S: Simd, C: Cell> Mover for ByVectors<S, C> {
    #[inline(always)]
    fn size(self) -> usize {
        self.1.size()
    }

    #[inline(always)]
    unsafe fn move_run(self, runs: Runs, len: usize) -> Runs {
        // SAFETY: the caller's promise.
        unsafe { run::move_by_vectors(self.0, self.1, runs, len) }
    }

    #[inline(always)]
    unsafe fn try_move_row(self, runs: Runs, len: usize) -> bool {
        // SAFETY: the caller's promise.
        unsafe { row::move_by_vectors::<S, C>(self.0, runs, len) }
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
