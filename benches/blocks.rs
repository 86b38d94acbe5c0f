//! Zigzags of small blocks, through the shipped C interface.

#![allow(unsafe_code)]

use std::cell::RefCell;
use std::ffi::c_void;
use std::ptr;

use magicsq_benches::Target::{self, AtMost, Faster};
use magicsq_benches::{Suite, peers, shipped};

const ZIGZAG: u32 = 18;
const RASTER: u32 = 22;
const TYPE_U32: u32 = 38;
const EDGE_REPEAT: u32 = 66;

type Plan = *mut c_void;
type Shape = (usize, usize);

/// The plan lives as long as the benchmark.
fn zigzag(side: usize, size: usize) -> (Plan, Vec<u32>) {
    shipped! {
        fn magicsq_scan_offsets(u32, u64, u64, u64, usize, u32, *mut u32, usize) -> i32;
        fn magicsq_blocks_new_with(usize, usize, usize, *const u32, usize, u32, u32, u32, *mut Plan) -> i32;
    }
    let (cells, mut plan) = (side * side, ptr::null_mut());
    let mut offsets = vec![0; cells];
    let table = offsets.as_mut_ptr();
    // SAFETY: the length is the table's.
    let statuses = unsafe {
        [
            magicsq_scan_offsets(
                ZIGZAG,
                side as _,
                side as _,
                0,
                cells,
                TYPE_U32,
                table,
                4 * cells,
            ),
            magicsq_blocks_new_with(
                side,
                side,
                size,
                table,
                cells,
                RASTER,
                EDGE_REPEAT,
                0,
                &mut plan,
            ),
        ]
    };
    assert_eq!(statuses, [0, 0]);
    (plan, offsets)
}

/// A matrix and a sequence, each on a cache line's boundary, as a codec's are.
struct Buffers {
    memory: RefCell<Vec<i16>>,
    len: usize,
}

impl Buffers {
    fn new(bytes: usize) -> Self {
        let len = bytes / 2;
        Self { memory: RefCell::new((0..2 * len + 2048).map(|i| i as i16).collect()), len }
    }

    fn lend<R>(&self, work: impl FnOnce([&mut [i16]; 2]) -> R) -> R {
        let mut memory = self.memory.borrow_mut();
        let start = memory.as_ptr().align_offset(64);
        let (matrix, rest) = memory[start..].split_at_mut(self.len);
        work([matrix, &mut rest[1024..][..self.len]])
    }

    fn mover(&self, plan: Plan, is_gather: bool, (rows, cols): Shape) -> impl Fn() + Copy {
        shipped! {
            fn magicsq_blocks_gather(Plan, usize, usize, *const i16, usize, usize, *mut i16, usize) -> i32;
            fn magicsq_blocks_scatter(Plan, usize, usize, *const i16, usize, *mut i16, usize, usize) -> i32;
        }
        move || {
            // SAFETY: both buffers have this many bytes.
            let status = self.lend(|both| unsafe {
                let ([matrix, sequence], bytes) = (both.map(<[i16]>::as_mut_ptr), 2 * self.len);
                match is_gather {
                    true => {
                        magicsq_blocks_gather(plan, rows, cols, matrix, bytes, 0, sequence, bytes)
                    }
                    false => {
                        magicsq_blocks_scatter(plan, rows, cols, sequence, bytes, matrix, bytes, 0)
                    }
                }
            });
            assert_eq!(status, 0);
        }
    }
}

/// Elements of two bytes may be held against the table loop, and any against `memcpy`.
fn blocks(suite: &mut Suite, (side, size): Shape, (rows, cols): Shape, targets: &[Target]) {
    let ((plan, offsets), buffers) = (zigzag(side, size), Buffers::new(rows * cols * size));
    let widen = |&offset: &u32| offset / side as u32 * cols as u32 + offset % side as u32;
    let table: Vec<u32> = offsets.iter().map(widen).collect();
    for (verb, is_gather) in [("gather", true), ("scatter", false)] {
        let ours = buffers.mover(plan, is_gather, (rows, cols));
        let table_loop = || {
            // SAFETY: the blocks divide the matrix, and the table is a block's.
            buffers.lend(|both| unsafe {
                peers::blocks(is_gather, (&table, side), (rows, cols), both)
            })
        };
        let memcpy = || {
            buffers.lend(|[matrix, sequence]| match is_gather {
                true => peers::memcpy(matrix, sequence),
                false => peers::memcpy(sequence, matrix),
            });
        };
        let work = format!("blocks {side}x{side} of {size} B {verb} {rows}x{cols}");
        let Some(mut case) = suite.case(work, ours) else { continue };
        for &target in targets {
            match target {
                AtMost(_) => case.against("memcpy", target, memcpy),
                Faster(_) => case.against("table loop", target, table_loop),
            }
        }
        if size == 2 {
            memcpy();
            ours();
            let moved = buffers.memory.borrow().clone();
            table_loop();
            assert!(moved == *buffers.memory.borrow());
        }
    }
}

fn ragged(suite: &mut Suite, size: usize) {
    let ((plan, _), buffers) = (zigzag(8, size), Buffers::new(544 * 960 * size));
    for (verb, is_gather) in [("gather", true), ("scatter", false)] {
        for (rows, cols) in [(540, 960), (540, 956)] {
            let work = format!("ragged 8x8 of {size} B {verb} {rows}x{cols}");
            let Some(mut case) = suite.case(work, buffers.mover(plan, is_gather, (rows, cols)))
            else {
                continue;
            };
            case.against("544x960", AtMost(1.2), buffers.mover(plan, is_gather, (544, 960)));
        }
    }
}

fn main() {
    Suite::run(|suite| {
        blocks(suite, (8, 2), (8, 8), &[Faster(1.0)]);
        // 120 KiB each way stays in L2, and 120 MiB doesn't stay in L3.
        for cols in [8, 1920] {
            blocks(suite, (8, 2), (32 * 1920 / cols, cols), &[Faster(3.0), AtMost(1.5)]);
            blocks(suite, (8, 4), (16 * 1920 / cols, cols), &[AtMost(1.5)]);
            blocks(suite, (8, 2), (32_768 * 1920 / cols, cols), &[AtMost(1.3)]);
        }
        for side in [4, 16, 32] {
            for cols in [side, 1920] {
                blocks(suite, (side, 2), (32 * 1920 / cols, cols), &[Faster(1.5)]);
            }
        }
        ragged(suite, 2);
        ragged(suite, 4);
    });
}
