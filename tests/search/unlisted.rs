//! Any and positive numbers, against exact elimination and brute force.

use std::collections::BTreeSet;

use fastrand::Rng;
use magicsq::search::{Counter, Lister, Problem, PuzzleMaker, Reason, Scope, Solver, Unlisted};
use magicsq::{Error, Line, Properties, Result};

use crate::elimination::{self, Solutions, fits, fraction};
use crate::oracle::{Spec, Square};
use crate::run;

const KINDS: [Properties; 5] = [
    Properties::MAGIC,
    Properties::SEMIMAGIC,
    Properties::PANDIAGONAL,
    Properties::ASSOCIATIVE,
    Properties::PANDIAGONAL.union(Properties::ASSOCIATIVE),
];

fn problem(spec: &Spec, unlisted: Unlisted) -> Problem {
    run::problem(spec).with_unlisted(unlisted).unwrap()
}

fn finished(spec: &Spec, unlisted: Unlisted, seed: u64) -> Result<Solver> {
    let mut solver = Solver::new(&problem(spec, unlisted), seed)?;
    for _ in 0..200 {
        if solver.step()? {
            let fits = |square| fits(spec, square, solver.denominator());
            assert!(solver.solution().is_none_or(fits), "{spec:?}");
            return Ok(solver);
        }
    }
    panic!("stalled: {spec:?}");
}

fn any(spec: &Spec) -> Solver {
    finished(spec, Unlisted::Any, 0).unwrap_or_else(|error| panic!("{error}: {spec:?}"))
}

fn positive(spec: &Spec) -> std::result::Result<Square, Reason> {
    let solver = finished(spec, Unlisted::Positive, 0).unwrap_or_else(|e| panic!("{e}: {spec:?}"));
    let square = solver.solution().ok_or_else(|| solver.reason().unwrap())?;
    let mut seen: BTreeSet<_> = spec.cells.iter().flatten().collect();
    let mut blanks = square.iter().zip(&spec.cells).filter(|(_, given)| given.is_none());
    assert!(blanks.all(|(number, _)| *number > 0 && seen.insert(number)), "{square:?}");
    assert_eq!(solver.denominator(), 1);
    Ok(square.to_vec())
}

fn count(spec: &Spec, unlisted: Unlisted) -> Result<u64> {
    let mut counter = Counter::new(&problem(spec, unlisted), Scope::ALL, 1)?;
    while !counter.step()? {}
    Ok(counter.count())
}

fn list(spec: &Spec, unlisted: Unlisted) -> Result<(BTreeSet<Square>, i64)> {
    let mut lister = Lister::new(&problem(spec, unlisted), Scope::ALL)?;
    let (mut square, mut squares) = (vec![0; spec.cells.len()], BTreeSet::new());
    while !lister.is_done() {
        assert!(lister.fill(&mut square)? == 0 || squares.insert(square.clone()));
    }
    Ok((squares, lister.denominator()))
}

/// Up to `givens` random cells from `values`, and perhaps a sum.
fn random_spec(n: usize, givens: usize, values: std::ops::Range<i64>, rng: &mut Rng) -> Spec {
    let mut spec = Spec::empty(n).with(KINDS[rng.usize(..KINDS.len())]);
    for _ in 0..rng.usize(..=givens) {
        spec.cells[rng.usize(..n * n)] = Some(rng.i64(values.clone()));
    }
    Spec { sum: rng.bool().then(|| (0..n).map(|_| rng.i64(values.clone())).sum()), ..spec }
}

fn largest(solver: &Solver) -> i64 {
    solver.solution().unwrap().iter().map(|cell| cell.abs()).max().unwrap()
}

#[test]
fn posted_puzzles() {
    for (puzzle, answer) in [
        (". 29 . 45 . . 32 . 37", [43, 29, 48, 45, 40, 35, 32, 51, 37]),
        (". 14 12 14 12 . 12 10 14", [10, 14, 12, 14, 12, 10, 12, 10, 14]),
        ("8 . . . 5 7 . . .", [8, 1, 6, 3, 5, 7, 4, 9, 2]),
    ] {
        let solver = any(&Spec::parse(puzzle));
        assert_eq!((solver.solution(), solver.is_one_of_many()), (Some(&answer[..]), false));
    }
    let thirds = any(&Spec::parse("1 2 4 . . . . . ."));
    assert_eq!(thirds.solution().unwrap(), [3, 6, 12, 16, 7, -2, 2, 8, 11]);
    assert_eq!(thirds.denominator(), 3);
    assert!(positive(&Spec::empty(4).sum(53)).is_ok());
}

#[test]
fn any_agrees_with_elimination() {
    let mut rng = Rng::with_seed(1);
    let mut seen = [0; 4];
    for _ in 0..3000 {
        let n = rng.usize(1..=7);
        let spec = random_spec(n, n * n, -20..40, &mut rng);
        let solver = any(&spec);
        match elimination::solve(&spec, &elimination::lines(&spec)) {
            Solutions::None => {
                assert!(solver.reason().is_some(), "{spec:?}");
                assert_eq!(count(&spec, Unlisted::Any), Ok(0));
                seen[0] += 1;
            }
            Solutions::Many => {
                assert!(solver.is_one_of_many(), "{spec:?}");
                assert_eq!(count(&spec, Unlisted::Any), Err(Error::Endless));
                assert_eq!(list(&spec, Unlisted::Any), Err(Error::Endless));
                seen[1] += 1;
            }
            Solutions::One(cells) => {
                let (square, denominator) = (solver.solution().unwrap(), solver.denominator());
                let found = square.iter().map(|&cell| fraction(cell.into(), denominator.into()));
                assert!(found.eq(cells.iter().copied()) && !solver.is_one_of_many(), "{spec:?}");
                let is_common = |it: i64| cells.iter().all(|cell| i128::from(it) % cell.1 == 0);
                assert_eq!((1..).find(|&it| is_common(it)), Some(denominator));
                assert_eq!(count(&spec, Unlisted::Any), Ok(1));
                assert_eq!(list(&spec, Unlisted::Any), Ok(([square.to_vec()].into(), denominator)));
                seen[2 + usize::from(denominator > 1)] += 1;
            }
        }
    }
    assert!(seen.iter().all(|&times| times > 30), "{seen:?}");
}

#[test]
fn a_clash_names_lines_that_are_all_needed() {
    let mut rng = Rng::with_seed(2);
    let mut longest = 0;
    for _ in 0..1000 {
        let n = rng.usize(2..=6);
        let spec = random_spec(n, 2 * n * n, 0..30, &mut rng);
        let Some(Reason::Clash { lines }) = any(&spec).reason() else { continue };
        let lines: Vec<_> = lines.iter().collect();
        assert_eq!(elimination::solve(&spec, &lines), Solutions::None, "{spec:?}");
        for spared in 0..lines.len() {
            let others = [&lines[..spared], &lines[spared + 1..]].concat();
            assert_ne!(elimination::solve(&spec, &others), Solutions::None, "{spec:?}");
        }
        longest = longest.max(lines.len());
    }
    assert!(longest > 5);
    let rows = Spec::parse("1 2 3 . . . 4 5 6");
    let text = any(&rows).reason().unwrap().to_string();
    assert_eq!(text, "these lines cannot all have the sum: row 0; row 2");
    let wrong = Reason::WrongSum { line: Line::Row(2), actual: 15, sum: 6 };
    assert_eq!(any(&rows.sum(6)).reason(), Some(wrong));
}

/// A square of these properties with small whole numbers, repeats among them.
fn planted(n: usize, properties: Properties, rng: &mut Rng) -> Square {
    let mut square = vec![20; n * n];
    // An octagon of alternating signs adds 0 to every row, column and diagonal.
    let octagon = [(0, 1), (0, 2), (1, 3), (2, 3), (3, 2), (3, 1), (2, 0), (1, 0)];
    for _ in 0..3 * n * n {
        let (top, left) = (rng.usize(..n), rng.usize(..n));
        for ((row, col), sign) in octagon.into_iter().zip([1, -1].into_iter().cycle()) {
            let cell = (top + row) % n * n + (left + col) % n;
            square[cell] += sign;
            square[n * n - 1 - cell] -=
                sign * i64::from(properties.contains(Properties::ASSOCIATIVE));
        }
    }
    square
}

#[test]
fn any_finds_small_whole_numbers_where_there_are_some() {
    let mut rng = Rng::with_seed(3);
    for n in [4, 5, 6, 8, 11, 16, 30] {
        for properties in KINDS {
            let square = planted(n, properties, &mut rng);
            // The hardest grids have about as many blanks as lines.
            let tight = [2, 4, 5].map(|blanks_per_row| 100 - (100 * blanks_per_row / n).min(100));
            for percent in [0, 30].into_iter().chain(tight) {
                let spec =
                    Spec::empty(n).with(properties).showing(&square, percent as u32, &mut rng);
                let solver = any(&spec);
                assert_eq!(solver.denominator(), 1, "{spec:?}");
                assert!(
                    largest(&solver) <= 100 + n.pow(2) as i64,
                    "{}: {spec:?}",
                    largest(&solver)
                );
            }
        }
    }
}

#[test]
fn any_gives_fractions_only_where_it_must() {
    // Every second cell of every second row holds a quarter of a pandiagonal square's total. Where
    // 3 divides the order, every third cell of every third row holds a ninth.
    for (n, denominator) in [(4, 2), (6, 6), (7, 1), (30, 6)] {
        let odd = any(&Spec::empty(n).with(Properties::PANDIAGONAL).sum(101));
        assert_eq!((odd.denominator(), odd.is_one_of_many()), (denominator, true));
    }
    assert_eq!(any(&Spec::empty(3).sum(16)).denominator(), 3);
    let largest_order = finished(&Spec::empty(100).sum(1001), Unlisted::Any, 0).unwrap();
    assert!(largest_order.denominator() == 1 && largest(&largest_order) < 30);
}

fn dates() -> impl Iterator<Item = Spec> {
    let days = |year: i64, month| match month {
        2 => 28 + i64::from(year % 4 == 0),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    };
    let months = (1950..=2030).flat_map(|year| (1..=12).map(move |month| (year, month)));
    months.flat_map(move |(year, month)| {
        (1..=days(year, month)).map(move |day| {
            let row = [day, month, year / 100, year % 100];
            (0..4).fold(Spec::empty(4), |spec, col| spec.given(0, col, row[col]))
        })
    })
}

/// Whether a first row has a square, by trying the four blanks that fix all others.
fn has_birthday_square(spec: &Spec) -> bool {
    let [a, b, c, d] = [0, 1, 2, 3].map(|col| spec.cells[col].unwrap());
    let sum = a + b + c + d;
    let is_new = |numbers: &[i64]| {
        let is_first = |at: usize| !numbers[..at].contains(&numbers[at]);
        (4..numbers.len()).all(|at| numbers[at] > 0 && is_first(at))
    };
    // The corners have the sum, and so have the middles of the top and bottom rows.
    let bottoms = (1..b + c).flat_map(|m| (1..a + d).map(move |n| [m, n, a + d - n, b + c - m]));
    bottoms.filter(|&[m, n, o, p]| is_new(&[a, b, c, d, m, n, o, p])).any(|[m, n, o, p]| {
        (1..sum).any(|f| {
            let (k, j) = (sum - a - p - f, sum - b - n - f);
            let g = sum - d - m - j;
            is_new(&[a, b, c, d, m, n, o, p, f, g, j, k])
                && (1..sum).any(|e| {
                    let (h, i) = (sum - e - f - g, sum - a - e - m);
                    let square = [a, b, c, d, e, f, g, h, i, j, k, sum - i - j - k, m, n, o, p];
                    is_new(&square) && fits(spec, &square, 1)
                })
        })
    })
}

#[test]
fn every_date_has_a_square_of_any_numbers() {
    for spec in dates() {
        let solver = any(&spec);
        assert!(solver.is_one_of_many() && solver.denominator() == 1 && largest(&solver) < 120);
    }
    assert_eq!(dates().count(), 29_585);
}

#[test]
fn every_date_has_a_positive_square_or_a_proof() {
    let hopeless: Vec<_> = dates().filter(|spec| positive(spec).is_err()).collect();
    assert!(!hopeless.is_empty());
    assert!(hopeless.iter().all(|spec| !has_birthday_square(spec)));
    assert!(has_birthday_square(&dates().next().unwrap()));
}

#[test]
fn positive_agrees_with_brute_force() {
    let mut rng = Rng::with_seed(4);
    let mut solvable = 0;
    for _ in 0..400 {
        let n = rng.usize(1..=3);
        let spec = random_spec(n, 2, -1..12, &mut rng).with(KINDS[rng.usize(..2)]);
        let spec = spec.sum(rng.i64(-1..25));
        let givens = spec.cells.iter().flatten().copied();
        let new = (1..28).filter(|&number| !spec.cells.contains(&Some(number)));
        let expected = spec.clone().numbers(givens.chain(new)).brute_force();
        assert_eq!(positive(&spec).is_ok(), !expected.is_empty(), "{spec:?}");
        assert_eq!(count(&spec, Unlisted::Positive), Ok(expected.len() as u64), "{spec:?}");
        solvable += usize::from(!expected.is_empty());
        assert_eq!(list(&spec, Unlisted::Positive), Ok((expected, 1)));
    }
    assert!(solvable > 50);
    assert_eq!(count(&Spec::empty(4).sum(34), Unlisted::Positive), Ok(7040));
}

#[test]
fn positive_chooses_a_sum() {
    for n in [1, 3, 4, 5, 8, 30] {
        let mut square = positive(&Spec::empty(n)).unwrap();
        square.sort_unstable();
        assert!(square.into_iter().eq(1..=(n * n) as i64));
    }
    for n in [5, 6, 7, 10] {
        for (properties, given) in KINDS.into_iter().zip([100, -7, 1000, 50, 123_456_789_012]) {
            assert!(positive(&Spec::empty(n).with(properties).given(0, 1, given)).is_ok());
        }
    }
    assert!(positive(&Spec::empty(3).given(0, 0, 2)).is_ok());
    assert_eq!(count(&Spec::empty(4), Unlisted::Positive), Err(Error::OpenSum));
    // The centre gives the sum, though no line is full.
    assert_eq!(count(&Spec::empty(3).given(1, 1, 5), Unlisted::Positive), Ok(8));
}

#[test]
fn positive_takes_sums_of_every_size() {
    for n in [3, 4, 5, 7, 12, 30] {
        let least = n * (n * n + 1) / 2;
        for extra in [3, 30, 300, 3000, 300_000, 30_000_000, 3_000_000_000_000] {
            let spec = Spec::empty(n as usize).sum(least + extra);
            assert!(positive(&spec).is_ok(), "order {n}, {extra} more");
        }
    }
    let skewed = Spec::parse("3 1000000000 2000000000 9 . . . . . . . . . . . .");
    assert!(positive(&skewed).is_ok());
    assert_eq!(count(&skewed, Unlisted::Positive), Err(Error::TooManyNumbers));
}

#[test]
fn positive_says_what_the_equations_rule_out() {
    let pair = Reason::ForcedPair { first: (1, 2), second: (2, 1) };
    assert_eq!(positive(&Spec::empty(3).given(0, 0, 1)), Err(pair));
    assert!(matches!(positive(&Spec::empty(2)), Err(Reason::ForcedPair { .. })));
    assert_eq!(positive(&Spec::empty(3).sum(1_000_000_000)), Err(Reason::NotWhole));
    let negative = Reason::ForcedValue { row: 2, col: 2, value: -2 };
    assert_eq!(positive(&Spec::parse("12 . . . 5 . . . .")), Err(negative));
    assert!(positive(&Spec::empty(7).sum(174)).is_err());
}

#[test]
fn a_full_line_gives_a_pool_its_sum() {
    let spec = Spec::parse("43 29 48 45 40 35 32 51 .").numbers(1..=100);
    assert_eq!(run::solve(&spec, 0).unwrap()[8], 37);
    let diagonal = Spec::parse("43 . . . 40 . . . 37").numbers(1..=100);
    assert_eq!(
        run::count(&diagonal, Scope::ALL, 1),
        diagonal.clone().sum(120).brute_force().len() as u64
    );
    let free = run::problem(&diagonal.with(Properties::SEMIMAGIC));
    assert_eq!(free.sum(), None);
}

#[test]
fn limits_are_errors() {
    let too_large = Problem::new(Problem::MAX_UNLISTED_ORDER + 1).unwrap();
    assert_eq!(too_large.with_unlisted(Unlisted::Any).err(), Some(Error::UnlistedOrder));
    let far = Spec::empty(3).given(0, 0, -Problem::MAX_NUMBER).given(1, 1, Problem::MAX_NUMBER);
    assert_eq!(finished(&far, Unlisted::Any, 0).err(), Some(Error::NumberRange));
    for &unlisted in Unlisted::ALL {
        for sum in [i64::MIN, i64::MAX] {
            let spec = Spec::empty(4).sum(sum);
            assert_eq!(finished(&spec, unlisted, 0).err(), Some(Error::NumberRange));
        }
        let maker = PuzzleMaker::new(&problem(&Spec::empty(4), unlisted), 0, None);
        assert_eq!(maker.err(), Some(Error::UnlistedPuzzle));
        assert_eq!(count(&Spec::empty(0), unlisted), Ok(1));
    }
}
