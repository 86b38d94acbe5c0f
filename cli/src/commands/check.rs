//! `magicsq check`.

use std::io::Write;
use std::path::PathBuf;

use anstyle::{AnsiColor, Style};
use clap::ValueHint;
use magicsq::Properties;
use magicsq_text::Square;
use magicsq_text::print::{Cell, Format};
use magicsq_text::verdict::{Property, Verdict};

use super::Answer;
use crate::args::described;
use crate::failure::Result;
use crate::input::{self, GridArgs};
use crate::output::Output;

const GOOD: Style = AnsiColor::Green.on_default().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();

/// Say whether a square is magic, what else it is, and where it goes wrong
///
/// A file may hold several squares. Each gets a verdict, and the status is 0 only if all pass.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  magicsq check square.csv --property normal --property pandiagonal
  echo '[8 1 6; 3 5 7; 4 9 2]' | magicsq check -
  magicsq list 3 | magicsq check - --format csv")]
pub struct Args {
    /// A file with squares of whole numbers, decimals, fractions or powers (- is standard input)
    #[arg(value_hint = ValueHint::FilePath)]
    file: PathBuf,
    /// Exit with 0 only if the square has this property. Repeat it for several
    #[arg(long, short, value_name = "NAME", default_value = "magic")]
    #[arg(value_delimiter = ',', ignore_case = true)]
    #[arg(value_parser = described(Property::KNOWN, |it| it.name, |it| it.summary))]
    property: Vec<Property>,
    /// Print the least of the square's rotations and reflections, and no verdict
    #[arg(long, conflicts_with = "property")]
    standard_form: bool,
    #[command(flatten)]
    grid: GridArgs,
}

pub fn run(args: &Args, out: &mut Output) -> Result<Answer> {
    let squares = input::squares(&args.file, &args.grid)?;
    if args.standard_form {
        let least: magicsq_text::Result<Vec<_>> =
            squares.into_iter().map(Square::standard_form).collect();
        print_squares(&least?, out)?;
        return Ok(Answer::Yes);
    }
    let wanted: Properties = args.property.iter().map(|property| property.flag).collect();
    let is_table = out.format == Format::Table;
    let (mut all_hold, mut printing) = (true, Ok(()));
    // A closed pipe ends the printing, but the status is still that of all the squares.
    for (index, square) in squares.iter().enumerate() {
        let verdict =
            Verdict::with(square, if is_table { wanted | unasked(square) } else { wanted })?;
        all_hold &= verdict.holds(wanted);
        let place = (index, squares.len());
        printing = printing.and_then(|()| print_verdict(&verdict, wanted, place, out));
    }
    if out.format == Format::Svg {
        printing = print_squares(&squares, out);
    }
    Answer::from(all_hold).after(printing)
}

/// The table is for people, who would like to hear of a rare property without asking. But equal
/// products take cubic time to prove.
fn unasked(square: &Square) -> Properties {
    const MAX_ORDER_FOR_PRODUCTS: usize = 500;
    let every: Properties = Property::KNOWN.iter().map(|property| property.flag).collect();
    if square.order() <= MAX_ORDER_FOR_PRODUCTS {
        every
    } else {
        every - Properties::MULTIPLICATIVE
    }
}

fn print_squares(squares: &[Square], out: &mut Output) -> Result<()> {
    let cells = squares.iter().map(|square| square.numbers().map(Cell::Number));
    out.squares(&cells.collect::<Vec<_>>())
}

/// Prints one of `count` verdicts, with whatever stands before the first and after the last.
fn print_verdict(
    verdict: &Verdict,
    wanted: Properties,
    (index, count): (usize, usize),
    out: &mut Output,
) -> Result<()> {
    match out.format {
        Format::Table | Format::Plain if count == 1 => in_words(verdict, wanted, out),
        Format::Table | Format::Plain => {
            let gap = if index > 0 { "\n" } else { "" };
            write!(out, "{gap}Square {} of {count}. ", index + 1)?;
            in_words(verdict, wanted, out)
        }
        Format::Csv => {
            let header = if index == 0 { verdict.full_csv_header() + "\n" } else { String::new() };
            out.text(&format!("{header}{}\n", verdict.to_csv()))
        }
        Format::Json if count == 1 => out.text(&format!("{:#}\n", verdict.to_json())),
        Format::Json => {
            let before = if index == 0 { "[" } else { "," };
            let after = if index + 1 == count { "\n]\n" } else { "" };
            let entry = format!("\n{:#}", verdict.to_json()).replace('\n', "\n  ");
            out.text(&format!("{before}{entry}{after}"))
        }
        Format::Svg => Ok(()),
        _ => Err(out.unsupported()),
    }
}

fn in_words(verdict: &Verdict, wanted: Properties, out: &mut Output) -> Result<()> {
    let style = out.style(if verdict.holds(Properties::MAGIC) { GOOD } else { BAD });
    writeln!(out, "{}", verdict.headline(|words| format!("{style}{words}{style:#}")))?;

    let is_shown =
        |it: &Property| (Properties::all() | wanted).contains(it.flag) || verdict.holds(it.flag);
    let shown: Vec<_> = verdict.tested().filter(is_shown).collect();
    let widest = shown.iter().map(|it| it.name.len()).fold(13, usize::max);
    let (name_width, indent) = if out.format == Format::Table { (widest, "  ") } else { (0, "") };
    for Property { flag, name, .. } in shown {
        let (answer, style) =
            if verdict.holds(flag) { ("yes", out.style(GOOD)) } else { ("no", Style::new()) };
        let product = verdict.line_product().filter(|_| flag == Properties::MULTIPLICATIVE);
        let cause = verdict.cause(flag).or(product.map(|it| format!("with the product {it}")));
        let cause = cause.map(|cause| format!(" ({cause})")).unwrap_or_default();
        writeln!(out, "{indent}{name:name_width$} {style}{answer}{style:#}{cause}")?;
    }
    Ok(())
}
