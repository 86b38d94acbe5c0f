//! `magicsq completions` and `magicsq man`, both made from the argument definitions.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use super::Cli;
use crate::failure::Result;
use crate::output::Output;

/// Print a shell's completion script
#[derive(clap::Args)]
#[command(after_help = "Example:\n  source <(magicsq completions bash)")]
pub struct CompletionsArgs {
    /// The shell that will run it
    shell: Shell,
}

pub fn completions(args: &CompletionsArgs, out: &mut Output) -> Result<()> {
    // The generator panics on a closed pipe, so it gets a buffer.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "magicsq", &mut script);
    Ok(out.write_all(&script)?)
}

pub fn man(out: &mut Output) -> Result<()> {
    let mut page = Vec::new();
    write_page(&mut page)?;
    // Plain groff reads only ASCII.
    let escape =
        |it: char| if it.is_ascii() { it.to_string() } else { format!("\\[u{:04X}]", it as u32) };
    out.text(&String::from_utf8_lossy(&page).chars().map(escape).collect::<String>())
}

/// One page, with a section for each subcommand.
fn write_page(out: &mut Vec<u8>) -> io::Result<()> {
    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    let top = Man::new(command.clone());
    top.render_title(out)?;
    top.render_name_section(out)?;
    top.render_synopsis_section(out)?;
    top.render_options_section(out)?;
    for subcommand in command.get_subcommands() {
        subcommand_section(subcommand, out)?;
    }
    closing_sections(&command, "SH", out)
}

fn subcommand_section(command: &clap::Command, out: &mut Vec<u8>) -> io::Result<()> {
    let about = command.get_long_about().or(command.get_about()).map(ToString::to_string);
    Roff::new()
        .control("SH", ["MAGICSQ", &command.get_name().to_uppercase()])
        .text([roman(about.unwrap_or_default())])
        .to_writer(out)?;

    // The options that all subcommands share stand once, at the top.
    let own = command.clone().mut_args(|arg| {
        let is_shared = arg.is_global_set() || arg.get_id() == "help";
        arg.hide(is_shared)
    });
    let mut sections = Vec::new();
    let page = Man::new(own);
    page.render_synopsis_section(&mut sections)?;
    page.render_options_section(&mut sections)?;
    out.write_all(String::from_utf8_lossy(&sections).replace("\n.SH ", "\n.SS ").as_bytes())?;
    closing_sections(command, "SS", out)
}

/// The end of the help text, whose paragraphs are each a heading and some lines to keep as they are.
fn closing_sections(command: &clap::Command, level: &str, out: &mut Vec<u8>) -> io::Result<()> {
    let text = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let mut roff = Roff::new();
    for (heading, lines) in text.split("\n\n").filter_map(|paragraph| paragraph.split_once(":\n")) {
        roff.control(level, [heading.to_uppercase().as_str()]).control("nf", []);
        for line in lines.lines() {
            roff.text([roman(line.trim_start())]);
        }
        roff.control("fi", []);
    }
    roff.to_writer(out)
}
