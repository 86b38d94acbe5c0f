//! `magicsq spiral`.

use clap::ArgGroup;
use magicsq::spiral;
use magicsq_text::Shape;
use magicsq_text::picture;
use magicsq_text::print::{Cell, Contents, Form, Format, Layout, RUN, digits, runs};

use crate::args::pair;
use crate::failure::{Result, refused};
use crate::output::{HeaderArgs, Output, TablePrinter};

/// The last layer that is whole below 2⁶⁴.
const MAX_LAYERS: u64 = (1 << 31) - 1;

/// Number the plane in a spiral: 1 is at 0,0, x runs right and y runs down
#[derive(clap::Args)]
#[command(
    group = ArgGroup::new("query").required(true).args(["layers", "at", "find"]),
    allow_negative_numbers = true,
    after_help = "\
Examples:
  magicsq spiral 4
  magicsq spiral --at -3,2
  magicsq spiral --find 1000000 --count 5"
)]
pub struct Args {
    /// Print the grid of this many layers round the centre
    #[arg(value_parser = clap::value_parser!(u64).range(..=MAX_LAYERS))]
    layers: Option<u64>,
    /// Print the value at a point
    #[arg(long, value_name = "X,Y", value_parser = pair::<i64>, allow_hyphen_values = true)]
    at: Option<(i64, i64)>,
    /// Print the x and y of a value
    #[arg(long, value_name = "VALUE")]
    find: Option<u64>,
    /// Print the points of K values, from --find on
    #[arg(long, short, value_name = "K", conflicts_with_all = ["layers", "at"])]
    count: Option<u64>,
    #[command(flatten)]
    header: HeaderArgs,
}

pub fn run(args: &Args, out: &mut Output) -> Result<()> {
    args.header.require_format(out)?;
    match (args.at, args.find, args.count) {
        (Some((x, y)), ..) => {
            let value =
                spiral::value(x, y).map_err(|_| refused!("the value at {x},{y} passes 2⁶⁴ − 1"))?;
            out.numbers(&[value.into()])
        }
        (_, Some(value), None) => {
            let (x, y) = spiral::point(value)?;
            out.numbers(&[x.into(), y.into()])
        }
        (_, Some(first), Some(count)) => print_points(args, first, count, out),
        _ if out.format == Format::Svg => draw(args.layers.unwrap_or(0), out),
        _ => print_grid(args, args.layers.unwrap_or(0), out),
    }
}

fn print_grid(args: &Args, layers: u64, out: &mut Output) -> Result<()> {
    let shape = Shape::square(2 * layers + 1);
    let mut printer = if out.is_c() {
        args.header.printer(out, "spiral", shape, Contents::Grid)?
    } else {
        let layout = match out.format {
            Format::Legacy => Layout::legacy("  ", "  \n"),
            _ => out.layout(Form::Grid, digits(shape.cells()))?,
        };
        TablePrinter::Text(out.printer_with_progress(layout, shape))
    };
    let (mut numbers, layers) = ([0; RUN], layers as i64);
    for y in -layers..=layers {
        for (start, len) in runs(shape.cols) {
            for (number, x) in numbers[..len].iter_mut().zip(start as i64 - layers..) {
                *number = spiral::value(x, y)?;
            }
            printer.numbers(&numbers[..len])?;
        }
    }
    printer.finish()
}

fn print_points(args: &Args, first: u64, count: u64, out: &mut Output) -> Result<()> {
    spiral::point(first)?;
    let last = first.checked_add(count.saturating_sub(1));
    let (x, y) = spiral::point(last.ok_or_else(|| refused!("the last value passes 2⁶⁴ − 1"))?)?;
    let shape = Shape { rows: count, cols: 2 };
    let mut printer = if out.is_c() {
        args.header.printer(out, "spiral_points", shape, Contents::Points)?
    } else {
        let layout = out.layout(Form::Grid, 1 + digits(x.unsigned_abs().max(y.unsigned_abs())))?;
        TablePrinter::Text(out.printer_with_progress(layout, shape))
    };
    let mut points = [[0; 2]; RUN];
    for (start, len) in runs(count) {
        spiral::points(first + start, &mut points[..len])?;
        printer.cells(points[..len].as_flattened().iter().map(|&it| Cell::Number(it.into())))?;
    }
    printer.finish()
}

fn draw(layers: u64, out: &mut Output) -> Result<()> {
    let shape = Shape::square(2 * layers + 1);
    picture::require_room(shape.cells())?;
    let mut values = vec![0u64; shape.cells() as usize];
    spiral::fill(layers as usize, &mut values)?;
    let labels: Vec<_> = values.iter().map(|&value| Cell::Number(value.into())).collect();
    let mut offsets: Vec<_> = (0..shape.cells()).collect();
    offsets.sort_by_key(|&offset| values[offset as usize]);
    out.text(&picture::path(
        &format!("The spiral from 1 to {}", shape.cells()),
        shape,
        &labels,
        &offsets,
    ))
}
