//! One call for each common job, on `int32_t`.

use super::boundary::{Matrix, Out, guard};
use super::scan::{MAGICSQ_SCAN_CLOCKWISE, MAGICSQ_SCAN_ZIGZAG, gather};
use super::status::magicsq_status;
use super::transfer::Buffers;
use crate::kernel::fill::Canvas;
use crate::{Method, Square, spiral, square};

/// Writes the classic magic square of order n: odd, doubly even or singly even, as n requires.
///
/// `out` needs n * n elements.
///
/// Fails with MAGICSQ_ERR_ORDER for order 2, and MAGICSQ_ERR_TYPE_TOO_SMALL from order 46,341.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_square(n: usize, out: *mut i32, len: usize) -> magicsq_status {
    guard(|| {
        Square::new(Method::Classic, n as u64)?.side::<i32>()?;
        // SAFETY: the header's contract.
        square::write_classic(unsafe { Matrix::new(out, len, (n, n), 0)?.output() });
        Ok(())
    })
}

/// Sets *answer to 1 if the rows, columns and both main diagonals have one sum, and otherwise to
/// 0. It tests the sums only, and exactly: the values may be any.
///
/// `cells` needs n * n elements.
///
/// Fails with MAGICSQ_ERR_NO_MEMORY if it can't allocate O(n) bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_is_magic(
    n: usize,
    cells: *const i32,
    len: usize,
    answer: *mut i32,
) -> magicsq_status {
    guard(|| {
        let square = Matrix::new(cells, len, (n, n), 0)?;
        // SAFETY: the header's contract.
        unsafe {
            let answer = Out::new(answer)?.apart_from(square.buffer)?;
            answer.set(crate::is_magic(square.input())?.into());
        }
        Ok(())
    })
}

/// Copies a matrix to `out` in a clockwise spiral, inward from its top left corner.
///
/// `matrix` needs (rows - 1) * stride + cols elements, and `out` needs rows * cols.
///
/// Fails only for the causes that all calls share.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_clockwise(
    rows: usize,
    cols: usize,
    matrix: *const i32,
    matrix_len: usize,
    stride: usize,
    out: *mut i32,
    len: usize,
) -> magicsq_status {
    let buffers = || Buffers::of_i32((rows, cols), (matrix, matrix_len, stride), (out, len));
    // SAFETY: the header's contract.
    guard(|| unsafe { gather(MAGICSQ_SCAN_CLOCKWISE, (rows, cols), buffers()?) })
}

/// Copies a matrix to `out` along its diagonals in alternate directions, starting to the right.
///
/// `matrix` needs (rows - 1) * stride + cols elements, and `out` needs rows * cols.
///
/// Fails only for the causes that all calls share.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_zigzag(
    rows: usize,
    cols: usize,
    matrix: *const i32,
    matrix_len: usize,
    stride: usize,
    out: *mut i32,
    len: usize,
) -> magicsq_status {
    let buffers = || Buffers::of_i32((rows, cols), (matrix, matrix_len, stride), (out, len));
    // SAFETY: the header's contract.
    guard(|| unsafe { gather(MAGICSQ_SCAN_ZIGZAG, (rows, cols), buffers()?) })
}

/// Writes the spiral queue: a grid of side 2 * layers + 1 with 1 in the middle, 2 to its right,
/// and the rest on round clockwise.
///
/// `out` needs side * side elements.
///
/// Fails with MAGICSQ_ERR_TYPE_TOO_SMALL from 23,170 layers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_spiral_queue(
    layers: usize,
    out: *mut i32,
    len: usize,
) -> magicsq_status {
    guard(|| {
        let side = spiral::side::<i32>(layers)?;
        // SAFETY: the header's contract.
        let grid = unsafe { Matrix::new(out, len, (side, side), 0)?.output() };
        Canvas::of_i32(grid).fill(spiral::Rows { layers });
        Ok(())
    })
}
