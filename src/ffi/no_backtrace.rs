//! Keeps the standard library's backtrace printer, a fifth of the whole, out of the C libraries
//! that `make` builds. A panic still prints its message and place, and still stops at the boundary.
//!
//! The printer is only reached as this function's callback, so LTO drops it when that goes unused.

use core::ffi::{c_int, c_void};

// Hidden, so that the rest of the process keeps the real one.
core::arch::global_asm!(".hidden _Unwind_Backtrace");

#[unsafe(export_name = "_Unwind_Backtrace")]
extern "C" fn walk_no_frames(_visit: *const c_void, _state: *mut c_void) -> c_int {
    const END_OF_STACK: c_int = 5;
    END_OF_STACK
}
