//! Threads that live for one call.

use std::num::NonZero;
use std::thread;

use crate::memory::try_with_capacity;
use crate::{Error, Result};

/// At most `wanted`, and at most one for each processor. 0 sets no limit of its own.
pub(super) fn usable(wanted: usize) -> usize {
    let processors = || thread::available_parallelism().map_or(1, NonZero::get);
    match wanted {
        0 => processors(),
        1 => 1,
        _ => wanted.min(processors()),
    }
}

/// Calls `work` on the caller's thread and on up to `threads - 1` others. A thread may fail to
/// start, so any one call must be able to do everything.
pub(super) fn share(threads: usize, work: &(dyn Fn() -> Result<()> + Sync)) -> Result<()> {
    thread::scope(|scope| {
        let mut others = try_with_capacity(threads - 1)?;
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
        others.extend((1..threads).map_while(spawn));
        let own = work();
        // The scope alone would return while threads still run this library's code, which the
        // caller may be about to unload.
        let ends = others.into_iter().map(|other| other.join().unwrap_or(Err(Error::Internal)));
        ends.fold(own, Result::and)
    })
}
