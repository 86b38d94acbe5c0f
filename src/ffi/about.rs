//! What the library says about itself.

use core::ffi::c_char;

use crate::kernel::simd::Unit;

/// The library's version, as "MAJOR.MINOR.PATCH". The text is static: never free it.
#[unsafe(no_mangle)]
pub extern "C" fn magicsq_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// The vector instructions in use: "avx512", "avx2", "neon", "simd128" or "portable". They are the
/// widest that the processor has, unless the environment variable MAGICSQ_KERNEL names others that
/// it has. The choice is made once, and changes no result. The text is static: never free it.
#[unsafe(no_mangle)]
pub extern "C" fn magicsq_kernel() -> *const c_char {
    Unit::current().name().as_ptr()
}
