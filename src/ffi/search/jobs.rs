//! Pulling results from a search: solve, list, count and make a puzzle.

use std::ffi::c_char;
use std::fmt::{self, Write};

use super::handle::{Job, magicsq_search};
use crate::ffi::boundary::{Buffer, Out, checked, guard};
use crate::ffi::status::magicsq_status;
use crate::memory::try_push;
use crate::search::{Counter, Lister, PuzzleMaker, Reason, Solver};
use crate::view::Slot;
use crate::{Error, Result};

pub(super) fn write<T>(out: &mut [Slot<T>], items: impl IntoIterator<Item = T>) {
    for (slot, item) in out.iter_mut().zip(items) {
        slot.write(item);
    }
}

/// Refuses a call whose two results lie in each other, or in `out`.
pub(super) fn require_apart<T: Copy>(
    found: &Out<usize>,
    done: &Out<i32>,
    out: Buffer<T>,
) -> Result<()> {
    found.buffer().apart_from(done.buffer())?;
    out.apart_from(found.buffer())?.apart_from(done.buffer()).map(drop)
}

/// Works on finding any one solution, chosen by the seed. out has room for n * n cells.
///
/// Sets *done to 0 or 1. When it is 1, either *found is 1 and out holds the solution, or *found is
/// 0 and there is none. Completion is a hard problem, so some searches never end in practice.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_search_solve(
    search: *mut magicsq_search,
    out: *mut i64,
    len: usize,
    found: *mut usize,
    done: *mut i32,
) -> magicsq_status {
    guard(|| {
        // SAFETY: the header's contract.
        let (search, found, done) =
            unsafe { (checked(search)?.as_mut(), Out::new(found)?, Out::new(done)?) };
        let out = Buffer::new(out, len, search.area())?;
        require_apart(&found, &done, out)?;
        let job = search.job(|it| Solver::new(&it.problem, it.seed).map(Job::Solve))?;
        let Job::Solve(solver) = job else { return Err(Error::OtherJob) };
        let is_done = solver.step()?;
        if let Some(solution) = solver.solution() {
            // SAFETY: the header's contract.
            write(unsafe { out.output() }, solution.iter().copied());
        }
        found.set(solver.solution().is_some().into());
        done.set(is_done.into());
        Ok(())
    })
}

/// Lists the next solutions. out has room for one or more squares of n * n cells.
///
/// Writes *found squares one after another, and sets *done to 1 if no more will come, or else to 0.
/// *found may be 0 before the end, and needn't be 0 at the end. Each solution comes exactly once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_search_next(
    search: *mut magicsq_search,
    out: *mut i64,
    len: usize,
    found: *mut usize,
    done: *mut i32,
) -> magicsq_status {
    guard(|| {
        // SAFETY: the header's contract.
        let (search, found, done) =
            unsafe { (checked(search)?.as_mut(), Out::new(found)?, Out::new(done)?) };
        let out = Buffer::new(out, len, len.max(search.area()))?;
        require_apart(&found, &done, out)?;
        // SAFETY: the header's contract, and the results lie elsewhere.
        let out = unsafe { out.output() };
        let job = search.job(|it| Lister::new(&it.problem, it.scope).map(Job::List))?;
        let Job::List(lister) = job else { return Err(Error::OtherJob) };
        let squares = lister
            .fill_with(len, &mut |at, square| write(&mut out[at..], square.iter().copied()))?;
        found.set(squares);
        done.set(lister.is_done().into());
        Ok(())
    })
}

/// Works on counting the solutions.
///
/// Sets *count to the number so far, and *done to 1 if that is all of them, or else to 0.
/// Fails with MAGICSQ_ERR_OVERFLOW if the count passes 2^64 - 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_search_count(
    search: *mut magicsq_search,
    count: *mut u64,
    done: *mut i32,
) -> magicsq_status {
    guard(|| {
        // SAFETY: the header's contract.
        let (search, count, done) =
            unsafe { (checked(search)?.as_mut(), Out::new(count)?, Out::new(done)?) };
        count.buffer().apart_from(done.buffer())?;
        let job =
            search.job(|it| Counter::new(&it.problem, it.scope, it.threads).map(Job::Count))?;
        let Job::Count(counter) = job else { return Err(Error::OtherJob) };
        done.set(counter.step()?.into());
        count.set(counter.count());
        Ok(())
    })
}

/// Works on making a puzzle that has exactly one solution, chosen by the seed. It has the search's
/// numbers and properties, and keeps its fixed cells. cells and given each have room for n * n.
///
/// Sets *done to 0 or 1. When it is 1 and *found is 1, cells holds the whole solution, and given is
/// 1 for the cells that the puzzle shows and 0 for its blanks. When *found is 0 instead, the search
/// has no solution to make a puzzle from.
///
/// Fails with MAGICSQ_ERR_PUZZLE_ORDER unless n is 3 to 6. Fails with MAGICSQ_ERR_PUZZLE_GIVENS for
/// more givens than cells, or if a bounded effort finds no puzzle with so few. With a level, the
/// order and the effort fail with MAGICSQ_ERR_DIFFICULTY_ORDER and MAGICSQ_ERR_PUZZLE_DIFFICULTY.
/// Fails with MAGICSQ_ERR_NO_SUM for more than n * n numbers, no sum, and no line without blanks.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_search_puzzle(
    search: *mut magicsq_search,
    cells: *mut i64,
    given: *mut u8,
    len: usize,
    found: *mut usize,
    done: *mut i32,
) -> magicsq_status {
    guard(|| {
        // SAFETY: the header's contract.
        let (search, found, done) =
            unsafe { (checked(search)?.as_mut(), Out::new(found)?, Out::new(done)?) };
        let cells = Buffer::new(cells, len, search.area())?;
        let given = Buffer::new(given, len, search.area())?.apart_from(cells)?;
        require_apart(&found, &done, cells)?;
        require_apart(&found, &done, given)?;
        let job = search.job(|it| {
            PuzzleMaker::with_options(&it.problem, it.seed, it.puzzle.clone()).map(Job::Puzzle)
        })?;
        let Job::Puzzle(maker) = job else { return Err(Error::OtherJob) };
        let is_done = maker.step()?;
        if let Some(puzzle) = maker.puzzle() {
            // SAFETY: the header's contract, and the two buffers are apart.
            let (cells, given) = unsafe { (cells.output(), given.output()) };
            write(cells, puzzle.solution().iter().copied());
            write(given, puzzle.cells().iter().map(|cell| cell.is_some().into()));
        }
        found.set(maker.puzzle().is_some().into());
        done.set(is_done.into());
        Ok(())
    })
}

/// Sets *denominator to what the cells from magicsq_search_solve or _next are to be divided by. It
/// is 1, unless MAGICSQ_UNLISTED_ANY has no solution in whole numbers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_search_denominator(
    search: *const magicsq_search,
    denominator: *mut i64,
) -> magicsq_status {
    guard(|| {
        // SAFETY: the header's contract.
        let (search, denominator) = unsafe { (checked(search)?.as_ref(), Out::new(denominator)?) };
        denominator.set(search.job.as_ref().map_or(1, Job::denominator));
        Ok(())
    })
}

/// Sets *result to 1 if magicsq_search_solve has found one of endlessly many solutions with
/// MAGICSQ_UNLISTED_ANY, or else to 0. With other numbers, only a count tells whether there are more.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_search_is_one_of_many(
    search: *const magicsq_search,
    result: *mut i32,
) -> magicsq_status {
    guard(|| {
        // SAFETY: the header's contract.
        let (search, result) = unsafe { (checked(search)?.as_ref(), Out::new(result)?) };
        result.set(matches!(&search.job, Some(Job::Solve(it)) if it.is_one_of_many()).into());
        Ok(())
    })
}

/// Sets *fraction to an estimate of the work that is done, which rises from 0 to 1. Finding one
/// solution and drawing have no such measure, so there it is 0 until the end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_search_progress(
    search: *const magicsq_search,
    fraction: *mut f64,
) -> magicsq_status {
    guard(|| {
        // SAFETY: the header's contract.
        let (search, fraction) = unsafe { (checked(search)?.as_ref(), Out::new(fraction)?) };
        fraction.set(search.job.as_ref().map_or(0.0, Job::progress));
        Ok(())
    })
}

/// Sets *text to why there is no solution, in English, naming the cell, line or rule. It is ""
/// unless that has been proved, and one empty shard proves nothing. The search owns the text, which
/// lasts until the next setter or magicsq_search_free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_search_reason(
    search: *mut magicsq_search,
    text: *mut *const c_char,
) -> magicsq_status {
    guard(|| {
        // SAFETY: the header's contract.
        let (search, text) = unsafe { (checked(search)?.as_mut(), Out::new(text)?) };
        if search.reason.is_none() {
            let reason = search.job.as_ref().and_then(Job::reason);
            search.reason = reason.map(c_text).transpose()?;
        }
        text.set(search.reason.as_deref().unwrap_or(&[0]).as_ptr().cast());
        Ok(())
    })
}

/// With a NUL at the end. `to_string` would abort if memory ran out.
fn c_text(reason: Reason) -> Result<Vec<u8>> {
    struct Text(Vec<u8>);

    impl Write for Text {
        fn write_str(&mut self, part: &str) -> fmt::Result {
            part.bytes().try_for_each(|byte| try_push(&mut self.0, byte)).map_err(|_| fmt::Error)
        }
    }

    let mut text = Text(Vec::new());
    write!(text, "{reason}\0").map_err(|_| Error::NoMemory)?;
    Ok(text.0)
}
