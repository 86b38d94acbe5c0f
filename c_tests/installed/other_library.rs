//! Another Rust static library, which brings its own allocator shims and unwinder.

#[unsafe(no_mangle)]
pub extern "C" fn other_library_catches_a_panic() -> bool {
    std::panic::catch_unwind(|| std::panic::resume_unwind(Box::new(vec![1]))).is_err()
}
