//! All that can be said of a grid after each key.

use magicsq::search::Unlisted;
use magicsq::{Error, Properties, magic_constant};

use super::guess::{Guess, Reading};
use super::search::{Effort, Found};
use super::slips::{Progress, Slip};
use crate::number::Number;
use crate::question::{Rules, Supply};
use crate::sums::LineSums;
use crate::verdict::Verdict;
use crate::{Result, Square, read};

/// A puzzle and the work on it, as they were typed.
///
/// ```
/// use magicsq::Properties;
/// use magicsq_text::typed::Typed;
///
/// let marking = Typed {
///     cells: &["8", "1", "", "", "", "", "", "", ""],
///     attempts: &[(2, "7"), (4, "5")],
///     numbers: None,
///     sum: "",
///     properties: Properties::MAGIC,
/// }
/// .mark()?;
/// assert!(marking.slips.iter().map(|slip| slip.cell).eq([2]));
/// assert_eq!(marking.sums.rows[0].is_right, Some(false));
/// # Ok::<(), magicsq_text::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Typed<'a> {
    /// The puzzle's n² cells, in reading order.
    pub cells: &'a [&'a str],
    /// What was written in its blanks, oldest first, each after the index of its cell.
    pub attempts: &'a [(usize, &'a str)],
    /// `normal` for 1 to n², or a [`Supply`]. With `None` they are guessed.
    pub numbers: Option<&'a str>,
    /// The sum of each line, or nothing.
    pub sum: &'a str,
    /// As for [`Rules::properties`].
    pub properties: Properties,
}

/// Where some text was typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// In the cell of this index.
    Cell(usize),
    /// As the numbers.
    Numbers,
    /// As the sum.
    Sum,
}

/// Text that can't be read, and counts as left out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Typo {
    /// Where it is.
    pub place: Place,
    /// What is wrong with it.
    pub text: String,
    /// Whether more typing could mend it, as with `2/`.
    pub is_unfinished: bool,
}

/// How a grid was read, and what is right and wrong in it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Marking {
    /// The puzzle. `None` is a blank.
    pub givens: Vec<Option<Number>>,
    /// The givens and the attempts.
    pub cells: Vec<Option<Number>>,
    /// They don't depend on the attempts.
    pub rules: Rules,
    /// How the numbers were chosen, unless they were stated.
    pub guess: Option<Guess>,
    /// Whether some 0 in the puzzle was taken for a blank.
    pub has_blank_zero: bool,
    /// The puzzle's first, and then the attempts'.
    pub typos: Vec<Typo>,
    /// Oldest first. A puzzle that has no answer has none.
    pub slips: Vec<Slip>,
    /// A line is right if it has the sum that the puzzle calls for.
    pub sums: LineSums,
    /// Why a full grid is no answer, or why a puzzle has none, if a short search can tell.
    pub fault: Option<String>,
}

impl Typed<'_> {
    /// Settles the rules from the puzzle, and holds the attempts to them. It takes a moment at most.
    pub fn mark(&self) -> Result<Marking> {
        let area = self.cells.len();
        if area == 0 || area.isqrt().pow(2) != area || self.attempts.iter().any(|it| it.0 >= area) {
            return Err(Error::Shape.into());
        }
        let mut typos = Typos::default();
        let written = self.cells.iter().enumerate();
        let written = Vec::from_iter(written.map(|(at, it)| typos.number(Place::Cell(at), it)));
        let Reading { givens, rules, guess, found } = self.reading(&written, &mut typos);

        let (mut cells, mut attempts) = (givens.clone(), Vec::new());
        for &(cell, text) in self.attempts {
            if cells[cell].is_none() {
                cells[cell] = typos.number(Place::Cell(cell), text);
                attempts.extend(cells[cell].map(|number| (cell, number)));
            }
        }
        let mut progress = Progress { rules: &rules, cells: givens.clone(), answer: None };
        let (slips, hopeless) = match found {
            Ok(Found::Answer(answer)) => {
                progress.answer = Some(answer);
                (progress.slips(&attempts), None)
            }
            Ok(Found::Unknown) => (progress.slips(&attempts), None),
            Ok(Found::NoAnswer(question, reason)) => (vec![], Some(question.no_solution(reason))),
            // Rules that no search takes, such as a list that is still too short, judge no attempt.
            Err(_) => (vec![], None),
        };
        let sums = line_sums(&cells, &rules, progress.answer.as_deref())?;
        let fault = match slips.first() {
            _ if cells.contains(&None) => hopeless,
            Some(slip) => Some(slip.text.clone()),
            None => broken_rule(&cells, &rules)?,
        };
        let (has_blank_zero, typos) = (givens != written, typos.0);
        Ok(Marking { givens, cells, rules, guess, has_blank_zero, typos, slips, sums, fault })
    }

    fn reading(&self, written: &[Option<Number>], typos: &mut Typos) -> Reading {
        let sum = typos.number(Place::Sum, self.sum);
        let rules = |supply| Rules { supply, sum, properties: self.properties };
        let supply = match self.numbers {
            None => return Reading::guessed(written, &rules(Supply::Normal)),
            Some("normal") => Some(Supply::Normal),
            Some(words) => typos.read(Place::Numbers, words, str::parse),
        };
        Reading::stated(written, rules(supply.unwrap_or(Supply::Unlisted(Unlisted::Any))))
    }
}

#[derive(Default)]
struct Typos(Vec<Typo>);

impl Typos {
    fn number(&mut self, place: Place, text: &str) -> Option<Number> {
        let addable = |text: &str| {
            let cell = read::cell(text)?;
            LineSums::new(&[cell], None).map(|_| cell)
        };
        self.read(place, text, addable).flatten()
    }

    fn read<T>(&mut self, place: Place, text: &str, read: impl Fn(&str) -> Result<T>) -> Option<T> {
        // One of these finishes `2/`, `1e`, `1 7/` or `1 7`, and the ranges `2.` and `20..3`.
        const ENDINGS: [&str; 4] = ["1", "99999", "/99999", ".99999"];
        let note = |error: crate::Error| {
            let is_unfinished = ENDINGS.iter().any(|end| read(&format!("{text}{end}")).is_ok());
            self.0.push(Typo { place, text: error.to_string(), is_unfinished });
        };
        read(text).map_err(note).ok()
    }
}

/// The lines are held to the sum of an `answer`, or else to the one that the rules name.
fn line_sums(
    cells: &[Option<Number>],
    rules: &Rules,
    answer: Option<&[Number]>,
) -> Result<LineSums> {
    let sum = match (answer, &rules.supply) {
        (Some(answer), _) => {
            LineSums::new(&Vec::from_iter(answer.iter().copied().map(Some)), None)?.rows[0].sum
        }
        (None, Supply::Normal) if rules.sum.is_none() => {
            Some(Number::from(magic_constant(cells.len().isqrt() as u64)? as i64))
        }
        (None, _) => rules.sum,
    };
    let mut sums = LineSums::new(cells, sum)?;
    if rules.properties == Properties::SEMIMAGIC {
        sums.diagonals.iter_mut().for_each(|diagonal| diagonal.is_right = None);
    }
    Ok(sums)
}

/// Why a full grid is no answer, if it isn't.
fn broken_rule(cells: &[Option<Number>], rules: &Rules) -> Result<Option<String>> {
    Ok(match Effort::for_puzzle().solve(cells, rules) {
        Ok(Found::NoAnswer(question, reason)) => Some(question.no_solution(reason)),
        Ok(_) => None,
        // Numbers that are too large to search with can still be checked.
        Err(error) => {
            let square = Square::new(cells.iter().flatten().copied()).map_err(|it| it.1)?;
            let verdict = Verdict::with(&square, rules.properties)?;
            let passes = matches!(rules.supply, Supply::Unlisted(_))
                && verdict.holds(rules.properties)
                && rules.sum.is_none_or(|sum| sum == verdict.line_sum());
            (!passes).then(|| error.to_string())
        }
    })
}
