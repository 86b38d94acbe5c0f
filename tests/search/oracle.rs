//! What a solution is, written out plainly. Nothing here uses the search.

use std::collections::BTreeSet;

use magicsq::Properties;

pub type Square = Vec<i64>;

#[derive(Clone, Debug)]
pub struct Spec {
    pub n: usize,
    pub cells: Vec<Option<i64>>,
    pub numbers: Option<Vec<i64>>,
    pub sum: Option<i64>,
    pub properties: Properties,
}

impl Spec {
    pub fn empty(n: usize) -> Self {
        Self {
            n,
            cells: vec![None; n * n],
            numbers: None,
            sum: None,
            properties: Properties::MAGIC,
        }
    }

    /// Cells are separated by white space, and a blank is a dot.
    pub fn parse(text: &str) -> Self {
        let cell = |word: &str| (word != ".").then(|| word.parse().unwrap());
        let cells: Vec<_> = text.split_whitespace().map(cell).collect();
        Self { cells: cells.clone(), ..Self::empty(cells.len().isqrt()) }
    }

    pub fn given(mut self, row: usize, col: usize, value: i64) -> Self {
        self.cells[row * self.n + col] = Some(value);
        self
    }

    pub fn numbers(self, numbers: impl IntoIterator<Item = i64>) -> Self {
        Self { numbers: Some(numbers.into_iter().collect()), ..self }
    }

    pub fn sum(self, sum: i64) -> Self {
        Self { sum: Some(sum), ..self }
    }

    pub fn with(self, properties: Properties) -> Self {
        Self { properties, ..self }
    }

    /// Gives about `percent` in a hundred of the cells of `square`.
    pub fn showing(self, square: &[i64], percent: u32, rng: &mut fastrand::Rng) -> Self {
        let cells = square.iter().map(|&value| (rng.u32(..100) < percent).then_some(value));
        Self { cells: cells.collect(), ..self }
    }

    pub fn all_numbers(&self) -> Vec<i64> {
        self.numbers.clone().unwrap_or_else(|| (1..=self.cells.len() as i64).collect())
    }

    pub fn lines(&self) -> Vec<Vec<usize>> {
        let n = self.n;
        let mut lines = Vec::new();
        for k in 0..n {
            lines.push((0..n).map(|i| k * n + i).collect());
            lines.push((0..n).map(|i| i * n + k).collect());
            if self.properties.contains(Properties::PANDIAGONAL)
                || (k == 0
                    && ![Properties::SEMIMAGIC, Properties::FRANKLIN].contains(&self.properties))
            {
                lines.push((0..n).map(|i| i * n + (i + k) % n).collect());
                lines.push((0..n).map(|i| i * n + n - 1 - (i + k) % n).collect());
            }
        }
        lines
    }

    fn fits_givens(&self, square: &[i64]) -> bool {
        self.cells.iter().zip(square).all(|(given, &value)| given.is_none_or(|it| it == value))
    }

    pub fn accepts(&self, square: &[i64]) -> bool {
        let sum = self.sum.unwrap_or_else(|| square[..self.n].iter().sum());
        let adds_up = |line: &Vec<usize>| line.iter().map(|&at| square[at]).sum::<i64>() == sum;
        let pair_sums = || square.iter().zip(square.iter().rev()).map(|(a, b)| a + b);
        let (mut used, mut numbers) = (square.to_vec(), self.all_numbers());
        used.sort_unstable();
        numbers.sort_unstable();
        let mut numbers = numbers.iter();
        square.len() == self.cells.len()
            && self.fits_givens(square)
            && used.iter().all(|value| numbers.any(|number| number == value))
            && self.lines().iter().all(adds_up)
            && (!self.properties.contains(Properties::ASSOCIATIVE)
                || pair_sums().min() == pair_sums().max())
            && (!self.properties.contains(Properties::BORDERED) || is_bordered(square))
            && (!self.properties.contains(Properties::MOST_PERFECT) || is_most_perfect(square, sum))
            && (!self.properties.contains(Properties::FRANKLIN) || is_franklin(square, sum))
    }

    /// Every solution, by trying each number in each cell in turn and checking finished lines.
    pub fn brute_force(&self) -> BTreeSet<Square> {
        let mut left = self.all_numbers();
        if self.sum.is_none() && left.len() > self.cells.len() {
            let add = |sums: BTreeSet<i64>, _| {
                sums.iter().flat_map(|sum| left.iter().map(move |number| sum + number)).collect()
            };
            let sums = (0..self.n).fold([0].into(), add);
            return sums.into_iter().flat_map(|sum| self.clone().sum(sum).brute_force()).collect();
        }
        let sum = self.sum.unwrap_or(left.iter().sum::<i64>() / self.n as i64);
        for given in self.cells.iter().flatten() {
            let Some(at) = left.iter().position(|number| number == given) else {
                return BTreeSet::new();
            };
            left.remove(at);
        }
        let mut square: Square = self.cells.iter().map(|cell| cell.unwrap_or(0)).collect();
        let mut blanks: Vec<(usize, Vec<Vec<usize>>)> = Vec::new();
        for cell in (0..square.len()).filter(|&cell| self.cells[cell].is_none()) {
            let last_blank =
                |line: &[usize]| line.iter().copied().rfind(|&at| self.cells[at].is_none());
            let finished = self.lines().into_iter().filter(|line| last_blank(line) == Some(cell));
            blanks.push((cell, finished.collect()));
        }
        let mut found = BTreeSet::new();
        left.sort_unstable();
        fill(&blanks, sum, &mut left, &mut square, &mut |square| {
            if self.accepts(square) {
                found.insert(square.to_vec());
            }
        });
        found
    }

    /// Whether `square` is the least of its rotations and reflections that fit the givens.
    pub fn is_least(&self, square: &[i64]) -> bool {
        let n = self.n;
        let mut image = square.to_vec();
        (0..8).all(|turn| {
            let source = |at: usize| match turn % 2 {
                0 => at % n * n + at / n,
                _ => at / n * n + n - 1 - at % n,
            };
            image = (0..n * n).map(|at| image[source(at)]).collect();
            !self.fits_givens(&image) || *image >= *square
        })
    }
}

/// Whether every inner square of order 3 or more is magic.
fn is_bordered(square: &[i64]) -> bool {
    let n = square.len().isqrt();
    (3..n).filter(|order| (n - order).is_multiple_of(2)).all(|order| {
        let depth = (n - order) / 2;
        let cell = |at: &usize| square[(depth + at / order) * n + depth + at % order];
        let lines = Spec::empty(order).lines();
        lines.iter().map(|line| line.iter().map(cell).sum()).collect::<BTreeSet<i64>>().len() == 1
    })
}

/// Whether some cells have their share of the sum, wherever they are shifted in such strides.
fn has_share(square: &[i64], sum: i64, cells: &[(usize, usize)], strides: [usize; 2]) -> bool {
    let n = square.len().isqrt();
    (0..n).step_by(strides[0]).all(|down| {
        (0..n).step_by(strides[1]).all(|right| {
            let values =
                cells.iter().map(|(row, col)| square[(row + down) % n * n + (col + right) % n]);
            values.sum::<i64>() * n as i64 == sum * cells.len() as i64
        })
    })
}

fn has_blocks(square: &[i64], sum: i64) -> bool {
    square.len().is_multiple_of(16)
        && has_share(square, sum, &[(0, 0), (0, 1), (1, 0), (1, 1)], [1, 1])
}

fn is_most_perfect(square: &[i64], sum: i64) -> bool {
    let half = square.len().isqrt() / 2;
    has_blocks(square, sum) && has_share(square, sum, &[(0, 0), (half, half)], [1, 1])
}

fn is_franklin(square: &[i64], sum: i64) -> bool {
    let n = square.len().isqrt();
    let both_ways = |cells: Vec<(usize, usize)>, [down, across]: [usize; 2]| {
        let transposed: Vec<_> = cells.iter().map(|&(row, col)| (col, row)).collect();
        has_share(square, sum, &cells, [down, across])
            && has_share(square, sum, &transposed, [across, down])
    };
    let bend = |row: usize| row.min(n - 1 - row);
    n == 0
        || (has_blocks(square, sum)
            && both_ways((0..n / 2).map(|col| (0, col)).collect(), [1, n / 2])
            && both_ways((0..n).map(|row| (row, bend(row))).collect(), [n, 1])
            && both_ways((0..n).map(|row| (row, n - bend(row))).collect(), [n, 1]))
}

fn fill(
    blanks: &[(usize, Vec<Vec<usize>>)],
    sum: i64,
    left: &mut Vec<i64>,
    square: &mut Square,
    visit: &mut dyn FnMut(&[i64]),
) {
    let Some(((cell, finished), later)) = blanks.split_first() else { return visit(square) };
    for at in 0..left.len() {
        square[*cell] = left[at];
        let is_repeat = at > 0 && left[at - 1] == left[at];
        let adds_up = |line: &Vec<usize>| line.iter().map(|&at| square[at]).sum::<i64>() == sum;
        if !is_repeat && finished.iter().all(adds_up) {
            let number = left.remove(at);
            fill(later, sum, left, square, visit);
            left.insert(at, number);
        }
    }
}
