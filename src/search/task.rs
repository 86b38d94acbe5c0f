//! Long work, cut into slices.
//!
//! Work is counted in units of roughly a nanosecond, never read from a clock, so that a search
//! takes the same course on every machine. Long procedures are `async` functions that report their
//! work to a [`Meter`]. That makes them resumable while they still read as plain loops.

use std::future::poll_fn;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

use crate::Result;
use crate::memory::try_with_capacity;

/// The work between two pauses.
pub(super) const TURN: i64 = 50_000;
/// The turns in one call of the public interface.
pub(super) const TURNS_PER_CALL: i64 = 500;

/// Pauses a procedure once for each [`TURN`] of work.
pub(super) struct Meter {
    /// What is left of this turn. Hot loops count it down themselves, and then call `settle`.
    pub(super) left: i64,
    turns: u64,
}

impl Meter {
    pub(super) fn new() -> Self {
        Self { left: TURN, turns: 0 }
    }

    pub(super) fn turns(&self) -> u64 {
        self.turns
    }

    /// Pauses until the work that was done is paid for.
    pub(super) fn settle(&mut self) -> impl Future<Output = ()> {
        poll_fn(|_| {
            if self.left > 0 {
                return Poll::Ready(());
            }
            self.left += TURN;
            self.turns += 1;
            Poll::Pending
        })
    }

    pub(super) fn spend(&mut self, work: usize) -> impl Future<Output = ()> {
        self.left -= work as i64;
        self.settle()
    }

    /// A copy of `items`. Touching fresh pages takes long enough to need pauses.
    pub(super) async fn copy<T: Copy>(&mut self, items: &[T]) -> Result<Vec<T>> {
        let mut copy = try_with_capacity(items.len())?;
        for chunk in items.chunks(4096) {
            copy.extend_from_slice(chunk);
            self.spend(size_of_val(chunk)).await;
        }
        Ok(copy)
    }
}

/// A metered procedure, and then its result.
pub(super) enum Task<T> {
    Running(Pin<Box<dyn Future<Output = Result<T>> + Send + Sync>>),
    Ended(Result<T>),
}

impl<T> Task<T> {
    pub(super) fn new(work: impl Future<Output = Result<T>> + Send + Sync + 'static) -> Self {
        // Pinning can't report a failed allocation, which the header allows only for small ones.
        debug_assert!(size_of_val(&work) <= 4096);
        Self::Running(Box::pin(work))
    }

    /// Works for at most `turns`. Gives the result if there is one by then.
    pub(super) fn advance(&mut self, turns: i64) -> Result<Option<&mut T>> {
        if let Self::Running(work) = self {
            let mut context = Context::from_waker(Waker::noop());
            let ended = (0..turns).map(|_| work.as_mut().poll(&mut context)).find(Poll::is_ready);
            if let Some(Poll::Ready(result)) = ended {
                *self = Self::Ended(result);
            }
        }
        match self {
            Self::Running(_) => Ok(None),
            Self::Ended(result) => result.as_mut().map(Some).map_err(|error| *error),
        }
    }

    pub(super) fn result(&self) -> Option<&T> {
        match self {
            Self::Running(_) => None,
            Self::Ended(result) => result.as_ref().ok(),
        }
    }
}
