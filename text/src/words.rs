//! Places and lines in English. Ordinals leave no doubt whether the first row is 0 or 1.

use magicsq::Line;

use crate::number::Number;

/// "1st" for index 0.
pub fn ordinal(index: usize) -> String {
    let number = index + 1;
    let suffix = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{number}{suffix}")
}

/// "in the 1st row and 2nd column".
pub fn place(row: usize, col: usize) -> String {
    format!("in the {} row and {} column", ordinal(row), ordinal(col))
}

/// "the 3rd row", in a square of `order`.
pub fn line(line: Line, order: usize) -> String {
    let broken = |side: &str, col: usize| {
        format!("the broken diagonal down and {side} from the top of the {} column", ordinal(col))
    };
    match line {
        Line::Row(row) => format!("the {} row", ordinal(row)),
        Line::Column(col) => format!("the {} column", ordinal(col)),
        Line::Diagonal(0) => "the diagonal from the top left".into(),
        Line::Antidiagonal(0) => "the diagonal from the top right".into(),
        Line::Diagonal(shift) => broken("right", shift),
        Line::Antidiagonal(shift) => broken("left", (order - 1 + shift) % order),
        Line::HalfRow(at) => {
            format!("the {} half of the {} row", ["left", "right"][at % 2], ordinal(at / 2))
        }
        Line::HalfColumn(at) => {
            format!("the {} half of the {} column", ["upper", "lower"][at % 2], ordinal(at / 2))
        }
        Line::BentDiagonal(at) => format!(
            "the bent diagonal that points {} from the ends of the {} {}",
            ["right", "left", "down", "up"][at % 4],
            ordinal(at / 4),
            ["column", "row"][at % 4 / 2]
        ),
        Line::Block(at) => format!("the 2×2 block that starts {}", place(at / order, at % order)),
        _ => "a line".into(),
    }
}

/// "1 row", "2 rows".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A cell as a message quotes it.
pub fn excerpt(text: &str) -> String {
    const LENGTH: usize = 30;
    let start: String = text.chars().take(LENGTH).collect();
    format!("{start:?}{}", if start.len() < text.len() { " (shortened)" } else { "" })
}

/// "a, b and c", with `conjunction` before the last.
pub fn listed(items: impl Iterator<Item = String>, conjunction: &str) -> String {
    match &items.collect::<Vec<_>>()[..] {
        [] => String::new(),
        [only] => only.clone(),
        [others @ .., last] => format!("{} {conjunction} {last}", others.join(", ")),
    }
}

/// The text as the start of a sentence.
pub fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

/// A number for people and not for programs: "−3", with a real minus.
pub fn with_minus(number: Number) -> String {
    number.to_string().replace('-', "−")
}
