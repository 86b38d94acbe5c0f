//! Calls to the peers in `peers/`, and to the physical limits.

use std::ffi::{c_int, c_long, c_void};
use std::hint::black_box;

unsafe extern "C" {
    fn peer_square(n: c_int, out: *mut i32, scratch: *mut i32);
    fn peer_sum(cells: *const i32, len: usize) -> i64;
    fn peer_permutations(items: *mut i32, n: usize, count: usize, out: *mut i32);
    fn peer_blocks_gather(
        table: *const u32,
        side: usize,
        rows: usize,
        cols: usize,
        matrix: *mut i16,
        sequence: *mut i16,
    );
    fn peer_blocks_scatter(
        table: *const u32,
        side: usize,
        rows: usize,
        cols: usize,
        matrix: *mut i16,
        sequence: *mut i16,
    );
    /// Whether the lines of a square of order `n` have one sum, by a plain loop.
    pub fn peer_is_magic(n: c_int, cells: *const i32) -> c_int;
    /// The plain clockwise loop.
    pub fn peer_clockwise(rows: c_long, cols: c_long, matrix: *const i32, sequence: *mut i32);
    /// The plain zigzag loop.
    pub fn peer_zigzag(rows: c_long, cols: c_long, matrix: *const i32, sequence: *mut i32);
    /// A plain scan, of the element sizes that `loops.c` lists. `kind` counts from clockwise.
    pub fn peer_scan(
        kind: c_int,
        is_gather: c_int,
        size: usize,
        rows: c_long,
        cols: c_long,
        matrix: *mut c_void,
        sequence: *mut c_void,
    );
}

/// [`peer_clockwise`] or [`peer_zigzag`].
pub type LegacyScan = unsafe extern "C" fn(c_long, c_long, *const i32, *mut i32);

/// Writes a non-zero byte, because some processors clear memory faster than they write it.
pub fn memset(bytes: &mut [u8]) {
    black_box(bytes).fill(0x5a);
}

/// The C library's copy.
pub fn memcpy<T: Copy>(from: &[T], to: &mut [T]) {
    black_box(to).copy_from_slice(from);
}

/// The legacy loop for order `n`.
pub fn square(n: usize, out: &mut [i32], scratch: &mut [i32]) {
    assert!(n > 2 && out.len().min(scratch.len()) >= n * n);
    // SAFETY: both buffers hold the square.
    unsafe { peer_square(n as c_int, out.as_mut_ptr(), scratch.as_mut_ptr()) }
}

/// One vectorised sum into 64 bits.
pub fn sum(cells: &[i32]) -> i64 {
    // SAFETY: it reads the slice.
    unsafe { peer_sum(cells.as_ptr(), cells.len()) }
}

/// Fills `out` by `std::next_permutation` and a copy.
pub fn permutations<const N: usize>(mut items: [i32; N], out: &mut [i32]) {
    // SAFETY: it writes whole rows that fit.
    unsafe { peer_permutations(items.as_mut_ptr(), N, out.len() / N, out.as_mut_ptr()) }
}

/// The table loop over the square blocks of a packed matrix.
///
/// # Safety
/// The blocks divide the matrix, both buffers hold it, and the table stays within a block.
#[inline]
pub unsafe fn blocks(
    is_gather: bool,
    (table, side): (&[u32], usize),
    (rows, cols): (usize, usize),
    [matrix, sequence]: [&mut [i16]; 2],
) {
    let run = if is_gather { peer_blocks_gather } else { peer_blocks_scatter };
    // SAFETY: the caller's promise.
    unsafe { run(table.as_ptr(), side, rows, cols, matrix.as_mut_ptr(), sequence.as_mut_ptr()) }
}
