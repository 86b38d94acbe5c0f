//! Where results go, and in which format.

mod sink;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anstyle::{AnsiColor, Style};
use clap::{Args, ValueHint};
use magicsq_text::print::{Cell, Form, Format, Layout, Printer, widest};
use magicsq_text::{Shape, picture};

use crate::args::one_of;
use crate::failure::{Failure, Result, refused};
use crate::progress::Progress;
use sink::Sink;

const GIVEN: Style = AnsiColor::Cyan.on_default().bold();

#[derive(Args)]
#[command(next_help_heading = "Output", next_display_order = 100)]
pub struct OutputArgs {
    /// How to print the result [default: table, or from the extension of -o]
    #[arg(long, short, global = true, value_name = "NAME", ignore_case = true)]
    #[arg(value_parser = one_of(Format::ALL, Format::name))]
    format: Option<Format>,
    /// Write to FILE, which is replaced only once it is whole
    #[arg(long, short, global = true, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,
}

pub struct Output {
    pub format: Format,
    sink: Sink,
}

impl Output {
    pub fn open(args: &OutputArgs) -> Result<Self> {
        let path = args.output.as_deref().filter(|&path| path != Path::new("-"));
        let format = args.format.map_or_else(|| path.map_or(Ok(Format::Table), format_of), Ok)?;
        let sink = match path {
            Some(path) => Sink::file(path)
                .map_err(|error| refused!("cannot write {}: {error}", path.display()))?,
            None => Sink::stdout(),
        };
        Ok(Self { format, sink })
    }

    /// Until this is called, an output file is as it was.
    pub fn finish(self) -> Result<()> {
        Ok(self.sink.finish()?)
    }

    pub fn is_terminal(&self) -> bool {
        self.sink.is_terminal()
    }

    /// `style` where colours are wanted, and otherwise no style.
    pub fn style(&self, style: Style) -> Style {
        if self.format == Format::Table && self.sink.takes_colour() {
            style
        } else {
            <_>::default()
        }
    }

    /// The layout of a text format, whose table has cells of `width`.
    pub fn layout(&self, form: Form, width: usize) -> Result<Layout> {
        let layout = Layout::new(self.format, form, width).ok_or_else(|| self.unsupported())?;
        Ok(layout.with_givens_in(self.style(GIVEN)))
    }

    /// Shows how much of the one grid is written, unless the rows themselves scroll past.
    pub fn printer_with_progress(&mut self, layout: Layout, shape: Shape) -> Printer<'_> {
        let mut progress = Progress::new("writing").hidden_if(self.is_terminal());
        Printer::new(self, layout, shape)
            .with_progress(move |done| progress.show(Some(done), String::new))
    }

    pub fn unsupported(&self) -> Failure {
        refused!("this result has no {} format: use table, plain, csv or json", self.format.name())
    }

    /// Prints one number, or a few that belong together.
    pub fn numbers(&mut self, numbers: &[i128]) -> Result<()> {
        let form = if numbers.len() == 1 { Form::Number } else { Form::Sequence };
        let layout = self.layout(form, 0)?;
        let mut printer = Printer::new(self, layout, Shape { rows: 1, cols: numbers.len() as u64 });
        printer.cells(numbers.iter().map(|&number| Cell::Number(number.into())))?;
        Ok(printer.finish()?)
    }

    /// Prints or draws a square that is in memory.
    pub fn square(
        &mut self,
        cells: impl ExactSizeIterator<Item = Cell<'static>> + Clone,
    ) -> Result<()> {
        let order = cells.len().isqrt();
        let shape = Shape::square(order as u64);
        let layout = match self.format {
            Format::Svg => {
                picture::require_room(shape.cells())?;
                return self.text(&picture::square(&cells.collect::<Vec<_>>())?);
            }
            Format::Legacy => Layout::legacy_square(shape.rows),
            _ => self.layout(Form::Grid, widest(cells.clone()))?,
        };
        let mut printer = Printer::new(self, layout, shape);
        printer.cells(cells)?;
        Ok(printer.finish()?)
    }

    /// As [`Self::square`], for one square or several.
    pub fn squares(
        &mut self,
        squares: &[impl ExactSizeIterator<Item = Cell<'static>> + Clone],
    ) -> Result<()> {
        let (area, cells) = (squares[0].len(), squares.iter().cloned().flatten());
        match squares {
            [square] => self.square(square.clone()),
            _ if squares.iter().any(|square| square.len() != area) => {
                Err(refused!("only squares of one order can be printed or drawn together"))
            }
            _ if self.format == Format::Svg => {
                picture::require_room((squares.len() * area) as u64)?;
                self.text(&picture::gallery(&cells.collect::<Vec<_>>(), area.isqrt()))
            }
            _ => {
                let layout = self.layout(Form::Grids, widest(cells.clone()))?;
                let mut printer = Printer::new(self, layout, Shape::square(area.isqrt() as u64));
                printer.cells(cells)?;
                Ok(printer.finish()?)
            }
        }
    }

    pub fn text(&mut self, text: &str) -> Result<()> {
        Ok(self.write_all(text.as_bytes())?)
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.sink.writer().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.sink.writer().flush()
    }
}

fn format_of(path: &Path) -> Result<Format> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    match extension.as_str() {
        "csv" => Ok(Format::Csv),
        "json" => Ok(Format::Json),
        "svg" => Ok(Format::Svg),
        "pdf" => Ok(Format::Pdf),
        "png" | "jpg" | "jpeg" | "gif" | "html" | "xls" | "xlsx" | "ods" | "docx" | "tsv"
        | "npy" | "mat" | "gz" | "md" | "tex" | "xml" | "yaml" | "yml" | "webp" | "eps" => {
            Err(refused!(
                "cannot write a .{extension} file: name it .csv, .json, .svg or .txt, or give --format"
            ))
        }
        _ => Ok(Format::Table),
    }
}
