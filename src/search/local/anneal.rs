//! Finds small pandiagonal squares of no regular pattern, by annealing.
//!
//! It looks only for associative ones, in which opposite lines err by opposite amounts. That halves
//! the cells and the lines, which brings the search within reach. A pandiagonal square stays one
//! when it is shifted round its edges, so unless the problem is associative, the centre may be put
//! wherever the givens allow.

use std::array::from_fn;

use super::stricter::Window;
use crate::Result;
use crate::memory::{try_collect, try_push, try_vec};
use crate::search::model::Model;
use crate::search::problem::BLANK;
use crate::search::random::Rng;
use crate::search::rules::{LINES_AND_OPPOSITES, Rules};
use crate::search::task::Meter;

/// Below these, exact search is faster. Above them, annealing takes minutes.
const ORDERS: std::ops::RangeInclusive<usize> = 7..=13;
/// The most steps from the least number to the greatest. It keeps the errors within 16 bits.
const MAX_SPREAD: i64 = 256;
/// The exchanges between two pauses, and the pauses before a fresh start.
const BATCH: usize = 2000;
const BATCHES: usize = 2000;

/// A number for each pair of opposite lines.
type Vector = [i16; 32];

pub(crate) fn suits(model: &Model) -> bool {
    let (n, numbers) = (model.order(), model.numbers);
    model.rules.have_broken_diagonals()
        && ORDERS.contains(&n)
        && !model.has_pool
        && numbers.step > 0
        && (numbers.greatest - numbers.least) / numbers.step <= MAX_SPREAD
}

/// Finds a solution of a model that [`suits`], or runs for ever.
pub(crate) async fn search(model: &Model, mut rng: Rng) -> Result<Vec<i64>> {
    let (meter, n) = (&mut Meter::new(), model.order());
    let free = model.unused.to_vec()?;
    loop {
        let corner = [(); 2].map(|()| if model.is_associative() { 0 } else { rng.below(n) });
        let shifted = Window { order: n, corner };
        let home = |cell| shifted.home(cell, n);
        let Some(stricter) = shifted.model(model, &free, LINES_AND_OPPOSITES, meter).await? else {
            continue;
        };
        let mut annealer = Annealer::new(&stricter, &mut rng)?;
        for _ in 0..BATCHES {
            if annealer.run(&mut rng) {
                let mut square = try_vec(BLANK, n * n)?;
                for (cell, &given) in stricter.grid.iter().enumerate() {
                    square[home(cell)] = given;
                }
                for (seat, &number) in annealer.seats.iter().zip(&annealer.numbers) {
                    square[home(seat.cell)] = number;
                    square[home(model.rules.opposite(seat.cell))] =
                        model.rules.share(2, model.sum) - number;
                }
                return Ok(square);
            }
            meter.spend(15 * BATCH).await;
        }
    }
}

/// The blank that has the greater number of its pair.
#[derive(Clone, Copy)]
struct Seat {
    /// What the lines gain for each unit by which its number is above the average.
    effect: Vector,
    cell: usize,
}

impl Seat {
    fn new(rules: Rules, cell: usize) -> Self {
        let (mut effect, n) = ([0; _], rules.order);
        let opposites = rules.four_lines(rules.opposite(cell));
        for (kind, (line, opposite)) in
            rules.four_lines(cell).into_iter().zip(opposites).enumerate()
        {
            // Of two opposite lines, the one with the lower number stands for both.
            let first = line.min(opposite);
            let index = if kind < 2 { first % n } else { first / 2 - n };
            effect[8 * kind + index] = opposite.cmp(&line) as i16;
        }
        Self { effect, cell }
    }

    #[inline(never)]
    fn opposite(self, rules: Rules) -> Self {
        Self { effect: self.effect.map(|effect| -effect), cell: rules.opposite(self.cell) }
    }
}

/// Heights and errors are measured from the average, in half steps.
struct Annealer {
    rules: Rules,
    /// The greater half of the unused numbers in ascending order, their heights, and where each lies.
    numbers: Vec<i64>,
    heights: Vec<i16>,
    seats: Vec<Seat>,
    errors: Vector,
}

impl Annealer {
    fn new(model: &Model, rng: &mut Rng) -> Result<Self> {
        let (rules, pair_sum) = (model.rules, model.rules.share(2, model.sum));
        let height = |number: i64| ((2 * number - pair_sum) / model.numbers.step) as i16;
        let numbers = model.unused.to_vec()?.split_off(model.blanks / 2);
        let heights = try_collect(numbers.iter().map(|&number| height(number)))?;
        let (mut seats, mut errors) = (Vec::new(), [0; _]);
        for (cell, &given) in model.grid.iter().enumerate().take(model.grid.len() / 2) {
            let seat = Seat::new(rules, cell);
            match given {
                BLANK => {
                    try_push(&mut seats, if rng.coin() { seat } else { seat.opposite(rules) })?
                }
                _ => errors = plus(errors, height(given), seat.effect),
            }
        }
        rng.shuffle(&mut seats);
        for (seat, &height) in seats.iter().zip(&heights) {
            errors = plus(errors, height, seat.effect);
        }
        Ok(Self { rules, numbers, heights, seats, errors })
    }

    /// Tries a batch of exchanges, and tells whether they have made every line right.
    fn run(&mut self, rng: &mut Rng) -> bool {
        let (len, mut energy) = (self.seats.len(), squared(self.errors));
        for _ in 0..BATCH {
            if energy == 0 {
                break;
            }
            // Near the end, only numbers that are next to each other, or next but one, can trade.
            let bits = rng.bits();
            let at = ((bits & 0xffff) as usize * len) >> 16;
            let other = match bits >> 16 & 63 {
                choice if choice == 0 || energy > 1200 => {
                    Some(rng.below(len)).filter(|&it| it != at)
                }
                choice => at.checked_sub(1 + usize::from(choice < 16)),
            };
            // With no other, a number trades with its own partner.
            let (seat, height) = (self.seats[at].effect, self.heights[at]);
            let errors = match other {
                Some(other) => {
                    let rise = self.heights[other] - height;
                    plus(self.errors, rise, plus(seat, -1, self.seats[other].effect))
                }
                None => plus(self.errors, -2 * height, seat),
            };
            // Each squared step of harm halves the odds. Large errors raise the temperature.
            let allowance = 4 * bits.leading_zeros() as i32 * (1 + energy / 400);
            if squared(errors) - energy <= allowance {
                (self.errors, energy) = (errors, squared(errors));
                match other {
                    Some(other) => self.seats.swap(at, other),
                    None => self.seats[at] = self.seats[at].opposite(self.rules),
                }
            }
        }
        energy == 0
    }
}

#[inline(always)]
fn plus(vector: Vector, times: i16, other: Vector) -> Vector {
    from_fn(|at| vector[at] + times * other[at])
}

#[inline(always)]
fn squared(vector: Vector) -> i32 {
    vector.iter().map(|&error| i32::from(error) * i32::from(error)).sum()
}
