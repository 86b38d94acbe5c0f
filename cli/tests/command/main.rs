//! Runs the built `magicsq` command, and holds it to recorded outputs and naive oracles.

mod check;
mod files;
mod fuzz;
mod help;
mod layouts;
mod oracle;
mod permute;
mod pictures;
mod reader;
mod run;
mod scans;
mod search;
mod sheets;
mod squares;
mod working;
