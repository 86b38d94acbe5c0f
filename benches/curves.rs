//! Hilbert and Morton curves and batch maps, through the shipped C interface.

#![allow(unsafe_code)]

use std::cell::RefCell;
use std::ffi::{c_int, c_long};
use std::hint::black_box;
use std::ptr;

use magicsq_benches::Target::{AtMost, Faster};
use magicsq_benches::{Suite, peers, shipped};

const HILBERT: u32 = 23;
const MORTON: u32 = 24;
const TYPE_I32: u32 = 37;

unsafe extern "C" {
    fn peer_hilbert(rows: c_long, cols: c_long, matrix: *const i32, out: *mut i32);
    fn peer_hilbert_cells(
        rows: c_long,
        cols: c_long,
        steps: *const u64,
        count: usize,
        cell_rows: *mut u64,
        cell_cols: *mut u64,
    );
    fn peer_hilbert_steps(
        rows: c_long,
        cols: c_long,
        cell_rows: *const u64,
        cell_cols: *const u64,
        count: usize,
        steps: *mut u64,
    );
    fn peer_morton_cells(steps: *const u64, count: usize, rows: *mut u64, cols: *mut u64) -> c_int;
    fn peer_morton_steps(
        rows: *const u64,
        cols: *const u64,
        count: usize,
        steps: *mut u64,
    ) -> c_int;
}

fn name(scan: u32) -> &'static str {
    if scan == HILBERT { "Hilbert" } else { "Morton" }
}

/// Whether two ways write the same to `out`.
fn agree<T: Clone + Default + PartialEq>(out: &RefCell<Vec<T>>, ways: [&dyn Fn(); 2]) -> bool {
    let [first, second] = ways.map(|way| {
        out.borrow_mut().fill(T::default());
        way();
        out.borrow().clone()
    });
    first == second
}

/// Both buffers start `skew` bytes after a cache line. glibc's `malloc` gives large ones 16. A cell
/// has `size` bytes, which are at most 4.
fn moves(suite: &mut Suite, scan: u32, (rows, cols): (usize, usize), size: usize, skew: usize) {
    shipped! {
        fn magicsq_gather(u32, usize, usize, usize, *const i32, usize, usize, *mut i32, usize) -> i32;
        fn magicsq_scatter(u32, usize, usize, usize, *const i32, usize, *mut i32, usize, usize) -> i32;
        fn magicsq_scan_offsets(u32, u64, u64, u64, usize, u32, *mut i32, usize) -> i32;
    }
    let (cells, bytes) = (rows * cols, size * rows * cols);
    let (input, out) =
        ((1..cells as i32 + 32).collect::<Vec<_>>(), RefCell::new(vec![0; cells + 32]));
    let [first_in, first_out] =
        [input.as_ptr(), out.borrow().as_ptr()].map(|start| start.align_offset(64) + skew / 4);
    let input = &input[first_in..][..bytes.div_ceil(4)];
    let (from, to) = (input.as_ptr(), || out.borrow_mut()[first_out..].as_mut_ptr());
    for verb in ["gather", "scatter"].into_iter().chain((size == 4).then_some("offsets")) {
        // SAFETY: both buffers hold the matrix.
        let ours = || unsafe {
            let status = match verb {
                "gather" => magicsq_gather(scan, rows, cols, size, from, bytes, 0, to(), bytes),
                "scatter" => magicsq_scatter(scan, rows, cols, size, from, bytes, to(), bytes, 0),
                _ => magicsq_scan_offsets(
                    scan,
                    rows as _,
                    cols as _,
                    0,
                    cells,
                    TYPE_I32,
                    to(),
                    bytes,
                ),
            };
            assert_eq!(status, 0);
        };
        let Some(mut case) =
            suite.case(format!("{} {verb} {rows}x{cols} {size} B +{skew}", name(scan)), ours)
        else {
            continue;
        };
        if verb != "offsets" {
            case.against("memcpy", AtMost(3.0), || {
                peers::memcpy(input, &mut out.borrow_mut()[first_out..][..input.len()])
            });
        }
        if verb != "scatter" && scan == HILBERT && size == 4 {
            let matrix = if verb == "gather" { from } else { ptr::null() };
            // SAFETY: as above.
            let recursion = || unsafe { peer_hilbert(rows as _, cols as _, matrix, to()) };
            case.against("recursion", Faster(if cells > 1 << 16 { 8.0 } else { 1.0 }), recursion);
            assert!(agree(&out, [&ours, &recursion]));
        }
    }
}

/// Maps random points both ways.
fn maps(suite: &mut Suite, scan: u32, (rows, cols): (u64, u64), count: usize) {
    shipped! {
        fn magicsq_scan_cells(u32, u64, u64, *const u64, usize, *mut u64, *mut u64) -> i32;
        fn magicsq_scan_steps(u32, u64, u64, *const u64, *const u64, usize, *mut u64) -> i32;
    }
    let mut rng = fastrand::Rng::with_seed(1);
    let [steps, cell_rows, cell_cols] = [rows * cols, rows, cols]
        .map(|bound| (0..count).map(|_| rng.u64(..bound)).collect::<Vec<_>>());
    let out = RefCell::new(vec![0u64; 2 * count]);
    let to = |half: usize| out.borrow_mut().as_mut_ptr().wrapping_add(half * count);
    let (in_steps, in_rows, in_cols) = (steps.as_ptr(), cell_rows.as_ptr(), cell_cols.as_ptr());
    for (verb, to_cells) in [("cells", true), ("steps", false)] {
        // SAFETY: every array has `count` elements.
        let ours = || unsafe {
            let status = match to_cells {
                true => magicsq_scan_cells(scan, rows, cols, in_steps, count, to(0), to(1)),
                false => magicsq_scan_steps(scan, rows, cols, in_rows, in_cols, count, to(0)),
            };
            assert_eq!(status, 0);
        };
        // SAFETY: as above.
        let descent = || unsafe {
            match to_cells {
                true => peer_hilbert_cells(rows as _, cols as _, in_steps, count, to(0), to(1)),
                false => peer_hilbert_steps(rows as _, cols as _, in_rows, in_cols, count, to(0)),
            }
        };
        // SAFETY: as above.
        let deposit = || unsafe {
            match to_cells {
                true => peer_morton_cells(in_steps, count, to(0), to(1)),
                false => peer_morton_steps(in_rows, in_cols, count, to(0)),
            }
        };
        let other_crate = || {
            let (order, mut out) = (black_box(rows.ilog2() as u8), out.borrow_mut());
            let (first, second) = out.split_at_mut(count);
            if to_cells {
                for ((&step, row), col) in steps.iter().zip(first).zip(second) {
                    let (x, y) = fast_hilbert::h2xy::<u32>(step, order);
                    (*row, *col) = (y.into(), x.into());
                }
            } else {
                for ((step, &row), &col) in first.iter_mut().zip(&cell_rows).zip(&cell_cols) {
                    *step = fast_hilbert::xy2h(col as u32, row as u32, order);
                }
            }
        };
        let (peer, target, theirs): (_, _, &dyn Fn()) = match scan {
            HILBERT if rows == cols => ("fast_hilbert", Faster(4.0), &other_crate),
            HILBERT => ("descent", Faster(3.0), &descent),
            _ if deposit() == 0 => continue,
            _ => ("pdep and pext", AtMost(1.2), &|| _ = deposit()),
        };
        let work = format!("{} map to {verb} {rows}x{cols}, {count} points", name(scan));
        let Some(mut case) = suite.case(work, ours) else { continue };
        case.against(peer, target, theirs);
        assert!(agree(&out, [&ours, theirs]));
    }
}

fn main() {
    Suite::run(|suite| {
        for scan in [HILBERT, MORTON] {
            for shape in
                [(8, 8), (64, 64), (100, 70), (1024, 1024), (4096, 4096), (1080, 1920), (1001, 777)]
            {
                for size in [4, 3, 1] {
                    moves(suite, scan, shape, size, 16);
                }
            }
            moves(suite, scan, (1024, 1024), 4, 0);
        }
        for count in [1 << 12, 1 << 20] {
            maps(suite, HILBERT, (1024, 1024), count);
            maps(suite, MORTON, (1024, 1024), count);
            maps(suite, HILBERT, (1080, 1920), count);
        }
    });
}
