//! Squares, the spiral, checks and permutations, through the shipped library.

#![allow(unsafe_code)]

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::ffi::c_void;
use std::hint::black_box;

use magicsq::{Element, Method, Orientation, Properties, Square};
use magicsq_benches::Target::{AtMost, Faster};
use magicsq_benches::{Suite, peers, shipped};

const LEXICOGRAPHIC: u32 = 49;
const TYPE_I32: u32 = 37;
const TYPE_F64: u32 = 42;

/// `magicsq_square` or `magicsq_spiral_queue`.
type OneCall = unsafe extern "C" fn(usize, *mut i32, usize) -> i32;

fn call(function: OneCall, size: usize, out: &mut [i32]) {
    // SAFETY: the length is the slice's.
    assert_eq!(unsafe { function(size, out.as_mut_ptr(), out.len()) }, 0);
}

/// Times a fill against `memset` of the same buffer, and returns what the fill writes.
fn against_memset<T: Element>(
    suite: &mut Suite,
    (work, most): (String, f64),
    len: usize,
    fill: impl Fn(&mut [T]),
) -> Option<Vec<T>> {
    let cells = RefCell::new(vec![T::zeroed(); len]);
    suite.case(work, || fill(&mut cells.borrow_mut()))?.against("memset", AtMost(most), || {
        peers::memset(bytemuck::cast_slice_mut(&mut cells.borrow_mut()));
    });
    fill(&mut cells.borrow_mut());
    Some(cells.into_inner())
}

fn memset_target(side: usize) -> f64 {
    if side < 500 { 2.2 } else { 1.25 }
}

fn assert_legacy(n: usize, cells: &[i32]) {
    let [mut expected, mut scratch] = [(); 2].map(|()| vec![0; n * n]);
    peers::square(n, &mut expected, &mut scratch);
    assert!(cells == expected);
}

fn classic_squares(suite: &mut Suite) {
    shipped! { fn magicsq_square(usize, *mut i32, usize) -> i32; }
    let classic = |n, out: &mut [i32]| call(magicsq_square, n, out);
    for n in [253, 254, 255, 256, 1000, 1001, 1002, 4000, 4001, 4002] {
        let work = (format!("square {n}"), memset_target(n));
        if let Some(cells) = against_memset(suite, work, n * n, |out| classic(n, out)) {
            assert_legacy(n, &cells);
        }
    }
    for n in (3..=18).chain([21, 22, 26, 30, 33, 34, 50, 64, 66, 130, 1000, 1001, 1002]) {
        let [mut ours, mut theirs, mut scratch] = [(); 3].map(|()| vec![0; n * n]);
        if let Some(mut case) = suite.case(format!("legacy square {n}"), || classic(n, &mut ours)) {
            case.against("legacy loop", Faster(1.0), || {
                peers::square(n, &mut theirs, &mut scratch)
            });
            assert_legacy(n, &ours);
        }
    }
}

fn spiral_queue(suite: &mut Suite) {
    shipped! { fn magicsq_spiral_queue(usize, *mut i32, usize) -> i32; }
    for side in [255, 1001, 4001] {
        let work = (format!("spiral queue {side}"), memset_target(side));
        let fill = |out: &mut [i32]| call(magicsq_spiral_queue, side / 2, out);
        let Some(cells) = against_memset(suite, work, side * side, fill) else { continue };
        let middle = (side / 2) as i64;
        for (index, value) in (0..).zip(cells) {
            let point = (index % side as i64 - middle, index / side as i64 - middle);
            assert_eq!(magicsq::spiral::point(value as u64), Ok(point));
        }
    }
}

fn spiral_points(suite: &mut Suite) {
    shipped! { fn magicsq_spiral_points(u64, usize, *mut [i64; 2], usize) -> i32; }
    for layers in [50, 150, 500] {
        let count = (2 * layers + 1) * (2 * layers + 1);
        let points = RefCell::new(vec![[0i64; 2]; count]);
        let ours = || {
            let out = points.borrow_mut().as_mut_ptr();
            // SAFETY: there is room for so many points.
            assert_eq!(unsafe { magicsq_spiral_points(1, count, out, 2 * count) }, 0);
        };
        let theirs = || {
            let walk = spiral::ChebyshevIterator::new(0, 0, black_box(layers as i64 + 1));
            points.borrow_mut().iter_mut().zip(walk).for_each(|(slot, (x, y))| *slot = [x, y]);
        };
        let Some(mut case) = suite.case(format!("spiral points {count}"), ours) else { continue };
        case.against("spiral crate", Faster(3.0), theirs);
        // The crate starts each ring at another cell.
        let sorted = |fill: &dyn Fn()| {
            fill();
            points.borrow().iter().copied().collect::<BTreeSet<_>>()
        };
        assert!(sorted(&ours) == sorted(&theirs));
    }
}

fn tile<T: Element + Into<f64>>(suite: &mut Suite, method: Method, n: u64, turn: Orientation) {
    shipped! { fn magicsq_square_tile(u32, u64, u64, u64, usize, usize, u32, *mut c_void, usize, usize) -> i32; }
    // The header's constants: the methods count from 1, with their flags in the second byte.
    let code = (method as u32 + 1) | u32::from(turn.bits()) << 8;
    let (side, cell_type) = (n as usize, if size_of::<T>() == 4 { TYPE_I32 } else { TYPE_F64 });
    let square = Square::new(method, n).unwrap().oriented(turn);
    let work = format!("{method:?} {n} {} orientation {}", std::any::type_name::<T>(), turn.bits());
    let most = if method == Method::Matlab { 1.25 } else { 3.0 };
    let fill = |out: &mut [T]| {
        let (start, bytes) = (out.as_mut_ptr().cast(), size_of_val(out));
        // SAFETY: the length is the slice's.
        let status =
            unsafe { magicsq_square_tile(code, n, 0, 0, side, side, cell_type, start, bytes, 0) };
        assert_eq!(status, 0);
    };
    let Some(cells) = against_memset(suite, (work, most), (n * n) as usize, fill) else { return };
    for (index, cell) in (0..).zip(cells) {
        assert_eq!(cell.into(), square.value(index / n, index % n).unwrap() as f64);
    }
}

fn methods(suite: &mut Suite) {
    for n in [1000, 1001, 1002] {
        for turn in (0..8).map(Orientation::from_bits_truncate) {
            tile::<i32>(suite, Method::Matlab, n, turn);
            tile::<f64>(suite, Method::Matlab, n, turn);
        }
    }
    let pandiagonal = [999, 1000, 1001, 1005].map(|n| (Method::Pandiagonal, n));
    let others = [(Method::Lux, 1002), (Method::Bordered, 1000), (Method::Bordered, 1001)];
    for (method, n) in pandiagonal.into_iter().chain(others) {
        tile::<i32>(suite, method, n, Orientation::empty());
        tile::<i32>(suite, method, n, Orientation::TRANSPOSE);
    }
}

fn checks(suite: &mut Suite) {
    shipped! {
        fn magicsq_is_magic(usize, *const i32, usize, *mut i32) -> i32;
        fn magicsq_classify(usize, u32, *const i32, usize, usize, u32, *mut u32, *mut c_void) -> i32;
    }
    let normal_magic = (Properties::MAGIC | Properties::NORMAL).bits();
    for n in [3, 4, 8, 9, 12, 16, 24, 32, 50, 64, 100, 128, 1000, 1001, 1002, 4001] {
        let cells = Square::new(Method::Classic, n as u64).unwrap().to_vec::<i32>().unwrap();
        let (start, len) = (cells.as_ptr(), cells.len());
        let sum = || assert!(peers::sum(&cells) > 0);
        // SAFETY: the cells are a square of this order.
        let plain_loop = || assert_eq!(unsafe { peers::peer_is_magic(n as _, start) }, 1);
        let is_magic = || {
            let mut answer = 0;
            // SAFETY: the length is the vector's.
            assert_eq!((unsafe { magicsq_is_magic(n, start, len, &mut answer) }, answer), (0, 1));
        };
        if let Some(mut case) = suite.case(format!("is magic {n}"), is_magic) {
            match n {
                ..8 => case.against("plain loop", AtMost(1.5), plain_loop),
                8..1000 => case.against("plain loop", AtMost(1.0), plain_loop),
                1000.. => case.against("sum", AtMost(2.0), sum),
            }
        }
        let classify = || {
            let (mut held, no_report) = (0, std::ptr::null_mut());
            // SAFETY: the length is the vector's.
            let status = unsafe {
                magicsq_classify(n, TYPE_I32, start, 4 * len, 0, normal_magic, &mut held, no_report)
            };
            assert_eq!((status, held), (0, normal_magic));
        };
        if (1000..2000).contains(&n)
            && let Some(mut case) = suite.case(format!("magic and normal {n}"), classify)
        {
            case.against("sum", AtMost(15.0), sum);
        }
    }
}

fn permutations(suite: &mut Suite) {
    shipped! { fn magicsq_permutations(u32, *const i32, usize, u64, usize, *mut i32, usize) -> i32; }
    let items = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    for count in [5040, 362_880, 3_628_800] {
        let [mut ours, mut theirs] = [(); 2].map(|()| vec![0; count * items.len()]);
        let (n, out, len) = (items.len(), ours.as_mut_ptr(), ours.len());
        let fill = || {
            // SAFETY: the lengths are the buffers'.
            let status = unsafe {
                magicsq_permutations(LEXICOGRAPHIC, items.as_ptr(), n, 0, count, out, len)
            };
            assert_eq!(status, 0);
        };
        let Some(mut case) = suite.case(format!("permutations {count}"), fill) else { continue };
        case.against("next_permutation", Faster(2.0), || peers::permutations(items, &mut theirs));
        assert!(ours == theirs);
    }
}

fn main() {
    Suite::run(|suite| {
        for benchmarks in
            [classic_squares, spiral_queue, spiral_points, methods, checks, permutations]
        {
            benchmarks(suite);
        }
    });
}
