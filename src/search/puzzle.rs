//! Makes puzzles that have exactly one solution.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::model::Model;
use super::problem::BLANK;
use super::race::{self, Method};
use super::random::Rng;
use super::reason::{Outcome, Reason, Stop, Verdict};
use super::task::{Meter, TURNS_PER_CALL, Task};
use super::working::{Board, Difficulty};
use super::{Problem, exact};
use crate::{Error, Result};

/// The orders of puzzles without a level, whose one solution only a search can vouch for.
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

    #[inline(never)]
    fn givens(&self) -> usize {
        self.cells.iter().flatten().count()
    }
}

/// What is asked of a puzzle. The default is one with no given to spare.
///
/// ```
/// use magicsq::search::{Difficulty, Problem, PuzzleMaker, PuzzleOptions};
///
/// let mut options = PuzzleOptions::default();
/// options.difficulty = Some(Difficulty::Easy);
/// let mut maker = PuzzleMaker::with_options(&Problem::new(8)?, 7, options)?;
/// while !maker.step()? {}
/// assert!(maker.puzzle().is_some());
/// # Ok::<(), magicsq::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct PuzzleOptions {
    /// How many givens it has in all. With `None`, it has no other given that it could spare and
    /// keep its level.
    pub givens: Option<usize>,
    /// The rules that solve it. With `None`, it may need any amount of search.
    pub difficulty: Option<Difficulty>,
    /// Whether one of its lines is full, so that the sum needn't be told.
    pub has_full_line: bool,
    /// Its solution, row-major. With `None`, the seed picks one.
    pub solution: Option<Vec<i64>>,
}

/// Makes a puzzle of order 3 to 6, or up to 8 at some levels. A seed always gives the same one.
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
    /// [`Error::PuzzleOrder`], [`Error::PuzzleProperty`], [`Error::NoSum`] for a pool without a sum, and
    /// [`Error::PuzzleGivens`] for more givens than cells or fewer than the problem has.
    pub fn new(problem: &Problem, seed: u64, givens: Option<usize>) -> Result<Self> {
        Self::with_options(problem, seed, PuzzleOptions { givens, ..PuzzleOptions::default() })
    }

    /// As [`Self::new`], with more to choose. If the solution in `options` doesn't solve `problem`,
    /// there is a [`Self::reason`] in place of a puzzle.
    ///
    /// # Errors
    /// Also [`Error::DifficultyOrder`] outside [`Difficulty::orders`], and [`Error::Shape`] for a
    /// solution of another order.
    pub fn with_options(problem: &Problem, seed: u64, options: PuzzleOptions) -> Result<Self> {
        let problem = problem.settled();
        if problem.has_open_sum() {
            return Err(Error::NoSum);
        }
        problem.require_pupils_rules()?;
        if problem.unlisted.is_some() {
            return Err(Error::UnlistedPuzzle);
        }
        match options.difficulty.map(Difficulty::orders) {
            None if !ORDERS.contains(&problem.order) => return Err(Error::PuzzleOrder),
            Some(orders) if !orders.contains(&problem.order) => return Err(Error::DifficultyOrder),
            _ => {}
        }
        let kept = problem.cells.len() - problem.blanks();
        if options.givens.is_some_and(|givens| !(kept..=problem.cells.len()).contains(&givens)) {
            return Err(Error::PuzzleGivens);
        }
        if options.solution.as_ref().is_some_and(|it| it.len() != problem.cells.len()) {
            return Err(Error::Shape);
        }
        let progress = Arc::default();
        let (rng, meter) = (Rng::with_seed(seed), Meter::new());
        let search = PuzzleSearch { problem, options, rng, meter, progress: Arc::clone(&progress) };
        Ok(Self { puzzle: Task::new(async { Stop::sort(search.make().await) }), progress })
    }

    /// Does a slice of work, and tells whether the work is over.
    ///
    /// # Errors
    /// [`Error::PuzzleGivens`] if a bounded effort finds no puzzle with so few givens, or with a
    /// level, [`Error::PuzzleDifficulty`]. That is no proof: another seed may succeed.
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
    options: PuzzleOptions,
    rng: Rng,
    meter: Meter,
    progress: Arc<AtomicU64>,
}

/// A puzzle in the making.
#[derive(Clone)]
struct Draft {
    puzzle: Puzzle,
    /// The cells that may be blank.
    optional: Vec<usize>,
}

impl PuzzleSearch {
    async fn make(mut self) -> Outcome<Puzzle> {
        let mut best = self.fresh_draft().await?;
        let first_turn = self.meter.turns();
        let mut fewest = best.puzzle.givens();
        let attempts = self.options.solution.as_ref().map_or(MAX_ATTEMPTS, |_| ATTEMPTS_PER_SQUARE);
        for attempt in 1..=attempts {
            if self.is_wanted(&best.puzzle).await? {
                return Ok(best.puzzle);
            }
            let effort = (self.meter.turns() - first_turn) as f64 / MAX_TURNS as f64;
            let effort = effort.max(attempt as f64 / attempts as f64);
            // Each further given that has to go is many times harder than the one before.
            let is_far_off = self.options.givens.is_some_and(|wanted| fewest > wanted + 2);
            if effort >= 1.0 || (effort > 0.05 && is_far_off) {
                break;
            }
            self.report(0.5 + effort / 2.0);
            if attempt % ATTEMPTS_PER_SQUARE == 0 {
                best = self.fresh_draft().await?;
            } else {
                let reworked = self.reworked(best.clone()).await?;
                // A draft that is thin enough was too easy, and any other may do better.
                let most = self.options.givens.map_or(usize::MAX, |_| best.puzzle.givens());
                best = if reworked.puzzle.givens() <= most { reworked } else { best };
            }
            fewest = fewest.min(best.puzzle.givens());
        }
        Err(self.options.difficulty.map_or(Error::PuzzleGivens, |_| Error::PuzzleDifficulty).into())
    }

    async fn is_wanted(&mut self, puzzle: &Puzzle) -> Result<bool> {
        match self.options.difficulty {
            _ if self.options.givens.is_some_and(|wanted| wanted != puzzle.givens()) => Ok(false),
            Some(level) => {
                let board = self.board(puzzle).await?;
                Ok(!board.yields_to_less(level, &puzzle.solution, &mut self.meter).await?)
            }
            None => Ok(true),
        }
    }

    async fn fresh_draft(&mut self) -> Outcome<Draft> {
        let solution = match self.options.solution.clone() {
            Some(solution) => self.confirmed(solution).await?,
            None => {
                race::between(Method::FOR_PUZZLES, &self.problem, &mut self.rng, &mut self.meter)
                    .await?
            }
        };
        let rules = self.problem.rules();
        // A broken diagonal is too hard to spot.
        let unbroken = rules.lines.min(2 * rules.order + 2);
        let full_line = self.options.has_full_line.then(|| self.rng.below(unbroken));
        let optional = (0..solution.len())
            .filter(|&cell| self.problem.cells[cell] == BLANK)
            .filter(|&cell| rules.lines_through(cell).all(|line| Some(line) != full_line))
            .collect();
        let cells = solution.iter().copied().map(Some).collect();
        self.thinned(Draft { puzzle: Puzzle { cells, solution }, optional }).await
    }

    /// The caller's `solution`, if it is one.
    async fn confirmed(&mut self, solution: Vec<i64>) -> Outcome<Vec<i64>> {
        let cells = Problem::from_fn(self.problem.order, |cell| Some(solution[cell]))?.cells;
        Model::new(&Problem { cells, ..self.problem.clone() }, &mut self.meter).await?;
        let mut pairs = self.problem.cells.iter().zip(&solution);
        let keeps_givens = pairs.all(|(&given, &value)| given == BLANK || given == value);
        if keeps_givens { Ok(solution) } else { Err(Reason::Exhausted.into()) }
    }

    /// Gives a few cells back, in the hope that more than those can then go.
    async fn reworked(&mut self, mut draft: Draft) -> Outcome<Draft> {
        let Puzzle { cells, solution } = &mut draft.puzzle;
        for _ in 0..self.problem.order {
            let cell = self.rng.below(cells.len());
            cells[cell] = Some(solution[cell]);
        }
        self.thinned(draft).await
    }

    /// Blanks cells in random order while they can be worked out again. A given that is needed
    /// stays needed when others go, so one pass leaves none to spare.
    async fn thinned(&mut self, mut draft: Draft) -> Outcome<Draft> {
        let (puzzle, wanted) = (&mut draft.puzzle, self.options.givens);
        let mut candidates = draft.optional.clone();
        candidates.retain(|&cell| puzzle.cells[cell].is_some());
        while !candidates.is_empty() && Some(puzzle.givens()) != wanted {
            let cell = candidates.swap_remove(self.rng.below(candidates.len()));
            let given = puzzle.cells[cell].take();
            if !self.can_spare(cell, puzzle).await? {
                puzzle.cells[cell] = given;
            }
            // The last cells take nearly all of the time.
            let tried = 1.0 - candidates.len() as f64 / puzzle.cells.len() as f64;
            self.report(tried * tried * tried * if wanted.is_some() { 0.5 } else { 0.99 });
        }
        Ok(draft)
    }

    /// Whether `puzzle` is still sound, now that `cell` is blank. Rules never guess, so what they
    /// solve has one solution.
    async fn can_spare(&mut self, cell: usize, puzzle: &Puzzle) -> Outcome<bool> {
        if let Some(level) = self.options.difficulty {
            let board = self.board(puzzle).await?;
            return Ok(board.reaches(cell, level, &puzzle.solution, &mut self.meter).await?);
        }
        let model = Model::new(&self.posed(puzzle), &mut self.meter).await?;
        let mut walk = exact::walk(&model, &[], None, &mut self.meter).await?;
        while let Some(square) = walk.next_square(&mut self.meter).await? {
            if square != puzzle.solution {
                return Ok(false);
            }
        }
        Ok(true)
    }

    async fn board(&mut self, puzzle: &Puzzle) -> Result<Board> {
        let sum = puzzle.solution[..self.problem.order].iter().sum();
        Board::new(&self.posed(puzzle), 1, sum, &mut self.meter).await
    }

    #[inline(never)]
    fn posed(&self, puzzle: &Puzzle) -> Problem {
        let cells = Arc::new(puzzle.cells.iter().map(|cell| cell.unwrap_or(BLANK)).collect());
        Problem { cells, ..self.problem.clone() }
    }

    fn report(&self, progress: f64) {
        // Floats that aren't negative are ordered as their bits are.
        self.progress.fetch_max(progress.to_bits(), Relaxed);
    }
}
