//! The `magicsq` command. It parses, calls the library and shows the result.

mod args;
mod commands;
mod failure;
mod input;
mod interrupt;
mod memory;
mod output;
mod progress;
mod tally;
mod workers;

use std::process::ExitCode;

use clap::Parser;

use commands::{Answer, Cli};
use failure::Result;
use output::Output;

fn main() -> ExitCode {
    memory::catch_failure();
    let status = match run(&Cli::parse()) {
        Ok(Answer::Yes) => ExitCode::SUCCESS,
        Ok(Answer::No) => ExitCode::from(1),
        Ok(Answer::Unfinished) => ExitCode::from(3),
        Err(failure) => failure.report(),
    };
    interrupt::resume();
    status
}

fn run(cli: &Cli) -> Result<Answer> {
    let mut out = Output::open(&cli.output)?;
    cli.command.run(&mut out)?.after(out.finish())
}
