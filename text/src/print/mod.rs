//! Cells as text, in each format.

mod cell;
mod decimal;
mod format;
mod header;
mod identifier;
mod layout;
mod printer;

pub use cell::{Cell, widest};
pub(crate) use cell::{is_formula, quoted};
pub use decimal::digits;
pub use format::Format;
pub use header::{Contents, Header};
pub use layout::{Form, Layout};
pub use printer::{Printer, RUN, runs};
