//! What a solution is: the order, the given cells, the numbers and the properties.

use std::sync::Arc;

use super::reason::{LineSet, Reason, Verdict};
use super::rules::{LINES_AND_OPPOSITES, Rules, SEARCHABLE, WITH_BLOCKS};
use crate::memory::try_with_capacity;
use crate::names::named_enum;
use crate::{Error, Properties, Result};

/// Marks a cell that has no number yet. It is outside the range of the numbers.
pub(super) const BLANK: i64 = i64::MIN;

named_enum! {
    /// What the blanks take where the numbers aren't listed. The sum is then stated, follows from
    /// the givens, or is chosen.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Unlisted {
        /// Any numbers, repeats too. Where the line equations fix every blank, that is the answer,
        /// even if it is fractional. Otherwise it is one of many, with small whole numbers if any
        /// has them.
        Any = ("any", "Any numbers that make the lines add up, repeats too"),
        /// Positive whole numbers, unlike each other and the givens. The givens may be anything.
        Positive = ("positive", "Positive whole numbers, unlike each other and the givens"),
    }
}

/// A grid to fill. Its solutions are distinct grids of values, row-major.
///
/// By default the numbers are 1 to n², and the square must be magic. Cloning is cheap.
#[derive(Clone, Debug)]
pub struct Problem {
    pub(super) order: usize,
    pub(super) cells: Arc<Vec<i64>>,
    /// At most one of these two is set. With neither, the numbers are 1 to n².
    pub(super) numbers: Option<Arc<Vec<i64>>>,
    pub(super) unlisted: Option<Unlisted>,
    pub(super) sum: Option<i64>,
    pub(super) properties: Properties,
}

impl Problem {
    /// The largest order.
    pub const MAX_ORDER: usize = 2000;
    /// The largest magnitude of a number. It keeps every line's sum within 64 bits.
    pub const MAX_NUMBER: i64 = 1_000_000_000_000_000;
    /// The most numbers in a list.
    pub const MAX_NUMBERS: usize = 1 << 22;
    /// The largest order with numbers that aren't listed.
    pub const MAX_UNLISTED_ORDER: usize = 100;

    /// An empty grid.
    ///
    /// # Errors
    /// [`Error::SearchOrder`] past [`Self::MAX_ORDER`].
    pub fn new(order: usize) -> Result<Self> {
        Self::from_fn(order, |_| None)
    }

    /// A grid of n² cells, row-major, in which `None` is a blank.
    ///
    /// # Errors
    /// As for [`Self::new`], [`Error::Shape`] unless there are n² cells, and
    /// [`Error::NumberRange`] for a cell past [`Self::MAX_NUMBER`].
    pub fn from_cells(order: usize, cells: &[Option<i64>]) -> Result<Self> {
        if cells.len() != Self::area(order)? {
            return Err(Error::Shape);
        }
        Self::from_fn(order, |cell| cells[cell])
    }

    pub(crate) fn from_fn(order: usize, given: impl Fn(usize) -> Option<i64>) -> Result<Self> {
        let area = Self::area(order)?;
        let mut cells = try_with_capacity(area)?;
        for cell in 0..area {
            cells.push(given(cell).map_or(Ok(BLANK), within_range)?);
        }
        let (cells, properties) = (Arc::new(cells), Properties::MAGIC);
        Ok(Self { order, cells, numbers: None, unlisted: None, sum: None, properties })
    }

    pub(crate) fn area(order: usize) -> Result<usize> {
        if order > Self::MAX_ORDER { Err(Error::SearchOrder) } else { Ok(order * order) }
    }

    /// Uses these numbers, the given cells' among them, each at most as often as it is listed.
    /// More than n² of them are a pool to choose from, and then every sum counts unless there is
    /// [one](Self::sum).
    ///
    /// # Errors
    /// [`Error::TooFewNumbers`] below n², [`Error::TooManyNumbers`] past [`Self::MAX_NUMBERS`],
    /// and [`Error::NumberRange`] for a number past [`Self::MAX_NUMBER`].
    pub fn with_numbers(self, numbers: &[i64]) -> Result<Self> {
        if numbers.len() < self.cells.len() {
            return Err(Error::TooFewNumbers);
        }
        if numbers.len() > Self::MAX_NUMBERS {
            return Err(Error::TooManyNumbers);
        }
        let mut copy = try_with_capacity(numbers.len())?;
        for &number in numbers {
            copy.push(within_range(number)?);
        }
        Ok(Self { numbers: Some(Arc::new(copy)), unlisted: None, ..self })
    }

    /// Lets the blanks take numbers that aren't listed, in place of any list.
    ///
    /// ```
    /// use magicsq::search::{Problem, Solver, Unlisted};
    ///
    /// let cells = [None, Some(29), None, Some(45), None, None, Some(32), None, Some(37)];
    /// let problem = Problem::from_cells(3, &cells)?.with_unlisted(Unlisted::Any)?;
    /// let mut solver = Solver::new(&problem, 0)?;
    /// while !solver.step()? {}
    /// assert_eq!(solver.solution().unwrap(), [43, 29, 48, 45, 40, 35, 32, 51, 37]);
    /// assert_eq!((solver.denominator(), solver.is_one_of_many()), (1, false));
    /// # Ok::<(), magicsq::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::UnlistedOrder`] past [`Self::MAX_UNLISTED_ORDER`].
    pub fn with_unlisted(self, unlisted: Unlisted) -> Result<Self> {
        const { assert!(Self::MAX_UNLISTED_ORDER <= LineSet::MAX_ORDER) };
        if self.order > Self::MAX_UNLISTED_ORDER {
            return Err(Error::UnlistedOrder);
        }
        Ok(Self { numbers: None, unlisted: Some(unlisted), ..self })
    }

    /// Sets the sum of every line. With exactly n² numbers it follows from their total.
    #[must_use]
    pub fn with_sum(self, sum: i64) -> Self {
        Self { sum: Some(sum), ..self }
    }

    /// Requires any of `SEMIMAGIC`, `MAGIC`, `PANDIAGONAL`, `ASSOCIATIVE`, `MOST_PERFECT`,
    /// `BORDERED` and `FRANKLIN`. Only `SEMIMAGIC` and `FRANKLIN` leave the diagonals free: the
    /// empty set means `MAGIC`.
    ///
    /// # Errors
    /// [`Error::UnknownFlag`] for any other property.
    pub fn with_properties(self, properties: Properties) -> Result<Self> {
        if !SEARCHABLE.contains(properties - Properties::SEMIMAGIC) {
            return Err(Error::UnknownFlag);
        }
        Ok(Self { properties, ..self })
    }

    /// The number of rows, and of columns.
    pub fn order(&self) -> usize {
        self.order
    }

    /// The sum that was set, or else that of the first line that has no blank.
    #[inline(never)]
    pub fn sum(&self) -> Option<i64> {
        let (rules, given) =
            (self.rules(), |cell| Some(self.cells[cell]).filter(|&it| it != BLANK));
        self.sum.or_else(|| (0..rules.lines).find_map(|line| rules.cells(line).map(given).sum()))
    }

    pub(super) fn rules(&self) -> Rules {
        Rules::new(self.order, self.properties)
    }

    #[inline(never)]
    pub(super) fn blanks(&self) -> usize {
        self.cells.len() - self.givens().count()
    }

    /// Each given cell with its number.
    pub(super) fn givens(&self) -> impl Iterator<Item = (usize, i64)> {
        self.cells.iter().copied().enumerate().filter(|&(_, value)| value != BLANK)
    }

    /// The problem whose only solution is `square`.
    pub(super) fn filled(&self, square: Vec<i64>) -> Self {
        let cells = Arc::new(square);
        Self { numbers: Some(Arc::clone(&cells)), cells, unlisted: None, sum: None, ..*self }
    }

    /// Whether some numbers stay unused.
    pub(super) fn has_pool(&self) -> bool {
        self.numbers.as_ref().is_some_and(|numbers| numbers.len() > self.cells.len())
    }

    /// Whether it is a pool to be taken with every sum. It must be [`Self::settled`].
    #[inline(never)]
    pub(super) fn has_open_sum(&self) -> bool {
        self.has_pool() && self.sum.is_none() && self.order > 0
    }

    /// A copy for a search to keep, in which a pool has the sum of a full line.
    #[inline(never)]
    pub(super) fn settled(&self) -> Self {
        Self { sum: if self.has_pool() { self.sum() } else { self.sum }, ..self.clone() }
    }

    /// Blocks can be laid out only where 4 divides the order.
    #[inline(never)]
    pub(super) fn check_order(&self) -> Verdict<()> {
        let is_fine = self.order.is_multiple_of(4) || !self.rules().have(WITH_BLOCKS);
        if is_fine { Ok(()) } else { Err(Reason::NotDoublyEven { order: self.order }) }
    }

    /// A pupil's rules know only lines and opposite pairs.
    pub(super) fn require_pupils_rules(&self) -> Result<()> {
        if self.rules().are_within(LINES_AND_OPPOSITES) {
            Ok(())
        } else {
            Err(Error::PuzzleProperty)
        }
    }
}

pub(super) fn within_range(number: i64) -> Result<i64> {
    let range = -Problem::MAX_NUMBER..=Problem::MAX_NUMBER;
    if range.contains(&number) { Ok(number) } else { Err(Error::NumberRange) }
}
