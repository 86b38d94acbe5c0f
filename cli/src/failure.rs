//! The ways in which a run ends without its result, and their exit statuses.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

pub type Result<T> = std::result::Result<T, Failure>;

#[derive(Debug)]
pub enum Failure {
    NoSolution(String),
    /// Bad input, or a file that can't be read or written.
    Refused(String),
    TimedOut(String),
    ClosedPipe,
}

impl Failure {
    pub fn report(self) -> ExitCode {
        let (status, message) = match self {
            Self::NoSolution(reason) => (1, format!("no solution: {reason}")),
            Self::Refused(message) => (2, message),
            Self::TimedOut(message) => (3, message),
            Self::ClosedPipe => return ExitCode::SUCCESS,
        };
        note(message);
        ExitCode::from(status)
    }
}

/// Tells the user something on standard error, which may be closed.
pub fn note(message: impl Display) {
    let _ = writeln!(io::stderr(), "magicsq: {message}");
}

/// A [`Failure::Refused`] with a formatted message.
macro_rules! refused {
    ($($message:tt)*) => { $crate::failure::Failure::Refused(format!($($message)*)) };
}
pub(crate) use refused;

impl From<magicsq::Error> for Failure {
    fn from(error: magicsq::Error) -> Self {
        use magicsq::Error::{CellRange, Endless, OpenSum, StepRange, TileRange};
        match error {
            CellRange | TileRange => refused!("{error} (rows and columns count from 0)"),
            StepRange => refused!("{error} (steps count from 0)"),
            OpenSum => refused!("{error} with --sum"),
            Endless => {
                refused!("{error} (solve gives one, and --numbers with a range bounds them)")
            }
            _ => refused!("{error}"),
        }
    }
}

impl From<magicsq_text::Error> for Failure {
    fn from(error: magicsq_text::Error) -> Self {
        Self::Refused(error.to_string())
    }
}

/// Only the output passes I/O errors up bare. The reader words its own.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => refused!("cannot write the output: {error}"),
        }
    }
}
