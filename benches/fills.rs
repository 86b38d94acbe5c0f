//! Squares, the spiral, checks and permutations.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::hint::black_box;

use magicsq::permutation::{self, Ordering};
use magicsq::{Element, Grid, Method, Orientation, Properties, Square};
use magicsq_benches::Target::{AtMost, Faster};
use magicsq_benches::{Suite, peers};

// SAFETY: this is the header's prototype.
#[allow(unsafe_code)]
unsafe extern "C" {
    fn magicsq_square(n: usize, out: *mut i32, len: usize) -> i32;
}

/// Through the C interface, because at small orders its checks count.
#[allow(unsafe_code)]
fn classic(n: usize, out: &mut [i32]) {
    // SAFETY: the length is the slice's.
    assert_eq!(unsafe { magicsq_square(black_box(n), out.as_mut_ptr(), out.len()) }, 0);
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
    if side < 500 { 3.0 } else { 1.5 }
}

fn assert_legacy(n: usize, cells: &[i32]) {
    let [mut expected, mut scratch] = [(); 2].map(|()| vec![0; n * n]);
    peers::square(n, &mut expected, &mut scratch);
    assert!(cells == expected);
}

fn front_door(suite: &mut Suite) {
    for n in [254, 255, 256, 1000, 1001, 1002, 4000, 4001, 4002] {
        let work = (format!("square {n}"), memset_target(n));
        if let Some(cells) = against_memset(suite, work, n * n, |out| classic(n, out)) {
            assert_legacy(n, &cells);
        }
    }
    for n in (3..=18).chain([21, 22, 26, 30, 33, 34, 50, 64, 66, 130, 1000, 1001, 1002]) {
        let [mut ours, mut theirs, mut scratch] = [(); 3].map(|()| vec![0; n * n]);
        if let Some(mut case) = suite.case(format!("legacy square {n}"), || classic(n, &mut ours)) {
            let speedup = Faster(if n == 1001 { 40.0 } else { 1.0 });
            case.against("legacy loop", speedup, || peers::square(n, &mut theirs, &mut scratch));
            assert_legacy(n, &ours);
        }
    }
}

fn spiral_queue(suite: &mut Suite) {
    for side in [255, 1001, 4001] {
        let work = (format!("spiral queue {side}"), memset_target(side));
        let fill = |out: &mut [i32]| magicsq::spiral::fill(side / 2, out).unwrap();
        let Some(cells) = against_memset(suite, work, side * side, fill) else { continue };
        let middle = (side / 2) as i64;
        for (index, value) in (0..).zip(cells) {
            let point = (index % side as i64 - middle, index / side as i64 - middle);
            assert_eq!(magicsq::spiral::point(value as u64), Ok(point));
        }
    }
}

fn spiral_points(suite: &mut Suite) {
    for layers in [50, 150, 500] {
        let count = (2 * layers + 1) * (2 * layers + 1);
        let points = RefCell::new(vec![[0i64; 2]; count]);
        let ours = || magicsq::spiral::points(1, &mut points.borrow_mut()).unwrap();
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
    let square = Square::new(method, n).unwrap().oriented(turn);
    let work = format!("{method:?} {n} {} orientation {}", std::any::type_name::<T>(), turn.bits());
    let most = if method == Method::Matlab { 1.5 } else { 3.0 };
    let fill = |out: &mut [T]| square.fill(out).unwrap();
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
    let normal_magic = Properties::MAGIC | Properties::NORMAL;
    for n in [1000, 1001, 1002, 4001] {
        let cells = Square::new(Method::Classic, n as u64).unwrap().to_vec::<i32>().unwrap();
        let grid = Grid::new(&cells, n, n).unwrap();
        let sum = || assert!(peers::sum(&cells) > 0);
        let is_magic = || assert_eq!(magicsq::is_magic(grid), Ok(true));
        if let Some(mut case) = suite.case(format!("is magic {n}"), is_magic) {
            case.against("sum", AtMost(2.0), sum);
        }
        let classify =
            || assert_eq!(magicsq::classify(grid, normal_magic).unwrap().held, normal_magic);
        if n < 2000
            && let Some(mut case) = suite.case(format!("magic and normal {n}"), classify)
        {
            case.against("sum", AtMost(15.0), sum);
        }
    }
}

fn permutations(suite: &mut Suite) {
    let items = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    for count in [5040, 362_880, 3_628_800] {
        let [mut ours, mut theirs] = [(); 2].map(|()| vec![0; count * items.len()]);
        let fill = || {
            permutation::fill(Ordering::Lexicographic, black_box(&items[..]), 0, count, &mut ours)
                .unwrap()
        };
        let Some(mut case) = suite.case(format!("permutations {count}"), fill) else { continue };
        case.against("next_permutation", Faster(2.0), || peers::permutations(items, &mut theirs));
        assert!(ours == theirs);
    }
}

fn main() {
    Suite::run(|suite| {
        for benchmarks in [front_door, spiral_queue, spiral_points, methods, checks, permutations] {
            benchmarks(suite);
        }
    });
}
