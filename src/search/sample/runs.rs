//! Makes runs on several threads, and hands them over in an order that depends on the seed alone.

use std::collections::VecDeque;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};

use super::plan::Plan;
use super::run::{Filter, Run};
use crate::memory::try_collect;
use crate::search::random::Rng;
use crate::search::task::{TURNS_PER_CALL, Task};
use crate::search::threads;
use crate::{Error, Result};

#[derive(Default)]
enum Worker {
    #[default]
    New,
    /// With a run in the making, and its number.
    Busy(u64, Task<Option<(Run, Filter)>>),
    Idle(Filter),
}

pub(super) struct Runs {
    pub(super) plan: Arc<Plan>,
    pub(super) population: usize,
    count: u64,
    seeds: Rng,
    workers: Vec<Mutex<Worker>>,
    queue: Mutex<Queue>,
}

struct Queue {
    seeds: Rng,
    /// How many runs have been handed over.
    taken: u64,
    /// Those that were begun since. An unfinished one is `None`.
    begun: VecDeque<Option<Run>>,
}

impl Queue {
    fn new(seeds: &mut Rng) -> Self {
        Self { seeds: seeds.fork(), taken: 0, begun: VecDeque::new() }
    }

    /// The next run's number and random numbers, unless `count` have been begun.
    fn begin(&mut self, count: u64) -> Result<Option<(u64, Rng)>> {
        let number = self.taken + self.begun.len() as u64;
        if number == count {
            return Ok(None);
        }
        self.begun.try_reserve(1).map_err(|_| Error::NoMemory)?;
        self.begun.push_back(None);
        Ok(Some((number, self.seeds.fork())))
    }
}

impl Runs {
    pub(super) fn new(plan: Plan, mut seeds: Rng, threads: usize) -> Result<Self> {
        Ok(Self {
            plan: Arc::new(plan),
            population: 0,
            count: 0,
            workers: try_collect((0..threads).map(|_| Mutex::default()))?,
            queue: Mutex::new(Queue::new(&mut seeds)),
            seeds,
        })
    }

    /// Drops the runs that haven't been handed over, and asks for `count` new ones.
    pub(super) fn order(&mut self, count: u64, population: usize) {
        (self.count, self.population) = (count, population);
        self.workers.fill_with(Mutex::default);
        self.queue = Mutex::new(Queue::new(&mut self.seeds));
    }

    /// The next run, if it is finished.
    pub(super) fn take(&mut self) -> Option<Run> {
        let queue = self.queue.get_mut().ok()?;
        let run = queue.begun.front_mut()?.take()?;
        queue.begun.pop_front();
        queue.taken += 1;
        Some(run)
    }

    /// Does a slice of work. It ends when any thread has done its share, so that none waits.
    pub(super) fn work(&mut self) -> Result<()> {
        let is_over = AtomicBool::new(false);
        threads::share(self.workers.len(), &|| {
            for mut worker in self.workers.iter().filter_map(|worker| worker.try_lock().ok()) {
                let mut turns = 0;
                while !is_over.load(Relaxed) && self.take_turn(&mut worker)? {
                    turns += 1;
                    if turns == TURNS_PER_CALL {
                        is_over.store(true, Relaxed);
                    }
                }
            }
            Ok(())
        })
    }

    /// Tells whether there was anything to do.
    fn take_turn(&self, worker: &mut Worker) -> Result<bool> {
        let queue = || self.queue.lock().map_err(|_| Error::Internal);
        if let Worker::Busy(number, task) = worker {
            if let Some((run, filter)) = task.advance(1)?.and_then(Option::take) {
                let mut queue = queue()?;
                let at = (*number - queue.taken) as usize;
                queue.begun[at] = Some(run);
                *worker = Worker::Idle(filter);
            }
            return Ok(true);
        }
        let Some((number, rng)) = queue()?.begin(self.count)? else { return Ok(false) };
        let mut filter = match std::mem::take(worker) {
            Worker::Idle(filter) => filter,
            _ => Filter::new(&self.plan, self.population)?,
        };
        let plan = Arc::clone(&self.plan);
        let run = async move { Ok(Some((filter.run(&plan, rng).await?, filter))) };
        *worker = Worker::Busy(number, Task::new(run));
        self.take_turn(worker)
    }
}
