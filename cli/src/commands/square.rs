//! `magicsq square`.

use magicsq::{Error, GridMut, Method, Square, magic_constant};
use magicsq_text::Shape;
use magicsq_text::picture;
use magicsq_text::print::{Cell, Contents, Form, Format, Layout, RUN, digits, runs};

use crate::args::{OrientationArgs, described, pair};
use crate::failure::{Result, refused};
use crate::output::{HeaderArgs, Output, TablePrinter};

/// Print a magic square of the numbers 1 to N²
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  magicsq square 5
  magicsq square 8 --method pandiagonal -o square.svg
  magicsq square 1000000 --tile 3x4 --at 500,7"
)]
pub struct Args {
    /// The order: the number of rows, and of columns
    #[arg(value_name = "N")]
    order: u64,
    /// How to build the square
    #[arg(long, short, value_name = "NAME", default_value = "classic", ignore_case = true)]
    #[arg(value_parser = described(Method::ALL, Method::name, Method::summary))]
    method: Method,
    /// Print only the number in this cell, counting from 0
    #[arg(long, value_name = "ROW,COL", value_parser = pair::<u64>)]
    at: Option<(u64, u64)>,
    /// Print only a tile, whose top left cell is --at, or else 0,0
    #[arg(long, value_name = "ROWSxCOLS")]
    tile: Option<Shape>,
    /// Print the row and column of a number, counting from 0
    #[arg(long, value_name = "VALUE", conflicts_with_all = ["at", "tile"])]
    find: Option<u64>,
    /// Print the magic constant: the sum of each line
    #[arg(long, conflicts_with_all = ["at", "tile", "find"])]
    constant: bool,
    #[command(flatten)]
    orientation: OrientationArgs,
    #[command(flatten)]
    header: HeaderArgs,
}

fn square(method: Method, order: u64) -> Result<Square> {
    Square::new(method, order).map_err(|error| match error {
        Error::Order if order == 2 => refused!("there is no magic square of order 2"),
        Error::Order => refused!(
            "the {} method makes no square of order {order}: it serves {}",
            method.name(),
            method.orders()
        ),
        Error::Overflow => refused!("the largest order is {}", u32::MAX),
        other => other.into(),
    })
}

pub fn run(args: &Args, out: &mut Output) -> Result<()> {
    args.header.require_format(out)?;
    let square = square(args.method, args.order)?.oriented(args.orientation.get());
    if args.constant {
        return out.numbers(&[magic_constant(args.order)?]);
    }
    if let Some(value) = args.find {
        let (row, col) = square
            .cell(value)
            .map_err(|_| refused!("{value} is not one of 1 to {}", args.order.pow(2)))?;
        return out.numbers(&[row.into(), col.into()]);
    }
    match (args.at, args.tile) {
        (Some((row, col)), None) => out.numbers(&[square.value(row, col)?.into()]),
        (corner, Some(shape)) => print_tile(args, &square, corner.unwrap_or((0, 0)), shape, out),
        (None, None) if out.format == Format::Svg => {
            picture::require_room(args.order * args.order)?;
            out.square(square.to_vec::<u64>()?.iter().map(|&number| Cell::Number(number.into())))
        }
        (None, None) => print_tile(args, &square, (0, 0), Shape::square(args.order), out),
    }
}

fn print_tile(
    args: &Args,
    square: &Square,
    (top, left): (u64, u64),
    shape: Shape,
    out: &mut Output,
) -> Result<()> {
    let n = square.order();
    if top.saturating_add(shape.rows) > n || left.saturating_add(shape.cols) > n {
        return Err(Error::TileRange.into());
    }
    let mut printer = if out.is_c() {
        args.header.printer(out, "magic_square", shape, Contents::Grid)?
    } else {
        let layout = match out.format {
            Format::Legacy => Layout::legacy_square(n),
            _ => out.layout(Form::Grid, digits(n * n))?,
        };
        TablePrinter::Text(out.printer_with_progress(layout, shape))
    };
    let mut numbers = [0; RUN];
    for row in (top..top + shape.rows).take_while(|_| shape.cols > 0) {
        for (start, len) in runs(shape.cols) {
            square.fill_tile(row, left + start, GridMut::new(&mut numbers, 1, len)?)?;
            printer.numbers(&numbers[..len])?;
        }
    }
    printer.finish()
}
