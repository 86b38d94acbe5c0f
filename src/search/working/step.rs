//! The working as data: what each step finds, and by which rule.

use super::difficulty::Difficulty;
use crate::Line;

/// One number, and how it was found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The row and column that it fills, counting from 0, or `None` if it finds the line sum.
    pub cell: Option<(usize, usize)>,
    /// The number.
    pub value: i64,
    /// How it follows from the givens and the steps before.
    pub rule: Rule,
}

/// Cells that must add up to a known sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    /// A row, column or diagonal.
    Line(Line),
    /// In an associative square, the cell at this row and column and the one opposite it.
    Pair(usize, usize),
}

/// Why a step holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Rule {
    /// The `line` is full, so its numbers, the `known`, give the sum.
    FullLine { line: Line, known: Vec<i64> },
    /// The rows share the `total` of the n² numbers equally, which gives the sum.
    Total { total: i128 },
    /// The `group` has one blank, which takes `sum` less the `known` numbers.
    Subtraction { group: Group, sum: i64, known: Vec<i64> },
    /// No other unused number is in all of the `fits`. Without any, no other number is unused.
    StrikingOut { fits: Vec<Fit> },
    /// The `fits` leave a few numbers for the blank, and all but one of them end in `failures`.
    Trial { fits: Vec<Fit>, failures: Vec<Failure> },
    /// The sum is n times the centre, as it is at order 3 and in an associative square.
    Centre,
    /// The sum isn't known, but `line` and `other` cross in the only blank of `other`. So the second
    /// blank of `line` takes the `others` less the `known`, which are the numbers in the two.
    Comparison { line: Line, known: Vec<i64>, other: Line, others: Vec<i64> },
    /// Add up the `groups`, each as often as its weight says, and all other blanks cancel. That
    /// leaves `times` the step's number equal to the total of the `terms`. Each is a weight and a
    /// known number, which is a cell or the sum.
    Combination { groups: Vec<(i64, Group)>, times: i64, terms: Vec<(i64, i64)> },
    /// The lines allow any number here, so the puzzle has many answers. This is one choice.
    Choice,
    /// The rules have run out. The number is copied from a solution, which may be one of several.
    Search,
}

impl Rule {
    /// The first level that has this rule. Finding the sum is easy.
    pub fn difficulty(&self) -> Option<Difficulty> {
        match self {
            Self::FullLine { .. } | Self::Total { .. } | Self::Subtraction { .. } => {
                Some(Difficulty::Easy)
            }
            Self::StrikingOut { .. } => Some(Difficulty::Medium),
            Self::Trial { .. } => Some(Difficulty::Hard),
            _ => None,
        }
    }
}

/// The numbers that a group with at most three blanks allows in any one of them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fit {
    /// Which cells.
    pub group: Group,
    /// How many blanks they have.
    pub blanks: usize,
    /// What the blanks must add up to.
    pub need: i64,
    /// The unused numbers that are part of some way to do so, in ascending order.
    pub numbers: Vec<i64>,
}

/// A number that was tried in a blank, and what came of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Failure {
    /// The number.
    pub value: i64,
    /// What it forces, by subtraction and striking out.
    pub steps: Vec<Step>,
    /// Where that ends.
    pub dead_end: DeadEnd,
}

/// A plain sign that a grid can't be completed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum DeadEnd {
    /// The only blank of `group` needs `value`, which is used up or isn't one of the numbers.
    Unavailable { group: Group, value: i64 },
    /// A full `group` adds up to `actual`, and not to `sum`.
    WrongSum { group: Group, actual: i64, sum: i64 },
    /// Striking out leaves no number for this blank.
    NothingFits { row: usize, col: usize },
}
