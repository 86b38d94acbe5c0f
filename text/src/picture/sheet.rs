//! Many squares in one picture: a sheet of puzzles to print, or a gallery.

use std::ops::Range;

use super::canvas::{self, CHARACTER, Canvas, Font, INK, MUTED, Pen, Point};
use super::square::grid;
use crate::print::Cell;

/// A4 in millimetres. The margins also let it print whole on US Letter.
const PAGE: Point = [210.0, 297.0];
const MARGIN: f64 = 16.0;
const BOTTOM: f64 = 270.0;
const WIDTH: f64 = PAGE[0] - 2.0 * MARGIN;
const MAX_RULE_LINES: f64 = 6.0;

/// A worksheet.
pub struct Sheet {
    /// The sentences at the top.
    pub rules: Vec<String>,
    /// Each puzzle's cells.
    pub puzzles: Vec<Vec<Cell<'static>>>,
    /// Each answer's cells.
    pub answers: Vec<Vec<Cell<'static>>>,
    /// The small print.
    pub footnote: String,
}

/// As many pages as the puzzles need, one below another and evenly filled.
pub fn sheet(sheet: &Sheet) -> String {
    let (count, order) = (sheet.puzzles.len(), sheet.answers[0].len().isqrt());
    // More would leave no room to write in the cells.
    let pages = count.div_ceil(if order > 4 { 12 } else { 20 });
    let size = [PAGE[0], PAGE[1] * pages as f64];
    let mut canvas = Canvas::new("Magic square puzzles", size, "mm");
    for index in 0..pages {
        let [first, end] = [index, index + 1].map(|index| (index * count).div_ceil(pages));
        canvas.shifted([0.0, PAGE[1] * index as f64], |canvas| page(canvas, sheet, first..end));
    }
    canvas.finish()
}

/// The answers are at the foot, below a line along which to fold or cut them off.
fn page(canvas: &mut Canvas, sheet: &Sheet, shown: Range<usize>) {
    let centre = PAGE[0] / 2.0;
    canvas.text([centre, MARGIN + 2.0], Font::new(8.0, INK).bold(), "Magic squares");

    let letters: usize = sheet.rules.iter().map(String::len).sum();
    let size = (4.0 * MAX_RULE_LINES * WIDTH / (CHARACTER * letters as f64)).sqrt().min(4.0);
    let mut top = MARGIN + 12.0;
    for line in sheet.rules.iter().flat_map(|rule| wrap(rule, (WIDTH / (0.56 * size)) as usize)) {
        canvas.text([centre, top], Font::new(size, INK), &line);
        top += 1.4 * size;
    }

    let order = sheet.answers[0].len().isqrt() as f64;
    let label_width = canvas::widest_label(sheet.answers[shown.clone()].iter().flatten());
    let key_rows = shown.len().div_ceil(if order > 4.0 { 6 } else { 8 }) as f64;
    let key_height = (key_rows * (5.0 * order + 8.0)).min(76.0);
    let fold = BOTTOM - key_height - 10.0;
    let puzzles = Shelf { top, height: fold - 4.0 - top, max_side: 24.0 * order, caption: 4.0 };
    puzzles.fill(canvas, &sheet.puzzles[shown.clone()], shown.start, label_width);

    canvas.line([MARGIN, fold], [MARGIN + WIDTH, fold], Pen::new(0.3, MUTED).dashed());
    canvas.text([centre, fold + 6.0], Font::new(4.0, INK).bold(), "Answers");
    let key = Shelf { top: fold + 10.0, height: key_height, max_side: 6.0 * order, caption: 2.8 };
    key.fill(canvas, &sheet.answers[shown.clone()], shown.start, label_width);
    canvas.text([centre, BOTTOM + 3.0], Font::new(2.6, MUTED), &sheet.footnote);
}

/// A band of the page that holds numbered squares.
struct Shelf {
    top: f64,
    height: f64,
    max_side: f64,
    /// The font size of the squares' numbers.
    caption: f64,
}

impl Shelf {
    /// Takes the number of columns that makes the squares largest, and the most of those.
    fn fill(&self, canvas: &mut Canvas, squares: &[Vec<Cell>], earlier: usize, label_width: f64) {
        let gap = 2.4 * self.caption;
        let side_with = |cols: usize| {
            let rows = squares.len().div_ceil(cols) as f64;
            ((WIDTH + gap) / cols as f64 - gap).min(self.height / rows - gap).min(self.max_side)
        };
        let cols =
            (1..=squares.len()).max_by(|&this, &that| side_with(this).total_cmp(&side_with(that)));
        let cols = cols.unwrap_or(1);
        let (side, rows) = (side_with(cols), squares.len().div_ceil(cols));
        let slot = [(WIDTH + gap) / cols as f64, self.height / rows as f64];
        for (index, square) in squares.iter().enumerate() {
            let x = MARGIN - gap / 2.0 + ((index % cols) as f64 + 0.5) * slot[0];
            let y = self.top + ((index / cols) as f64 + 0.5) * slot[1] - side / 2.0 + gap / 4.0;
            let pitch = side / square.len().isqrt() as f64;
            let share = if pitch < 7.0 { 0.6_f64 } else { 0.48 };
            let caption = Font::new(self.caption, MUTED).bold();
            canvas.text([x, y - 0.8 * self.caption], caption, &(earlier + index + 1).to_string());
            grid(canvas, square, [x - side / 2.0, y], side, pitch * share.min(0.9 / label_width));
        }
    }
}

fn wrap(text: &str, columns: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < columns => *line += &format!(" {word}"),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

/// Squares of one order, side by side.
pub fn gallery(cells: &[Cell], order: usize) -> String {
    const FONT_SIZE: f64 = 13.0;
    const GAP: f64 = 16.0;
    let count = cells.len() / (order * order);
    let cols = count.isqrt().max(4).min(count.max(1));
    let side = order as f64 * (FONT_SIZE * canvas::widest_label(cells) + 8.0).max(26.0).ceil();
    let at = |[col, row]: [usize; 2]| [col, row].map(|index| GAP + index as f64 * (side + GAP));
    let title = format!("{count} squares of order {order}");
    let mut canvas = Canvas::new(&title, at([cols, count.div_ceil(cols)]), "");
    for (index, square) in cells.chunks(order * order).enumerate() {
        grid(&mut canvas, square, at([index % cols, index / cols]), side, FONT_SIZE);
    }
    canvas.finish()
}
