//! Completing, listing, counting and puzzle making, against brute force and published figures.
//!
//! The slow checks run with `cargo test --release --test search -- --ignored`.

mod bad_input;
mod brute_force;
mod complete;
mod counts;
mod elimination;
mod kinds;
mod levels;
mod oracle;
mod pandiagonal;
mod pools;
mod pupil;
mod puzzles;
mod run;
mod sample;
mod unlisted;
mod working;
