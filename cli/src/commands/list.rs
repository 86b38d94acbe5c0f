//! `magicsq list`.

use std::time::{Duration, Instant};

use magicsq::search::{Lister, Problem, Reason, Scope};
use magicsq_text::Shape;
use magicsq_text::picture;
use magicsq_text::print::{Form, Format, Printer};

use super::problem::{Job, ProblemArgs, ScopeArgs, ThreadArgs};
use crate::failure::Result;
use crate::output::Output;
use crate::progress::Progress;
use crate::workers::{self, Workers};

/// The listing is cut into a fixed number of parts, so its order is the same on any machine.
const PARTS: usize = 32;
/// Past this order one search's tables are large, and few listings ever end.
const MAX_ORDER_IN_PARTS: usize = 12;
const CELLS_PER_BATCH: usize = 1 << 14;
/// Above this order, `solve` has methods that a listing can't use, because they miss squares.
const MAX_ORDER_OF_QUICK_LISTS: usize = 5;
const PATIENCE: Duration = Duration::from_secs(1);
const TRY_SOLVE: &str = "no square yet, as list must try every way to fill the grid: solve often \
    finds one at once, and others with --seed";

/// List the magic squares of an order, or the ways to complete a puzzle
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  magicsq list 3
  magicsq list 4 --property pandiagonal --up-to-symmetry -o all.svg
  magicsq list puzzle.txt --count 2")]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArgs,
    #[command(flatten)]
    scope: ScopeArgs,
    /// Stop after K squares
    #[arg(long, short, value_name = "K", value_parser = clap::value_parser!(u64).range(1..))]
    count: Option<u64>,
    #[command(flatten)]
    threads: ThreadArgs,
}

/// What one part found in one slice of work.
struct Batch {
    part: usize,
    squares: Vec<i64>,
    denominator: i64,
    progress: f64,
    reason: Option<Reason>,
}

pub fn run(args: &Args, out: &mut Output) -> Result<()> {
    let job = args.problem.job()?;
    stream(&job, "listing", out, &|progress, show| search(args, &job, progress, show))
}

/// Takes some squares, and their denominator.
pub type Show<'a> = &'a mut dyn FnMut(&[i64], i64) -> Result<()>;

/// Prints the squares that `search` finds as they come, or draws them at its end.
pub fn stream(
    job: &Job,
    label: &'static str,
    out: &mut Output,
    search: &dyn Fn(Progress, Show) -> Result<()>,
) -> Result<()> {
    let area = job.question.givens.len();
    if out.format == Format::Svg {
        let mut cells = Vec::new();
        search(Progress::new(label), &mut |squares, denominator| {
            cells.extend(
                squares.chunks(area).flat_map(|square| job.question.marked(square, denominator)),
            );
            Ok(picture::require_room(cells.len() as u64)?)
        })?;
        return out.text(&picture::gallery(&cells, job.question.problem.order()));
    }
    // JSON leaves its last line open, where the bar would overwrite it.
    let progress = Progress::new(label).hidden_if(out.is_terminal() && out.format == Format::Json);
    let layout = out.layout(Form::Grids, job.question.width())?;
    let progress = progress.sharing_screen(out.is_terminal());
    let mut printer = Printer::new(out, layout, Shape::square(job.question.problem.order() as u64));
    search(progress, &mut |squares, denominator| {
        squares
            .chunks(area)
            .try_for_each(|square| printer.cells(job.question.marked(square, denominator)))?;
        Ok(printer.flush()?)
    })?;
    Ok(printer.finish()?)
}

fn search(args: &Args, job: &Job, mut progress: Progress, show: Show) -> Result<()> {
    let parts = if job.question.problem.order() <= MAX_ORDER_IN_PARTS { PARTS } else { 1 };
    let scopes = (0..parts)
        .map(|part| args.scope.scope(part, parts))
        .collect::<magicsq::Result<Vec<_>>>()?;
    let problem = job.question.problem.clone();
    let worker = move |part| batches(&problem, scopes[part], part);
    let mut workers = Workers::start(parts, workers::threads(args.threads.threads), worker)?;

    let (area, limit) = (job.question.givens.len(), args.count.unwrap_or(u64::MAX));
    let (mut listed, mut fractions) = (0, vec![0.0; parts]);
    let mut waiting = (job.question.problem.order() > MAX_ORDER_OF_QUICK_LISTS).then(Instant::now);
    while listed < limit {
        let require_time = || job.require_time(|| format!("with {listed} listed so far"));
        let Some(batch) = workers.next(require_time)?.transpose()? else { break };
        require_time()?;
        if let Some(reason) = batch.reason {
            return Err(job.no_solution(reason));
        }
        let wanted = (limit - listed).min((batch.squares.len() / area) as u64);
        if wanted > 0 {
            progress.aside(|| show(&batch.squares[..wanted as usize * area], batch.denominator))?;
        }
        listed += wanted;
        if waiting.take_if(|since| listed == 0 && since.elapsed() >= PATIENCE).is_some() {
            progress.remark(TRY_SOLVE);
        }
        fractions[batch.part] = batch.progress;
        let fraction =
            (fractions.iter().sum::<f64>() / parts as f64).max(listed as f64 / limit as f64);
        progress.show(Some(fraction), || format!("{listed} so far"));
    }
    // One empty shard proves nothing.
    if listed == 0 && args.scope.shard.1 == 1 {
        Err(job.no_solution(Reason::Exhausted))
    } else {
        Ok(())
    }
}

fn batches(
    problem: &Problem,
    scope: Scope,
    part: usize,
) -> impl Iterator<Item = magicsq::Result<Batch>> + use<> {
    let (mut lister, area) = (Lister::new(problem, scope), problem.order().pow(2));
    let mut buffer = vec![0; CELLS_PER_BATCH.max(area)];
    let mut is_done = false;
    std::iter::from_fn(move || {
        let slice = |lister: &mut Lister| {
            let found = lister.fill(&mut buffer)?;
            let squares = buffer[..found * area].to_vec();
            Ok(Batch {
                part,
                squares,
                denominator: lister.denominator(),
                progress: lister.progress(),
                reason: lister.reason(),
            })
        };
        let batch = (!is_done).then(|| lister.as_mut().map_err(|error| *error).and_then(slice))?;
        is_done = batch.is_err() || lister.as_ref().is_ok_and(Lister::is_done);
        Some(batch)
    })
}
