//! Collects neighbouring steep segments into bands.
//!
//! A column or a diagonal touches a new cache line at every cell. Its neighbours touch the same
//! ones, so they are worth moving together: a band's slice of any row is one run of cells.

use std::mem::MaybeUninit;
use std::ops::Range;
use std::slice;

use crate::kernel::segment::Segment;

pub(super) const MAX_LINES: usize = 64;

/// A steep segment, read from the top down.
#[derive(Clone, Copy)]
pub(super) struct Line {
    /// Its first row, and the row after its last.
    pub(super) top: isize,
    pub(super) bottom: isize,
    /// The step that it would have in row 0.
    pub(super) origin: isize,
    /// Whether its steps fall as the rows grow.
    pub(super) runs_up: bool,
}

/// Parallel lines side by side. Their tops lie on a straight line, and so do their bottoms.
pub(super) struct Band {
    lines: [MaybeUninit<Line>; MAX_LINES],
    len: usize,
    /// Columns right for each row down.
    pub(super) shear: isize,
    /// The column that the first line added would have in row 0.
    first_col: isize,
    /// How the column, the top and the bottom change from one line added to the next.
    drift: [isize; 3],
}

impl Band {
    fn new() -> Self {
        let lines = [MaybeUninit::uninit(); MAX_LINES];
        Self { lines, len: 0, shear: 0, first_col: 0, drift: [0; 3] }
    }

    pub(super) fn len(&self) -> usize {
        self.len
    }

    /// The lines: from left to right once the band is closed, and until then as they came.
    #[inline(always)]
    pub(super) fn lines(&self) -> &[Line] {
        // SAFETY: the first `len` lines are initialised.
        unsafe { slice::from_raw_parts(self.lines.as_ptr().cast(), self.len) }
    }

    /// The column that the leftmost line would have in row 0.
    pub(super) fn left_col(&self) -> isize {
        self.first_col + self.drift[0].min(0) * (self.len as isize - 1)
    }

    /// The rows that any line crosses, and those that all do.
    #[inline(always)]
    pub(super) fn rows(&self) -> [Range<isize>; 2] {
        let (left, right) = (self.lines()[0], self.lines()[self.len - 1]);
        [
            left.top.min(right.top)..left.bottom.max(right.bottom),
            left.top.max(right.top)..left.bottom.min(right.bottom),
        ]
    }

    /// The lines that cross any of `rows`, each of which some line crosses.
    #[inline(always)]
    pub(super) fn lines_in(&self, rows: Range<isize>) -> Range<usize> {
        // Ends move by at most one row a line, so an outer line's gap counts the lines that miss.
        let gap = |line: Line| {
            (line.top + 1 - rows.end).max(rows.start + 1 - line.bottom).max(0) as usize
        };
        gap(self.lines()[0])..self.len - gap(self.lines()[self.len - 1])
    }

    /// Takes the line if it continues the band.
    #[inline(always)]
    fn try_add(&mut self, line: Line, shear: isize, col: isize) -> bool {
        if self.len == 0 {
            (self.shear, self.first_col, self.drift) = (shear, col, [0; 3]);
        } else {
            let last = self.lines()[self.len - 1];
            let last_col = self.first_col + self.drift[0] * (self.len as isize - 1);
            let drift = [col - last_col, line.top - last.top, line.bottom - last.bottom];
            let is_neighbour = drift[0].abs() == 1 && drift[1].abs().max(drift[2].abs()) <= 1;
            let is_straight = self.len == 1 || (0..3).all(|part| drift[part] == self.drift[part]);
            if !(shear == self.shear && is_neighbour && is_straight) {
                return false;
            }
            self.drift = drift;
        }
        self.lines[self.len].write(line);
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
    pub(super) fn add(&mut self, segment: Segment, flush: &mut dyn FnMut(&Band)) {
        let runs_up = segment.heading.0 < 0;
        let along = if runs_up { segment.len - 1 } else { 0 };
        let (top, col) = segment.cell(along);
        let (top, top_step) = (top as isize, (segment.first_step + along) as isize);
        let origin = if runs_up { top_step + top } else { top_step - top };
        let line = Line { top, bottom: top + segment.len as isize, origin, runs_up };
        let shear = (segment.heading.0 * segment.heading.1) as isize;
        let col = col as isize - shear * top;

        let continued =
            self.open.iter_mut().position(|band| band.len > 0 && band.try_add(line, shear, col));
        self.newest = continued.unwrap_or_else(|| {
            let idle = self.open.iter().position(|band| band.len == 0).unwrap_or(1 - self.newest);
            self.close(idle, flush);
            self.open[idle].try_add(line, shear, col);
            idle
        });
        if self.open[self.newest].len == MAX_LINES {
            self.close(self.newest, flush);
        }
    }

    pub(super) fn finish(&mut self, flush: &mut dyn FnMut(&Band)) {
        self.close(0, flush);
        self.close(1, flush);
    }

    fn close(&mut self, index: usize, flush: &mut dyn FnMut(&Band)) {
        let band = &mut self.open[index];
        if band.len > 0 {
            if band.drift[0] < 0 {
                band.lines[..band.len].reverse();
            }
            flush(band);
            band.len = 0;
        }
    }
}
