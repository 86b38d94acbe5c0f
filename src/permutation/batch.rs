//! Writes many consecutive permutations.
//!
//! In both orderings, 720 consecutive ranks move only six items among the same six places, and
//! always in the same way. So a row is a copy of its group's first row with six cells patched.

use core::array;

use super::Ordering;
use super::rank::{Arrangement, MAX_MOVED, decode, write_unranked};
use crate::kernel::{dispatch, prefetch};
use crate::view::{Slot, as_output};
use crate::{Error, Result};

const SWAPPED: usize = 6;
const GROUP: usize = 720;
/// Rows up to this long are copied in one fixed-size move.
const SHORT_ROW: usize = 16;

/// Which of the six items goes to each of the six places.
type Swap = [u8; SWAPPED];

static SWAPS: [[Swap; GROUP]; 2] = [swaps(Ordering::Lexicographic), swaps(Ordering::Insertion)];

const fn swaps(ordering: Ordering) -> [Swap; GROUP] {
    let mut table = [[0; SWAPPED]; GROUP];
    let mut rank = 0;
    while rank < GROUP {
        table[rank] = *decode(ordering, SWAPPED, rank as u64).unwrap().first_chunk().unwrap();
        rank += 1;
    }
    table
}

/// Writes `count` permutations of `items`, from `first_rank` on, one after another at the start
/// of `out`.
///
/// Fails with [`Error::RankRange`], [`Error::Overflow`] or [`Error::ShortBuffer`].
pub fn fill<T: Copy>(
    ordering: Ordering,
    items: &[T],
    first_rank: u64,
    count: usize,
    out: &mut [T],
) -> Result<()> {
    write_batch(ordering, items, first_rank, count, as_output(out))
}

pub(crate) fn write_batch<T: Copy>(
    ordering: Ordering,
    items: &[T],
    first_rank: u64,
    count: usize,
    out: &mut [Slot<T>],
) -> Result<()> {
    let n = items.len();
    let out = out.get_mut(..n.checked_mul(count).ok_or(Error::Overflow)?);
    let out = out.ok_or(Error::ShortBuffer)?;
    if count == 0 {
        return Ok(());
    }
    let last_rank = first_rank.checked_add(count as u64 - 1).ok_or(Error::RankRange)?;
    Arrangement::new(ordering, n, last_rank)?;

    if n < SWAPPED {
        for (row, rank) in (0..count).zip(first_rank..) {
            write_unranked(ordering, rank, &mut out[row * n..][..n], |index| items[index])?;
        }
        return Ok(());
    }
    let mut done = 0;
    while done < count {
        let rank = first_rank + done as u64;
        let within = (rank % GROUP as u64) as usize;
        let swaps = &SWAPS[ordering as usize][within..GROUP.min(within + count - done)];
        write_group(ordering, items, rank, swaps, &mut out[done * n..])?;
        done += swaps.len();
    }
    Ok(())
}

/// Writes a row for each of `swaps`, from `rank` on. It may spill into the rest of `out`.
fn write_group<T: Copy>(
    ordering: Ordering,
    items: &[T],
    rank: u64,
    swaps: &[Swap],
    out: &mut [Slot<T>],
) -> Result<()> {
    let n = items.len();
    let first = Arrangement::new(ordering, n, rank)?;
    let mut swapped_places = (n.saturating_sub(MAX_MOVED)..n).filter(|&place| match ordering {
        Ordering::Lexicographic => place >= n - SWAPPED,
        Ordering::Insertion => first.item_at(place) < SWAPPED,
    });
    let places: [usize; SWAPPED] = array::from_fn(|_| swapped_places.next().unwrap_or(0));
    // A power of two, so that a mask can stand in for the bounds check.
    let mut swapped = [items[0]; 8];
    for (place, index) in places.into_iter().zip(swaps[0]) {
        swapped[usize::from(index)] = items[first.item_at(place)];
    }
    let patch = |row: &mut [Slot<T>], places: [usize; SWAPPED], swap: &Swap| {
        for (place, index) in places.into_iter().zip(swap) {
            row[place].write(swapped[usize::from(index % 8)]);
        }
    };

    for (place, slot) in out[..n].iter_mut().enumerate() {
        slot.write(items[first.item_at(place)]);
    }
    let short_row: [T; SHORT_ROW] = array::from_fn(|place| items[first.item_at(place.min(n - 1))]);
    // A short row is one fixed-size copy, which spills into the next row.
    let spilling = if n <= SHORT_ROW { (out.len() + n).saturating_sub(SHORT_ROW) / n } else { 0 };
    let (fast, slow) = swaps.split_at(spilling.min(swaps.len()));
    dispatch(
        #[inline(always)]
        || {
            let (short_row, places) = (short_row, places.map(|place| place % SHORT_ROW));
            let mut rest = &mut out[..];
            for swap in fast {
                // So many stores go to each line that the hardware looks too little ahead.
                prefetch(rest.as_ptr().wrapping_byte_add(2048));
                let row = &mut rest[..SHORT_ROW];
                Slot::write_all(row, &short_row);
                patch(row, places, swap);
                rest = &mut rest[n..];
            }
        },
    );
    for (index, swap) in (fast.len()..).zip(slow) {
        Slot::repeat(out, n, index * n);
        patch(&mut out[index * n..], places, swap);
    }
    Ok(())
}
