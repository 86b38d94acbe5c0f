//! Refuses a text with far too many cells as it arrives, before it takes up memory.

use magicsq::search::Problem;

use crate::error::{Result, refused};

/// The most cells that a text may have, and how a refusal says so.
#[derive(Clone, Copy)]
pub struct Limit(pub(super) usize, pub(super) &'static str);

impl Limit {
    /// For squares to check and matrices to scan.
    pub const GRID: Self = Self(100_000_000, "there are more cells than the limit of 100000000");
    /// For puzzles, and for the numbers to fill them with.
    pub const SEARCH: Self = Self(
        Problem::MAX_NUMBERS,
        "there are more cells than a search takes: its limits are order 2000 and 4194304 numbers",
    );

    /// Whether a text of so many bytes could pass it.
    pub fn may_be_passed_by(self, bytes: u64) -> bool {
        bytes > self.0 as u64
    }
}

/// A rough count of cells: in each line, the separators or, if it has none, the words.
#[derive(Default)]
pub struct Tally {
    in_whole_lines: usize,
    separators: usize,
    words: usize,
    is_in_word: bool,
    is_quoted: bool,
}

impl Tally {
    /// Counts the next bytes. It allows for a few separators and words that are no cells.
    pub fn add(&mut self, bytes: &[u8], Limit(cells, refusal): Limit) -> Result<()> {
        for &byte in bytes {
            self.is_quoted ^= byte == b'"';
            match byte {
                b'\n' | b'\r' => *self = Self { in_whole_lines: self.count(), ..Self::default() },
                _ if self.is_quoted || byte == 0 || !byte.is_ascii() => {}
                b',' | b';' | b'\t' | b'|' => self.separators += 1,
                b' ' => self.is_in_word = false,
                _ => self.words += usize::from(!std::mem::replace(&mut self.is_in_word, true)),
            }
        }
        if self.count() > cells + cells / 64 { Err(refused!("{refusal}")) } else { Ok(()) }
    }

    fn count(&self) -> usize {
        self.in_whole_lines + if self.separators > 0 { self.separators + 1 } else { self.words }
    }
}
