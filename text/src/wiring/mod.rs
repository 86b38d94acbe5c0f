//! How LEDs are wired, as people have it written down: panels, masks, C arrays and WLED's ledmaps.

mod c_array;
mod c_tokens;
mod layout;
mod ledmap;
mod mask;
mod positions;
mod table;

pub use layout::layout;
pub use ledmap::ledmap;
pub use mask::Mask;
pub use positions::{Visitor, visit_offsets, visit_steps};
pub use table::Table;
