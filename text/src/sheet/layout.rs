//! Spreads a sheet over pages, and gives each its head and foot.

use std::ops::Range;

use super::content::Sheet;
use super::font::{printable, width, wrap};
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
    /// Heads every page, unless it is empty.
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
        if printable(&self.title).chars().count() > MAX_TITLE {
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
        let (title, size) = (printable(&self.title), self.paper.size());
        let mut page = Page { title: title.clone(), size, has_only_answers, marks: Vec::new() };
        if !title.trim().is_empty() {
            let fit = 0.9 * self.width() / width(&title, Font::new(1.0, INK).bold());
            page.text([size[0] / 2.0, MARGIN + 2.0], Font::new(fit.min(8.0), INK).bold(), &title);
        }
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
        let source =
            format!("magicsq {}, {level}seed {}", env!("CARGO_PKG_VERSION"), self.request.seed);
        // Answers are counted apart, so that what the pupil gets is whole without them.
        for part in pages.chunk_by_mut(|it, next| it.has_only_answers == next.has_only_answers) {
            let count = part.len();
            for (number, page) in (1..).zip(part) {
                let kind = if page.has_only_answers { "answer page" } else { "page" };
                let centre = [page.size[0] / 2.0, design.bottom() + 3.5];
                page.text(
                    centre,
                    Font::new(2.6, MUTED),
                    &format!("{source}, {kind} {number} of {count}"),
                );
            }
        }
        Ok(pages)
    }

    fn separate_pages(&self, head: &Head, design: &Design) -> Vec<Page> {
        let mut pages = Vec::new();
        let band = design.band(head.bottom() + 2.0, design.bottom());
        let shelf = Shelf::new(self, Side::Puzzles, band, 4.0, 24.0);
        for (shown, most) in self.shares(|count| shelf.fits(count, self.writing_pitch())) {
            let mut page = head.page(design);
            shelf.fill(&mut page, shown, most);
            pages.push(page);
        }

        let shelf =
            Shelf::new(self, Side::Answers, design.band(MARGIN + 17.0, design.bottom()), 3.4, 12.0);
        for (shown, most) in self.shares(|count| shelf.fits(count, READING_PITCH)) {
            let mut page = design.page(true);
            page.text([page.size[0] / 2.0, MARGIN + 12.0], Font::new(5.0, INK).bold(), "Answers");
            shelf.fill(&mut page, shown, most);
            pages.push(page);
        }
        pages
    }

    fn pages_with_keys(&self, head: &Head, design: &Design) -> Vec<Page> {
        let (order, bottom) = (self.exercises[0].order(), design.bottom());
        let fold_for = |count: usize| {
            let key_rows = count.div_ceil(if order > 4 { 36 / order } else { 8 }) as f64;
            bottom - (key_rows * (5.0 * order as f64 + 8.0)).min(KEY_HEIGHT) - 10.0
        };
        let puzzles_above = |fold: f64| {
            Shelf::new(self, Side::Puzzles, design.band(head.bottom(), fold - 2.0), 4.0, 24.0)
        };
        let shares =
            self.shares(|count| puzzles_above(fold_for(count)).fits(count, self.writing_pitch()));
        let fold = fold_for(shares[0].1);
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
        shares.into_iter().map(page).collect()
    }

    /// Larger cells would leave order 8 alone on its page.
    fn writing_pitch(&self) -> f64 {
        WRITING_PITCH.min(80.0 / self.exercises[0].order() as f64)
    }

    /// The exercises of each page, and the most that any page has: as many as `fit`, or else one.
    fn shares(&self, fit: impl Fn(usize) -> bool) -> Vec<(Range<usize>, usize)> {
        let count = self.exercises.len();
        let pages = count.div_ceil((2..=count).take_while(|&it| fit(it)).last().unwrap_or(1));
        let start = |page: usize| (page * count).div_ceil(pages);
        (0..pages).map(|page| (start(page)..start(page + 1), start(1))).collect()
    }
}
