//! `magicsq scan`.

use std::ops::Range;
use std::path::PathBuf;

use clap::ValueHint;
use magicsq::Error;
use magicsq_text::Shape;
use magicsq_text::picture;
use magicsq_text::print::{Cell, Form, Format, Layout, digits, widest};
use magicsq_text::read;

use super::itinerary::{Itinerary, Kind, RouteArgs};
use crate::args::{name_of, order_in, pair};
use crate::failure::{Result, note, refused};
use crate::input::{Input, ReadArgs};
use crate::output::Output;

/// Put the cells of a matrix in scan order, or back again
///
/// A file's cells are carried through as text. ROWSxCOLS stands for the matrix of the offsets
/// 0, 1, 2, ... in reading order, so its scan lists the offsets as they are visited, and its
/// inverse shows the step at which each cell is.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  magicsq scan zigzag 8x8
  magicsq scan clockwise 5x7 -o path.svg
  magicsq scan snake matrix.csv | magicsq scan snake - --inverse")]
pub struct Args {
    #[command(flatten)]
    route: RouteArgs,
    /// A shape, or a file with a matrix (- is standard input)
    #[arg(value_name = "ROWSxCOLS|FILE", value_hint = ValueHint::FilePath)]
    matrix: PathBuf,
    /// Take the cells as a sequence in scan order, and rebuild the matrix
    #[arg(long, short)]
    inverse: bool,
    /// The shape of the matrix, where the file's lines are not its rows
    #[arg(long, value_name = "ROWSxCOLS")]
    shape: Option<Shape>,
    /// Print only the step at which this cell is visited, counting from 0
    #[arg(long, value_name = "ROW,COL", value_parser = pair::<u64>, group = "query")]
    at: Option<(u64, u64)>,
    /// Print only the row and column of this step, counting from 0
    #[arg(long, value_name = "STEP", group = "query")]
    find: Option<u64>,
    /// Start the sequence at this step, counting from 0
    #[arg(long, value_name = "STEP", conflicts_with_all = ["query", "inverse"])]
    first: Option<u64>,
    /// Print at most K steps, from --first on
    #[arg(long, short, value_name = "K", conflicts_with_all = ["query", "inverse"])]
    count: Option<u64>,
    #[command(flatten)]
    read: ReadArgs,
}

pub fn run(args: &Args, out: &mut Output) -> Result<()> {
    let input;
    let (shape, cells) = match args.matrix.to_string_lossy().parse::<Shape>() {
        Ok(_) if args.shape.is_some() => {
            return Err(refused!("--shape goes with a file, not with ROWSxCOLS"));
        }
        Ok(shape) => (shape, None),
        Err(_) if order_in(&args.matrix).is_some() && !args.matrix.exists() => {
            let side = args.matrix.display();
            return Err(refused!("there is no file {side}: a shape is written {side}x{side}"));
        }
        Err(_) => {
            input = Input::open(&args.matrix, &args.read)?;
            let matrix = input.read(|it| read::matrix(it, args.shape.is_some()))?;
            (args.shape_of(&matrix)?, Some(matrix))
        }
    };
    let itinerary = args.route.itinerary(shape)?;
    if let Some((row, col)) = args.at {
        if row >= shape.rows || col >= shape.cols {
            return Err(Error::CellRange.into());
        }
        let offset = row * shape.cols + col;
        return itinerary.steps(offset..offset + 1, &mut |step| out.numbers(&[step[0].into()]));
    }
    if let Some(step) = args.find {
        if step >= shape.cells() {
            return Err(Error::StepRange.into());
        }
        return itinerary.offsets(step..step + 1, &mut |offset| {
            out.numbers(&[(offset[0] / shape.cols).into(), (offset[0] % shape.cols).into()])
        });
    }
    match out.format {
        Format::Svg => draw(args, &itinerary, shape, cells.as_ref(), out),
        _ => print(args, &itinerary, shape, cells.as_ref(), out),
    }
}

impl Args {
    fn shape_of(&self, matrix: &read::Matrix) -> Result<Shape> {
        let len = matrix.len() as u64;
        match self.shape {
            Some(shape) if shape.cells() == len => Ok(shape),
            Some(shape) => {
                Err(refused!("the file has {len} cells, which do not make a matrix of {shape}"))
            }
            None if self.inverse
                && len > 1
                && (matrix.shape.rows == 1 || matrix.shape.cols == 1) =>
            {
                let square = Shape::square(len.isqrt());
                if square.cells() != len {
                    return Err(refused!(
                        "give the matrix that these {len} cells fill as --shape ROWSxCOLS"
                    ));
                }
                note(format_args!(
                    "taking the matrix to be {square}: --shape gives it another shape"
                ));
                Ok(square)
            }
            None => Ok(matrix.shape),
        }
    }

    fn steps(&self, shape: Shape) -> Result<Range<u64>> {
        let first = self.first.unwrap_or(0);
        let left = shape.cells().checked_sub(first).ok_or(Error::StepRange)?;
        Ok(first..first + self.count.map_or(left, |count| count.min(left)))
    }
}

fn print(
    args: &Args,
    itinerary: &Itinerary,
    shape: Shape,
    cells: Option<&read::Matrix>,
    out: &mut Output,
) -> Result<()> {
    let steps = args.steps(shape)?;
    let width = match cells {
        Some(cells) if out.format == Format::Table => {
            widest((0..cells.len()).map(|index| cells.get(index)))
        }
        _ => digits(shape.cells().saturating_sub(1)),
    };
    let layout = match (out.format, args.route.kind, args.inverse) {
        (Format::Legacy, Kind::Clockwise, false) => Layout::legacy(" ", " \n"),
        (Format::Legacy, Kind::Zigzag, false) => Layout::legacy(",", ",\n"),
        (.., true) => out.layout(Form::Grid, width)?,
        (.., false) => out.layout(Form::Sequence, width)?,
    };
    // A table folds the sequence into the matrix's shape, which an inverse scan then picks up.
    let len = steps.end - steps.start;
    let is_folded = args.inverse || (out.format == Format::Table && len == shape.cells());
    let is_legacy = out.format == Format::Legacy;
    let lines = if is_folded { shape } else { Shape { rows: 1, cols: len } };
    let mut printer = out.printer_with_progress(layout, lines);
    let mut visit = |indices: &[u64]| {
        Ok(match cells {
            Some(cells) => printer.cells(indices.iter().map(|&index| cells.get(index as usize))),
            // The legacy programs scan a matrix of 1, 2, 3, ...
            None if is_legacy => {
                printer.numbers(&indices.iter().map(|index| index + 1).collect::<Vec<_>>())
            }
            None => printer.numbers(indices),
        }?)
    };
    if args.inverse {
        itinerary.steps(steps, &mut visit)?;
    } else {
        itinerary.offsets(steps, &mut visit)?;
    }
    Ok(printer.finish()?)
}

/// The matrix with the path through it. Without a file, its cells show their steps.
fn draw(
    args: &Args,
    itinerary: &Itinerary,
    shape: Shape,
    cells: Option<&read::Matrix>,
    out: &mut Output,
) -> Result<()> {
    picture::require_room(shape.cells())?;
    let (mut offsets, mut labels) = (Vec::new(), Vec::new());
    itinerary.offsets(args.steps(shape)?, &mut |run| {
        offsets.extend_from_slice(run);
        Ok(())
    })?;
    itinerary.steps(0..shape.cells(), &mut |run| {
        for &step in run {
            let index = if args.inverse { step as usize } else { labels.len() };
            labels.push(cells.map_or(Cell::Number(step.into()), |cells| cells.get(index)));
        }
        Ok(())
    })?;
    let title = format!("The {} scan of a {shape} matrix", name_of(&args.route.kind));
    out.text(&picture::path(&title, shape, &labels, &offsets))
}
