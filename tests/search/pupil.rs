//! A naive pupil, who knows the levels' definitions and nothing of the library.

use std::collections::BTreeSet;

use magicsq::Properties;
use magicsq::search::Difficulty;

use crate::oracle::Spec;

#[derive(Clone)]
pub struct Pupil {
    pub cells: Vec<Option<i64>>,
    numbers: Vec<i64>,
    /// The cells of each line, or of each pair in an associative square, and their sum.
    lines: Vec<(Vec<usize>, i64)>,
}

impl Pupil {
    pub fn new(spec: &Spec) -> Self {
        let (numbers, n) = (spec.all_numbers(), spec.n as i64);
        let sum = spec.sum.unwrap_or(numbers.iter().sum::<i64>() / n);
        let mut lines: Vec<_> = spec.lines().into_iter().map(|line| (line, sum)).collect();
        if spec.properties.contains(Properties::ASSOCIATIVE) {
            let area = spec.cells.len();
            lines.extend((0..area / 2).map(|cell| (vec![cell, area - 1 - cell], 2 * sum / n)));
        }
        Self { cells: spec.cells.clone(), numbers, lines }
    }

    /// The first level whose rules fill the grid.
    pub fn grade(&self) -> Option<Difficulty> {
        Difficulty::ALL.iter().copied().find(|&level| self.clone().works(level).is_full())
    }

    pub fn works(mut self, level: Difficulty) -> Self {
        while let Some((cell, value)) = self.next(level) {
            self.cells[cell] = Some(value);
        }
        self
    }

    /// Any cell that the rules of `level` fill.
    pub fn next(&self, level: Difficulty) -> Option<(usize, i64)> {
        let mut levels = Difficulty::ALL.iter().filter(|&&it| it <= level);
        levels.find_map(|&it| self.blanks().find_map(|cell| Some((cell, self.finds(cell, it)?))))
    }

    /// What the rule that `level` adds puts in `cell`.
    pub fn finds(&self, cell: usize, level: Difficulty) -> Option<i64> {
        let left: Vec<i64> = match level {
            Difficulty::Easy => {
                return self.lacks(cell).find(|it| it.0.len() == 1).map(|it| it.1);
            }
            Difficulty::Medium => self.candidates(cell).into_iter().collect(),
            _ => self.candidates(cell).into_iter().filter(|&it| !self.fails(cell, it)).collect(),
        };
        (left.len() == 1).then(|| left[0])
    }

    pub fn candidates(&self, cell: usize) -> BTreeSet<i64> {
        let unused = self.unused();
        let mut candidates: BTreeSet<_> = unused.iter().copied().collect();
        for (blanks, need) in self.lacks(cell).filter(|it| it.0.len() <= 3) {
            let fitting: Vec<_> = ways(&unused, blanks.len(), need).concat();
            candidates.retain(|value| fitting.contains(value));
        }
        candidates
    }

    /// Whether striking out runs into a blank without candidates.
    pub fn meets_a_dead_end(mut self) -> bool {
        loop {
            let candidates: Vec<_> = self.blanks().map(|it| (it, self.candidates(it))).collect();
            match candidates.iter().min_by_key(|it| it.1.len()) {
                Some((_, none)) if none.is_empty() => return true,
                Some((cell, one)) if one.len() == 1 => self.cells[*cell] = one.first().copied(),
                _ => return false,
            }
        }
    }

    /// Whether pencil marks fill the grid: each way must use its blanks' own marks, and a number
    /// with one place goes there.
    pub fn manages_with_marks(&self) -> bool {
        let (mut pupil, mut marks) = (self.clone(), vec![self.unused(); self.cells.len()]);
        loop {
            let before = (marks.clone(), pupil.cells.clone());
            for cell in pupil.blanks().collect::<Vec<_>>() {
                let unused = pupil.unused();
                marks[cell].retain(|value| unused.contains(value));
                for (blanks, need) in pupil.lacks(cell).filter(|it| it.0.len() <= 3) {
                    let mut ways = ways(&unused, blanks.len(), need);
                    ways.retain(|way| {
                        way.iter().zip(&blanks).all(|(it, &at)| marks[at].contains(it))
                    });
                    let place = blanks.iter().position(|&at| at == cell).unwrap();
                    marks[cell].retain(|value| ways.iter().any(|way| way[place] == *value));
                }
                let is_alone = |value: &&i64| {
                    marks[cell].len() == 1
                        || pupil.blanks().all(|at| at == cell || !marks[at].contains(value))
                };
                pupil.cells[cell] = marks[cell].iter().find(is_alone).copied();
            }
            if before == (marks.clone(), pupil.cells.clone()) {
                return pupil.is_full();
            }
        }
    }

    pub fn is_full(&self) -> bool {
        self.blanks().next().is_none()
    }

    fn fails(&self, cell: usize, value: i64) -> bool {
        let mut scrap = self.clone();
        scrap.cells[cell] = Some(value);
        scrap.meets_a_dead_end()
    }

    fn blanks(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|&cell| self.cells[cell].is_none())
    }

    fn unused(&self) -> Vec<i64> {
        let mut unused = self.numbers.clone();
        for value in self.cells.iter().flatten() {
            unused.remove(unused.iter().position(|it| it == value).unwrap());
        }
        unused
    }

    /// For each line through `cell`, its blanks and what they must add up to.
    fn lacks(&self, cell: usize) -> impl Iterator<Item = (Vec<usize>, i64)> {
        self.lines.iter().filter(move |it| it.0.contains(&cell)).map(|(line, sum)| {
            let blanks = line.iter().copied().filter(|&at| self.cells[at].is_none()).collect();
            (blanks, sum - line.iter().filter_map(|&at| self.cells[at]).sum::<i64>())
        })
    }
}

/// Every sequence of `len` of the `numbers` that adds up to `sum`.
fn ways(numbers: &[i64], len: usize, sum: i64) -> Vec<Vec<i64>> {
    if len == 1 {
        return Vec::from_iter(numbers.contains(&sum).then(|| vec![sum]));
    }
    let starting_at = |at: usize| {
        let mut others = numbers.to_vec();
        let first = others.remove(at);
        ways(&others, len - 1, sum - first)
            .into_iter()
            .map(move |rest| [vec![first], rest].concat())
    };
    (0..numbers.len()).flat_map(starting_at).collect()
}
