//! `magicsq count`.

use magicsq::search::{Counter, Estimator, Scope};
use magicsq_text::print::Form;

use super::problem::{Job, ProblemArgs, ScopeArgs, ThreadArgs};
use crate::failure::{Result, note};
use crate::output::Output;
use crate::progress::Progress;

/// Count the magic squares of an order, or the ways to complete a puzzle
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  magicsq count 4 --up-to-symmetry
  magicsq count 5 --property pandiagonal
  magicsq count 8 --property franklin --up-to-symmetry
  magicsq count 3 --numbers 1..12
  magicsq count 5 --shard 0/100")]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArgs,
    #[command(flatten)]
    scope: ScopeArgs,
    #[command(flatten)]
    threads: ThreadArgs,
}

pub fn run(args: &Args, out: &mut Output) -> Result<()> {
    // A wrong format is refused before the work, not after it.
    out.layout(Form::Number, 0)?;
    let job = args.problem.job()?;
    let mut counter =
        Counter::new(&job.question.problem, args.scope.scope(0, 1)?, args.threads.threads)?;
    let mut progress = Progress::new("counting");
    // The first step settles what is plainly impossible.
    if !counter.step()? && is_better_estimated(&job) {
        note(
            "past order 5 there are too many squares to count: `magicsq estimate` gives their number to 1%",
        );
    }
    while !counter.step()? {
        job.require_time(|| format!("with {} counted so far", counter.count()))?;
        progress.show(Some(counter.progress()), || format!("{} so far", counter.count()));
    }
    drop(progress);
    if let Some(hint) = job.hint().filter(|_| counter.count() == 0 && args.scope.shard.1 == 1) {
        note(hint);
    }
    out.numbers(&[counter.count().into()])
}

fn is_better_estimated(job: &Job) -> bool {
    let problem = &job.question.problem;
    problem.order() > 5
        && job.question.givens.iter().all(Option::is_none)
        && Estimator::new(problem, Scope::ALL, 0, 1).is_ok()
}
