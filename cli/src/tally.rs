//! Refuses a text with far too many cells as it arrives, before it takes up memory.

use std::io;

use magicsq_text::read::Limit;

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
    pub fn add(&mut self, bytes: &[u8], Limit { cells, refusal }: Limit) -> io::Result<()> {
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
        if self.count() > cells + cells / 64 { Err(io::Error::other(refusal)) } else { Ok(()) }
    }

    fn count(&self) -> usize {
        self.in_whole_lines + if self.separators > 0 { self.separators + 1 } else { self.words }
    }
}
