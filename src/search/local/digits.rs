//! Builds pandiagonal, most-perfect and Franklin squares round their givens.
//!
//! Each of n² evenly spaced numbers is two digits below n. Each digit is looked up at a *place* that
//! follows from the cell, in a table that holds every digit once:
//!
//! ```text
//! odd order    first[row + a·col], second[row + b·col]      two knight's moves
//! order 4k     first[row], complemented in odd columns      these even out the 2×2 blocks
//!              second[col], complemented in odd rows
//! ```
//!
//! So a given pins one entry of each table, and the rest is drawn. Every most-perfect square of such
//! numbers is of this form. Few pandiagonal ones are, so two givens can ask too much of it, as
//! when they share a row and a digit.

use super::construct::{is_legal, least_number};
use crate::memory::{try_collect, try_push, try_vec};
use crate::search::model::Model;
use crate::search::multiset::gcd;
use crate::search::problem::BLANK;
use crate::search::random::Rng;
use crate::search::rules::Rules;
use crate::search::task::Meter;
use crate::{Properties, Result};

/// A row and a column.
type Cell = [usize; 2];

/// Whether the order and the numbers allow such a square.
pub(crate) fn suits(model: &Model) -> bool {
    let (n, rules, numbers) = (model.order(), model.rules, model.numbers);
    let has_order = match (rules.have(Properties::FRANKLIN), rules.have(Properties::MOST_PERFECT)) {
        (true, is_most_perfect) => n.is_multiple_of(if is_most_perfect { 16 } else { 8 }),
        _ => rules.have_broken_diagonals() && n % 4 != 2 && n > 4,
    };
    let is_evenly_spaced = || {
        let spread = i128::from(numbers.step) * (n * n - 1) as i128;
        numbers.distinct && spread == (numbers.greatest - numbers.least).into()
    };
    has_order
        && numbers.step > 0
        && (model.has_pool || is_evenly_spaced())
        && least_number(model).is_some()
}

/// Finds a solution of a model that [`suits`], or runs for ever.
pub(crate) async fn build(model: &Model, mut rng: Rng) -> Result<Vec<i64>> {
    let meter = &mut Meter::new();
    let (n, step, least) = (model.order(), model.numbers.step, least_number(model).unwrap_or(0));
    let mut square = meter.copy(&model.grid).await?;
    let mut givens = Vec::new();
    for (cell, &value) in model.grid.iter().enumerate().filter(|it| *it.1 != BLANK) {
        let Some(rank) = usize::try_from((value - least) / step).ok().filter(|&it| it < n * n)
        else {
            return std::future::pending().await;
        };
        try_push(&mut givens, ([cell / n, cell % n], rank))?;
        meter.spend(20).await;
    }
    let mut draft = Draft::new(model.rules)?;
    'draw: loop {
        draft.redraw(&mut rng);
        meter.spend(80 * n).await;
        for &(cell, rank) in &givens {
            if !draft.pin(cell, rank) {
                continue 'draw;
            }
            meter.spend(60).await;
        }
        if !draft.balance(&mut rng, meter) {
            continue;
        }
        for (cell, value) in square.iter_mut().enumerate() {
            *value = least + step * draft.rank([cell / n, cell % n]);
            if !is_legal(model, cell, *value) {
                continue 'draw;
            }
            meter.spend(20 + model.unused.lookup_work()).await;
        }
        return Ok(square);
    }
}

/// The two tables, and how their digits make a number.
struct Draft {
    rules: Rules,
    tables: [Table; 2],
    /// The knight's moves of an odd order.
    slopes: [usize; 2],
    /// From the lowest up, the figures of a rank: the table that each belongs to, and its radix.
    /// Each prime factor of n is the radix of one figure of each digit.
    figures: Vec<(usize, usize)>,
    /// The places, in the order in which they are dealt their digits.
    dealt: Vec<usize>,
}

impl Draft {
    fn new(rules: Rules) -> Result<Self> {
        let (n, mut rest, mut figures) = (rules.order, rules.order, Vec::new());
        for prime in 2..=n {
            while rest.is_multiple_of(prime) {
                rest /= prime;
                figures.extend([(0, prime), (1, prime)]);
            }
        }
        let tables = [Table::new(rules)?, Table::new(rules)?];
        Ok(Self { rules, tables, slopes: [0; 2], figures, dealt: try_vec(0, n)? })
    }

    fn redraw(&mut self, rng: &mut Rng) {
        let n = self.rules.order;
        if n % 2 == 1 {
            self.slopes = draw_slopes(n, rng);
        }
        rng.shuffle(&mut self.figures);
        let (mut weight, mut lens) = (1, [1; 2]);
        for &(table, radix) in &self.figures {
            let (worths, len) = (&mut self.tables[table].worths, lens[table]);
            (len..len * radix).for_each(|digit| worths[digit] = worths[digit - len] + weight);
            (weight, lens[table]) = (weight * radix as i64, len * radix);
        }
        for table in &mut self.tables {
            table.deal(&mut self.dealt, rng);
        }
    }

    /// Where a cell looks its digit up in a table, and whether it takes the complement.
    #[inline(never)]
    fn place(&self, table: usize, cell: Cell) -> (usize, bool) {
        match self.rules.order {
            n if n % 2 == 1 => ((cell[0] + self.slopes[table] * cell[1]) % n, false),
            _ => (cell[table], cell[1 - table] % 2 == 1),
        }
    }

    fn rank(&self, cell: Cell) -> i64 {
        let worth = |(at, table): (usize, &Table)| {
            let (place, is_complemented) = self.place(at, cell);
            table.worths[table.complement_if(is_complemented, table.digits[place])]
        };
        self.tables.iter().enumerate().map(worth).sum()
    }

    /// Gives `cell` the number of this rank, unless earlier pins are in the way.
    fn pin(&mut self, cell: Cell, mut rank: usize) -> bool {
        let (mut digits, mut units) = ([0; 2], [1; 2]);
        for &(table, radix) in &self.figures {
            digits[table] += rank % radix * units[table];
            (rank, units[table]) = (rank / radix, units[table] * radix);
        }
        (0..2).all(|at| {
            let (place, is_complemented) = self.place(at, cell);
            let table = &mut self.tables[at];
            let is_done = table.put(place, table.complement_if(is_complemented, digits[at]));
            table.is_pinned[place] = true;
            is_done
        })
    }

    fn balance(&mut self, rng: &mut Rng, meter: &mut Meter) -> bool {
        self.tables.iter_mut().all(|table| table.balance(rng, meter))
    }
}

/// Two knight's moves that tell all cells apart. Each line meets every place of either, or every
/// third place three times.
fn draw_slopes(n: usize, rng: &mut Rng) -> [usize; 2] {
    let shared = |slope: usize| gcd(n as i64, (slope % n) as i64);
    let is_fair = |slope: usize| [n - 1, 0, 1].iter().all(|turn| shared(slope + turn) <= 3);
    loop {
        let [a, b] = [(); 2].map(|()| rng.below(n));
        if is_fair(a) && is_fair(b) && shared(a.abs_diff(b)) == 1 {
            return [a, b];
        }
    }
}

/// One digit of every number.
///
/// At an even order, a digit and its complement have places of one parity, which keeps the numbers
/// different. In a most-perfect square those are n/2 apart. Some groups meet only one *class* of the
/// places, so all classes must be worth the same: every third place where 3 divides an odd order,
/// and in a Franklin square the even and the odd places of each half.
struct Table {
    rules: Rules,
    /// For each place its digit, and for each digit its place.
    digits: Vec<usize>,
    places: Vec<usize>,
    /// What each digit adds to a rank.
    worths: Vec<i64>,
    is_pinned: Vec<bool>,
    classes: Vec<u8>,
    /// For each class, the worth of its digits.
    totals: [i64; 4],
}

impl Table {
    fn new(rules: Rules) -> Result<Self> {
        let n = rules.order;
        let class = |place: usize| match n % 6 {
            _ if rules.have(Properties::FRANKLIN) => (place % 2 + 2 * (2 * place / n)) as u8,
            3 => (place % 3) as u8,
            _ => 0,
        };
        Ok(Self {
            rules,
            digits: try_vec(0, n)?,
            places: try_vec(0, n)?,
            worths: try_vec(0, n)?,
            is_pinned: try_vec(false, n)?,
            classes: try_collect((0..n).map(class))?,
            totals: [0; _],
        })
    }

    fn complement_if(&self, condition: bool, digit: usize) -> usize {
        if condition { self.rules.order - 1 - digit } else { digit }
    }

    /// Fills the table at random. `dealt` is room for the places, of which each two in turn take a
    /// digit and its complement.
    fn deal(&mut self, dealt: &mut [usize], rng: &mut Rng) {
        let n = self.rules.order;
        let is_most_perfect = self.rules.have(Properties::MOST_PERFECT);
        for (at, place) in dealt.iter_mut().enumerate() {
            *place = match n % 2 {
                1 => at,
                _ if is_most_perfect => at / 2 + at % 2 * n / 2,
                _ => 2 * at % n + 2 * at / n,
            };
        }
        if n.is_multiple_of(2) && !is_most_perfect {
            let parts = if self.rules.have(Properties::FRANKLIN) { 4 } else { 2 };
            dealt.chunks_mut(n / parts).for_each(|part| rng.shuffle(part));
        }
        self.totals = [0; _];
        for (at, &place) in dealt.iter().enumerate() {
            let digit = self.complement_if(at % 2 == 1, at / 2);
            (self.digits[place], self.places[digit]) = (digit, place);
            self.totals[usize::from(self.classes[place])] += self.worths[digit];
        }
        self.is_pinned.fill(false);
        for digit in 0..n {
            self.put(self.places[digit], rng.below(n));
        }
    }

    /// Brings `digit` to `place` by an exchange, unless that would move a pinned one. At an even
    /// order, the complements follow suit.
    fn put(&mut self, place: usize, digit: usize) -> bool {
        let pair = [self.digits[place], digit];
        let complements = pair.map(|digit| self.complement_if(true, digit));
        let follow = self.rules.order.is_multiple_of(2) && complements[0] != digit;
        let exchanges = &[pair, complements][..1 + usize::from(follow)];
        if exchanges.as_flattened().iter().any(|&digit| self.is_pinned[self.places[digit]]) {
            return pair[0] == digit;
        }
        for &[a, b] in exchanges {
            let gain = self.worths[b] - self.worths[a];
            self.totals[usize::from(self.classes[self.places[a]])] += gain;
            self.totals[usize::from(self.classes[self.places[b]])] -= gain;
            self.digits.swap(self.places[a], self.places[b]);
            self.places.swap(a, b);
        }
        true
    }

    /// Evens out the classes by random exchanges, and tells whether that succeeded.
    fn balance(&mut self, rng: &mut Rng, meter: &mut Meter) -> bool {
        let n = self.rules.order;
        let classes = usize::from(self.classes[n - 1]) + 1;
        let spread = |totals: [i64; 4]| -> i64 {
            let all: i64 = totals.iter().sum();
            totals[..classes].iter().map(|total| (total * classes as i64 - all).abs()).sum()
        };
        for _ in 0..20 * n {
            let (before, place) = (spread(self.totals), rng.below(n));
            if before == 0 {
                return true;
            }
            let digit = self.digits[place];
            if self.put(place, rng.below(n)) && spread(self.totals) > before {
                self.put(place, digit);
            }
            meter.left -= 40;
        }
        false
    }
}
