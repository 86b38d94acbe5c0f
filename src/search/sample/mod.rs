//! Fair draws and estimates of counts, by sequential Monte Carlo.
//!
//! Shuffle the numbers into the blanks. The chance that all lines then add up is the number of
//! solutions over the number of shuffles. It is far too small to observe, but it is a product of
//! chances that aren't: that one more line adds up, given that the earlier ones do.
//!
//! ```text
//!     diagonals        rows         columns
//!     # . . . #      # a a a #     # # a a #      #  settled
//!     . # . # .      b # b # b     # # b # b      .  in the common bag
//!     . . # . .      . . # . .     # # # c c      a  in its row's bag: moving these
//!     . # . # .      . # . # .     # # d # d         about leaves the row's sum alone
//!     # . . . #      # . . . #     # # e e #
//! ```
//!
//! A [run](run) carries a population of grids through those [stages](plan). Each stage deals its
//! line again and again, in grids chosen at random, and the grids where it adds up are the next
//! population. The product of the rates of success is the run's *weight*. The run ends in one
//! square, and every solution has the same expected weight, whatever the population's size.
//!
//! So the mean weight of many runs estimates the count, and as runs are independent, their spread
//! gives its error. And keeping each run's square with a chance in proportion to its weight makes
//! fair and independent draws. Neither waits for a Markov chain to forget its past.

mod census;
mod deal;
mod estimator;
mod magnitude;
mod plan;
mod population;
mod run;
mod runs;
mod sampler;
mod source;
mod stage;
mod trials;
mod weights;

#[cfg(test)]
mod tests;

pub use estimator::{Estimate, Estimator};
pub use sampler::Sampler;
