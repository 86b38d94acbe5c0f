//! `magicsq estimate`.

use magicsq::search::{Estimate, Estimator, Scope};
use magicsq_text::print::Format;
use serde_json::json;

use super::Answer;
use super::problem::{ProblemArgs, ThreadArgs};
use crate::args::fresh_seed;
use crate::failure::{Failure, Result, note};
use crate::interrupt;
use crate::output::Output;
use crate::progress::Progress;

/// An error above this rests on so few solutions that it may be far off itself.
const ROUGH: f64 = 0.2;

/// Estimate the number of magic squares, or of ways to complete a puzzle, with its standard error
///
/// It serves magic, semimagic and associative squares up to order 64, with any givens and one
/// number for each cell. After --timeout or Ctrl-C it prints what it has. The truth lies within two
/// standard errors about 19 times in 20.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  magicsq estimate 6 --up-to-symmetry --error 5
  magicsq estimate puzzle.txt --timeout 60
  magicsq estimate 7 --property associative --error 2 --format json")]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArgs,
    /// Go on until the standard error is at most this part of the number
    #[arg(long, short, value_name = "PERCENT", default_value = "1", value_parser = percent)]
    #[arg(allow_hyphen_values = true)]
    error: f64,
    /// Take one square for all its rotations and reflections that fit the givens
    #[arg(long, short)]
    up_to_symmetry: bool,
    /// One seed always gives the same estimate [default: a new one each time]
    #[arg(long, short, value_name = "S")]
    seed: Option<u64>,
    #[command(flatten)]
    threads: ThreadArgs,
}

fn percent(text: &str) -> std::result::Result<f64, &'static str> {
    let percent = text.strip_suffix('%').unwrap_or(text).trim().parse::<f64>().ok();
    let fraction = percent.map(|percent| percent / 100.0).filter(|it| *it > 0.0 && *it <= 1.0);
    fraction.ok_or("expected a percentage above 0 and up to 100, such as 0.5")
}

pub fn run(args: &Args, out: &mut Output) -> Result<Answer> {
    if !matches!(out.format, Format::Table | Format::Plain | Format::Csv | Format::Json) {
        return Err(out.unsupported());
    }
    let (job, seed) = (args.problem.job()?, args.seed.unwrap_or_else(fresh_seed));
    let scope = if args.up_to_symmetry { Scope::UP_TO_SYMMETRY } else { Scope::ALL };
    let mut estimator = Estimator::new(&job.question.problem, scope, seed, args.threads.threads)?;

    interrupt::postpone();
    let mut progress = Progress::new("estimating");
    let early_end = loop {
        if estimator.step(args.error)? {
            break None;
        }
        if interrupt::is_pending() {
            break Some("interrupted, with".into());
        }
        if let Err(Failure::TimedOut(words)) = job.require_time(|| "with".into()) {
            break Some(words);
        }
        let fraction = estimator.progress().max(job.share_of_time_used().unwrap_or(0.0));
        progress.show(Some(fraction), || estimator.estimate().map(in_words).unwrap_or_default());
    };
    drop(progress);

    let Some(estimate) = estimator.estimate() else {
        let words = early_end.unwrap_or_default();
        return Err(Failure::TimedOut(format!(
            "{words} too few solutions met: their number is not known"
        )));
    };
    if let Some(words) = &early_end {
        let rough = estimate.relative_error > ROUGH;
        let result =
            if rough { "only a rough idea, even of the error" } else { "the estimate so far" };
        note(format!("{words} {result}"));
    }
    if let Some(reason) = estimator.reason() {
        job.no_solution(reason).report();
    }
    let answer = if early_end.is_some() { Answer::Unfinished } else { Answer::Yes };
    answer.after(print(estimate, seed, out))
}

fn print(estimate: Estimate, seed: u64, out: &mut Output) -> Result<()> {
    let Estimate { log10_count, relative_error, .. } = estimate;
    let count = count(estimate);
    out.text(&match out.format {
        Format::Plain => format!("{count} {relative_error}\n"),
        Format::Csv => {
            format!("count,log10_count,relative_error\n{count},{log10_count},{relative_error}\n")
        }
        // The count is a string, because most readers would make 6.5e2056 infinite.
        Format::Json => format!(
            "{:#}\n",
            json!({
                "count": count,
                "log10_count": log10_count,
                "relative_error": relative_error,
                "seed": seed,
            })
        ),
        _ => in_words(estimate) + "\n",
    })
}

fn in_words(estimate: Estimate) -> String {
    if estimate.exact.is_some() {
        return format!("{} exactly", count(estimate));
    }
    let percent = 100.0 * estimate.relative_error;
    format!("{} ± {percent:.*}%", count(estimate), places(percent))
}

/// With as many digits as reach the error's second.
fn count(estimate: Estimate) -> String {
    if let Some(count) = estimate.exact {
        return count.to_string();
    }
    let exponent = estimate.log10_count.floor();
    let mantissa = 10f64.powf(estimate.log10_count - exponent);
    let places = places(mantissa * estimate.relative_error);
    // Rounding may carry 9.99 to 10.0.
    let rounded = format!("{mantissa:.places$e}");
    let (digits, carry) = rounded.split_once('e').unwrap_or((&rounded, "0"));
    format!("{digits}e{}", exponent as i64 + i64::from(carry == "1"))
}

/// The decimal places that show two digits of `number`.
fn places(number: f64) -> usize {
    (1.0 - (number * 1.005).log10().floor()).max(0.0) as usize
}
