//! Where results go, and in which format.

mod header;
mod sink;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anstyle::{AnsiColor, Style};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueHint};
use magicsq_text::print::{Cell, Form, Format, Layout, Printer, widest};
use magicsq_text::{Shape, picture};

use crate::failure::{Failure, Result, note, refused};
use crate::progress::Progress;
pub use header::{HeaderArgs, TablePrinter};
use sink::Sink;

const GIVEN: Style = AnsiColor::Cyan.on_default().bold();

#[derive(Args)]
#[command(next_help_heading = "Output", next_display_order = 100)]
pub struct OutputArgs {
    /// How to print the result [default: table, or from the extension of -o]
    #[arg(long, short, global = true, value_name = "NAME", ignore_case = true)]
    #[arg(value_parser = Choice::parser())]
    format: Option<Choice>,
    /// Write to FILE, which is replaced only once it is whole
    #[arg(long, short, global = true, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,
}

/// A format for another program, which only some tables have.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Export {
    C,
    Ledmap,
}

/// A value of `--format`.
#[derive(Clone, Copy)]
enum Choice {
    Text(Format),
    Export(Export),
}

impl Choice {
    fn all() -> impl Iterator<Item = Self> {
        let exports = [Export::C, Export::Ledmap].map(Self::Export);
        Format::ALL.iter().copied().map(Self::Text).chain(exports)
    }

    fn name(self) -> &'static str {
        match self {
            Self::Text(format) => format.name(),
            Self::Export(Export::C) => "c",
            Self::Export(Export::Ledmap) => "ledmap",
        }
    }

    fn parser() -> impl TypedValueParser<Value = Self> {
        PossibleValuesParser::new(Self::all().map(Self::name)).try_map(|word| {
            Self::all().find(|it| it.name().eq_ignore_ascii_case(&word)).ok_or("no such format")
        })
    }
}

pub struct Output {
    /// It means nothing if there is an export.
    pub format: Format,
    pub export: Option<Export>,
    sink: Sink,
    /// A cell of CSV has been written that a spreadsheet may take for a date.
    has_dates: bool,
}

impl Output {
    pub fn open(args: &OutputArgs) -> Result<Self> {
        let path = args.output.as_deref().filter(|&path| path != Path::new("-"));
        let implied = || path.map_or(Ok(Choice::Text(Format::Table)), format_of);
        let (format, export) = match args.format.map_or_else(implied, Ok)? {
            Choice::Text(format) => (format, None),
            Choice::Export(export) => (Format::Plain, Some(export)),
        };
        let sink = match path {
            Some(path) => Sink::file(path)
                .map_err(|error| refused!("cannot write {}: {error}", path.display()))?,
            None => Sink::stdout(),
        };
        Ok(Self { format, export, sink, has_dates: false })
    }

    /// Until this is called, an output file is as it was.
    pub fn finish(self) -> Result<()> {
        self.sink.finish()?;
        if self.has_dates {
            note("a spreadsheet may open a cell such as 2/3 as a date: import its column as text");
        }
        Ok(())
    }

    pub fn is_c(&self) -> bool {
        self.export == Some(Export::C)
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
        let layout = Layout::new(self.format, form, width).filter(|_| self.export.is_none());
        Ok(layout.ok_or_else(|| self.unsupported())?.with_givens_in(self.style(GIVEN)))
    }

    /// Shows how much of the one grid is written, unless the rows themselves scroll past.
    pub fn printer_with_progress(&mut self, layout: Layout, shape: Shape) -> Printer<'_> {
        let mut progress = Progress::new("writing").hidden_if(self.is_terminal());
        Printer::new(self, layout, shape)
            .with_progress(move |done| progress.show(Some(done), String::new))
    }

    pub fn unsupported(&self) -> Failure {
        let format = self.export.map_or(Choice::Text(self.format), Choice::Export).name();
        refused!("this result has no {format} format: use table, plain, csv or json")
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
        self.has_dates = self.has_dates || self.format == Format::Csv && may_open_as_date(bytes);
        self.sink.writer().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.sink.writer().flush()
    }
}

/// Whether a slash stands between two digits.
fn may_open_as_date(csv: &[u8]) -> bool {
    let is_fraction = |it: &[u8]| matches!(it, [b'0'..=b'9', b'/', b'0'..=b'9']);
    csv.contains(&b'/') && csv.windows(3).any(is_fraction)
}

fn format_of(path: &Path) -> Result<Choice> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    if extension == "json"
        && path.file_stem().is_some_and(|it| it.as_encoded_bytes().starts_with(b"ledmap"))
    {
        note("writing plain JSON, which WLED cannot read: --format ledmap writes its ledmap");
    }
    match extension.as_str() {
        "csv" => Ok(Choice::Text(Format::Csv)),
        "json" => Ok(Choice::Text(Format::Json)),
        "svg" => Ok(Choice::Text(Format::Svg)),
        "pdf" => Ok(Choice::Text(Format::Pdf)),
        "h" | "c" | "hpp" | "cpp" | "hh" | "cc" | "ino" => Ok(Choice::Export(Export::C)),
        "png" | "jpg" | "jpeg" | "gif" | "html" | "xls" | "xlsx" | "ods" | "docx" | "tsv"
        | "npy" | "mat" | "gz" | "md" | "tex" | "xml" | "yaml" | "yml" | "webp" | "eps" => {
            Err(refused!(
                "cannot write a .{extension} file: name it .csv, .json, .svg or .txt, or give --format"
            ))
        }
        _ => Ok(Choice::Text(Format::Table)),
    }
}
