//! Magic squares and matrix traversals, written into buffers that the caller owns.

mod error;
#[allow(unsafe_code)]
mod ffi;
mod memory;
mod orientation;
mod properties;

pub use error::{Error, Result};
pub use orientation::Orientation;
pub use properties::Properties;
