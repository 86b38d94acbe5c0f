//! Solves a puzzle, and then retraces the way to the solution by rules.

use super::board::Board;
use super::combine::Combined;
use super::difficulty::Difficulty;
use super::rules::Next;
use super::step::{DeadEnd, Rule, Step};
use crate::memory::{try_collect, try_push};
use crate::search::model::Model;
use crate::search::problem::BLANK;
use crate::search::reason::Stop;
use crate::search::task::{Meter, TURNS_PER_CALL, Task};
use crate::search::{Problem, Reason, Solver, Unlisted};
use crate::{Error, Result};

/// Nobody would try more numbers than this in one blank.
const MAX_TRIES: usize = 16;

/// The steps from a puzzle to its solution. Each uses the simplest rule that gets any further.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Working {
    steps: Vec<Step>,
    dead_end: Option<DeadEnd>,
    is_solved: bool,
}

impl Working {
    /// One step for each blank, and one for the sum unless the problem states it. If there is no
    /// solution, they are those that lead to a [dead end](Self::dead_end), or none.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Where the steps end, if they show that there is no solution.
    pub fn dead_end(&self) -> Option<DeadEnd> {
        self.dead_end
    }

    /// The level that the steps need, or `None` if no level's rules lead to a solution.
    pub fn difficulty(&self) -> Option<Difficulty> {
        let mut levels = self.steps.iter().map(|step| step.rule.difficulty());
        let most = levels.try_fold(Difficulty::Easy, |most, level| Some(most.max(level?)));
        most.filter(|_| self.is_solved)
    }
}

/// Finds a solution as a [`Solver`] does, and then the [`Working`] that leads to it.
///
/// ```
/// use magicsq::search::{Difficulty, Explainer, Problem};
///
/// let cells = [8, 1, 0, 0, 5, 0, 0, 0, 0].map(|cell| (cell != 0).then_some(cell));
/// let mut explainer = Explainer::new(&Problem::from_cells(3, &cells)?.with_sum(15), 0)?;
/// while !explainer.step()? {}
/// let working = explainer.working().unwrap();
/// assert_eq!((working.steps()[0].cell, working.steps()[0].value), (Some((0, 2)), 6));
/// assert_eq!(working.difficulty(), Some(Difficulty::Easy));
/// # Ok::<(), magicsq::Error>(())
/// ```
pub struct Explainer {
    problem: Problem,
    solver: Solver,
    working: Option<Task<Working>>,
}

impl Explainer {
    /// The most blanks in a puzzle.
    pub const MAX_BLANKS: usize = 1000;

    /// Sets out to explain the solution that a [`Solver`] finds with this `seed`.
    ///
    /// # Errors
    /// [`Error::PuzzleProperty`], and [`Error::WorkingSize`] past [`Self::MAX_BLANKS`].
    pub fn new(problem: &Problem, seed: u64) -> Result<Self> {
        problem.require_pupils_rules()?;
        if problem.blanks() > Self::MAX_BLANKS {
            return Err(Error::WorkingSize);
        }
        Ok(Self { problem: problem.clone(), solver: Solver::new(problem, seed)?, working: None })
    }

    /// Does a slice of work, and tells whether the working is ready.
    ///
    /// # Errors
    /// As for [`Solver::step`].
    pub fn step(&mut self) -> Result<bool> {
        if let Some(working) = &mut self.working {
            return Ok(working.advance(TURNS_PER_CALL)?.is_some());
        }
        if self.solver.step()? {
            let problem = self.problem.clone();
            self.working = Some(match (self.solver.solution(), self.solver.reason()) {
                (Some(solution), _) => {
                    let solution = try_collect(solution.iter().copied())?;
                    Task::new(retrace(problem, solution, self.solver.denominator()))
                }
                (_, Some(Reason::Exhausted))
                    if problem.unlisted.is_none() && !problem.settled().has_open_sum() =>
                {
                    Task::new(refute(problem))
                }
                // The other reasons are plain without any working.
                _ => Task::Ended(Ok(Working::default())),
            });
        }
        Ok(false)
    }

    /// The solver, which has the solution or the reason why there is none.
    pub fn solver(&self) -> &Solver {
        &self.solver
    }

    /// The working, once it is ready.
    pub fn working(&self) -> Option<&Working> {
        self.working.as_ref()?.result()
    }
}

/// `solution` holds numerators over `denominator`.
async fn retrace(problem: Problem, solution: Vec<i64>, denominator: i64) -> Result<Working> {
    let meter = &mut Meter::new();
    let sum = solution[..problem.order].iter().sum();
    let mut board = Board::new(&problem, denominator, sum, meter).await?;
    let (mut steps, mut knows_sum) = (Vec::new(), problem.sum.is_some());
    while board.blanks().next().is_some() {
        let by_rule = if knows_sum {
            board.fill_by_rule(&solution, meter).await?
        } else {
            board.find_sum(&problem)?.map_or_else(|| board.compare(), |step| Ok(Some(step)))?
        };
        let (cell, rule) = match by_rule {
            Some(found) => found,
            None => match board.combine(knows_sum, meter).await? {
                Combined::Fixed(cell, rule) => (cell, rule),
                combined => {
                    let is_free = matches!(combined, Combined::Free)
                        && problem.unlisted == Some(Unlisted::Any);
                    let rule = if is_free { Rule::Choice } else { Rule::Search };
                    (board.ledger.most_pressing_blank(&board.grid).filter(|_| knows_sum), rule)
                }
            },
        };
        match cell {
            Some(cell) => board.fill(cell, solution[cell]),
            None => knows_sum = true,
        }
        let value = cell.map_or(sum, |cell| solution[cell]);
        try_push(&mut steps, Step { cell: cell.map(|cell| board.position(cell)), value, rule })?;
    }
    Ok(Working { steps, dead_end: None, is_solved: true })
}

/// Follows the rules on a puzzle that has no solution.
async fn refute(problem: Problem) -> Result<Working> {
    let (meter, mut working) = (&mut Meter::new(), Working::default());
    let Ok(model) = Stop::sort(Model::new(&problem.settled(), meter).await)? else {
        return Ok(working);
    };
    let mut board = Board::new(&problem, 1, model.sum, meter).await?;
    if problem.sum.is_none()
        && let Some((_, rule)) = board.find_sum(&problem)?
    {
        working.steps.push(Step { cell: None, value: model.sum, rule });
    }
    working.dead_end = board.follow(Some(&mut working.steps), meter).await?;
    Ok(if working.dead_end.is_some() { working } else { Working::default() })
}

/// A cell, or `None` for the sum, and the rule that gives it.
type Found = Option<(Option<usize>, Rule)>;

impl Board {
    async fn fill_by_rule(&mut self, solution: &[i64], meter: &mut Meter) -> Result<Found> {
        if let Next::Move(found) = self.deduce(meter).await {
            return Ok(Some((Some(found.cell), self.describe(found)?.rule)));
        }
        let centre = self.rules.centre().filter(|&centre| self.grid[centre] == BLANK);
        // Order 3 has no level with trials, and its centre is far simpler to find than by one.
        if (centre.is_none() || self.rules.order > 3)
            && let Some(cell) = self.find_trial(solution, MAX_TRIES, meter).await?
        {
            return Ok(Some((Some(cell), self.describe_trial(cell, solution[cell], meter).await?)));
        }
        Ok(centre.map(|centre| (Some(centre), Rule::Centre)))
    }

    fn find_sum(&self, problem: &Problem) -> Result<Found> {
        let rule =
            if let Some(line) = (0..self.rules.lines).find(|&line| self.ledger.gaps[line] == 0) {
                Rule::FullLine { line: self.rules.line_name(line), known: self.known(line)? }
            } else if problem.unlisted.is_none() && !problem.has_pool() {
                Rule::Total { total: i128::from(self.sum) * problem.order as i128 }
            } else if self.rules.centre().is_some_and(|centre| self.grid[centre] != BLANK) {
                Rule::Centre
            } else {
                return Ok(None);
            };
        Ok(Some((None, rule)))
    }

    /// Finds a line with two blanks, one of which is the only blank of another line.
    fn compare(&self) -> Result<Found> {
        let crossing = self.blanks().find_map(|shared| {
            let with = |gaps| {
                self.rules.lines_through(shared).find(|&line| self.ledger.gaps[line] == gaps)
            };
            let (line, other) = (with(2)?, with(1)?);
            let cell =
                self.rules.cells(line).find(|&cell| cell != shared && self.grid[cell] == BLANK)?;
            Some((cell, line, other))
        });
        let Some((cell, line, other)) = crossing else { return Ok(None) };
        let (known, others) = (self.known(line)?, self.known(other)?);
        let [line, other] = [line, other].map(|line| self.rules.line_name(line));
        Ok(Some((Some(cell), Rule::Comparison { line, known, other, others })))
    }
}
