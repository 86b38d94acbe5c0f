//! What one line of a square's file holds, and the part that it plays.

use super::outline::Content;
use super::separator::Separator::Space;
use super::table::{Field, Look, Row};
use super::token::{Letters, Token, is_prose, numerals};

#[derive(Clone, Copy, Default)]
pub struct Line<'a> {
    pub row: Row<'a>,
    /// How many cells it would give to a grid.
    pub len: usize,
    /// The fields that are numbers or blanks, and those that are neither.
    pub cells: usize,
    pub strays: usize,
    /// The numbers and written blanks that skipping it would lose, also in words such as `8kg`.
    pub entries: usize,
    /// It has real words.
    pub is_text: bool,
    /// It is a comment or a rule, which may stand between rows.
    pub is_aside: bool,
    /// Set by `body`: it has the rows' kind of separator, it has as many, and it is taken for a row.
    pub is_alike: bool,
    pub has_shape: bool,
    pub is_row: bool,
}

impl<'a> Line<'a> {
    pub fn new(row: Row<'a>, text: &str, content: Content) -> Self {
        let mut line = Self { row, is_aside: row.look != Look::Cells, ..Self::default() };
        for cell in row.fields.iter().filter(|it| !it.is_empty()).map(|it| it.text(text)) {
            let token = Token::of(&cell, None);
            let is_blank = token == Token::Letter && content == Content::Puzzle(Letters::Blanks);
            let is_stray = matches!(token, Token::Letter | Token::Word) && !is_blank;
            *(if is_stray { &mut line.strays } else { &mut line.cells }) += 1;
            line.is_text |= is_stray && is_prose(&cell);
            line.entries += match token {
                Token::Number(_) => 1,
                Token::Blank if row.look != Look::Comment => 1,
                _ => numerals(&cell).count(),
            };
            // `#REF!,5,7` only looks like a comment.
            let is_comment = row.separator == Some(Space) && !cell.contains(['!', '?', '/']);
            line.is_aside &= token != Token::Error || is_comment;
        }
        line.len = if content == Content::Numbers { line.cells + line.strays } else { row.len() };
        line
    }

    /// A line that is understood, and has nothing to account for.
    pub fn markup(row: Row<'a>) -> Self {
        Self { row, is_aside: true, ..Self::default() }
    }

    pub fn is_plain(&self) -> bool {
        !self.is_text && !self.is_aside
    }

    /// Whether it would pass for a row of `width` cells, with a typo or a lost cell at worst.
    pub fn resembles_row(&self, width: usize) -> bool {
        let least = if self.strays == 0 { self.len } else { self.cells };
        self.is_plain() && self.cells > 0 && self.strays <= 1 && least + 1 >= width
    }

    /// `Puzzle 1,,` or `one,two,three`, and not a row with a bad cell, such as `,oops,` or `1O,,`.
    pub fn is_title(&self) -> bool {
        self.strays > 1 || self.cells == 0 && self.row.fields[0].span().len() > 2
    }

    /// `Week 12 of 40` or `Dürer, 1514`, and not a labelled row or one with empty cells.
    pub fn is_phrase(&self) -> bool {
        self.is_text && self.row.reach < 3 && self.entries < 3 && self.strays >= self.cells
    }

    /// `a,b,c`, `one,two,three` or `0,1,2`, which name the columns, or a line that counts them.
    pub fn is_header(&self, text: &str, width: usize) -> bool {
        let names = &self.row.fields[..self.cells + self.strays];
        let is_word = |it: &Field| it.text(text).starts_with(char::is_alphabetic);
        let is_name = |it: &Field| is_word(it) && it.token(text) != Token::Blank;
        let are_names = names.iter().all(is_name) || count_from(0, text, names);
        names.len() == width && are_names || self.states_order(text, width)
    }

    /// `3`, `3 3`, `3 x 3` or `A square of order 3`.
    pub fn states_order(&self, text: &str, order: usize) -> bool {
        let fields = self.row.fields.iter().map(|field| &text[field.span()]);
        let numbers: Vec<_> = fields.flat_map(numerals).take(3).collect();
        let most = if self.is_text { 2 } else { order.clamp(1, 3) - 1 };
        let is_bare = numbers.len() <= most && self.entries.min(self.cells) < 2 * numbers.len();
        is_bare && numbers.iter().all(|it| it.parse() == Ok(order))
    }
}

pub fn count_from(start: u64, text: &str, fields: &[Field]) -> bool {
    (start..).zip(fields).all(|(number, field)| field.text(text).parse() == Ok(number))
}
