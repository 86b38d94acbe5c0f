//! The library as a plug-in host uses it.

use std::env::consts::DLL_SUFFIX;

use crate::toolchain::{Workshop, in_project, output_of, under_runner};

#[test]
fn a_thread_that_has_counted_can_unload_the_library_and_exit() {
    let workshop = Workshop::new("loading");
    let flags = ["-pthread".into(), "-ldl".into()];
    let host = workshop.program_without_library(&in_project("c_tests/unload.c"), &flags);
    let library = workshop.path(&format!("libmagicsq{DLL_SUFFIX}"));
    assert_eq!(output_of(under_runner(&host).arg(library)), "unloaded\n");
}
