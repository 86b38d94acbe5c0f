//! A page as a list of marks, so that SVG and PDF show the same thing. Lengths are in millimetres,
//! from the top left corner.

use super::font::width;
use crate::picture::canvas::{Canvas, Font, Pen, Point};

/// One page of a [`Sheet`](super::Sheet).
pub struct Page {
    pub(super) title: String,
    pub(super) size: Point,
    pub(super) has_only_answers: bool,
    pub(super) marks: Vec<Mark>,
}

pub(super) enum Mark {
    Patch { corner: Point, side: f64, colour: &'static str },
    Frame { corner: Point, size: Point, pen: Pen },
    Line { from: Point, to: Point, pen: Pen },
    Text { centre: Point, font: Font, text: String },
}

impl Page {
    /// The page as a picture of its real size.
    pub fn svg(&self) -> String {
        svg(std::slice::from_ref(self))
    }

    /// Whether it is one to keep from the pupil.
    pub fn has_only_answers(&self) -> bool {
        self.has_only_answers
    }

    pub(super) fn line(&mut self, from: Point, to: Point, pen: Pen) {
        self.marks.push(Mark::Line { from, to, pen });
    }

    pub(super) fn frame(&mut self, corner: Point, size: Point, pen: Pen) {
        self.marks.push(Mark::Frame { corner, size, pen });
    }

    pub(super) fn text(&mut self, centre: Point, font: Font, text: &str) {
        self.marks.push(Mark::Text { centre, font, text: text.into() });
    }

    /// Text that starts at `left`. Tells where it ends.
    pub(super) fn text_from(&mut self, [left, y]: Point, font: Font, text: &str) -> f64 {
        let width = width(text, font);
        self.text([left + width / 2.0, y], font, text);
        left + width
    }

    /// A `label`, and a line to write on that runs up to `right`.
    pub(super) fn field(&mut self, [left, y]: Point, right: f64, font: Font, label: &str) {
        let start = self.text_from([left, y], font, label) + 0.4 * font.size;
        let foot = y + 0.45 * font.size;
        self.line([start, foot], [right, foot], Pen::new(0.2, font.colour));
    }
}

/// All the pages in one picture, one below another.
pub fn svg(pages: &[Page]) -> String {
    let (title, [width, height]) = pages.first().map_or(("", [0.0; 2]), |it| (&it.title, it.size));
    let mut canvas = Canvas::new(title, [width, height * pages.len() as f64], "mm");
    for (index, page) in pages.iter().enumerate() {
        canvas.shifted([0.0, height * index as f64], |canvas| {
            for mark in &page.marks {
                match *mark {
                    Mark::Patch { corner, side, colour } => {
                        canvas.patch(corner, [side; 2], 0.0, colour)
                    }
                    Mark::Frame { corner, size, pen } => canvas.frame(corner, size, pen),
                    Mark::Line { from, to, pen } => canvas.line(from, to, pen),
                    Mark::Text { centre, font, ref text } => canvas.text(centre, font, text),
                }
            }
        });
    }
    canvas.finish()
}
