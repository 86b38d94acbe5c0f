//! Scans of whole matrices and of small blocks.

#![allow(unsafe_code)]

use std::cell::RefCell;
use std::ffi::c_void;
use std::ptr;

use bytemuck::Pod;
use magicsq::{Grid, GridMut, Scan, ScanKind};
use magicsq_benches::Target::{self, AtMost, Faster};
use magicsq_benches::{Suite, peers};

// Blocks go through the C interface, because on a lone block its checks count.
unsafe extern "C" {
    fn magicsq_blocks_new(
        rows: usize,
        cols: usize,
        size: usize,
        offsets: *const u32,
        len: usize,
        plan: *mut *mut c_void,
    ) -> i32;
    fn magicsq_blocks_gather(
        plan: *const c_void,
        rows: usize,
        cols: usize,
        matrix: *const i16,
        matrix_bytes: usize,
        stride: usize,
        sequence: *mut i16,
        sequence_bytes: usize,
    ) -> i32;
    fn magicsq_blocks_scatter(
        plan: *const c_void,
        rows: usize,
        cols: usize,
        sequence: *const i16,
        sequence_bytes: usize,
        matrix: *mut i16,
        matrix_bytes: usize,
        stride: usize,
    ) -> i32;
    fn magicsq_blocks_free(plan: *mut c_void);
}

const SCANS: [ScanKind; 5] =
    [ScanKind::Clockwise, ScanKind::Zigzag, ScanKind::Diagonal, ScanKind::Snake, ScanKind::Outward];

fn verb(is_gather: bool) -> &'static str {
    if is_gather { "gather" } else { "scatter" }
}

/// The buffers that the library and its peers share, so that all meet the same pages and caches.
struct Buffers<T> {
    input: RefCell<Vec<T>>,
    output: RefCell<Vec<T>>,
}

impl<T: Pod + PartialEq> Buffers<T> {
    fn new(len: usize) -> Self {
        let mut input = vec![T::zeroed(); len];
        for (index, byte) in (0u32..).zip(bytemuck::cast_slice_mut::<T, u8>(&mut input)) {
            *byte = (index.wrapping_mul(2_654_435_761) >> 24) as u8;
        }
        Self { input: input.into(), output: vec![T::zeroed(); len].into() }
    }

    /// Lends the matrix and the sequence.
    fn lend(&self, is_gather: bool, run: impl FnOnce([&mut [T]; 2])) {
        let (input, output) = (&mut self.input.borrow_mut()[..], &mut self.output.borrow_mut()[..]);
        run(if is_gather { [input, output] } else { [output, input] });
    }

    fn memcpy(&self) {
        self.lend(true, |[from, to]| peers::memcpy(from, to));
    }

    fn assert_same(&self, ours: impl Fn(), theirs: impl Fn()) {
        theirs();
        let expected = self.output.borrow().clone();
        self.memcpy();
        ours();
        assert!(*self.output.borrow() == expected);
    }
}

fn whole<T: Pod + PartialEq>(suite: &mut Suite, (rows, cols): (usize, usize)) {
    let buffers = Buffers::<T>::new(rows * cols);
    for (index, kind) in SCANS.into_iter().enumerate() {
        let scan = Scan::new(kind, rows as u64, cols as u64).unwrap();
        for is_gather in [true, false] {
            let ours = || {
                buffers.lend(is_gather, |[matrix, sequence]| {
                    if is_gather {
                        scan.gather(Grid::new(matrix, rows, cols).unwrap(), sequence).unwrap();
                    } else {
                        scan.scatter(sequence, GridMut::new(matrix, rows, cols).unwrap()).unwrap();
                    }
                });
            };
            let plain_loop = || {
                buffers.lend(is_gather, |both| peers::scan(index, is_gather, (rows, cols), both))
            };
            let work = format!("{kind:?} {} {rows}x{cols} {} B", verb(is_gather), size_of::<T>());
            let Some(mut case) = suite.case(work, ours) else { continue };
            // For other sizes than 4, meeting either target is enough.
            let [speedup, slowdown] = if size_of::<T>() == 4 { [1.0, 3.0] } else { [2.0, 1.5] };
            case.against("memcpy", AtMost(slowdown), || buffers.memcpy());
            if size_of::<T>() != 4 || (rows == 1000 && index < 2) {
                case.against("plain loop", Faster(speedup), plain_loop);
            }
            buffers.assert_same(ours, plain_loop);
        }
    }
}

fn blocks(suite: &mut Suite, side: usize, (rows, cols): (usize, usize), target: Target) {
    let mut offsets = vec![0u32; side * side];
    let zigzag = Scan::new(ScanKind::Zigzag, side as u64, side as u64).unwrap();
    zigzag.offsets(0, &mut offsets).unwrap();
    let widen = |&offset: &u32| offset / side as u32 * cols as u32 + offset % side as u32;
    let table: Vec<u32> = offsets.iter().map(widen).collect();
    let mut plan = ptr::null_mut();
    // SAFETY: the length is the table's.
    let status =
        unsafe { magicsq_blocks_new(side, side, 2, offsets.as_ptr(), offsets.len(), &mut plan) };
    assert_eq!(status, 0);

    let (buffers, bytes) = (Buffers::<i16>::new(rows * cols), 2 * rows * cols);
    for is_gather in [true, false] {
        let ours = || {
            // SAFETY: both buffers have this many bytes.
            buffers.lend(is_gather, |both| unsafe {
                let [matrix, sequence] = both.map(<[i16]>::as_mut_ptr);
                let status = if is_gather {
                    magicsq_blocks_gather(plan, rows, cols, matrix, bytes, 0, sequence, bytes)
                } else {
                    magicsq_blocks_scatter(plan, rows, cols, sequence, bytes, matrix, bytes, 0)
                };
                assert_eq!(status, 0);
            });
        };
        let table_loop = || {
            // SAFETY: the blocks divide the matrix, and the table is a block's.
            buffers.lend(is_gather, |both| unsafe {
                peers::blocks(is_gather, (&table, side), (rows, cols), both)
            });
        };
        let work = format!("blocks {side}x{side} {} {rows}x{cols}", verb(is_gather));
        let Some(mut case) = suite.case(work, ours) else { continue };
        match target {
            AtMost(_) => case.against("memcpy", target, || buffers.memcpy()),
            Faster(_) => case.against("table loop", target, table_loop),
        }
        buffers.assert_same(ours, table_loop);
    }
    // SAFETY: the plan is ours, and no longer used.
    unsafe { magicsq_blocks_free(plan) };
}

fn main() {
    Suite::run(|suite| {
        blocks(suite, 8, (8, 8), Faster(1.0));
        // 120 KiB each way stays in L2, and 120 MiB doesn't stay in L3.
        for side in [8, 4, 16, 32] {
            for cols in [side, 1920] {
                let speedup = Faster(if side == 8 { 3.0 } else { 1.5 });
                blocks(suite, side, (32 * 1920 / cols, cols), speedup);
            }
        }
        for cols in [8, 1920] {
            blocks(suite, 8, (32_768 * 1920 / cols, cols), AtMost(1.3));
        }
        whole::<i32>(suite, (1000, 1000));
        for shape in [(1024, 1024), (1080, 1920), (4096, 4096)] {
            whole::<i32>(suite, shape);
            whole::<u8>(suite, shape);
            whole::<u16>(suite, shape);
            whole::<u64>(suite, shape);
        }
    });
}
