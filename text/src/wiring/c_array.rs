//! A C array as people paste it: with its declaration, its comments and the code round it.
//!
//! ```text
//! #define WIDTH 2
//! const uint8_t scan[2 * WIDTH] PROGMEM = { 0, 0x01, 1 + 1 * WIDTH, /* last */ 2 };
//! ```

use std::collections::HashMap;

use super::c_tokens::{Token, Tokens};
use super::table::Table;
use crate::Shape;
use crate::error::{Error, Result, refused};
use crate::read::Document;
use crate::words::excerpt;

const MAX_DEPTH: usize = 32;

/// The one array that the document declares, if it declares any.
pub fn read_declared(document: &Document) -> Option<Result<Table>> {
    let text = document.source();
    let mut source = text.contains('{').then(|| Source::new(text))?;
    let mut arrays = source.find_arrays().into_iter();
    let Array { name, entries } = arrays.next()?;
    if let Some(second) = arrays.next() {
        let cause = format!("this is a second array, after {}: keep one", excerpt(name.text));
        return Some(Err(source.refusal(second.name, &cause)));
    }
    let table = match source.table(name, entries) {
        // Other languages' lists can look like faulty C, as `t[1] = {0 2 1 3}` does. A text with
        // directives is C, and they may change what its numbers mean.
        Err(error) if !text.contains('#') => Table::read_list(document).or(Err(error)),
        table => table,
    };
    // Only its name tells a sketch's table of LEDs from a list of offsets.
    Some(table.inspect(|table| {
        if table.shape.is_none() && name.text.to_ascii_lowercase().contains("xy") {
            let remark = "this array is read as offsets, in visiting order. If it gives each \
                          cell's LED, as an XY table does, that is the inverse of your wiring";
            document.remark_on_source(name.offset, remark);
        }
    }))
}

/// The entries alone, with or without their braces.
pub fn read_fragment(text: &str) -> Option<Table> {
    let (source, mut tokens) = (Source::new(text), Tokens::new(text));
    let entries = source.entries(&mut tokens, 0).ok().filter(|entries| !entries.is_empty())?;
    tokens.all(|it| matches!(it.text, "}" | ";")).then(|| Table::of_offsets(entries))
}

/// `name[size]... = {`.
struct Array<'a> {
    name: Token<'a>,
    /// What follows the brace.
    entries: Tokens<'a>,
}

struct Source<'a> {
    text: &'a str,
    /// The macros that stand for numbers.
    macros: HashMap<&'a str, i64>,
    /// Whether 010 is 8, as in C. Where there is an 08 or an 09, the zeros only pad.
    has_octal: bool,
}

impl<'a> Source<'a> {
    fn new(text: &'a str) -> Self {
        let is_padded = |it: &str| {
            it.starts_with('0')
                && it.contains(['8', '9'])
                && it.bytes().all(|it| it.is_ascii_digit())
        };
        let has_octal = !Tokens::new(text).any(|token| is_padded(token.text));
        Self { text, macros: HashMap::new(), has_octal }
    }

    /// The first two arrays. It takes note of the macros on the way.
    fn find_arrays(&mut self) -> Vec<Array<'a>> {
        let (mut tokens, mut arrays, mut previous) = (Tokens::new(self.text), Vec::new(), "");
        let mut named: Option<Token> = None;
        while let Some(token) = tokens.next().filter(|_| arrays.len() < 2) {
            match token.text {
                "{" => {
                    let named = named.take().filter(|it| ["=", "]", it.text].contains(&previous));
                    arrays.extend(named.map(|name| Array { name, entries: tokens.clone() }));
                }
                ";" | "}" => named = None,
                text if text.starts_with('#') => self.define(&text[1..]),
                // In `std::array<int, 4> name`, no sizes follow the name.
                _ if named.is_none() && (tokens.peek() == "[" || previous == ">") => {
                    named = Some(token);
                }
                _ => {}
            }
            previous = token.text;
        }
        arrays
    }

    fn define(&mut self, directive: &'a str) {
        let mut tokens = Tokens::new(directive);
        // Its offsets aren't those of the whole text.
        let within = Self { text: directive, macros: std::mem::take(&mut self.macros), ..*self };
        let name = if tokens.skip_over("define") { tokens.next() } else { None };
        let value = within.sum(&mut tokens, 0).ok().filter(|_| tokens.next().is_none());
        self.macros = within.macros;
        self.macros.extend(name.map(|name| name.text).zip(value));
    }

    fn table(&self, name: Token, mut tokens: Tokens) -> Result<Table> {
        let mut entries = self.list(&mut tokens, 1)?;

        // The macros of our own headers say what the table is.
        let prefix = name.text.to_ascii_uppercase();
        let own = |what: &str| self.macros.get(&*format!("{prefix}_{what}")).copied();
        let gap = own("GAP");
        entries.iter_mut().filter(|it| Some(**it) == gap).for_each(|entry| *entry = -1);
        let size = |what| own(what).and_then(|size| u64::try_from(size).ok());
        let (Some(rows), Some(cols), Some(room)) = (size("ROWS"), size("COLS"), size("LENGTH"))
        else {
            return Ok(Table::of_offsets(entries));
        };
        if room != entries.len() as u64 {
            let cause = format!("{prefix}_LENGTH is {room}, but this lists {}", entries.len());
            return Err(self.refusal(name, &cause));
        }
        let shape = Shape { rows, cols };
        let Some(len) = size("STEPS") else {
            return Ok(Table { offsets: entries, shape: Some(shape), cells: Some(shape.cells()) });
        };
        let step = |&step: &i64| (step != -1).then(|| step.try_into().unwrap_or(u32::MAX));
        Table::of_steps(&Vec::from_iter(entries.iter().map(step)), len, Some(shape))
    }

    /// The entries up to a closing brace, which it passes.
    fn list(&self, tokens: &mut Tokens, depth: usize) -> Result<Vec<i64>> {
        let entries = self.entries(tokens, depth)?;
        self.expect(tokens, "}", "a comma or a closing brace").map(|()| entries)
    }

    /// Numbers and lists of them, with commas between.
    fn entries(&self, tokens: &mut Tokens, depth: usize) -> Result<Vec<i64>> {
        let mut entries = Vec::new();
        while !matches!(tokens.peek(), "}" | "") {
            if depth < MAX_DEPTH && tokens.skip_over("{") {
                entries.extend(self.list(tokens, depth + 1)?);
            } else {
                entries.push(self.sum(tokens, 0)?);
            }
            if !tokens.skip_over(",") {
                break;
            }
        }
        Ok(entries)
    }

    /// Codecs write their tables as `1 + 2 * 8`.
    fn sum(&self, tokens: &mut Tokens, depth: usize) -> Result<i64> {
        let mut sum = self.product(tokens, depth)?;
        // A minus stays, as the sign of the next term.
        while tokens.skip_over("+") || tokens.peek() == "-" {
            sum = sum.saturating_add(self.product(tokens, depth)?);
        }
        Ok(sum)
    }

    fn product(&self, tokens: &mut Tokens, depth: usize) -> Result<i64> {
        let mut product = self.factor(tokens, depth)?;
        while tokens.skip_over("*") {
            product = product.saturating_mul(self.factor(tokens, depth)?);
        }
        Ok(product)
    }

    fn factor(&self, tokens: &mut Tokens, depth: usize) -> Result<i64> {
        let token = self.next(tokens)?;
        match token.text {
            "(" | "-" | "+" if depth >= MAX_DEPTH => {
                Err(self.refusal(token, "this is nested too deep"))
            }
            "(" => {
                let sum = self.sum(tokens, depth + 1)?;
                self.expect(tokens, ")", "a closing bracket").map(|()| sum)
            }
            "-" => self.factor(tokens, depth + 1).map(i64::saturating_neg),
            "+" => self.factor(tokens, depth + 1),
            text => self.macros.get(text).copied().or_else(|| self.number(text)).ok_or_else(|| {
                self.refusal(
                    token,
                    &format!("{} is not a whole number, or a macro for one", excerpt(text)),
                )
            }),
        }
    }

    fn number(&self, text: &str) -> Option<i64> {
        let digits = text.trim_end_matches(['u', 'U', 'l', 'L']);
        let (digits, radix) = match digits.get(..2) {
            Some("0x" | "0X") => (&digits[2..], 16),
            Some("0b" | "0B") => (&digits[2..], 2),
            _ if digits.contains('.') => {
                (digits.trim_end_matches(['0', 'f']).strip_suffix('.')?, 10)
            }
            _ => (digits, if digits.starts_with('0') && self.has_octal { 8 } else { 10 }),
        };
        i64::from_str_radix(digits, radix).ok()
    }

    fn next<'t>(&self, tokens: &mut Tokens<'t>) -> Result<Token<'t>> {
        tokens.next().ok_or_else(|| refused!("the array is never closed"))
    }

    fn expect(&self, tokens: &mut Tokens, sign: &str, wanted: &str) -> Result<()> {
        match self.next(tokens)? {
            token if token.text == sign => Ok(()),
            token => {
                Err(self.refusal(token, &format!("expected {wanted}, not {}", excerpt(token.text))))
            }
        }
    }

    fn refusal(&self, token: Token, cause: &str) -> Error {
        let before = &self.text[..token.offset];
        let column = before.chars().rev().take_while(|&it| it != '\n').count() + 1;
        refused!("line {}, column {column}: {cause}", before.matches('\n').count() + 1)
    }
}
