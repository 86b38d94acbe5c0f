//! A puzzle of a level is solved by that level's rules and not by less, as the naive pupil finds.

use magicsq::search::Difficulty::{self, Easy, Hard, Medium};
use magicsq::search::{Puzzle, PuzzleMaker, PuzzleOptions, Reason};
use magicsq::{Error, Properties};

use crate::oracle::Spec;
use crate::pupil::Pupil;
use crate::run::problem;

pub fn options(level: Difficulty) -> PuzzleOptions {
    let mut options = PuzzleOptions::default();
    options.difficulty = Some(level);
    options
}

pub fn make(spec: &Spec, seed: u64, options: PuzzleOptions) -> magicsq::Result<Puzzle> {
    let mut maker = PuzzleMaker::with_options(&problem(spec), seed, options)?;
    while !maker.step()? {}
    Ok(maker.puzzle().unwrap().clone())
}

fn pupil(spec: &Spec, puzzle: &Puzzle) -> Pupil {
    Pupil::new(&Spec { cells: puzzle.cells().to_vec(), ..spec.clone() })
}

fn assert_level(spec: &Spec, puzzle: &Puzzle, level: Difficulty) {
    let pupil = pupil(spec, puzzle);
    assert!(spec.accepts(puzzle.solution()) && !pupil.is_full());
    assert_eq!(pupil.grade(), Some(level), "{puzzle:?}");
    assert!(pupil.works(level).cells.iter().flatten().eq(puzzle.solution()));
}

#[test]
fn every_order_has_its_levels() {
    for (level, orders) in [(Easy, 3..=8), (Medium, 3..=8), (Hard, 4..=6)] {
        for n in 0..=9 {
            for seed in 0..if n < 6 { 8 } else { 2 } {
                match make(&Spec::empty(n), seed, options(level)) {
                    Ok(made) if orders.contains(&n) => assert_level(&Spec::empty(n), &made, level),
                    made => assert_eq!(
                        (made, orders.contains(&n)),
                        (Err(Error::DifficultyOrder), false)
                    ),
                }
            }
        }
    }
}

#[test]
fn pencil_marks_do_not_solve_a_hard_puzzle() {
    let manages = |level, n, seed| {
        let made = make(&Spec::empty(n), seed, options(level)).unwrap();
        pupil(&Spec::empty(n), &made).manages_with_marks()
    };
    for (n, seed) in (0..20).map(|seed| (4 + seed as usize % 2, seed)) {
        assert!(manages(Medium, n, seed) && !manages(Hard, n, seed));
    }
}

#[test]
fn levels_go_with_numbers_properties_and_givens() {
    for spec in [
        Spec::empty(5).with(Properties::PANDIAGONAL).given(1, 2, 16),
        Spec::empty(5).with(Properties::ASSOCIATIVE),
        Spec::empty(4).with(Properties::SEMIMAGIC),
        Spec::empty(4).numbers((-4..4).chain(-4..4)),
        Spec::empty(4).numbers(1..=20).sum(40),
    ] {
        for &level in Difficulty::ALL {
            let made = make(&spec, 3, options(level)).unwrap();
            assert_level(&spec, &made, level);
            assert!(
                spec.cells.iter().zip(made.cells()).all(|(old, new)| old.is_none() || old == new)
            );
        }
    }
}

#[test]
fn a_level_keeps_to_the_number_of_givens() {
    let spec = Spec::empty(4);
    for (level, givens) in [(Easy, 15), (Easy, 8), (Medium, 11), (Medium, 6), (Hard, 7), (Hard, 5)]
    {
        let mut options = options(level);
        options.givens = Some(givens);
        let made = make(&spec, 1, options).unwrap();
        assert_eq!(made.cells().iter().flatten().count(), givens);
        assert_level(&spec, &made, level);
    }
    for (level, givens) in [(Easy, 3), (Easy, 16), (Medium, 15), (Hard, 14)] {
        let mut options = options(level);
        options.givens = Some(givens);
        assert_eq!(make(&spec, 1, options), Err(Error::PuzzleDifficulty));
    }
}

#[test]
fn a_full_line_can_give_the_sum() {
    for (level, n) in [(Easy, 3), (Medium, 3), (Medium, 5), (Hard, 4)] {
        let (spec, mut options) = (Spec::empty(n), options(level));
        options.has_full_line = true;
        for seed in 0..5 {
            let made = make(&spec, seed, options.clone()).unwrap();
            assert_level(&spec, &made, level);
            assert!(
                spec.lines().iter().any(|line| line.iter().all(|&at| made.cells()[at].is_some()))
            );
        }
    }
}

#[test]
fn the_solution_can_be_chosen() {
    let with = |solution: &[i64]| {
        let mut options = options(Medium);
        options.solution = Some(solution.to_vec());
        options
    };
    let square = [8, 1, 6, 3, 5, 7, 4, 9, 2];
    assert_eq!(make(&Spec::empty(3), 0, with(&square)).unwrap().solution(), square);
    assert_eq!(make(&Spec::empty(4), 0, with(&square)), Err(Error::Shape));
    assert_eq!(make(&Spec::empty(3), 0, with(&[i64::MIN; 9])), Err(Error::NumberRange));
    for (spec, square) in [(Spec::empty(3), [5; 9]), (Spec::empty(3).given(0, 0, 2), square)] {
        let mut maker = PuzzleMaker::with_options(&problem(&spec), 0, with(&square)).unwrap();
        assert_eq!((maker.step(), maker.puzzle()), (Ok(true), None));
        assert!(matches!(maker.reason(), Some(Reason::UsedTooOften { .. } | Reason::Exhausted)));
    }
}

#[test]
fn numbers_that_no_line_could_hold_make_no_difference() {
    let made = make(&Spec::empty(4).numbers(1..=5000).sum(40), 0, options(Medium)).unwrap();
    assert_level(&Spec::empty(4).numbers(1..=40).sum(40), &made, Medium);
}
