//! Testing squares, and their standard form.

use core::ffi::c_void;

use super::boundary::{Buffer, Matrix, Out, checked, guard};
use super::properties::properties_of;
use super::status::magicsq_status;
use super::types::{magicsq_sum, magicsq_type, with_type};
use crate::{Element, Error, Line, Properties, Report, Result, ValueProblem};

/// Fault: none.
pub const MAGICSQ_FAULT_NONE: u32 = 0;
/// Line fault: a row.
pub const MAGICSQ_FAULT_ROW: u32 = 1;
/// Line fault: a column.
pub const MAGICSQ_FAULT_COLUMN: u32 = 2;
/// Line fault: the diagonal from the top left corner, shifted right by `line_index` columns.
pub const MAGICSQ_FAULT_DIAGONAL: u32 = 3;
/// Line fault: the diagonal from the top right corner, shifted right by `line_index` columns.
pub const MAGICSQ_FAULT_ANTIDIAGONAL: u32 = 4;
/// Value fault: an earlier cell holds the same value.
pub const MAGICSQ_FAULT_REPEATED: u32 = 5;
/// Value fault: the value isn't in 1 to n * n.
pub const MAGICSQ_FAULT_OUT_OF_RANGE: u32 = 6;
/// Line fault: half of a row. `line_index` is twice the row, and 1 more for the right half.
pub const MAGICSQ_FAULT_HALF_ROW: u32 = 7;
/// Line fault: half of a column. `line_index` is twice the column, and 1 more for the lower half.
pub const MAGICSQ_FAULT_HALF_COLUMN: u32 = 8;
/// Line fault: a diagonal that turns back halfway. At a `line_index` of 4k or 4k + 1 its ends are
/// in column k, and it points right or left. At 4k + 2 or 4k + 3 they are in row k: down or up.
pub const MAGICSQ_FAULT_BENT_DIAGONAL: u32 = 9;
/// Line fault: the 2x2 block whose top left cell has `line_index` = row * n + column.
pub const MAGICSQ_FAULT_BLOCK: u32 = 10;

/// Why a square isn't more than it is. A fault's fields are 0 where there is no such fault.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct magicsq_report {
    /// Set this to sizeof(magicsq_report) before the call.
    pub size: usize,
    /// The sum that the lines share. Where they disagree, the one that most of them have.
    pub line_sum: magicsq_sum,
    /// The kind of the first line with another sum, or MAGICSQ_FAULT_NONE. Diagonals that wrap
    /// count only if MAGICSQ_PROP_PANDIAGONAL was wanted.
    ///
    /// If bimagic, trimagic, multiplicative or Franklin was wanted, a line that fails its own test
    /// comes first, and has the property's bit too: MAGICSQ_FAULT_ROW | MAGICSQ_PROP_BIMAGIC is a
    /// row whose squares have another sum. The kind alone is `line_fault & 255`.
    pub line_fault: u32,
    /// Why the square isn't distinct or, failing that, isn't normal, or MAGICSQ_FAULT_NONE. Only
    /// the wanted properties count.
    pub value_fault: u32,
    /// Which row, column or diagonal is at fault.
    pub line_index: u64,
    /// The sum of that line's cells.
    pub faulty_sum: magicsq_sum,
    /// The value at fault.
    pub value: magicsq_sum,
    /// Its row.
    pub value_row: u64,
    /// Its column.
    pub value_col: u64,
}

impl magicsq_report {
    fn new(size: usize, report: &Report) -> Self {
        let (line_fault, line_index) = match report.line_fault.map(|fault| fault.line) {
            None => (MAGICSQ_FAULT_NONE, 0),
            Some(Line::Row(index)) => (MAGICSQ_FAULT_ROW, index),
            Some(Line::Column(index)) => (MAGICSQ_FAULT_COLUMN, index),
            Some(Line::Diagonal(index)) => (MAGICSQ_FAULT_DIAGONAL, index),
            Some(Line::Antidiagonal(index)) => (MAGICSQ_FAULT_ANTIDIAGONAL, index),
            Some(Line::HalfRow(index)) => (MAGICSQ_FAULT_HALF_ROW, index),
            Some(Line::HalfColumn(index)) => (MAGICSQ_FAULT_HALF_COLUMN, index),
            Some(Line::BentDiagonal(index)) => (MAGICSQ_FAULT_BENT_DIAGONAL, index),
            Some(Line::Block(index)) => (MAGICSQ_FAULT_BLOCK, index),
        };
        let value = report.value_fault;
        Self {
            size,
            line_sum: report.line_sum.into(),
            line_fault: line_fault | report.line_fault.map_or(0, |fault| fault.property.bits()),
            value_fault: match value.map(|fault| fault.problem) {
                None => MAGICSQ_FAULT_NONE,
                Some(ValueProblem::Repeated) => MAGICSQ_FAULT_REPEATED,
                Some(ValueProblem::OutOfRange) => MAGICSQ_FAULT_OUT_OF_RANGE,
            },
            line_index: line_index as u64,
            faulty_sum: report.line_fault.map_or(0, |fault| fault.sum).into(),
            value: value.map_or(0, |fault| fault.value).into(),
            value_row: value.map_or(0, |fault| fault.row as u64),
            value_col: value.map_or(0, |fault| fault.col as u64),
        }
    }
}

/// Tests a square of order n for the `wanted` MAGICSQ_PROP_* bits, and sets *held to those of
/// them that hold. It fills *report too, unless that is NULL. Sums, powers and products are
/// exact for all values. To prove a square multiplicative takes O(n^3) time.
///
/// It allocates O(n) bytes, and a bit a cell for normal or distinct. Distinct takes 8 bytes a
/// cell if the square isn't normal.
///
/// Fails with MAGICSQ_ERR_NOT_INTEGER, MAGICSQ_ERR_STRUCT_SIZE or MAGICSQ_ERR_NO_MEMORY.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_classify(
    n: usize,
    r#type: magicsq_type,
    cells: *const c_void,
    cells_bytes: usize,
    stride_bytes: usize,
    wanted: u32,
    held: *mut u32,
    report: *mut magicsq_report,
) -> magicsq_status {
    /// # Safety
    /// The cells are readable for their length, and each result is NULL or writable.
    unsafe fn classify<T: Element>(
        n: usize,
        cells: (*const c_void, usize, usize),
        wanted: Properties,
        results: (*mut u32, *mut magicsq_report),
    ) -> Result<()> {
        let square = square_at::<T>(n, cells)?;
        // SAFETY: the caller's promise.
        unsafe {
            write_report(square.buffer.bytes(), results, &|| {
                crate::classify(square.input(), wanted)
            })
        }
    }
    guard(|| {
        let (square, wanted) = ((cells, cells_bytes, stride_bytes), properties_of(wanted)?);
        // SAFETY: the header's contract.
        unsafe { with_type!(r#type, classify(n, square, wanted, (held, report))) }
    })
}

/// A caller's square, from its start, its length and its stride.
#[inline(never)]
fn square_at<T: Copy>(
    n: usize,
    (start, bytes, stride): (*const c_void, usize, usize),
) -> Result<Matrix<T>> {
    Matrix::from_bytes(start, bytes, (n, n), stride)
}

/// Checks the results' places, and only then classifies. It is compiled once for all types.
///
/// # Safety
/// Each result is NULL, misaligned or writable.
#[inline(never)]
unsafe fn write_report(
    cells: Buffer<u8>,
    (held, report): (*mut u32, *mut magicsq_report),
    classify: &dyn Fn() -> Result<Report>,
) -> Result<()> {
    // SAFETY: the caller's promise.
    unsafe {
        let held = Out::new(held)?.apart_from(cells)?;
        let report = if report.is_null() {
            None
        } else {
            let out = Out::new(report)?.apart_from(cells)?.apart_from(held.buffer())?;
            Some((size_of_report(report)?, out))
        };
        let found = classify()?;
        if let Some((size, report)) = report {
            report.set(magicsq_report::new(size, &found));
        }
        held.set(found.held.bits());
    }
    Ok(())
}

/// A newer caller's report may be larger. Its further fields are left alone.
///
/// # Safety
/// `report` is NULL, misaligned, or has its first field set.
unsafe fn size_of_report(report: *const magicsq_report) -> Result<usize> {
    // SAFETY: the caller set the first field.
    let size = unsafe { checked(report)?.cast::<usize>().read() };
    if size < size_of::<magicsq_report>() { Err(Error::StructSize) } else { Ok(size) }
}

/// Writes a square of order n in Frenicle's standard form: the least of its eight rotations and
/// reflections, read row by row. Two squares are equal up to symmetry just when these are equal.
///
/// Both buffers hold `type`, and need (n - 1) times their stride, and one more row.
///
/// Fails with MAGICSQ_ERR_NOT_INTEGER.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_standard_form(
    n: usize,
    r#type: magicsq_type,
    cells: *const c_void,
    cells_bytes: usize,
    stride_bytes: usize,
    out: *mut c_void,
    out_bytes: usize,
    out_stride_bytes: usize,
) -> magicsq_status {
    /// # Safety
    /// The first buffer is readable for its length, and the second writable.
    unsafe fn write<T: Element>(
        n: usize,
        buffers: [(*const c_void, usize, usize); 2],
    ) -> Result<()> {
        let (square, out) = (square_at::<T>(n, buffers[0])?, square_at(n, buffers[1])?);
        out.buffer.apart_from(square.buffer)?;
        // SAFETY: the header's contract, and the two are apart.
        unsafe { crate::standard_form(square.input(), out.output()).map(drop) }
    }
    let buffers =
        [(cells, cells_bytes, stride_bytes), (out.cast_const(), out_bytes, out_stride_bytes)];
    // SAFETY: the header's contract.
    guard(|| unsafe { with_type!(r#type, write(n, buffers)) })
}
