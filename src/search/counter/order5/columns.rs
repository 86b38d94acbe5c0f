//! Finds the columns and the diagonals that go with a partition into rows.

use std::ops::{BitAnd, BitOr, Not, Shl};

use super::diagonals::Semimagic;
use super::set::{EVERY_NUMBER, Set};
use super::tables::{MIDDLE, Tables};
use crate::Result;
use crate::memory::try_with_capacity;
use crate::search::bits::members;

/// The most crossing lines through one number: three more rows have a choice, and the last has none.
const MAX_BUNDLE: usize = 125;

/// A set of the lines in one bundle.
trait BundleSet:
    Copy
    + Eq
    + From<bool>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Not<Output = Self>
    + Shl<usize, Output = Self>
{
    fn members(self) -> impl Iterator<Item = usize>;
}

impl BundleSet for u32 {
    #[inline(always)]
    fn members(self) -> impl Iterator<Item = usize> {
        members(self.into())
    }
}

impl BundleSet for u128 {
    #[inline(always)]
    fn members(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let least = (self != 0).then_some(self.trailing_zeros() as usize);
            self &= self.wrapping_sub(1);
            least
        })
    }
}

/// A set of crossing lines, bundle by bundle. Eight narrow bundles fill a vector register.
#[derive(Clone, Copy)]
struct Bundled<L, const BUNDLES: usize>([L; BUNDLES]);

impl<L: BundleSet, const BUNDLES: usize> Bundled<L, BUNDLES> {
    #[inline(always)]
    fn empty() -> Self {
        Self([false.into(); BUNDLES])
    }

    #[inline(always)]
    fn zip(mut self, other: Self, join: impl Fn(L, L) -> L) -> Self {
        for at in 0..BUNDLES {
            self.0[at] = join(self.0[at], other.0[at]);
        }
        self
    }
}

/// For a line, the lines that avoid it and those that meet it exactly once.
#[derive(Clone, Copy)]
struct Relations<L, const BUNDLES: usize> {
    apart: Bundled<L, BUNDLES>,
    crossing: Bundled<L, BUNDLES>,
}

impl<L: BundleSet, const BUNDLES: usize> Relations<L, BUNDLES> {
    /// `through` holds the lines through each number.
    #[inline(always)]
    fn of(mut line: Set, through: &[Bundled<L, BUNDLES>; 32]) -> Self {
        let (mut once, mut twice) = (Bundled::empty(), Bundled::empty());
        for _ in 0..5 {
            let lines = through[line.trailing_zeros() as usize % 32];
            twice = twice.zip(once.zip(lines, L::bitand), L::bitor);
            once = once.zip(lines, L::bitor);
            line &= line.wrapping_sub(1);
        }
        Self { apart: once.zip(once, |a, _| !a), crossing: once.zip(twice, |a, b| a & !b) }
    }

    #[inline(always)]
    fn and(&self, other: &Self) -> Self {
        let crossing = self.crossing.zip(other.crossing, L::bitand);
        Self { apart: self.apart.zip(other.apart, L::bitand), crossing }
    }
}

/// Room to work in.
pub(super) struct Columns {
    /// The lines that cross all rows, bundled by which number of the first row they hold.
    bundles: [[Set; 128]; 5],
    sizes: [usize; 5],
    narrow: Vec<Relations<u32, 8>>,
    wide: Vec<Relations<u128, 5>>,
}

impl Columns {
    pub(super) fn new() -> Result<Box<Self>> {
        Ok(Box::new(Self {
            bundles: [[0; 128]; 5],
            sizes: [0; 5],
            narrow: try_with_capacity(3 * 32)?,
            wide: try_with_capacity(3 * MAX_BUNDLE)?,
        }))
    }

    /// The solutions that have these rows. `crossing` holds the lines that meet each row once.
    #[inline(always)]
    pub(super) fn count(
        &mut self,
        tables: &Tables,
        rows: &[Set; 5],
        crossing: &[Set],
        work: &mut i64,
    ) -> u64 {
        let others = rows[0] - MIDDLE;
        self.sizes = [0; 5];
        for &line in crossing {
            let number = line & others;
            let bundle =
                if number == 0 { 0 } else { 1 + (others & (number - 1)).count_ones() as usize };
            self.bundles[bundle][self.sizes[bundle]] = line;
            self.sizes[bundle] += 1;
        }
        *work -= 15 * crossing.len() as i64;
        let bundles = std::array::from_fn(|at| &self.bundles[at][..self.sizes[at].min(MAX_BUNDLE)]);
        if self.sizes.iter().all(|&size| size <= 32) {
            count_columns(tables, rows, bundles, &mut self.narrow, work)
        } else {
            count_wide_columns(tables, rows, bundles, &mut self.wide, work)
        }
    }
}

/// Out of line, because it is rare and large.
#[inline(never)]
fn count_wide_columns(
    tables: &Tables,
    rows: &[Set; 5],
    bundles: [&[Set]; 5],
    relations: &mut Vec<Relations<u128, 5>>,
    work: &mut i64,
) -> u64 {
    count_columns(tables, rows, bundles, relations, work)
}

/// Takes a column from each of four bundles. The numbers that are left form the fifth.
#[inline(always)]
fn count_columns<L: BundleSet, const BUNDLES: usize>(
    tables: &Tables,
    rows: &[Set; 5],
    bundles: [&[Set]; 5],
    relations: &mut Vec<Relations<L, BUNDLES>>,
    work: &mut i64,
) -> u64 {
    let mut through = [Bundled::<L, BUNDLES>::empty(); 32];
    for (at, bundle) in bundles.iter().enumerate() {
        for (index, mut line) in bundle.iter().copied().enumerate() {
            for _ in 0..5 {
                let lines = &mut through[line.trailing_zeros() as usize % 32].0[at];
                *lines = *lines | L::from(true) << index;
                line &= line.wrapping_sub(1);
            }
        }
    }
    relations.clear();
    for bundle in &bundles[1..4] {
        for &line in *bundle {
            relations.push(Relations::of(line, &through));
        }
    }
    let (seconds, later) = relations.split_at(bundles[1].len());
    let (thirds, fourths) = later.split_at(bundles[2].len());

    let every = members(rows[0].into())
        .fold(Bundled::empty(), |all, at| all.zip(through[at % 32], L::bitor));

    let (mut count, mut diagonals) = (0, [0; 128]);
    for &first in bundles[0] {
        let role = tables.role(rows[0], first);
        if role == 0 {
            continue;
        }
        let one = Relations::of(first, &through).and(&Relations { apart: every, crossing: every });
        for second in one.apart.0[1].members() {
            let two = one.and(&seconds[second]);
            *work -= 20;
            for third in two.apart.0[2].members() {
                let three = two.and(&thirds[third]);
                for fourth in three.apart.0[3].members() {
                    let mut columns =
                        [first, bundles[1][second], bundles[2][third], bundles[3][fourth], 0];
                    columns[4] = EVERY_NUMBER - columns.iter().sum::<Set>();
                    let square = Semimagic { rows, columns: &columns, tables, role };
                    *work -= if tables.has_diagonals { 120 } else { 30 };
                    if !tables.has_diagonals {
                        count += square.weigh(rows, &columns);
                        continue;
                    }
                    let crossing = three.and(&fourths[fourth]).crossing;
                    let mut len = 0;
                    for (set, bundle) in crossing.0.iter().zip(bundles) {
                        for index in set.members() {
                            diagonals[len % 128] = bundle[index];
                            len += 1;
                        }
                    }
                    count += square.count_magic(&diagonals[..len]);
                }
            }
        }
    }
    count
}
