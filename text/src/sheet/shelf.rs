//! A band of a page that holds numbered grids, as large as they fit.
//!
//! ```text
//!   3        Sum 45   ← caption
//!   ┌───┬───┬───┐
//!   │   grid    │
//!   └───┴───┴───┘
//!   [ 3][ 6][ 9]     ← the numbers to cross off, each in a box
//!   [12][15][18]
//! ```

use super::content::{Exercise, Sheet};
use super::font::width;
use super::page::{Mark, Page};
use crate::number::Number;
use crate::picture::canvas::{BLUE, Font, INK, MUTED, Pen, Point, RULE, TINT};
use crate::print::Cell;
use crate::words::with_minus;

const LIST_SIZE: f64 = 3.4;
/// The height of a number's box, how much wider it is than the number, and the gap between boxes.
const BOX_HEIGHT: f64 = 4.6;
const BOX_PADDING: f64 = 2.2;
const LIST_GAP: f64 = 1.0;
const LIST_LEADING: f64 = BOX_HEIGHT + LIST_GAP;

/// What goes with each grid.
#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Puzzles,
    Answers,
}

pub struct Shelf<'a> {
    sheet: &'a Sheet,
    side: Side,
    corner: Point,
    size: Point,
    order: f64,
    /// The font size of the captions.
    caption: f64,
    max_pitch: f64,
    /// The widest text in a cell, at font size 1.
    cell_width: f64,
    /// How many numbers stand under a grid, and the room that each takes.
    list: (usize, f64),
}

impl<'a> Shelf<'a> {
    /// `caption` and `max_pitch`, the largest side of a cell, set the scale of things.
    pub fn new(
        sheet: &'a Sheet,
        side: Side,
        [corner, size]: [Point; 2],
        caption: f64,
        max_pitch: f64,
    ) -> Self {
        let first = &sheet.exercises[0];
        let cells = sheet.exercises.iter().flat_map(Exercise::answer);
        let cell_width = widest(cells.filter_map(|cell| Some(Label::new(cell.number()?).width())));
        let mut list = (0, 1.0);
        if side == Side::Puzzles && sheet.lists_numbers(first) {
            let labels = sheet.exercises.iter().flat_map(list_labels);
            let font = Font::new(LIST_SIZE, INK);
            let room = widest(labels.map(|it| width(&it, font))) + BOX_PADDING + LIST_GAP;
            list = (first.numbers.len(), room);
        }
        let order = first.order() as f64;
        Self { sheet, side, corner, size, order, caption, max_pitch, cell_width, list }
    }

    /// Whether `count` grids fit with cells of `pitch`, or of more for long numbers.
    pub fn fits(&self, count: usize, pitch: f64) -> bool {
        let pitch = pitch.max((0.42 * pitch * self.cell_width + 2.0).min(self.max_pitch));
        self.arrange(count).1 >= pitch * self.order
    }

    /// Draws the exercises that are `shown`, at the size that suits `most` of them.
    pub fn fill(&self, page: &mut Page, shown: std::ops::Range<usize>, most: usize) {
        let (cols, side) = self.arrange(most);
        let height = side + self.extra_height(cols);
        // Room to spare goes between the rows, up to a point.
        let row_height = (self.size[1] / most.div_ceil(cols) as f64).min(1.3 * height);
        let slot = (self.size[0] + self.gap()) / cols as f64;
        for (place, index) in shown.enumerate() {
            let centre = self.corner[0] - self.gap() / 2.0 + ((place % cols) as f64 + 0.5) * slot;
            let row_top = self.corner[1] + (place / cols) as f64 * row_height;
            let top = row_top + (row_height - height) / 2.0 + 0.8 * self.gap();
            let exercise = &self.sheet.exercises[index];
            self.draw_caption(page, index, [centre - side / 2.0, top], side);
            self.draw_grid(page, exercise, [centre - side / 2.0, top], side);
            if self.list.0 > 0 {
                self.draw_list(page, exercise, [centre, top + side + 1.5], cols);
            }
        }
    }

    fn gap(&self) -> f64 {
        2.4 * self.caption
    }

    fn column_width(&self, cols: usize) -> f64 {
        ((self.size[0] + self.gap()) / cols as f64 - self.gap()).min(self.max_pitch * self.order)
    }

    fn list_rows(&self, cols: usize) -> usize {
        // With no neighbour to run into, a list may be wider than its grid.
        let room = if cols == 1 { self.size[0] } else { self.column_width(cols) };
        self.list.0.div_ceil((((room + LIST_GAP) / self.list.1) as usize).max(1))
    }

    fn extra_height(&self, cols: usize) -> f64 {
        let list = self.list_rows(cols) as f64 * LIST_LEADING;
        self.gap() + if list > 0.0 { list + 2.0 } else { 0.0 }
    }

    /// The number of columns that makes `count` grids largest, or the most of those, and their side.
    fn arrange(&self, count: usize) -> (usize, f64) {
        let side = |cols: usize| {
            let row_height = self.size[1] / count.div_ceil(cols) as f64;
            (row_height - self.extra_height(cols)).min(self.column_width(cols))
        };
        let best = (1..=count).max_by(|&this, &that| side(this).total_cmp(&side(that)));
        best.map_or((1, 0.0), |cols| (cols, side(cols)))
    }

    fn draw_caption(&self, page: &mut Page, index: usize, [left, top]: Point, side: f64) {
        let (request, y) = (self.sheet.request, top - 0.85 * self.caption);
        let (number, font) = ((index + 1).to_string(), Font::new(self.caption, MUTED).bold());
        let end = page.text_from([left, y], font, &number) + self.caption / 2.0;
        let font = Font::new(0.9 * self.caption, INK);
        if request.hides_sum && self.side == Side::Puzzles {
            page.field([end.max(left + side - 26.0), y], left + side, font, "Sum");
        } else if request.hides_sum || request.own_numbers.is_some() {
            let sum = format!("Sum {}", with_minus(self.sheet.exercises[index].sum()));
            let fit = ((left + side - end) / width(&sum, font)).min(1.0);
            let font = Font::new(fit * font.size, INK);
            page.text_from([left + side - width(&sum, font), y], font, &sum);
        }
    }

    /// Givens are bold on a tint, which survives printing in grey.
    fn draw_grid(&self, page: &mut Page, exercise: &Exercise, corner: Point, side: f64) {
        let (n, pitch) = (exercise.order(), side / self.order);
        let at = |row: f64, col: f64| [corner[0] + col * pitch, corner[1] + row * pitch];
        let share = if pitch < 7.0 { 0.58_f64 } else { 0.46 };
        let size = pitch * share.min(0.84 / self.cell_width);
        for (index, cell) in exercise.answer().enumerate() {
            let (row, col) = ((index / n) as f64, (index % n) as f64);
            let (number, font) = match cell {
                Cell::Given(number) => {
                    page.marks.push(Mark::Patch {
                        corner: at(row, col),
                        side: pitch,
                        colour: TINT,
                    });
                    (number, Font::new(size, INK).bold())
                }
                Cell::Number(number) if self.side == Side::Answers => {
                    (number, Font::new(size, BLUE))
                }
                _ => continue,
            };
            Label::new(number).draw(page, at(row + 0.5, col + 0.5), font);
        }
        let pen = Pen::new((pitch / 45.0).clamp(0.12, 0.3), MUTED);
        for rule in (1..n).map(|rule| rule as f64) {
            page.line(at(rule, 0.0), at(rule, self.order), pen);
            page.line(at(0.0, rule), at(self.order, rule), pen);
        }
        page.frame(corner, [side; 2], Pen::new(2.0 * pen.width, INK));
    }

    /// The givens are crossed off already.
    fn draw_list(&self, page: &mut Page, exercise: &Exercise, [centre, top]: Point, cols: usize) {
        let (len, room) = self.list;
        let per_row = len.div_ceil(self.list_rows(cols));
        let mut givens: Vec<_> = exercise.givens.iter().flatten().collect();
        givens.sort_unstable();
        let mut givens = givens.into_iter().peekable();
        for (index, (label, number)) in list_labels(exercise).zip(&*exercise.numbers).enumerate() {
            let x = centre + ((index % per_row) as f64 - (per_row - 1) as f64 / 2.0) * room;
            let y = top + ((index / per_row) as f64 + 0.5) * LIST_LEADING;
            let is_given = givens.next_if_eq(&number).is_some();
            let font = Font::new(LIST_SIZE, if is_given { MUTED } else { INK });
            let [across, down] = [room - LIST_GAP, BOX_HEIGHT].map(|side| side / 2.0);
            page.frame([x - across, y - down], [2.0 * across, 2.0 * down], Pen::new(0.2, RULE));
            page.text([x, y], font, &label);
            if is_given {
                page.line([x - across, y + down], [x + across, y - down], Pen::new(0.25, MUTED));
            }
        }
    }
}

fn list_labels(exercise: &Exercise) -> impl Iterator<Item = String> {
    exercise.numbers.iter().map(|&number| with_minus(exercise.scale.down(number)))
}

fn widest(widths: impl Iterator<Item = f64>) -> f64 {
    widths.fold(0.0, f64::max)
}

/// A number in a cell. A fraction is stacked, as it is in school, after its sign and its units.
struct Label {
    lead: String,
    fraction: Option<[String; 2]>,
}

impl Label {
    const FRACTION_SIZE: f64 = 0.74;

    fn new(number: Number) -> Self {
        let text = with_minus(number);
        let Some((before, below)) = text.split_once('/') else {
            return Self { lead: text, fraction: None };
        };
        let (lead, above) = before.split_at(before.trim_end_matches(char::is_numeric).len());
        Self { lead: lead.trim_end().into(), fraction: Some([above.into(), below.into()]) }
    }

    /// At font size 1.
    fn width(&self) -> f64 {
        width(&self.lead, Font::new(1.0, INK).bold()) + self.bar_width()
    }

    fn bar_width(&self) -> f64 {
        let font = Font::new(Self::FRACTION_SIZE, INK);
        widest(self.fraction.iter().flatten().map(|part| width(part, font) + 0.3))
    }

    fn draw(&self, page: &mut Page, [x, y]: Point, font: Font) {
        let bar = self.bar_width() * font.size;
        if !self.lead.is_empty() {
            page.text([x - bar / 2.0, y], font, &self.lead);
        }
        if let Some([above, below]) = &self.fraction {
            let (x, half) = (x + width(&self.lead, font) / 2.0, bar / 2.0 - 0.08 * font.size);
            let small = Font { size: Self::FRACTION_SIZE * font.size, ..font };
            page.text([x, y - 0.42 * font.size], small, above);
            page.line([x - half, y], [x + half, y], Pen::new(0.06 * font.size, font.colour));
            page.text([x, y + 0.44 * font.size], small, below);
        }
    }
}
