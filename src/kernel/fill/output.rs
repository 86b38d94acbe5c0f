//! A grid that is being filled.

use core::marker::PhantomData;

use super::format::{CellType, Format, Int32};
use super::plain::PlainWriter;
use super::row_writer::{RowWriter, Writer};
use super::vectors::VectorWriter;
use crate::kernel::ensure;
use crate::kernel::simd::{Unit, finish_streaming, with_simd};
use crate::kernel::tuning::SMALLEST_STREAMED_BYTES;
use crate::{Element, Error, GridMut, Result};

/// Describes the rows of an output, from the top down.
pub(crate) trait RowSource {
    /// Whether it is as fast with AVX2 as with AVX-512, as it is where pieces are short.
    const PREFERS_NARROW: bool = false;

    /// Writes one row to its end.
    ///
    /// Mark it `#[inline(always)]`: describing and storing must overlap to reach memory speed.
    fn write_row(&mut self, row: usize, out: &mut RowWriter<impl Writer>) -> Result<()>;
}

pub(crate) struct Output<'a, C = Format> {
    start: *mut u8,
    rows: usize,
    cols: usize,
    stride: usize,
    cell_type: C,
    /// No number passes this in size.
    largest: u64,
    cells: PhantomData<&'a mut [u8]>,
}

impl<'a> Output<'a> {
    /// No number passes `largest` in size, and that fits `T`.
    #[inline(always)]
    pub(crate) fn new<T: Element>(out: GridMut<'a, T>, largest: u64) -> Self {
        Output::with_type(out, Format::of::<T>(), largest)
    }
}

#[cfg(feature = "capi")]
impl<'a> Output<'a, Int32> {
    #[inline(always)]
    pub(crate) fn of_i32(out: GridMut<'a, i32>) -> Self {
        Output::with_type(out, Int32, i32::MAX as u64)
    }
}

impl<'a, C: CellType> Output<'a, C> {
    /// `cell_type` describes `T`.
    #[inline(always)]
    fn with_type<T>(mut out: GridMut<'a, T>, cell_type: C, largest: u64) -> Self {
        let ((rows, cols), (start, stride)) = (out.shape(), out.raw_parts());
        Self { start: start.cast(), rows, cols, stride, cell_type, largest, cells: PhantomData }
    }

    pub(crate) fn shape(&self) -> (usize, usize) {
        (self.rows, self.cols)
    }

    /// Fails if the source writes more or less than a row.
    #[inline(never)]
    pub(crate) fn fill<R: RowSource>(&mut self, source: R) -> Result<()> {
        let (cell_type, size) = (self.cell_type, self.cell_type.format().size());
        if size > 4 && self.largest > i32::MAX as u64 {
            return self.fill_plainly(source);
        }
        let streams = self.rows * self.cols * size >= SMALLEST_STREAMED_BYTES;
        let filled = with_simd!(
            on if R::PREFERS_NARROW { Unit::narrow() } else { Unit::current() },
            |simd| self.fill_by(VectorWriter::new(simd, cell_type, streams), source),
            self.fill_plainly(source),
        );
        if streams {
            finish_streaming();
        }
        filled
    }

    #[inline(never)]
    fn fill_plainly(&mut self, source: impl RowSource) -> Result<()> {
        self.fill_by(PlainWriter::new(self.cell_type), source)
    }

    #[inline(always)]
    fn fill_by(&mut self, writer: impl Writer, mut source: impl RowSource) -> Result<()> {
        let Self { rows, cols, stride, .. } = *self;
        let (mut out, has_gaps) = (RowWriter { writer, remaining: 0 }, stride != cols);
        for row in 0..if cols == 0 { 0 } else { rows } {
            if has_gaps || row == 0 {
                // SAFETY: the rows before are finished, and a grid's cells are aligned.
                unsafe { out.writer.start(self.row_start(row)) };
            }
            out.remaining = cols;
            source.write_row(row, &mut out)?;
            ensure(out.remaining == 0)?;
            if has_gaps || row == rows - 1 {
                // SAFETY: only the output's cells were written.
                unsafe { out.writer.finish() };
            }
        }
        Ok(())
    }

    /// Writes every row from the start of packed `numbers`, which fit `i32`. Fails if they are few.
    #[inline(always)]
    pub(crate) fn copy_all(&mut self, numbers: &[u32]) -> Result<()> {
        let (runs, len) = if self.stride == self.cols {
            (1, self.rows * self.cols)
        } else {
            (self.rows, self.cols)
        };
        let mut writer = PlainWriter::new(self.cell_type);
        for run in 0..runs {
            let numbers = numbers.get(run * len..(run + 1) * len).ok_or(Error::Internal)?;
            // SAFETY: the run is one row, or all of them where they have no gaps.
            unsafe {
                writer.start(self.row_start(run));
                writer.copy_numbers(numbers, 0);
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn row_start(&self, row: usize) -> *mut u8 {
        self.start.wrapping_add(row * self.stride * self.cell_type.format().size())
    }
}
