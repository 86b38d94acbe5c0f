//! Collects neighbouring steep segments into bands.
//!
//! A column or a diagonal touches a new cache line at every cell. Its neighbours touch the same
//! ones, so they are worth moving together: a band's slice of any row is one run of cells.
//!
//! ```text
//!   . . . a b c d .     a . . . . . . .
//!   . . a b c d . .     a b . . . . . .     Two bands of four columns, a to d.
//!   . a b c d . . .     a b c . . . . .     On the left, diagonals: the shear is −1.
//!   a b c d . . . .     a b c d . . . .     On the right, a spiral's left side: it is 0.
//!   b c d . . . . .     a b c . . . . .
//!   c d . . . . . .     a b . . . . . .     The columns' tops lie on a straight line,
//!   d . . . . . . .     a . . . . . . .     and so do their bottoms.
//! ```

use core::mem::{self, MaybeUninit};
use core::ops::Range;
use core::slice;

use super::run::Run;
use crate::Result;
use crate::kernel::segment::Segment;
use crate::kernel::transfer::Transfer;
use crate::kernel::tuning::BAND_WIDTH;

/// A column of a band: a steep segment, upright or slanted, read from the top down.
#[derive(Clone, Copy)]
pub(super) struct Column {
    /// Its first row, and the row after its last.
    pub(super) top: isize,
    pub(super) bottom: isize,
    /// The step that it would have in row 0.
    pub(super) origin: isize,
    /// Whether its steps fall as the rows grow.
    pub(super) runs_up: bool,
}

impl Column {
    /// Its steps in a sequence of cells of `size` bytes, by row from row 0.
    #[inline(always)]
    pub(super) fn steps(&self, sequence: *mut u8, size: usize) -> Run {
        let steps = Run { start: sequence, pitch: size as isize }.skip(self.origin);
        Run { pitch: if self.runs_up { -steps.pitch } else { steps.pitch }, ..steps }
    }
}

/// Parallel columns side by side.
pub(super) struct Band {
    columns: [MaybeUninit<Column>; BAND_WIDTH],
    len: usize,
    /// Cells right for each row down.
    shear: isize,
    /// How far along row 0 the first column added would be.
    first_col: isize,
    /// How that place, the top and the bottom change from one column added to the next.
    drift: [isize; 3],
    /// From the first step of any column to the last, and how many of those are its own.
    steps: Range<usize>,
    cells: usize,
}

impl Band {
    #[inline(always)]
    pub(super) fn new() -> Self {
        let columns = [MaybeUninit::uninit(); BAND_WIDTH];
        Self { columns, len: 0, shear: 0, first_col: 0, drift: [0; 3], steps: 0..0, cells: 0 }
    }

    /// The steps of all columns, if no others lie between them.
    #[inline(always)]
    pub(super) fn adjacent_steps(&self) -> Option<Range<usize>> {
        (self.steps.len() == self.cells).then(|| self.steps.clone())
    }

    /// The columns: from left to right once the band is closed, and until then as they came.
    #[inline(always)]
    pub(super) fn columns(&self) -> &[Column] {
        // SAFETY: the first `len` columns are initialised.
        unsafe { slice::from_raw_parts(self.columns.as_ptr().cast(), self.len) }
    }

    /// Where the leftmost column is, or would be, in each row of the matrix.
    #[inline(always)]
    pub(super) fn left_edge(&self, transfer: &Transfer<'_>) -> Run {
        let col = self.first_col + self.drift[0].min(0) * (self.len as isize - 1);
        let (stride, size) = (transfer.stride_bytes as isize, transfer.elem_size as isize);
        Run {
            start: transfer.matrix.wrapping_offset(col * size),
            pitch: stride + self.shear * size,
        }
    }

    /// The rows that any column crosses.
    #[inline(always)]
    pub(super) fn rows(&self) -> Range<isize> {
        let (Some(left), Some(right)) = (self.columns().first(), self.columns().last()) else {
            return 0..0;
        };
        left.top.min(right.top)..left.bottom.max(right.bottom)
    }

    /// Whether the band has columns, and this one continues it. The second sets the drift.
    #[inline(always)]
    fn admits(&mut self, column: &Column, shear: isize, col: isize) -> bool {
        let Some(last) = self.columns().last() else { return false };
        let last_col = self.first_col + self.drift[0] * (self.len as isize - 1);
        let drift = [col - last_col, column.top - last.top, column.bottom - last.bottom];
        let is_neighbour = drift[0].abs() == 1 && drift[1].abs().max(drift[2].abs()) <= 1;
        let is_straight = self.len == 1 || (0..3).all(|part| drift[part] == self.drift[part]);
        let continues = shear == self.shear && is_neighbour && is_straight;
        if continues {
            self.drift = drift;
        }
        continues
    }

    /// Hands the columns to `flush`, if there are any, and forgets them.
    #[inline(never)]
    fn close(&mut self, flush: &impl Fn(&Band) -> Result<()>) -> Result<()> {
        if let Some(columns @ [_, ..]) = self.columns.get_mut(..self.len) {
            if self.drift[0] < 0 {
                columns.reverse();
            }
            flush(self)?;
            self.len = 0;
        }
        Ok(())
    }
}

/// The bands being collected. A spiral has two at a time, on its left and on its right.
pub(super) struct Bands<'a> {
    /// The band that was added to last, and the other. Neither is ever left full.
    newer: &'a mut Band,
    older: &'a mut Band,
}

impl<'a> Bands<'a> {
    #[inline(always)]
    pub(super) fn new([newer, older]: &'a mut [Band; 2]) -> Self {
        Self { newer, older }
    }

    #[inline(always)]
    pub(super) fn add(
        &mut self,
        segment: &Segment,
        flush: &impl Fn(&Band) -> Result<()>,
    ) -> Result<()> {
        let runs_up = segment.heading.0 < 0;
        let along = if runs_up { segment.len - 1 } else { 0 };
        let (top, col) = segment.cell(along);
        let (top, top_step) = (top as isize, (segment.first_step + along) as isize);
        let origin = if runs_up { top_step + top } else { top_step - top };
        let column = Column { top, bottom: top + segment.len as isize, origin, runs_up };
        let shear = (segment.heading.0 * segment.heading.1) as isize;
        let col = col as isize - shear * top;

        if self.older.admits(&column, shear, col) {
            mem::swap(&mut self.newer, &mut self.older);
        } else if !self.newer.admits(&column, shear, col) {
            if self.newer.len > 0 {
                mem::swap(&mut self.newer, &mut self.older);
                self.newer.close(flush)?;
            }
            let band = &mut *self.newer;
            (band.shear, band.first_col, band.drift) = (shear, col, [0; 3]);
            (band.steps.start, band.cells) = (segment.first_step as usize, 0);
        }
        let band = &mut *self.newer;
        band.columns[band.len % BAND_WIDTH].write(column);
        band.steps.end = (segment.first_step + segment.len) as usize;
        (band.len, band.cells) = (band.len + 1, band.cells + segment.len as usize);
        if band.len == BAND_WIDTH { band.close(flush) } else { Ok(()) }
    }

    #[inline(always)]
    pub(super) fn finish(self, flush: &impl Fn(&Band) -> Result<()>) -> Result<()> {
        self.older.close(flush)?;
        self.newer.close(flush)
    }
}
