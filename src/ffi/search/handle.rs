//! The handle of a search: what it holds, and how it is made and freed.

use crate::Result;
use crate::ffi::boundary::{Buffer, Out, checked, guard};
use crate::ffi::status::magicsq_status;
use crate::search::{
    Counter, Estimator, Lister, Problem, PuzzleMaker, PuzzleOptions, Reason, Sampler, Scope, Solver,
};

/// The largest order of a search.
pub const MAGICSQ_SEARCH_MAX_ORDER: usize = 2000;
/// The largest magnitude of a number in a search.
pub const MAGICSQ_SEARCH_MAX_NUMBER: i64 = 1_000_000_000_000_000;
/// The most numbers that a search can choose from.
pub const MAGICSQ_SEARCH_MAX_NUMBERS: usize = 4_194_304;
/// The largest order with numbers that aren't listed.
pub const MAGICSQ_SEARCH_MAX_UNLISTED_ORDER: usize = 100;

// cbindgen needs the literals above.
const _: () = assert!(
    MAGICSQ_SEARCH_MAX_ORDER == Problem::MAX_ORDER
        && MAGICSQ_SEARCH_MAX_NUMBER == Problem::MAX_NUMBER
        && MAGICSQ_SEARCH_MAX_NUMBERS == Problem::MAX_NUMBERS
        && MAGICSQ_SEARCH_MAX_UNLISTED_ORDER == Problem::MAX_UNLISTED_ORDER
);

/// A grid to fill, and the state of the work on it.
///
/// Make one with magicsq_search_new and change its settings. Then call one of magicsq_search_solve,
/// _next, _count, _puzzle, _sample and _estimate again and again until it sets *done. Each call
/// returns within about 100 ms, so you can stop at any time. "No solution" is success, with *done
/// set and nothing found, and it is always a proof. Results don't depend on threads or on timing.
///
/// The first of those six calls picks the job. Any setter that succeeds drops the job and its
/// results, so that the handle can start again. All six can fail with:
///   MAGICSQ_ERR_OTHER_JOB  another of the six has been called since the last setter
///   MAGICSQ_ERR_OVERLAP    found, done or count lies in an output, or in one another
///   MAGICSQ_ERR_NO_MEMORY  an allocation failed. Call a setter to start again.
///
/// Every allocation of more than 4 KiB gives that status if it fails. Only a search can abort the
/// process instead, and in only two ways: when an allocation of at most 4 KiB fails, and when one
/// fails while Rust's runtime counts the processors, for a job with threads set to other than 1.
pub struct magicsq_search {
    pub(super) problem: Problem,
    pub(super) scope: Scope,
    pub(super) seed: u64,
    pub(super) threads: usize,
    pub(super) puzzle: PuzzleOptions,
    pub(super) job: Option<Job>,
    /// The text that `magicsq_search_reason` lends, with its NUL.
    pub(super) reason: Option<Vec<u8>>,
}

/// The work that a handle has begun.
pub(super) enum Job {
    Solve(Solver),
    List(Lister),
    Count(Counter),
    Puzzle(PuzzleMaker),
    Sample(Sampler),
    Estimate(Estimator),
}

impl Job {
    pub(super) fn progress(&self) -> f64 {
        match self {
            Self::Solve(solver) => {
                f64::from(solver.solution().is_some() || solver.reason().is_some())
            }
            Self::List(lister) => lister.progress(),
            Self::Count(counter) => counter.progress(),
            Self::Puzzle(maker) => maker.progress(),
            Self::Sample(sampler) => f64::from(sampler.reason().is_some()),
            Self::Estimate(estimator) => estimator.progress(),
        }
    }

    pub(super) fn denominator(&self) -> i64 {
        match self {
            Self::Solve(solver) => solver.denominator(),
            Self::List(lister) => lister.denominator(),
            _ => 1,
        }
    }

    pub(super) fn reason(&self) -> Option<Reason> {
        match self {
            Self::Solve(solver) => solver.reason(),
            Self::List(lister) => lister.reason(),
            Self::Count(counter) => counter.reason(),
            Self::Puzzle(maker) => maker.reason(),
            Self::Sample(sampler) => sampler.reason(),
            Self::Estimate(estimator) => estimator.reason(),
        }
    }
}

impl magicsq_search {
    pub(super) fn area(&self) -> usize {
        self.problem.order().pow(2)
    }

    /// The job in hand. `start` makes it if there is none.
    pub(super) fn job(&mut self, start: impl FnOnce(&Self) -> Result<Job>) -> Result<&mut Job> {
        let job = self.job.take().map_or_else(|| start(self), Ok)?;
        Ok(self.job.insert(job))
    }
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
            puzzle: PuzzleOptions::default(),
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
