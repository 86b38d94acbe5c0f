//! The settings of a search.

use super::handle::magicsq_search;
use crate::ffi::boundary::{Buffer, checked, guard};
use crate::ffi::properties::properties_of;
use crate::ffi::status::magicsq_status;
use crate::search::{Difficulty, Problem, Unlisted};
use crate::{Error, Result};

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

/// Sets the numbers to use, the fixed cells' among them, each at most as often as it is listed.
/// They are copied. More than n * n of them are a pool to choose from, and then every sum counts,
/// unless one is set or a line without blanks gives it.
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

/// What the blanks take where the numbers aren't listed: one of MAGICSQ_UNLISTED_*.
pub type magicsq_unlisted = u32;
/// Any numbers, repeats too. Where the line equations fix every blank, that is the solution, even if
/// it is fractional: see magicsq_search_denominator. Otherwise it is one of many, with small whole
/// numbers if any has them.
pub const MAGICSQ_UNLISTED_ANY: magicsq_unlisted = 1;
/// Positive whole numbers, unlike each other and the fixed cells. Those may be anything.
pub const MAGICSQ_UNLISTED_POSITIVE: magicsq_unlisted = 2;

/// Lets the blanks take numbers that aren't listed, until the next magicsq_search_set_numbers. The
/// sum is then the one that is set, or follows from the fixed cells, or is chosen.
///
/// Fails with MAGICSQ_ERR_UNKNOWN_KIND, or MAGICSQ_ERR_UNLISTED_ORDER past
/// MAGICSQ_SEARCH_MAX_UNLISTED_ORDER. The jobs can then also fail with:
///   MAGICSQ_ERR_ENDLESS           a list or count of any numbers, with more than one solution
///   MAGICSQ_ERR_OPEN_SUM          a list or count of positive numbers, whose sum isn't fixed
///   MAGICSQ_ERR_TOO_MANY_NUMBERS  the same, with a sum that allows too many numbers
///   MAGICSQ_ERR_NUMBER_RANGE      a numerator or denominator past MAGICSQ_SEARCH_MAX_NUMBER
///   MAGICSQ_ERR_OVERFLOW          the working outgrew 128 bits
///   MAGICSQ_ERR_UNLISTED_PUZZLE   magicsq_search_puzzle, always
/// In the second and third cases, magicsq_search_solve fails only if a bounded effort does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_search_set_unlisted(
    search: *mut magicsq_search,
    unlisted: magicsq_unlisted,
) -> magicsq_status {
    let change = |search: &mut magicsq_search| {
        let unlisted = match unlisted {
            MAGICSQ_UNLISTED_ANY => Unlisted::Any,
            MAGICSQ_UNLISTED_POSITIVE => Unlisted::Positive,
            _ => return Err(Error::UnknownKind),
        };
        search.problem = search.problem.clone().with_unlisted(unlisted)?;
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

/// Requires any of MAGICSQ_PROP_SEMIMAGIC, _MAGIC, _PANDIAGONAL, _ASSOCIATIVE, _MOST_PERFECT,
/// _BORDERED and _FRANKLIN, OR-ed together. Only _SEMIMAGIC and _FRANKLIN leave the diagonals free:
/// 0 means magic, which is the default.
///
/// Fails with MAGICSQ_ERR_UNKNOWN_FLAG for any other property. With the last three, a job can
/// fail with:
///   MAGICSQ_ERR_TOO_MANY_BLANKS  it needs exact search, and the givens leave more than 1024 blanks
///   MAGICSQ_ERR_PUZZLE_PROPERTY  it is magicsq_search_puzzle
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

/// Sets the seed for magicsq_search_solve, _puzzle, _sample and _estimate. The default is 0. A seed
/// always gives the same result, and other seeds usually give others.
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

/// Unless up_to_symmetry is 0, which is the default, magicsq_search_next, _count and _estimate take
/// a solution only if it is the least, cell by cell, of those of its rotations and reflections that
/// also fit the fixed cells.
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

/// Lets magicsq_search_count, _sample and _estimate use up to this many threads, and at most one
/// for each processor. 0 sets no limit of its own, and the default is 1. The threads live only
/// inside a call.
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
        search.puzzle.givens = (givens != 0).then_some(givens);
        Ok(())
    };
    // SAFETY: the header's contract.
    unsafe { set(search, change) }
}

/// How hard a puzzle is: one of MAGICSQ_DIFFICULTY_*.
pub type magicsq_difficulty = u32;

/// No level: the puzzle has one solution, but finding it may take any amount of search.
pub const MAGICSQ_DIFFICULTY_NONE: magicsq_difficulty = 0;
/// Subtraction, on lines with one blank. Orders 3 to 8.
pub const MAGICSQ_DIFFICULTY_EASY: magicsq_difficulty = 1;
/// Striking out: a blank keeps only the unused numbers that fit some way of completing each of its
/// lines with at most three blanks. Orders 3 to 8.
pub const MAGICSQ_DIFFICULTY_MEDIUM: magicsq_difficulty = 2;
/// Trying one number at a time until it fails. Orders 4 to 6.
pub const MAGICSQ_DIFFICULTY_HARD: magicsq_difficulty = 3;

/// Sets the level of magicsq_search_puzzle. The rules of that level solve the puzzle, and those of
/// the level below don't. The default is MAGICSQ_DIFFICULTY_NONE.
///
/// Fails with MAGICSQ_ERR_UNKNOWN_KIND for any other value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_search_set_difficulty(
    search: *mut magicsq_search,
    difficulty: magicsq_difficulty,
) -> magicsq_status {
    let change = |search: &mut magicsq_search| {
        search.puzzle.difficulty = match difficulty {
            MAGICSQ_DIFFICULTY_NONE => None,
            MAGICSQ_DIFFICULTY_EASY => Some(Difficulty::Easy),
            MAGICSQ_DIFFICULTY_MEDIUM => Some(Difficulty::Medium),
            MAGICSQ_DIFFICULTY_HARD => Some(Difficulty::Hard),
            _ => return Err(Error::UnknownKind),
        };
        Ok(())
    };
    // SAFETY: the header's contract.
    unsafe { set(search, change) }
}
