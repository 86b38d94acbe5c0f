//! A puzzle as a person poses it, turned into a problem of integers, and its results turned back.

mod reasons;

use std::collections::BTreeSet;
use std::str::FromStr;

use magicsq::search::{Problem, Unlisted};
use magicsq::{Properties, magic_constant};

use crate::error::{Error, Result, refused};
use crate::number::{Number, NumberList, Scale};
use crate::print::{Cell, widest};

/// Which numbers the blanks take.
#[derive(Clone, Debug, Default)]
pub enum Supply {
    /// 1 to n², each once.
    #[default]
    Normal,
    /// These, the givens among them, each at most as often as it is listed.
    Listed(NumberList),
    /// Any numbers, or any positive ones.
    Unlisted(Unlisted),
}

impl Supply {
    /// What a puzzle that doesn't say most likely means: 1 to n², unless a given, the stated sum or
    /// a full line rules that out, and then any numbers.
    pub fn meant(cells: &[Option<Number>], sum: Option<Number>) -> Self {
        let (order, mut seen) = (cells.len().isqrt(), BTreeSet::new());
        let mut normal = |given: Number| {
            let whole = given.whole().filter(|it| (1..=cells.len() as i128).contains(it))?;
            seen.insert(whole).then_some(Some(whole as i64))
        };
        let givens: Option<Vec<_>> =
            cells.iter().map(|it| it.map_or(Some(None), &mut normal)).collect();
        let problem = givens.and_then(|givens| Problem::from_cells(order, &givens).ok());
        let is_constant = |sum: Number| sum.whole() == magic_constant(order as u64).ok();
        match problem {
            Some(it) if it.sum().map(Number::from).into_iter().chain(sum).all(is_constant) => {
                Self::Normal
            }
            _ => Self::Unlisted(Unlisted::Any),
        }
    }
}

impl FromStr for Supply {
    type Err = Error;

    /// `any`, `positive` or a [list](NumberList).
    fn from_str(text: &str) -> Result<Self> {
        match Unlisted::from_name(text.trim()) {
            Some(unlisted) => Ok(Self::Unlisted(unlisted)),
            None => text.parse().map(Self::Listed),
        }
    }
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
    /// Beside other blanks, 0 may be a given among positive numbers too, as in a date.
    pub fn new(cells: impl Iterator<Item = Option<Number>> + Clone, rules: Rules) -> Result<Self> {
        Self::with_zeros(cells, rules, false)
    }

    /// With `are_given`, no 0 is a blank.
    pub(crate) fn with_zeros(
        cells: impl Iterator<Item = Option<Number>> + Clone,
        rules: Rules,
        are_given: bool,
    ) -> Result<Self> {
        let list = match &rules.supply {
            Supply::Listed(list) => Some(list),
            _ => None,
        };
        let written = list.into_iter().flat_map(NumberList::written).chain(rules.sum);
        let scale = Scale::common(cells.clone().flatten().chain(written))?;
        let mut numbers = list.map(|list| list.scaled(scale)).transpose()?;
        let has_zero = match rules.supply {
            _ if are_given => true,
            Supply::Unlisted(Unlisted::Positive) => cells.clone().any(|cell| cell.is_none()),
            Supply::Unlisted(_) => true,
            _ => numbers.as_ref().is_some_and(|numbers| numbers.contains(&0)),
        };
        let given = |cell: Option<Number>| {
            cell.filter(|it| has_zero || it.numerator() != 0).map(|it| scale.up(it)).transpose()
        };
        let givens = cells.map(given).collect::<Result<Vec<_>>>()?;
        let area = givens.len();

        let mut problem =
            Problem::from_cells(area.isqrt(), &givens)?.with_properties(rules.properties)?;
        match rules.supply {
            Supply::Unlisted(Unlisted::Positive) if scale != Scale::WHOLE => {
                let cause = "positive numbers are whole, so the givens and the sum must be too";
                return Err(refused!("{cause}: choose any numbers, or list them"));
            }
            Supply::Unlisted(unlisted) => problem = problem.with_unlisted(unlisted)?,
            Supply::Normal if scale != Scale::WHOLE => {
                let normal = (1..=area as u64).map(|number| scale.up(number.into()));
                numbers = Some(normal.collect::<Result<_>>()?);
            }
            _ => {}
        }
        if let Some(numbers) = &numbers {
            if numbers.len() < area {
                let refusal =
                    refused!("there are {} numbers for {area} cells: too few", numbers.len());
                return Err(refusal.because(magicsq::Error::TooFewNumbers));
            }
            problem = problem.with_numbers(numbers)?;
        }
        if let Some(sum) = rules.sum {
            problem = problem.with_sum(scale.up_to(sum, i64::MAX.into(), "2⁶³ − 1")? as i64);
        }
        Ok(Self { problem, scale, givens, numbers, rules })
    }

    /// A solution's cells, over the `denominator` that came with them, and with the givens marked.
    pub fn marked<'a>(
        &'a self,
        solution: &'a [i64],
        denominator: i64,
    ) -> impl ExactSizeIterator<Item = Cell<'static>> + Clone + 'a {
        marked(solution, &self.givens, self.scale.over(denominator))
    }

    /// The width of a table that suits every solution.
    pub fn width(&self) -> usize {
        // No positive number is larger than the sum.
        let largest = match self.rules.supply {
            Supply::Unlisted(_) => self.problem.sum().unwrap_or(0),
            _ => self.givens.len() as i64,
        };
        let numbers = self.numbers.as_deref().unwrap_or(std::slice::from_ref(&largest));
        let numbers = numbers.iter().chain(self.givens.iter().flatten());
        widest(numbers.map(|&number| Cell::Number(self.scale.down(number))))
    }

    /// Whether it may have no solution only because 1 to n² was assumed.
    pub fn may_mean_other_numbers(&self) -> bool {
        matches!(self.rules.supply, Supply::Normal)
            && (self.rules.sum.is_some() || self.givens.iter().any(Option::is_some))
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
