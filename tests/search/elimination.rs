//! The line equations by Gauss-Jordan elimination over fractions. Nothing here uses the search.

use magicsq::{Line, Properties};

use crate::oracle::Spec;

/// A numerator and a positive denominator, in lowest terms.
pub type Fraction = (i128, i128);

pub fn fraction(numerator: i128, denominator: i128) -> Fraction {
    let divisor = gcd(numerator, denominator) * denominator.signum();
    (numerator / divisor, denominator / divisor)
}

fn gcd(a: i128, b: i128) -> i128 {
    if b == 0 { a.abs() } else { gcd(b, a % b) }
}

#[derive(Debug, PartialEq)]
pub enum Solutions {
    None,
    One(Vec<Fraction>),
    Many,
}

pub fn lines(spec: &Spec) -> Vec<Line> {
    let diagonals = match spec.properties {
        Properties::SEMIMAGIC => 0,
        all if all.contains(Properties::PANDIAGONAL) => spec.n,
        _ => 1,
    };
    let straight = (0..spec.n).flat_map(|at| [Line::Row(at), Line::Column(at)]);
    straight
        .chain((0..diagonals).flat_map(|at| [Line::Diagonal(at), Line::Antidiagonal(at)]))
        .collect()
}

fn cells(line: Line, n: usize) -> Vec<usize> {
    let cell = |i| match line {
        Line::Row(row) => row * n + i,
        Line::Column(col) => i * n + col,
        Line::Diagonal(shift) => i * n + (i + shift) % n,
        Line::Antidiagonal(shift) => i * n + (n - 1 - i + shift) % n,
        _ => unreachable!(),
    };
    (0..n).map(cell).collect()
}

/// The unknowns are the cells and then the sum. Each row ends with its constant.
fn equations(spec: &Spec, lines: &[Line]) -> Vec<Vec<i128>> {
    let (n, sum) = (spec.n, spec.cells.len());
    let mut rows = Vec::new();
    let mut add = |terms: Vec<(usize, i128)>, constant: i64| {
        let mut row = vec![0; sum + 2];
        terms.into_iter().for_each(|(unknown, factor)| row[unknown] += factor);
        row[sum + 1] = constant.into();
        rows.push(row);
    };
    for (unknown, value) in spec.cells.iter().chain([&spec.sum]).enumerate() {
        value.inspect(|&value| add(vec![(unknown, 1)], value));
    }
    for cell in (0..sum).filter(|_| spec.properties.contains(Properties::ASSOCIATIVE)) {
        add(vec![(cell, n as i128), (sum - 1 - cell, n as i128), (sum, -2)], 0);
    }
    for &line in lines {
        add(cells(line, n).into_iter().map(|cell| (cell, 1)).chain([(sum, -1)]).collect(), 0);
    }
    rows
}

/// The grids that fit the givens, and in which these lines have one sum.
pub fn solve(spec: &Spec, lines: &[Line]) -> Solutions {
    let (mut rows, unknowns, mut rank) = (equations(spec, lines), spec.cells.len() + 1, 0);
    for unknown in 0..unknowns {
        let Some(found) = (rank..rows.len()).find(|&at| rows[at][unknown] != 0) else { continue };
        let pivot = rows.remove(found);
        for row in rows.iter_mut().filter(|row| row[unknown] != 0) {
            let times = row[unknown];
            row.iter_mut().zip(&pivot).for_each(|(a, b)| *a = *a * pivot[unknown] - times * b);
            let divisor = row.iter().copied().fold(0, gcd).max(1);
            row.iter_mut().for_each(|factor| *factor /= divisor);
        }
        rows.insert(rank, pivot);
        rank += 1;
    }
    if rows[rank..].iter().any(|row| row[unknowns] != 0) {
        Solutions::None
    } else if rank < unknowns {
        Solutions::Many
    } else {
        Solutions::One((0..rank - 1).map(|at| fraction(rows[at][unknowns], rows[at][at])).collect())
    }
}

/// Whether the numerators over the denominator meet every equation.
pub fn fits(spec: &Spec, numerators: &[i64], denominator: i64) -> bool {
    let lines: Vec<_> = lines(spec).into_iter().map(|line| cells(line, spec.n)).collect();
    let total = |cells: &Vec<usize>| cells.iter().map(|&at| numerators[at]).sum::<i64>();
    let sum = spec.sum.map_or(total(&lines[0]), |sum| sum * denominator);
    let pair_sums = || numerators.iter().zip(numerators.iter().rev()).map(|(a, b)| a + b);
    let mut givens = spec.cells.iter().zip(numerators);
    lines.iter().all(|line| total(line) == sum)
        && givens.all(|(given, &cell)| given.is_none_or(|given| given * denominator == cell))
        && (!spec.properties.contains(Properties::ASSOCIATIVE)
            || pair_sums().min() == pair_sums().max())
}
