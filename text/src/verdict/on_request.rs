//! The properties that are tested only when asked for, and the line that each one fails on.

use magicsq::{Line, LineFault, Properties};
use num_rational::Ratio;
use num_traits::{CheckedAdd, CheckedMul};

use super::Property;
use crate::number::{Notation, Number};
use crate::{Result, Square, words};

/// The answer for one of [`Property::ON_REQUEST`].
pub(super) struct Finding {
    pub(super) property: Property,
    pub(super) holds: bool,
    /// Why it fails, unless the square's sums are the cause.
    pub(super) cause: Option<String>,
}

impl Finding {
    pub(super) fn new(square: &Square, property: Property) -> Result<Self> {
        let report = square.classify(property.flag)?;
        let cause = match report.line_fault.filter(|fault| !fault.property.is_empty()) {
            Some(fault) if fault.property == Properties::FRANKLIN => {
                Some(wrong_share(square, fault, report.line_sum))
            }
            Some(fault) => Some(unlike_line(square, fault)),
            None if property.flag == Properties::FRANKLIN && !square.order().is_multiple_of(4) => {
                Some("the order is not a multiple of 4".into())
            }
            None => None,
        };
        Ok(Self { property, holds: report.held == property.flag, cause })
    }
}

fn wrong_share(square: &Square, fault: LineFault, line_sum: i128) -> String {
    let (order, scale) = (square.order(), square.scale());
    let parts = match fault.line {
        Line::BentDiagonal(_) => 1,
        Line::Block(_) => order as i64 / 4,
        _ => 2,
    };
    let (line, share) = (words::line(fault.line, order), scale.over(parts).down(line_sum));
    format!("{line} adds up to {}, not {share}", scale.down(fault.sum))
}

/// The library compares each line with the top row, and the top row with the next.
fn unlike_line(square: &Square, LineFault { line, property, .. }: LineFault) -> String {
    let model = Line::Row(usize::from(line == Line::Row(0)));
    let figures = figure(square, line, property).zip(figure(square, model, property));
    let [line, model] = [line, model].map(|it| words::line(it, square.order()));
    let powers = if property == Properties::BIMAGIC { "squares" } else { "cubes" };
    match (property == Properties::MULTIPLICATIVE, figures) {
        (true, Some((found, wanted))) => format!("{line} has the product {found}, not {wanted}"),
        (true, None) => format!("{line} has another product than {model}"),
        (false, Some((found, wanted))) => {
            format!("the {powers} in {line} add up to {found}, not {wanted}")
        }
        (false, None) => format!("the {powers} in {line} have another sum than those in {model}"),
    }
}

/// What `property` compares in a row, a column or a main diagonal, if that fits 128 bits.
pub(super) fn figure(square: &Square, line: Line, property: Properties) -> Option<Number> {
    let n = square.order();
    let (first, step) = match line {
        Line::Row(row) => (row * n, 1),
        Line::Column(col) => (col, n),
        Line::Diagonal(_) => (0, n + 1),
        _ => (n - 1, n - 1),
    };
    let cells = (0..n).map(|along| square.number(first + along * step));
    let mut cells = cells.map(|cell| Ratio::new_raw(cell.numerator(), cell.denominator()));
    let total = if property == Properties::MULTIPLICATIVE {
        cells.try_fold(Ratio::from(1), |product, cell| product.checked_mul(&cell))
    } else {
        let exponent = if property == Properties::BIMAGIC { 2 } else { 3 };
        let power = |cell| num_traits::checked_pow(cell, exponent);
        cells.try_fold(Ratio::from(0), |sum, cell| sum.checked_add(&power(cell)?))
    }?;
    let notation = match square.scale().down(0).notation() {
        Notation::Decimal { mark, .. } => Notation::Decimal { places: 0, mark },
        other => other,
    };
    Some(Number::new(*total.numer(), *total.denom(), notation))
}
