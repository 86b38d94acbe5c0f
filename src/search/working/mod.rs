//! The working: how a person would solve a puzzle, one number at a time and simplest rule first.

mod board;
mod combine;
mod difficulty;
mod explainer;
mod grading;
mod marks;
mod rules;
mod step;

pub(super) use board::Board;
pub use difficulty::Difficulty;
pub use explainer::{Explainer, Working};
pub use step::{DeadEnd, Failure, Fit, Group, Rule, Step};
