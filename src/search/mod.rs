//! Complete, list and count magic squares, and make puzzles.
//!
//! A [`Problem`] says what a solution is. A [`Solver`], [`Lister`], [`Counter`] or [`PuzzleMaker`]
//! works on it one slice at a time. No call takes much more than 100 ms, so the caller can show
//! progress, and can stop by dropping the handle. Slices are measured in work and not by the
//! clock, so results don't depend on the processor, the threads or the timing.
//!
//! Where the solutions are too many for that, a [`Sampler`] draws them fairly, and an [`Estimator`]
//! estimates their number.
//!
//! The numbers are 1 to n², a list of your own, or [`Unlisted`].
//!
//! ```
//! use magicsq::search::{Counter, Problem, Scope, Solver};
//!
//! let mut cells = [None; 16];
//! cells[0] = Some(16);
//! let problem = Problem::from_cells(4, &cells)?;
//!
//! let mut solver = Solver::new(&problem, 1)?;
//! while !solver.step()? {}
//! assert_eq!(solver.solution().unwrap()[0], 16);
//!
//! let mut counter = Counter::new(&problem, Scope::UP_TO_SYMMETRY, 1)?;
//! while !counter.step()? {}
//! assert_eq!(counter.count(), 208);
//! # Ok::<(), magicsq::Error>(())
//! ```

mod bits;
mod cases;
mod counter;
mod exact;
mod ledger;
mod lister;
mod local;
mod model;
mod modular;
mod multiset;
mod problem;
mod puzzle;
mod race;
mod random;
mod reason;
mod rules;
mod sample;
mod scope;
mod solver;
mod symmetry;
mod task;
mod threads;
mod unlisted;
mod working;

pub use counter::Counter;
pub use lister::Lister;
pub use problem::{Problem, Unlisted};
pub use puzzle::{Puzzle, PuzzleMaker, PuzzleOptions};
pub use reason::{LineSet, Reason};
pub use sample::{Estimate, Estimator, Sampler};
pub use scope::Scope;
pub use solver::Solver;
pub use working::{DeadEnd, Difficulty, Explainer, Failure, Fit, Group, Rule, Step, Working};
