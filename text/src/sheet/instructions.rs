//! What the head of a page tells the pupil.

use magicsq::Properties;
use magicsq::search::Difficulty;

use super::content::{Exercise, Sheet};
use crate::number::Number;
use crate::words::with_minus;

/// The most numbers that are listed under a grid, and the most characters if each were as long as
/// the longest. More would leave the grid too small to write in.
const MAX_LISTED: usize = 100;
const MAX_LIST_LENGTH: usize = 640;

impl Sheet {
    /// Whether each grid has its numbers under it, to be crossed off. Subtraction needs no list.
    pub(super) fn lists_numbers(&self, first: &Exercise) -> bool {
        let has_pool = first.numbers.len() > first.solution.len();
        let is_useful = match self.request.difficulty {
            Some(level) => level > Difficulty::Easy,
            None => has_pool || self.request.own_numbers.is_some(),
        };
        let lengths = first.numbers.iter().map(|&it| first.scale.down(it).to_string().len());
        is_useful
            && lengths.len() <= MAX_LISTED
            && lengths.len() * lengths.max().unwrap_or(0) <= MAX_LIST_LENGTH
    }

    /// A paragraph for each rule.
    pub(super) fn instructions(&self, first: &Exercise) -> Vec<String> {
        let is_own = self.request.own_numbers.is_some();
        let has_pool = first.numbers.len() > first.solution.len();
        let numbers = if self.lists_numbers(first) {
            let spare = if has_pool { " Some will be left over." } else { "" };
            format!(
                "Fill each grid from the numbers under it. Cross each off as it is used.{spare}"
            )
        } else if is_own {
            "Fill in the missing numbers.".into()
        } else if has_pool {
            format!("Fill each grid from the numbers {}, using each at most once.", in_runs(first))
        } else {
            format!("Fill each grid so that it holds the numbers {}.", in_runs(first))
        };

        let lines = match self.properties {
            Properties::SEMIMAGIC => "Every row and column",
            it if it.contains(Properties::PANDIAGONAL) => {
                "Every row, column and diagonal, also those that wrap round the edges,"
            }
            _ => "Every row, every column and both diagonals",
        };
        let sum = match (self.request.hides_sum, is_own) {
            (true, _) => "the same sum. Find it first".into(),
            (false, true) => "the sum above the grid".into(),
            (false, false) => with_minus(first.sum()),
        };
        let mut paragraphs = vec![numbers, format!("{lines} must add up to {sum}.")];

        if self.properties.contains(Properties::ASSOCIATIVE) {
            let pair = first.solution[0] + first.solution[first.solution.len() - 1];
            let pair = match self.request.hides_sum || is_own {
                true => format!("2/{} of that sum", first.order()),
                false => with_minus(first.scale.down(pair)),
            };
            paragraphs.push(format!(
                "Cells opposite each other through the centre must add up to {pair}."
            ));
        }
        paragraphs
    }
}

/// "1 to 9, 12, 20 to 50 in steps of 5".
fn in_runs(exercise: &Exercise) -> String {
    let number = |scaled: i64| exercise.scale.down(scaled);
    let (mut rest, mut parts) = (&exercise.numbers[..], Vec::new());
    while let [first, others @ ..] = rest {
        let step = others.first().map_or(0, |second| second - first);
        let len =
            1 + rest.windows(2).take_while(|pair| step > 0 && pair[1] - pair[0] == step).count();
        let [from, to, by] = [*first, rest[len - 1], step].map(|it| with_minus(number(it)));
        let (part, len) = match len {
            3.. if number(step) == Number::from(1) => (format!("{from} to {to}"), len),
            6.. => (format!("{from} to {to} in steps of {by}"), len),
            _ => (from, 1),
        };
        parts.push(part);
        rest = &rest[len..];
    }
    // A decimal comma must not look like the end of a number.
    parts.join(if parts.iter().any(|part| part.contains(',')) { "; " } else { ", " })
}
