//! What a solution is: the order, the given cells, the numbers and the properties.

use std::sync::Arc;

use crate::memory::try_with_capacity;
use crate::{Error, Properties, Result};

/// Marks a cell that has no number yet. It is outside the range of the numbers.
pub(super) const BLANK: i64 = i64::MIN;

/// A grid to fill. Its solutions are distinct grids of values, row-major.
///
/// By default the numbers are 1 to n², and the square must be magic. Cloning is cheap.
#[derive(Clone, Debug)]
pub struct Problem {
    pub(super) order: usize,
    pub(super) cells: Arc<Vec<i64>>,
    /// `None` stands for 1 to n².
    pub(super) numbers: Option<Arc<Vec<i64>>>,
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
        let cells = Arc::new(cells);
        Ok(Self { order, cells, numbers: None, sum: None, properties: Properties::MAGIC })
    }

    pub(crate) fn area(order: usize) -> Result<usize> {
        if order > Self::MAX_ORDER { Err(Error::SearchOrder) } else { Ok(order * order) }
    }

    /// Uses these numbers, the given cells' among them, each at most as often as it is listed.
    /// More than n² of them are a pool to choose from, which needs [`Self::with_sum`] too.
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

        Ok(Self { numbers: Some(Arc::new(copy)), ..self })
    }

    /// Sets the sum of every line. With exactly n² numbers it follows from their total.
    #[must_use]
    pub fn with_sum(self, sum: i64) -> Self {
        Self { sum: Some(sum), ..self }
    }

    /// Requires any of `SEMIMAGIC`, `MAGIC`, `PANDIAGONAL` and `ASSOCIATIVE`. Only `SEMIMAGIC`
    /// alone frees the diagonals: the empty set means `MAGIC`.
    ///
    /// # Errors
    /// [`Error::UnknownFlag`] for any other property.
    pub fn with_properties(self, properties: Properties) -> Result<Self> {
        let searchable = Properties::SEMIMAGIC
            | Properties::MAGIC
            | Properties::PANDIAGONAL
            | Properties::ASSOCIATIVE;
        if !searchable.contains(properties) {
            return Err(Error::UnknownFlag);
        }
        Ok(Self { properties, ..self })
    }

    /// The number of rows, and of columns.
    pub fn order(&self) -> usize {
        self.order
    }

    /// Whether some numbers stay unused.
    pub(super) fn has_pool(&self) -> bool {
        self.numbers.as_ref().is_some_and(|numbers| numbers.len() > self.cells.len())
    }

    /// A copy for a search to keep, if the settings go together.
    pub(super) fn checked(&self) -> Result<Self> {
        if self.has_pool() && self.sum.is_none() { Err(Error::NoSum) } else { Ok(self.clone()) }
    }
}

fn within_range(number: i64) -> Result<i64> {
    let range = -Problem::MAX_NUMBER..=Problem::MAX_NUMBER;
    if range.contains(&number) { Ok(number) } else { Err(Error::NumberRange) }
}
