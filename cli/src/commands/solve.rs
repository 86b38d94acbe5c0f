//! `magicsq solve`.

use std::io::Write;

use magicsq::Error;
use magicsq::search::{Explainer, Reason, Solver};
use magicsq_text::picture;
use magicsq_text::print::{Cell, Format};
use magicsq_text::working::Narrator;

use super::problem::{Job, ProblemArgs, only};
use crate::failure::{Failure, Result, note, refused};
use crate::output::Output;
use crate::progress::Progress;

/// Complete a partly filled square, or prove that it cannot be done
///
/// A blank is written . _ ? or x, or as an empty CSV cell, or as 0 where 0 is not one of the
/// numbers. With --numbers any or positive, different letters may mark blanks too. An empty grid
/// gives a random square for each seed. A file may hold several puzzles.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  echo '[8 . .; . . 7; . . .]' | magicsq solve -
  echo '[8 . .; . . 7; . . .]' | magicsq solve - --explain
  echo '[a 29 b; 45 c d; 32 e 37]' | magicsq solve - --numbers any
  magicsq solve birthday.csv --numbers positive
  magicsq solve 12 --seed 7")]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArgs,
    /// One seed always gives the same square, and others usually give other squares
    #[arg(long, short, value_name = "S", default_value = "0")]
    seed: u64,
    /// Print the working first: one step a line, each by the simplest rule that gets further
    #[arg(long)]
    explain: bool,
}

pub fn run(args: &Args, out: &mut Output) -> Result<()> {
    let jobs = args.problem.jobs()?;
    if args.explain {
        return explain(&only(jobs)?, args.seed, out);
    }
    if out.format == Format::Svg {
        picture::require_room(jobs.iter().map(|job| job.question.givens.len() as u64).sum())?;
    }
    let solve = |job: &Job| {
        let mut solver = Solver::new(&job.question.problem, args.seed)?;
        work(job, || solver.step()).map(|()| solver)
    };
    if let [job] = &jobs[..] {
        return out.square(answer(job, &solve(job)?)?);
    }
    let mut squares = Vec::new();
    for (index, job) in jobs.iter().enumerate() {
        let in_puzzle = |failure| match failure {
            Failure::NoSolution(why) => {
                Failure::NoSolution(format!("in puzzle {}, {why}", index + 1))
            }
            other => other,
        };
        squares.push(answer(job, &solve(job)?).map_err(in_puzzle)?.collect::<Vec<_>>());
    }
    out.squares(&squares.iter().map(|cells| cells.iter().cloned()).collect::<Vec<_>>())
}

/// Where there is no solution, the working may show why, so it is printed all the same. That
/// verdict outranks a closed pipe.
fn explain(job: &Job, seed: u64, out: &mut Output) -> Result<()> {
    if !matches!(out.format, Format::Table | Format::Plain | Format::Json) {
        let format = out.format.name();
        return Err(refused!("the working has no {format} format: use table, plain or json"));
    }
    let mut explainer = Explainer::new(&job.question.problem, seed)?;
    work(job, || explainer.step())?;
    let (solver, working) = (explainer.solver(), explainer.working().ok_or(Error::Internal)?);
    let order = job.question.problem.order();
    let narrator = Narrator { order, scale: job.question.scale.over(solver.denominator()) };
    if out.format == Format::Json {
        let mut object = narrator.to_json(working);
        object["solution"] = solver.solution().map(|square| narrator.square_json(square)).into();
        let printing = writeln!(out, "{object:#}");
        return answer(job, solver).and_then(|_| Ok(printing?));
    }
    let (lines, square) = (narrator.lines(working), answer(job, solver));
    let printing = lines.iter().try_for_each(|line| writeln!(out, "{line}"));
    let square = square?;
    printing?;
    if !lines.is_empty() {
        writeln!(out)?;
    }
    out.square(square)
}

/// Takes steps until the last one.
fn work(job: &Job, mut step: impl FnMut() -> magicsq::Result<bool>) -> Result<()> {
    let mut progress = Progress::new("solving");
    while !step()? {
        job.require_time(|| "and there may still be a solution".into())?;
        // Nobody knows how long a search will take, so the time left is that until the timeout.
        progress.show(job.share_of_time_used(), String::new);
    }
    Ok(())
}

fn answer<'a>(
    job: &'a Job,
    solver: &'a Solver,
) -> Result<impl ExactSizeIterator<Item = Cell<'static>> + Clone + 'a> {
    if solver.is_one_of_many() {
        note("this is one of many solutions: the givens do not fix every blank");
    }
    match solver.solution() {
        Some(solution) => Ok(job.question.marked(solution, solver.denominator())),
        None => Err(job.no_solution(solver.reason().unwrap_or(Reason::Exhausted))),
    }
}
