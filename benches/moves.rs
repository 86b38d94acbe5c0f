//! Scans of whole matrices, through the shipped library.

#![allow(unsafe_code)]

use std::cell::RefCell;
use std::ffi::c_void;

use magicsq_benches::Target::AtMost;
use magicsq_benches::{Suite, peers, shipped};

/// In the order of their constants in the header, and of the peer's.
const SCANS: [&str; 5] = ["clockwise", "zigzag", "diagonal", "snake", "outward"];
const FIRST_SCAN: u32 = 17;

/// The bytes that the library and its peers share, so that all meet the same pages and caches.
struct Buffers {
    input: RefCell<Vec<u8>>,
    output: RefCell<Vec<u8>>,
}

impl Buffers {
    fn new(len: usize) -> Self {
        let input = (0..len as u32).map(|index| (index.wrapping_mul(2_654_435_761) >> 24) as u8);
        Self { input: RefCell::new(input.collect()), output: vec![0; len].into() }
    }

    /// The matrix and the sequence.
    fn sides(&self, is_gather: bool) -> [*mut c_void; 2] {
        let [input, output] =
            [&self.input, &self.output].map(|side| side.borrow_mut().as_mut_ptr().cast());
        if is_gather { [input, output] } else { [output, input] }
    }

    fn memcpy(&self) {
        peers::memcpy(&self.input.borrow(), &mut self.output.borrow_mut());
    }

    fn assert_same(&self, ours: impl Fn(), theirs: impl Fn()) {
        theirs();
        let expected = self.output.borrow().clone();
        self.memcpy();
        ours();
        assert!(*self.output.borrow() == expected);
    }
}

/// The two one-call scans, against a loop that does nothing else.
fn legacy(suite: &mut Suite, (rows, cols): (usize, usize)) {
    shipped! {
        fn magicsq_clockwise(usize, usize, *const i32, usize, usize, *mut i32, usize) -> i32;
        fn magicsq_zigzag(usize, usize, *const i32, usize, usize, *mut i32, usize) -> i32;
    }
    let (len, buffers) = (rows * cols, Buffers::new(4 * rows * cols));
    let [matrix, sequence] = buffers.sides(true).map(<*mut c_void>::cast);
    for (name, call, plain_loop) in [
        ("clockwise", magicsq_clockwise, peers::peer_clockwise as peers::LegacyScan),
        ("zigzag", magicsq_zigzag, peers::peer_zigzag),
    ] {
        // SAFETY: both buffers hold the matrix, and the allocator has aligned them.
        let ours = || assert_eq!(unsafe { call(rows, cols, matrix, len, 0, sequence, len) }, 0);
        // SAFETY: as above.
        let theirs = || unsafe { plain_loop(rows as _, cols as _, matrix, sequence) };
        let Some(mut case) = suite.case(format!("one call {name} {rows}x{cols}"), ours) else {
            continue;
        };
        case.against("plain loop", AtMost(if rows.max(cols) < 8 { 1.5 } else { 1.0 }), theirs);
        buffers.assert_same(ours, theirs);
    }
}

/// Every scan, both ways, with elements of `size` bytes.
fn whole(suite: &mut Suite, (rows, cols): (usize, usize), size: usize) {
    shipped! {
        fn magicsq_gather(u32, usize, usize, usize, *const c_void, usize, usize, *mut c_void, usize) -> i32;
        fn magicsq_scatter(u32, usize, usize, usize, *const c_void, usize, *mut c_void, usize, usize) -> i32;
    }
    let bytes = rows * cols * size;
    let buffers = Buffers::new(bytes);
    for (index, name) in (0..).zip(SCANS) {
        for (verb, is_gather) in [("gather", true), ("scatter", false)] {
            let (scan, [matrix, sequence]) = (FIRST_SCAN + index, buffers.sides(is_gather));
            let ours = || {
                // SAFETY: both buffers have this many bytes.
                let status = unsafe {
                    match is_gather {
                        true => magicsq_gather(
                            scan, rows, cols, size, matrix, bytes, 0, sequence, bytes,
                        ),
                        false => magicsq_scatter(
                            scan, rows, cols, size, sequence, bytes, matrix, bytes, 0,
                        ),
                    }
                };
                assert_eq!(status, 0);
            };
            // SAFETY: both buffers hold the matrix.
            let plain_loop = || unsafe {
                peers::peer_scan(
                    index as _,
                    is_gather.into(),
                    size,
                    rows as _,
                    cols as _,
                    matrix,
                    sequence,
                );
            };
            let work = format!("{name} {verb} {rows}x{cols} {size} B");
            let Some(mut case) = suite.case(work, ours) else { continue };
            if matches!(size, 3 | 4 | 8) && rows * cols >= 1_000_000 {
                let most = if size == 3 { 4.0 } else { 2.5 };
                case.against("memcpy", AtMost(most), || buffers.memcpy());
            }
            case.against("plain loop", AtMost(1.0), plain_loop);
            buffers.assert_same(ours, plain_loop);
        }
    }
}

fn main() {
    Suite::run(|suite| {
        for side in [3, 4, 8, 9, 12, 16, 24, 32, 50, 64, 100, 128] {
            legacy(suite, (side, side));
        }
        for shape in [(8, 24), (16, 64), (3, 100), (100, 3), (20, 128), (128, 20)] {
            legacy(suite, shape);
        }
        for size in [4, 8, 1, 2] {
            for shape in [(1000, 1000), (1024, 1024), (1080, 1920), (4096, 4096)] {
                whole(suite, shape, size);
            }
        }
        for size in [1, 2, 3, 4, 6, 8, 12, 16, 40] {
            for shape in [(8, 8), (100, 100), (500, 500), (10_000, 30)] {
                whole(suite, shape, size);
            }
        }
        for size in [3, 6, 16] {
            whole(suite, (1080, 1920), size);
        }
    });
}
