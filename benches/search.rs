//! The search on its own, and two threads against one. `search.py` has the other solvers.

use std::cell::OnceCell;

use magicsq::search::{Counter, Lister, Problem, PuzzleMaker, Scope, Solver};
use magicsq::{Grid, Properties, is_magic};
use magicsq_benches::Suite;
use magicsq_benches::Target::{AtMost, Faster};

fn count(problem: &Problem, scope: Scope, threads: usize) -> u64 {
    let mut counter = Counter::new(problem, scope, threads).unwrap();
    while !counter.step().unwrap() {}
    counter.count()
}

fn counts(suite: &mut Suite) {
    let order_5 = Problem::new(5).unwrap();
    let shard = Scope::UP_TO_SYMMETRY.with_shard(0, 32).unwrap();
    let expected = OnceCell::new();
    let count_on = |threads| {
        let found = count(&order_5, shard, threads);
        assert_eq!(*expected.get_or_init(|| found), found);
    };
    if let Some(mut case) = suite.case("count 1/32 of order 5, two threads".into(), || count_on(2))
    {
        case.against("one thread", Faster(1.8), || count_on(1));
    }
    for (name, properties, classes) in [
        ("associative", Properties::ASSOCIATIVE, 48_544),
        ("pandiagonal", Properties::PANDIAGONAL, 3600),
    ] {
        let problem = order_5.clone().with_properties(properties).unwrap();
        suite.case(format!("count order 5, {name}"), || {
            assert_eq!(count(&problem, Scope::UP_TO_SYMMETRY, 1), classes);
        });
    }
}

fn listing(suite: &mut Suite) {
    let mut batch = vec![0; 16 * 1024];
    suite.case("list order 4".into(), || {
        let mut lister = Lister::new(&Problem::new(4).unwrap(), Scope::ALL).unwrap();
        let mut squares = 0;
        while !lister.is_done() {
            squares += lister.fill(&mut batch).unwrap();
        }
        assert_eq!(squares, 7040);
    });
}

/// A puzzle of order 4 whose givens lie in the middle of a pool with `free` other numbers.
fn with_pool(free: i64) -> Problem {
    let mut cells = [None; 16];
    for (cell, offset) in [(0, 1), (2, -4), (13, 5), (15, -5)] {
        cells[cell] = Some(free / 2 + offset);
    }
    let numbers: Vec<_> = (1..=free + 4).collect();
    Problem::from_cells(4, &cells).unwrap().with_numbers(&numbers).unwrap().with_sum(2 * free + 2)
}

fn wide_pools(suite: &mut Suite) {
    const SQUARES: usize = 10_000;
    let list = |problem: &Problem, batch: &mut [i64]| {
        let (mut lister, mut squares) = (Lister::new(problem, Scope::ALL).unwrap(), 0);
        while squares < SQUARES {
            assert!(!lister.is_done());
            squares += lister.fill(&mut batch[16 * squares..]).unwrap();
        }
    };
    let (mut batch, mut other_batch) = (vec![0; 16 * SQUARES], vec![0; 16 * SQUARES]);
    let narrow = with_pool(64);
    for free in [65, 128, 129, 256] {
        let (work, wide) = (format!("list {SQUARES} squares from {free} numbers"), with_pool(free));
        if let Some(mut case) = suite.case(work, || list(&wide, &mut batch)) {
            case.against("64 numbers", AtMost(3.0), || list(&narrow, &mut other_batch));
        }
    }
}

fn completions(suite: &mut Suite) {
    for order in [9, 100, 1000] {
        let mut seed = 0;
        suite.case(format!("complete an empty order {order}"), || {
            seed += 1;
            let mut solver = Solver::new(&Problem::new(order).unwrap(), seed).unwrap();
            while !solver.step().unwrap() {}
            assert!(
                is_magic(Grid::new(solver.solution().unwrap(), order, order).unwrap()).unwrap()
            );
        });
    }
    let mut seed = 0;
    suite.case("make a minimal puzzle of order 6".into(), || {
        seed += 1;
        let mut maker = PuzzleMaker::new(&Problem::new(6).unwrap(), seed, None).unwrap();
        while !maker.step().unwrap() {}
        assert!(maker.puzzle().is_some());
    });
}

fn main() {
    Suite::run(|suite| {
        listing(suite);
        wide_pools(suite);
        completions(suite);
        counts(suite);
    });
}
