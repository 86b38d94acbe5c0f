//! Starts the command and collects what it did.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub type Rows = Vec<Vec<i64>>;

#[derive(Debug, PartialEq)]
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

pub fn data(name: &str) -> String {
    std::fs::read_to_string(root().join("tests/data").join(name)).unwrap()
}

/// The arguments are split at spaces.
pub fn command(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_magicsq"));
    command.args(args.split_whitespace()).env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn finish(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    let mut child = command.spawn().unwrap();
    // A command that refuses its arguments reads nothing.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { status: output.status.code().unwrap(), out, err }
}

pub fn fed(args: &str, input: impl AsRef<[u8]>) -> Run {
    finish(&mut command(args), input)
}

pub fn run(args: &str) -> Run {
    fed(args, "")
}

/// The output of a run that must succeed.
#[track_caller]
pub fn ok(args: &str) -> String {
    run(args).success()
}

#[track_caller]
pub fn rows(args: &str) -> Rows {
    parse(&ok(&format!("{args} --format plain")))
}

pub fn parse(text: &str) -> Rows {
    text.lines()
        .map(|line| line.split_whitespace().map(|cell| cell.parse().unwrap()).collect())
        .collect()
}

impl Run {
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!(self.status, 0, "{self:?}");
        self.out
    }

    /// It ended with `status`, printed no result, and said all of `words`.
    #[track_caller]
    pub fn fails(self, status: i32, words: &[&str]) {
        assert!(self.status == status && self.out.is_empty(), "{self:?} should say {words:?}");
        assert!(words.iter().all(|word| self.err.contains(word)), "{self:?} should say {words:?}");
    }
}
