//! Worksheets: their puzzles, and their pages as SVG and PDF.
//!
//! ```
//! use magicsq::Properties;
//! use magicsq::search::Difficulty;
//! use magicsq_text::question::{Question, Rules, Supply};
//! use magicsq_text::sheet::{Design, Request, SheetMaker, pdf};
//!
//! let rules = Rules { supply: Supply::Normal, sum: None, properties: Properties::MAGIC };
//! let question = Question::new([None; 16].into_iter(), rules)?;
//! let request = Request { count: 6, difficulty: Some(Difficulty::Easy), ..Request::default() };
//! let mut maker = SheetMaker::new(&question, request)?;
//! while !maker.step()? {}
//!
//! let pages = maker.finish().pages(&Design::default())?;
//! assert!(pages[0].svg().contains("add up to 34") && pages[1].has_only_answers());
//! assert!(pdf(&pages)?.starts_with(b"%PDF"));
//! # Ok::<(), magicsq_text::Error>(())
//! ```

mod content;
mod font;
mod instructions;
mod layout;
mod maker;
mod own_numbers;
mod page;
mod pdf;
mod shelf;

pub use content::{Exercise, Request, Sheet};
pub use layout::{Design, Paper};
pub use maker::{Draws, SheetMaker};
pub use own_numbers::NumberKind;
pub use page::{Page, svg};
pub use pdf::{pdf, require_pdf_text};
