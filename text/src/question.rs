//! A puzzle as a person poses it, turned into a problem of integers, and its results turned back.

use magicsq::Properties;
use magicsq::search::{Problem, Reason};

use crate::error::{Result, refused};
use crate::number::{Number, NumberList, Scale};
use crate::print::{Cell, widest};
use crate::words;

/// Which numbers the blanks take.
#[derive(Clone, Debug, Default)]
pub enum Supply {
    /// 1 to n², each once.
    #[default]
    Normal,
    /// These, the givens among them, each at most as often as it is listed.
    Listed(NumberList),
}

/// What a solution must be, besides keeping the givens.
#[derive(Clone, Debug)]
pub struct Rules {
    /// Which numbers the blanks take.
    pub supply: Supply,
    /// The sum of each line, if it is stated.
    pub sum: Option<Number>,
    /// As for [`Problem::with_properties`].
    pub properties: Properties,
}

/// A problem, and what is needed to show its solutions.
pub struct Question {
    /// What the library is to solve.
    pub problem: Problem,
    /// Turns the integers here, and those that the library gives, back into numbers.
    pub scale: Scale,
    /// In reading order. `None` is a blank.
    pub givens: Vec<Option<i64>>,
    /// The list of numbers, if there is one.
    pub numbers: Option<Vec<i64>>,
    /// As they were posed.
    pub rules: Rules,
}

impl Question {
    /// `cells` are in reading order. `None` is a blank, and so is 0 unless it is one of the numbers.
    pub fn new(cells: impl Iterator<Item = Option<Number>> + Clone, rules: Rules) -> Result<Self> {
        let list = match &rules.supply {
            Supply::Listed(list) => Some(list),
            _ => None,
        };
        let written = list.into_iter().flat_map(NumberList::written).chain(rules.sum);
        let scale = Scale::common(cells.clone().flatten().chain(written))?;
        let mut numbers = list.map(|list| list.scaled(scale)).transpose()?;
        let has_zero = numbers.as_ref().is_some_and(|numbers| numbers.contains(&0));
        let given = |cell: Option<Number>| {
            cell.filter(|it| has_zero || it.numerator() != 0).map(|it| scale.up(it)).transpose()
        };
        let givens = cells.map(given).collect::<Result<Vec<_>>>()?;
        let area = givens.len();

        let mut problem =
            Problem::from_cells(area.isqrt(), &givens)?.with_properties(rules.properties)?;
        if numbers.is_none() && scale != Scale::WHOLE {
            let normal = (1..=area as u64).map(|number| scale.up(number.into()));
            numbers = Some(normal.collect::<Result<_>>()?);
        }
        if let Some(numbers) = &numbers {
            if numbers.len() < area {
                return Err(refused!(
                    "there are {} numbers for {area} cells: too few",
                    numbers.len()
                ));
            }
            problem = problem.with_numbers(numbers)?;
        }
        if let Some(sum) = rules.sum {
            problem = problem.with_sum(
                scale
                    .up_to(sum, 1 << 63, "2⁶³")?
                    .try_into()
                    .map_err(|_| refused!("the sum {sum} is out of range"))?,
            );
        }
        Ok(Self { problem, scale, givens, numbers, rules })
    }

    /// A solution's cells, with those marked that were given.
    pub fn marked<'a>(
        &'a self,
        solution: &'a [i64],
    ) -> impl ExactSizeIterator<Item = Cell<'static>> + Clone + 'a {
        marked(solution, &self.givens, self.scale)
    }

    /// The width of a table that suits every solution.
    pub fn width(&self) -> usize {
        let largest = [self.givens.len() as i64];
        let numbers = self.numbers.as_deref().unwrap_or(&largest);
        widest(numbers.iter().map(|&number| Cell::Number(self.scale.down(number))))
    }

    /// Why there is no solution, with the numbers as they were posed and the places as ordinals.
    pub fn no_solution(&self, reason: Reason) -> String {
        let line = |line| words::line(line, self.problem.order());
        let number = |scaled: i64| self.scale.down(scaled);
        match reason {
            Reason::NotAmongNumbers { row, col, value } => {
                let numbers = match self.rules.supply {
                    Supply::Normal => format!("1 to {}", self.givens.len()),
                    _ => "the numbers".into(),
                };
                format!("the {} {} is not one of {numbers}", number(value), words::place(row, col))
            }
            Reason::UsedTooOften { row, col, value } => format!(
                "the {} {} is used more often than the numbers allow",
                number(value),
                words::place(row, col)
            ),
            Reason::WrongSum { line: it, actual, sum } => {
                format!("{} adds up to {}, not {}", line(it), number(actual), number(sum))
            }
            Reason::OutOfReach { line: it, sum } => format!(
                "{} cannot add up to {} with the numbers that are left",
                line(it),
                number(sum)
            ),
            Reason::IndivisibleTotal { total, order } => format!(
                "the numbers total {}, which {order} rows cannot share equally",
                self.scale.down(total)
            ),
            Reason::SumMismatch { actual, sum } => format!(
                "these numbers make every line add up to {}, not {}",
                number(actual),
                number(sum)
            ),
            Reason::ImpossibleSum { sum } => {
                format!("no line of these numbers adds up to {}", number(sum))
            }
            Reason::NoOpposite { row, col, pair_sum } => format!(
                "the cell {} and the one opposite it cannot add up to {}",
                words::place(row, col),
                number(pair_sum)
            ),
            other => other.to_string(),
        }
    }
}

/// A solution's cells as numbers, with those marked that were given.
pub fn marked<'a>(
    solution: &'a [i64],
    givens: &'a [Option<i64>],
    scale: Scale,
) -> impl ExactSizeIterator<Item = Cell<'static>> + Clone + 'a {
    solution.iter().zip(givens).map(move |(&number, given)| match given {
        Some(_) => Cell::Given(scale.down(number)),
        None => Cell::Number(scale.down(number)),
    })
}
