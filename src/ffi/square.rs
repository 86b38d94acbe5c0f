//! Writing squares, and their two maps.

use core::ffi::c_void;

use super::batch::{one_to_two, two_to_one};
use super::boundary::{Matrix, Out, guard};
use super::orientation::{KIND_BITS, orientation_of};
use super::status::magicsq_status;
use super::types::{magicsq_sum, magicsq_type, with_type};
use crate::{Element, Error, Method, Result, Square, magic_constant};

/// One of MAGICSQ_METHOD_*, OR-ed with any of MAGICSQ_TRANSPOSE, MAGICSQ_FLIP_ROWS and
/// MAGICSQ_FLIP_COLS. Every method makes squares of 1 to n * n, and serves the empty order 0.
pub type magicsq_method = u32;

/// Method: the squares of the legacy programs. Every order but 2.
pub const MAGICSQ_METHOD_CLASSIC: magicsq_method = 1;
/// Method: MATLAB's magic(n). Every order but 2.
pub const MAGICSQ_METHOD_MATLAB: magicsq_method = 2;
/// Method: Conway's LUX. Orders 4k + 2 from 6.
pub const MAGICSQ_METHOD_LUX: magicsq_method = 3;
/// Method: pandiagonal. Odd orders from 5, and orders 4k, where it is most-perfect.
pub const MAGICSQ_METHOD_PANDIAGONAL: magicsq_method = 4;
/// Method: bordered. Every order from 3.
pub const MAGICSQ_METHOD_BORDERED: magicsq_method = 5;

fn square_of(method: magicsq_method, n: u64) -> Result<Square> {
    let kind = match method & KIND_BITS {
        MAGICSQ_METHOD_CLASSIC => Method::Classic,
        MAGICSQ_METHOD_MATLAB => Method::Matlab,
        MAGICSQ_METHOD_LUX => Method::Lux,
        MAGICSQ_METHOD_PANDIAGONAL => Method::Pandiagonal,
        MAGICSQ_METHOD_BORDERED => Method::Bordered,
        _ => return Err(Error::UnknownKind),
    };
    let orientation = orientation_of(method & !KIND_BITS)?;
    Ok(Square::new(kind, n)?.oriented(orientation))
}

/// Writes the rows x cols tile whose top left cell is at (row, col) of the oriented square of
/// order n, which is at most 2^32 - 1.
///
/// `out` needs (rows - 1) * stride_bytes bytes, and one more row of `type`.
///
/// Fails with MAGICSQ_ERR_ORDER if the method doesn't serve n, MAGICSQ_ERR_TILE_RANGE if the tile
/// sticks out, and MAGICSQ_ERR_TYPE_TOO_SMALL unless the type holds n * n, whatever the tile.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_square_tile(
    method: magicsq_method,
    n: u64,
    row: u64,
    col: u64,
    rows: usize,
    cols: usize,
    r#type: magicsq_type,
    out: *mut c_void,
    out_bytes: usize,
    stride_bytes: usize,
) -> magicsq_status {
    /// # Safety
    /// `out` is writable for `out_bytes`.
    unsafe fn fill<T: Element>(
        square: Square,
        (row, col): (u64, u64),
        shape: (usize, usize),
        (out, out_bytes, stride_bytes): (*mut c_void, usize, usize),
    ) -> Result<()> {
        square.require_tile::<T>((row, col), shape)?;
        let tile = Matrix::<T>::from_bytes(out, out_bytes, shape, stride_bytes)?;
        // SAFETY: the header's contract.
        square.fill_tile(row, col, unsafe { tile.output() })
    }
    guard(|| {
        let (square, buffer) = (square_of(method, n)?, (out, out_bytes, stride_bytes));
        // SAFETY: the header's contract.
        unsafe { with_type!(r#type, fill(square, (row, col), (rows, cols), buffer)) }
    })
}

/// Writes the value of one cell of the square of order n, in O(1).
///
/// Fails with MAGICSQ_ERR_ORDER or MAGICSQ_ERR_CELL_RANGE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_square_value(
    method: magicsq_method,
    n: u64,
    row: u64,
    col: u64,
    value: *mut u64,
) -> magicsq_status {
    guard(|| {
        // SAFETY: the header's contract.
        unsafe { Out::new(value) }?.set(square_of(method, n)?.value(row, col)?);
        Ok(())
    })
}

/// Writes the row and column of a value in the square of order n, in O(1).
///
/// Fails with MAGICSQ_ERR_ORDER, or MAGICSQ_ERR_VALUE_RANGE outside 1 to n * n.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_square_cell(
    method: magicsq_method,
    n: u64,
    value: u64,
    row: *mut u64,
    col: *mut u64,
) -> magicsq_status {
    // SAFETY: the header's contract.
    guard(|| unsafe { Out::set_pair([row, col], square_of(method, n)?.cell(value)?) })
}

/// As magicsq_square_value, for `count` cells at once. Each array needs `count` elements.
///
/// Fails with MAGICSQ_ERR_ORDER, or MAGICSQ_ERR_CELL_RANGE if any cell is outside the square.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_square_values(
    method: magicsq_method,
    n: u64,
    cell_rows: *const u64,
    cell_cols: *const u64,
    count: usize,
    values: *mut u64,
) -> magicsq_status {
    guard(|| {
        // SAFETY: the header's contract.
        let (cells, values) = unsafe { two_to_one([cell_rows, cell_cols], count, values) }?;
        square_of(method, n)?.write_values(cells, values)
    })
}

/// As magicsq_square_cell, for `count` values at once. Each array needs `count` elements.
///
/// Fails with MAGICSQ_ERR_ORDER, or MAGICSQ_ERR_VALUE_RANGE if any value is outside 1 to n * n.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_square_cells(
    method: magicsq_method,
    n: u64,
    values: *const u64,
    count: usize,
    cell_rows: *mut u64,
    cell_cols: *mut u64,
) -> magicsq_status {
    guard(|| {
        // SAFETY: the header's contract.
        let (values, cells) = unsafe { one_to_two(values, count, [cell_rows, cell_cols]) }?;
        square_of(method, n)?.write_cells(values, cells)
    })
}

/// Writes the line sum of a magic square of 1 to n * n, which is n * (n * n + 1) / 2.
///
/// Fails with MAGICSQ_ERR_OVERFLOW past order 2^32 - 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_constant(n: u64, sum: *mut magicsq_sum) -> magicsq_status {
    guard(|| {
        // SAFETY: the header's contract.
        unsafe { Out::new(sum) }?.set(magic_constant(n)?.into());
        Ok(())
    })
}
