//! What a given square is, exactly, and why it isn't more.

mod cells;
mod franklin;
mod lines;
mod powers;
mod standard_form;
mod symmetry;
mod values;

use crate::kernel::sums::{self, Room, Totals};
use crate::{Element, Error, Grid, Properties, Result};
use cells::Cells;
use lines::LineSums;
pub use lines::{Line, LineFault};
pub use standard_form::standard_form;
pub use values::{ValueFault, ValueProblem};

/// What [`classify`] found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// Those of the wanted properties that hold.
    pub held: Properties,
    /// The sum that the lines share. Where they disagree, the sum that most of them have.
    pub line_sum: i128,
    /// The first line with another sum: a row, a column, a main diagonal or, if pandiagonal was
    /// wanted, a wrapping diagonal. Before those comes a line that fails the own test of bimagic,
    /// trimagic, multiplicative or Franklin, in that order, if that was wanted.
    pub line_fault: Option<LineFault>,
    /// Why the square isn't distinct or, failing that, isn't normal, if that was wanted.
    pub value_fault: Option<ValueFault>,
}

/// Whether all rows, all columns and both main diagonals have one sum. The values may be any.
///
/// It allocates only past order 256, and then O(n) bytes. Fails as [`classify`] does.
#[inline(always)]
pub fn is_magic<T: Element>(square: Grid<'_, T>) -> Result<bool> {
    order_of(square)?;
    lines::all_agree(square)
}

/// Tests a square for the `wanted` properties. Sums are exact for all 64-bit values.
///
/// It takes O(n) memory, and a bit a cell for normal or distinct. Only distinct, on a square that
/// isn't normal, takes a copy. Powers and products are exact too, and take no memory. To prove a
/// square multiplicative takes O(n³) time, and all else O(n²) or a sort.
///
/// Fails with [`Error::Shape`] unless the grid is square, and with [`Error::UnknownFlag`],
/// [`Error::NotInteger`] or [`Error::NoMemory`].
///
/// ```
/// use magicsq::{Grid, Line, Properties, classify};
///
/// let cells = [8, 1, 6, 3, 5, 7, 4, 9, 3];
/// let report = classify(Grid::new(&cells, 3, 3)?, Properties::MAGIC)?;
/// let fault = report.line_fault.unwrap();
/// assert_eq!((fault.line, fault.sum, report.line_sum), (Line::Row(2), 16, 15));
/// # Ok::<(), magicsq::Error>(())
/// ```
pub fn classify<T: Element>(square: Grid<'_, T>, wanted: Properties) -> Result<Report> {
    order_of(square)?;
    classify_cells(&square, wanted)
}

#[inline(never)]
fn classify_cells(square: &dyn Cells, wanted: Properties) -> Result<Report> {
    if !wanted.unknown().is_empty() {
        return Err(Error::UnknownFlag);
    }
    let mut room = Room::new();
    let sums = square.line_sums(&mut room)?;
    let line_sum = sums.commonest()?;
    let mut line_fault = sums.first_fault(line_sum);
    let is_magic = line_fault.is_none();
    let mut held = Properties::empty();
    held.set(Properties::SEMIMAGIC, line_fault.is_none_or(|fault| fault.line.is_diagonal()));
    held.set(Properties::MAGIC, is_magic);

    let is_candidate = |property| is_magic && wanted.contains(property);
    if is_candidate(Properties::PANDIAGONAL) {
        line_fault = lines::first_wrapped_fault(square.wrapped_diagonals(&mut room)?, line_sum);
        held.set(Properties::PANDIAGONAL, line_fault.is_none());
    }
    held.set(
        Properties::ASSOCIATIVE,
        is_candidate(Properties::ASSOCIATIVE) && square.is_associative(),
    );
    held.set(
        Properties::MOST_PERFECT,
        is_candidate(Properties::MOST_PERFECT) && square.is_most_perfect(),
    );
    held.set(Properties::BORDERED, is_candidate(Properties::BORDERED) && square.is_bordered());
    line_fault = test_on_request(square, wanted, line_sum, &mut held).or(line_fault);

    let mut value_fault = None;
    if wanted.intersects(Properties::NORMAL | Properties::DISTINCT) {
        let abnormal = values::first_abnormal(square)?;
        let repeat = match abnormal {
            Some(fault) if fault.problem == ValueProblem::Repeated => abnormal,
            Some(_) if wanted.contains(Properties::DISTINCT) => values::find_repeat(square)?,
            _ => None,
        };
        held.set(Properties::NORMAL, abnormal.is_none());
        held.set(Properties::DISTINCT, repeat.is_none());
        value_fault = repeat.or(abnormal.filter(|_| wanted.contains(Properties::NORMAL)));
    }
    Ok(Report { held: held & wanted, line_sum, line_fault, value_fault })
}

/// Adds those of bimagic, trimagic, multiplicative and Franklin that hold, and gives the first fault.
#[inline(never)]
fn test_on_request(
    square: &dyn Cells,
    wanted: Properties,
    line_sum: i128,
    held: &mut Properties,
) -> Option<LineFault> {
    let mut first = None;
    if held.contains(Properties::MAGIC)
        && wanted.intersects(Properties::BIMAGIC | Properties::TRIMAGIC)
    {
        first = powers::first_power_fault(square, wanted.contains(Properties::TRIMAGIC));
        held.set(Properties::BIMAGIC, first.is_none_or(|it| it.property != Properties::BIMAGIC));
        held.set(Properties::TRIMAGIC, first.is_none());
    }
    if wanted.contains(Properties::MULTIPLICATIVE) {
        let fault = powers::first_product_fault(square);
        held.set(Properties::MULTIPLICATIVE, fault.is_none());
        first = first.or(fault);
    }
    if wanted.contains(Properties::FRANKLIN)
        && held.contains(Properties::SEMIMAGIC)
        && square.order().is_multiple_of(4)
    {
        let fault = franklin::first_fault(square, line_sum);
        held.set(Properties::FRANKLIN, fault.is_none());
        first = first.or(fault);
    }
    first
}

fn order_of<T>(square: Grid<'_, T>) -> Result<usize> {
    let (rows, cols) = square.shape();
    if rows == cols { Ok(rows) } else { Err(Error::Shape) }
}

impl<T: Element> Cells for Grid<'_, T> {
    fn order(&self) -> usize {
        self.shape().0
    }

    fn exact(&self, row: usize, col: usize) -> i128 {
        self.row(row)[col].exact()
    }

    fn key(&self, row: usize, col: usize) -> u64 {
        self.row(row)[col].key()
    }

    fn line_sums<'a>(&self, room: &'a mut Room) -> Result<LineSums<'a>> {
        LineSums::new(*self, room)
    }

    fn wrapped_diagonals<'a>(&self, room: &'a mut Room) -> Result<[Totals<'a>; 2]> {
        sums::wrapped_diagonals(*self, room)
    }

    fn is_associative(&self) -> bool {
        symmetry::is_associative(*self)
    }

    fn is_most_perfect(&self) -> bool {
        symmetry::is_most_perfect(*self)
    }

    fn is_bordered(&self) -> bool {
        symmetry::is_bordered(*self)
    }

    fn holds_every_value(&self, seen: &mut [u64]) -> bool {
        values::holds_every_value(*self, seen)
    }
}
