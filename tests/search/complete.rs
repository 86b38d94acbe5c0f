//! Finding one square: reference puzzles, puzzles of every tightness, and unusual numbers.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

use fastrand::Rng;
use magicsq::Properties;
use magicsq::search::{Reason, Scope};

use crate::oracle::Spec;
use crate::run::{count, solve};

fn puzzles_in(folder: &str) -> Option<Vec<(PathBuf, Spec)>> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).ok()?;
    let paths = entries.map(|entry| entry.unwrap().path());
    let puzzles = paths.filter(|path| path.extension().is_some_and(|it| it == "txt"));
    Some(puzzles.map(|at| (at.clone(), Spec::parse(&fs::read_to_string(at).unwrap()))).collect())
}

#[test]
fn reference_puzzles() {
    let puzzles = puzzles_in("tests/data/puzzles").unwrap();
    assert_eq!(puzzles.len(), 5);
    for (path, spec) in puzzles {
        assert!((0..3).all(|seed| solve(&spec, seed).is_ok()), "{path:?}");
    }
}

#[test]
#[ignore = "needs MAGICSQ_PUBLIC_DATA"]
fn gecode_and_csplib_puzzles() {
    let data = env::var("MAGICSQ_PUBLIC_DATA").expect("MAGICSQ_PUBLIC_DATA isn't set");
    let puzzles = puzzles_in(&format!("{data}/puzzles")).unwrap();
    assert_eq!(puzzles.len(), 47);
    for (path, spec) in puzzles {
        assert!(solve(&spec, 0).is_ok(), "{path:?}");
        if spec.n == 5 {
            let completions = if path.ends_with("order5-filled10-9.txt") { 2 } else { 1 };
            assert_eq!(count(&spec, Scope::ALL, 1), completions, "{path:?}");
        }
    }
}

#[test]
fn a_birthday_row_and_negative_numbers() {
    let birthday = Spec::parse("22 4 20 14  . . . .  . . . .  . . . .").numbers(1..=60).sum(60);
    assert!(solve(&birthday, 0).is_ok());
    assert!(solve(&Spec::empty(3).numbers((-16..=16).step_by(4)), 0).is_ok());
}

#[test]
fn every_small_order() {
    for n in 0..=40 {
        assert_eq!(solve(&Spec::empty(n), 1).is_ok(), n != 2);
        assert_eq!(solve(&Spec::empty(n).with(Properties::SEMIMAGIC), 1).is_ok(), n != 2);
        assert_eq!(solve(&Spec::empty(n).with(Properties::ASSOCIATIVE), 1).is_ok(), n % 4 != 2);
        let exists = n % 4 != 2 && n != 3;
        assert_eq!(solve(&Spec::empty(n).with(Properties::PANDIAGONAL), 1).is_ok(), exists);
        let ultramagic = Spec::empty(n).with(Properties::PANDIAGONAL | Properties::ASSOCIATIVE);
        assert_eq!(solve(&ultramagic, 1).is_ok(), exists && n != 4);
    }
}

#[test]
fn the_seed_picks_the_square() {
    for (n, properties) in [
        (5, Properties::MAGIC),
        (9, Properties::MAGIC),
        (30, Properties::MAGIC),
        (12, Properties::ASSOCIATIVE),
        (12, Properties::PANDIAGONAL),
    ] {
        let square = |seed| solve(&Spec::empty(n).with(properties), seed).unwrap();
        assert_eq!(square(7), square(7));
        assert!((0..10).map(square).collect::<BTreeSet<_>>().len() >= 9);
    }
}

#[test]
fn puzzles_from_loose_to_tight() {
    let rng = &mut Rng::with_seed(1);
    for (n, percents) in
        [(7, &[20, 50, 70][..]), (10, &[30, 70]), (16, &[30, 50, 90]), (64, &[30, 98])]
    {
        for properties in [Properties::MAGIC, Properties::SEMIMAGIC] {
            let spec = Spec::empty(n).with(properties);
            let square = solve(&spec, 0).unwrap();
            for &percent in percents {
                assert!(solve(&spec.clone().showing(&square, percent, rng), 1).is_ok());
            }
        }
    }
}

#[test]
fn associative_and_pandiagonal_puzzles() {
    let rng = &mut Rng::with_seed(2);
    for (n, properties, percent) in [
        (8, Properties::ASSOCIATIVE, 20),
        (21, Properties::ASSOCIATIVE, 25),
        (48, Properties::ASSOCIATIVE, 15),
        (5, Properties::PANDIAGONAL, 15),
        (8, Properties::PANDIAGONAL, 55),
        (25, Properties::PANDIAGONAL, 90),
    ] {
        let spec = Spec::empty(n).with(properties);
        let square = solve(&spec, 0).unwrap();
        assert!(solve(&spec.showing(&square, percent, rng), 1).is_ok());
    }
    assert!(solve(&Spec::empty(15).with(Properties::PANDIAGONAL).given(3, 4, 100), 0).is_ok());
}

#[test]
fn unusual_numbers_at_larger_orders() {
    let primes = || (3..).filter(|&n: &i64| (2..=n.isqrt()).all(|factor| n % factor != 0));
    for n in [6, 9, 12, 31] {
        let (empty, area) = (Spec::empty(n as usize), n * n);
        let pool: Vec<_> = primes().take(2 * area as usize).collect();
        let prime_sum = pool[area as usize] * n;
        for spec in [
            empty.clone().numbers((0..area).map(|at| 7 * at - 100)),
            empty.clone().numbers((0..area).map(|at| at % n)),
            empty.clone().numbers(1..=3 * area).sum(n * area),
            empty.clone().numbers(1..=3 * area).sum(n * area).with(Properties::ASSOCIATIVE),
            empty.clone().numbers(pool).sum(prime_sum),
        ] {
            assert!(solve(&spec, 1).is_ok());
        }
    }
}

#[test]
fn a_sum_that_only_one_end_of_a_pool_can_make() {
    for n in 4..=8 {
        let (pool, least) = (Spec::empty(n as usize).numbers(1..=200), n * (n * n + 1) / 2);
        for sum in [least, least + 1, 201 * n - least] {
            assert!(solve(&pool.clone().sum(sum), 1).is_ok());
        }
    }
    assert_eq!(count(&Spec::empty(4).numbers(1..=200).sum(34), Scope::ALL, 1), 7040);
}

#[test]
fn one_number_throughout_a_large_grid() {
    assert!(solve(&Spec::empty(1000).numbers(vec![7; 1_000_000]), 0).is_ok());
}

#[test]
fn a_large_tight_puzzle_is_refuted() {
    let square = solve(&Spec::empty(40), 0).unwrap();
    let mut spec = Spec::empty(40).showing(&square, 100, &mut Rng::with_seed(0));
    // Each row and column has a blank, and the first row would need a number that is in use.
    spec.cells.iter_mut().step_by(41).for_each(|cell| *cell = None);
    let alike =
        |&cell: &usize| cell / 40 > 1 && cell % 41 != 0 && square[cell].abs_diff(square[1]) < 9;
    spec.cells.swap(1, (0..1600).find(alike).unwrap());
    assert!(matches!(solve(&spec, 0), Err(Reason::Exhausted | Reason::WrongSum { .. })));
}

#[test]
fn a_long_list_of_shuffled_numbers() {
    let mut numbers: Vec<_> = (0..750 * 750).map(|at| 3 * at - 1000).collect();
    Rng::with_seed(0).shuffle(&mut numbers);
    assert!(solve(&Spec::empty(750).numbers(numbers), 0).is_ok());
}

#[test]
fn order_1000() {
    assert!(solve(&Spec::empty(1000), 0).is_ok());
}
