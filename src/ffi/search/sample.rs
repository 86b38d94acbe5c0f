//! Pulling fair draws and estimates from a search.

use super::handle::{Job, magicsq_search};
use super::jobs::{require_apart, write};
use crate::Error;
use crate::ffi::boundary::{Buffer, Out, checked, guard};
use crate::ffi::status::magicsq_status;
use crate::search::{Estimator, Sampler};

/// Draws solutions at random, independently and each with the same chance. out has room for one or
/// more squares of n * n cells. A seed gives the same draws, whatever that room and the threads.
///
/// Writes *found squares one after another, which may be none yet. The draws never end, so it sets
/// *done to 1 only if there is no solution, and otherwise to 0.
///
/// Fails with MAGICSQ_ERR_SAMPLE_NUMBERS unless exactly n * n numbers are listed, and with
/// MAGICSQ_ERR_SAMPLE_KIND past order 64 or unless the square is magic, semimagic or associative.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_search_sample(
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
        let start = |it: &magicsq_search| Sampler::new(&it.problem, it.seed, it.threads);
        let job = search.job(|it| start(it).map(Job::Sample))?;
        let Job::Sample(sampler) = job else { return Err(Error::OtherJob) };
        let squares = sampler
            .fill_with(len, &mut |at, square| write(&mut out[at..], square.iter().copied()))?;
        found.set(squares);
        done.set(sampler.reason().is_some().into());
        Ok(())
    })
}

/// Works on estimating the number of solutions, until the relative error is at most target_error,
/// which is 0.01 for 1%. Then it sets *done to 1, and before that to 0. A smaller target in a later
/// call refines the same estimate.
///
/// Every call sets *log10_count to the logarithm of the best estimate so far, and *relative_error
/// to its standard error as a fraction of it. While too few solutions have been met, they are NAN
/// and INFINITY. An error of 0 marks an exact count, and only a proof of 0 gives -INFINITY.
///
/// Fails as magicsq_search_sample does, with MAGICSQ_ERR_SAMPLE_KIND for a shard too, and with
/// MAGICSQ_ERR_TARGET_ERROR unless target_error is above 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_search_estimate(
    search: *mut magicsq_search,
    target_error: f64,
    log10_count: *mut f64,
    relative_error: *mut f64,
    done: *mut i32,
) -> magicsq_status {
    guard(|| {
        // SAFETY: the header's contract.
        let (search, done) = unsafe { (checked(search)?.as_mut(), Out::new(done)?) };
        // SAFETY: the header's contract.
        let (count, error) = unsafe { (Out::new(log10_count)?, Out::new(relative_error)?) };
        count.buffer().apart_from(error.buffer())?.apart_from(done.buffer())?;
        error.buffer().apart_from(done.buffer())?;
        let start =
            |it: &magicsq_search| Estimator::new(&it.problem, it.scope, it.seed, it.threads);
        let job = search.job(|it| start(it).map(Job::Estimate))?;
        let Job::Estimate(estimator) = job else { return Err(Error::OtherJob) };
        done.set(estimator.step(target_error)?.into());
        let estimate = estimator.estimate();
        count.set(estimate.map_or(f64::NAN, |it| it.log10_count));
        error.set(estimate.map_or(f64::INFINITY, |it| it.relative_error));
        Ok(())
    })
}
