//! The committed header is the one that cbindgen generates.

use std::{env, fs};

const GENERATED: &str = include_str!(concat!(env!("OUT_DIR"), "/magic.h"));
const COMMITTED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/include/magic.h");

#[test]
fn committed_header_is_current() {
    if env::var_os("MAGICSQ_UPDATE_HEADER").is_some() {
        fs::write(COMMITTED, GENERATED).unwrap();
    }
    let committed = fs::read_to_string(COMMITTED).unwrap();
    assert!(committed == GENERATED, "include/magic.h is stale: run `make header`");
}
