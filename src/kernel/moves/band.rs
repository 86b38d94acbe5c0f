//! Collects neighbouring steep segments into bands.
//!
//! A column or a diagonal touches a new cache line at every cell. Its neighbours touch the same
//! ones, so they are worth moving together: a band's slice of any row is one run of cells.
//!
//! ```text
//!   . . . a b c d .     a . . . . . . .
//!   . . a b c d . .     a b . . . . . .     Two bands of four strands, a to d.
//!   . a b c d . . .     a b c . . . . .     On the left, diagonals: the shear is −1.
//!   a b c d . . . .     a b c d . . . .     On the right, a spiral's left side: it is 0.
//!   b c d . . . . .     a b c . . . . .
//!   c d . . . . . .     a b . . . . . .     The strands' tops lie on a straight line,
//!   d . . . . . . .     a . . . . . . .     and so do their bottoms.
//! ```

use core::mem::{self, MaybeUninit};
use core::ops::Range;
use core::slice;

use super::run::Run;
use crate::kernel::segment::Segment;

pub(super) const MAX_STRANDS: usize = 64;

/// A steep segment, read from the top down.
#[derive(Clone, Copy)]
pub(super) struct Strand {
    /// Its first row, and the row after its last.
    pub(super) top: isize,
    pub(super) bottom: isize,
    /// The step that it would have in row 0.
    pub(super) origin: isize,
    /// Whether its steps fall as the rows grow.
    pub(super) runs_up: bool,
}

impl Strand {
    /// Its steps in a sequence of cells of `size` bytes, by row from row 0.
    #[inline(always)]
    pub(super) fn steps(&self, sequence: *mut u8, size: usize) -> Run {
        let steps = Run { start: sequence, pitch: size as isize }.skip(self.origin);
        Run { pitch: if self.runs_up { -steps.pitch } else { steps.pitch }, ..steps }
    }
}

/// Parallel strands side by side.
pub(super) struct Band {
    strands: [MaybeUninit<Strand>; MAX_STRANDS],
    len: usize,
    /// Columns right for each row down.
    pub(super) shear: isize,
    /// The column that the first strand added would have in row 0.
    first_col: isize,
    /// How the column, the top and the bottom change from one strand added to the next.
    drift: [isize; 3],
    /// From the first step of any strand to the last, and how many of those are its own.
    steps: Range<usize>,
    cells: usize,
}

impl Band {
    #[inline(always)]
    pub(super) fn new() -> Self {
        let strands = [MaybeUninit::uninit(); MAX_STRANDS];
        Self { strands, len: 0, shear: 0, first_col: 0, drift: [0; 3], steps: 0..0, cells: 0 }
    }

    /// The steps of all strands, if no others lie between them.
    #[inline(always)]
    pub(super) fn adjacent_steps(&self) -> Option<Range<usize>> {
        (self.steps.len() == self.cells).then(|| self.steps.clone())
    }

    /// The strands: from left to right once the band is closed, and until then as they came.
    #[inline(always)]
    pub(super) fn strands(&self) -> &[Strand] {
        // SAFETY: the first `len` strands are initialised.
        unsafe { slice::from_raw_parts(self.strands.as_ptr().cast(), self.len) }
    }

    /// The column that the leftmost strand would have in row 0.
    pub(super) fn left_col(&self) -> isize {
        self.first_col + self.drift[0].min(0) * (self.len as isize - 1)
    }

    /// The rows that any strand crosses.
    #[inline(always)]
    pub(super) fn rows(&self) -> Range<isize> {
        let (Some(left), Some(right)) = (self.strands().first(), self.strands().last()) else {
            return 0..0;
        };
        left.top.min(right.top)..left.bottom.max(right.bottom)
    }

    /// Whether the band has strands, and this one continues it. The second sets the drift.
    #[inline(always)]
    fn admits(&mut self, strand: &Strand, shear: isize, col: isize) -> bool {
        let Some(last) = self.strands().last() else { return false };
        let last_col = self.first_col + self.drift[0] * (self.len as isize - 1);
        let drift = [col - last_col, strand.top - last.top, strand.bottom - last.bottom];
        let is_neighbour = drift[0].abs() == 1 && drift[1].abs().max(drift[2].abs()) <= 1;
        let is_straight = self.len == 1 || (0..3).all(|part| drift[part] == self.drift[part]);
        let continues = shear == self.shear && is_neighbour && is_straight;
        if continues {
            self.drift = drift;
        }
        continues
    }

    /// Hands the strands to `flush`, if there are any, and forgets them.
    #[inline(never)]
    fn close(&mut self, flush: &impl Fn(&Band)) {
        if let Some(strands @ [_, ..]) = self.strands.get_mut(..self.len) {
            if self.drift[0] < 0 {
                strands.reverse();
            }
            flush(self);
            self.len = 0;
        }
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
    pub(super) fn add(&mut self, segment: &Segment, flush: &impl Fn(&Band)) {
        let runs_up = segment.heading.0 < 0;
        let along = if runs_up { segment.len - 1 } else { 0 };
        let (top, col) = segment.cell(along);
        let (top, top_step) = (top as isize, (segment.first_step + along) as isize);
        let origin = if runs_up { top_step + top } else { top_step - top };
        let strand = Strand { top, bottom: top + segment.len as isize, origin, runs_up };
        let shear = (segment.heading.0 * segment.heading.1) as isize;
        let col = col as isize - shear * top;

        if self.older.admits(&strand, shear, col) {
            mem::swap(&mut self.newer, &mut self.older);
        } else if !self.newer.admits(&strand, shear, col) {
            if self.newer.len > 0 {
                mem::swap(&mut self.newer, &mut self.older);
                self.newer.close(flush);
            }
            let band = &mut *self.newer;
            (band.shear, band.first_col, band.drift) = (shear, col, [0; 3]);
            (band.steps.start, band.cells) = (segment.first_step as usize, 0);
        }
        let band = &mut *self.newer;
        band.strands[band.len % MAX_STRANDS].write(strand);
        band.steps.end = (segment.first_step + segment.len) as usize;
        (band.len, band.cells) = (band.len + 1, band.cells + segment.len as usize);
        if band.len == MAX_STRANDS {
            band.close(flush);
        }
    }

    #[inline(always)]
    pub(super) fn finish(self, flush: &impl Fn(&Band)) {
        self.older.close(flush);
        self.newer.close(flush);
    }
}
