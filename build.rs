//! Tells the linker about the shared library and, for the tests, generates the C header.

use std::env;
use std::error::Error;

#[cfg(feature = "header")]
#[path = "packaging/header/mod.rs"]
mod header;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");

    let is_elf = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "unix")
        && env::var("CARGO_CFG_TARGET_VENDOR")? != "apple";
    if is_elf {
        // Not `rustc-cdylib-link-arg`, which Cargo also passes to the crates that depend on this.
        println!("cargo::rustc-link-arg=-Wl,-soname,libmagicsq.so.0");
        // A thread that has counted runs code of ours as it exits, even after `dlclose`.
        println!("cargo::rustc-link-arg=-Wl,-z,nodelete");
    }

    // Writing into `include/` would break `cargo package`. `make header` refreshes that copy.
    #[cfg(feature = "header")]
    std::fs::write(format!("{}/magic.h", env::var("OUT_DIR")?), header::generate()?)?;

    // The C tests ask `cc` for a compiler, and only a build script is told the target.
    println!("cargo::rustc-env=MAGICSQ_TARGET={}", env::var("TARGET")?);
    Ok(())
}
