//! `magicsq sample`.

use magicsq::search::Sampler;

use super::list::{Show, stream};
use super::problem::{Job, ProblemArgs, ThreadArgs};
use crate::args::fresh_seed;
use crate::failure::Result;
use crate::output::Output;
use crate::progress::Progress;

const CELLS_PER_BATCH: usize = 1 << 14;

/// Draw magic squares at random, each with the same chance
///
/// It serves magic, semimagic and associative squares up to order 64, with any givens and one
/// number for each cell. The draws are independent, so a square may come twice.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  magicsq sample 6
  magicsq sample puzzle.txt --count 1000 -o draws.json
  magicsq sample 7 --property associative --count 3 --seed 1")]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArgs,
    /// How many squares to draw. Each is printed as it comes
    #[arg(long, short, value_name = "K", default_value = "1")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    count: u64,
    /// One seed always gives the same squares [default: a new one each time]
    #[arg(long, short, value_name = "S")]
    seed: Option<u64>,
    #[command(flatten)]
    threads: ThreadArgs,
}

pub fn run(args: &Args, out: &mut Output) -> Result<()> {
    let job = args.problem.job()?;
    stream(&job, "drawing", out, &|progress, show| draw(args, &job, progress, show))
}

fn draw(args: &Args, job: &Job, mut progress: Progress, show: Show) -> Result<()> {
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let mut sampler = Sampler::new(&job.question.problem, seed, args.threads.threads)?;
    let area = job.question.givens.len();
    let (mut batch, mut drawn) = (vec![0; CELLS_PER_BATCH.max(area)], 0);
    while drawn < args.count {
        job.require_time(|| format!("with {drawn} drawn so far"))?;
        let found = (sampler.fill(&mut batch)? as u64).min(args.count - drawn);
        if let Some(reason) = sampler.reason() {
            return Err(job.no_solution(reason));
        }
        if found > 0 {
            progress.aside(|| show(&batch[..found as usize * area], 1))?;
        }
        drawn += found;
        let fraction = (args.count > 1).then(|| drawn as f64 / args.count as f64);
        progress.show(fraction, || format!("{drawn} so far"));
    }
    Ok(())
}
