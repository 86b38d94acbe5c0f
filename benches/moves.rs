//! Scans of whole matrices and of small blocks.

#![allow(unsafe_code)]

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

/// The matrix and the sequence, given the one to read and the one to write.
fn route<T>(is_gather: bool, input: T, output: T) -> [T; 2] {
    if is_gather { [input, output] } else { [output, input] }
}

fn noise<T: Pod>(len: usize) -> Vec<T> {
    let mut cells = vec![T::zeroed(); len];
    for (index, byte) in (0u32..).zip(bytemuck::cast_slice_mut::<T, u8>(&mut cells)) {
        *byte = (index.wrapping_mul(2_654_435_761) >> 24) as u8;
    }
    cells
}

fn whole<T: Pod + PartialEq>(suite: &mut Suite, (rows, cols): (usize, usize)) {
    let [input, mut their_input] = [(); 2].map(|()| noise::<T>(rows * cols));
    let [mut ours, mut theirs] = [(); 2].map(|()| vec![T::zeroed(); rows * cols]);
    for (index, kind) in SCANS.into_iter().enumerate() {
        let scan = Scan::new(kind, rows as u64, cols as u64).unwrap();
        for is_gather in [true, false] {
            let work = format!("{kind:?} {} {rows}x{cols} {} B", verb(is_gather), size_of::<T>());
            let run = || {
                if is_gather {
                    scan.gather(Grid::new(&input, rows, cols).unwrap(), &mut ours).unwrap();
                } else {
                    scan.scatter(&input, GridMut::new(&mut ours, rows, cols).unwrap()).unwrap();
                }
            };
            let Some(mut case) = suite.case(work, run) else { continue };
            // For other sizes than 4, meeting either target is enough.
            let [speedup, slowdown] = if size_of::<T>() == 4 { [1.0, 3.0] } else { [2.0, 1.5] };
            case.against("memcpy", AtMost(slowdown), || peers::memcpy(&their_input, &mut theirs));
            let mut plain_loop = || {
                peers::scan(
                    index,
                    is_gather,
                    (rows, cols),
                    route(is_gather, &mut their_input, &mut theirs),
                );
            };
            plain_loop();
            if size_of::<T>() != 4 || (rows == 1000 && index < 2) {
                case.against("plain loop", Faster(speedup), plain_loop);
            }
            assert!(ours == theirs);
        }
    }
}

fn blocks(suite: &mut Suite, side: usize, (rows, cols): (usize, usize), target: Target) {
    let mut offsets = vec![0u32; side * side];
    Scan::new(ScanKind::Zigzag, side as u64, side as u64)
        .unwrap()
        .offsets(0, &mut offsets)
        .unwrap();
    let widen = |&offset: &u32| offset / side as u32 * cols as u32 + offset % side as u32;
    let table: Vec<u32> = offsets.iter().map(widen).collect();
    let mut plan = ptr::null_mut();
    // SAFETY: the length is the table's.
    let status =
        unsafe { magicsq_blocks_new(side, side, 2, offsets.as_ptr(), offsets.len(), &mut plan) };
    assert_eq!(status, 0);

    let (our_input, bytes) = (noise::<i16>(rows * cols), 2 * rows * cols);
    let mut input = our_input.clone();
    let [mut ours, mut theirs] = [(); 2].map(|()| vec![0; rows * cols]);
    for is_gather in [true, false] {
        let (from, to) = (our_input.as_ptr(), ours.as_mut_ptr());
        // SAFETY: both buffers have this many bytes.
        let run = || unsafe {
            let status = if is_gather {
                magicsq_blocks_gather(plan, rows, cols, from, bytes, 0, to, bytes)
            } else {
                magicsq_blocks_scatter(plan, rows, cols, from, bytes, to, bytes, 0)
            };
            assert_eq!(status, 0);
        };
        let work = format!("blocks {side}x{side} {} {rows}x{cols}", verb(is_gather));
        let Some(mut case) = suite.case(work, run) else { continue };
        if let AtMost(_) = target {
            case.against("memcpy", target, || peers::memcpy(&input, &mut theirs));
        }
        // SAFETY: the blocks divide the matrix, and the table is a block's.
        let mut table_loop = || unsafe {
            peers::blocks(
                is_gather,
                (&table, side),
                (rows, cols),
                route(is_gather, &mut input, &mut theirs),
            );
        };
        table_loop();
        if let Faster(_) = target {
            case.against("table loop", target, table_loop);
        }
        assert!(ours == theirs);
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
