//! Ends with status 2 when memory fails.
//!
//! The large buffers are asked for in a way that can fail. For any other, Rust prints its size and
//! aborts, and offers no stable hook. So the abort itself is caught.

#[cfg(unix)]
#[expect(unsafe_code, reason = "only a signal handler runs before an abort ends the process")]
pub fn catch_failure() {
    use signal_hook::{consts::SIGABRT, low_level};
    use std::io::{Error, ErrorKind};

    let handler = || {
        if Error::last_os_error().kind() == ErrorKind::OutOfMemory {
            crate::failure::note("there is not enough memory");
            crate::interrupt::tidy_up();
            low_level::exit(2);
        }
    };
    // SAFETY: the handler acts only after a failed allocation. That thread has left the allocator
    // and raised the signal itself, so no code is interrupted halfway.
    let _ = unsafe { low_level::register(SIGABRT, handler) };
}

#[cfg(not(unix))]
pub fn catch_failure() {}
