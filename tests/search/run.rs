//! Drives the library's handles to their end.

use magicsq::search::{Counter, Lister, Problem, Puzzle, PuzzleMaker, Reason, Scope, Solver};

use crate::oracle::{Spec, Square};

/// A search that takes more calls than this has stalled. Calls are work, not time.
const MAX_CALLS: usize = 2000;

pub fn problem(spec: &Spec) -> Problem {
    let mut problem = Problem::from_cells(spec.n, &spec.cells).unwrap();
    if let Some(numbers) = &spec.numbers {
        problem = problem.with_numbers(numbers).unwrap();
    }
    if let Some(sum) = spec.sum {
        problem = problem.with_sum(sum);
    }
    problem.with_properties(spec.properties).unwrap()
}

/// A solution that the oracle has accepted, or the reason why there is none.
pub fn solve(spec: &Spec, seed: u64) -> Result<Square, Reason> {
    let mut solver = Solver::new(&problem(spec), seed).unwrap();
    let what = format!("order {}, {:?}, seed {seed}", spec.n, spec.properties);
    assert!((0..MAX_CALLS).any(|_| solver.step().unwrap()), "stalled: {what}");
    let square = solver.solution().ok_or_else(|| solver.reason().unwrap())?;
    assert!(spec.accepts(square) && solver.reason().is_none(), "wrong square: {what}");
    Ok(square.to_vec())
}

/// The solutions in ascending order, fetched `batch` at a time.
pub fn list(spec: &Spec, scope: Scope, batch: usize) -> Vec<Square> {
    let mut lister = Lister::new(&problem(spec), scope).unwrap();
    let area = spec.cells.len();
    let (mut out, mut squares, mut progress) = (vec![0; batch * area], Vec::new(), 0.0);
    while !lister.is_done() {
        let found = lister.fill(&mut out).unwrap();
        squares.extend((0..found).map(|at| out[at * area..][..area].to_vec()));
        assert!((progress..=1.0).contains(&lister.progress()));
        progress = lister.progress();
    }
    assert_eq!((progress, lister.fill(&mut out)), (1.0, Ok(0)));
    squares.sort();
    squares
}

pub fn count(spec: &Spec, scope: Scope, threads: usize) -> u64 {
    let mut counter = Counter::new(&problem(spec), scope, threads).unwrap();
    let mut progress = 0.0;
    while !counter.step().unwrap() {
        assert!((progress..=1.0).contains(&counter.progress()));
        progress = counter.progress();
    }
    assert_eq!((counter.progress(), counter.step()), (1.0, Ok(true)));
    counter.count()
}

pub fn shards(scope: Scope, shards: u64) -> impl Iterator<Item = Scope> {
    (0..shards).map(move |shard| scope.with_shard(shard, shards).unwrap())
}

pub fn puzzle(spec: &Spec, seed: u64, givens: Option<usize>) -> magicsq::Result<Puzzle> {
    let mut maker = PuzzleMaker::new(&problem(spec), seed, givens)?;
    while !maker.step()? {
        assert!((0.0..=1.0).contains(&maker.progress()));
    }
    Ok(maker.puzzle().unwrap().clone())
}
