//! A straight stretch of a scan.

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
}
