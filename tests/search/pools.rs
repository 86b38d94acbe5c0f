//! A pool without a sum is taken with every sum.

use fastrand::Rng;
use magicsq::search::{Explainer, PuzzleMaker, Reason, Scope};
use magicsq::{Error, Properties};

use crate::brute_force::{agree, sweep};
use crate::oracle::Spec;
use crate::run::{count, problem, solve};

#[test]
fn order_3_from_1_to_12() {
    assert_eq!(agree(&Spec::empty(3).numbers(1..=12), &mut Rng::with_seed(0)), 64);
}

#[test]
fn small_problems_agree_with_brute_force() {
    let kinds = [Properties::SEMIMAGIC, Properties::MAGIC, Properties::ASSOCIATIVE];
    sweep(400, |rng| {
        let (n, scale) = (rng.usize(1..=3), [1, 3, 1_000_000_000_000][rng.usize(..3)]);
        let mut numbers: Vec<_> =
            (0..n * n + rng.usize(1..4)).map(|_| scale * rng.i64(-2..3)).collect();
        numbers[0] += rng.i64(0..2);
        let spec = Spec::empty(n).showing(&numbers[..n * n], 20, rng).numbers(numbers);
        spec.with(kinds[rng.usize(..3)])
    });
}

#[test]
fn the_sums_add_up_for_every_kind() {
    for (n, kind) in [
        (4, Properties::MAGIC),
        (4, Properties::ASSOCIATIVE),
        (4, Properties::MOST_PERFECT),
        (5, Properties::BORDERED),
    ] {
        let spec = Spec::empty(n).numbers(1..=(n * n + 3) as i64).with(kind).given(0, 0, 2);
        let spec = if n == 5 { spec.given(0, 1, 20).given(1, 1, 11).given(2, 0, 7) } else { spec };
        let each: Vec<_> =
            (0..130).map(|sum| count(&spec.clone().sum(sum), Scope::ALL, 1)).collect();
        assert!(each.iter().filter(|&&count| count > 0).count() > 1, "{kind:?}");
        assert_eq!(count(&spec, Scope::ALL, 2), each.iter().sum::<u64>());
    }
}

#[test]
fn solving_chooses_a_sum() {
    let primes = || (2..).filter(|&n: &i64| (2..=n.isqrt()).all(|factor| n % factor != 0));
    for n in [3, 4, 5, 6, 9, 20] {
        assert!(solve(&Spec::empty(n).numbers(primes().take(30 + 2 * n * n)), 1).is_ok());
    }
    // No magic square of order 3 is made of squares this small, but a semimagic one is.
    let squares = Spec::empty(3).numbers((1..=60).map(|root| root * root));
    assert_eq!(solve(&squares, 0), Err(Reason::Exhausted));
    assert!(solve(&squares.with(Properties::SEMIMAGIC), 0).is_ok());
}

#[test]
fn a_fault_of_all_sums_is_named() {
    let stranger = Spec::empty(9).numbers(1..=100_000).given(3, 8, 0);
    assert_eq!(solve(&stranger, 0), Err(Reason::NotAmongNumbers { row: 3, col: 8, value: 0 }));
}

#[test]
fn it_has_a_working_but_makes_no_puzzle() {
    let pool = problem(&Spec::empty(3).numbers(1..=12).given(1, 1, 7));
    let mut explainer = Explainer::new(&pool, 0).unwrap();
    while !explainer.step().unwrap() {}
    assert_eq!(explainer.working().unwrap().steps()[0].value, 21);
    assert_eq!(PuzzleMaker::new(&pool, 0, None).err(), Some(Error::NoSum));
}
