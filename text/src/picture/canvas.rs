//! The few SVG elements that the pictures are made of.

use std::fmt;

use quick_xml::escape::partial_escape;
use unicode_width::UnicodeWidthStr;

use crate::print::{Cell, Format};

pub const PAPER: &str = "#ffffff";
pub const TINT: &str = "#e8effa";
pub const RULE: &str = "#c3cad4";
pub const INK: &str = "#1c2430";
pub const MUTED: &str = "#5b6675";
pub const BLUE: &str = "#1f5fc4";
pub const GREEN: &str = "#18753c";
pub const RED: &str = "#c9252d";

/// A character's width as a share of the font size. It is generous, as the font is the viewer's.
pub const CHARACTER: f64 = 0.66;

/// `[x, y]`, or `[width, height]`.
pub type Point = [f64; 2];

#[derive(Clone, Copy)]
pub struct Font {
    pub size: f64,
    pub colour: &'static str,
    pub is_bold: bool,
}

impl Font {
    pub fn new(size: f64, colour: &'static str) -> Self {
        Self { size, colour, is_bold: false }
    }

    pub fn bold(self) -> Self {
        Self { is_bold: true, ..self }
    }
}

#[derive(Clone, Copy)]
pub struct Pen {
    pub width: f64,
    pub colour: &'static str,
    pub is_dashed: bool,
}

impl Pen {
    pub fn new(width: f64, colour: &'static str) -> Self {
        Self { width, colour, is_dashed: false }
    }

    pub fn dashed(self) -> Self {
        Self { is_dashed: true, ..self }
    }
}

pub struct Canvas(String);

impl Canvas {
    /// Blank paper of `size`, in pixels or in another SVG `unit`.
    pub fn new(title: &str, size: Point, unit: &str) -> Self {
        let [width, height] = size.map(Short);
        let mut canvas = Self(format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" width=\"{width}{unit}\" \
             height=\"{height}{unit}\" viewBox=\"0 0 {width} {height}\" \
             font-family=\"Helvetica, Arial, sans-serif\" text-anchor=\"middle\">\n\
             <title>{}</title>\n",
            escape(title)
        ));
        canvas.patch([0.0, 0.0], size, 6.0, PAPER);
        canvas
    }

    pub fn finish(self) -> String {
        self.0 + "</svg>\n"
    }

    /// What `draw` adds has its origin at `origin`.
    pub fn shifted(&mut self, origin: Point, draw: impl FnOnce(&mut Self)) {
        let [x, y] = origin.map(Short);
        self.0 += &format!("<g transform=\"translate({x} {y})\">\n");
        draw(self);
        self.0 += "</g>\n";
    }

    /// A filled rectangle with corners of `radius`.
    pub fn patch(&mut self, corner: Point, size: Point, radius: f64, colour: &str) {
        let [x, y, width, height, rx] = [corner[0], corner[1], size[0], size[1], radius].map(Short);
        self.0 += &format!(
            "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" rx=\"{rx}\" \
             fill=\"{colour}\"/>\n"
        );
    }

    pub fn line(&mut self, from: Point, to: Point, pen: Pen) {
        self.stroke(&through(&[from, to]), pen);
    }

    pub fn frame(&mut self, [x, y]: Point, [width, height]: Point, pen: Pen) {
        let corners = [[x, y], [x + width, y], [x + width, y + height], [x, y + height]];
        self.stroke(&(through(&corners) + "Z"), pen);
    }

    pub fn triangle(&mut self, corners: [Point; 3], colour: &str) {
        self.0 += &format!("<path d=\"{}Z\" fill=\"{colour}\"/>\n", through(&corners));
    }

    /// Text that is centred on a point.
    pub fn text(&mut self, [x, y]: Point, font: Font, text: &str) {
        if text.is_empty() {
            return;
        }
        // Not every viewer knows `dominant-baseline`.
        let [x, y, size] = [x, y + 0.35 * font.size, font.size].map(Short);
        let weight = if font.is_bold { " font-weight=\"bold\"" } else { "" };
        self.0 += &format!(
            "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" fill=\"{}\"{weight}>{}</text>\n",
            font.colour,
            escape(text)
        );
    }

    fn stroke(&mut self, outline: &str, pen: Pen) {
        let dashes = format!(" stroke-dasharray=\"{}\"", Short(3.0 * pen.width));
        self.0 += &format!(
            "<path d=\"{outline}\" fill=\"none\" stroke=\"{}\" stroke-width=\"{}\"{}/>\n",
            pen.colour,
            Short(pen.width),
            if pen.is_dashed { &dashes } else { "" }
        );
    }
}

pub fn label(cell: &Cell) -> String {
    cell.spell(Format::Svg, &mut itoa::Buffer::new()).into_owned()
}

/// The width of the widest cell at font size 1.
pub fn widest_label<'a>(cells: impl IntoIterator<Item = &'a Cell<'a>>) -> f64 {
    CHARACTER * cells.into_iter().map(|cell| label(cell).width()).max().unwrap_or(0) as f64
}

fn through(points: &[Point]) -> String {
    let points: Vec<_> =
        points.iter().map(|&[x, y]| format!("{} {}", Short(x), Short(y))).collect();
    format!("M{}", points.join("L"))
}

fn escape(text: &str) -> String {
    let is_barred = |it: char| it.is_control() || matches!(it, '\u{fffe}' | '\u{ffff}');
    partial_escape(text.replace(is_barred, " ")).into_owned()
}

/// Every length in an SVG or a PDF passes through here. No input makes one that isn't finite:
/// they come from counts and constants, and each divisor is positive. A slip in that arithmetic
/// stops here, since a viewer that meets `inf` or `NaN` shows a blank page.
pub fn hundredths(number: f64) -> f64 {
    assert!(number.is_finite(), "a picture has a length of {number}");
    (number * 100.0).round() / 100.0
}

/// A coordinate with at most two decimals.
struct Short(f64);

impl fmt::Display for Short {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", hundredths(self.0))
    }
}
