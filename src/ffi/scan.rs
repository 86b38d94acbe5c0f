//! Scans of whole matrices, and their positions.

use core::ffi::c_void;

use super::boundary::guard;
use super::orientation::{KIND_BITS, MAGICSQ_REVERSE, orientation_of};
use super::positions::TypedBuffer;
use super::status::magicsq_status;
use super::transfer::Buffers;
use super::types::magicsq_type;
use crate::{Error, Result, Scan, ScanKind};

/// One of MAGICSQ_SCAN_*, OR-ed with any of MAGICSQ_TRANSPOSE, MAGICSQ_FLIP_ROWS,
/// MAGICSQ_FLIP_COLS and MAGICSQ_REVERSE. Each scan is shown by its offsets on a 3x3 grid.
pub type magicsq_scan = u32;

/// Scan: a spiral inward from the top left corner. 0 1 2 5 8 7 6 3 4.
pub const MAGICSQ_SCAN_CLOCKWISE: magicsq_scan = 17;
/// Scan: diagonals in alternate directions, as in JPEG. 0 1 3 6 4 2 5 7 8.
pub const MAGICSQ_SCAN_ZIGZAG: magicsq_scan = 18;
/// Scan: diagonals that all run up and right, as in HEVC. 0 3 1 6 4 2 7 5 8.
pub const MAGICSQ_SCAN_DIAGONAL: magicsq_scan = 19;
/// Scan: rows in alternate directions. 0 1 2 5 4 3 6 7 8.
pub const MAGICSQ_SCAN_SNAKE: magicsq_scan = 20;
/// Scan: a clockwise spiral out from ((rows - 1) / 2, (cols - 1) / 2), skipping what falls
/// outside the grid. 4 5 8 7 6 3 0 1 2.
pub const MAGICSQ_SCAN_OUTWARD: magicsq_scan = 21;
/// Scan: row after row, each from left to right. 0 1 2 3 4 5 6 7 8.
pub const MAGICSQ_SCAN_RASTER: magicsq_scan = 22;
/// Scan: Hilbert's curve, as Jakub Cerveny generalised it to any rectangle. 0 3 6 7 8 5 4 1 2.
pub const MAGICSQ_SCAN_HILBERT: magicsq_scan = 23;
/// Scan: Morton's Z-order, by the interleaved bits of the row and the column, with the column's in
/// the low place, skipping what falls outside the grid. 0 1 3 4 2 5 6 7 8.
pub const MAGICSQ_SCAN_MORTON: magicsq_scan = 24;

#[inline(always)]
pub(super) fn kind_of(scan: magicsq_scan) -> Result<ScanKind> {
    Ok(match scan & KIND_BITS {
        MAGICSQ_SCAN_CLOCKWISE => ScanKind::Clockwise,
        MAGICSQ_SCAN_ZIGZAG => ScanKind::Zigzag,
        MAGICSQ_SCAN_DIAGONAL => ScanKind::Diagonal,
        MAGICSQ_SCAN_SNAKE => ScanKind::Snake,
        MAGICSQ_SCAN_OUTWARD => ScanKind::Outward,
        MAGICSQ_SCAN_RASTER => ScanKind::Raster,
        MAGICSQ_SCAN_HILBERT => ScanKind::Hilbert,
        MAGICSQ_SCAN_MORTON => ScanKind::Morton,
        _ => return Err(Error::UnknownKind),
    })
}

pub(super) fn scan_of(scan: magicsq_scan, rows: u64, cols: u64) -> Result<Scan> {
    with_flags(Scan::new(kind_of(scan)?, rows, cols)?, scan & !KIND_BITS)
}

fn with_flags(scan: Scan, flags: u32) -> Result<Scan> {
    let scan = scan.oriented(orientation_of(flags & !MAGICSQ_REVERSE)?);
    Ok(if flags & MAGICSQ_REVERSE == 0 { scan } else { scan.reversed() })
}

/// Copies the cells of a matrix to `sequence`, in scan order. Elements may have any size and any
/// alignment.
///
/// `matrix` needs (rows - 1) * stride_bytes + cols * elem_size bytes, and `sequence` needs
/// rows * cols * elem_size.
///
/// The stride counts bytes, where that of magicsq_clockwise and magicsq_zigzag counts elements. A
/// stride left in elements may still pass for one in bytes, and gives wrong cells with no error.
///
/// Fails with MAGICSQ_ERR_ELEMENT_SIZE if elem_size is 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_gather(
    scan: magicsq_scan,
    rows: usize,
    cols: usize,
    elem_size: usize,
    matrix: *const c_void,
    matrix_bytes: usize,
    stride_bytes: usize,
    sequence: *mut c_void,
    sequence_bytes: usize,
) -> magicsq_status {
    guard(|| {
        let matrix = (matrix, matrix_bytes, stride_bytes);
        let buffers = Buffers::new((rows, cols), elem_size, matrix, (sequence, sequence_bytes))?;
        // SAFETY: the header's contract.
        scan_of(scan, rows as u64, cols as u64)?.run(unsafe { buffers.gather() }?)
    })
}

/// Copies `sequence` to the cells of a matrix, in scan order. It undoes magicsq_gather, has the
/// same needs and fails in the same ways.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_scatter(
    scan: magicsq_scan,
    rows: usize,
    cols: usize,
    elem_size: usize,
    sequence: *const c_void,
    sequence_bytes: usize,
    matrix: *mut c_void,
    matrix_bytes: usize,
    stride_bytes: usize,
) -> magicsq_status {
    guard(|| {
        let matrix = (matrix.cast_const(), matrix_bytes, stride_bytes);
        let buffers = Buffers::new((rows, cols), elem_size, matrix, (sequence, sequence_bytes))?;
        // SAFETY: the header's contract.
        scan_of(scan, rows as u64, cols as u64)?.run(unsafe { buffers.scatter() }?)
    })
}

/// Writes the offsets, row * cols + col, of `steps` steps from `first_step` on. The grid may have
/// up to 2^64 - 1 cells: the cost follows `steps`.
///
/// `out` needs `steps` elements of `type`.
///
/// Fails with MAGICSQ_ERR_STEP_RANGE past the last step, and MAGICSQ_ERR_TYPE_TOO_SMALL unless
/// the type holds rows * cols - 1, whatever the window.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_scan_offsets(
    scan: magicsq_scan,
    rows: u64,
    cols: u64,
    first_step: u64,
    steps: usize,
    r#type: magicsq_type,
    out: *mut c_void,
    out_bytes: usize,
) -> magicsq_status {
    guard(|| {
        let scan = scan_of(scan, rows, cols)?;
        // SAFETY: the header's contract.
        unsafe { TypedBuffer { r#type, out, out_bytes }.write_offsets(&scan, first_step, steps) }
    })
}

/// As magicsq_scan_offsets, for the outward scan from any cell. `flags` is 0, or any of the four
/// that a scan takes. The spiral is centred on (row, col) whatever they are.
///
/// Fails in the same ways, and with MAGICSQ_ERR_CELL_RANGE if that cell is outside the grid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_outward_offsets(
    flags: u32,
    rows: u64,
    cols: u64,
    row: u64,
    col: u64,
    first_step: u64,
    steps: usize,
    r#type: magicsq_type,
    out: *mut c_void,
    out_bytes: usize,
) -> magicsq_status {
    guard(|| {
        let scan = with_flags(Scan::outward_from(rows, cols, row, col)?, flags)?;
        // SAFETY: the header's contract.
        unsafe { TypedBuffer { r#type, out, out_bytes }.write_offsets(&scan, first_step, steps) }
    })
}
