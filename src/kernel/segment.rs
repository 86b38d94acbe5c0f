//! A straight stretch of a scan, and a scan that is made of them.

use crate::Orientation;
use crate::orientation::Pair;

/// Rows down and columns right from one cell to the next. Each is −1, 0 or 1.
pub(crate) type Heading = (i64, i64);

/// Consecutive steps of a sequence that lie on a straight line in the matrix.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Segment {
    pub(crate) first_step: u64,
    pub(crate) start: Pair,
    pub(crate) heading: Heading,
    pub(crate) len: u64,
}

impl Segment {
    #[inline(always)]
    pub(crate) fn cell(&self, along: u64) -> Pair {
        let advance = |from: u64, by: i64| from.wrapping_add(along.wrapping_mul(by as u64));
        (advance(self.start.0, self.heading.0), advance(self.start.1, self.heading.1))
    }

    /// Whether it has a heading, and from 1 to `most` cells, which all lie in a grid of this shape.
    /// The grid and `most` are below 2⁶³, so a cell that falls off either end is past the last.
    #[inline(always)]
    pub(super) fn is_within(&self, (rows, cols): Pair, most: u64) -> bool {
        let (last, (down, right)) = (self.len.wrapping_sub(1), self.heading);
        let is_inside = |(row, col): Pair| (row < rows) & (col < cols);
        let has_heading = down.unsigned_abs() | right.unsigned_abs() == 1;
        has_heading && last < most && is_inside(self.start) && is_inside(self.cell(last))
    }
}

/// A scan's segments. Together they cover each cell and each step once.
pub(crate) trait Segments {
    /// Visits them in order.
    fn for_each(&self, visit: impl FnMut(&Segment));
}

/// Segments of any scan, so that a kernel is compiled once for all.
pub(crate) type AnySegments<'a> = &'a dyn Fn(&mut dyn FnMut(&Segment));

impl Segments for AnySegments<'_> {
    #[inline(always)]
    fn for_each(&self, mut visit: impl FnMut(&Segment)) {
        self(&mut visit);
    }
}

/// A loop written for one upright scan, for a matrix so small that working out segments would be
/// the work.
#[derive(Clone, Copy)]
pub(crate) enum Walk {
    /// Clockwise from the top left corner.
    Inward,
    /// Clockwise from a cell, and first to its right.
    Outward { start: Pair },
    /// Diagonals from the top left corner, up and right, and back along the next.
    Zigzag,
    /// Diagonals from the top left corner, all up and right.
    Diagonals,
    /// From the top, all to the right, or every other one to the left.
    Rows { alternate: bool },
}

/// A scan of straight segments, and its own loop if it has one.
#[derive(Clone, Copy)]
pub(crate) struct LapScan<'a> {
    /// With the flags applied.
    pub(crate) segments: AnySegments<'a>,
    pub(crate) walk: Option<Walk>,
    pub(crate) orientation: Orientation,
    pub(crate) is_reversed: bool,
}

impl LapScan<'_> {
    /// Whether any segment may cross the matrix's rows.
    pub(super) fn is_steep(&self) -> bool {
        !matches!(self.walk, Some(Walk::Rows { .. }))
            || self.orientation.contains(Orientation::TRANSPOSE)
    }
}
