//! Runs iterators on several threads, and takes their items in turn. So the order of the items
//! depends on neither the number of threads nor their timing.

use std::collections::VecDeque;
use std::num::NonZero;
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crate::failure::{Result, refused};

/// How many items a worker may be ahead, which evens out slow and quick ones.
const LEAD: usize = 4;
const WAIT: Duration = Duration::from_millis(50);

/// Dropping it abandons the threads, so the process can end without waiting for them.
pub struct Workers<T> {
    outputs: VecDeque<Receiver<T>>,
    threads: Vec<JoinHandle<()>>,
}

/// At most `limit` and at most one for each core. 0 sets no limit.
pub fn threads(limit: usize) -> usize {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    if limit == 0 { cores } else { limit.min(cores) }
}

impl<T: Send + 'static> Workers<T> {
    pub fn start<I: Iterator<Item = T>>(
        count: usize,
        threads: usize,
        worker: impl Fn(usize) -> I + Clone + Send + 'static,
    ) -> Result<Self> {
        let (senders, outputs): (Vec<_>, _) = (0..count).map(|_| sync_channel(LEAD)).unzip();
        let spawn = |first: usize| {
            let own: Vec<_> =
                senders.iter().cloned().enumerate().skip(first).step_by(threads).collect();
            let worker = worker.clone();
            thread::Builder::new().spawn(move || {
                let mut own: Vec<_> =
                    own.into_iter().map(|(index, sender)| (worker(index), sender)).collect();
                while !own.is_empty() {
                    own.retain_mut(|(items, sender)| {
                        items.next().is_some_and(|item| sender.send(item).is_ok())
                    });
                }
            })
        };
        let threads = (0..threads.min(count)).map(spawn).collect::<std::io::Result<_>>();
        Ok(Self {
            outputs,
            threads: threads.map_err(|error| refused!("cannot start a thread: {error}"))?,
        })
    }

    /// The next item. `meanwhile` is called many times a second until it comes.
    pub fn next(&mut self, mut meanwhile: impl FnMut() -> Result<()>) -> Result<Option<T>> {
        while let Some(output) = self.outputs.front() {
            match output.recv_timeout(WAIT) {
                Ok(item) => {
                    self.outputs.rotate_left(1);
                    return Ok(Some(item));
                }
                Err(RecvTimeoutError::Timeout) => meanwhile()?,
                Err(RecvTimeoutError::Disconnected) => drop(self.outputs.pop_front()),
            }
        }
        // A worker that died must not pass for one that finished.
        for thread in self.threads.drain(..) {
            thread.join().map_err(|_| magicsq::Error::Internal)?;
        }
        Ok(None)
    }
}
