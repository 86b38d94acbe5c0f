//! How wide text is in Helvetica, which every PDF viewer has. Arial has the same widths.

use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthChar;

use crate::picture::canvas::Font;

/// From the space to the tilde, in thousandths of the font size.
const REGULAR: [u16; 95] = [
    278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556,
    556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667,
    611, 778, 722, 278, 500, 667, 556, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667,
    667, 611, 278, 278, 278, 469, 556, 333, 556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500,
    222, 833, 556, 556, 556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584,
];
const BOLD: [u16; 95] = [
    278, 333, 474, 556, 556, 889, 722, 238, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556,
    556, 556, 556, 556, 556, 556, 556, 333, 333, 584, 584, 584, 611, 975, 722, 722, 722, 722, 667,
    611, 778, 722, 278, 556, 722, 611, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667,
    667, 611, 333, 278, 333, 584, 556, 333, 556, 611, 556, 611, 556, 333, 611, 611, 278, 278, 556,
    278, 889, 611, 611, 611, 611, 389, 556, 333, 611, 556, 778, 556, 556, 500, 389, 280, 389, 584,
];

/// The text as it looks, in the characters that a font is likeliest to have: accents are joined to
/// their letters, and every kind of space or hyphen is the plain one.
pub fn printable(text: &str) -> String {
    let plain = |character: char| match character {
        '\u{ad}' | '\u{200b}' | '\u{2060}' | '\u{feff}' => None,
        '‐' | '‑' => Some('-'),
        _ if character.is_whitespace() || character.is_control() => Some(' '),
        _ => Some(character),
    };
    text.chars().filter_map(plain).nfc().collect()
}

/// Exact for ASCII and the minus, and a fair guess for the rest.
pub fn width(text: &str, font: Font) -> f64 {
    let widths = if font.is_bold { &BOLD } else { &REGULAR };
    let width = |character: char| match character {
        ' '..='~' => widths[character as usize - 32],
        '−' => 584,
        _ if "—…ÆæŒœ™‰".contains(character) || character.width() == Some(2) => 1000,
        _ if character.is_uppercase() => 750,
        _ => 600,
    };
    text.chars().map(|character| f64::from(width(character))).sum::<f64>() * font.size / 1000.0
}

/// Breaks a paragraph into lines of at most `room`, where its words allow.
pub fn wrap(paragraph: &str, font: Font, room: f64) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in paragraph.split(' ') {
        let spaced = format!(" {word}");
        match lines.last_mut() {
            Some(line) if width(line, font) + width(&spaced, font) <= room => *line += &spaced,
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}
