//! `magicsq check`.

use std::io::Write;
use std::path::PathBuf;

use anstyle::{AnsiColor, Style};
use clap::{ValueEnum, ValueHint};
use magicsq::{Element, Grid, GridMut, Line, Properties, Report, ValueFault, ValueProblem};
use magicsq_text::print::{Cell, Format};
use magicsq_text::read::Numbers;
use magicsq_text::words;
use serde_json::{Value, json};

use super::Answer;
use crate::args::name_of;
use crate::failure::Result;
use crate::input::{self, ReadArgs};
use crate::output::Output;

const GOOD: Style = AnsiColor::Green.on_default().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();

/// Say whether a square is magic, what else it is, and where it goes wrong
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  magicsq check square.csv --property normal --property pandiagonal
  echo '[8 1 6; 3 5 7; 4 9 2]' | magicsq check -")]
pub struct Args {
    /// A file with a square of whole numbers (- is standard input)
    #[arg(value_hint = ValueHint::FilePath)]
    file: PathBuf,
    /// Exit with 0 only if the square has this property. Repeat it for several
    #[arg(long, short, value_name = "NAME", default_value = "magic")]
    #[arg(value_delimiter = ',', ignore_case = true)]
    property: Vec<Property>,
    /// Print the least of the square's rotations and reflections, and no verdict
    #[arg(long, conflicts_with = "property")]
    standard_form: bool,
    #[command(flatten)]
    read: ReadArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Property {
    /// All rows and columns have one sum
    Semimagic,
    /// So have both diagonals
    Magic,
    /// No number occurs twice
    Distinct,
    /// The numbers are exactly 1 to N²
    Normal,
    /// Magic on the broken diagonals too
    Pandiagonal,
    /// Magic, and all cells opposite each other through the centre have one sum
    Associative,
    /// Magic, with one sum for all 2×2 blocks, and half of it for cells N/2 apart on a diagonal
    MostPerfect,
    /// Magic, and so is each inner square
    Bordered,
}

impl Property {
    fn flag(self) -> Properties {
        match self {
            Self::Semimagic => Properties::SEMIMAGIC,
            Self::Magic => Properties::MAGIC,
            Self::Distinct => Properties::DISTINCT,
            Self::Normal => Properties::NORMAL,
            Self::Pandiagonal => Properties::PANDIAGONAL,
            Self::Associative => Properties::ASSOCIATIVE,
            Self::MostPerfect => Properties::MOST_PERFECT,
            Self::Bordered => Properties::BORDERED,
        }
    }
}

pub fn run(args: &Args, out: &mut Output) -> Result<Answer> {
    match input::square(&args.file, &args.read)? {
        Numbers::Narrow(cells) => check(args, &cells, out),
        Numbers::Signed(cells) => check(args, &cells, out),
        Numbers::Unsigned(cells) => check(args, &cells, out),
    }
}

fn check<T: Element + Into<i128>>(args: &Args, cells: &[T], out: &mut Output) -> Result<Answer> {
    let order = cells.len().isqrt();
    let grid = Grid::new(cells, order, order)?;
    let cell = |&number: &T| Cell::Number(number.into().into());
    if args.standard_form {
        let mut least = cells.to_vec();
        magicsq::standard_form(grid, GridMut::new(&mut least, order, order)?)?;
        out.square(least.iter().map(cell))?;
        return Ok(Answer::Yes);
    }
    let verdict = Verdict { order, report: magicsq::classify(grid, Properties::all())? };
    match out.format {
        Format::Table | Format::Plain => verdict.in_words(out)?,
        Format::Csv => verdict.as_csv(out)?,
        Format::Json => writeln!(out, "{:#}", verdict.as_json())?,
        Format::Svg => out.square(cells.iter().map(cell))?,
        Format::Legacy | Format::Pdf => return Err(out.unsupported()),
    }
    Ok(args.property.iter().all(|&property| verdict.holds(property)).into())
}

struct Verdict {
    order: usize,
    report: Report,
}

impl Verdict {
    fn holds(&self, property: Property) -> bool {
        self.report.held.contains(property.flag())
    }

    fn line_fault(&self) -> Option<String> {
        let fault = self.report.line_fault?;
        let line = words::line(fault.line, self.order);
        Some(format!("{line} adds up to {}, not {}", fault.sum, self.report.line_sum))
    }

    fn value_fault(&self) -> Option<String> {
        let ValueFault { problem, value, row, col, .. } = self.report.value_fault?;
        let cause = match problem {
            ValueProblem::Repeated => "is a repeat".to_owned(),
            _ => format!("is not one of 1 to {}", self.order.pow(2)),
        };
        Some(format!("the {value} {} {cause}", words::place(row, col)))
    }

    /// Why a property fails, where the first line of the verdict doesn't say so.
    fn cause(&self, property: Property) -> Option<String> {
        match property {
            _ if self.holds(property) => None,
            Property::Distinct | Property::Normal => self.value_fault(),
            Property::Pandiagonal if self.holds(Property::Magic) => self.line_fault(),
            _ => None,
        }
    }

    fn in_words(&self, out: &mut Output) -> Result<()> {
        let (order, sum) = (self.order, self.report.line_sum);
        let (style, verdict, cause) = if self.holds(Property::Magic) {
            (GOOD, "magic", format!("every row, column and diagonal adds up to {sum}"))
        } else {
            (BAD, "not magic", self.line_fault().unwrap_or_default())
        };
        let style = out.style(style);
        writeln!(out, "This square of order {order} is {style}{verdict}{style:#}: {cause}.")?;

        let (name_width, indent) = if out.format == Format::Table { (13, "  ") } else { (0, "") };
        for &property in Property::value_variants() {
            let holds = self.holds(property);
            let style = out.style(if holds { GOOD } else { Style::new() });
            let (name, answer) = (name_of(&property), if holds { "yes" } else { "no" });
            let cause = self.cause(property).map(|cause| format!(" ({cause})")).unwrap_or_default();
            writeln!(out, "{indent}{name:name_width$} {style}{answer}{style:#}{cause}")?;
        }
        Ok(())
    }

    fn as_csv(&self, out: &mut Output) -> Result<()> {
        let properties = Property::value_variants();
        let names: Vec<_> = properties.iter().map(name_of).collect();
        let answers: Vec<_> = properties.iter().map(|&it| self.holds(it).to_string()).collect();
        let [line, value] = [self.line_fault(), self.value_fault()].map(Option::unwrap_or_default);
        writeln!(out, "order,line_sum,{},line_fault,value_fault", names.join(","))?;
        let (order, sum, answers) = (self.order, self.report.line_sum, answers.join(","));
        Ok(writeln!(out, "{order},{sum},{answers},\"{line}\",\"{value}\"")?)
    }

    fn as_json(&self) -> Value {
        let properties = Property::value_variants().iter();
        let properties: Value = properties.map(|&it| (name_of(&it), self.holds(it))).collect();
        let line_fault = self.report.line_fault.map(|fault| {
            let (kind, index) = match fault.line {
                Line::Row(index) => ("row", index),
                Line::Column(index) => ("column", index),
                Line::Diagonal(index) => ("diagonal", index),
                Line::Antidiagonal(index) => ("antidiagonal", index),
                _ => ("other", 0),
            };
            json!({ "line": kind, "index": index, "sum": fault.sum, "text": self.line_fault() })
        });
        let value_fault = self.report.value_fault.map(|ValueFault { value, row, col, .. }| {
            json!({ "value": value, "row": row, "col": col, "text": self.value_fault() })
        });
        json!({
            "order": self.order,
            "line_sum": self.report.line_sum,
            "properties": properties,
            "line_fault": line_fault,
            "value_fault": value_fault,
        })
    }
}
