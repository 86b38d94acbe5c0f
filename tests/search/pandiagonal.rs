//! Pandiagonal puzzles with few givens, above order 6.

use fastrand::Rng;
use magicsq::search::Solver;
use magicsq::{Method, Properties, Square};

use crate::oracle::Spec;
use crate::run::{problem, solve};

fn empty(n: usize) -> Spec {
    Spec::empty(n).with(Properties::PANDIAGONAL)
}

/// How many of the puzzles are solved in 40 calls, which are about a second's work.
fn quickly_solved(puzzles: impl Iterator<Item = Spec>) -> usize {
    let is_quick = |spec: &Spec| {
        let mut solver = Solver::new(&problem(spec), 0).unwrap();
        (0..40).any(|_| solver.step().unwrap()) && spec.accepts(solver.solution().unwrap())
    };
    puzzles.filter(is_quick).count()
}

fn two_givens(square: &[i64], rng: &mut Rng) -> Spec {
    let n = square.len().isqrt();
    let cells = rng.choose_multiple(0..n * n, 2);
    cells.into_iter().fold(empty(n), |spec, at| spec.given(at / n, at % n, square[at]))
}

#[test]
fn two_givens_of_a_known_square() {
    let rng = &mut Rng::with_seed(1);
    assert!(solve(&empty(8).given(2, 7, 38).given(7, 5, 12), 0).is_ok());
    for n in [7, 8, 9, 11, 12, 15, 16, 21] {
        let square = Square::new(Method::Pandiagonal, n).unwrap().to_vec().unwrap();
        assert!(quickly_solved((0..10).map(|_| two_givens(&square, rng))) >= 9, "order {n}");
    }
}

/// In a square of two knight's moves, 1 and 2 share a digit, and so can't share a line.
#[test]
fn givens_that_no_regular_square_has() {
    assert!(solve(&empty(7).given(3, 0, 1).given(3, 4, 2), 0).is_ok());
    let ultramagic = empty(8).with(Properties::PANDIAGONAL | Properties::ASSOCIATIVE);
    assert!(solve(&ultramagic.given(0, 0, 1).given(0, 1, 2), 0).is_ok());
}

#[test]
#[ignore = "slow"]
fn two_givens_at_random() {
    let rng = &mut Rng::with_seed(2);
    let puzzles = [7, 8, 9, 11, 12].into_iter().cycle().take(100).map(|n| {
        let mut numbers: Vec<_> = (1..=n * n).collect();
        rng.shuffle(&mut numbers);
        two_givens(&numbers, rng)
    });
    assert!(quickly_solved(puzzles) >= 95);
}
