//! Setting a search up: the handle and its settings.

use std::ffi::CString;

use super::boundary::{Buffer, Out, checked, guard};
use super::properties::properties_of;
use super::search_jobs::Job;
use super::status::magicsq_status;
use crate::search::{Problem, Scope};
use crate::{Error, Result};

/// The largest order of a search.
pub const MAGICSQ_SEARCH_MAX_ORDER: usize = 2000;
/// The largest magnitude of a number in a search.
pub const MAGICSQ_SEARCH_MAX_NUMBER: i64 = 1_000_000_000_000_000;
/// The most numbers that a search can choose from.
pub const MAGICSQ_SEARCH_MAX_NUMBERS: usize = 4_194_304;

// cbindgen needs the literals above.
const _: () = assert!(
    MAGICSQ_SEARCH_MAX_ORDER == Problem::MAX_ORDER
        && MAGICSQ_SEARCH_MAX_NUMBER == Problem::MAX_NUMBER
        && MAGICSQ_SEARCH_MAX_NUMBERS == Problem::MAX_NUMBERS
);

/// A grid to fill, and the state of the work on it.
///
/// Make one with magicsq_search_new and change its settings. Then call one of magicsq_search_solve,
/// _next, _count and _puzzle again and again until it sets *done. Each call returns within about
/// 100 ms, so you can stop at any time. "No solution" is success, with *done set and nothing found,
/// and it is always a proof. Results don't depend on threads or on timing.
///
/// The first of those four calls picks the job. Any setter that succeeds drops the job and its
/// results, so that the handle can start again. All four can fail with:
///   MAGICSQ_ERR_NO_SUM     there are more than n * n numbers, and no sum
///   MAGICSQ_ERR_OTHER_JOB  another of the four has been called since the last setter
///   MAGICSQ_ERR_NO_MEMORY
pub struct magicsq_search {
    pub(super) problem: Problem,
    pub(super) scope: Scope,
    pub(super) seed: u64,
    pub(super) threads: usize,
    pub(super) puzzle_givens: Option<usize>,
    pub(super) job: Option<Job>,
    /// The text that `magicsq_search_reason` lends.
    pub(super) reason: Option<CString>,
}

/// Runs the body of a setter.
///
/// # Safety
/// `search` is NULL, misaligned or a live handle that no other thread is using.
unsafe fn set(
    search: *mut magicsq_search,
    change: impl FnOnce(&mut magicsq_search) -> Result<()>,
) -> magicsq_status {
    guard(|| {
        // SAFETY: the caller vouches for the handle.
        let search = unsafe { checked(search)?.as_mut() };
        change(search)?;
        (search.job, search.reason) = (None, None);
        Ok(())
    })
}

/// Makes a search for n x n magic squares of the numbers 1 to n * n. Free it with
/// magicsq_search_free.
///
/// cells and given each hold n * n items. A cell is fixed to its value in cells where given isn't
/// 0, and is blank elsewhere, so 0 and negatives are legal numbers. Both may be NULL for an empty
/// grid. They are copied.
///
/// Fails with MAGICSQ_ERR_SEARCH_ORDER past MAGICSQ_SEARCH_MAX_ORDER, MAGICSQ_ERR_NUMBER_RANGE for
/// a fixed cell past MAGICSQ_SEARCH_MAX_NUMBER, or MAGICSQ_ERR_NO_MEMORY.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_search_new(
    n: usize,
    cells: *const i64,
    given: *const u8,
    len: usize,
    search: *mut *mut magicsq_search,
) -> magicsq_status {
    guard(|| {
        // SAFETY: the header's contract.
        let search = unsafe { Out::new(search)? };
        let problem = if cells.is_null() && given.is_null() {
            Problem::new(n)?
        } else {
            let area = Problem::area(n)?;
            Buffer::new(cells, len, area)?;
            // SAFETY: the header's contract.
            let given = unsafe { Buffer::new(given, len, area)?.input() };
            // SAFETY: the buffer was checked. Blank cells may be uninitialised, and aren't read.
            Problem::from_fn(n, |at| (given[at] != 0).then(|| unsafe { cells.add(at).read() }))?
        };
        search.set(Box::into_raw(Box::new(magicsq_search {
            problem,
            scope: Scope::ALL,
            seed: 0,
            threads: 1,
            puzzle_givens: None,
            job: None,
            reason: None,
        })));
        Ok(())
    })
}

/// Frees a search. NULL is ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_search_free(search: *mut magicsq_search) {
    guard(|| {
        // SAFETY: the handle came from `magicsq_search_new`, and the caller gives it up.
        drop(unsafe { Box::from_raw(checked(search)?.as_ptr()) });
        Ok(())
    });
}

/// Sets the numbers to use, the fixed cells' among them, each at most as often as it is listed.
/// They are copied. More than n * n of them are a pool to choose from, which needs a sum too.
///
/// Fails with MAGICSQ_ERR_TOO_FEW_NUMBERS below n * n, MAGICSQ_ERR_TOO_MANY_NUMBERS past
/// MAGICSQ_SEARCH_MAX_NUMBERS, MAGICSQ_ERR_NUMBER_RANGE for a number past
/// MAGICSQ_SEARCH_MAX_NUMBER, or MAGICSQ_ERR_NO_MEMORY.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_search_set_numbers(
    search: *mut magicsq_search,
    numbers: *const i64,
    len: usize,
) -> magicsq_status {
    let change = |search: &mut magicsq_search| {
        if len > Problem::MAX_NUMBERS {
            return Err(Error::TooManyNumbers);
        }
        // SAFETY: the header's contract.
        let numbers = unsafe { Buffer::new(numbers, len, len)?.input() };
        search.problem = search.problem.clone().with_numbers(numbers)?;
        Ok(())
    };
    // SAFETY: the header's contract.
    unsafe { set(search, change) }
}

/// Sets the sum of every line. With exactly n * n numbers it follows from their total, and any
/// other sum has no solution.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_search_set_sum(
    search: *mut magicsq_search,
    sum: i64,
) -> magicsq_status {
    let change = |search: &mut magicsq_search| {
        search.problem = search.problem.clone().with_sum(sum);
        Ok(())
    };
    // SAFETY: the header's contract.
    unsafe { set(search, change) }
}

/// Requires any of MAGICSQ_PROP_SEMIMAGIC, _MAGIC, _PANDIAGONAL and _ASSOCIATIVE, OR-ed together.
/// Only MAGICSQ_PROP_SEMIMAGIC alone frees the diagonals: 0 means magic, which is the default.
///
/// Fails with MAGICSQ_ERR_UNKNOWN_FLAG for any other property.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_search_set_properties(
    search: *mut magicsq_search,
    properties: u32,
) -> magicsq_status {
    let change = |search: &mut magicsq_search| {
        search.problem = search.problem.clone().with_properties(properties_of(properties)?)?;
        Ok(())
    };
    // SAFETY: the header's contract.
    unsafe { set(search, change) }
}

/// Sets the seed for magicsq_search_solve and _puzzle. The default is 0. A seed always gives the
/// same result, and other seeds usually give others.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_search_set_seed(
    search: *mut magicsq_search,
    seed: u64,
) -> magicsq_status {
    let change = |search: &mut magicsq_search| {
        search.seed = seed;
        Ok(())
    };
    // SAFETY: the header's contract.
    unsafe { set(search, change) }
}

/// Unless up_to_symmetry is 0, which is the default, magicsq_search_next and _count take a solution
/// only if it is the least, cell by cell, of those of its rotations and reflections that also fit
/// the fixed cells.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_search_set_up_to_symmetry(
    search: *mut magicsq_search,
    up_to_symmetry: i32,
) -> magicsq_status {
    let change = |search: &mut magicsq_search| {
        search.scope.up_to_symmetry = up_to_symmetry != 0;
        Ok(())
    };
    // SAFETY: the header's contract.
    unsafe { set(search, change) }
}

/// Limits magicsq_search_next and _count to one part of the solutions. The default is shard 0 of 1.
/// The parts are disjoint and add up to the whole. A listing and a count may cut it differently.
///
/// Fails with MAGICSQ_ERR_SHARD_RANGE unless shard < shards.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_search_set_shard(
    search: *mut magicsq_search,
    shard: u64,
    shards: u64,
) -> magicsq_status {
    let change = |search: &mut magicsq_search| {
        search.scope = search.scope.with_shard(shard, shards)?;
        Ok(())
    };
    // SAFETY: the header's contract.
    unsafe { set(search, change) }
}

/// Lets magicsq_search_count use up to this many threads, and at most one for each processor.
/// 0 sets no limit of its own, and the default is 1. The threads live only inside a call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_search_set_threads(
    search: *mut magicsq_search,
    threads: usize,
) -> magicsq_status {
    let change = |search: &mut magicsq_search| {
        search.threads = threads;
        Ok(())
    };
    // SAFETY: the header's contract.
    unsafe { set(search, change) }
}

/// Sets how many givens magicsq_search_puzzle leaves, the fixed cells included. With 0, which is
/// the default, it leaves none that the puzzle could spare.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_search_set_puzzle_givens(
    search: *mut magicsq_search,
    givens: usize,
) -> magicsq_status {
    let change = |search: &mut magicsq_search| {
        search.puzzle_givens = (givens != 0).then_some(givens);
        Ok(())
    };
    // SAFETY: the header's contract.
    unsafe { set(search, change) }
}
