//! Fails each of a search's allocations over 4 KiB in turn. One that isn't ready for that aborts
//! this program. It has an allocator of its own, and so only one test.
#![allow(unsafe_code, reason = "an allocator can't be written without it")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicIsize, Ordering::Relaxed};

use magicsq::search::{
    Counter, Difficulty, Explainer, Lister, Problem, PuzzleMaker, PuzzleOptions, Scope, Solver,
    Unlisted,
};
use magicsq::{Error, Method, Properties, Result, Square};

/// How many large allocations come before the one that fails. It is negative after that one.
static COUNTDOWN: AtomicIsize = AtomicIsize::new(-1);

struct Failing;

// SAFETY: every call goes to the system's allocator, or reports failure.
unsafe impl GlobalAlloc for Failing {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if layout.size() > 4096 && COUNTDOWN.fetch_sub(1, Relaxed) == 0 {
            return std::ptr::null_mut();
        }
        // SAFETY: the caller's promise.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the caller's promise.
        unsafe { System.dealloc(block, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Failing = Failing;

/// `job` starts afresh, and does a bounded amount of work.
fn fail_each(name: &str, job: impl Fn() -> Result<()>) {
    for before in 0.. {
        COUNTDOWN.store(before, Relaxed);
        let result = job();
        if COUNTDOWN.swap(-1, Relaxed) >= 0 {
            assert_eq!((result, before > 0), (Ok(()), true), "{name}");
            return;
        }
        assert_eq!(result, Err(Error::NoMemory), "{name}, after {before} allocations");
    }
}

/// Makes at most so many calls.
fn run(calls: usize, mut step: impl FnMut() -> Result<bool>) -> Result<()> {
    (0..calls).map(|_| step()).find(|done| *done != Ok(false)).map_or(Ok(()), |done| done.map(drop))
}

fn solve(problem: &Problem) -> Result<()> {
    let mut solver = Solver::new(problem, 1)?;
    run(4, || solver.step())
}

fn list(problem: &Problem) -> Result<()> {
    let (mut lister, mut out) = (Lister::new(problem, Scope::UP_TO_SYMMETRY)?, [0; 1600]);
    run(1, || lister.fill(&mut out[..problem.order().pow(2)]).map(|_| lister.is_done()))
}

fn count(problem: &Problem) -> Result<()> {
    let mut counter = Counter::new(problem, Scope::ALL, 1)?;
    run(1, || counter.step())
}

fn puzzle(problem: &Problem, difficulty: Option<Difficulty>) -> Result<()> {
    let mut options = PuzzleOptions::default();
    options.difficulty = difficulty;
    let mut maker = PuzzleMaker::with_options(problem, 1, options)?;
    run(1, || maker.step())
}

/// A magic square with about one cell in `every` blank.
fn with_blanks(order: usize, every: u32) -> Problem {
    let square = Square::new(Method::Classic, order as u64).unwrap().to_vec::<i64>().unwrap();
    let mut rng = fastrand::Rng::with_seed(1);
    let cells: Vec<_> = square.iter().map(|&cell| (rng.u32(..every) > 0).then_some(cell)).collect();
    Problem::from_cells(order, &cells).unwrap()
}

#[test]
fn every_large_allocation_may_fail() {
    let empty = |order| Problem::new(order).unwrap();
    let with = |order, properties| empty(order).with_properties(properties).unwrap();
    let numbers: Vec<i64> = (1..=3000).collect();
    let pool =
        |len: usize| empty(4).with_numbers(&numbers[..len]).unwrap().with_sum(2 * len as i64);
    let unlisted = |problem: Problem, unlisted| problem.with_unlisted(unlisted).unwrap();

    fail_each("a grid", || Problem::new(40)?.with_numbers(&numbers).map(drop));
    for (name, problem) in [
        ("order 5", empty(5)),
        ("semimagic", with(5, Properties::SEMIMAGIC)),
        ("pandiagonal", with(8, Properties::PANDIAGONAL)),
        ("most-perfect", with(8, Properties::MOST_PERFECT)),
        ("a pool of 200", pool(200)),
        ("a pool of 3000", pool(3000)),
        ("half given", with_blanks(20, 2)),
        ("order 40", empty(40)),
        ("any", unlisted(with_blanks(30, 40), Unlisted::Any)),
        ("positive", unlisted(empty(4).with_sum(2000), Unlisted::Positive)),
    ] {
        fail_each(&format!("list {name}"), || list(&problem));
        fail_each(&format!("count {name}"), || count(&problem));
    }
    for (name, problem) in [
        ("order 6", empty(6)),
        ("order 600", empty(600)),
        ("pandiagonal", with(601, Properties::PANDIAGONAL)),
        ("associative", with(24, Properties::ASSOCIATIVE)),
        ("most-perfect", with(600, Properties::MOST_PERFECT)),
        ("bordered", with(50, Properties::BORDERED)),
        ("no sum", empty(4).with_numbers(&numbers).unwrap()),
        ("a pool", pool(3000)),
        ("half given", with_blanks(16, 2)),
        ("nearly full", with_blanks(300, 100)),
        ("any", unlisted(with(24, Properties::PANDIAGONAL), Unlisted::Any)),
        ("positive", unlisted(empty(24), Unlisted::Positive)),
        ("a large sum", unlisted(empty(24).with_sum(1 << 40), Unlisted::Positive)),
    ] {
        fail_each(&format!("solve {name}"), || solve(&problem));
    }
    let (small_pool, large_pool) = (pool(200), pool(3000));
    fail_each("a puzzle", || puzzle(&empty(5), None));
    fail_each("a puzzle from a pool", || puzzle(&large_pool, None));
    fail_each("a medium puzzle", || puzzle(&empty(8), Some(Difficulty::Medium)));
    fail_each("a hard puzzle", || puzzle(&small_pool, Some(Difficulty::Hard)));
    let nearly_full = with_blanks(30, 10);
    fail_each("the working", || {
        let mut explainer = Explainer::new(&nearly_full, 0)?;
        run(4, || explainer.step())
    });
}
