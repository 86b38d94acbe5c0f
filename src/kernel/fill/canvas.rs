//! A grid that is being filled.

use core::marker::PhantomData;

use super::format::{CellType, Format, Int32};
use super::pen::{Pen, Writer};
use super::plain::PlainWriter;
use super::vectors::VectorWriter;
use crate::kernel::simd::{Unit, finish_streaming, with_simd};
use crate::{Element, GridMut};

/// A canvas this large would push itself out of a common L3 cache.
const SMALLEST_STREAMED_BYTES: usize = 32 << 20;

/// Describes the rows of a canvas, from the top down.
pub(crate) trait Drawing {
    /// Whether it is as fast with AVX2 as with AVX-512, as it is where pieces are short.
    const PREFERS_NARROW: bool = false;

    /// Writes one row to its end.
    ///
    /// Mark it `#[inline(always)]`: describing and storing must overlap to reach memory speed.
    fn draw_row(&mut self, row: usize, pen: &mut Pen<impl Writer>);
}

pub(crate) struct Canvas<'a, C = Format> {
    start: *mut u8,
    rows: usize,
    cols: usize,
    stride: usize,
    cell_type: C,
    /// No number passes this in size.
    largest: u64,
    cells: PhantomData<&'a mut [u8]>,
}

impl<'a> Canvas<'a> {
    /// No number passes `largest` in size, and that fits `T`.
    #[inline(always)]
    pub(crate) fn new<T: Element>(out: GridMut<'a, T>, largest: u64) -> Self {
        Canvas::with_type(out, Format::of::<T>(), largest)
    }
}

#[cfg(feature = "capi")]
impl<'a> Canvas<'a, Int32> {
    #[inline(always)]
    pub(crate) fn of_i32(out: GridMut<'a, i32>) -> Self {
        Canvas::with_type(out, Int32, i32::MAX as u64)
    }
}

impl<'a, C: CellType> Canvas<'a, C> {
    /// `cell_type` describes `T`.
    #[inline(always)]
    fn with_type<T>(mut out: GridMut<'a, T>, cell_type: C, largest: u64) -> Self {
        let ((rows, cols), (start, stride)) = (out.shape(), out.raw_parts());
        Self { start: start.cast(), rows, cols, stride, cell_type, largest, cells: PhantomData }
    }

    pub(crate) fn shape(&self) -> (usize, usize) {
        (self.rows, self.cols)
    }

    #[inline(never)]
    pub(crate) fn fill<D: Drawing>(&mut self, drawing: D) {
        let cell_type = self.cell_type;
        let fits_words = cell_type.format().size() <= 4 || self.largest <= i32::MAX as u64;
        if fits_words {
            let streams =
                self.rows * self.cols * cell_type.format().size() >= SMALLEST_STREAMED_BYTES;
            with_simd!(
                on if D::PREFERS_NARROW { Unit::narrow() } else { Unit::current() },
                |simd| self.fill_by(VectorWriter::new(simd, cell_type, streams), drawing),
                self.fill_plainly(drawing),
            );
            if streams {
                finish_streaming();
            }
        } else {
            self.fill_plainly(drawing);
        }
    }

    #[inline(never)]
    fn fill_plainly(&mut self, drawing: impl Drawing) {
        self.fill_by(PlainWriter::new(self.cell_type), drawing);
    }

    #[inline(always)]
    fn fill_by(&mut self, writer: impl Writer, mut drawing: impl Drawing) {
        let Self { rows, cols, stride, .. } = *self;
        let (mut pen, has_gaps) = (Pen { writer, remaining: 0 }, stride != cols);
        for row in 0..if cols == 0 { 0 } else { rows } {
            if has_gaps || row == 0 {
                // SAFETY: the rows before are finished, and a grid's cells are aligned.
                unsafe { pen.writer.start(self.row_start(row)) };
            }
            pen.remaining = cols;
            drawing.draw_row(row, &mut pen);
            debug_assert!(pen.remaining == 0);
            if has_gaps || row == rows - 1 {
                // SAFETY: the pen wrote only the canvas's cells.
                unsafe { pen.writer.finish() };
            }
        }
    }

    /// Writes every row from the start of packed `numbers`, which fit `i32`.
    #[inline(always)]
    pub(crate) fn copy_all(&mut self, numbers: &[u32]) {
        let (runs, len) = if self.stride == self.cols {
            (1, self.rows * self.cols)
        } else {
            (self.rows, self.cols)
        };
        let mut writer = PlainWriter::new(self.cell_type);
        for run in 0..runs {
            let Some(numbers) = numbers.get(run * len..(run + 1) * len) else { return };
            // SAFETY: the run is one row, or all of them where they have no gaps.
            unsafe {
                writer.start(self.row_start(run));
                writer.copy_numbers(numbers, 0);
            }
        }
    }

    #[inline(always)]
    fn row_start(&self, row: usize) -> *mut u8 {
        self.start.wrapping_add(row * self.stride * self.cell_type.format().size())
    }
}
