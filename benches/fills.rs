//! Squares, the spiral, checks and permutations.

use std::fmt::Debug;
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

fn memset_target(side: usize) -> magicsq_benches::Target {
    AtMost(if side < 500 { 3.0 } else { 1.5 })
}

fn front_door(suite: &mut Suite) {
    let small = (3..=18).chain([21, 22, 26, 30, 33, 34, 42, 50, 64, 66, 98, 130]);
    for n in small.chain([254, 255, 256, 1000, 1001, 1002, 4000, 4001, 4002]) {
        let [mut ours, mut theirs, mut scratch] = [(); 3].map(|()| vec![0; n * n]);
        let Some(mut case) = suite.case(format!("square {n}"), || classic(n, &mut ours)) else {
            continue;
        };
        if n > 200 {
            let bytes = bytemuck::cast_slice_mut(&mut theirs);
            case.against("memset", memset_target(n), || peers::memset(bytes));
        }
        let speedup = Faster(if n == 1001 { 40.0 } else { 1.0 });
        case.against("legacy loop", speedup, || peers::square(n, &mut theirs, &mut scratch));
        peers::square(n, &mut theirs, &mut scratch);
        assert!(ours == theirs);
    }
}

fn spiral_queue(suite: &mut Suite) {
    for side in [255, 1001, 4001] {
        let mut cells = vec![0i32; side * side];
        let fill = || magicsq::spiral::fill(side / 2, &mut cells).unwrap();
        let Some(mut case) = suite.case(format!("spiral queue {side}"), fill) else { continue };
        let mut bytes = vec![1; 4 * side * side];
        case.against("memset", memset_target(side), || peers::memset(&mut bytes));
        let middle = (side / 2) as i64;
        for (index, &value) in (0..).zip(&cells) {
            let point = (index % side as i64 - middle, index / side as i64 - middle);
            assert_eq!(magicsq::spiral::point(value as u64), Ok(point));
        }
    }
}

fn spiral_points(suite: &mut Suite) {
    for layers in [50, 500] {
        let mut ours = vec![[0i64; 2]; (2 * layers + 1) * (2 * layers + 1)];
        let mut theirs = ours.clone();
        let work = format!("spiral points {}", ours.len());
        let Some(mut case) = suite.case(work, || magicsq::spiral::points(1, &mut ours).unwrap())
        else {
            continue;
        };
        case.against("spiral crate", Faster(3.0), || {
            let points = spiral::ChebyshevIterator::new(0, 0, black_box(layers as i64 + 1));
            theirs.iter_mut().zip(points).for_each(|(slot, (x, y))| *slot = [x, y]);
            black_box(&mut theirs);
        });
        // The crate starts each ring at another cell.
        ours.sort_unstable();
        theirs.sort_unstable();
        assert!(ours == theirs);
    }
}

fn tile<T: Element + Debug + Into<f64>>(
    suite: &mut Suite,
    method: Method,
    n: u64,
    turn: Orientation,
) {
    let square = Square::new(method, n).unwrap().oriented(turn);
    let mut cells = vec![T::zeroed(); (n * n) as usize];
    let work = format!("{method:?} {n} {} orientation {}", std::any::type_name::<T>(), turn.bits());
    let Some(mut case) = suite.case(work, || square.fill(&mut cells).unwrap()) else { return };
    let mut bytes = vec![1; (n * n) as usize * size_of::<T>()];
    let target = AtMost(if method == Method::Matlab { 1.5 } else { 3.0 });
    case.against("memset", target, || peers::memset(&mut bytes));
    for (index, &cell) in (0..).zip(&cells) {
        assert_eq!(cell.into(), square.value(index / n, index % n).unwrap() as f64);
    }
}

fn methods(suite: &mut Suite) {
    // Flipping the rows changes no piece, so these four stand for all eight.
    let (transpose, flip) = (Orientation::TRANSPOSE, Orientation::FLIP_COLS);
    for n in [1000, 1001, 1002] {
        for turn in [Orientation::empty(), transpose, flip, Orientation::all()] {
            tile::<i32>(suite, Method::Matlab, n, turn);
            tile::<f64>(suite, Method::Matlab, n, turn);
        }
    }
    let pandiagonal = [999, 1000, 1001, 1005].map(|n| (Method::Pandiagonal, n));
    let others = [(Method::Lux, 1002), (Method::Bordered, 1000), (Method::Bordered, 1001)];
    for (method, n) in pandiagonal.into_iter().chain(others) {
        tile::<i32>(suite, method, n, Orientation::empty());
        tile::<i32>(suite, method, n, transpose);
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
