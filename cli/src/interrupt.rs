//! Tidies up when a signal ends the process. With nothing to tidy, signals are left alone.

use std::sync::{Mutex, MutexGuard, Once, PoisonError};

type Chore = Box<dyn FnOnce() + Send>;

static CHORES: Mutex<Vec<Chore>> = Mutex::new(Vec::new());

/// The work to do on a signal. No signal ends the process while the guard is held, so a file can
/// be made and its removal listed in one step.
pub fn chores() -> MutexGuard<'static, Vec<Chore>> {
    static WATCH: Once = Once::new();
    WATCH.call_once(watch);
    CHORES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Does the chores now, unless one is just being listed.
#[cfg(unix)]
pub fn tidy_up() {
    if let Ok(mut chores) = CHORES.try_lock() {
        chores.drain(..).for_each(|chore| chore());
    }
}

#[cfg(unix)]
fn watch() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
    use signal_hook::{iterator::Signals, low_level::emulate_default_handler};

    // A signal that `nohup` or the shell has switched off must stay off.
    let bit = |signal: i32| 1 << (signal - 1);
    let ignored = ignored_signals().unwrap_or(bit(SIGHUP));
    let endings = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ];
    let watched = endings.into_iter().filter(|&signal| ignored & bit(signal) == 0);
    let Ok(mut signals) = Signals::new(watched) else { return };
    std::thread::spawn(move || {
        // Caught, the file size limit becomes an ordinary write error.
        if let Some(signal) = signals.forever().find(|&signal| signal != SIGXFSZ) {
            let mut chores = chores();
            chores.drain(..).for_each(|chore| chore());
            // Dying of the signal, rather than exiting, also stops a calling shell loop.
            let _ = emulate_default_handler(signal);
        }
    });
}

/// A mask in which bit 0 is signal 1, where the system shows one.
#[cfg(unix)]
fn ignored_signals() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    u64::from_str_radix(mask.trim(), 16).ok()
}

#[cfg(not(unix))]
fn watch() {}
