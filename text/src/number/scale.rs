//! The common denominator of some numbers, and their common style.

use magicsq::Error::NumberRange;
use magicsq::search::Problem;
use num_integer::Integer;

use super::{DecimalMark, Notation, Number};
use crate::error::{Result, refused};

const MAX_DENOMINATOR: i128 = i64::MAX as i128;

/// Turns numbers into the integers that the library takes, and its integers back into numbers.
///
/// ```
/// use magicsq_text::number::{Number, Scale};
///
/// let numbers: [Number; 2] = ["2/3".parse()?, "1/4".parse()?];
/// let scale = Scale::common(numbers)?;
/// let sum = scale.up(numbers[0])? + scale.up(numbers[1])?;
/// assert_eq!(scale.down(sum).to_string(), "11/12");
/// # Ok::<(), magicsq_text::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale {
    denominator: i128,
    notation: Notation,
}

impl Scale {
    /// Leaves whole numbers as they are.
    pub const WHOLE: Self = Self { denominator: 1, notation: Notation::Whole };

    /// The least scale that makes all the numbers whole. It writes fractions if any of them is one,
    /// and otherwise decimals, with as many places as they all have.
    pub fn common(numbers: impl IntoIterator<Item = Number>) -> Result<Self> {
        let (mut denominator, mut notation) = (1, None);
        // A zero may be a blank, and has no style to keep.
        for number in numbers.into_iter().filter(|number| number.numerator() != 0) {
            notation = Some(notation.map_or(number.notation, |it| merge(it, number.notation)));
            if number.whole().is_none() {
                let factor = number.denominator() / number.denominator().gcd(&denominator);
                let product = factor.checked_mul(denominator).filter(|&it| it <= MAX_DENOMINATOR);
                denominator = product.ok_or_else(|| {
                    refused!("with {number}, the common denominator passes the limit of 2⁶³ − 1")
                        .because(NumberRange)
                })?;
            }
        }
        Ok(match notation {
            Some(notation) if denominator > 1 => Self { denominator, notation },
            _ => Self::WHOLE,
        })
    }

    /// What every number is multiplied by.
    pub fn denominator(self) -> i128 {
        self.denominator
    }

    /// The scale of results that the library gives as numerators over `denominator`, which is not 0.
    pub fn over(self, denominator: i64) -> Self {
        Self { denominator: self.denominator * i128::from(denominator), ..self }
    }

    /// The integer that stands for one of the numbers in a search.
    pub fn up(self, number: Number) -> Result<i64> {
        let limit = i128::from(Problem::MAX_NUMBER);
        Ok(self.up_to(number, limit, "10¹⁵")? as i64)
    }

    /// As [`Self::up`], for any other `limit` on the size, which a refusal calls `name`.
    pub fn up_to(self, number: Number, limit: i128, name: &str) -> Result<i128> {
        let scaled = self.exactly(number).filter(|scaled| (-limit..=limit).contains(scaled));
        let refusal = || match self.denominator {
            1 => refused!("{number} is past the limit of {name}"),
            common => {
                refused!("the common denominator {common} takes {number} past the limit of {name}")
            }
        };
        scaled.ok_or_else(|| refusal().because(NumberRange))
    }

    /// The integer that stands for `number`, if there is one.
    pub(crate) fn exactly(self, number: Number) -> Option<i128> {
        if self.denominator == 1 {
            return number.whole();
        }
        let (factor, rest) = self.denominator.div_rem(&number.denominator());
        number.numerator().checked_mul(factor).filter(|_| rest == 0)
    }

    /// The number that an integer stands for.
    pub fn down(self, scaled: impl Into<i128>) -> Number {
        Number::new(scaled.into(), self.denominator, self.notation)
    }
}

fn merge(this: Notation, that: Notation) -> Notation {
    use Notation::{Decimal, Fraction, Mixed, Whole};
    match (this, that) {
        (Mixed, _) | (_, Mixed) => Mixed,
        (Fraction, _) | (_, Fraction) => Fraction,
        (Whole, Whole) => Whole,
        (Decimal { mark, .. }, Whole) | (Whole, Decimal { mark, .. }) => {
            Decimal { places: 0, mark }
        }
        (Decimal { places, mark }, Decimal { places: others, mark: other }) => {
            let mark = if other == DecimalMark::Comma { other } else { mark };
            Decimal { places: places.min(others), mark }
        }
    }
}
