//! Numbers of a puzzle's own. They are evenly spaced, so they can stand in for 1 to n² in any
//! puzzle, and every rule works on them just as before.

use std::collections::BTreeSet;

use fastrand::Rng;

use crate::error::Result;
use crate::number::{DecimalMark, Notation, Number, Scale};

const DENOMINATORS: [i128; 8] = [2, 6, 4, 10, 3, 8, 5, 12];

/// The kind of numbers that each puzzle draws for itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberKind {
    /// Positive whole numbers.
    Whole,
    /// Whole numbers on both sides of 0.
    Negative,
    /// Tenths.
    Decimal,
    /// Halves to twelfths.
    Fraction,
}

impl NumberKind {
    /// Every kind.
    pub const ALL: &[Self] = &[Self::Whole, Self::Negative, Self::Decimal, Self::Fraction];

    /// The word that selects it.
    pub fn name(self) -> &'static str {
        ["whole", "negative", "decimal", "fraction"][self as usize]
    }

    /// A few words for a menu.
    pub fn summary(self) -> &'static str {
        ["Positive whole numbers", "Positive and negative numbers", "Decimals", "Fractions"]
            [self as usize]
    }
}

/// Evenly spaced integers, and what they stand for.
#[derive(Clone, Copy)]
pub struct Progression {
    first: i64,
    step: i64,
    pub scale: Scale,
}

impl Progression {
    /// What stands in for `normal`, which counts from 1.
    pub fn at(self, normal: i64) -> i64 {
        self.first + (normal - 1) * self.step
    }
}

/// Draws progressions whose squares all have different sums.
pub struct OwnNumbers {
    kind: NumberKind,
    area: i64,
    rng: Rng,
    /// The least and the greatest number added up, which is in proportion to the sum.
    taken: BTreeSet<Number>,
    /// How often a sum was taken already. The numbers stay small until they have to grow.
    clashes: i64,
    /// The denominators take turns.
    turn: usize,
}

impl OwnNumbers {
    pub fn new(kind: NumberKind, area: usize, mut rng: Rng) -> Self {
        let turn = rng.u8(..).into();
        Self { kind, area: area as i64, rng, taken: BTreeSet::new(), clashes: 0, turn }
    }

    pub fn next(&mut self) -> Result<Progression> {
        self.turn += 1;
        loop {
            let drawn = self.draw()?;
            if self.taken.insert(drawn.scale.down(drawn.at(1) + drawn.at(self.area))) {
                return Ok(drawn);
            }
            self.clashes += 1;
        }
    }

    fn draw(&mut self) -> Result<Progression> {
        let (rng, area, room) = (&mut self.rng, self.area, self.clashes);
        let longest_step = (50 / area).max(1);
        let (first, step, denominator, notation) = match self.kind {
            NumberKind::Whole => {
                (rng.i64(2..=20 + room), rng.i64(1..=longest_step), 1, Notation::Whole)
            }
            NumberKind::Negative => {
                let step = rng.i64(1..=longest_step + room / 8);
                let span = step * (area - 1);
                (-rng.i64(span / 4..=3 * span / 4), step, 1, Notation::Whole)
            }
            NumberKind::Decimal => {
                let notation = Notation::Decimal { places: 1, mark: DecimalMark::Point };
                (rng.i64(1..=20 + room), rng.i64(1..=(2 * longest_step).min(9)), 10, notation)
            }
            NumberKind::Fraction => {
                let denominator = DENOMINATORS[self.turn % DENOMINATORS.len()];
                (rng.i64(1..=4 + room / 4), 1, denominator, Notation::Fraction)
            }
        };
        Ok(Progression {
            first,
            step,
            scale: Scale::common([Number::new(1, denominator, notation)])?,
        })
    }
}
