//! The search on its own, and two threads against one. `search.py` has the other solvers.

use std::cell::OnceCell;

use magicsq::search::{Counter, Lister, Problem, PuzzleMaker, Scope, Solver};
use magicsq::{Grid, Properties, is_magic};
use magicsq_benches::Suite;
use magicsq_benches::Target::Faster;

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
        completions(suite);
        counts(suite);
    });
}
