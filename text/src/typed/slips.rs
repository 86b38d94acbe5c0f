//! Which of a pupil's numbers are wrong.
//!
//! They are taken in the order in which they were written. One is a slip if no answer has it along
//! with the givens and the sound numbers before it. So any of several answers is accepted, and a
//! later number never shifts the blame.

use magicsq::search::{Reason, Unlisted};

use super::search::{Effort, Found};
use crate::number::Number;
use crate::question::{Question, Rules, Supply};
use crate::words;

/// A number that no answer has in its cell.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Slip {
    /// In reading order.
    pub cell: usize,
    /// Which number it is and why it is wrong, as a sentence without its capital and full stop.
    pub text: String,
}

/// A puzzle with the attempts that have proved sound so far.
pub struct Progress<'a> {
    pub rules: &'a Rules,
    pub cells: Vec<Option<Number>>,
    /// One that agrees with `cells`, if any is known.
    pub answer: Option<Vec<Number>>,
}

impl Progress<'_> {
    /// An attempt that a short search can't judge gets the benefit of the doubt.
    pub fn slips(&mut self, attempts: &[(usize, Number)]) -> Vec<Slip> {
        let (mut effort, mut slips) = (Effort::for_attempts(), Vec::new());
        for (index, &(cell, number)) in attempts.iter().enumerate() {
            if !self.agrees(cell, number) {
                self.aim_at(&attempts[index..], &mut effort);
            }
            if let Err(cause) = self.add(cell, number, &mut effort) {
                let order = self.cells.len().isqrt();
                let place = words::place(cell / order, cell % order);
                let text = format!("the {number} {place} cannot be right: {cause}");
                slips.push(Slip { cell, text });
            }
        }
        slips
    }

    /// Looks for an answer that has all these attempts, or their first half, or quarter, and so on.
    /// That spares a search for each.
    fn aim_at(&mut self, mut attempts: &[(usize, Number)], effort: &mut Effort) {
        while attempts.len() > 1 {
            let mut cells = self.cells.clone();
            attempts.iter().for_each(|&(cell, number)| cells[cell] = Some(number));
            if let Ok(Found::Answer(answer)) = effort.solve(&cells, self.rules) {
                self.answer = Some(answer);
                return;
            }
            attempts = &attempts[..attempts.len() / 2];
        }
    }

    fn agrees(&self, cell: usize, number: Number) -> bool {
        self.answer.as_ref().is_some_and(|answer| answer[cell] == number)
    }

    /// Takes the number in if it is sound. The error says why it is a slip.
    fn add(&mut self, cell: usize, number: Number, effort: &mut Effort) -> Result<(), String> {
        // As a given, which is how the search sees it, it would be free of these rules.
        if matches!(self.rules.supply, Supply::Unlisted(Unlisted::Positive)) {
            if number.whole().is_none_or(|whole| whole < 1) {
                return Err("it is not a positive whole number".into());
            } else if self.cells.contains(&Some(number)) {
                return Err(USED.into());
            }
        }
        let mut cells = self.cells.clone();
        cells[cell] = Some(number);
        if !self.agrees(cell, number) {
            match effort.solve(&cells, self.rules).map_err(|error| error.to_string())? {
                Found::Answer(answer) => self.answer = Some(answer),
                Found::NoAnswer(question, reason) => return Err(cause(&question, reason)),
                Found::Unknown => return Ok(()),
            }
        }
        self.cells = cells;
        Ok(())
    }
}

const USED: &str = "that number is already used";

/// Only a reason that a pupil can check at a glance is worth giving.
fn cause(question: &Question, reason: Reason) -> String {
    match reason {
        Reason::UsedTooOften { .. } => USED.into(),
        Reason::NotAmongNumbers { .. } => format!("it is not one of {}", question.numbers_name()),
        Reason::WrongSum { .. } | Reason::OutOfReach { .. } => question.no_solution(reason),
        Reason::Clash { lines } if lines.iter().count() <= 2 => question.no_solution(reason),
        _ => "with it, the lines cannot all be finished".into(),
    }
}
