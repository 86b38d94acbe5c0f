//! Builds random pandiagonal squares, which local search can't find.
//!
//! Each number is two digits in base n. Each digit follows a fixed pattern across the grid, and only
//! the order of the digits is drawn. The squares are associative too, until they are shifted.

use crate::Result;
use crate::memory::try_collect;
use crate::search::model::Model;
use crate::search::problem::BLANK;
use crate::search::random::Rng;
use crate::search::task::Meter;

/// Draws squares over evenly spaced numbers until one fits the givens, which is likely only if
/// those are very few. Runs for ever otherwise. The order is 5 or more, and not 4k + 2.
pub(crate) async fn construct(model: &Model, mut rng: Rng) -> Result<Vec<i64>> {
    let meter = &mut Meter::new();
    let n = model.order();
    let Some(least) = least_number(model) else { return std::future::pending().await };
    let mut square = meter.copy(&model.grid).await?;
    let givens: Vec<_> = (0..n * n).filter(|&cell| square[cell] != BLANK).take(8).collect();
    loop {
        let digits = [draw_digits(n, &mut rng)?, draw_digits(n, &mut rng)?];
        meter.spend(200 * n).await;
        for _ in 0..if model.is_associative() { 1 } else { 10 * n } {
            let shift = [(); 2].map(|()| if model.is_associative() { 0 } else { rng.below(n) });
            let value = |cell: usize| {
                let rank = rank(&digits, (cell / n + shift[0]) % n, (cell % n + shift[1]) % n);
                least + model.numbers.step * rank
            };
            meter.spend(40).await;
            if !givens.iter().all(|&cell| value(cell) == model.grid[cell]) {
                continue;
            }
            let mut filled = 0;
            while filled < n * n && is_legal(model, filled, value(filled)) {
                square[filled] = value(filled);
                filled += 1;
                meter.spend(30 + model.unused.lookup_work()).await;
            }
            if filled == n * n {
                return Ok(square);
            }
        }
    }
}

/// Where n² evenly spaced numbers must start to give the sum, if they can.
#[inline(never)]
pub(super) fn least_number(model: &Model) -> Option<i64> {
    let (n, numbers) = (model.order() as i128, model.numbers);
    let spread = i128::from(numbers.step) * (n * n - 1);
    let scaled = 2 * i128::from(model.sum) - n * spread;
    let least = scaled / (2 * n);
    let fits = least >= numbers.least.into() && least + spread <= numbers.greatest.into();
    (scaled % (2 * n) == 0 && fits).then_some(least as i64)
}

/// The values are all different, so one unused copy of each is enough.
#[inline(never)]
pub(super) fn is_legal(model: &Model, cell: usize, value: i64) -> bool {
    match model.grid[cell] {
        BLANK => model.unused.find(value).is_some(),
        given => given == value,
    }
}

/// A cell's number, from 0 to n² − 1.
fn rank([high, low]: &[Vec<i64>; 2], row: usize, col: usize) -> i64 {
    let n = high.len();
    let (high, low) = if n % 2 == 1 {
        // Two knight's moves, counted from the centre.
        (high[(row + 2 * col + 1) % n], low[(row + 3 * n - 2 * col - 1) % n])
    } else {
        let sign = |index: usize| [1, -1, -1, 1][index % 4];
        (sign(row) * high[col], sign(col) * low[row])
    };
    let n = n as i64;
    (n * high + low + n * n - 1) / 2
}

/// The digits 1 − n, 3 − n, …, n − 1, with each one's negative in the mirrored place. Some
/// diagonals meet only a part of the places, so the digits in that part add up to 0.
fn draw_digits(n: usize, rng: &mut Rng) -> Result<Vec<i64>> {
    let in_part = |place: &usize| match n % 6 {
        1 | 5 => false,
        3 => place.is_multiple_of(3),
        _ => place % 4 < 2,
    };
    let mut digits = try_collect((0..n).map(|place| 2 * place as i64 + 1 - n as i64))?;
    let mut excess: i64 = (0..n).filter(in_part).map(|place| digits[place]).sum();
    let weight = |place| i64::from(in_part(&place)) - i64::from(in_part(&(n - 1 - place)));
    let mut exchanges = 0;
    while exchanges < 4 * n || excess != 0 {
        exchanges += 1;
        let (a, b) = (rng.below(n), rng.below(n));
        let is_flip = a + b == n - 1;
        let change = (weight(a) - weight(b)) * (digits[b] - digits[a]) / (1 + i64::from(is_flip));
        let moves_centre = digits[a] == 0 || digits[b] == 0;
        if !moves_centre && (excess + change).abs() <= excess.abs().max(2 * n as i64) {
            excess += change;
            digits.swap(a, b);
            if !is_flip {
                digits.swap(n - 1 - a, n - 1 - b);
            }
        }
    }
    Ok(digits)
}
