//! Compiles the C tests and examples, links them to the freshly built shared library, and runs
//! them.
//!
//! | variable | effect |
//! |---|---|
//! | `MAGICSQ_C_ONLY` | runs only the `c_tests/test_*.c` whose names contain this |
//! | `MAGICSQ_C_RUNNER` | a command to run each program under, such as `valgrind -q` |
//! | `MAGICSQ_C_LIBRARY` | the path of another shared library to test |
//! | `MAGICSQ_C_LINK` | linker flags that name a library of any kind, in place of that |
//! | `MAGICSQ_C_TARGET` | the target triple of that library, to cross-compile for |
//! | `CC`, `CXX` | other compilers |
#![cfg(unix)]

mod interface;
mod loading;
mod recorded;
mod toolchain;

use std::{env, fs, thread};

use toolchain::{Language, Workshop, files_in, output_of, stem};

#[test]
fn c_tests_pass() {
    let workshop = Workshop::new("tests");
    let helpers = [files_in("c_tests/support", "c"), files_in("c_tests/ports", "c")].concat();
    let objects: Vec<_> = helpers.iter().map(|source| workshop.object(source)).collect();

    let only = env::var("MAGICSQ_C_ONLY").unwrap_or_default();
    let mut tests = files_in("c_tests", "c");
    tests.retain(|test| stem(test).starts_with("test_") && stem(test).contains(&only));
    assert!(!tests.is_empty(), "no C test is named like {only:?}");
    thread::scope(|scope| {
        for test in &tests {
            scope.spawn(|| {
                let program = workshop.program(Language::C99, test, &objects);
                let passed = output_of(&mut toolchain::under_runner(&program));
                // Only the tests that replace glibc's allocator can't run everywhere.
                let is_ignored = passed.starts_with("ignored: ") && !toolchain::has_glibc();
                assert!(passed.starts_with("ok ") || is_ignored, "{} ran no test", test.display());
                passed.lines().for_each(|line| println!("{}: {line}", stem(test)));
            });
        }
    });
}

#[test]
fn header_stands_alone_as_c99_and_cpp11() {
    const SOURCE: &str = "#include <magicsq/magic.h>\n\
                          #include <magicsq/magic.h>\n\
                          #include <stdio.h>\n\
                          int main(void) { return puts(magicsq_version()) < 0; }\n";
    let workshop = Workshop::new("header");
    for (language, name) in [(Language::C99, "as_c.c"), (Language::Cpp11, "as_cpp.cpp")] {
        let source = workshop.path(name);
        fs::write(&source, SOURCE).unwrap();
        let program = workshop.program(language, &source, &[""; 0]);
        let version = output_of(&mut toolchain::under_runner(&program));
        assert_eq!(version.trim_end(), env!("CARGO_PKG_VERSION"));
    }
}
