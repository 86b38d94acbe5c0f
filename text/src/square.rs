//! A square of exact numbers, held as the integers that the library takes.

use magicsq::{Element, Grid, GridMut, Orientation, Properties, Report};

use crate::error::{Error, Result, refused};
use crate::number::{Number, Scale};

/// A full square of numbers.
#[derive(Clone, Debug)]
pub struct Square {
    integers: Integers,
    scale: Scale,
}

/// The cells in reading order, in a type that holds them all.
#[derive(Clone, Debug)]
enum Integers {
    Narrow(Vec<i32>),
    Signed(Vec<i64>),
    Unsigned(Vec<u64>),
}

/// Evaluates `body` with the cells, whichever type they have.
macro_rules! with_cells {
    ($integers:expr, |$cells:ident| $body:expr) => {
        match $integers {
            Integers::Narrow($cells) => $body,
            Integers::Signed($cells) => $body,
            Integers::Unsigned($cells) => $body,
        }
    };
}

impl From<Vec<i32>> for Square {
    fn from(cells: Vec<i32>) -> Self {
        Self { integers: Integers::Narrow(cells), scale: Scale::WHOLE }
    }
}

impl Square {
    /// From n² numbers in reading order. A refusal comes with the index of the cell that it names.
    pub fn new(
        numbers: impl Iterator<Item = Number> + Clone,
    ) -> std::result::Result<Self, (usize, Error)> {
        let (mut read, mut has_negative) = (0, false);
        let counted = numbers.clone().inspect(|number| {
            read += 1;
            has_negative |= number.numerator() < 0;
        });
        let scale = Scale::common(counted).map_err(|error| (read - 1, error))?;
        let integers = if has_negative {
            Integers::Signed(scaled(numbers, scale)?)
        } else {
            Integers::Unsigned(scaled(numbers, scale)?)
        };
        Ok(Self { integers, scale })
    }

    /// The number of rows, and of columns.
    pub fn order(&self) -> usize {
        self.len().isqrt()
    }

    /// Turns the integers of a [`Report`] back into numbers.
    pub fn scale(&self) -> Scale {
        self.scale
    }

    /// The cells in reading order.
    pub fn numbers(&self) -> impl ExactSizeIterator<Item = Number> + Clone {
        (0..self.len()).map(|at| self.number(at))
    }

    pub(crate) fn number(&self, at: usize) -> Number {
        self.scale.down(self.integer(at))
    }

    /// What the library finds in the scaled square.
    pub fn classify(&self, wanted: Properties) -> Result<Report> {
        let order = self.order();
        with_cells!(&self.integers, |cells| Ok(magicsq::classify(
            Grid::new(cells, order, order)?,
            wanted
        )?))
    }

    /// The least of its rotations and reflections.
    pub fn standard_form(mut self) -> Result<Self> {
        fn replace<T: Element>(cells: &mut [T], order: usize) -> magicsq::Result<Orientation> {
            let copy = cells.to_vec();
            magicsq::standard_form(
                Grid::new(&copy, order, order)?,
                GridMut::new(cells, order, order)?,
            )
        }
        let order = self.order();
        with_cells!(&mut self.integers, |cells| replace(cells, order))?;
        Ok(self)
    }

    /// Whether the last row and column hold the sums of the others, as a spreadsheet's totals do.
    pub(crate) fn ends_in_totals(&self) -> bool {
        let (order, last) = (self.order(), self.order().saturating_sub(1));
        let is_total = |first: usize, step: usize| {
            let cell = |index: usize| self.integer(first + index * step);
            cell(last) != 0 && (0..last).map(cell).sum::<i128>() == cell(last)
        };
        order > 3 && (0..last).all(|line| is_total(line * order, 1) && is_total(line, order))
    }

    fn len(&self) -> usize {
        with_cells!(&self.integers, |cells| cells.len())
    }

    fn integer(&self, at: usize) -> i128 {
        with_cells!(&self.integers, |cells| cells[at].into())
    }
}

fn scaled<T: TryFrom<i128>>(
    numbers: impl Iterator<Item = Number>,
    scale: Scale,
) -> std::result::Result<Vec<T>, (usize, Error)> {
    let integer = |(at, number): (usize, Number)| {
        scale.exactly(number).and_then(|it| it.try_into().ok()).ok_or_else(|| {
            match scale.denominator() {
                1 => (at, refused!("{number} is out of range")),
                common => (
                    at,
                    refused!(
                        "the common denominator {common} takes {number} past the limit of 64 bits"
                    ),
                ),
            }
        })
    };
    numbers.enumerate().map(integer).collect()
}
