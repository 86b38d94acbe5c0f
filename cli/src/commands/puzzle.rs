//! `magicsq puzzle`.

use std::io::Write;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use magicsq::search::{Difficulty, Puzzle, PuzzleMaker, Reason};
use magicsq_text::Shape;
use magicsq_text::print::{Form, Format, Layout, Printer, widest};
use magicsq_text::sheet::{self, Design, Exercise, NumberKind, Paper, Request, Sheet, SheetMaker};

use super::problem::{Job, ProblemArgs, ThreadArgs};
use crate::args::{fresh_seed, one_of};
use crate::failure::{Result, refused};
use crate::output::Output;
use crate::progress::Progress;
use crate::workers::{self, Workers};

const TICKS_PER_PUZZLE: f64 = 1000.0;

/// Make different puzzles, each with exactly one solution, as text or as worksheets
///
/// Their order is 3 to 6, or up to 8 at the levels easy and medium. A PDF has the answers on pages
/// of their own, and an SVG has them at the foot of each page. The givens of a FILE are in every
/// puzzle.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  magicsq puzzle 4 --difficulty easy
  magicsq puzzle 4 --difficulty medium --count 6 -o sheet.pdf    # or sheet.svg
  magicsq puzzle 3 --difficulty easy --own-numbers decimal --hide-sum --count 2")]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArgs,
    /// How many puzzles to make [default: 1]
    #[arg(long, short, value_name = "K", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    count: Option<u32>,
    /// What solves them: subtraction (easy), striking out (medium), or trying one number at a time
    /// (hard) [default: any amount of search]
    #[arg(long, value_name = "LEVEL", ignore_case = true)]
    #[arg(value_parser = one_of(Difficulty::ALL, Difficulty::name))]
    difficulty: Option<Difficulty>,
    /// How many cells are filled in. More are easier [default: none that could be spared]
    #[arg(long, short, value_name = "G")]
    givens: Option<usize>,
    /// Give each puzzle numbers and a sum of its own
    #[arg(long, value_name = "KIND", ignore_case = true)]
    #[arg(value_parser = one_of(NumberKind::ALL, NumberKind::name))]
    own_numbers: Option<NumberKind>,
    /// Leave the sum for the pupil to find. One line of each puzzle is full
    #[arg(long)]
    hide_sum: bool,
    /// One seed always gives the same puzzles [default: a new one each time]
    #[arg(long, short, value_name = "S")]
    seed: Option<u64>,
    /// Print each puzzle's solution after it. A PDF or SVG always has them
    #[arg(long, short)]
    answers: bool,
    /// The heading of a PDF or SVG, or '' for none [default: Magic squares]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// The size of its pages [default: a4]
    #[arg(long, value_name = "SIZE", ignore_case = true)]
    #[arg(value_parser = one_of(Paper::ALL, Paper::name))]
    paper: Option<Paper>,
    #[command(flatten)]
    threads: ThreadArgs,
}

pub fn run(args: &Args, out: &mut Output) -> Result<()> {
    let job = args.problem.job()?;
    let question = &job.question;
    let (cells, numbers) = (question.givens.len(), question.numbers.as_ref().map_or(0, Vec::len));
    if numbers > cells && question.problem.sum().is_none() {
        return Err(refused!(
            "there are {numbers} numbers for {cells} cells, so --sum must say what each line adds up to"
        ));
    }
    let request = Request {
        count: args.count.unwrap_or(1) as usize,
        // Short enough to copy from the foot of a sheet.
        seed: args.seed.unwrap_or_else(fresh_seed),
        givens: args.givens,
        difficulty: args.difficulty,
        own_numbers: args.own_numbers,
        hides_sum: args.hide_sum,
    };
    let maker = SheetMaker::new(&job.question, request)?;
    let make = || make(maker, request.count, &job, args.threads.threads);
    if matches!(out.format, Format::Svg | Format::Pdf) {
        let design = design(args, out)?;
        design.check(job.question.problem.order(), request.count)?;
        let pages = make()?.pages(&design)?;
        return match out.format {
            Format::Pdf => Ok(out.write_all(&sheet::pdf(&pages)?)?),
            _ => out.text(&sheet::svg(&pages)),
        };
    }
    if args.title.is_some() || args.paper.is_some() {
        return Err(refused!("--title and --paper are for worksheets: add -o sheet.pdf"));
    }
    let form = if args.count.is_some() || args.answers { Form::Grids } else { Form::Grid };
    let layout = out.layout(form, job.question.width())?;
    let exercises = make()?.exercises;
    match args.own_numbers {
        None => print(&exercises, args.answers, layout, out),
        Some(_) if out.format == Format::Json => {
            let objects = exercises.iter().map(|it| it.to_json(args.answers).to_string());
            Ok(writeln!(out, "[\n  {}\n]", objects.collect::<Vec<_>>().join(",\n  "))?)
        }
        Some(_) => print_with_numbers(&exercises, args, out),
    }
}

fn design(args: &Args, out: &Output) -> Result<Design> {
    let design = Design {
        title: args.title.clone().unwrap_or(Design::default().title),
        paper: args.paper.unwrap_or_default(),
        has_key_at_foot: out.format == Format::Svg,
    };
    if out.format == Format::Pdf {
        if out.is_terminal() {
            return Err(refused!("a terminal cannot show a PDF: add -o sheet.pdf"));
        }
        sheet::require_pdf_text(&design.title)?;
    }
    Ok(design)
}

fn print(exercises: &[Exercise], answers: bool, layout: Layout, out: &mut Output) -> Result<()> {
    let mut printer = Printer::new(out, layout, Shape::square(exercises[0].order() as u64));
    for exercise in exercises {
        printer.cells(exercise.puzzle())?;
        if answers {
            printer.cells(exercise.answer())?;
        }
    }
    Ok(printer.finish()?)
}

/// Each puzzle comes after a comment with the options that `solve` needs for it.
fn print_with_numbers(exercises: &[Exercise], args: &Args, out: &mut Output) -> Result<()> {
    for (index, exercise) in exercises.iter().enumerate() {
        let (numbers, scale) = (&exercise.numbers, exercise.scale);
        let ends = [numbers[0], numbers[numbers.len() - 1], numbers[1] - numbers[0]];
        let [first, last, step] = ends.map(|number| scale.down(number));
        let sum = if args.hide_sum { String::new() } else { format!(" --sum {}", exercise.sum()) };
        let gap = if index > 0 { "\n" } else { "" };
        writeln!(out, "{gap}# --numbers {first}..{last}:{step}{sum}")?;
        let layout = out.layout(Form::Grids, widest(exercise.answer()))?;
        print(std::slice::from_ref(exercise), args.answers, layout, out)?;
    }
    Ok(())
}

fn make(mut maker: SheetMaker, count: usize, job: &Job, threads: usize) -> Result<Sheet> {
    let threads = workers::threads(threads).min(count);
    let ticks = Arc::new(AtomicU64::new(0));
    let (draws, shared) = (maker.draws(), Arc::clone(&ticks));
    let mut workers = Workers::start(threads, threads, move |worker| {
        let (draws, ticks) = (draws.clone(), Arc::clone(&shared));
        (worker as u64..).step_by(threads).map(move |index| make_one(draws.maker(index)?, &ticks))
    })?;

    let mut progress = Progress::new("making puzzles");
    let mut report = |made: usize| {
        let begun = (ticks.load(Relaxed) as f64 / TICKS_PER_PUZZLE)
            .clamp(made as f64, (made + threads) as f64);
        progress.show(Some((begun / count as f64).min(0.99)), || format!("{made} of {count}"));
        job.require_time(|| format!("with {made} of {count} made"))
    };
    while maker.is_drawing() {
        report(maker.made())?;
        let drawn = workers.next(|| report(maker.made()))?.ok_or(magicsq::Error::Internal)??;
        maker.take_draw(drawn.map_err(|reason| job.no_solution(reason))?)?;
    }
    while !maker.step()? {
        report(maker.made())?;
    }
    Ok(maker.finish())
}

fn make_one(
    mut maker: PuzzleMaker,
    ticks: &AtomicU64,
) -> magicsq::Result<std::result::Result<Puzzle, Reason>> {
    let (mut reported, mut is_done) = (0, false);
    while !is_done {
        is_done = maker.step()?;
        let reached = ((maker.progress() * TICKS_PER_PUZZLE) as u64).max(reported);
        ticks.fetch_add(reached - reported, Relaxed);
        reported = reached;
    }
    Ok(maker.puzzle().cloned().ok_or(maker.reason().unwrap_or(Reason::Exhausted)))
}
