//! Spreads a sheet over pages, and gives each its head and foot.

use std::ops::Range;

use super::content::Sheet;
use super::font::{width, wrap};
use super::page::Page;
use super::shelf::{Shelf, Side};
use crate::error::{Result, refused};
use crate::picture::canvas::{Font, INK, MUTED, Pen, Point};
use crate::picture::require_room;

const MARGIN: f64 = 16.0;
const MAX_TITLE: usize = 80;
/// The least side of a cell that a pupil can write in, and of one that a teacher can read.
const WRITING_PITCH: f64 = 11.0;
const READING_PITCH: f64 = 7.5;
/// The most height that the instructions take, and an answer key at the foot.
const INSTRUCTIONS_HEIGHT: f64 = 45.0;
const KEY_HEIGHT: f64 = 76.0;

/// The size of the pages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    /// 210 × 297 mm.
    #[default]
    A4,
    /// 8½ × 11 inches.
    Letter,
}

impl Paper {
    /// Both sizes.
    pub const ALL: &[Self] = &[Self::A4, Self::Letter];

    /// The word that selects it.
    pub fn name(self) -> &'static str {
        ["a4", "letter"][self as usize]
    }

    /// Its name in a menu.
    pub fn summary(self) -> &'static str {
        ["A4", "US Letter"][self as usize]
    }

    /// The width and the height in millimetres.
    pub fn size(self) -> [f64; 2] {
        [[210.0, 297.0], [215.9, 279.4]][self as usize]
    }
}

/// How the pages look.
#[derive(Clone, Debug)]
pub struct Design {
    /// Heads every page.
    pub title: String,
    /// Their size.
    pub paper: Paper,
    /// Puts each page's answers at its foot, to fold or cut off, and not on pages of their own.
    pub has_key_at_foot: bool,
}

impl Default for Design {
    fn default() -> Self {
        Self { title: "Magic squares".into(), paper: Paper::A4, has_key_at_foot: false }
    }
}

impl Design {
    /// Refuses what [`Sheet::pages`] would for `count` puzzles of `order`, before they are made.
    pub fn check(&self, order: usize, count: usize) -> Result<()> {
        if self.title.chars().count() > MAX_TITLE {
            return Err(refused!("a title has at most {MAX_TITLE} characters"));
        }
        require_room((count as u64).saturating_mul(2 * (order * order) as u64))
    }

    fn width(&self) -> f64 {
        self.paper.size()[0] - 2.0 * MARGIN
    }

    /// Where the grids end. With a key at the foot, an A4 page also prints whole on Letter.
    fn bottom(&self) -> f64 {
        (self.paper.size()[1] - 20.0).min(if self.has_key_at_foot { 270.0 } else { f64::MAX })
    }

    /// The corner and the size of the page's width between two heights.
    fn band(&self, top: f64, bottom: f64) -> [Point; 2] {
        [[MARGIN, top], [self.width(), bottom - top]]
    }

    /// A page with only the title on it.
    fn page(&self, has_only_answers: bool) -> Page {
        let title = self.title.replace(char::is_control, " ");
        let size = (0.9 * self.width() / width(&title, Font::new(1.0, INK).bold())).min(8.0);
        let mut page = Page { title, size: self.paper.size(), has_only_answers, marks: Vec::new() };
        page.text(
            [page.size[0] / 2.0, MARGIN + 2.0],
            Font::new(size, INK).bold(),
            &page.title.clone(),
        );
        page
    }
}

/// The name line and the instructions, which are the same on every page of puzzles.
struct Head {
    lines: Vec<String>,
    font: Font,
}

impl Head {
    const TOP: f64 = MARGIN + 23.0;

    /// A long list of numbers makes the print smaller.
    fn new(paragraphs: &[String], design: &Design) -> Self {
        let mut font = Font::new(4.0, INK);
        loop {
            let lines = paragraphs.iter().flat_map(|it| wrap(it, font, 0.92 * design.width()));
            let head = Self { lines: lines.collect(), font };
            if head.bottom() - Self::TOP <= INSTRUCTIONS_HEIGHT {
                return head;
            }
            font.size *= 0.9;
        }
    }

    fn bottom(&self) -> f64 {
        Self::TOP + 1.4 * self.font.size * (self.lines.len() as f64 - 0.5)
    }

    fn page(&self, design: &Design) -> Page {
        let (mut page, font) = (design.page(false), Font::new(3.8, MUTED));
        let (right, y) = (MARGIN + design.width(), MARGIN + 14.0);
        page.field([MARGIN, y], right - 60.0, font, "Name");
        page.field([right - 54.0, y], right, font, "Date");
        for (index, line) in self.lines.iter().enumerate() {
            let y = Self::TOP + 1.4 * self.font.size * index as f64;
            page.text([page.size[0] / 2.0, y], self.font, line);
        }
        page
    }
}

impl Sheet {
    /// As many pages as the puzzles need, evenly filled, and then those of the answers.
    pub fn pages(&self, design: &Design) -> Result<Vec<Page>> {
        let first = self.exercises.first().ok_or_else(|| refused!("a sheet needs a puzzle"))?;
        design.check(first.order(), self.exercises.len())?;
        let head = Head::new(&self.instructions(first), design);
        if head.font.size < 1.8 && !design.has_key_at_foot {
            return Err(refused!("{} numbers are too many to print", first.numbers.len()));
        }
        let mut pages = match design.has_key_at_foot {
            true => self.pages_with_keys(&head, design),
            false => self.separate_pages(&head, design),
        };
        let level = self.request.difficulty.map_or(String::new(), |it| format!("{}, ", it.name()));
        let (version, seed, count) = (env!("CARGO_PKG_VERSION"), self.request.seed, pages.len());
        for (number, page) in (1..).zip(&mut pages) {
            let foot = format!("magicsq {version}, {level}seed {seed}, page {number} of {count}");
            page.text([page.size[0] / 2.0, design.bottom() + 3.5], Font::new(2.6, MUTED), &foot);
        }
        Ok(pages)
    }

    fn separate_pages(&self, head: &Head, design: &Design) -> Vec<Page> {
        let mut pages = Vec::new();
        let band = design.band(head.bottom() + 2.0, design.bottom());
        let shelf = Shelf::new(self, Side::Puzzles, band, 4.0, 24.0);
        // Larger cells would leave order 7 or 8 alone on its page.
        let pitch = WRITING_PITCH.min(80.0 / self.exercises[0].order() as f64);
        for (shown, most) in self.shares(shelf.capacity(pitch)) {
            let mut page = head.page(design);
            shelf.fill(&mut page, shown, most);
            pages.push(page);
        }

        let shelf =
            Shelf::new(self, Side::Answers, design.band(MARGIN + 17.0, design.bottom()), 3.4, 12.0);
        for (shown, most) in self.shares(shelf.capacity(READING_PITCH)) {
            let mut page = design.page(true);
            page.text([page.size[0] / 2.0, MARGIN + 12.0], Font::new(5.0, INK).bold(), "Answers");
            shelf.fill(&mut page, shown, most);
            pages.push(page);
        }
        pages
    }

    fn pages_with_keys(&self, head: &Head, design: &Design) -> Vec<Page> {
        let (first, bottom) = (&self.exercises[0], design.bottom());
        let order = first.order();
        let puzzles_above = |fold: f64| {
            Shelf::new(self, Side::Puzzles, design.band(head.bottom(), fold - 2.0), 4.0, 24.0)
        };
        // More would leave no room to write in the cells.
        let capacity = match order {
            _ if self.lists_numbers(first) => puzzles_above(bottom - KEY_HEIGHT).capacity(9.0),
            ..=4 => 20,
            5..=6 => 12,
            _ => 4,
        };
        let most = self.shares(capacity).map(|(_, most)| most).next().unwrap_or(1);
        let key_rows = most.div_ceil(if order > 4 { 36 / order } else { 8 }) as f64;
        let fold = bottom - (key_rows * (5.0 * order as f64 + 8.0)).min(KEY_HEIGHT) - 10.0;
        let puzzles = puzzles_above(fold);
        let key = Shelf::new(self, Side::Answers, design.band(fold + 9.0, bottom), 2.8, 6.0);
        let page = |(shown, most): (Range<usize>, usize)| {
            let mut page = head.page(design);
            puzzles.fill(&mut page, shown.clone(), most);
            page.line(
                [MARGIN, fold],
                [MARGIN + design.width(), fold],
                Pen::new(0.3, MUTED).dashed(),
            );
            page.text([page.size[0] / 2.0, fold + 6.0], Font::new(4.0, INK).bold(), "Answers");
            key.fill(&mut page, shown, most);
            page
        };
        self.shares(capacity).map(page).collect()
    }

    /// The exercises of each page, and the most that any page has.
    fn shares(&self, capacity: usize) -> impl Iterator<Item = (Range<usize>, usize)> {
        let count = self.exercises.len();
        let pages = count.div_ceil(capacity);
        let start = move |page: usize| (page * count).div_ceil(pages);
        (0..pages).map(move |page| (start(page)..start(page + 1), start(1)))
    }
}
