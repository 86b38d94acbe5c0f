//! Runs under a limit on memory.
#![cfg(target_os = "linux")]

use std::process::{Command, Stdio};

use crate::run::{Run, finish};

/// The run, and the files that it leaves beside its input.
fn within(megabytes: usize, args: &str, input: &str) -> (Run, usize) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("in.csv"), input).unwrap();
    let script = format!("ulimit -v {}; exec \"$0\" {args}", megabytes * 1000);
    let mut shell = Command::new("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_magicsq")]).current_dir(&folder);
    shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    (finish(&mut shell, ""), folder.path().read_dir().unwrap().count() - 1)
}

#[test]
fn verdicts_are_written_as_they_come() {
    let squares = "8 1 6\n3 5 7\n4 9 2\n\n".repeat(50_000);
    let json = within(100, "check in.csv -f json", &squares).0.success();
    assert!(json.starts_with("[\n  {\n    \"") && json.ends_with("\n  }\n]\n"));
    assert_eq!(json.matches("\"line_sum\": 15").count(), 50_000);
    assert_eq!(json.matches("\n  },\n  {\n").count(), 49_999);
}

#[test]
fn remarks_take_little_memory_however_many_there_are() {
    let rows = format!("a,b\n{}", ",\n".repeat(1_500_000));
    let (run, _) = within(250, "scan snake in.csv -f csv", &rows);
    assert!(run.out == "a,b\n" && run.err.contains("1499990 more remarks"), "{run:?}");
}

#[test]
fn memory_that_fails_ends_with_status_2_and_leaves_no_draft() {
    // The file fits, but the copies that quote its cell do not.
    let formula = format!("={},b", "x".repeat(12_000_000));
    let (run, files) = within(55, "scan snake in.csv -o out.csv", &formula);
    run.fails(2, &["memory"]);
    assert_eq!(files, 0);
}
