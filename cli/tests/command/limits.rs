//! Input past a limit, and pipes that close.
#![cfg(target_os = "linux")]

use std::process::{Command, Stdio};

use crate::run::{command, finish};

#[test]
fn input_past_a_limit_is_refused_in_little_memory_and_leaves_no_draft() {
    for (rows, cols, line, cause) in [
        (5000, 5000, "solve grid.csv", "order 2000"),
        (5000, 5000, "solve - < grid.csv", "order 2000"),
        (5000, 5000, "solve 3 --numbers @grid.csv", "4194304 numbers"),
        (2001, 2001, "solve grid.csv", "2000"),
        (4_000_000, 1, "solve grid.csv", "grid.csv"),
        (10_489, 10_489, "check grid.csv", "100000000"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let row = format!("1{}\n", ",".repeat(cols - 1));
        std::fs::write(folder.path().join("grid.csv"), row.repeat(rows)).unwrap();

        let mut shell = Command::new("sh");
        shell.args([
            "-c",
            &format!("ulimit -v 512000; \"$0\" {line} -o out.txt"),
            env!("CARGO_BIN_EXE_magicsq"),
        ]);
        shell
            .current_dir(&folder)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        finish(&mut shell, "").fails(2, &[cause]);
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}

#[test]
fn a_closed_pipe_never_changes_a_verdict() {
    let large = |first: &str| first.to_owned() + &("1 ".repeat(60) + "\n").repeat(60);
    for (args, input, status) in [
        ("check -", "1 2\n3 4".to_owned(), 1),
        ("check - -f svg", large("2"), 1),
        ("check - -f svg", large(""), 0),
        ("check -", "1 2\n3 4\n\n".repeat(500), 1),
        ("check - -f json", "1 2\n3 4\n\n".repeat(500), 1),
        ("solve - --explain", "1 2 .\n. . .\n. . .".to_owned(), 1),
        (&format!("permute --next {}", "same ".repeat(20_000)), String::new(), 1),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        assert_eq!(finish(command(args).stdout(writer), input).status, status, "{args:.30}");
    }
}
