//! One try at making a line add up.
//!
//! Chance alone would take thousands of tries at order 30. So only some of the line's slots are
//! dealt at random. For the others every choice is tried at once, by meeting in the middle: the
//! sums of one side go into a hash table, where each sum of the other side looks for its partner.

use super::stage::{Stage, Term};
use crate::Result;
use crate::memory::{try_push, try_vec, try_with_capacity};
use crate::search::random::Rng;

/// The most sums in the table, so that a byte can number them from 1.
pub(super) const MAX_SUMS: usize = 255;
/// There are 2 to the power of this many buckets. Most are empty, which makes a miss predictable.
const BUCKET_BITS: u32 = 12;

pub(super) struct Dealer {
    /// Those of the stage's two sides.
    sums: [Vec<i64>; 2],
    /// The last sum in each bucket, and the one before each sum. 0 is none.
    buckets: Vec<u8>,
    earlier: [u8; MAX_SUMS + 1],
    /// The pairs of sums that complete the line.
    matches: Vec<[u16; 2]>,
}

impl Dealer {
    /// For grids of `width` slots.
    pub(super) fn new(width: usize) -> Result<Self> {
        let sums = || try_with_capacity(MAX_SUMS.max(2 * width));
        let buckets = try_vec(0, 1 << BUCKET_BITS)?;
        Ok(Self { sums: [sums()?, sums()?], buckets, earlier: [0; _], matches: Vec::new() })
    }

    /// Deals the random slots, and tells in how many ways the others then complete the line. Numbers
    /// only move about within their bags, so the grid is as good as before for another try.
    #[inline]
    pub(super) fn deal(
        &mut self,
        stage: &Stage,
        grid: &mut [i64],
        rng: &mut Rng,
        work: &mut i64,
    ) -> Result<usize> {
        let mut need = stage.target;
        for &term in &stage.dealt {
            need -= i64::from(term.sign) * place(grid, term, below(rng.bits(), term.ways()));
        }
        for term in &stage.settled {
            need -= i64::from(term.sign) * grid[usize::from(term.slot)];
        }
        *work -= (20 + stage.settled.len() + 3 * stage.dealt.len()) as i64;
        if !stage.reach.contains(&need) {
            return Ok(0);
        }

        self.matches.clear();
        match &stage.sides {
            [left, right] if left.is_empty() && right.len() == 1 => {
                self.scan(right[0], grid, need)?;
                *work -= right[0].ways() as i64;
            }
            [left, right] => {
                list_sums(left, grid, 0, &mut self.sums[0]);
                list_sums(right, grid, -need, &mut self.sums[1]);
                self.join()?;
                *work -= (30 + 4 * self.sums[0].len() + 2 * self.sums[1].len()) as i64;
            }
        }
        *work -= 10 * self.matches.len() as i64;
        Ok(self.matches.len())
    }

    /// Completes the line in one of the ways that the last deal found, in a copy of its grid.
    #[inline]
    pub(super) fn complete(&self, stage: &Stage, way: usize, grid: &mut [i64], work: &mut i64) {
        for (side, index) in stage.sides.iter().zip(self.matches[way]) {
            let mut index = u32::from(index);
            for &term in side {
                place(grid, term, (index % term.ways() as u32) as usize);
                index /= term.ways() as u32;
            }
        }
        *work -= 30 + grid.len() as i64 / 2;
    }

    /// A row deals from one bag, so it has only its last slot to choose, and needs no table.
    #[inline]
    fn scan(&mut self, term: Term, grid: &[i64], need: i64) -> Result<()> {
        let (bag, wanted) = (term.bag(grid), i64::from(term.sign) * need);
        for (wanted, first) in [(wanted, 0), (-wanted, term.choices)] {
            for (at, _) in bag.iter().enumerate().filter(|&(_, &value)| value == wanted) {
                try_push(&mut self.matches, [0, first + at as u16])?;
            }
            if !term.flips {
                break;
            }
        }
        Ok(())
    }

    /// Pairs the sums of the two sides that cancel.
    #[inline]
    fn join(&mut self) -> Result<()> {
        let Self { sums: [left, right], buckets, earlier, matches } = self;
        let buckets = &mut buckets[..1 << BUCKET_BITS];
        let bucket = |sum: i64| {
            ((sum as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - BUCKET_BITS)) as usize
        };
        for (at, &sum) in left.iter().enumerate() {
            earlier[at + 1] = std::mem::replace(&mut buckets[bucket(-sum)], at as u8 + 1);
        }
        for (index, &sum) in right.iter().enumerate() {
            let mut entry = usize::from(buckets[bucket(sum)]);
            while entry > 0 {
                if left[entry - 1] == -sum {
                    try_push(matches, [entry as u16 - 1, index as u16])?;
                }
                entry = earlier[entry].into();
            }
        }
        left.iter().for_each(|&sum| buckets[bucket(-sum)] = 0);
        Ok(())
    }
}

/// Lists `start` plus the terms, for all their ways. The first term's way changes fastest.
#[inline]
fn list_sums(terms: &[Term], grid: &[i64], start: i64, sums: &mut Vec<i64>) {
    sums.clear();
    let Some((first, others)) = terms.split_first() else { return sums.push(start) };
    let bag = |term: &Term| term.bag(grid);
    sums.extend(bag(first).iter().map(|value| start + i64::from(first.sign) * value));
    if first.flips {
        sums.extend(bag(first).iter().map(|value| start - i64::from(first.sign) * value));
    }
    for term in others {
        let (len, sign) = (sums.len(), i64::from(term.sign));
        sums.resize(len * term.ways(), 0);
        let (known, rest) = sums.split_at_mut(len);
        for (block, value) in rest.chunks_exact_mut(len).zip(&bag(term)[1..]) {
            block.iter_mut().zip(&*known).for_each(|(sum, known)| *sum = known + sign * value);
        }
        known.iter_mut().for_each(|sum| *sum += sign * bag(term)[0]);
    }
}

/// Gives a slot the number that `way` stands for, and returns that.
#[inline]
fn place(grid: &mut [i64], term: Term, way: usize) -> i64 {
    let (slot, is_flipped) = (usize::from(term.slot), way >= term.choices.into());
    let other = slot + way - usize::from(is_flipped) * usize::from(term.choices);
    let value = grid[other] * (1 - 2 * i64::from(is_flipped));
    grid[other] = grid[slot];
    grid[slot] = value;
    value
}

/// An index below `len`. It favours none by more than `len` parts in 2⁶⁴.
#[inline]
pub(super) fn below(bits: u64, len: usize) -> usize {
    ((u128::from(bits) * len as u128) >> 64) as usize
}
