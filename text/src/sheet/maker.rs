//! Makes a sheet's puzzles, so that no two share an answer while other answers remain.
//!
//! Puzzles are drawn at random, and one whose answer is taken is dropped. When that keeps
//! happening, the answers are few. Then they are listed, and dealt out in rounds like a pack of
//! cards, the unused ones first.

use std::collections::HashSet;
use std::sync::Arc;

use fastrand::Rng;
use magicsq::Error::{Internal, PuzzleDifficulty, PuzzleGivens};
use magicsq::search::{Lister, Problem, Puzzle, PuzzleMaker, PuzzleOptions, Reason, Scope};

use super::content::{Exercise, Request, Sheet};
use super::own_numbers::OwnNumbers;
use crate::error::{Result, refused};
use crate::number::Scale;
use crate::question::{Question, Supply};

/// After so many taken answers in a row, the answers are listed.
const MAX_CLASHES: usize = 20;
/// After so many dealt answers in a row that give no new puzzle, there are taken to be no more.
const MAX_MISSES: usize = 5000;
/// The answers that one step may list.
const BATCH: usize = 1024;

/// The random puzzles of a sheet. Each depends only on its index, so threads can work ahead.
#[derive(Clone)]
pub struct Draws {
    problem: Problem,
    options: PuzzleOptions,
    first_seed: u64,
}

impl Draws {
    /// The maker of one of them, counting from 0.
    pub fn maker(&self, index: u64) -> magicsq::Result<PuzzleMaker> {
        self.maker_for(index, None)
    }

    fn maker_for(&self, index: u64, answer: Option<Vec<i64>>) -> magicsq::Result<PuzzleMaker> {
        let mut options = self.options.clone();
        options.solution = answer;
        PuzzleMaker::with_options(&self.problem, self.first_seed.wrapping_add(index), options)
    }
}

enum Stage {
    Drawing,
    Listing(Box<Lister>),
    /// The answers that this round has yet to deal.
    Dealing(Vec<Vec<i64>>),
}

/// Makes a [`Sheet`], a slice of work at a time. The [module](super) has an example.
pub struct SheetMaker {
    sheet: Sheet,
    draws: Draws,
    numbers: Arc<[i64]>,
    scale: Scale,
    own_numbers: Option<OwnNumbers>,
    rng: Rng,
    stage: Stage,
    /// The puzzle in the making, and its index.
    current: Option<PuzzleMaker>,
    index: u64,
    /// The puzzles in a row that were dropped.
    misses: usize,
    puzzles: HashSet<Puzzle>,
    taken: HashSet<Vec<i64>>,
    listed: Vec<Vec<i64>>,
}

impl SheetMaker {
    /// Every puzzle has the givens, numbers and properties of `question`.
    pub fn new(question: &Question, request: Request) -> Result<Self> {
        let area = question.givens.len();
        if let Some(givens) = request.givens.filter(|&givens| givens > area) {
            return Err(refused!("{givens} givens do not fit in {area} cells"));
        }
        let order = question.problem.order();
        if request.hides_sum && request.givens.is_some_and(|givens| givens < order) {
            return Err(refused!("a hidden sum needs a full line, which takes {order} givens"));
        }
        let is_bare = matches!(question.rules.supply, Supply::Normal)
            && question.rules.sum.is_none()
            && question.givens.iter().all(Option::is_none);
        if request.own_numbers.is_some() && !is_bare {
            return Err(refused!(
                "puzzles with numbers of their own cannot also have a list, a sum or fixed cells"
            ));
        }

        let mut options = PuzzleOptions::default();
        options.givens = request.givens;
        options.difficulty = request.difficulty;
        options.has_full_line = request.hides_sum;
        // Far apart for neighbouring seeds, so that their sheets share no puzzle.
        let first_seed = request.seed.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let draws = Draws { problem: question.problem.clone(), options, first_seed };
        let current = Some(draws.maker(0)?);
        let mut numbers = question.numbers.clone().unwrap_or_else(|| (1..=area as i64).collect());
        numbers.sort_unstable();
        let mut rng = Rng::with_seed(request.seed);
        Ok(Self {
            sheet: Sheet { request, properties: question.rules.properties, exercises: Vec::new() },
            draws,
            numbers: numbers.into(),
            scale: question.scale,
            own_numbers: request.own_numbers.map(|kind| OwnNumbers::new(kind, area, rng.fork())),
            rng,
            stage: Stage::Drawing,
            current,
            index: 0,
            misses: 0,
            puzzles: HashSet::new(),
            taken: HashSet::new(),
            listed: Vec::new(),
        })
    }

    /// Does a slice of work. Tells whether the sheet is full, or has a [`Self::reason`] not to be.
    pub fn step(&mut self) -> Result<bool> {
        if self.is_done() {
            return Ok(true);
        }
        if let Stage::Listing(lister) = &mut self.stage {
            let area = self.draws.problem.order().pow(2);
            let mut batch = vec![0; BATCH * area];
            let found = lister.fill(&mut batch)?;
            self.listed.extend(batch.chunks(area).take(found).map(<[i64]>::to_vec));
            if lister.is_done() || self.listed.len() > 2 * self.sheet.request.count + BATCH {
                let unused = self.listed.iter().filter(|&answer| !self.taken.contains(answer));
                self.stage = Stage::Dealing(unused.cloned().collect());
            }
            return Ok(false);
        }
        let mut maker = self.current.take().map_or_else(|| self.next_maker(), Ok)?;
        match (maker.step(), maker.puzzle()) {
            (_, Some(puzzle)) => self.offer(Some(puzzle.clone()))?,
            (Err(PuzzleGivens | PuzzleDifficulty), _) if !self.is_drawing() => self.offer(None)?,
            (Err(error), _) => return Err(error.into()),
            (Ok(_), _) => self.current = Some(maker),
        }
        Ok(self.is_done())
    }

    /// The random puzzles, for a caller that makes them on threads of its own.
    pub fn draws(&self) -> Draws {
        self.draws.clone()
    }

    /// Whether the next of the [`Self::draws`] is wanted.
    pub fn is_drawing(&self) -> bool {
        matches!(self.stage, Stage::Drawing) && !self.is_done()
    }

    /// Takes the next of the [`Self::draws`], in place of the steps that would have made it.
    pub fn take_draw(&mut self, puzzle: Puzzle) -> Result<()> {
        self.offer(Some(puzzle))
    }

    /// How many puzzles are made.
    pub fn made(&self) -> usize {
        self.sheet.exercises.len()
    }

    /// The share of the work that is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        let begun = self.made() as f64 + self.current.as_ref().map_or(0.0, PuzzleMaker::progress);
        (begun / self.sheet.request.count as f64).min(1.0)
    }

    /// Why the question has no solution to make puzzles from, once that is proved.
    pub fn reason(&self) -> Option<Reason> {
        self.current.as_ref()?.reason()
    }

    /// The sheet, with the puzzles that are made.
    pub fn finish(self) -> Sheet {
        self.sheet
    }

    fn is_done(&self) -> bool {
        self.made() == self.sheet.request.count || self.reason().is_some()
    }

    fn next_maker(&mut self) -> magicsq::Result<PuzzleMaker> {
        let Stage::Dealing(round) = &mut self.stage else { return self.draws.maker(self.index) };
        if round.is_empty() {
            round.clone_from(&self.listed);
        }
        let last = round.len().checked_sub(1).ok_or(Internal)?;
        let answer = round.swap_remove(self.rng.u32(..=last as u32) as usize);
        self.draws.maker_for(self.index, Some(answer))
    }

    /// Keeps a puzzle if it is new enough. `None` is an answer that gave no puzzle.
    fn offer(&mut self, puzzle: Option<Puzzle>) -> Result<()> {
        (self.current, self.index) = (None, self.index + 1);
        let is_new = |puzzle: &Puzzle| match self.stage {
            Stage::Drawing => !self.taken.contains(puzzle.solution()),
            _ => self.own_numbers.is_some() || !self.puzzles.contains(puzzle),
        };
        if let Some(puzzle) = puzzle.filter(is_new) {
            self.misses = 0;
            return self.keep(puzzle);
        }
        self.misses += 1;
        if self.misses == MAX_CLASHES && self.is_drawing() {
            self.stage = Stage::Listing(Box::new(Lister::new(&self.draws.problem, Scope::ALL)?));
        } else if self.misses == MAX_MISSES {
            let (made, count) = (self.made(), self.sheet.request.count);
            return Err(refused!("found only {made} different puzzles of this kind, not {count}"));
        }
        Ok(())
    }

    fn keep(&mut self, puzzle: Puzzle) -> Result<()> {
        let own = self.own_numbers.as_mut().map(OwnNumbers::next).transpose()?;
        let renumbered = |&value: &i64| own.map_or(value, |own| own.at(value));
        self.sheet.exercises.push(Exercise {
            givens: puzzle.cells().iter().map(|cell| cell.as_ref().map(renumbered)).collect(),
            solution: puzzle.solution().iter().map(renumbered).collect(),
            numbers: match own {
                Some(_) => self.numbers.iter().map(renumbered).collect(),
                None => Arc::clone(&self.numbers),
            },
            scale: own.map_or(self.scale, |own| own.scale),
        });
        self.taken.insert(puzzle.solution().to_vec());
        self.puzzles.insert(puzzle);
        Ok(())
    }
}
