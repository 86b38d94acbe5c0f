//! `magicsq puzzle`.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use magicsq::Properties;
use magicsq::search::{Problem, Puzzle, PuzzleMaker, Reason};
use magicsq_text::Shape;
use magicsq_text::picture::{self, Sheet};
use magicsq_text::print::{Cell, Form, Format, Printer};
use magicsq_text::question::marked;

use super::problem::{Job, ProblemArgs, ThreadArgs};
use crate::failure::{Result, refused};
use crate::output::Output;
use crate::progress::Progress;
use crate::workers::{self, Workers};

/// After so many repeats in a row, there are taken to be no more puzzles.
const MAX_REPEATS: usize = 5000;
const TICKS_PER_PUZZLE: f64 = 1000.0;

/// Make different puzzles of order 3 to 6, each with exactly one solution
///
/// As SVG they are A4 pages, each with its answer key. The givens of a FILE are in every puzzle.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  magicsq puzzle 4
  magicsq puzzle 4 --count 6 --givens 8 --seed 1 -o sheet.svg")]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArgs,
    /// How many puzzles to make [default: 1]
    #[arg(long, short, value_name = "K", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    count: Option<u32>,
    /// How many cells are filled in. More are easier [default: none that could be spared]
    #[arg(long, short, value_name = "G")]
    givens: Option<usize>,
    /// One seed always gives the same puzzles [default: a new one each time]
    #[arg(long, short, value_name = "S")]
    seed: Option<u64>,
    /// Print each puzzle's solution after it
    #[arg(long, short)]
    answers: bool,
    #[command(flatten)]
    threads: ThreadArgs,
}

pub fn run(args: &Args, out: &mut Output) -> Result<()> {
    let job = args.problem.job()?;
    if let Some(givens) = args.givens.filter(|&givens| givens > job.question.givens.len()) {
        return Err(refused!("{givens} givens do not fit in {} cells", job.question.givens.len()));
    }
    let count = args.count.unwrap_or(1) as usize;
    // Short enough to copy from the foot of a sheet.
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(0) % 1_000_000_000);
    if out.format == Format::Svg {
        picture::require_room(2 * count as u64 * job.question.givens.len() as u64)?;
        return out.text(&picture::sheet(&sheet(&job, seed, &make(args, &job, seed, count)?)));
    }
    let form = if args.count.is_some() || args.answers { Form::Grids } else { Form::Grid };
    let layout = out.layout(form, job.question.width())?;
    let puzzles = make(args, &job, seed, count)?;
    let mut printer = Printer::new(out, layout, Shape::square(job.question.problem.order() as u64));
    for puzzle in &puzzles {
        printer.cells(question(puzzle))?;
        if args.answers {
            printer.cells(marked(puzzle.solution(), puzzle.cells(), job.question.scale))?;
        }
    }
    Ok(printer.finish()?)
}

fn question(puzzle: &Puzzle) -> impl Iterator<Item = Cell<'static>> {
    puzzle.cells().iter().map(|cell| cell.map_or(Cell::Blank, |number| Cell::Given(number.into())))
}

fn make(args: &Args, job: &Job, seed: u64, count: usize) -> Result<Vec<Puzzle>> {
    let threads = workers::threads(args.threads.threads).min(count);
    let ticks = Arc::new(AtomicU64::new(0));
    let (problem, givens, shared) = (job.question.problem.clone(), args.givens, Arc::clone(&ticks));
    // Far apart for neighbouring seeds, so that their sheets share no puzzle.
    let first_seed = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mut workers = Workers::start(threads, threads, move |worker| {
        let (problem, ticks) = (problem.clone(), Arc::clone(&shared));
        let seeds =
            (worker as u64..).step_by(threads).map(move |index| first_seed.wrapping_add(index));
        seeds.map(move |seed| make_one(&problem, seed, givens, &ticks))
    })?;

    let mut progress = Progress::new("making puzzles");
    let (mut puzzles, mut seen, mut repeats) = (Vec::new(), HashSet::new(), 0);
    while puzzles.len() < count {
        let made = puzzles.len();
        let mut meanwhile = || {
            let begun = (ticks.load(Relaxed) as f64 / TICKS_PER_PUZZLE)
                .clamp(made as f64, (made + threads) as f64);
            progress.show(Some((begun / count as f64).min(0.99)), || format!("{made} of {count}"));
            job.require_time(|| format!("with {made} of {count} made"))
        };
        meanwhile()?;
        let puzzle = workers.next(meanwhile)?.ok_or(magicsq::Error::Internal)??;
        let puzzle = puzzle.map_err(|reason| job.no_solution(reason))?;
        if seen.insert(puzzle.clone()) {
            puzzles.push(puzzle);
            repeats = 0;
        } else if repeats == MAX_REPEATS {
            return Err(refused!("found only {made} different puzzles of this kind, not {count}"));
        } else {
            repeats += 1;
        }
    }
    Ok(puzzles)
}

fn make_one(
    problem: &Problem,
    seed: u64,
    givens: Option<usize>,
    ticks: &AtomicU64,
) -> magicsq::Result<std::result::Result<Puzzle, Reason>> {
    let mut maker = PuzzleMaker::new(problem, seed, givens)?;
    let (mut reported, mut is_done) = (0, false);
    while !is_done {
        is_done = maker.step()?;
        let reached = ((maker.progress() * TICKS_PER_PUZZLE) as u64).max(reported);
        ticks.fetch_add(reached - reported, Relaxed);
        reported = reached;
    }
    Ok(maker.puzzle().cloned().ok_or(maker.reason().unwrap_or(Reason::Exhausted)))
}

fn sheet(job: &Job, seed: u64, puzzles: &[Puzzle]) -> Sheet {
    let sum: i64 = puzzles[0].solution()[..job.question.problem.order()].iter().sum();
    let lines = match job.question.rules.properties {
        Properties::SEMIMAGIC => "Every row and column",
        it if it.contains(Properties::PANDIAGONAL) => {
            "Every row, column and diagonal, also those that wrap round the edges,"
        }
        _ => "Every row, every column and both diagonals",
    };
    let mut rules = vec![numbers_rule(job), format!("{lines} must add up to {sum}.")];
    if job.question.rules.properties.contains(Properties::ASSOCIATIVE) {
        let pair_sum = 2 * sum / job.question.problem.order() as i64;
        rules.push(format!(
            "Cells opposite each other through the centre must add up to {pair_sum}."
        ));
    }
    Sheet {
        rules,
        puzzles: puzzles.iter().map(|puzzle| question(puzzle).collect()).collect(),
        answers: puzzles
            .iter()
            .map(|it| marked(it.solution(), it.cells(), job.question.scale).collect())
            .collect(),
        footnote: format!("magicsq {}, seed {seed}", env!("CARGO_PKG_VERSION")),
    }
}

fn numbers_rule(job: &Job) -> String {
    let mut numbers = job
        .question
        .numbers
        .clone()
        .unwrap_or_else(|| (1..=job.question.givens.len() as i64).collect());
    numbers.sort_unstable();
    let runs = numbers.chunk_by(|this, next| this + 1 == *next).map(|run| match run {
        [first, _, .., last] => format!("{first} to {last}"),
        _ => run.iter().map(i64::to_string).collect::<Vec<_>>().join(", "),
    });
    let list = runs.collect::<Vec<_>>().join(", ");
    if numbers.len() == job.question.givens.len() {
        format!("Fill each grid so that it holds the numbers {list}.")
    } else {
        format!("Fill each grid from the numbers {list}. Cross each off as it is used.")
    }
}
