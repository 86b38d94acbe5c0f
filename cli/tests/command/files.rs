//! `-o FILE`, signals and closed pipes.
#![cfg(unix)]

use std::fs::{self, Permissions};
use std::io::Read;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use crate::run::{Run, command, finish, ok};

fn run_in(folder: &Path, args: &str) -> Run {
    finish(command(args).current_dir(folder), "")
}

fn files_in(folder: &Path) -> usize {
    fs::read_dir(folder).unwrap().count()
}

#[test]
fn the_extension_chooses_the_format() {
    let folder = tempfile::tempdir().unwrap();
    for (file, format) in
        [("a.csv", "csv"), ("a.JSON", "json"), ("a.svg", "svg"), ("a.txt", "table"), ("a", "table")]
    {
        assert_eq!(run_in(folder.path(), &format!("square 4 -o {file}")).success(), "");
        assert_eq!(
            fs::read_to_string(folder.path().join(file)).unwrap(),
            ok(&format!("square 4 --format {format}"))
        );
    }
    run_in(folder.path(), "square 3 -o a.csv --format plain").success();
    assert_eq!(fs::read_to_string(folder.path().join("a.csv")).unwrap(), "8 1 6\n3 5 7\n4 9 2\n");
    run_in(folder.path(), "square 4 -o a.png").fails(2, &[".svg"]);
    run_in(folder.path(), "square 4 -o a.md").fails(2, &[".txt"]);
    run_in(folder.path(), "square 4 -o missing/a.csv").fails(2, &["cannot write missing/a.csv"]);
    run_in(folder.path(), "square 4 -o .").fails(2, &["cannot write"]);
    assert_eq!(files_in(folder.path()), 5);
    assert_eq!(ok("square 3 -o /dev/stdout"), ok("square 3"));
}

#[test]
fn a_file_is_replaced_whole_or_not_at_all() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("kept.txt");
    fs::write(&file, "8 1 .\n. . .\n. . .\n").unwrap();
    fs::set_permissions(&file, Permissions::from_mode(0o640)).unwrap();
    symlink("kept.txt", folder.path().join("link")).unwrap();
    for (args, status) in [("square 2", 2), ("solve 2", 1), ("list 5 --timeout 0.1", 3)] {
        assert_eq!(run_in(folder.path(), &format!("{args} -o kept.txt")).status, status);
        assert_eq!(fs::read_to_string(&file).unwrap(), "8 1 .\n. . .\n. . .\n");
    }
    run_in(folder.path(), "solve link -o link").success();
    assert_eq!(fs::read_to_string(&file).unwrap(), "8  1  6\n3  5  7\n4  9  2\n");
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(files_in(folder.path()), 2);
}

#[test]
fn a_signal_leaves_no_draft_behind() {
    let folder = tempfile::tempdir().unwrap();
    let mut child = command("count 7 --threads 1 --timeout 60 -o count.txt")
        .current_dir(&folder)
        .spawn()
        .unwrap();
    while files_in(folder.path()) == 0 && child.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(5));
    }
    // SIGTERM, since a test run in the background inherits an ignored SIGINT.
    Command::new("sh").args(["-c", &format!("kill -TERM {}", child.id())]).status().unwrap();
    assert_eq!(child.wait().unwrap().signal(), Some(15));
    assert_eq!(files_in(folder.path()), 0);
}

#[test]
fn a_closed_pipe_ends_endless_output_quietly() {
    let endless = [
        "square 4000000000",
        "spiral 2000000000",
        "scan zigzag 1000000000x1000000000",
        "scan outward 1000000000x1000000000 --inverse",
        "permute a b c d e f g h i j k l m n o p q r s t u v w",
        "list 5",
    ];
    for args in endless {
        let mut child = command(args).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]), "{args}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported() {
    crate::run::run("square 3 -o /dev/full").fails(2, &["cannot write"]);
}
