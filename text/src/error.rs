//! Refusals, in words for the user.

use std::fmt;

/// A result, or why the input is refused.
pub type Result<T> = std::result::Result<T, Error>;

/// Why some input is refused, as a sentence without its capital and full stop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(pub String);

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

impl From<magicsq::Error> for Error {
    fn from(error: magicsq::Error) -> Self {
        Self(error.to_string())
    }
}

/// An [`Error`] with a formatted message.
macro_rules! refused {
    ($($message:tt)*) => { $crate::Error(format!($($message)*)) };
}
pub(crate) use refused;
