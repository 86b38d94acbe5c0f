//! The tables of `scan`, `square` and `spiral`, which may be written as C.

use std::env;

use clap::Args;
use magicsq_text::print::{Cell, Contents, Header, Printer};
use magicsq_text::{Shape, read};

use super::Output;
use crate::failure::{Result, refused};

#[derive(Args)]
pub struct HeaderArgs {
    /// The name of the array in C, or of a ledmap in WLED's menu
    #[arg(long, value_name = "NAME", help_heading = "Output", display_order = 110)]
    pub name: Option<String>,
    /// Keep the C array in flash, as Arduino sketches do
    #[arg(long, help_heading = "Output", display_order = 111)]
    progmem: bool,
}

impl HeaderArgs {
    /// Refuses options that the format would ignore.
    pub fn require_format(&self, out: &Output) -> Result<()> {
        if self.progmem && !out.is_c() {
            Err(refused!("--progmem goes with --format c"))
        } else if self.name.is_some() && out.export.is_none() {
            Err(refused!("--name goes with --format c or ledmap"))
        } else {
            Ok(())
        }
    }

    /// `name` is the array's, unless the user has chosen one.
    pub fn printer<'a>(
        &self,
        out: &'a mut Output,
        name: &str,
        shape: Shape,
        contents: Contents,
    ) -> Result<TablePrinter<'a>> {
        Ok(self.printer_of(out, Header::new(self.name_or(name), shape, contents)?))
    }

    pub fn name_or<'a>(&'a self, default: &'a str) -> &'a str {
        self.name.as_deref().unwrap_or(default)
    }

    pub fn printer_of<'a>(&self, out: &'a mut Output, header: Header) -> TablePrinter<'a> {
        TablePrinter::C(header.in_progmem(self.progmem), out)
    }
}

/// Takes a table's cells in reading order. Text streams, but C needs them all to choose its type.
pub enum TablePrinter<'a> {
    Text(Printer<'a>),
    C(Header, &'a mut Output),
}

impl TablePrinter<'_> {
    /// In C, `u64::MAX` is a gap.
    pub fn numbers(&mut self, numbers: &[u64]) -> Result<()> {
        match self {
            Self::Text(printer) => printer.numbers(numbers)?,
            Self::C(header, _) => header.extend(numbers),
        }
        Ok(())
    }

    pub fn cells<'c>(&mut self, cells: impl IntoIterator<Item = Cell<'c>>) -> Result<()> {
        match self {
            Self::Text(printer) => printer.cells(cells)?,
            Self::C(header, _) => {
                for cell in cells {
                    header.push(whole(&cell)?);
                }
            }
        }
        Ok(())
    }

    pub fn finish(self) -> Result<()> {
        match self {
            Self::Text(printer) => printer.finish()?,
            Self::C(header, out) => header.write(&command_line(), out)?,
        }
        Ok(())
    }
}

/// A file's cell may be in hexadecimal, as colours are.
fn whole(cell: &Cell) -> Result<i128> {
    let Cell::Text(text) = cell else {
        return Ok(cell.number().and_then(|it| it.whole()).ok_or(magicsq::Error::NotInteger)?);
    };
    let digits = text.strip_prefix("0x").or(text.strip_prefix("0X"));
    match digits.and_then(|digits| u64::from_str_radix(digits, 16).ok()) {
        Some(number) => Ok(number.into()),
        None => read::number(text).map_err(|why| refused!("a C table holds whole numbers: {why}")),
    }
}

/// This run, as it would be typed at a shell.
fn command_line() -> String {
    let is_plain = |it: char| it.is_ascii_alphanumeric() || "-_.,/@=:+".contains(it);
    let mut line = String::from("magicsq");
    for word in env::args_os().skip(1) {
        line += &match word.to_string_lossy() {
            word if !word.is_empty() && word.chars().all(is_plain) => format!(" {word}"),
            word => format!(" '{}'", word.replace('\'', r"'\''")),
        };
    }
    line
}
