//! SVG pictures. Each brings its own paper, so it reads the same on light and dark pages.

pub(crate) mod canvas;
mod gallery;
mod path;
mod square;

pub use gallery::gallery;
pub use path::path;
pub use square::square;

use crate::error::{Result, refused};

const MAX_CELLS: u64 = 65_536;

/// Refuses a picture that no viewer would open, before its cells are made.
pub fn require_room(cells: u64) -> Result<()> {
    if cells > MAX_CELLS {
        return Err(refused!("a picture holds at most {MAX_CELLS} cells: use a text format"));
    }
    Ok(())
}
