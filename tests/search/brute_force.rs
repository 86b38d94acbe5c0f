//! Small random problems, solvable or not, agree with brute force in every mode.

use fastrand::Rng;
use magicsq::Properties;
use magicsq::search::Scope;

use crate::oracle::{Spec, Square};
use crate::run::{count, list, shards, solve};

const RULES: [Properties; 5] = [
    Properties::SEMIMAGIC,
    Properties::MAGIC,
    Properties::PANDIAGONAL,
    Properties::ASSOCIATIVE,
    Properties::PANDIAGONAL.union(Properties::ASSOCIATIVE),
];

/// Tells how many solutions there are.
pub fn agree(spec: &Spec, rng: &mut Rng) -> usize {
    let all: Vec<Square> = spec.brute_force().into_iter().collect();
    let least: Vec<Square> = all.iter().filter(|square| spec.is_least(square)).cloned().collect();
    assert_eq!(solve(spec, rng.u64(..)).is_ok(), !all.is_empty(), "{spec:?}");
    for (scope, expected) in [(Scope::ALL, &all), (Scope::UP_TO_SYMMETRY, &least)] {
        assert_eq!(list(spec, scope, rng.usize(1..9)), *expected, "{spec:?}");
        assert_eq!(count(spec, scope, 1), expected.len() as u64, "{spec:?}");

        let parts: Vec<_> = shards(scope, rng.u64(2..6)).collect();
        let mut joined: Vec<_> = parts.iter().flat_map(|&part| list(spec, part, 50)).collect();
        joined.sort();
        assert_eq!(joined, *expected, "{spec:?}");
        let total: u64 = parts.iter().map(|&part| count(spec, part, 1)).sum();
        assert_eq!(total, expected.len() as u64, "{spec:?}");
    }
    all.len()
}

/// Checks random problems, and that both solvable and unsolvable ones were among them.
pub fn sweep(problems: usize, make: impl Fn(&mut Rng) -> Spec) {
    let rng = &mut Rng::with_seed(problems as u64);
    let solvable = (0..problems).filter(|_| agree(&make(rng), rng) > 0).count();
    assert!((problems / 10..problems * 19 / 20).contains(&solvable), "{solvable} of {problems}");
}

/// A square of random numbers, often repeated, that is magic and may be more.
fn planted(n: usize, rng: &mut Rng) -> Square {
    let spread = [1, 2, 9, 1_000_000_000_000][rng.usize(..4)];
    let mut digits = || -> Vec<i64> {
        let mut digits: Vec<_> = (0..n).map(|_| rng.i64(-spread..=spread)).collect();
        if n == 3 || rng.bool() {
            (0..n).for_each(|at| digits[at] = if 2 * at + 1 == n { 0 } else { digits[at] });
            (0..n / 2).for_each(|at| digits[n - 1 - at] = -digits[at]);
        }
        digits
    };
    let (high, low) = (digits(), digits());
    let latin = |row: usize, col: usize| match n {
        3 => ((row + col + 2) % 3, (row + 2 * col + 1) % 3),
        4 => (col ^ [0, 2, 3, 1][row], col ^ [0, 3, 1, 2][row]),
        _ => ((2 * row + col + 1) % n, (row + 2 * col + 1) % n),
    };
    (0..n * n).map(|at| latin(at / n, at % n)).map(|(a, b)| 3 + high[a] + low[b]).collect()
}

/// A problem about a planted square, with `spare` more numbers and sometimes a misplaced given.
fn around_planted(n: usize, percent: u32, spare: usize, rng: &mut Rng) -> Spec {
    let square = planted(n, rng);
    let spares: Vec<_> = (0..spare).map(|_| rng.i64(-60..60)).collect();
    let mut spec = Spec::empty(n)
        .showing(&square, percent, rng)
        .numbers(square.iter().copied().chain(spares))
        .with(RULES[rng.usize(..8) % 5]);
    if spare > 0 || rng.bool() {
        spec = spec.sum(square[..n].iter().sum());
    }
    if rng.usize(..4) == 0 {
        spec.cells.swap(rng.usize(..n * n), rng.usize(..n * n));
    }
    spec
}

#[test]
fn tiny_orders_with_arbitrary_numbers() {
    sweep(1500, |rng| {
        let n = rng.usize(1..=3);
        let (spare, spread) = (rng.usize(..5), rng.i64(1..4));
        let numbers: Vec<_> = (0..n * n + spare).map(|_| rng.i64(-spread..spread)).collect();
        let spec = Spec::empty(n).showing(&numbers[..n * n], 15, rng).numbers(numbers);
        let spec = spec.with(RULES[rng.usize(..5)]);
        if spare > 0 { spec.sum(rng.i64(-3..3)) } else { spec }
    });
}

#[test]
fn order_3_with_repeats_and_pools() {
    sweep(600, |rng| around_planted(3, 15, rng.usize(..4), rng));
}

#[test]
fn order_4_with_repeats_and_pools() {
    sweep(300, |rng| around_planted(4, 35, rng.usize(..3), rng));
}

#[test]
fn order_5_with_repeats_and_pools() {
    sweep(200, |rng| around_planted(5, 55, rng.usize(..3), rng));
}

#[test]
fn pools_of_more_than_64_values() {
    sweep(60, |rng| {
        let spec = around_planted(3, 35, 1, rng);
        let numbers = spec.all_numbers().into_iter().chain(-35..35);
        if spec.cells.iter().flatten().count() < 3 { spec } else { spec.numbers(numbers) }
    });
    for rules in RULES {
        agree(
            &Spec::empty(3).numbers((1..12).chain(100..160)).sum(18).with(rules),
            &mut Rng::with_seed(1),
        );
        let spec = Spec::parse("1 14 . .  . 11 . .  . 5 . 3  . . 9 .").numbers(1..90).sum(34);
        agree(&spec.with(rules), &mut Rng::with_seed(2));
    }
}

#[test]
fn order_4_with_givens_that_keep_a_symmetry() {
    let rng = &mut Rng::with_seed(4);
    for rules in RULES {
        agree(&Spec::empty(4).given(0, 0, 16).given(1, 1, 10).given(3, 3, 1).with(rules), rng);
    }
    assert!(agree(&Spec::empty(4).given(0, 0, 16).given(1, 1, 10), rng) > 0);
}

#[test]
fn pools_on_both_sides_of_each_size_of_bit_set() {
    for free in [64, 65, 128, 129, 256, 257] {
        // The givens are in the middle of the pool, so that none can be ruled out.
        let square = Spec::parse(". . 2 13  5 10 . .  9 . 7 12  . 15 14 .").cells;
        let cells = square.iter().map(|cell| cell.map(|cell| cell + free / 2 - 4)).collect();
        let spec = Spec { cells, ..Spec::empty(4) }.numbers(1..=free + 9).sum(18 + free / 2 * 4);
        for rules in [Properties::SEMIMAGIC, Properties::MAGIC] {
            assert!(agree(&spec.clone().with(rules), &mut Rng::with_seed(5)) > 0);
        }
        let spec = Spec::empty(3).given(0, 0, free / 2 + 3).given(1, 1, free / 2);
        let spec = spec.numbers(1..=free + 2).sum(free / 2 * 3);
        assert!(agree(&spec, &mut Rng::with_seed(6)) > 40);
    }
}

#[test]
fn more_than_64_blanks_keep_the_square_that_they_came_from() {
    let square = magicsq::Square::new(magicsq::Method::Classic, 29).unwrap().to_vec().unwrap();
    let mut spec = Spec::empty(29).showing(&square, 100, &mut Rng::with_seed(0));
    // A staircase of blanks, and a few that cut across it.
    for (row, steps) in (0..29).map(|row| (row, [0, 1, if row % 4 == 0 { 11 } else { 0 }])) {
        steps.iter().for_each(|step| spec.cells[29 * row + (3 * row + 3 * step) % 29] = None);
    }
    assert_eq!(spec.cells.iter().filter(|cell| cell.is_none()).count(), 66);
    let spares = (1..=40).flat_map(|k| [-2000 * k, 2000 * k + 1000]);
    let with_spares = spec.clone().numbers((1..=841).chain(spares)).sum(12_209);
    for spec in [spec, with_spares] {
        let squares = list(&spec, Scope::ALL, 10);
        assert!(squares.contains(&square) && squares.iter().all(|square| spec.accepts(square)));
        assert_eq!(count(&spec, Scope::ALL, 1), squares.len() as u64);
    }
}
