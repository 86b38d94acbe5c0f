//! Between a permutation and its rank.
//!
//! 21! passes 2⁶⁴, so whatever the length, a rank only moves the last 21 places. The places
//! before them hold what they hold at rank 0.

use super::Ordering;
use crate::memory::try_vec;
use crate::view::{Slot, as_output};
use crate::{Error, Result};

pub(super) const MAX_MOVED: usize = 21;

/// The permutation of one rank.
pub(super) struct Arrangement {
    ordering: Ordering,
    len: usize,
    /// The last places, as a permutation of their own.
    moved: [u8; MAX_MOVED],
}

/// The permutation of `0..count` that has this rank, if any has. Tables are built from it at
/// compile time, where there are no `for` loops.
pub(super) const fn decode(
    ordering: Ordering,
    count: usize,
    mut rank: u64,
) -> Option<[u8; MAX_MOVED]> {
    let mut moved = [0; MAX_MOVED];
    let mut index = 0;
    while index < count {
        let digit = (rank % (index as u64 + 1)) as u8;
        rank /= index as u64 + 1;
        match ordering {
            Ordering::Lexicographic => {
                let mut place = count - 1 - index;
                moved[place] = digit;
                while place + 1 < count {
                    place += 1;
                    moved[place] += (moved[place] >= digit) as u8;
                }
            }
            Ordering::Insertion => {
                let mut place = index;
                while place > digit as usize {
                    moved[place] = moved[place - 1];
                    place -= 1;
                }
                moved[place] = index as u8;
            }
        }
        index += 1;
    }
    if rank == 0 { Some(moved) } else { None }
}

impl Arrangement {
    pub(super) fn new(ordering: Ordering, len: usize, rank: u64) -> Result<Self> {
        let moved = decode(ordering, len.min(MAX_MOVED), rank).ok_or(Error::RankRange)?;
        Ok(Self { ordering, len, moved })
    }

    /// Which item stands at `place`.
    pub(super) fn item_at(&self, place: usize) -> usize {
        let fixed = self.len.saturating_sub(MAX_MOVED);
        match (self.ordering, place.checked_sub(fixed)) {
            (Ordering::Lexicographic, None) => place,
            (Ordering::Lexicographic, Some(index)) => fixed + usize::from(self.moved[index]),
            (Ordering::Insertion, None) => self.len - 1 - place,
            (Ordering::Insertion, Some(index)) => usize::from(self.moved[index]),
        }
    }
}

/// Fills `positions` with the permutation of `0..positions.len()` that has this rank.
///
/// Fails with [`Error::RankRange`].
pub fn unrank(ordering: Ordering, rank: u64, positions: &mut [usize]) -> Result<()> {
    write_unranked(ordering, rank, as_output(positions), |position| position)
}

pub(crate) fn write_unranked<T>(
    ordering: Ordering,
    rank: u64,
    out: &mut [Slot<T>],
    item: impl Fn(usize) -> T,
) -> Result<()> {
    let arrangement = Arrangement::new(ordering, out.len(), rank)?;
    for (place, slot) in out.iter_mut().enumerate() {
        slot.write(item(arrangement.item_at(place)));
    }
    Ok(())
}

/// The rank of a permutation of `0..positions.len()`.
///
/// Fails with [`Error::NotPermutation`], or with [`Error::Overflow`] if the rank passes 2⁶⁴ − 1.
pub fn rank(ordering: Ordering, positions: &[usize]) -> Result<u64> {
    rank_by(ordering, positions.len(), &|place| positions[place])
}

pub(crate) fn rank_by(
    ordering: Ordering,
    len: usize,
    item_at: &dyn Fn(usize) -> usize,
) -> Result<u64> {
    let first_moved = len.saturating_sub(MAX_MOVED);
    let digit = |index: usize| match ordering {
        Ordering::Lexicographic => {
            let place = len - 1 - index;
            (place + 1..len).filter(|&later| item_at(later) < item_at(place)).count()
        }
        Ordering::Insertion => {
            let before = (first_moved..len).map(item_at).take_while(|&item| item != index);
            before.filter(|&item| item < index).count()
        }
    };
    let rank = (0..len - first_moved).rev().try_fold(0u64, |rank, index| {
        rank.checked_mul(index as u64 + 1)?.checked_add(digit(index) as u64)
    });
    // Unranking again proves the input a permutation, with no memory.
    let is_right = |&rank: &u64| {
        Arrangement::new(ordering, len, rank)
            .is_ok_and(|again| (0..len).all(|place| again.item_at(place) == item_at(place)))
    };
    if let Some(rank) = rank.filter(is_right) {
        return Ok(rank);
    }
    require_permutation((0..len).map(item_at))?;
    Err(Error::Overflow)
}

/// Refuses anything but each of `0..len` once.
fn require_permutation(positions: impl ExactSizeIterator<Item = usize>) -> Result<()> {
    let mut seen = try_vec(false, positions.len())?;
    for position in positions {
        match seen.get_mut(position) {
            Some(seen @ false) => *seen = true,
            _ => return Err(Error::NotPermutation),
        }
    }
    Ok(())
}
