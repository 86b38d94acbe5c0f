//! Carries cells between a matrix and a sequence, along straight segments.

use std::marker::PhantomData;
use std::mem::MaybeUninit;
use std::ops::ControlFlow;
use std::ptr;

use bytemuck::Pod;

use super::band::Bands;
use super::copy::copy_run;
use super::dispatch_with;
use super::tile::{self, Stage};
use crate::orientation::Pair;
use crate::view::as_output;
use crate::{Error, Grid, GridMut, Result};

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

/// Hands non-empty segments to a visitor. Together they cover each cell and each step once.
pub(crate) type Segments<'a> = &'a dyn Fn(&mut dyn FnMut(Segment) -> ControlFlow<()>);

/// A matrix and a sequence with room for all its cells, one to read and the other to write.
pub(crate) struct Transfer<'a> {
    pub(super) is_gather: bool,
    pub(super) matrix: *mut u8,
    pub(super) sequence: *mut u8,
    pub(super) rows: usize,
    pub(super) cols: usize,
    pub(super) stride_bytes: usize,
    pub(super) elem_size: usize,
    buffers: PhantomData<&'a mut [u8]>,
}

impl<'a> Transfer<'a> {
    /// From a matrix of bytes, whose rows hold `cols` elements, to a sequence.
    #[inline(always)]
    pub(crate) fn gather(
        (cols, elem_size): (usize, usize),
        matrix: Grid<'a, u8>,
        sequence: &'a mut [MaybeUninit<u8>],
    ) -> Result<Self> {
        let (start, stride) = matrix.raw_parts();
        let sequence = ptr::from_mut(sequence) as *mut [u8];
        Self::new(true, (cols, elem_size), (start.cast_mut(), stride), matrix.shape(), sequence)
    }

    /// From a sequence to a matrix of bytes, whose rows hold `cols` elements.
    #[inline(always)]
    pub(crate) fn scatter(
        (cols, elem_size): (usize, usize),
        sequence: &'a [u8],
        mut matrix: GridMut<'a, u8>,
    ) -> Result<Self> {
        let sequence = ptr::from_ref(sequence).cast_mut();
        Self::new(false, (cols, elem_size), matrix.raw_parts(), matrix.shape(), sequence)
    }

    pub(crate) fn gather_typed<T: Pod>(matrix: Grid<'a, T>, sequence: &'a mut [T]) -> Result<Self> {
        let row = (matrix.shape().1, size_of::<T>());
        let bytes = bytemuck::try_cast_slice_mut(sequence).map_err(|_| Error::ElementSize)?;
        Self::gather(row, matrix.into_bytes(), as_output(bytes))
    }

    pub(crate) fn scatter_typed<T: Pod>(sequence: &'a [T], matrix: GridMut<'a, T>) -> Result<Self> {
        let row = (matrix.shape().1, size_of::<T>());
        let bytes = bytemuck::try_cast_slice(sequence).map_err(|_| Error::ElementSize)?;
        Self::scatter(row, bytes, matrix.into_bytes())
    }

    #[inline(always)]
    fn new(
        is_gather: bool,
        (cols, elem_size): (usize, usize),
        (matrix, stride_bytes): (*mut u8, usize),
        (rows, row_bytes): (usize, usize),
        sequence: *mut [u8],
    ) -> Result<Self> {
        if elem_size == 0 {
            return Err(Error::ElementSize);
        }
        if cols.checked_mul(elem_size) != Some(row_bytes) {
            return Err(Error::Overflow);
        }
        if sequence.len() < rows * row_bytes {
            return Err(Error::ShortBuffer);
        }
        let (sequence, buffers) = (sequence.cast(), PhantomData);
        Ok(Self { is_gather, matrix, sequence, rows, cols, stride_bytes, elem_size, buffers })
    }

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

    /// The source and the target, of something in the matrix and something in the sequence.
    #[inline(always)]
    pub(super) fn route<T>(&self, in_matrix: T, in_sequence: T) -> (T, T) {
        if self.is_gather { (in_matrix, in_sequence) } else { (in_sequence, in_matrix) }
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
