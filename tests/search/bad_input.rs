//! Hopeless problems get a reason in the first call, and bad settings get an error.

use magicsq::search::{Counter, Lister, Problem, Reason, Scope, Solver};
use magicsq::{Error, Line, Properties};

use crate::oracle::Spec;
use crate::run::{problem, solve};

fn refuted(spec: Spec, reason: Reason, words: &str) {
    let problem = problem(&spec);
    let mut solver = Solver::new(&problem, 0).unwrap();
    assert_eq!((solver.step(), solver.solution(), solver.reason()), (Ok(true), None, Some(reason)));
    let mut lister = Lister::new(&problem, Scope::ALL).unwrap();
    let found = lister.fill(&mut vec![0; spec.cells.len()]);
    assert_eq!((found, lister.is_done(), lister.reason()), (Ok(0), true, Some(reason)));
    let mut counter = Counter::new(&problem, Scope::ALL, 2).unwrap();
    assert_eq!((counter.step(), counter.count(), counter.reason()), (Ok(true), 0, Some(reason)));
    assert!(reason.to_string().contains(words), "{reason}");
}

#[test]
fn reasons_name_the_cell() {
    let twice = Spec::empty(9).given(0, 1, 7).given(4, 2, 7);
    refuted(twice, Reason::UsedTooOften { row: 4, col: 2, value: 7 }, "row 4, column 2");
    let stranger = Spec::empty(9).given(3, 8, 0);
    refuted(stranger, Reason::NotAmongNumbers { row: 3, col: 8, value: 0 }, "row 3, column 8");
    let unmatched = Spec::empty(8).given(0, 1, 1).given(7, 6, 2).with(Properties::ASSOCIATIVE);
    refuted(unmatched, Reason::NoOpposite { row: 0, col: 1, pair_sum: 65 }, "row 0, column 1");
}

#[test]
fn reasons_name_the_line() {
    let line = |cell: fn(usize) -> (usize, usize), len| {
        (0..len).fold(Spec::empty(5), |spec, i| spec.given(cell(i).0, cell(i).1, i as i64 + 1))
    };
    let wrong = |line| Reason::WrongSum { line, actual: 15, sum: 65 };
    refuted(line(|i| (3, i), 5), wrong(Line::Row(3)), "row 3");
    refuted(line(|i| (i, 1), 5), wrong(Line::Column(1)), "column 1");
    refuted(line(|i| (i, i), 5), wrong(Line::Diagonal(0)), "diagonal");
    let broken = line(|i| (i, (6 - i) % 5), 5).with(Properties::PANDIAGONAL);
    refuted(broken, wrong(Line::Antidiagonal(2)), "diagonal");
    refuted(line(|i| (2, i), 4), Reason::OutOfReach { line: Line::Row(2), sum: 65 }, "row 2");
}

#[test]
fn reasons_name_the_rule() {
    let uneven = Spec::empty(3).numbers([1, 2, 3, 4, 5, 6, 7, 8, 10]);
    refuted(uneven, Reason::IndivisibleTotal { total: 46, order: 3 }, "46");
    refuted(Spec::empty(4).sum(35), Reason::SumMismatch { actual: 34, sum: 35 }, "34");
    for sum in [i64::MIN, 201, i64::MAX] {
        let evens = Spec::empty(7).numbers((1..60).map(|half| 2 * half)).sum(sum);
        refuted(evens, Reason::ImpossibleSum { sum }, "no line");
    }
    for order in [6, 10, 102] {
        for properties in [Properties::PANDIAGONAL, Properties::ASSOCIATIVE] {
            refuted(Spec::empty(order).with(properties), Reason::SinglyEven { order }, "4k+2");
        }
    }
    let lopsided = Spec::empty(4).numbers((1..16).chain([24])).with(Properties::ASSOCIATIVE);
    refuted(lopsided, Reason::Unpaired, "opposite");
    refuted(Spec::empty(2), Reason::Exhausted, "ruled out");
}

#[test]
fn a_pool_cannot_fill_all_rows_with_too_little_or_too_much() {
    for n in [4, 5, 12] {
        let (pool, least) = (Spec::empty(n as usize).numbers(1..=200), n * (n * n + 1) / 2);
        for sum in [least - 1, 201 * n - least + 1] {
            refuted(pool.clone().sum(sum), Reason::Exhausted, "ruled out");
        }
        refuted(pool.given(0, 0, n * n + 1).sum(least), Reason::Exhausted, "ruled out");
    }
}

#[test]
fn an_empty_shard_proves_nothing() {
    let scope = Scope::ALL.with_shard(5, 1000).unwrap();
    let mut counter = Counter::new(&Problem::new(3).unwrap(), scope, 1).unwrap();
    assert_eq!((counter.step(), counter.count(), counter.reason()), (Ok(true), 0, None));
}

#[test]
fn bad_settings_are_errors() {
    let three = || Problem::new(3).unwrap();
    assert_eq!(Problem::new(Problem::MAX_ORDER + 1).err(), Some(Error::SearchOrder));
    assert_eq!(Problem::from_cells(usize::MAX, &[]).err(), Some(Error::SearchOrder));
    assert_eq!(Problem::from_cells(2, &[None; 3]).err(), Some(Error::Shape));
    assert_eq!(three().with_numbers(&[1; 8]).err(), Some(Error::TooFewNumbers));
    let too_many = vec![0; Problem::MAX_NUMBERS + 1];
    assert_eq!(three().with_numbers(&too_many).err(), Some(Error::TooManyNumbers));
    for number in [i64::MIN, -Problem::MAX_NUMBER - 1, Problem::MAX_NUMBER + 1] {
        assert_eq!(three().with_numbers(&[number; 9]).err(), Some(Error::NumberRange));
        assert_eq!(Problem::from_cells(1, &[Some(number)]).err(), Some(Error::NumberRange));
    }
    assert_eq!(three().with_properties(Properties::NORMAL).err(), Some(Error::UnknownFlag));
    assert_eq!(Scope::ALL.with_shard(3, 3), Err(Error::ShardRange));
    assert_eq!(Scope::ALL.with_shard(0, 0), Err(Error::ShardRange));
    let mut lister = Lister::new(&three(), Scope::ALL).unwrap();
    assert_eq!(lister.fill(&mut [0; 8]), Err(Error::ShortBuffer));
}

#[test]
fn numbers_at_the_limit_do_not_overflow() {
    for n in [4, 40] {
        let half = n * n / 2;
        let numbers = (0..half).flat_map(|at| [Problem::MAX_NUMBER - at, at - Problem::MAX_NUMBER]);
        assert!(solve(&Spec::empty(n as usize).numbers(numbers), 1).is_ok());
    }
}

#[test]
fn a_centre_has_no_opposite() {
    refuted(Spec::parse(". . . . 4 . . . ."), Reason::NoCentre { pair_sum: 10 }, "the centre");
    let taken = Spec::empty(5).given(2, 2, 12).with(Properties::ASSOCIATIVE);
    refuted(taken, Reason::NoCentre { pair_sum: 26 }, "half of 26");
}
