//! A table as a C header, for programs that can't link the library.

use std::io::{self, Write};

use super::identifier::{comment_text, require_identifier};
use crate::Shape;
use crate::error::{Result, refused};

/// A larger table would take over 100 MB of source, and is held in memory here.
const MAX_ENTRIES: u64 = 1 << 24;
const LINE_WIDTH: usize = 100;
const INDENT: &str = "    ";
/// Stands among the entries for a gap.
const GAP: i128 = i128::MIN;

/// The chips whose flash needs a mark get it from their own headers. Elsewhere it is nothing.
const PROGMEM: &str = "\
#if defined(__AVR__)
#include <avr/pgmspace.h>
#elif defined(ARDUINO)
#include <Arduino.h>
#elif !defined(PROGMEM)
#define PROGMEM
#endif
";

/// Otherwise a file that doesn't use the table would get a warning.
const MAY_BE_UNUSED: &str = "\
#ifdef __GNUC__
__attribute__((unused))
#endif
";

/// What the entries of a [`Header`] are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Contents {
    /// The offsets of so many steps of a scan.
    Offsets(u64),
    /// Each cell's step, in a scan of so many steps.
    Steps(u64),
    /// So many cells, in scan order.
    Sequence(u64),
    /// A number for each cell.
    Grid,
    /// An x and a y in each row.
    Points,
}

/// A table of whole numbers, on its way to being a header that C89 and C++ compile.
///
/// ```
/// use magicsq_text::Shape;
/// use magicsq_text::print::{Contents, Header};
///
/// let mut header = Header::new("xy", Shape { rows: 1, cols: 2 }, Contents::Steps(1))?;
/// header.extend(&[u64::MAX, 0]);
/// let mut text = Vec::new();
/// header.write("this example", &mut text)?;
/// assert!(String::from_utf8(text)?.contains("uint8_t xy[XY_LENGTH] = {\n    255,   0\n};"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Header {
    name: String,
    /// That of all layers, one below another.
    shape: Shape,
    layers: Option<u64>,
    contents: Contents,
    is_in_progmem: bool,
    entries: Vec<i128>,
}

impl Header {
    /// For an array called `name`, about a matrix of `shape`. Refuses a name that C or C++ would,
    /// and a table that is empty or has more than 2²⁴ entries.
    pub fn new(name: &str, shape: Shape, contents: Contents) -> Result<Self> {
        require_identifier(name)?;
        let len = match contents {
            Contents::Offsets(len) | Contents::Sequence(len) => len,
            Contents::Steps(_) | Contents::Grid | Contents::Points => shape.cells(),
        };
        if len == 0 {
            return Err(refused!("the table is empty, and C has no empty arrays"));
        } else if len > MAX_ENTRIES {
            return Err(refused!("a C table holds at most {MAX_ENTRIES} entries"));
        }
        let mut entries = Vec::new();
        entries.try_reserve_exact(len as usize).map_err(|_| magicsq::Error::NoMemory)?;
        Ok(Self { name: name.into(), shape, layers: None, contents, is_in_progmem: false, entries })
    }

    /// The same, about a box of `layers` such matrices.
    pub fn of_box(name: &str, layers: u64, shape: Shape, contents: Contents) -> Result<Self> {
        let stacked = Shape { rows: shape.rows.saturating_mul(layers), ..shape };
        Ok(Self { layers: Some(layers), ..Self::new(name, stacked, contents)? })
    }

    /// Whether to keep the table in flash, as Arduino sketches do.
    #[must_use]
    pub fn in_progmem(self, is_in_progmem: bool) -> Self {
        Self { is_in_progmem, ..self }
    }

    /// Adds offsets, steps or other numbers. `u64::MAX` is a gap: a step with no cell, or a cell
    /// with no step.
    pub fn extend(&mut self, numbers: &[u64]) {
        self.entries.extend(numbers.iter().map(|&it| if it == u64::MAX { GAP } else { it.into() }));
    }

    /// Adds any number.
    pub fn push(&mut self, number: i128) {
        self.entries.push(number.max(GAP + 1));
    }

    /// Writes the header, with the command or the settings that made it in its comment. That may be
    /// any text. It fails, having written nothing, unless one type of 64 bits holds every entry.
    pub fn write(&self, made_by: &str, out: &mut dyn Write) -> io::Result<()> {
        let no_type = || io::Error::other("no integer type of C holds all of these numbers");
        let element = Element::holding(&self.entries).ok_or_else(no_type)?;
        let (name, prefix) = (&self.name, self.name.to_ascii_uppercase());
        let mut out = io::BufWriter::new(out);

        writeln!(out, "/*\n * {}", self.meaning(&prefix))?;
        if self.is_in_progmem && element.bits <= 32 {
            let unit = ["byte", "word", "dword"][element.bits as usize / 16];
            writeln!(out, " * It lies in flash, so read it with pgm_read_{unit}(&{name}[i]).")?;
        } else if self.is_in_progmem {
            writeln!(out, " * It lies in flash, so read it with memcpy_P.")?;
        }
        writeln!(out, " *\n * Made by: {}\n */", comment_text(made_by))?;
        writeln!(out, "#ifndef {prefix}_INCLUDED\n#define {prefix}_INCLUDED\n")?;
        writeln!(out, "#include <stdint.h>\n{}", if self.is_in_progmem { PROGMEM } else { "" })?;

        let mut define = |what, value| writeln!(out, "#define {prefix}_{what} {}", literal(value));
        if let Some(layers) = self.layers {
            define("LAYERS", layers.into())?;
        }
        define("ROWS", (self.shape.rows / self.layers.unwrap_or(1).max(1)).into())?;
        define("COLS", self.shape.cols.into())?;
        define("LENGTH", self.entries.len() as i128)?;
        if let Contents::Steps(steps) = self.contents {
            define("STEPS", steps.into())?;
        }
        if self.entries.contains(&GAP) {
            define("GAP", element.largest())?;
        }

        let (kind, bits) = (if element.is_signed { "int" } else { "uint" }, element.bits);
        let place = if self.is_in_progmem { " PROGMEM" } else { "" };
        write!(
            out,
            "\n{MAY_BE_UNUSED}static const {kind}{bits}_t {name}[{prefix}_LENGTH]{place} = {{"
        )?;
        self.write_entries(element.largest(), &mut out)?;
        writeln!(out, "\n}};\n\n#endif")?;
        out.into_inner().map(drop).map_err(io::IntoInnerError::into_error)
    }

    fn meaning(&self, prefix: &str) -> String {
        let row = self.layers.map_or("row".into(), |_| format!("(layer * {prefix}_ROWS + row)"));
        let (name, cell) = (&self.name, format!("{row} * {prefix}_COLS + col"));
        let (meaning, gap) = match self.contents {
            Contents::Offsets(_) => (
                format!("{name} lists the cells in scan order, each as {cell}."),
                "a step with no cell",
            ),
            Contents::Steps(_) => (
                format!("{name}[{cell}] is the step, or the LED, of that cell."),
                "a cell with no step",
            ),
            Contents::Sequence(_) => (format!("{name} holds the cells in scan order."), "a gap"),
            Contents::Points => (format!("{name} holds the x and the y of each point."), "a gap"),
            Contents::Grid => (format!("{name}[{cell}] is the number in that cell."), "a gap"),
        };
        match self.entries.contains(&GAP) {
            true => format!("{meaning}\n * {prefix}_GAP marks {gap}."),
            false => meaning,
        }
    }

    /// Each row of the matrix starts a line, where the entries fill one.
    fn write_entries(&self, gap: i128, out: &mut impl Write) -> io::Result<()> {
        let entries = self.entries.iter().map(|&it| literal(if it == GAP { gap } else { it }));
        let width = entries.clone().map(|entry| entry.len()).max().unwrap_or(0);
        let most = (LINE_WIDTH - INDENT.len()) / (width + ", ".len());
        let fills_matrix = self.entries.len() as u64 == self.shape.cells();
        let row_len = if fills_matrix { self.shape.cols as usize } else { self.entries.len() };
        let line_len = if fills_matrix && row_len <= most { row_len } else { 1 << most.ilog2() };
        for (index, entry) in entries.enumerate() {
            let comma = if index == 0 { "" } else { "," };
            match index % row_len % line_len {
                0 => write!(out, "{comma}\n{INDENT}{entry:>width$}")?,
                _ => write!(out, ", {entry:>width$}")?,
            }
        }
        Ok(())
    }
}

/// A type of `<stdint.h>`.
#[derive(Clone, Copy)]
struct Element {
    is_signed: bool,
    bits: u32,
}

impl Element {
    /// The smallest that holds the numbers and, if there is a gap, one more value above them.
    fn holding(entries: &[i128]) -> Option<Self> {
        let numbers = entries.iter().copied().filter(|&entry| entry != GAP);
        let (low, high) = (numbers.clone().min().unwrap_or(0), numbers.max().unwrap_or(0));
        let high = high.saturating_add(entries.contains(&GAP).into());
        let types = [8, 16, 32, 64].map(|bits| Self { is_signed: low < 0, bits });
        types.into_iter().find(|it| high <= it.largest() && low >= -it.largest() - 1)
    }

    fn largest(self) -> i128 {
        (1 << (self.bits - u32::from(self.is_signed))) - 1
    }
}

/// A constant that draws no warning, even where `int` has 16 bits and `long` 32.
fn literal(number: i128) -> String {
    const SIGNED_32: i128 = i32::MAX as i128;
    // A minus is no part of a constant, and the lowest number of a type has no opposite in it.
    if number == i32::MIN.into() || number == i64::MIN.into() {
        format!("({} - 1)", literal(number + 1))
    } else if number.abs() <= SIGNED_32 {
        number.to_string()
    } else if number < 0 {
        format!("-INT64_C({})", -number)
    } else if number <= u32::MAX.into() {
        format!("{number}u")
    } else {
        format!("{}INT64_C({number})", if number > i64::MAX.into() { "U" } else { "" })
    }
}
