//! A puzzle has exactly one solution, by brute force where that is quick.

use magicsq::search::{Lister, Puzzle, PuzzleMaker, Reason, Scope};
use magicsq::{Error, Properties};

use crate::oracle::Spec;
use crate::run::{list, problem, puzzle};

fn posed(spec: &Spec, puzzle: &Puzzle) -> Spec {
    Spec { cells: puzzle.cells().to_vec(), ..spec.clone() }
}

fn assert_unique(spec: &Spec, puzzle: &Puzzle) {
    assert!(spec.accepts(puzzle.solution()));
    assert_eq!(Vec::from_iter(posed(spec, puzzle).brute_force()), [puzzle.solution()]);
}

/// The puzzles that are left when one given goes.
fn easier_by_one(spec: Spec) -> impl Iterator<Item = Spec> {
    (0..spec.cells.len()).filter_map(move |cell| {
        let mut thinner = spec.clone();
        thinner.cells[cell].take().map(|_| thinner)
    })
}

#[test]
fn no_given_can_be_spared() {
    for (n, seed) in [(3, 0), (3, 1), (4, 0), (4, 1), (4, 2)] {
        let spec = Spec::empty(n);
        let made = puzzle(&spec, seed, None).unwrap();
        assert_unique(&spec, &made);
        assert!(easier_by_one(posed(&spec, &made)).all(|thinner| thinner.brute_force().len() > 1));
    }
}

#[test]
fn no_given_can_be_spared_at_orders_5_and_6() {
    for n in [5, 6] {
        let made = puzzle(&Spec::empty(n), 1, None).unwrap();
        let spec = posed(&Spec::empty(n), &made);
        assert_eq!(list(&spec, Scope::ALL, 2), [made.solution()]);
        for thinner in easier_by_one(spec) {
            let mut lister = Lister::new(&problem(&thinner), Scope::ALL).unwrap();
            let mut other = made.solution().to_vec();
            while other == made.solution() {
                assert!(!lister.is_done());
                lister.fill(&mut other).unwrap();
            }
            assert!(thinner.accepts(&other));
        }
    }
}

#[test]
fn the_number_of_givens_is_exact() {
    for (n, givens) in [(3, 2), (3, 9), (4, 3), (4, 8), (5, 11), (6, 20), (6, 36)] {
        let made = puzzle(&Spec::empty(n), 5, Some(givens)).unwrap();
        assert_eq!(made.cells().iter().flatten().count(), givens);
        assert_unique(&Spec::empty(n), &made);
    }
}

#[test]
fn numbers_properties_and_givens_are_kept() {
    for spec in [
        Spec::empty(4).with(Properties::PANDIAGONAL).given(1, 2, 16),
        Spec::empty(4).numbers((-4..4).chain(-4..4)),
        Spec::empty(3).numbers(1..=20).sum(30),
    ] {
        let made = puzzle(&spec, 3, None).unwrap();
        assert_unique(&spec, &made);
        assert!(spec.cells.iter().zip(made.cells()).all(|(old, new)| old.is_none() || old == new));
    }
}

#[test]
fn the_seed_picks_the_puzzle() {
    let make = |seed| puzzle(&Spec::empty(5), seed, Some(12)).unwrap();
    assert_eq!(make(1), make(1));
    assert_ne!(make(1).solution(), make(2).solution());
}

#[test]
fn impossible_requests_end() {
    for n in [0, 2, 7] {
        assert_eq!(puzzle(&Spec::empty(n), 0, None), Err(Error::PuzzleOrder));
    }
    for (n, givens) in [(3, 1), (3, 10), (4, 0)] {
        assert_eq!(puzzle(&Spec::empty(n), 0, Some(givens)), Err(Error::PuzzleGivens));
    }
    let hopeless = problem(&Spec::empty(6).with(Properties::PANDIAGONAL));
    let mut maker = PuzzleMaker::new(&hopeless, 0, None).unwrap();
    assert_eq!(maker.step(), Ok(true));
    assert_eq!((maker.puzzle(), maker.reason()), (None, Some(Reason::SinglyEven { order: 6 })));
}
