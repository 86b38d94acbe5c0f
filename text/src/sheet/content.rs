//! What a sheet holds.

use std::sync::Arc;

use magicsq::Properties;
use magicsq::search::Difficulty;
use serde_json::{Value, json};

use super::own_numbers::NumberKind;
use crate::number::{Number, Scale};
use crate::print::Cell;
use crate::question::marked;

/// What is asked of a sheet's puzzles.
#[derive(Clone, Copy, Debug, Default)]
pub struct Request {
    /// How many there are.
    pub count: usize,
    /// Picks them.
    pub seed: u64,
    /// How many cells of each are filled in. With `None`, none that could be spared.
    pub givens: Option<usize>,
    /// The rules that solve them.
    pub difficulty: Option<Difficulty>,
    /// Gives each one numbers of this kind, and a sum that no other has.
    pub own_numbers: Option<NumberKind>,
    /// Leaves the sum for the pupil to find, from a full line.
    pub hides_sum: bool,
}

/// Puzzles of one order.
#[derive(Clone, Debug)]
pub struct Sheet {
    /// What was asked of them.
    pub request: Request,
    /// What their solutions are.
    pub properties: Properties,
    /// The puzzles.
    pub exercises: Vec<Exercise>,
}

/// A puzzle and its answer, as integers that `scale` turns into numbers.
#[derive(Clone, Debug)]
pub struct Exercise {
    /// In reading order. `None` is a blank.
    pub givens: Vec<Option<i64>>,
    /// Every cell.
    pub solution: Vec<i64>,
    /// The numbers to fill it from, in ascending order.
    pub numbers: Arc<[i64]>,
    /// What the integers stand for.
    pub scale: Scale,
}

impl Exercise {
    /// The number of rows.
    pub fn order(&self) -> usize {
        self.solution.len().isqrt()
    }

    /// The sum of each line.
    pub fn sum(&self) -> Number {
        self.scale.down(self.solution[..self.order()].iter().sum::<i64>())
    }

    /// The cells as the pupil gets them.
    pub fn puzzle(&self) -> impl Iterator<Item = Cell<'static>> {
        let cell = |given: i64| Cell::Given(self.scale.down(given));
        self.givens.iter().map(move |given| given.map_or(Cell::Blank, cell))
    }

    /// The cells of the solution, with those marked that were given.
    pub fn answer(&self) -> impl Iterator<Item = Cell<'static>> {
        marked(&self.solution, &self.givens, self.scale)
    }

    /// An object with the rows of the `puzzle`, its `numbers`, its `sum` and perhaps the `answer`.
    pub fn to_json(&self, with_answer: bool) -> Value {
        let number = |&scaled: &i64| self.scale.down(scaled).to_json();
        let cell = |given: &Option<i64>| given.as_ref().map_or(Value::Null, number);
        let puzzle = self.givens.chunks(self.order()).map(|row| row.iter().map(cell).collect());
        let mut object = json!({
            "puzzle": Value::Array(puzzle.collect()),
            "numbers": self.numbers.iter().map(number).collect::<Value>(),
            "sum": self.sum().to_json(),
        });
        if with_answer {
            let rows = self.solution.chunks(self.order());
            object["answer"] = rows.map(|row| row.iter().map(number).collect::<Value>()).collect();
        }
        object
    }
}
