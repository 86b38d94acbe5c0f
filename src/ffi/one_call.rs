//! One call for each common job, on `int32_t`.
//!
//! Each names its own pattern and type, and passes no table of others, so that a static link
//! carries nothing else. For the same reason, the squares and scans reach no code that can panic.

use super::boundary::{Buffer, Matrix, Out, guard};
use super::status::magicsq_status;
use crate::kernel::fill::Output;
use crate::kernel::moves::one_call;
use crate::kernel::transfer::Transfer;
use crate::kernel::tuning::IS_TUNED;
use crate::scan::laps::{Clockwise, Diagonal, Laps};
use crate::{Method, Result, Square, spiral, square};

/// Evaluates `$body` with a shape. The legacy programs' two shapes become constants, so that their
/// checks all but vanish and their loops unroll.
macro_rules! with_shape_known {
    ($shape:expr, |$known:pat_param| $body:expr) => {
        match $shape {
            (3, 3) if IS_TUNED => {
                let $known = (3, 3);
                $body
            }
            (4, 4) if IS_TUNED => {
                let $known = (4, 4);
                $body
            }
            $known => $body,
        }
    };
}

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
        square::write_classic(unsafe { Matrix::new(out, len, (n, n), 0)?.output() })
    })
}

/// Sets *answer to 1 if the rows, columns and both main diagonals have one sum, and otherwise to
/// 0. It tests the sums only, and exactly: the values may be any.
///
/// `cells` needs n * n elements.
///
/// Past order 256 it allocates O(n) bytes, and may fail with MAGICSQ_ERR_NO_MEMORY. On a
/// microcontroller it never does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_is_magic(
    n: usize,
    cells: *const i32,
    len: usize,
    answer: *mut i32,
) -> magicsq_status {
    // SAFETY: the header's contract.
    guard(|| unsafe {
        with_shape_known!((n, n), |(n, _)| {
            let square = Matrix::new(cells, len, (n, n), 0)?;
            let answer = Out::new(answer)?.apart_from(square.buffer)?;
            answer.set(crate::is_magic(square.input())?.into());
            Ok(())
        })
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
    let (matrix, out) = ((matrix, matrix_len, stride), (out, len));
    // SAFETY: the header's contract.
    guard(|| unsafe {
        with_shape_known!((rows, cols), |shape| gather::<false>(shape, matrix, out))
    })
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
    if rows == 1 || cols == 1 {
        // SAFETY: the header's contract. On a single line the two agree, and this is faster.
        return unsafe { magicsq_clockwise(rows, cols, matrix, matrix_len, stride, out, len) };
    }
    let (matrix, out) = ((matrix, matrix_len, stride), (out, len));
    // SAFETY: the header's contract.
    guard(|| unsafe { with_shape_known!((rows, cols), |shape| gather::<true>(shape, matrix, out)) })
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
        Output::of_i32(grid).fill(spiral::Rows { layers })
    })
}

/// # Safety
/// The header's contract. The lengths and the stride count elements.
#[inline(always)]
unsafe fn gather<const IS_ZIGZAG: bool>(
    (rows, cols): (usize, usize),
    (matrix, matrix_len, stride): (*const i32, usize, usize),
    (out, len): (*mut i32, usize),
) -> Result<()> {
    let matrix = Matrix::new(matrix, matrix_len, (rows, cols), stride)?;
    let out = Buffer::new(out, len, rows * cols)?.apart_from(matrix.buffer)?;
    // SAFETY: the caller's promise, and the two are apart.
    let transfer = unsafe { Transfer::gather_into(matrix.input(), out.output()) }?;
    let shape @ (rows, cols) = (rows as u64, cols as u64);
    if IS_ZIGZAG {
        let path = Diagonal { rows, cols, zigzag: true };
        one_call::gather::<true>(&transfer, Laps::upright(path, shape))
    } else {
        one_call::gather::<false>(&transfer, Laps::upright(Clockwise { rows, cols }, shape))
    }
}
