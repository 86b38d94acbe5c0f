//! Makes puzzles that have exactly one solution.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::model::Model;
use super::problem::BLANK;
use super::random::Rng;
use super::reason::{Outcome, Reason, Stop, Verdict};
use super::task::{Meter, TURNS_PER_CALL, Task};
use super::{Problem, exact, race};
use crate::{Error, Result};

const ORDERS: RangeInclusive<usize> = 3..=6;
/// The effort after which a number of givens is taken to be out of reach: about 20 s.
const MAX_TURNS: u64 = 400_000;
const MAX_ATTEMPTS: u64 = 5000;
/// How often the givens of one square are reworked before another square is drawn.
const ATTEMPTS_PER_SQUARE: u64 = 50;

/// A partly filled grid with exactly one solution.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    cells: Vec<Option<i64>>,
    solution: Vec<i64>,
}

impl Puzzle {
    /// The grid, row-major, in which `None` is a blank.
    pub fn cells(&self) -> &[Option<i64>] {
        &self.cells
    }

    /// The one way to complete it.
    pub fn solution(&self) -> &[i64] {
        &self.solution
    }

    fn givens(&self) -> usize {
        self.cells.iter().flatten().count()
    }
}

/// Makes a puzzle of order 3 to 6. A seed always gives the same puzzle.
///
/// ```
/// use magicsq::search::{Problem, PuzzleMaker};
///
/// let mut maker = PuzzleMaker::new(&Problem::new(4)?, 7, Some(6))?;
/// while !maker.step()? {}
/// assert_eq!(maker.puzzle().unwrap().cells().iter().flatten().count(), 6);
/// # Ok::<(), magicsq::Error>(())
/// ```
pub struct PuzzleMaker {
    puzzle: Task<Verdict<Puzzle>>,
    /// The bits of an `f64`.
    progress: Arc<AtomicU64>,
}

impl PuzzleMaker {
    /// Sets out to make a puzzle with the numbers and properties of `problem`, whose own givens
    /// all stay. It has `givens` givens in all, or with `None`, no other given that it could spare.
    ///
    /// # Errors
    /// [`Error::PuzzleOrder`], [`Error::NoSum`] for a pool without a sum, and
    /// [`Error::PuzzleGivens`] for more givens than cells or fewer than the problem has.
    pub fn new(problem: &Problem, seed: u64, givens: Option<usize>) -> Result<Self> {
        let problem = problem.checked()?;
        if !ORDERS.contains(&problem.order) {
            return Err(Error::PuzzleOrder);
        }
        let kept = problem.cells.iter().filter(|&&cell| cell != BLANK).count();
        if givens.is_some_and(|givens| !(kept..=problem.cells.len()).contains(&givens)) {
            return Err(Error::PuzzleGivens);
        }
        let progress = Arc::default();
        let (rng, meter) = (Rng::with_seed(seed), Meter::new());
        let search = PuzzleSearch { problem, givens, rng, meter, progress: Arc::clone(&progress) };
        Ok(Self { puzzle: Task::new(async { Stop::sort(search.make().await) }), progress })
    }

    /// Does a slice of work, and tells whether the work is over.
    ///
    /// # Errors
    /// [`Error::PuzzleGivens`] if a bounded effort finds no puzzle with so few givens. That is no
    /// proof: near the limit, another seed may succeed.
    pub fn step(&mut self) -> Result<bool> {
        Ok(self.puzzle.advance(TURNS_PER_CALL)?.is_some())
    }

    /// The puzzle, once it is made.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.puzzle.result()?.as_ref().ok()
    }

    /// A rough estimate of the work that is done, which rises from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.puzzle.result().map_or(f64::from_bits(self.progress.load(Relaxed)), |_| 1.0)
    }

    /// Why the problem has no solution to make a puzzle from, once that is proved.
    pub fn reason(&self) -> Option<Reason> {
        self.puzzle.result()?.as_ref().err().copied()
    }
}

struct PuzzleSearch {
    problem: Problem,
    givens: Option<usize>,
    rng: Rng,
    meter: Meter,
    progress: Arc<AtomicU64>,
}

impl PuzzleSearch {
    async fn make(mut self) -> Outcome<Puzzle> {
        let mut best = self.fresh_puzzle().await?;
        let Some(wanted) = self.givens else { return Ok(best) };
        let first_turn = self.meter.turns();
        let mut fewest = best.givens();
        for attempt in 1..MAX_ATTEMPTS {
            if best.givens() == wanted {
                return Ok(best);
            }
            let effort = (self.meter.turns() - first_turn) as f64 / MAX_TURNS as f64;
            let effort = effort.max(attempt as f64 / MAX_ATTEMPTS as f64);
            // Each further given that has to go is many times harder than the one before.
            if effort >= 1.0 || (effort > 0.05 && fewest > wanted + 2) {
                break;
            }
            self.report(0.5 + effort / 2.0);
            if attempt % ATTEMPTS_PER_SQUARE == 0 {
                best = self.fresh_puzzle().await?;
            } else {
                let reworked = self.reworked(best.clone()).await?;
                best = if reworked.givens() <= best.givens() { reworked } else { best };
            }
            fewest = fewest.min(best.givens());
        }
        if best.givens() == wanted { Ok(best) } else { Err(Error::PuzzleGivens.into()) }
    }

    async fn fresh_puzzle(&mut self) -> Outcome<Puzzle> {
        let solution = race::solve(&self.problem, &mut self.rng, &mut self.meter).await?;
        let cells = solution.iter().copied().map(Some).collect();
        self.thinned(Puzzle { cells, solution }).await
    }

    /// Gives a few cells back, in the hope that more than those can then go.
    async fn reworked(&mut self, mut puzzle: Puzzle) -> Outcome<Puzzle> {
        for _ in 0..self.problem.order {
            let cell = self.rng.below(puzzle.cells.len());
            puzzle.cells[cell] = Some(puzzle.solution[cell]);
        }
        self.thinned(puzzle).await
    }

    /// Blanks cells in random order while the solution stays the only one. A given that is needed
    /// stays needed when others go, so one pass leaves none to spare.
    async fn thinned(&mut self, mut puzzle: Puzzle) -> Outcome<Puzzle> {
        let area = puzzle.cells.len();
        let mut candidates: Vec<_> = (0..area)
            .filter(|&cell| puzzle.cells[cell].is_some() && self.problem.cells[cell] == BLANK)
            .collect();
        while !candidates.is_empty() && Some(puzzle.givens()) != self.givens {
            let cell = candidates.swap_remove(self.rng.below(candidates.len()));
            let given = puzzle.cells[cell].take();
            if self.is_ambiguous(&puzzle).await? {
                puzzle.cells[cell] = given;
            }
            // The last cells take nearly all of the time.
            let tried = 1.0 - candidates.len() as f64 / area as f64;
            self.report(tried * tried * tried * if self.givens.is_some() { 0.5 } else { 0.99 });
        }
        Ok(puzzle)
    }

    async fn is_ambiguous(&mut self, puzzle: &Puzzle) -> Outcome<bool> {
        let cells = Arc::new(puzzle.cells.iter().map(|cell| cell.unwrap_or(BLANK)).collect());
        let model = Model::new(&Problem { cells, ..self.problem.clone() }, &mut self.meter).await?;
        let mut walk = exact::walk(&model, &[], None, &mut self.meter).await?;
        while let Some(square) = walk.next_square(&mut self.meter).await? {
            if square != puzzle.solution {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn report(&self, progress: f64) {
        // Floats that aren't negative are ordered as their bits are.
        self.progress.fetch_max(progress.to_bits(), Relaxed);
    }
}
