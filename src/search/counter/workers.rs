//! Shares the pieces of a count among threads that live for one call.

use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicI64, AtomicU64};

use crate::memory::try_collect;
use crate::search::task::{TURN, TURNS_PER_CALL};
use crate::search::threads;
use crate::{Error, Result};

/// Counts the solutions in one piece at a time.
pub(super) trait Tally: Send + Sync {
    fn begin(&mut self, piece: u64);
    /// Works on the piece while `work` lasts, and adds to `count`. Tells whether it is finished.
    fn resume(&mut self, count: &mut u128, work: &mut i64) -> Result<bool>;
    /// The fraction of the piece that is done.
    fn progress(&self) -> f64;
}

struct Worker {
    tally: Box<dyn Tally>,
    has_piece: bool,
    count: u128,
    failure: Option<Error>,
}

pub(super) struct Workers {
    workers: Vec<Mutex<Worker>>,
    pieces: u64,
    next_piece: AtomicU64,
    pub(super) count: u64,
    pub(super) progress: f64,
    pub(super) done: bool,
}

impl Workers {
    pub(super) fn new(tallies: Vec<Box<dyn Tally>>, pieces: u64) -> Result<Self> {
        let worker =
            |tally| Mutex::new(Worker { tally, has_piece: false, count: 0, failure: None });
        let workers = try_collect(tallies.into_iter().map(worker))?;
        Ok(Self { workers, pieces, next_piece: 0.into(), count: 0, progress: 0.0, done: false })
    }

    pub(super) fn finished(count: u64) -> Result<Self> {
        Ok(Self { count, progress: 1.0, done: true, ..Self::new(Vec::new(), 0)? })
    }

    /// Does a slice of work.
    pub(super) fn step(&mut self) -> Result<()> {
        if !self.done {
            // The slice ends when any thread has done that much, so that all threads stop together,
            // and a thread that fails to start only slows the count down.
            let left = AtomicI64::new(TURNS_PER_CALL * TURN);
            threads::share(self.workers.len(), &|| {
                self.work(&left);
                Ok(())
            })?;
            self.add_up()?;
        }
        Ok(())
    }

    /// Runs each worker that no other thread has, until it or the slice is finished.
    fn work(&self, shared_left: &AtomicI64) {
        const SHIFT: i64 = 4 * TURN;
        let mut left = shared_left.load(Relaxed);
        for mut worker in self.workers.iter().filter_map(|worker| worker.try_lock().ok()) {
            let Worker { tally, has_piece, count, failure } = &mut *worker;
            while failure.is_none() && shared_left.fetch_min(left, Relaxed).min(left) > 0 {
                if !*has_piece {
                    let piece = self.next_piece.fetch_add(1, Relaxed);
                    if piece >= self.pieces {
                        break;
                    }
                    tally.begin(piece);
                }
                let mut work = SHIFT;
                match tally.resume(count, &mut work) {
                    Ok(finished) => *has_piece = !finished,
                    Err(error) => *failure = Some(error),
                }
                left -= SHIFT - work;
            }
        }
    }

    fn add_up(&mut self) -> Result<()> {
        let begun = self.pieces.min(*self.next_piece.get_mut());
        let (mut count, mut behind, mut busy) = (0, begun as f64, false);
        for worker in &mut self.workers {
            let worker = worker.get_mut().map_err(|_| Error::Internal)?;
            worker.failure.map_or(Ok(()), Err)?;
            count += worker.count;
            if worker.has_piece {
                behind -= 1.0 - worker.tally.progress();
                busy = true;
            }
        }
        self.count = count.try_into().map_err(|_| Error::Overflow)?;
        self.done = begun == self.pieces && !busy;
        self.progress =
            if self.done { 1.0 } else { self.progress.max(behind / self.pieces as f64) };
        Ok(())
    }
}
