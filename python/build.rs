//! Keeps the library loaded after `dlclose`, as the top-level `build.rs` does for the C library.

fn main() {
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "linux") {
        println!("cargo::rustc-link-arg=-Wl,-z,nodelete");
    }
}
