//! The subcommands, one to a file, each with its own arguments.

mod check;
mod count;
mod estimate;
mod list;
mod manual;
mod permute;
mod problem;
mod puzzle;
mod sample;
mod scan;
mod scan_extent;
mod scan_order;
mod scan_wiring;
mod solve;
mod spiral;
mod square;

use clap::{Parser, Subcommand};

use crate::failure::{Failure, Result};
use crate::output::{Output, OutputArgs};

/// Make, check, solve and draw magic squares and matrix scans
#[derive(Parser)]
#[command(
    name = "magicsq",
    version,
    after_help = "\
Exit status:
  0  yes, or done
  1  no: not magic, or no solution
  2  bad input, or a file that cannot be read or written
  3  the search ran out of time

Licence:
  MIT or Apache-2.0. `magicsq licenses` prints both, and the notices of other code.

Examples:
  magicsq square 5
  magicsq square 5 | magicsq check -"
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub output: OutputArgs,
}

#[derive(Subcommand)]
pub enum Command {
    Square(square::Args),
    Scan(scan::Args),
    Spiral(spiral::Args),
    Permute(permute::Args),
    Check(check::Args),
    Solve(solve::Args),
    List(list::Args),
    Count(count::Args),
    Sample(sample::Args),
    Estimate(estimate::Args),
    Puzzle(puzzle::Args),
    Completions(manual::CompletionsArgs),
    /// Print the manual page, in roff
    #[command(after_help = "Example:\n  magicsq man | man -l -")]
    Man,
    /// Print the licence, and the notices of the other code in this program
    #[command(hide = true)]
    Licenses,
}

/// What the exit status says when a result has been printed.
#[derive(Clone, Copy)]
pub enum Answer {
    Yes,
    No,
    /// It is the best that was known when time ran out.
    Unfinished,
}

impl From<bool> for Answer {
    fn from(is_yes: bool) -> Self {
        if is_yes { Self::Yes } else { Self::No }
    }
}

impl Answer {
    /// The status still carries the answer when nobody reads the text.
    pub fn after(self, printing: Result<()>) -> Result<Self> {
        match printing {
            Ok(()) | Err(Failure::ClosedPipe) => Ok(self),
            Err(failure) => Err(failure),
        }
    }
}

impl Command {
    pub fn run(&self, out: &mut Output) -> Result<Answer> {
        if out.export.is_some()
            && !matches!(self, Self::Square(_) | Self::Scan(_) | Self::Spiral(_))
        {
            return Err(out.unsupported());
        }
        match self {
            Self::Permute(args) => return permute::run(args, out),
            Self::Check(args) => return check::run(args, out),
            Self::Estimate(args) => return estimate::run(args, out),
            Self::Square(args) => square::run(args, out),
            Self::Scan(args) => scan::run(args, out),
            Self::Spiral(args) => spiral::run(args, out),
            Self::Solve(args) => solve::run(args, out),
            Self::List(args) => list::run(args, out),
            Self::Count(args) => count::run(args, out),
            Self::Sample(args) => sample::run(args, out),
            Self::Puzzle(args) => puzzle::run(args, out),
            Self::Completions(args) => manual::completions(args, out),
            Self::Man => manual::man(out),
            Self::Licenses => out.text(include_str!("../../NOTICES")),
        }?;
        Ok(Answer::Yes)
    }
}
