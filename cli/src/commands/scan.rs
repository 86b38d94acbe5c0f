//! `magicsq scan`.

use std::ops::Range;
use std::path::{Path, PathBuf};

use clap::ValueHint;
use magicsq::{Error, ScanKind, Traversal};
use magicsq_text::print::{Cell, Contents, Form, Format, Header, Layout, Printer, digits, widest};
use magicsq_text::wiring::{self, visit_offsets, visit_steps};
use magicsq_text::{Shape, picture, read};

use super::scan_extent::{Extent, Place};
use super::scan_order::{Kind, Order, OrderArgs};
use crate::args::order_in;
use crate::failure::{Failure, Result, note, refused};
use crate::input::{Input, ReadArgs};
use crate::output::{Export, HeaderArgs, Output, TablePrinter};

/// The offset of a step with no cell, and the step of a cell that is left out.
const NONE: u64 = u64::MAX;

/// Put the cells of a matrix in scan order, or back again
///
/// A file's cells pass through as text. ROWSxCOLS stands for the matrix of the offsets
/// 0, 1, 2, ... in reading order, so its scan lists the offsets as they are visited, and its
/// inverse shows the step at which each cell is. There -1 marks a step with no cell or a cell with
/// no step. With a file, such places are 0.
///
/// LAYERSxROWSxCOLS stands for a box, layer after layer. It takes the raster, snake, morton and
/// hilbert scans.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  magicsq scan zigzag 8x8
  magicsq scan clockwise 5x7 -o path.svg
  magicsq scan hilbert 6x10 -o curve.svg
  magicsq scan snake 8x8x8 --inverse --format c
  magicsq scan snake 4x4 --block 2x2 --block-order snake --inverse
  magicsq scan snake 4x2 --panel 2x2@0,0 --panel 2x2@2,0,flip-rows,flip-cols --format ledmap
  magicsq scan snake 16x16 --mask ring.txt --inverse --name xy --progmem -o xy.h
  magicsq scan zigzag plane.csv --block 8x8 --edge repeat
  magicsq scan snake matrix.csv | magicsq scan snake - --inverse")]
pub struct Args {
    #[command(flatten)]
    order: OrderArgs,
    /// A shape, or a file with a matrix (- is standard input)
    #[arg(value_name = "[LAYERSx]ROWSxCOLS|FILE", value_hint = ValueHint::FilePath)]
    matrix: PathBuf,
    /// Take the cells as a sequence in scan order, and rebuild the matrix
    #[arg(long, short)]
    inverse: bool,
    /// The shape of the matrix, where the file's lines are not its rows, or of a box
    #[arg(long, value_name = "[LAYERSx]ROWSxCOLS")]
    shape: Option<Extent>,
    /// Print only the step at which this cell is visited, counting from 0
    #[arg(long, value_name = "[LAYER,]ROW,COL", group = "query")]
    at: Option<Place>,
    /// Print only the cell of this step, counting from 0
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
    #[command(flatten)]
    header: HeaderArgs,
}

pub fn run(args: &Args, out: &mut Output) -> Result<()> {
    args.header.require_format(out)?;
    let (input, order);
    let written = args.matrix.to_string_lossy().parse::<Extent>().ok();
    // Such a name has always meant the file, if there is one.
    let written = written.filter(|extent| extent.layers.is_none() || !args.matrix.is_file());
    let (extent, cells) = match written {
        Some(_) if args.shape.is_some() => {
            return Err(refused!("--shape goes with a file, not with ROWSxCOLS"));
        }
        Some(extent) => {
            order = args.order.open(&args.read)?;
            (extent, None)
        }
        None if order_in(&args.matrix).is_some() && !args.matrix.exists() => {
            let side = args.matrix.display();
            return Err(refused!("there is no file {side}: a shape is written {side}x{side}"));
        }
        None if args.matrix == Path::new("-") && args.order.file() == Some(&args.matrix) => {
            return Err(refused!("only one file can be standard input"));
        }
        None => {
            input = Input::open(&args.matrix, &args.read)?;
            order = args.order.open(&ReadArgs::default())?;
            let extent = args.shape.or(order.shape().filter(|_| args.inverse).map(Extent::from));
            let matrix = input.read(|it| read::matrix(it, extent.is_some()))?;
            let from_file = || args.shape_of(&matrix, &order).map(Extent::from);
            (extent.map_or_else(from_file, Ok)?, Some(matrix))
        }
    };
    let traversal = order.traversal(extent)?;
    if let Some(cells) = &cells {
        args.require_length(cells.len() as u64, extent, &traversal)?;
    }
    if let Some(Place(place)) = &args.at {
        let (row, col) = extent.cell(place)?;
        let source = if args.order.kind == Kind::Custom { "table" } else { "layout" };
        let no_step = || refused!("the {source} leaves that cell out: {row},{col} has no step");
        return out.numbers(&[traversal.step(row, col)?.ok_or_else(no_step)?.into()]);
    }
    if let Some(step) = args.find {
        let no_cell = || refused!("step {step} is a gap or padding, and has no cell");
        let place = extent.place(traversal.cell(step)?.ok_or_else(no_cell)?);
        return out.numbers(&Vec::from_iter(place.into_iter().map(i128::from)));
    }
    match (out.export, out.format) {
        (Some(Export::Ledmap), _) if cells.is_some() || args.first.or(args.count).is_some() => {
            Err(refused!(
                "a ledmap is the whole scan of ROWSxCOLS: it takes no file, --first or --count"
            ))
        }
        (Some(Export::Ledmap), _) => {
            out.text(&wiring::ledmap(&traversal, args.header.name.as_deref())?)
        }
        (_, Format::Svg) if extent.layers.is_some() => {
            Err(refused!("a picture shows a matrix, not a box: use table, plain, csv, json or c"))
        }
        (_, Format::Svg) => draw(args, &traversal, cells.as_ref(), out),
        _ => print(args, &order, extent, &traversal, cells.as_ref(), out),
    }
}

fn shape(traversal: &Traversal) -> Shape {
    let (rows, cols) = traversal.shape();
    Shape { rows, cols }
}

impl Args {
    /// The matrix's shape, where only the file can tell it.
    fn shape_of(&self, matrix: &read::Matrix, order: &Order) -> Result<Shape> {
        let len = matrix.len() as u64;
        let is_line = len > 1 && (matrix.shape.rows == 1 || matrix.shape.cols == 1);
        if !self.inverse {
            Ok(matrix.shape)
        } else if !order.keeps_length() || (is_line && order.has_panels()) {
            Err(refused!(
                "with padding, panels or a partial table, give the matrix to rebuild as --shape ROWSxCOLS"
            ))
        } else if is_line {
            let square = Shape::square(len.isqrt());
            if square.cells() != len {
                return Err(refused!(
                    "give the matrix that these {len} cells fill as --shape ROWSxCOLS"
                ));
            }
            note(format_args!("taking the matrix to be {square}: --shape gives it another shape"));
            Ok(square)
        } else {
            Ok(matrix.shape)
        }
    }

    /// A file holds the matrix, or for an inverse scan the sequence.
    fn require_length(&self, len: u64, extent: Extent, traversal: &Traversal) -> Result<()> {
        let needed = if self.inverse { traversal.steps() } else { extent.stacked().cells() };
        if len == needed {
            return Ok(());
        }
        Err(refused!("the file has {len} cells, but {extent} needs {needed}"))
    }

    fn steps(&self, traversal: &Traversal) -> Result<Range<u64>> {
        let first = self.first.unwrap_or(0);
        let left = traversal.steps().checked_sub(first).ok_or(Error::StepRange)?;
        Ok(first..first + self.count.map_or(left, |count| count.min(left)))
    }
}

fn print(
    args: &Args,
    order: &Order,
    extent: Extent,
    traversal: &Traversal,
    cells: Option<&read::Matrix>,
    out: &mut Output,
) -> Result<()> {
    let steps = args.steps(traversal)?;
    let (len, is_c, is_legacy) =
        (steps.end - steps.start, out.is_c(), out.format == Format::Legacy);
    let mut printer = if is_c {
        let (contents, noun) = match (cells, args.inverse) {
            (None, false) => (Contents::Offsets(len), "offsets"),
            (None, true) => (Contents::Steps(len), "inverse"),
            (Some(_), false) => (Contents::Sequence(len), "cells"),
            (Some(_), true) => (Contents::Grid, "matrix"),
        };
        let name = format!("{}_{noun}", args.order.kind.name());
        let header = match extent.layers {
            Some(layers) => {
                Header::of_box(args.header.name_or(&name), layers, extent.shape, contents)?
            }
            None => Header::new(args.header.name_or(&name), extent.shape, contents)?,
        };
        args.header.printer_of(out, header)
    } else {
        text_printer(args, order, extent, traversal, cells, out)?
    };
    let mut visit = |indices: &[u64]| match cells {
        // The legacy programs scan a matrix of 1, 2, 3, ...
        None if is_legacy => {
            printer.numbers(&indices.iter().map(|index| index.wrapping_add(1)).collect::<Vec<_>>())
        }
        None if is_c || !indices.contains(&NONE) => printer.numbers(indices),
        _ => printer.cells(indices.iter().map(|&index| cell_at(index, cells))),
    };
    if args.inverse {
        visit_steps(traversal, &mut visit)?;
    } else {
        visit_offsets(traversal, steps, &mut visit)?;
    }
    printer.finish()
}

fn text_printer<'a>(
    args: &Args,
    order: &Order,
    extent: Extent,
    traversal: &Traversal,
    cells: Option<&read::Matrix>,
    out: &'a mut Output,
) -> Result<TablePrinter<'a>> {
    let (shape, steps) = (shape(traversal), args.steps(traversal)?);
    let width = match cells {
        Some(cells) if out.format == Format::Table => {
            widest((0..cells.len()).map(|index| cells.get(index)))
        }
        _ => {
            let count = if args.inverse { traversal.steps() } else { shape.cells() };
            let has_blanks = order.has_blanks() || (args.inverse && count < shape.cells());
            digits(count.saturating_sub(1)).max(if has_blanks { "-1".len() } else { 0 })
        }
    };
    // A table folds the sequence into the matrix's shape, which an inverse scan then picks up.
    let len = steps.end - steps.start;
    let fills_matrix = len == shape.cells() && len == traversal.steps();
    let is_folded = args.inverse || (out.format == Format::Table && fills_matrix);
    let layout = match (out.format, args.order.kind, args.inverse) {
        (Format::Legacy, Kind::Named(ScanKind::Clockwise), false) => Layout::legacy(" ", " \n"),
        (Format::Legacy, Kind::Named(ScanKind::Zigzag), false) => Layout::legacy(",", ",\n"),
        _ if is_folded && extent.layers.is_some() => {
            let layout = out.layout(Form::Grids, width)?;
            return Ok(TablePrinter::Text(Printer::new(out, layout, extent.shape)));
        }
        (.., true) => out.layout(Form::Grid, width)?,
        (.., false) => out.layout(Form::Sequence, width)?,
    };
    let lines = if is_folded { shape } else { Shape { rows: 1, cols: len } };
    Ok(TablePrinter::Text(out.printer_with_progress(layout, lines)))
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
    traversal: &Traversal,
    cells: Option<&read::Matrix>,
    out: &mut Output,
) -> Result<()> {
    let (shape, window) = (shape(traversal), args.steps(traversal)?);
    picture::require_room(shape.cells())?;
    let mut steps = Vec::new();
    visit_steps::<Failure>(traversal, &mut |run| {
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
