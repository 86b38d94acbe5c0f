//! Neighbouring tiles from two threads. The square is small, so that Miri could run these.

use std::thread;

use magicsq::{GridMut, Method, Properties, Square};

use crate::oracle;

const N: usize = 19;
const SPLIT: usize = 9;

fn assert_magic(cells: &[i32]) {
    let cells: Vec<i128> = cells.iter().map(|&cell| cell.into()).collect();
    assert!(oracle::properties(&cells, N).contains(Properties::MAGIC | Properties::NORMAL));
}

#[test]
fn two_threads_fill_tiles_side_by_side() {
    let square = Square::new(Method::Bordered, N as u64).unwrap();
    let mut cells = vec![0; N * N];
    let (left, right) = GridMut::new(&mut cells, N, N).unwrap().split_at_col(SPLIT).unwrap();
    thread::scope(|scope| {
        scope.spawn(|| square.fill_tile(0, 0, left).unwrap());
        scope.spawn(|| square.fill_tile(0, SPLIT as u64, right).unwrap());
    });
    assert_magic(&cells);
}

#[test]
#[allow(unsafe_code)]
fn two_threads_fill_tiles_side_by_side_through_the_c_interface() {
    use std::ffi::c_void;
    use std::sync::atomic::{AtomicPtr, Ordering};

    const CLASSIC: u32 = 1;
    const I32: u32 = 37;
    unsafe extern "C" {
        fn magicsq_square_tile(
            method: u32,
            n: u64,
            row: u64,
            col: u64,
            rows: usize,
            cols: usize,
            element: u32,
            out: *mut c_void,
            out_bytes: usize,
            stride_bytes: usize,
        ) -> i32;
    }

    let mut cells = vec![0i32; N * N];
    let start = &AtomicPtr::new(cells.as_mut_ptr());
    thread::scope(|scope| {
        for (col, cols) in [(0, SPLIT), (SPLIT, N - SPLIT)] {
            // SAFETY: both tiles lie in `cells`, and share no cell.
            scope.spawn(move || unsafe {
                let (out, bytes) = (start.load(Ordering::Relaxed).add(col), 4 * (N * N - col));
                let (n, col) = (N as u64, col as u64);
                assert_eq!(
                    magicsq_square_tile(CLASSIC, n, 0, col, N, cols, I32, out.cast(), bytes, 4 * N),
                    0
                );
            });
        }
    });
    assert_magic(&cells);
}
