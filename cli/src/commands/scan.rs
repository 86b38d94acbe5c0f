//! `magicsq scan`.

use std::ops::Range;
use std::path::PathBuf;

use clap::ValueHint;
use magicsq::{Error, ScanKind};
use magicsq_text::Shape;
use magicsq_text::picture;
use magicsq_text::print::{Cell, Form, Format, Layout, digits, widest};
use magicsq_text::read;

use super::scan_order::{Kind, OrderArgs};
use super::scan_stream::{NONE, Stream};
use crate::args::{order_in, pair};
use crate::failure::{Result, note, refused};
use crate::input::{Input, ReadArgs};
use crate::output::Output;

/// Put the cells of a matrix in scan order, or back again
///
/// A file's cells pass through as text. ROWSxCOLS stands for the matrix of the offsets
/// 0, 1, 2, ... in reading order, so its scan lists the offsets as they are visited, and its
/// inverse shows the step at which each cell is. There -1 marks a step with no cell or a cell with
/// no step. With a file, such places are 0.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  magicsq scan zigzag 8x8
  magicsq scan clockwise 5x7 -o path.svg
  magicsq scan hilbert 6x10 -o curve.svg
  magicsq scan snake 4x4 --block 2x2 --block-order snake --inverse
  magicsq scan zigzag plane.csv --block 8x8 --edge repeat
  magicsq scan snake matrix.csv | magicsq scan snake - --inverse")]
pub struct Args {
    #[command(flatten)]
    order: OrderArgs,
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
    let order = args.order.order(shape)?;
    let stream = Stream::new(&order, shape)?;
    if let Some(cells) = &cells {
        args.require_length(cells.len() as u64, &stream)?;
    }
    if let Some((row, col)) = args.at {
        let step =
            stream.step(row, col)?.ok_or_else(|| refused!("the table leaves that cell out"))?;
        return out.numbers(&[step.into()]);
    }
    if let Some(step) = args.find {
        let no_cell = || refused!("step {step} is a gap or padding, and has no cell");
        let (row, col) = stream.cell(step)?.ok_or_else(no_cell)?;
        return out.numbers(&[row.into(), col.into()]);
    }
    match out.format {
        Format::Svg => draw(args, &stream, cells.as_ref(), out),
        _ => print(args, &stream, cells.as_ref(), out),
    }
}

impl Args {
    fn shape_of(&self, matrix: &read::Matrix) -> Result<Shape> {
        let len = matrix.len() as u64;
        match self.shape {
            Some(shape) => Ok(shape),
            None if self.inverse && !self.order.keeps_length() => Err(refused!(
                "with padding or a partial table, give the matrix to rebuild as --shape ROWSxCOLS"
            )),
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

    /// A file holds the matrix, or for an inverse scan the sequence.
    fn require_length(&self, len: u64, stream: &Stream) -> Result<()> {
        let shape = stream.shape();
        let needed = if self.inverse { stream.len() } else { shape.cells() };
        if len == needed {
            return Ok(());
        }
        Err(refused!("the file has {len} cells, but a matrix of {shape} needs {needed}"))
    }

    fn steps(&self, stream: &Stream) -> Result<Range<u64>> {
        let first = self.first.unwrap_or(0);
        let left = stream.len().checked_sub(first).ok_or(Error::StepRange)?;
        Ok(first..first + self.count.map_or(left, |count| count.min(left)))
    }
}

fn print(
    args: &Args,
    stream: &Stream,
    cells: Option<&read::Matrix>,
    out: &mut Output,
) -> Result<()> {
    let (shape, steps) = (stream.shape(), args.steps(stream)?);
    let width = match cells {
        Some(cells) if out.format == Format::Table => {
            widest((0..cells.len()).map(|index| cells.get(index)))
        }
        _ => {
            let count = if args.inverse { stream.len() } else { shape.cells() };
            digits(count.saturating_sub(1)).max(if args.order.has_blanks() {
                "-1".len()
            } else {
                0
            })
        }
    };
    let layout = match (out.format, args.order.kind, args.inverse) {
        (Format::Legacy, Kind::Named(ScanKind::Clockwise), false) => Layout::legacy(" ", " \n"),
        (Format::Legacy, Kind::Named(ScanKind::Zigzag), false) => Layout::legacy(",", ",\n"),
        (.., true) => out.layout(Form::Grid, width)?,
        (.., false) => out.layout(Form::Sequence, width)?,
    };
    // A table folds the sequence into the matrix's shape, which an inverse scan then picks up.
    let len = steps.end - steps.start;
    let fills_matrix = len == shape.cells() && len == stream.len();
    let is_folded = args.inverse || (out.format == Format::Table && fills_matrix);
    let is_legacy = out.format == Format::Legacy;
    let lines = if is_folded { shape } else { Shape { rows: 1, cols: len } };
    let mut printer = out.printer_with_progress(layout, lines);
    let mut visit = |indices: &[u64]| {
        Ok(match cells {
            // The legacy programs scan a matrix of 1, 2, 3, ...
            None if is_legacy => printer
                .numbers(&indices.iter().map(|index| index.wrapping_add(1)).collect::<Vec<_>>()),
            None if !indices.contains(&NONE) => printer.numbers(indices),
            _ => printer.cells(indices.iter().map(|&index| cell_at(index, cells))),
        }?)
    };
    if args.inverse {
        stream.steps(&mut visit)?;
    } else {
        stream.offsets(steps, &mut visit)?;
    }
    Ok(printer.finish()?)
}

/// What an offset or a step stands for: a cell of the file, or else itself.
fn cell_at<'a>(index: u64, cells: Option<&'a read::Matrix>) -> Cell<'a> {
    match (cells, index) {
        (None, NONE) => Cell::Number((-1i64).into()),
        (None, _) => Cell::Number(index.into()),
        (Some(_), NONE) => Cell::Number(0i64.into()),
        (Some(cells), _) => cells.get(index as usize),
    }
}

/// The matrix with the path through it. Without a file, its cells show their steps.
fn draw(
    args: &Args,
    stream: &Stream,
    cells: Option<&read::Matrix>,
    out: &mut Output,
) -> Result<()> {
    let (shape, window) = (stream.shape(), args.steps(stream)?);
    picture::require_room(shape.cells())?;
    let mut steps = Vec::new();
    stream.steps(&mut |run| {
        steps.extend_from_slice(run);
        Ok(())
    })?;
    let label = |(offset, &step): (usize, &u64)| match cells {
        Some(cells) if !args.inverse => cells.get(offset),
        None if step == NONE => Cell::Blank,
        _ => cell_at(step, cells),
    };
    let labels: Vec<_> = steps.iter().enumerate().map(label).collect();
    // Taken from the steps, the path has no gaps or padding.
    let mut offsets: Vec<u64> = (0..shape.cells()).collect();
    offsets.retain(|&offset| window.contains(&steps[offset as usize]));
    offsets.sort_by_key(|&offset| steps[offset as usize]);
    let title = format!("The {} scan of a {shape} matrix", args.order.kind.name());
    out.text(&picture::path(&title, shape, &labels, &offsets))
}
