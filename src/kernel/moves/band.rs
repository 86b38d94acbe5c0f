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

use std::mem::MaybeUninit;
use std::ops::Range;
use std::slice;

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
    fn new() -> Self {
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
        let (left, right) = (self.strands()[0], self.strands()[self.len - 1]);
        left.top.min(right.top)..left.bottom.max(right.bottom)
    }

    /// Takes the strand if it continues the band.
    #[inline(always)]
    fn try_add(&mut self, strand: Strand, shear: isize, col: isize) -> bool {
        if self.len == 0 {
            (self.shear, self.first_col, self.drift) = (shear, col, [0; 3]);
        } else {
            let last = self.strands()[self.len - 1];
            let last_col = self.first_col + self.drift[0] * (self.len as isize - 1);
            let drift = [col - last_col, strand.top - last.top, strand.bottom - last.bottom];
            let is_neighbour = drift[0].abs() == 1 && drift[1].abs().max(drift[2].abs()) <= 1;
            let is_straight = self.len == 1 || (0..3).all(|part| drift[part] == self.drift[part]);
            if !(shear == self.shear && is_neighbour && is_straight) {
                return false;
            }
            self.drift = drift;
        }
        self.strands[self.len].write(strand);
        self.len += 1;
        true
    }
}

/// The bands being collected. A spiral has two at a time, on its left and on its right.
pub(super) struct Bands {
    open: [Band; 2],
    newest: usize,
}

impl Bands {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self { open: [Band::new(), Band::new()], newest: 0 }
    }

    #[inline(always)]
    pub(super) fn add(&mut self, segment: &Segment, flush: &dyn Fn(&Band)) {
        let runs_up = segment.heading.0 < 0;
        let along = if runs_up { segment.len - 1 } else { 0 };
        let (top, col) = segment.cell(along);
        let (top, top_step) = (top as isize, (segment.first_step + along) as isize);
        let origin = if runs_up { top_step + top } else { top_step - top };
        let strand = Strand { top, bottom: top + segment.len as isize, origin, runs_up };
        let shear = (segment.heading.0 * segment.heading.1) as isize;
        let col = col as isize - shear * top;

        let continued =
            self.open.iter_mut().position(|band| band.len > 0 && band.try_add(strand, shear, col));
        self.newest = continued.unwrap_or_else(|| {
            let idle = self.open.iter().position(|band| band.len == 0).unwrap_or(1 - self.newest);
            self.close(idle, flush);
            self.open[idle].try_add(strand, shear, col);
            (self.open[idle].steps.start, self.open[idle].cells) = (segment.first_step as usize, 0);
            idle
        });
        let band = &mut self.open[self.newest];
        band.steps.end = (segment.first_step + segment.len) as usize;
        band.cells += segment.len as usize;
        if band.len == MAX_STRANDS {
            self.close(self.newest, flush);
        }
    }

    pub(super) fn finish(&mut self, flush: &dyn Fn(&Band)) {
        self.close(0, flush);
        self.close(1, flush);
    }

    fn close(&mut self, index: usize, flush: &dyn Fn(&Band)) {
        let band = &mut self.open[index];
        if band.len > 0 {
            if band.drift[0] < 0 {
                band.strands[..band.len].reverse();
            }
            flush(band);
            band.len = 0;
        }
    }
}
