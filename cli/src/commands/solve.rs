//! `magicsq solve`.

use magicsq::search::{Reason, Solver};
use magicsq_text::picture;
use magicsq_text::print::Format;

use super::problem::ProblemArgs;
use crate::failure::Result;
use crate::output::Output;
use crate::progress::Progress;

/// Complete a partly filled square, or prove that it cannot be done
///
/// A blank is written . _ ? or x, or as an empty CSV cell, or as 0 where 0 is not one of the
/// numbers. An empty grid gives a random square for each seed.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  echo '[8 . .; . . 7; . . .]' | magicsq solve -
  magicsq solve birthday.csv --numbers 1..60 --sum 60
  magicsq solve 12 --seed 7")]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArgs,
    /// One seed always gives the same square, and others usually give other squares
    #[arg(long, short, value_name = "S", default_value = "0")]
    seed: u64,
}

pub fn run(args: &Args, out: &mut Output) -> Result<()> {
    let job = args.problem.job()?;
    if out.format == Format::Svg {
        picture::require_room(job.question.givens.len() as u64)?;
    }
    let mut solver = Solver::new(&job.question.problem, args.seed)?;
    let mut progress = Progress::new("solving");
    while !solver.step()? {
        job.require_time(|| "and there may still be a solution".into())?;
        // Nobody knows how long a search will take, so the time left is that until the timeout.
        progress.show(job.share_of_time_used(), String::new);
    }
    drop(progress);
    match solver.solution() {
        Some(solution) => out.square(job.question.marked(solution)),
        None => Err(job.no_solution(solver.reason().unwrap_or(Reason::Exhausted))),
    }
}
