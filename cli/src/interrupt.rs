//! Tidies up when a signal ends the process. With nothing to tidy, signals are left alone.

use std::sync::atomic::{AtomicBool, AtomicI32, Ordering::SeqCst};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

type Chore = Box<dyn FnOnce() + Send>;

static CHORES: Mutex<Vec<Chore>> = Mutex::new(Vec::new());
static MAY_WAIT: AtomicBool = AtomicBool::new(false);
/// The signal that has been postponed, or 0.
static PENDING: AtomicI32 = AtomicI32::new(0);

/// Makes the first Ctrl-C or SIGTERM wait for [`resume`], so that a result can be printed.
pub fn postpone() {
    MAY_WAIT.store(true, SeqCst);
    drop(chores());
}

pub fn is_pending() -> bool {
    PENDING.load(SeqCst) != 0
}

/// Ends the process, if a signal is pending.
pub fn resume() {
    #[cfg(unix)]
    if is_pending() {
        let _ = signal_hook::low_level::emulate_default_handler(PENDING.load(SeqCst));
    }
}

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
        for signal in signals.forever().filter(|&signal| signal != SIGXFSZ) {
            if matches!(signal, SIGINT | SIGTERM) && MAY_WAIT.swap(false, SeqCst) {
                PENDING.store(signal, SeqCst);
                continue;
            }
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
