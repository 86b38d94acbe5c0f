//! Permutations, and the legacy 3×3 search.

use super::boundary::{Buffer, Out, guard, product};
use super::status::magicsq_status;
use crate::element::require_room;
use crate::permutation::{self, Ordering};
use crate::view::Slot;
use crate::{Error, Result};

/// An order in which to list permutations: one of MAGICSQ_ORDERING_*. A rank permutes positions
/// and not values, so n items have n! ranks even if some are equal.
pub type magicsq_ordering = u32;

/// Ordering: dictionary order of the positions. Rank 0 leaves the items as they are.
pub const MAGICSQ_ORDERING_LEXICOGRAPHIC: magicsq_ordering = 49;
/// Ordering: item i is inserted at position (rank / i!) % (i + 1). Rank 0 reverses the items.
pub const MAGICSQ_ORDERING_INSERTION: magicsq_ordering = 50;

fn ordering_of(ordering: magicsq_ordering) -> Result<Ordering> {
    match ordering {
        MAGICSQ_ORDERING_LEXICOGRAPHIC => Ok(Ordering::Lexicographic),
        MAGICSQ_ORDERING_INSERTION => Ok(Ordering::Insertion),
        _ => Err(Error::UnknownKind),
    }
}

/// Rearranges `len` items into the next arrangement of their values in dictionary order, and sets
/// *advanced to 1. After the last it wraps to the first, and sets *advanced to 0. Equal items are
/// not told apart: 1 1 1 2 has four arrangements.
///
/// Fails only for the causes that all calls share.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_next_permutation(
    items: *mut i32,
    len: usize,
    advanced: *mut i32,
) -> magicsq_status {
    guard(|| {
        let items = Buffer::new(items, len, len)?;
        // SAFETY: the header's contract, and the two are apart.
        unsafe {
            let advanced = Out::new(advanced)?.apart_from(items)?;
            advanced.set(permutation::next(items.in_place()).into());
        }
        Ok(())
    })
}

/// Writes the rank of `positions`, which holds each of 0 to len - 1 once.
///
/// Fails with MAGICSQ_ERR_NOT_PERMUTATION if it doesn't, and MAGICSQ_ERR_OVERFLOW if the rank
/// passes 2^64 - 1. Only a failing call allocates, so MAGICSQ_ERR_NO_MEMORY may replace either.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_permutation_rank(
    ordering: magicsq_ordering,
    positions: *const i32,
    len: usize,
    rank: *mut u64,
) -> magicsq_status {
    guard(|| {
        let positions = Buffer::new(positions, len, len)?;
        // SAFETY: the header's contract.
        let (rank, positions) =
            unsafe { (Out::new(rank)?.apart_from(positions)?, positions.input()) };
        rank.set(permutation::rank_by(ordering_of(ordering)?, len, &|at| positions[at] as usize)?);
        Ok(())
    })
}

/// Fills `positions` with the permutation of 0 to len - 1 that has this rank. `len` may pass 20.
///
/// Fails with MAGICSQ_ERR_RANK_RANGE from rank len!, and MAGICSQ_ERR_TYPE_TOO_SMALL if len - 1
/// passes INT32_MAX.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_permutation_unrank(
    ordering: magicsq_ordering,
    rank: u64,
    positions: *mut i32,
    len: usize,
) -> magicsq_status {
    guard(|| {
        let positions = Buffer::new(positions, len, len)?;
        require_room::<i32>(len.saturating_sub(1) as u64)?;
        // SAFETY: the header's contract.
        let positions = unsafe { positions.output() };
        permutation::write_unranked(ordering_of(ordering)?, rank, positions, |at| at as i32)
    })
}

/// Writes `count` permutations of the n `items`, from `first_rank` on, one after another.
///
/// `out` needs count * n elements.
///
/// Fails with MAGICSQ_ERR_RANK_RANGE if any of the ranks reaches n! or 2^64.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_permutations(
    ordering: magicsq_ordering,
    items: *const i32,
    n: usize,
    first_rank: u64,
    count: usize,
    out: *mut i32,
    len: usize,
) -> magicsq_status {
    guard(|| {
        let items = Buffer::new(items, n, n)?;
        let out = Buffer::new(out, len, product(count, n)?)?.apart_from(items)?;
        // SAFETY: the header's contract, and the two are apart.
        let (items, out) = unsafe { (items.input(), out.output()) };
        permutation::write_batch(ordering_of(ordering)?, items, first_rank, count, out)
    })
}

/// The legacy search: finds the first permutation of nine numbers whose rows, columns and
/// diagonals have one sum. It writes that to `out`, its rank to *rank, and 1 to *found. If there
/// is none it succeeds, and writes only 0 to *found.
///
/// `numbers` and `out` need 9 elements each.
///
/// Fails only for the causes that all calls share.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_first_magic_3x3(
    ordering: magicsq_ordering,
    numbers: *const i32,
    numbers_len: usize,
    out: *mut i32,
    len: usize,
    rank: *mut u64,
    found: *mut i32,
) -> magicsq_status {
    guard(|| {
        let numbers = Buffer::new(numbers, numbers_len, 9)?;
        let out = Buffer::new(out, len, 9)?.apart_from(numbers)?;
        // SAFETY: the header's contract, and the buffers are apart.
        unsafe {
            let rank = Out::new(rank)?.apart_from(numbers)?.apart_from(out)?;
            let found = Out::new(found)?.apart_from(numbers)?.apart_from(out)?;
            let found = found.apart_from(rank.buffer())?;
            let numbers = numbers.input().first_chunk().ok_or(Error::ShortBuffer)?;
            let hit = permutation::first_magic_3x3(ordering_of(ordering)?, numbers);
            if let Some((square, hit_rank)) = hit {
                Slot::write_all(out.output(), &square);
                rank.set(hit_rank);
            }
            found.set(hit.is_some().into());
        }
        Ok(())
    })
}
