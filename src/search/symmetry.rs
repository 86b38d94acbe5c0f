//! Rearrangements of the cells that turn solutions into solutions.
//!
//! When no number repeats, each of them but the identity changes every solution. So the search
//! visits one solution of each class, and the class has as many members as the group.

use super::bits::members;
use super::exact;
use super::model::Model;
use super::modular::reduce;
use super::problem::BLANK;
use super::rules::{Rules, WITH_BLOCKS};
use super::task::Meter;
use crate::memory::{try_collect, try_push, try_with_capacity};
use crate::{Orientation, Result};

/// Above this order, a grid with so few givens that it has a symmetry is far too large to exhaust.
const MAX_ORDER: usize = 5;
/// The same for squares with 2×2 blocks, which are far fewer.
const MAX_ORDER_WITH_BLOCKS: usize = 8;
/// With fewer blanks, those are exhausted sooner than their symmetries are found.
const MIN_BLANKS_WITH_BLOCKS: usize = 48;

/// The rows or the columns, in another order.
type Shuffle = [usize; MAX_ORDER_WITH_BLOCKS];

/// For each cell, the cell that it takes its number from.
pub(super) type CellMap = [u8; MAX_ORDER_WITH_BLOCKS * MAX_ORDER_WITH_BLOCKS];

/// A group of rearrangements, without its identity.
#[derive(Default)]
pub(super) struct Symmetries {
    pub(super) maps: Vec<CellMap>,
    /// How many of `maps` are rotations or reflections.
    rigid: u64,
    /// Whether each class is known to be as large as the group.
    pub(super) acts_freely: bool,
}

impl Symmetries {
    /// The rearrangements that keep the rules, and leave the givens where they are.
    pub(super) async fn of(model: &Model, meter: &mut Meter) -> Result<Self> {
        let has_blocks = model.rules.have(WITH_BLOCKS) && model.blanks >= MIN_BLANKS_WITH_BLOCKS;
        let most = if has_blocks { MAX_ORDER_WITH_BLOCKS } else { MAX_ORDER };
        if !model.numbers.distinct || !(3..=most).contains(&model.order()) {
            return Ok(Self::default());
        }
        let givens: Vec<_> = (0..model.grid.len()).filter(|&at| model.grid[at] != BLANK).collect();
        Self::fixing(model, &givens, meter).await
    }

    /// The rearrangements that keep the rules, and leave the cells in `fixed` where they are.
    pub(super) async fn fixing(model: &Model, fixed: &[usize], meter: &mut Meter) -> Result<Self> {
        let (n, rules) = (model.order(), model.rules);
        // Shuffles take rows and columns to rows and columns. Each other group must go to a group too,
        // unless the shuffles are known to keep the rules.
        let (shuffles, others) = match n {
            ..=MAX_ORDER => (shuffles(n)?, 2 * n..rules.groups().end),
            _ => (harmless_shuffles(rules, meter).await?, 0..0),
        };
        let set_of = |group, source: &dyn Fn(usize) -> usize| -> u64 {
            rules.cells(group).map(|cell| 1 << source(cell)).sum()
        };
        let sets = try_collect(others.clone().map(|group| set_of(group, &|cell| cell)))?;
        let is_rigid =
            |shuffle: &[usize]| shuffle[..n].windows(2).all(|at| at[0].abs_diff(at[1]) == 1);

        let maps = try_with_capacity(2 * shuffles.len() * shuffles.len())?;
        let mut group = Self { maps, rigid: 0, acts_freely: true };
        for (rows, [down, across]) in shuffles.iter().flat_map(|at| [(at, [n, 1]), (at, [1, n])]) {
            for cols in &shuffles {
                let source = |cell: usize| rows[cell / n] * down + cols[cell % n] * across;
                if fixed.iter().all(|&cell| source(cell) == cell)
                    && others.clone().all(|group| sets.contains(&set_of(group, &source)))
                    && (0..n * n).any(|cell| source(cell) != cell)
                {
                    let mut map = [0; _];
                    (0..n * n).for_each(|cell| map[cell] = source(cell) as u8);
                    group.maps.push(map);
                    group.rigid += u64::from(is_rigid(rows) && is_rigid(cols));
                    meter.left -= 200;
                }
            }
            meter.spend(40 * shuffles.len()).await;
        }
        Ok(group)
    }

    /// How many solutions a class holds, or how many of them are left up to symmetry.
    pub(super) fn class_size(&self, up_to_symmetry: bool) -> u64 {
        (self.maps.len() as u64 + 1) / if up_to_symmetry { self.rigid + 1 } else { 1 }
    }

    /// Pairs of cells, such that exactly one solution of each class has the lesser number in the
    /// first cell of every pair. Each cell is to be the least of those that the group can still
    /// move it to, once the cells before it are held in place.
    pub(super) fn ascending_pairs(&self, rules: Rules) -> Result<Vec<(usize, usize)>> {
        let mut maps = try_collect(&self.maps)?;
        let mut pairs = Vec::new();
        // The cells that the search fills first prune the most: those on the main diagonals, unless
        // every cell is on two diagonals.
        let diagonals =
            2 * rules.order..if rules.have_broken_diagonals() { 0 } else { rules.lines };
        for line in diagonals.chain(0..rules.order) {
            if maps.is_empty() {
                break;
            }
            for cell in rules.cells(line) {
                let orbit = maps.iter().fold(0, |orbit, map| orbit | 1 << map[cell]);
                pairs.extend(members(orbit & !(1 << cell)).map(|other| (cell, other)));
                maps.retain(|map| usize::from(map[cell]) == cell);
            }
        }
        Ok(pairs)
    }
}

/// Every order of `n` rows.
fn shuffles(n: usize) -> Result<Vec<Shuffle>> {
    let count = (1..n + 1).product();
    // The digits of `index`, in a mixed base, tell where each row is inserted among those before it.
    let shuffle = |index: usize| {
        let (mut rows, mut unit) = ([0; _], count);
        for row in 0..n {
            unit /= row + 1;
            let at = index / unit % (row + 1);
            rows.copy_within(at..row, at + 1);
            rows[at] = row;
        }
        rows
    };
    try_collect((0..count).map(shuffle))
}

/// The orders of the rows that turn every solution of the equations into another, although they
/// break blocks up. They serve for the columns too, since no rule tells those from rows. Only the
/// orders are tried in which even and odd rows still alternate.
async fn harmless_shuffles(rules: Rules, meter: &mut Meter) -> Result<Vec<Shuffle>> {
    let (n, basis) = (rules.order, exact::basis(rules, meter).await?);
    let (halves, mut harmless) = (shuffles(n / 2)?, Vec::new());
    for (first, parity) in halves.iter().flat_map(|half| [(half, 0), (half, 1)]) {
        for second in &halves {
            let rows: Shuffle = std::array::from_fn(|row| {
                2 * [first, second][row % 2][row / 2] + (row + parity) % 2
            });
            let keeps = |group| {
                basis.iter().all(|grid| {
                    let moved = rules.cells(group).map(|cell| grid[rows[cell / n] * n + cell % n]);
                    meter.left -= 60;
                    reduce(moved.map(i128::from).sum()) == 0
                })
            };
            if rules.groups().all(keeps) {
                try_push(&mut harmless, rows)?;
            }
            meter.settle().await;
        }
    }
    Ok(harmless)
}

/// Whether no rotation or reflection of `square` both fits the givens and is less than it.
pub(super) fn is_least(model: &Model, square: &[i64], work: &mut i64) -> bool {
    let n = model.order() as u64;
    Orientation::each().skip(1).all(|orientation| {
        let turned = || {
            let cells = (0..n).flat_map(|row| (0..n).map(move |col| (row, col)));
            let sources = cells.map(|cell| orientation.source(cell, (n, n)));
            sources.map(|(row, col)| square[(row * n + col) as usize])
        };
        *work -= square.len() as i64;
        turned().ge(square.iter().copied())
            || turned().zip(&model.grid).any(|(value, &given)| given != BLANK && given != value)
    })
}
