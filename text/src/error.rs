//! Refusals, in words for the user.

use std::fmt;

/// A result, or why the input is refused.
pub type Result<T> = std::result::Result<T, Error>;

/// Why some input is refused, as a sentence without its capital and full stop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    message: String,
    cause: Option<magicsq::Error>,
}

impl Error {
    /// A refusal that the library has no error for.
    pub fn new(message: String) -> Self {
        Self { message, cause: None }
    }

    /// Says which of the library's errors it stands for.
    pub fn because(self, cause: magicsq::Error) -> Self {
        Self { cause: Some(cause), ..self }
    }

    /// The library's error that it came from or stands for.
    pub fn cause(&self) -> Option<magicsq::Error> {
        self.cause
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

impl From<magicsq::Error> for Error {
    fn from(error: magicsq::Error) -> Self {
        Self::new(error.to_string()).because(error)
    }
}

/// An [`Error`] with a formatted message.
macro_rules! refused {
    ($($message:tt)*) => { $crate::Error::new(format!($($message)*)) };
}
pub(crate) use refused;
