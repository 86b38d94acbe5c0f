//! Generates the C header into `OUT_DIR`, and gives the shared library its SONAME.

use std::env;
use std::error::Error;
use std::path::PathBuf;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=src/ffi");
    println!("cargo::rerun-if-changed=cbindgen.toml");

    // Writing into `include/` would break `cargo package`. `make header` refreshes that copy.
    cbindgen::Builder::new()
        .with_config(cbindgen::Config::from_file("cbindgen.toml")?)
        .with_src("src/ffi/mod.rs")
        .generate()?
        .write_to_file(PathBuf::from(env::var("OUT_DIR")?).join("magic.h"));

    let is_elf = env::var("CARGO_CFG_UNIX").is_ok()
        && env::var("CARGO_CFG_TARGET_VENDOR")? != "apple"
        && env::var("CARGO_CFG_TARGET_FAMILY")? == "unix";
    if is_elf {
        println!("cargo::rustc-cdylib-link-arg=-Wl,-soname,libmagicsq.so.0");
    }

    // The C tests ask `cc` for a compiler, and only a build script is told the target.
    println!("cargo::rustc-env=MAGICSQ_TARGET={}", env::var("TARGET")?);
    Ok(())
}
