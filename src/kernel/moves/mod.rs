//! Carries cells between a matrix and a sequence, along straight segments.

mod band;
mod copy;
mod tile;

use std::ops::ControlFlow;
use std::ptr;

use super::dispatch_with;
use super::segment::Segment;
use super::transfer::Transfer;
use crate::orientation::Pair;
use band::Bands;
use copy::copy_run;
use tile::Stage;

/// Hands non-empty segments to a visitor. Together they cover each cell and each step once.
pub(crate) type Segments<'a> = &'a dyn Fn(&mut dyn FnMut(Segment) -> ControlFlow<()>);

impl Transfer<'_> {
    /// Carries every segment's cells.
    pub(crate) fn along(&self, segments: Segments<'_>) {
        match self.elem_size {
            1 => self.along_sized::<1>(segments),
            2 => self.along_sized::<2>(segments),
            3 => self.along_sized::<3>(segments),
            4 => self.along_sized::<4>(segments),
            8 => self.along_sized::<8>(segments),
            16 => self.along_sized::<16>(segments),
            size => self.for_each(segments, |segment| {
                // SAFETY: `for_each` checked the segment.
                unsafe { self.walk(segment, size) }
            }),
        }
    }

    fn along_sized<const SIZE: usize>(&self, segments: Segments<'_>) {
        if (self.rows as u64) < tile::SHORTEST_RUN {
            self.along_rows::<SIZE>(segments, &mut |_| unreachable!("no steep segment is long"));
        } else {
            self.along_bands::<SIZE>(segments);
        }
    }

    /// Carries short segments cell by cell and rows whole, and passes the rest on to `steep`.
    fn along_rows<const SIZE: usize>(
        &self,
        segments: Segments<'_>,
        steep: &mut dyn FnMut(Segment),
    ) {
        // SAFETY: `for_each` checked the segment, and the size is this transfer's.
        self.for_each(segments, |segment| unsafe {
            if segment.len < tile::SHORTEST_RUN {
                self.walk(segment, SIZE);
            } else if segment.heading.0 == 0 {
                self.carry_row::<SIZE>(segment);
            } else {
                steep(segment);
            }
        });
    }

    /// Steep segments wait in bands, and are transposed together. Out of line, so that small
    /// matrices don't pay for its stack.
    #[inline(never)]
    fn along_bands<const SIZE: usize>(&self, segments: Segments<'_>) {
        let mut bands = Bands::new();
        let mut stage = Stage::new();
        // SAFETY: a band holds only checked segments, and the size is this transfer's.
        let mut flush = |band: &_| unsafe {
            dispatch_with(
                #[inline(always)]
                |avx2| match self.is_gather {
                    true => tile::carry_band::<SIZE, true>(avx2, self, band, &mut stage),
                    false => tile::carry_band::<SIZE, false>(avx2, self, band, &mut stage),
                },
            );
        };
        self.along_rows::<SIZE>(segments, &mut |segment| bands.add(segment, &mut flush));
        bands.finish(&mut flush);
    }

    /// Visits the segments, and vouches that each lies within both buffers.
    #[inline(always)]
    fn for_each(&self, segments: Segments<'_>, mut visit: impl FnMut(Segment)) {
        let (rows, cols) = (self.rows as u64, self.cols as u64);
        segments(&mut |segment| {
            let is_inside = |(row, col): Pair| row < rows && col < cols;
            assert!(is_inside(segment.start) && is_inside(segment.cell(segment.len - 1)));
            assert!(segment.first_step + segment.len <= rows * cols);
            visit(segment);
            ControlFlow::Continue(())
        });
    }

    #[inline(always)]
    fn addresses(&self, (row, col): Pair, step: u64, size: usize) -> (*mut u8, *mut u8) {
        let cell = row as usize * self.stride_bytes + col as usize * size;
        self.route(self.matrix.wrapping_add(cell), self.sequence.wrapping_add(step as usize * size))
    }

    /// # Safety
    /// The segment is checked, and `size` is the element size.
    #[inline(always)]
    unsafe fn walk(&self, segment: Segment, size: usize) {
        let (down, right) = segment.heading;
        let pitch = down as isize * self.stride_bytes as isize + right as isize * size as isize;
        let (from_pitch, to_pitch) = self.route(pitch, size as isize);
        let (mut from, mut to) = self.addresses(segment.start, segment.first_step, size);
        for _ in 0..segment.len {
            // SAFETY: both ends of the segment are in bounds, so all of it is.
            unsafe { ptr::copy_nonoverlapping(from, to, size) };
            (from, to) = (from.wrapping_offset(from_pitch), to.wrapping_offset(to_pitch));
        }
    }

    /// # Safety
    /// The segment is checked and horizontal, and `SIZE` is the element size.
    unsafe fn carry_row<const SIZE: usize>(&self, segment: Segment) {
        let is_reversed = segment.heading.1 < 0;
        let leftmost = segment.cell(if is_reversed { segment.len - 1 } else { 0 });
        let (from, to) = self.addresses(leftmost, segment.first_step, SIZE);
        let len = segment.len as usize;
        // Not `memcpy`, whose string instruction can be several times slower on a long row.
        dispatch_with(
            #[inline(always)]
            // SAFETY: the caller vouches for both runs.
            |avx2| unsafe { copy_run::<SIZE>(avx2, from, to, len, is_reversed) },
        );
    }
}
